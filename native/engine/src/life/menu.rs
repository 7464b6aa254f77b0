//! The chest menu of a player's pets.

use super::messages::{Line, phrase};
use super::pet::Pet;
use super::{Life, owners, ranks};
use crate::world::{Host, Menu, MenuClick, MenuItem, PetId, Uuid};

const SLOTS: usize = 54;
/// With more pets than slots, the last row turns the pages.
const PAGE: usize = 45;
const PREVIOUS: u8 = 45;
const NEXT: u8 = 53;
const CONFIRM_TICKS: u64 = 100;

#[derive(Default)]
pub(super) struct OpenMenu {
    page: usize,
    /// The pets as the player sees them, so that a click means what was under it.
    shown: Vec<PetId>,
    /// The pet that a second shift-right-click releases, and until when.
    doomed: Option<(PetId, u64)>,
    stale: bool,
}

impl Life {
    pub(super) fn open_menu(&mut self, host: &mut dyn Host, player: Uuid) -> Result<(), Line> {
        let owner =
            self.owners.get_mut(&player).filter(|owner| owner.is_loaded()).ok_or_else(|| phrase!(PetsDelayed))?;
        owner.menu = Some(OpenMenu::default());
        self.show_menu(host, player);
        Ok(())
    }

    pub(super) fn forget_menu(&mut self, player: Uuid) {
        self.owners.entry(player).and_modify(|owner| owner.menu = None);
    }

    fn menu_mut(&mut self, player: Uuid) -> Option<&mut OpenMenu> {
        self.owners.get_mut(&player)?.menu.as_mut()
    }

    /// Has the menu that shows a pet drawn again.
    pub(super) fn touch_menu(&mut self, id: PetId) {
        if let Some(menu) = self.pets.get(&id).and_then(|pet| pet.record.owner).and_then(|owner| self.menu_mut(owner)) {
            menu.stale = true;
        }
    }

    pub(super) fn refresh_menus(&mut self, host: &mut dyn Host) {
        let stale = |menu: &OpenMenu| menu.stale || menu.doomed.is_some_and(|(_, until)| until < self.tick);
        let players = self.owners.iter().filter(|(_, owner)| owner.menu.as_ref().is_some_and(stale));
        for player in players.map(|(&player, _)| player).collect::<Vec<_>>() {
            self.show_menu(host, player);
        }
    }

    fn show_menu(&mut self, host: &mut dyn Host, player: Uuid) {
        let Some((owner, open)) = self.owners.get(&player).and_then(|it| Some((it, it.menu.as_ref()?))) else { return };
        let count = owner.pets.len();
        let size = if count > SLOTS { PAGE } else { SLOTS };
        let last = count.saturating_sub(1) / size;
        let (page, doomed) = (open.page.min(last), open.doomed.filter(|(_, until)| *until >= self.tick));
        let shown: Vec<_> = owner.pets.oldest_first().skip(page * size).take(size).collect();
        let pets = shown.iter().filter_map(|id| self.pets.get(id));
        let is_doomed = |pet: &Pet| doomed.is_some_and(|(id, _)| id == pet.record.id);
        let mut items: Vec<_> = (0..).zip(pets).map(|(slot, pet)| self.pet_item(slot, pet, is_doomed(pet))).collect();
        let button = |slot, kind: &str, line| MenuItem {
            slot,
            kind: kind.to_owned(),
            name: self.messages.text(&line),
            lore: Vec::new(),
            glint: false,
        };
        items.extend((count == 0).then(|| button(4, "paper", phrase!(MenuEmpty))));
        items.extend((page > 0).then(|| button(PREVIOUS, "arrow", phrase!(MenuPrevious))));
        items.extend((page < last).then(|| button(NEXT, "arrow", phrase!(MenuNext))));
        let title = self.messages.text(&phrase!(MenuTitle, count = count));
        host.show_menu(player, Some(&Menu { title, rows: count.div_ceil(9).clamp(1, 6) as u8, items }));
        self.owners.entry(player).and_modify(|owner| owner.menu = Some(OpenMenu { page, shown, doomed, stale: false }));
    }

