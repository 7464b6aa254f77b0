//! What the slots of the menu show.

use petmind_model::record::PetRecord;

use crate::pets::bodies::Bodies;
use crate::pets::health::whole_points;
use crate::pets::messages::{Message, Messages, item_list, message};
use crate::pets::owners::Owners;
use crate::pets::ranks;
use crate::pets::registry::Registry;
use crate::pets::server::{Server, SpeciesVariant, find_player};
use crate::world::{Host, MenuItem, Sender, Text, Uuid};

/// One player's view of their pets.
pub struct View<'a> {
    server: &'a Server,
    bodies: &'a Bodies,
    messages: &'a Messages,
    /// Why all of the player's pets keep away.
    hidden: Option<Message>,
    in_disabled_world: bool,
}

impl<'a> View<'a> {
    pub fn new(host: &mut dyn Host, server: &'a Server, bodies: &'a Bodies, owners: &Owners, player: Uuid) -> Self {
        let fighting = owners.is_fighting(player, server.tick());
        let hidden =
            owners.is_hidden(player).then(|| if fighting { message!(MenuFighting) } else { message!(MenuHidden) });
        let in_disabled_world = find_player(host, player).is_some_and(|it| server.is_disabled(it.location.world));
        Self { server, bodies, messages: server.messages_for(host, Sender::Player(player)), hidden, in_disabled_world }
    }

    pub fn text(&self, message: &Message) -> Text {
        self.messages.text(message)
    }

    pub fn button(&self, slot: u8, kind: &str, name: &Message, lore: &[Message]) -> MenuItem {
        MenuItem { slot, kind: kind.to_owned(), name: self.text(name), lore: self.lore(lore), glint: false }
    }

    /// `release` is its last line.
    pub fn pet(&self, host: &dyn Host, slot: u8, record: &PetRecord, release: Message) -> MenuItem {
        let found = self.server.species_of(record);
        let mut lore = Vec::new();
        if let Some(found) = &found {
            lore.extend(record.name.is_some().then(|| message!(MenuSpecies, species = found.variant().name)));
        }
        lore.extend(record.baby.then(|| message!(MenuBaby)));
        lore.extend(record.saddled().then(|| message!(MenuSaddled)));
        match &found {
            Some(found) => lore.extend([self.status(record)].into_iter().chain(self.details(host, record, found))),
            None => lore.push(message!(MenuUnavailable)),
        }
        lore.push(release);
        let name = self.server.name_of(record);
        let labelled = self.bodies.body_of(record.id).and_then(|body| self.bodies.minds().labelled(body, &name));
        MenuItem {
            slot,
            glint: record.out && found.is_some(),
            kind: found.map_or("barrier".to_owned(), |found| found.species.icon.clone()),
            name: labelled.unwrap_or(name),
            lore: self.lore(&lore),
        }
    }

    fn status(&self, record: &PetRecord) -> Message {
        match (record.stay.is_some(), self.bodies.body_of(record.id)) {
            _ if !record.out => message!(MenuAway),
            (true, Some(_)) => message!(MenuStaying),
            (false, Some(_)) => message!(MenuOut),
            _ if let Some(hidden) = &self.hidden => hidden.clone(),
            (false, None) if self.in_disabled_world => message!(MenuNotHere),
            _ if let Some(wait) = self.bodies.wait_of(record.id) => wait.in_menu(),
            (false, None) if self.bodies.was_refused(record.id) => message!(MenuRefused),
            (true, None) if self.bodies.was_refused(record.id) => message!(MenuSpotRefused),
            (false, None) => message!(MenuOut),
            (true, None) => message!(MenuFarAway),
        }
    }

    fn details(&self, host: &dyn Host, record: &PetRecord, found: &SpeciesVariant) -> Vec<Message> {
        let (species, body) = (&found.species, self.bodies.body_of(record.id).and_then(|body| host.body(body)));
        let shown = self.bodies.body_of(record.id).and_then(|body| self.bodies.entity_and_max_health(body));
        let max = shown.map_or_else(|| found.max_health(record), |(_, max)| max);
        let health = body.map(|body| body.health).or(record.health).unwrap_or(max).min(max);
        let mut details = vec![message!(MenuHealth, health = whole_points(health), max = whole_points(max))];
        if record.baby && self.server.config().babies_grow_up {
            let age = self.server.now().saturating_sub(record.born_at) as f64 / 60_000.0;
            details.push(message!(MenuGrowth, minutes = (species.baby_growth_minutes - age).ceil().max(1.0) as u64));
        }
        if !record.baby && !species.breeding_food.is_empty() {
            details.push(message!(MenuFood, food = item_list(&species.breeding_food)));
        }
        details.extend(self.server.added_config().passport_clicks().then(|| message!(MenuPassport)));
        details
    }

    fn lore(&self, lines: &[Message]) -> Vec<Text> {
        lines.iter().map(|message| self.text(message)).filter(|text| !text.0.is_empty()).collect()
    }
}

/// A line for each limit that a player has.
pub fn limits(host: &mut dyn Host, server: &Server, registry: &Registry, player: Uuid) -> Vec<Message> {
    let (max_owned, max_out) = (ranks::max_owned(host, server, player), ranks::max_out(host, server, player));
    let owned = message!(MenuOwnedLimit, count = registry.count_owned(player), limit = max_owned);
    let out = message!(MenuOutLimit, count = ranks::count_out(server, registry, player), limit = max_out);
    [(max_owned, owned), (max_out, out)]
        .into_iter()
        .filter(|(max, _)| *max < usize::MAX)
        .map(|(_, line)| line)
        .collect()
}
