//! The chest menu of a player's pets: who has it open, and what a click does.

mod items;

use std::collections::BTreeMap;

use crate::pets::bodies::Bodies;
use crate::pets::messages::{Message, message};
use crate::pets::owners::Owners;
use crate::pets::ranks;
use crate::pets::registry::Registry;
use crate::pets::server::{Server, find_player};
use crate::world::{Host, Menu, MenuClick, PetId, Uuid};

const SLOTS: usize = 54;
/// With more pets than slots, the last row turns the pages.
const PAGE: usize = 45;
const PREVIOUS: u8 = 45;
const NEXT: u8 = 53;
const CONFIRM_TICKS: u64 = 100;

#[derive(Default)]
pub struct Menus(BTreeMap<Uuid, OpenMenu>);

#[derive(Default)]
struct OpenMenu {
    page: usize,
    /// The pets as the player sees them, so that a click means what was under it.
    shown: Vec<PetId>,
    /// The pet that a second shift-right-click releases, and until when.
    releasing: Option<(PetId, u64)>,
    /// The registry's count of changes when it was drawn; `None` after a click.
    drawn: Option<u64>,
}

/// What a click on a pet in the menu asks for.
pub enum MenuAction {
    Toggle(PetId),
    AskToRelease(PetId),
    Release(PetId),
}

impl Menus {
    pub fn open(
        &mut self,
        host: &mut dyn Host,
        server: &Server,
        registry: &Registry,
        bodies: &Bodies,
        player: Uuid,
    ) -> Result<(), Message> {
        if !registry.is_loaded(player) {
            return Err(message!(PetsDelayed));
        }
        let mut menu = OpenMenu::default();
        menu.draw(host, server, registry, bodies, player);
        self.0.insert(player, menu);
        Ok(())
    }

    /// For a menu that is closed already.
    pub fn forget(&mut self, player: Uuid) {
        self.0.remove(&player);
    }

    pub fn close_all(&mut self, host: &mut dyn Host) {
        std::mem::take(&mut self.0).into_keys().for_each(|player| host.show_menu(player, None));
    }

    /// Draws the menus again that are out of date.
    pub fn refresh(&mut self, host: &mut dyn Host, server: &Server, registry: &Registry, bodies: &Bodies) {
        for (&player, menu) in &mut self.0 {
            let expired = menu.releasing.is_some_and(|(_, until)| until < server.tick());
            if expired || menu.drawn != Some(registry.changes(player)) {
                menu.draw(host, server, registry, bodies, player);
            }
        }
    }

    /// Turns the page, or gives what is to be done with a pet.
    pub fn click(&mut self, player: Uuid, slot: u8, click: MenuClick, tick: u64) -> Option<MenuAction> {
        let menu = self.0.get_mut(&player)?;
        let releasing = menu.releasing.take();
        menu.drawn = None;
        let Some(&id) = menu.shown.get(usize::from(slot)) else {
            match slot {
                PREVIOUS => menu.page = menu.page.saturating_sub(1),
                NEXT => menu.page += 1,
                _ => {}
            }
            return None;
        };
        Some(match click {
            MenuClick::Plain => MenuAction::Toggle(id),
            MenuClick::ShiftRight if releasing.is_some_and(|(pet, until)| pet == id && tick <= until) => {
                MenuAction::Release(id)
            }
            MenuClick::ShiftRight => {
                menu.releasing = Some((id, tick + CONFIRM_TICKS));
                MenuAction::AskToRelease(id)
            }
        })
    }
}

impl OpenMenu {
    fn draw(&mut self, host: &mut dyn Host, server: &Server, registry: &Registry, bodies: &Bodies, player: Uuid) {
        let count = registry.count_owned(player);
        let size = if count > SLOTS { PAGE } else { SLOTS };
        let last = count.saturating_sub(1) / size;
        self.page = self.page.min(last);
        self.releasing = self.releasing.filter(|(_, until)| *until >= server.tick());
        self.shown = registry.oldest_first(player).skip(self.page * size).take(size).collect();
        self.drawn = Some(registry.changes(player));
        let records = self.shown.iter().filter_map(|&id| registry.get(id));
        let releasing = self.releasing.map(|(id, _)| id);
        let pets = (0..).zip(records).map(|(slot, it)| items::pet(server, bodies, slot, it, releasing == Some(it.id)));
        let mut items: Vec<_> = pets.collect();
        items.extend((count == 0).then(|| items::button(server, 4, "paper", &message!(MenuEmpty))));
        items.extend((self.page > 0).then(|| items::button(server, PREVIOUS, "arrow", &message!(MenuPrevious))));
        items.extend((self.page < last).then(|| items::button(server, NEXT, "arrow", &message!(MenuNext))));
        let title = server.text(&message!(MenuTitle, count = count));
        host.show_menu(player, Some(&Menu { title, rows: count.div_ceil(9).clamp(1, 6) as u8, items }));
    }
}

impl MenuAction {
    pub fn run(
        self,
        host: &mut dyn Host,
        server: &Server,
        registry: &mut Registry,
        bodies: &mut Bodies,
        owners: &Owners,
        player: Uuid,
    ) {
        let (Self::Toggle(id) | Self::AskToRelease(id) | Self::Release(id)) = self;
        let Some(pet) = registry.get(id).map(|record| server.name_of(record)) else { return };
        let answer = match self {
            Self::Toggle(_) => toggle_out(host, server, registry, bodies, owners, player, id).err(),
            Self::AskToRelease(_) => Some(message!(ConfirmRelease, pet = pet)),
            Self::Release(_) => {
                bodies.discard(host, server, registry, id);
                Some(message!(Released, pet = pet))
            }
        };
        if let Some(answer) = answer {
            server.tell(host, player, answer);
        }
    }
}

fn toggle_out(
    host: &mut dyn Host,
    server: &Server,
    registry: &mut Registry,
    bodies: &mut Bodies,
    owners: &Owners,
    player: Uuid,
    id: PetId,
) -> Result<(), Message> {
    let Some(record) = registry.get(id) else { return Ok(()) };
    let pet = server.name_of(record);
    let found = server.species_of(record).ok_or_else(|| message!(Unavailable, pet = pet))?;
    if !record.out {
        ranks::check_species(host, player, &found.species)?;
        ranks::check_room(host, server, registry, player).map_err(|limit| message!(TooManyOut, limit = limit))?;
    } else if bodies.body_of(id).is_some() || record.stay.is_none() {
        bodies.put_away(host, server, registry, id);
        return Ok(());
    }
    bodies.call(server, registry, id);
    if owners.is_hidden(player) || find_player(host, player).is_some_and(|it| server.is_disabled(it.location.world)) {
        return Err(message!(NotHere, pet = pet));
    }
    Ok(())
}
