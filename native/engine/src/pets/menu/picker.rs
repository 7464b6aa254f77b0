//! The menu in which an admin picks the variant of a pet to be given.

use std::rc::Rc;

use super::{NEXT, PAGE, PREVIOUS};
use crate::content::{AddedSpecies, Species};
use crate::pets::messages::{Message, message};
use crate::pets::server::Server;
use crate::world::{Host, Menu, MenuItem, Sender, Text, Uuid};

/// It holds the species as it was shown, whatever a reload has done since.
pub(super) struct Picker {
    species: Rc<Species>,
    added: Rc<AddedSpecies>,
    page: usize,
}

impl Picker {
    pub fn new(server: &Server, species: Rc<Species>) -> Self {
        Self { added: server.added_to(&species), species, page: 0 }
    }

    fn last_page(&self) -> usize {
        (self.species.variants.len() - 1) / PAGE
    }

    pub fn draw(&self, host: &mut dyn Host, server: &Server, player: Uuid) {
        let (species, messages) = (&self.species, server.messages_for(host, Sender::Player(player)));
        let item = |slot, kind: &str, name: Text, lore: &[Message]| {
            let lore = lore.iter().map(|line| messages.text(line)).filter(|line| !line.0.is_empty()).collect();
            MenuItem { slot, kind: kind.to_owned(), name, lore, glint: false }
        };
        let total: f64 = species.variants.iter().map(|variant| variant.weight).sum();
        let shown = (0..).zip(species.variants.iter().skip(self.page * PAGE).take(PAGE)).map(|(slot, variant)| {
            let percent = format!("{:.1}", 100.0 * variant.weight / total);
            let lore = [message!(PickerVariant, variant = variant.model, percent = percent), message!(PickerTake)];
            item(slot, &species.icon, variant.name.clone(), &lore)
        });
        let mut items: Vec<_> = shown.collect();
        let models = vec![self.added.icon_item_model.clone(); items.len()];
        let rows = if self.last_page() > 0 { 6 } else { items.len().div_ceil(9) as u8 };
        let arrow = |slot, name: Message| item(slot, "arrow", messages.text(&name), &[]);
        items.extend((self.page > 0).then(|| arrow(PREVIOUS, message!(MenuPrevious))));
        items.extend((self.page < self.last_page()).then(|| arrow(NEXT, message!(MenuNext))));
        let title = messages.text(&message!(PickerTitle, species = species.name.to_string()));
        super::show(host, player, &Menu { title, rows, items }, models);
    }

    /// Turns a page, or gives the species and the variant that was picked.
    pub fn click(&mut self, slot: u8) -> Option<[String; 2]> {
        match slot {
            PREVIOUS => self.page = self.page.saturating_sub(1),
            NEXT => self.page = (self.page + 1).min(self.last_page()),
            _ => {}
        }
        let variant = self.species.variants.get(self.page * PAGE + usize::from(slot)).filter(|_| slot < PREVIOUS)?;
        Some([self.species.id.clone(), variant.model.clone()])
    }
}
