//! Finding, hurting, healing and dosing entities in the mock world.

use petmind_engine::world::{
    BodyId, DVec3, DroppedItem, Entities, Entity, EntityAction, Event, GameMode, Location, Potion, Shot, ShotState,
    Uuid,
};

use super::{Call, Creature, Loading, MockWorld, Refusal, Role, incidents, items, projectiles};
use crate::trace::{Effect, Happening};

/// For this many ticks after a hit, only a harder one hurts, and only by the difference.
const IMMUNE_TICKS: u64 = 10;

const UNDEAD: [&str; 14] = [
    "bogged",
    "drowned",
    "husk",
    "phantom",
    "skeleton",
    "skeleton_horse",
    "stray",
    "wither",
    "wither_skeleton",
    "zoglin",
    "zombie",
    "zombie_horse",
    "zombie_villager",
    "zombified_piglin",
];

impl MockWorld {
    fn is_loaded(&self, creature: &Creature) -> bool {
        creature.is_present() && (creature.person().is_some() || self.loading(creature.location) != Loading::Unloaded)
    }

    fn can_be_hurt(&self, victim: &Creature, attacker: Option<Uuid>) -> bool {
        let by_player = attacker.and_then(|id| self.by_id(id)).is_some_and(|attacker| attacker.person().is_some());
        !victim.is_dead()
            && match &victim.role {
                Role::Player(person) => matches!(person.game_mode, GameMode::Survival | GameMode::Adventure),
                Role::Body(puppet) if by_player => !puppet.protection.from_players,
                Role::Body(puppet) => !puppet.protection.from_the_rest,
                Role::Mob { .. } => true,
                Role::Item(_) => false,
            }
    }

    /// Hurts an entity on a scene's orders, which hurt immunity does not stop. False when the victim is protected.
    pub fn hurt(&mut self, victim: Uuid, amount: f64, attacker: Option<Uuid>) -> bool {
        let (tick, open) = (self.tick, self.by_id(victim).is_some_and(|it| self.can_be_hurt(it, attacker)));
        let Some(creature) = self.by_id_mut(victim).filter(|_| open) else { return false };
        creature.immunity = (tick + IMMUNE_TICKS, amount);
        self.wound(victim, amount, attacker);
        true
    }

    fn wound(&mut self, victim: Uuid, amount: f64, attacker: Option<Uuid>) {
        let Some(creature) = self.by_id_mut(victim) else { return };
        creature.health -= amount;
        let dead = creature.is_dead();
        self.events.push(Event::Hurt { victim, attacker });
        incidents::report_damage(self, victim, attacker, amount);
        if dead {
            self.kill(victim);
        }
    }

    /// Kills an entity whatever protects it. A player stays, dead, until given health again.
    pub fn kill(&mut self, id: Uuid) {
        let Some(creature) = self.by_id_mut(id) else { return };
        (creature.health, creature.walk) = (0.0, None);
        creature.potions.clear();
        let (name, stays) = (creature.name.clone(), creature.person().is_some());
        let body = creature.puppet().map(|puppet| (puppet.slot, puppet.pet));
        self.events.extend(body.map(|(body, _)| Event::Died { body, entity: id }));
        self.record(body.map(|(_, pet)| pet), Happening::Death { name });
        if !stays {
            self.discard(id);
        }
    }

    /// A hit by the engine; without an amount it only asks.
    fn strike(&mut self, id: Uuid, amount: Option<f64>, cause: Option<Uuid>) -> bool {
        if self.refusals.contains(&Refusal::Hit) || !self.by_id(id).is_some_and(|it| self.can_be_hurt(it, cause)) {
            return false;
        }
        let Some(amount) = amount else { return true };
        let Some(dealt) = self.past_immunity(id, amount) else { return false };
        self.record_effect(Some(id), Effect::new("damage").amount(dealt));
        self.wound(id, dealt, cause);
        true
    }

    /// A hit by the world itself.
    pub(super) fn suffer(&mut self, id: Uuid, amount: f64) {
        if !self.by_id(id).is_some_and(|it| self.can_be_hurt(it, None)) {
            return;
        }
        if let Some(dealt) = self.past_immunity(id, amount) {
            self.wound(id, dealt, None);
        }
    }

    /// The part of a hit that hurts, if any does.
    fn past_immunity(&mut self, id: Uuid, amount: f64) -> Option<f64> {
        let tick = self.tick;
        let victim = self.by_id_mut(id)?;
        let (until, last) = victim.immunity;
        let dealt = match tick < until {
            true if amount <= last => return None,
            true => amount - last,
            false => amount,
        };
        victim.immunity = (if tick < until { until } else { tick + IMMUNE_TICKS }, amount);
        Some(dealt)
    }

    fn heal(&mut self, id: Uuid, amount: f64) {
        if let Some(creature) = self.by_id_mut(id) {
            creature.health = (creature.health + amount).min(creature.max_health);
            self.record_effect(Some(id), Effect::new("heal").amount(amount));
        }
    }

