//! Looking after a pet: what a right-click on it does, and growing up.

pub mod breeding;
mod click;
mod healing;
mod lineage;
pub mod naming;
mod taming;

use std::collections::BTreeMap;

pub use click::{PetClick, use_up};
use fastrand::Rng;

use crate::pets::bodies::Bodies;
use crate::pets::messages::{item_list, message};
use crate::pets::owners::Owners;
use crate::pets::passport;
use crate::pets::registry::Registry;
use crate::pets::server::Server;
use crate::pets::settings::Mode;
use crate::runtime::PetEvent;
use crate::world::{Host, Item, PetId, Uuid};

/// A click this soon after the one that tamed or healed a pet, or after another such click, is more of the same feeding.
const FEEDING_TICKS: u64 = 20;
/// How often a player is told what a wild pet eats. A held button clicks five times a second.
const HINT_TICKS: u64 = 100;

/// What each player's latest clicks mean for the next.
#[derive(Default)]
pub struct Clicks {
    feeding: BTreeMap<Uuid, Feeding>,
    /// The pet that each was last told about, and when.
    hinted: BTreeMap<Uuid, (PetId, u64)>,
}

struct Feeding {
    pet: PetId,
    /// What was left in the hand.
    holding: Option<String>,
    tick: u64,
}

impl Clicks {
    /// Tames, heals, feeds or names a pet, by what the player holds, or else leaves the click to its modules.
    pub fn on_click(
        &mut self,
        host: &mut dyn Host,
        server: &Server,
        registry: &mut Registry,
        bodies: &mut Bodies,
        rng: &mut Rng,
        click: &PetClick,
    ) {
        let Some(record) = registry.get(click.pet) else { return };
        let (species, adult) = (&click.species, !record.baby);
        let (is_owner, tameable) = (record.owner == Some(click.player), server.config().mode != Mode::Cosmetic);
        let result = match (record.owner, &click.holding) {
            (None, Some(food)) if tameable && adult && species.taming_food.contains(&food.kind) => {
                let result = taming::feed(host, server, registry, bodies, rng, click, food);
                if registry.get(click.pet).is_some_and(|record| record.owner.is_some()) {
                    self.note_feeding(host, click, server.tick());
                }
                result
            }
            _ if !is_owner => return self.offer(host, server, registry, bodies, click, is_owner),
            (_, Some(food)) if healing::helps(host, server, click, food) => {
                healing::feed(host, server, bodies, click, food);
                return self.note_feeding(host, click, server.tick());
            }
            (_, Some(food)) if adult && species.breeding_food.contains(&food.kind) => {
                breeding::feed(host, server, registry, bodies, rng, click, food)
            }
            (_, Some(tag @ Item { name: Some(name), .. })) if tag.kind == "name_tag" => {
                naming::use_tag(host, server, registry, bodies, click, tag, name)
            }
            _ if self.is_still_feeding(click, server.tick()) => Ok(()),
            _ => return self.offer(host, server, registry, bodies, click, is_owner),
        };
        if let Err(refusal) = result {
            server.tell(host, click.player, refusal);
        }
    }

    /// A click that no module hears is an order at once. Any other has to wait for the pet's turn.
    fn offer(
        &mut self,
        host: &mut dyn Host,
        server: &Server,
        registry: &mut Registry,
        bodies: &mut Bodies,
        click: &PetClick,
        is_owner: bool,
    ) {
        if bodies.body_of(click.pet).is_some_and(|body| bodies.minds().hears_clicks(body)) {
            let sneaking = host.entity(click.player).is_some_and(|player| player.sneaking);
            click.tell_pet(
                bodies,
                PetEvent::Click { player: click.player, is_owner, sneaking, item: click.holding.clone() },
            );
        } else {
            self.obey(host, server, registry, bodies, click);
        }
    }

    /// Takes the clicks that no module has claimed as orders.
    pub fn obey_unclaimed(
        &mut self,
        host: &mut dyn Host,
        server: &Server,
        registry: &mut Registry,
        bodies: &mut Bodies,
        owners: &Owners,
    ) {
        for (player, body) in bodies.minds_mut().take_unclaimed_clicks() {
            if let Some(click) = PetClick::new(host, server, registry, bodies, owners, player, body) {
                self.obey(host, server, registry, bodies, &click);
            }
        }
    }

    /// Has a pet stay, follow or show its passport, if the click was its owner's. A wild one shows what would tame it.
    fn obey(
        &mut self,
        host: &mut dyn Host,
        server: &Server,
        registry: &mut Registry,
        bodies: &mut Bodies,
        click: &PetClick,
    ) {
        match registry.get(click.pet).map(|record| (record.owner, record.baby)) {
            Some((None, false)) => self.hint(host, server, registry, click),
            Some(_) if bodies.body_of(click.pet).is_some_and(|body| bodies.riders().is_ridden(body)) => {}
            Some((Some(owner), _)) if owner == click.player && asks_for_passport(host, server, owner) => {
                if let Err(refusal) = passport::show(host, server, registry, owner, click.pet) {
                    server.tell(host, owner, refusal);
                }
            }
            Some((Some(owner), _)) if owner == click.player => toggle_stay(host, server, registry, bodies, click),
            _ => {}
        }
    }

    pub fn forget(&mut self, player: Uuid) {
        self.feeding.remove(&player);
        self.hinted.remove(&player);
    }

    fn note_feeding(&mut self, host: &mut dyn Host, click: &PetClick, tick: u64) {
        let holding = host.held_item(click.player).map(|item| item.kind);
        self.feeding.insert(click.player, Feeding { pet: click.pet, holding, tick });
    }

    fn is_still_feeding(&mut self, click: &PetClick, tick: u64) -> bool {
        let Some(last) = self.feeding.get_mut(&click.player) else { return false };
        let held = click.holding.as_ref().map(|item| &item.kind);
        let same = held == last.holding.as_ref() || held.is_some_and(|kind| click.species.taming_food.contains(kind));
        let again = last.pet == click.pet && same && tick <= last.tick + FEEDING_TICKS;
        if again {
            last.tick = tick;
        }
        again
    }

    fn hint(&mut self, host: &mut dyn Host, server: &Server, registry: &Registry, click: &PetClick) {
        let (food, tick) = (&click.species.taming_food, server.tick());
        let told = self.hinted.get(&click.player).is_some_and(|&(pet, at)| pet == click.pet && tick < at + HINT_TICKS);
        if !told && !food.is_empty() && server.config().mode != Mode::Cosmetic {
            self.hinted.insert(click.player, (click.pet, tick));
            let pet = registry.name(server, click.pet);
            server.tell(host, click.player, message!(WantsFood, pet = pet, food = item_list(food)));
        }
    }
}

fn asks_for_passport(host: &mut dyn Host, server: &Server, player: Uuid) -> bool {
    server.added_config().passport_clicks() && host.entity(player).is_some_and(|player| player.sneaking)
}

fn toggle_stay(host: &mut dyn Host, server: &Server, registry: &mut Registry, bodies: &mut Bodies, click: &PetClick) {
    let pet = registry.name(server, click.pet);
    if registry.get(click.pet).is_some_and(|record| record.stay.is_some()) {
        bodies.change(server, registry, click.pet, |record| record.stay = None);
        server.tell(host, click.player, message!(Following, pet = pet));
    } else if let Some(spot) = server.spot(click.at).filter(|_| click.species.follow.stay) {
        bodies.change(server, registry, click.pet, |record| record.stay = Some(spot));
        server.tell(host, click.player, message!(Staying, pet = pet));
    }
}
