//! The chest menu of a player's pets: who has it open, and what is where in it.

mod actions;
mod items;
mod picker;
mod release;

use std::collections::BTreeMap;
use std::rc::Rc;

use actions::MenuAction;
use items::View;
use picker::Picker;

use crate::content::Species;
use crate::pets::bodies::Bodies;
use crate::pets::messages::{Message, message};
use crate::pets::owners::Owners;
use crate::pets::registry::Registry;
use crate::pets::server::Server;
use crate::world::{Host, Menu, MenuClick, PetId, Uuid};

/// The most pets on a menu of one page. The last slot is the button for releasing.
const SLOTS: usize = 53;
/// With more pets than that, the last row has the buttons.
const PAGE: usize = 45;
const PREVIOUS: u8 = 45;
const RELEASE: u8 = 49;
const NEXT: u8 = 53;
const CONFIRM_TICKS: u64 = 100;
/// How often a menu is checked for what changes without notice, such as health and growth.
const LOOK_TICKS: u64 = 20;

#[derive(Default)]
pub struct Menus {
    open: BTreeMap<Uuid, OpenMenu>,
    /// A player has one of these, or an open menu, and never both.
    pickers: BTreeMap<Uuid, Picker>,
}

#[derive(Default)]
struct OpenMenu {
    page: usize,
    /// The pets as the player sees them, so that a click means what was under it.
    shown: Vec<PetId>,
    release_button: Option<u8>,
    /// That button is down, so plain clicks release. A Bedrock player has no other click.
    picking: bool,
    /// The pet that a second such click releases, and until when.
    releasing: Option<(PetId, u64)>,
    /// The registry's count of changes when it was drawn; `None` after a click.
    drawn: Option<u64>,
    look_at: u64,
    sent: Option<Menu>,
}

impl Menus {
    pub fn open(
        &mut self,
        host: &mut dyn Host,
        server: &Server,
        registry: &Registry,
        bodies: &Bodies,
        owners: &Owners,
        player: Uuid,
    ) -> Result<(), Message> {
        if !registry.is_loaded(player) {
            return Err(message!(PetsDelayed));
        }
        let mut menu = OpenMenu::default();
        menu.draw(host, server, registry, bodies, owners, player);
        self.forget(player);
        self.open.insert(player, menu);
        Ok(())
    }

    pub fn open_picker(&mut self, host: &mut dyn Host, server: &Server, player: Uuid, species: Rc<Species>) {
        let picker = Picker::new(server, species);
        picker.draw(host, server, player);
        self.forget(player);
        self.pickers.insert(player, picker);
    }

    /// Works a player's picker, if they have one. A click on a variant closes it, and gives the species and the variant.
    pub fn pick(&mut self, host: &mut dyn Host, server: &Server, player: Uuid, slot: u8) -> Option<[String; 2]> {
        let picker = self.pickers.get_mut(&player)?;
        let picked = picker.click(slot);
        if picked.is_some() {
            self.close(host, player);
        } else {
            picker.draw(host, server, player);
        }
        picked
    }

    fn close(&mut self, host: &mut dyn Host, player: Uuid) {
        self.forget(player);
        host.show_menu(player, None);
    }

    /// For a menu that is closed already.
    pub fn forget(&mut self, player: Uuid) {
        self.open.remove(&player);
        self.pickers.remove(&player);
    }

    pub fn close_all(&mut self, host: &mut dyn Host) {
        let Self { open, pickers } = std::mem::take(self);
        open.into_keys().chain(pickers.into_keys()).for_each(|player| host.show_menu(player, None));
    }

    /// Draws the menus again that are out of date.
    pub fn refresh(
        &mut self,
        host: &mut dyn Host,
        server: &Server,
        registry: &Registry,
        bodies: &Bodies,
        owners: &Owners,
    ) {
        for (&player, menu) in &mut self.open {
            let expired = menu.releasing.is_some_and(|(_, until)| until < server.tick());
            if expired || menu.drawn != Some(registry.changes(player)) {
                menu.sent = None;
            }
            if menu.sent.is_none() || menu.look_at <= server.tick() {
                menu.draw(host, server, registry, bodies, owners, player);
            }
        }
    }

