//! Pets as players keep them: owners, bodies, taming, breeding, wild life, the menu, commands and storage.
//!
//! Every rule here changes a pet's record and then asks for a review of the pet. Only that review, in `bodies`, gives a
//! pet a body, and only when it has none, which is why no pet is ever doubled.

mod bodies;
mod breeding;
mod chance;
mod clicks;
mod commands;
mod config;
mod files;
mod flocks;
mod import;
mod loading;
mod menu;
mod messages;
mod options;
mod owned;
mod owners;
mod pet;
mod phrases;
mod places;
mod ranks;
mod replies;
mod saving;
mod selftest;
pub mod storage;
mod upkeep;
mod whereabouts;
mod wild;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

pub use commands::SUBCOMMANDS;
pub(crate) use commands::{asks_for_reload, say_off};
pub use config::{Config, DEFAULT_CONFIG, Mode};
pub use options::{OpenStore, Options, SIMULATED_START, Setup};
pub use owned::owned_pet_visits;
pub use pet::ScenePet;
pub use petmind_model::record::{DAY, PetRecord, Spot};
pub use ranks::{PERMISSIONS, Permission};
pub use storage::{Database, Login, MemoryStore, Store, Tls};

use crate::content::{Content, Diagnostic};
use crate::mind::Minds;
use crate::world::{Event, Host, Level, PetId, Sender, Uuid};
use messages::{Line, Messages};

/// A running engine's state.
pub(crate) struct Life {
    options: Options,
    config: Config,
    messages: Messages,
    /// What was wrong with `config.yml` and `messages.yml` at the last load.
    setting_warnings: Vec<Diagnostic>,
    minds: Minds,
    journal: storage::Journal,
    network: saving::Network,
    fate: chance::Fate,
    tick: u64,
    worlds: places::Worlds,
    pets: BTreeMap<PetId, pet::Pet>,
    owners: BTreeMap<Uuid, owners::Owner>,
    bodies: bodies::Slots,
    /// When each pet is next reviewed.
    reviews: BTreeSet<(u64, PetId)>,
    /// The wild pets that are stored, which flock members are not.
    wild: BTreeSet<PetId>,
    /// Whether the stored wild pets have been read.
    wild_loaded: bool,
    /// The latest players to get a night's flock, and the numbers of those nights.
    flocked: VecDeque<(Uuid, i64)>,
    /// A scene's own pets, to which limits and modes do not apply.
    placed: BTreeSet<PetId>,
    last_fault: Option<String>,
    selftest: selftest::SelfTest,
}

impl Life {
    pub fn tick(&mut self, host: &mut dyn Host, tick: u64, events: &[Event]) {
        self.tick = tick;
        self.minds.begin_tick();
        self.worlds.refresh(host);
        self.exchange(host);
        for event in events {
            self.event(host, event);
        }
        self.watch_owners(host);
        self.watch_bodies(host);
        self.spawn_wild_groups(host);
        self.roll_flocks(host);
        self.review_pets(host);
        self.minds.tick(host, tick, events);
        self.upkeep(host);
        self.exchange(host);
        self.refresh_menus(host);
        if let Some(fault) = host.take_fault().filter(|fault| self.last_fault.as_ref() != Some(fault)) {
            host.log(Level::Warning, &format!("A call to the server failed: {fault}"));
            self.last_fault = Some(fault);
        }
        let now = self.now();
        self.selftest.tick(host, &mut self.bodies, self.minds.content(), events, now);
        self.minds.end_tick();
    }

    fn event(&mut self, host: &mut dyn Host, event: &Event) {
        match event {
            Event::Joined { player, name } => self.arrive(host, *player, name),
            Event::Left { player } => self.depart(host, *player),
            Event::Clicked { player, body, holding } => self.click(host, *player, *body, holding.as_ref()),
            Event::Hurt { victim, attacker: Some(attacker) } if !self.minds.was_a_pets_blow(*victim, *attacker) => {
                self.note_fight(host, *victim, *attacker);
            }
            Event::Hurt { .. } => {}
            Event::Died { entity, .. } => self.die(host, *entity),
            Event::MenuClicked { player, slot, click } => self.click_menu(host, *player, *slot, *click),
            Event::MenuClosed { player } => self.forget_menu(*player),
        }
    }

    pub fn records(&self) -> impl Iterator<Item = &PetRecord> {
        self.pets.values().map(|pet| &pet.record)
    }

    pub fn content(&self) -> &Content {
        self.minds.content()
    }

    pub fn minds_mut(&mut self) -> &mut Minds {
        &mut self.minds
    }

    pub fn footprint(&self) -> usize {
        let owned: usize = self.owners.values().map(|owner| 1 + owner.pets.len()).sum();
        let pending = self.reviews.len() + self.journal.waiting();
        self.pets.len() + owned + self.bodies.footprint() + self.wild.len() + self.flocked.len() + pending
    }

    fn now(&self) -> u64 {
        self.fate.now(self.tick)
    }

    fn tell(&self, host: &mut dyn Host, player: Uuid, line: Line) {
        self.messages.tell(host, Sender::Player(player), &line);
    }

    fn reply(&self, host: &mut dyn Host, to: Sender, line: Line) {
        self.messages.tell(host, to, &line);
    }
}
