//! Players in the mock world: their permissions, their items and what they are shown.

use petmind_engine::pets::PERMISSIONS;
use petmind_engine::world::{Event, Item, Location, Menu, Page, Player, Players, Sender, Text, Uuid};

use super::{Call, MockWorld, Person, riding};
use crate::trace::Happening;

impl MockWorld {
    /// Lets a player join or leave, and tells the engine with the next tick.
    pub fn set_online(&mut self, player: Uuid, online: bool) {
        if !online {
            riding::log_out(self, player);
        }
        let Some(creature) = self.by_id_mut(player) else { return };
        let name = creature.name.clone();
        let Some(person) = creature.person_mut().filter(|person| person.online != online) else { return };
        (person.online, person.menu) = (online, None);
        self.events.push(if online { Event::Joined { player, name } } else { Event::Left { player } });
    }

    /// Replaces the queued events with what an engine that has just started gets.
    pub(crate) fn greet(&mut self) {
        let online = self.creatures().filter(|creature| creature.person().is_some_and(|person| person.online));
        self.events = online.map(|player| Event::Joined { player: player.id, name: player.name.clone() }).collect();
    }

    fn person(&mut self, call: Call, id: Uuid) -> Option<&mut Person> {
        self.attempt(call)?;
        self.by_id_mut(id)?.person_mut().filter(|person| person.online)
    }

    fn name_of(&self, id: Uuid) -> String {
        self.by_id(id).map(|creature| creature.name.clone()).unwrap_or_default()
    }
}

impl Players for MockWorld {
    fn players(&self) -> &[Player] {
        &self.online
    }

    fn known_player(&mut self, name: &str) -> Option<Uuid> {
        let mut players = self.creatures().filter(|creature| creature.person().is_some());
        players.find(|player| player.name.eq_ignore_ascii_case(name)).map(|player| player.id)
    }

    fn has_permission(&mut self, sender: Sender, node: &str) -> bool {
        let Sender::Player(id) = sender else { return true };
        self.person(Call::Permissions, id).is_some_and(|person| {
            person
                .permissions
                .get(node)
                .copied()
                .unwrap_or(person.op || PERMISSIONS.iter().any(|it| it.everyone && it.node == node))
        })
    }

    fn is_denied(&mut self, player: Uuid, node: &str) -> bool {
        self.person(Call::Permissions, player).is_some_and(|person| person.permissions.get(node) == Some(&false))
    }

    fn permissions_under(&mut self, player: Uuid, prefix: &str) -> Vec<String> {
        let set = self.person(Call::Permissions, player).into_iter().flat_map(|person| &person.permissions);
        set.filter(|(node, granted)| **granted && node.starts_with(prefix)).map(|(node, _)| node.clone()).collect()
    }

    fn locale(&mut self, player: Uuid) -> Option<String> {
        self.by_id(player)?.locale.clone()
    }

    fn held_item(&mut self, player: Uuid) -> Option<Item> {
        self.person(Call::Inventory, player)?.hand.clone()
    }

    fn count_items(&mut self, player: Uuid, kind: &str) -> u32 {
        self.person(Call::Inventory, player).map_or(0, |person| person.count(kind))
    }

    fn take_held(&mut self, player: Uuid, kind: &str) -> bool {
        let Some(person) = self.person(Call::Inventory, player) else { return false };
        let Some(stack) = person.hand.take_if(|stack| stack.kind == kind) else { return false };
        person.hand = (stack.amount > 1).then(|| Item { amount: stack.amount - 1, ..stack });
        true
    }

    fn player_data(&mut self, player: Uuid, key: &str) -> Option<String> {
        self.person(Call::PlayerData, player)?.data.get(key).cloned()
    }

    fn set_down(&mut self, player: Uuid, at: Location) -> bool {
        self.person(Call::Teleport, player).is_some() && riding::set_down(self, player, at)
    }

    fn tell(&mut self, to: Sender, text: &Text) {
        match to {
            Sender::Console => self.record(None, Happening::Console { text: text.to_string() }),
            Sender::Player(id) => {
                let Some(person) = self.person(Call::Tell, id) else { return };
                person.chat.push(text.clone());
                self.record(self.acting, Happening::Chat { player: self.name_of(id), text: text.to_string() });
            }
        }
    }

    fn action_bar(&mut self, player: Uuid, text: &Text) {
        if self.person(Call::Tell, player).is_some() {
            self.record(self.acting, Happening::ActionBar { player: self.name_of(player), text: text.to_string() });
        }
    }

    fn show_menu(&mut self, player: Uuid, menu: Option<&Menu>) {
        let Some(person) = self.person(Call::ShowMenu, player) else { return };
        person.menu = menu.cloned();
        let lines = |item: &petmind_engine::world::MenuItem| {
            std::iter::once(&item.name).chain(&item.lore).map(Text::to_string).collect::<Vec<_>>().join("\n")
        };
        let items = menu.into_iter().flat_map(|menu| &menu.items).map(lines).collect();
        let title = menu.map(|menu| menu.title.to_string());
        self.record(None, Happening::Menu { player: self.name_of(player), title, items });
        self.by_id_mut(player).into_iter().for_each(|viewer| viewer.menu_models.clear());
    }

    fn show_menu_with_models(&mut self, player: Uuid, menu: &Menu, item_models: &[Option<String>]) {
        self.show_menu(player, Some(menu));
        self.by_id_mut(player).into_iter().for_each(|viewer| viewer.menu_models = item_models.to_vec());
    }

    fn right_clicked_menu(&mut self, player: Uuid) -> bool {
        self.by_id(player).is_some_and(|player| player.right_clicked_menu)
    }

    /// The trace has it as a menu with the title `Book`, whose items are its pages.
    fn show_book(&mut self, player: Uuid, pages: &[Page]) {
        if self.person(Call::ShowMenu, player).is_some() {
            self.by_id_mut(player).into_iter().for_each(|reader| reader.book = pages.to_vec());
            let text = |page: &Page| page.lines.iter().map(Text::to_string).collect::<Vec<_>>().join("\n");
            let (title, items) = (Some("Book".to_owned()), pages.iter().map(text).collect());
            self.record(None, Happening::Menu { player: self.name_of(player), title, items });
        }
    }
}

impl Person {
    /// How many of an item the player has, in the hand and elsewhere.
    pub fn count(&self, kind: &str) -> u32 {
        let held = self.hand.as_ref().filter(|stack| stack.kind == kind).map_or(0, |stack| stack.amount);
        held.saturating_add(self.inventory.get(kind).copied().unwrap_or(0))
    }
}