    /// Instant effects apply at once, the other way round on the undead. Others replace only a weaker or shorter one.
    fn add_potion(&mut self, id: Uuid, effect: &str, potion: Potion) {
        let record = Effect::new("potion").named(effect).amount(potion.amplifier);
        self.record_effect(Some(id), Effect { ticks: Some(potion.ticks), ..record });
        let Some(creature) = self.by_id_mut(id) else { return };
        let strength = 2f64.powi(potion.amplifier.into());
        match (effect, UNDEAD.contains(&creature.kind.name)) {
            ("instant_health", false) | ("instant_damage", true) => self.heal(id, 4.0 * strength),
            ("instant_health", true) | ("instant_damage", false) => drop(self.strike(id, Some(6.0 * strength), None)),
            _ => {
                let held = creature.potions.entry(effect.to_owned()).or_insert(potion);
                if (potion.amplifier, potion.ticks) > (held.amplifier, held.ticks) {
                    *held = potion;
                }
            }
        }
    }
}

impl Entities for MockWorld {
    fn entity(&mut self, id: Uuid) -> Option<Entity> {
        self.attempt(Call::Entity)?;
        self.by_id(id).filter(|creature| self.is_loaded(creature)).map(Creature::entity)
    }

    fn entities_near(&mut self, center: Location, radius: f64) -> Vec<Entity> {
        if self.attempt(Call::EntitiesNear).is_none() {
            return Vec::new();
        }
        let near = self.creatures.near(center, radius).into_iter().filter_map(|key| self.creatures.get(&key));
        near.filter(|creature| self.is_loaded(creature)).map(Creature::entity).collect()
    }

    fn velocity(&mut self, id: Uuid) -> Option<DVec3> {
        self.attempt(Call::Entity)?;
        let creature = self.by_id(id).filter(|creature| self.is_loaded(creature))?;
        Some(creature.walk.map_or(creature.velocity, |(to, speed)| (to - creature.location.at).clamp_length_max(speed)))
    }

    fn is_name_tagged(&mut self, id: Uuid) -> bool {
        self.by_id(id).is_some_and(|creature| creature.name_tagged)
    }

    fn potion(&mut self, id: Uuid, effect: &str) -> Option<Potion> {
        self.attempt(Call::Potion)?;
        self.by_id(id).filter(|creature| self.is_loaded(creature))?.potions.get(effect).copied()
    }

    fn act(&mut self, id: Uuid, action: EntityAction<'_>) -> bool {
        let there = self.attempt(Call::Act).is_some() && self.by_id(id).is_some_and(|it| self.is_loaded(it));
        let potions_refused = self.refusals.contains(&Refusal::Potion);
        let Some(creature) = self.by_id_mut(id).filter(|creature| there && !creature.is_dead()) else { return false };
        match action {
            EntityAction::Push(push) => {
                (creature.velocity, creature.resting) = (creature.velocity + push, 0);
                self.record_effect(Some(id), Effect::new("push").amount(push.length()));
            }
            _ if matches!(creature.role, Role::Item(_)) => return false,
            EntityAction::Damage { amount, cause } => return self.strike(id, Some(amount), cause),
            EntityAction::AskToHarm { cause } => return self.strike(id, None, cause),
            EntityAction::Heal(amount) => self.heal(id, amount),
            EntityAction::AddPotion { .. } if potions_refused => return false,
            EntityAction::AddPotion { effect, potion, .. } => self.add_potion(id, effect, potion),
            EntityAction::RemovePotion { effect } => {
                if creature.potions.remove(effect).is_some() {
                    self.record_effect(Some(id), Effect::new("remove_potion").named(effect));
                }
            }
        }
        true
    }

    fn freeze(&mut self, id: Uuid, ticks: u32) -> bool {
        let (tick, there) = (self.tick, self.attempt(Call::Act).is_some());
        let Some(creature) = self.by_id_mut(id).filter(|it| there && !it.is_dead()) else { return false };
        creature.thaws = creature.thaws.max(tick + u64::from(ticks));
        let left = (creature.thaws - tick) as u32;
        self.record_effect(Some(id), Effect { ticks: Some(left), ..Effect::new("freeze").amount(left) });
        true
    }

    fn is_plain_item(&mut self, id: Uuid) -> bool {
        self.by_id(id).is_some_and(|it| matches!(&it.role, Role::Item(item) if item.name.is_none()))
    }

    fn consume_item(&mut self, id: Uuid) -> bool {
        items::consume(self, id).is_some()
    }

    fn dropped_item(&mut self, id: Uuid) -> Option<DroppedItem> {
        items::describe(self, id)
    }

    fn ask_to_pick_up(&mut self, _: Uuid, body: BodyId) -> bool {
        let present = self.slots.get(&body).and_then(|&body| self.by_id(body)).is_some_and(Creature::is_present);
        self.attempt(Call::Act).is_some() && present && !self.items.pick_up_refused
    }

    fn set_carrier(&mut self, id: Uuid, body: Option<BodyId>) {
        items::set_carrier(self, id, body);
    }

    fn set_item_velocity(&mut self, id: Uuid, velocity: DVec3) {
        items::set_velocity(self, id, velocity);
    }

    fn teleport_item(&mut self, id: Uuid, to: Location) -> bool {
        items::teleport(self, id, to)
    }

    fn drop_gift(&mut self, player: Uuid, kind: &str, amount: u32, at: Location) -> bool {
        items::drop_gift(self, player, kind, amount, at)
    }

    fn launch(&mut self, shot: Shot) -> Option<Uuid> {
        projectiles::launch(self, shot)
    }

    fn shot_state(&mut self, id: Uuid) -> ShotState {
        self.projectiles.state(id)
    }

    fn end_shot(&mut self, id: Uuid) {
        self.projectiles.end(id);
    }
}