    /// Works a button, or gives what is to be done with a pet.
    pub fn click(
        &mut self,
        host: &mut dyn Host,
        server: &Server,
        player: Uuid,
        slot: u8,
        click: MenuClick,
    ) -> Option<MenuAction> {
        let (menu, tick) = (self.open.get_mut(&player)?, server.tick());
        let releasing = menu.releasing.take();
        menu.drawn = None;
        let Some(&id) = menu.shown.get(usize::from(slot)) else {
            match slot {
                _ if menu.release_button == Some(slot) => menu.picking = !menu.picking,
                PREVIOUS => menu.page = menu.page.saturating_sub(1),
                NEXT => menu.page += 1,
                _ => {}
            }
            return None;
        };
        if click == MenuClick::Plain && !menu.picking {
            if server.added_config().passport_clicks() && host.right_clicked_menu(player) {
                self.close(host, player);
                return Some(MenuAction::ShowPassport(id));
            }
            Some(MenuAction::Toggle(id))
        } else if releasing.is_some_and(|(pet, until)| pet == id && tick <= until) {
            menu.picking = false;
            Some(MenuAction::Release(id))
        } else {
            menu.releasing = Some((id, tick + CONFIRM_TICKS));
            Some(MenuAction::AskToRelease(id, click))
        }
    }
}

/// `item_models` are those of the menu's first items.
fn show(host: &mut dyn Host, player: Uuid, menu: &Menu, mut item_models: Vec<Option<String>>) {
    if item_models.iter().any(Option::is_some) {
        item_models.resize(menu.items.len(), None);
        host.show_menu_with_models(player, menu, &item_models);
    } else {
        host.show_menu(player, Some(menu));
    }
}

impl OpenMenu {
    fn draw(
        &mut self,
        host: &mut dyn Host,
        server: &Server,
        registry: &Registry,
        bodies: &Bodies,
        owners: &Owners,
        player: Uuid,
    ) {
        let count = registry.count_owned(player);
        let size = if count > SLOTS { PAGE } else { SLOTS };
        let (last, rows) = (count.saturating_sub(1) / size, (count / 9 + 1).min(6) as u8);
        self.page = self.page.min(last);
        self.releasing = self.releasing.filter(|(_, until)| *until >= server.tick());
        self.shown = registry.oldest_first(player).skip(self.page * size).take(size).collect();
        self.release_button = (count > 0).then_some(if last > 0 { RELEASE } else { rows * 9 - 1 });
        (self.drawn, self.look_at) = (Some(registry.changes(player)), server.tick() + LOOK_TICKS);

        let view = View::new(host, server, bodies, owners, player);
        let records = (0..).zip(self.shown.iter().filter_map(|&id| registry.get(id)));
        let mut items: Vec<_> =
            records.map(|(slot, it)| view.pet(host, slot, it, self.how_to_release(it.id))).collect();
        items.extend((count == 0).then(|| view.button(4, "paper", &message!(MenuEmpty), &[server.how_to_get_a_pet()])));
        items.extend((self.page > 0).then(|| view.button(PREVIOUS, "arrow", &message!(MenuPrevious), &[])));
        if let Some(slot) = self.release_button {
            let name = if self.picking { message!(MenuKeepButton) } else { message!(MenuReleaseButton) };
            items.push(view.button(slot, "lead", &name, &items::limits(host, server, registry, player)));
        }
        items.extend((self.page < last).then(|| view.button(NEXT, "arrow", &message!(MenuNext), &[])));
        let menu = Menu { title: view.text(&message!(MenuTitle, count = count)), rows, items };
        if self.sent.as_ref() != Some(&menu) {
            let species = self.shown.iter().filter_map(|&id| registry.get(id)).map(|record| server.species_of(record));
            show(host, player, &menu, species.map(|found| found?.added.icon_item_model.clone()).collect());
            self.sent = Some(menu);
        }
    }

    fn how_to_release(&self, id: PetId) -> Message {
        match (self.picking, self.releasing.is_some_and(|(pet, _)| pet == id)) {
            (false, false) => message!(MenuRelease),
            (false, true) => message!(MenuConfirm),
            (true, false) => message!(MenuPick),
            (true, true) => message!(MenuPickConfirm),
        }
    }
}