    fn pet_item(&self, slot: u8, pet: &Pet, doomed: bool) -> MenuItem {
        let (record, kind) = (&pet.record, self.kind(&pet.record));
        let mut lore = Vec::new();
        if let Some(kind) = kind.as_ref().filter(|_| record.name.is_some()) {
            lore.push(phrase!(MenuSpecies, species = kind.species.variants[kind.variant].name));
        }
        lore.extend(record.baby.then(|| phrase!(MenuBaby)));
        lore.push(match (record.out, &record.stay, pet.body) {
            _ if kind.is_none() => phrase!(MenuUnavailable),
            (false, ..) => phrase!(MenuAway),
            (true, _, None) if let Some(wait) = pet.wait => wait.in_menu(),
            (true, None, _) => phrase!(MenuOut),
            (true, Some(_), Some(_)) => phrase!(MenuStaying),
            (true, Some(_), None) => phrase!(MenuFarAway),
        });
        lore.push(if doomed { phrase!(MenuConfirm) } else { phrase!(MenuRelease) });
        MenuItem {
            slot,
            glint: record.out && kind.is_some(),
            kind: kind.map_or("barrier".to_owned(), |kind| kind.species.icon.clone()),
            name: self.name_of(record),
            lore: lore.iter().map(|line| self.messages.text(line)).filter(|text| !text.0.is_empty()).collect(),
        }
    }

    pub(super) fn click_menu(&mut self, host: &mut dyn Host, player: Uuid, slot: u8, click: MenuClick) {
        let tick = self.tick;
        let Some(menu) = self.menu_mut(player) else { return };
        let doomed = menu.doomed.take();
        menu.stale = true;
        let Some(&id) = menu.shown.get(usize::from(slot)) else {
            match slot {
                PREVIOUS => menu.page = menu.page.saturating_sub(1),
                NEXT => menu.page += 1,
                _ => {}
            }
            return;
        };
        let confirmed = doomed.is_some_and(|(doomed, until)| doomed == id && tick <= until);
        menu.doomed = (click == MenuClick::ShiftRight && !confirmed).then_some((id, tick + CONFIRM_TICKS));
        if !self.pets.contains_key(&id) {
            return;
        }
        let pet = self.name(id);
        let answer = match click {
            MenuClick::Plain => self.toggle_out(host, player, id).err(),
            MenuClick::ShiftRight if confirmed => {
                self.discard(host, id);
                Some(phrase!(Released, pet = pet))
            }
            MenuClick::ShiftRight => Some(phrase!(ConfirmRelease, pet = pet)),
        };
        if let Some(answer) = answer {
            self.tell(host, player, answer);
        }
    }

    fn toggle_out(&mut self, host: &mut dyn Host, player: Uuid, id: PetId) -> Result<(), Line> {
        let pet = &self.pets[&id];
        let kind = self.kind(&pet.record).ok_or_else(|| phrase!(Unavailable, pet = self.name(id)))?;
        if !pet.record.out {
            ranks::check_species(host, player, &kind.species)?;
            self.check_room(host, player).map_err(|limit| phrase!(TooManyOut, limit = limit))?;
        } else if pet.body.is_some() || pet.record.stay.is_none() {
            self.put_away(host, id);
            return Ok(());
        }
        self.pets.entry(id).and_modify(|pet| pet.resume = None);
        self.change(id, |record| (record.out, record.stay) = (true, None));
        self.review_in(id, 0);
        let hidden = self.owners.get(&player).is_some_and(owners::Owner::is_hidden);
        if hidden || owners::find(host, player).is_some_and(|player| self.is_disabled(player.location.world)) {
            return Err(phrase!(NotHere, pet = self.name(id)));
        }
        Ok(())
    }
}
