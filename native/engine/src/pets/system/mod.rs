//! The parts of a running engine, and the order in which they work. No rule lives here, and no part sees this type.

mod dispatch;
mod loading;
mod scene;

use fastrand::Rng;
use petmind_model::record::PetRecord;
pub use scene::ScenePet;

use crate::content::{Content, Diagnostic};
use crate::pets::bodies::Bodies;
use crate::pets::care::{Clicks, PetClick, breeding};
use crate::pets::health::Wounds;
use crate::pets::menu::Menus;
use crate::pets::overviews::Overviews;
use crate::pets::owners::Owners;
use crate::pets::recording::Recorder;
use crate::pets::registry::Registry;
use crate::pets::riding;
use crate::pets::saving::Saving;
use crate::pets::selftest::SelfTest;
use crate::pets::server::{Server, find_player};
use crate::pets::sessions;
use crate::pets::settings::Options;
use crate::pets::storage::Backlog;
use crate::pets::transfers::Offers;
use crate::pets::wild::{self, Chunks, Flocks};
use crate::runtime::Minds;
use crate::world::{Event, Host, Level, Sender, Uuid};

pub(crate) struct PetSystem {
    options: Options,
    /// What was wrong with `config.yml` and `messages.yml` at the last load.
    setting_warnings: Vec<Diagnostic>,
    server: Server,
    registry: Registry,
    owners: Owners,
    bodies: Bodies,
    flocks: Flocks,
    chunks: Chunks,
    wounds: Wounds,
    clicks: Clicks,
    offers: Offers,
    menus: Menus,
    overviews: Overviews,
    saving: Saving,
    selftest: SelfTest,
    recorder: Recorder,
    rng: Rng,
    last_fault: Option<String>,
}

impl PetSystem {
    pub fn tick(&mut self, host: &mut dyn Host, tick: u64, events: &[Event]) {
        self.server.set_tick(tick);
        self.bodies.minds_mut().begin_tick();
        self.server.refresh_worlds(host);
        self.exchange(host);
        for event in events {
            self.on_event(host, event);
        }
        let Self { server, registry, owners, bodies, flocks, menus, saving, selftest, recorder, rng, .. } = self;
        sessions::watch(host, server, registry, bodies, owners);
        bodies.watch(host, server, registry);
        self.wounds.tick(host, server, bodies);
        self.chunks.tick(host, server, registry, bodies, rng);
        wild::spawn_groups(host, server, registry, bodies, rng);
        flocks.roll(host, server, registry, bodies, rng);
        bodies.review(host, server, registry, owners, rng);
        bodies.minds_mut().tick(host, tick, events);
        riding::steer(host, server, registry, bodies);
        self.clicks.obey_unclaimed(host, server, registry, bodies, owners);
        bodies.minds_mut().take_relabelled().for_each(|pet| registry.note_change(pet));
        for body in bodies.due(tick) {
            if let Some(pet) = bodies.tend(host, server, registry, body) {
                self.wounds.tend(host, server, bodies, body);
                breeding::tend(host, server, registry, bodies, rng, pet);
            }
        }
        saving.tend(host, server, registry, bodies);
        saving.exchange(host, server, registry, bodies, owners);
        menus.refresh(host, server, registry, bodies, owners);
        recorder.tick(host, server, bodies);
        if let Some(fault) = host.take_fault().filter(|fault| self.last_fault.as_ref() != Some(fault)) {
            host.log(Level::Warning, &format!("A call to the server failed: {fault}"));
            self.last_fault = Some(fault);
        }
        selftest.tick(host, bodies.slots_mut(), server.content(), events, server.now());
        bodies.minds_mut().end_tick();
    }

    fn on_event(&mut self, host: &mut dyn Host, event: &Event) {
        let Self { server, registry, owners, bodies, clicks, menus, rng, .. } = self;
        match *event {
            Event::Joined { player, ref name } => self.join(host, player, name),
            Event::Left { player } => {
                sessions::leave(host, server, registry, bodies, owners, player);
                menus.forget(player);
                clicks.forget(player);
                self.offers.forget(player);
            }
            Event::Clicked { player, body, ref holding } => {
                if let Some(click) = PetClick::new(host, server, registry, bodies, owners, player, body) {
                    let click = click.holding(holding.clone());
                    if !riding::on_click(host, server, registry, bodies, &click) {
                        clicks.on_click(host, server, registry, bodies, rng, &click);
                    }
                }
            }
            Event::Hurt { victim, attacker: Some(attacker) } if !bodies.minds().was_a_pets_blow(victim, attacker) => {
                sessions::on_hit(host, server, registry, bodies, owners, victim, attacker);
            }
            Event::Hurt { .. } => {}
            Event::Died { entity, .. } => bodies.on_death(host, server, registry, entity),
            Event::MenuClicked { player, slot, click } => {
                if let Some(picked) = menus.pick(host, server, player, slot) {
                    let words = [["petadmin", "give"].map(str::to_owned), picked].concat();
                    self.command(host, Sender::Player(player), &words);
                } else if let Some(action) = menus.click(host, server, player, slot, click) {
                    action.run(host, server, registry, bodies, owners, player);
                }
            }
            Event::MenuClosed { player } => menus.forget(player),
        }
    }

    /// Starts loading a player's pets, unless that has been done.
    fn join(&mut self, host: &mut dyn Host, player: Uuid, name: &str) {
        if !self.owners.is_online(player) {
            sessions::join(host, &self.server, &mut self.registry, &mut self.owners, player, name);
            self.exchange(host);
        }
    }

    /// The same for a player whose join has not been reported yet.
    fn notice(&mut self, host: &mut dyn Host, player: Uuid) {
        if !self.owners.is_online(player)
            && find_player(host, player).is_some()
            && let Some(entity) = host.entity(player)
        {
            self.join(host, player, &entity.name);
        }
    }

    fn exchange(&mut self, host: &mut dyn Host) {
        self.saving.exchange(host, &self.server, &mut self.registry, &mut self.bodies, &mut self.owners);
    }

    pub fn place(&mut self, host: &mut dyn Host, pet: ScenePet) -> Result<(), String> {
        self.server.refresh_worlds(host);
        scene::place(host, &self.server, &mut self.registry, &mut self.bodies, &pet)
    }

    pub fn show_overviews(&mut self, host: &mut dyn Host) {
        self.overviews.refresh(host, &self.server, &self.registry, &self.bodies, &self.owners);
    }

    pub fn records(&self) -> impl Iterator<Item = &PetRecord> {
        self.registry.records()
    }

    pub fn backlog(&self) -> &Backlog {
        self.registry.journal().backlog()
    }

    pub fn content(&self) -> &Content {
        self.server.content()
    }

    pub fn minds_mut(&mut self) -> &mut Minds {
        self.bodies.minds_mut()
    }

    pub fn footprint(&self) -> usize {
        self.registry.footprint()
            + self.bodies.footprint()
            + self.flocks.footprint()
            + self.chunks.footprint()
            + self.wounds.footprint()
    }

    pub fn owned_pet_visits(&self) -> u64 {
        self.registry.visits()
    }
}
