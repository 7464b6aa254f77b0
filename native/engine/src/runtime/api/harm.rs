//! The rule on harm. Whatever could hurt another entity first passes the server's damage event, so that claim plugins
//! can stop it; and players and other people's pets are spared unless the server says otherwise.

use super::Cx;
use crate::runtime::state::{Blow, EventKind};
use crate::world::{DVec3, Entity, EntityAction, GameMode, NearbyEntity, RegionFlag, Uuid};

pub(super) const MAX_DAMAGE: f64 = 2048.0;

/// The effects that are plainly gifts. Any other one, such as a datapack's, counts as harm.
const BENIGN: [&str; 20] = [
    "absorption",
    "breath_of_the_nautilus",
    "conduit_power",
    "dolphins_grace",
    "fire_resistance",
    "haste",
    "health_boost",
    "hero_of_the_village",
    "instant_health",
    "invisibility",
    "jump_boost",
    "luck",
    "night_vision",
    "regeneration",
    "resistance",
    "saturation",
    "slow_falling",
    "speed",
    "strength",
    "water_breathing",
];

/// The enemies that leave a player alone, always or by day, until they are provoked.
const NEUTRAL: [&str; 5] = ["cave_spider", "enderman", "piglin", "spider", "zombified_piglin"];

/// Whether a potion effect would harm an entity. Healing hurts the undead.
pub(super) fn is_harmful(effect: &str, target: &Entity) -> bool {
    let undead = target.enemy || target.kind.starts_with("zombie") || target.kind.starts_with("skeleton");
    !BENIGN.contains(&effect) || (effect == "instant_health" && undead)
}

impl Cx<'_> {
    /// A living entity in the pet's world that is not the pet, and is not hidden from it.
    pub(super) fn opponent(&mut self, id: Option<Uuid>) -> Option<Entity> {
        let (id, world) = (id.filter(|&id| id != self.pet.entity && !self.is_hidden(id)), self.pet.world());
        self.entity(id).filter(|entity| entity.living && !entity.dead && entity.location.world == world).cloned()
    }

    /// Whether an entity is a player whom no pet can see.
    pub(super) fn is_hidden(&self, id: Uuid) -> bool {
        self.shared.people().player(id).is_some_and(|player| player.vanished || player.game_mode == GameMode::Spectator)
    }

    pub(super) fn is_hostile(&self, entity: &NearbyEntity) -> bool {
        entity.enemy && self.shared.slot_of(entity.id).is_none()
    }

    pub(super) fn is_passive(&self, entity: &NearbyEntity) -> bool {
        let is_mob = entity.living && entity.kind != "player" && entity.kind != "armor_stand";
        is_mob && !entity.enemy && self.shared.slot_of(entity.id).is_none()
    }

    /// Whether a pet leaves an enemy alone unless a module picks it: someone keeps it, or it has started no fight.
    pub(super) fn is_spared(&mut self, mob: &NearbyEntity) -> bool {
        let calm =
            NEUTRAL.contains(&mob.kind.as_str()) && !self.shared.people().has_attacked_lately(mob.id, self.tick());
        calm || self.host.is_name_tagged(mob.id)
    }

    /// Whether a straight line leads from the pet to a box with its feet at a point, past all blocks.
    pub(super) fn has_clear_line(&mut self, feet: DVec3, height: f64) -> bool {
        let body = self.live_body();
        [(0.5, 0.5), (0.85, 0.85), (0.5, 0.15)].into_iter().any(|(ours, theirs)| {
            self.terrain().can_see(body.location.at + DVec3::Y * body.height * ours, feet + DVec3::Y * height * theirs)
        })
    }

    /// Deals damage, or with none asks whether harm is allowed; false when nothing may happen.
    pub(super) fn harm(&mut self, victim: &Entity, damage: f64) -> bool {
        if victim.id == self.pet.entity {
            return damage <= 0.0 || self.deal(victim.id, damage, None);
        }
        let keeper = self.pet_of(victim.id).map_or(victim.tamer, |(_, owner)| owner);
        let spared = victim.kind == "player" || keeper.is_some_and(|keeper| Some(keeper) != self.pet.role.owner);
        (!spared || self.shared.rules().pets_can_harm_players) && self.strike(victim.id, damage)
    }

    /// The same, with nobody spared.
    pub(super) fn strike(&mut self, victim: Uuid, damage: f64) -> bool {
        if self.region_forbids_harm(victim) {
            return false;
        }
        let cause = self.pet.role.owner.unwrap_or(self.pet.entity);
        if damage <= 0.0 {
            return self.act(victim, EntityAction::AskToHarm { cause: Some(cause) });
        }
        self.deal(victim, damage, Some(cause))
    }

    /// A region without harm shelters those in it, and is no place to strike from.
    fn region_forbids_harm(&mut self, victim: Uuid) -> bool {
        let (regions, owner) = (self.shared.regions(), self.pet.role.owner);
        regions.exist() && {
            let places = [Some(self.pet.body.location), self.entity(Some(victim)).map(|victim| victim.location)];
            places.into_iter().flatten().any(|at| regions.deny(self.host, RegionFlag::Harm, at, owner))
        }
    }

    fn deal(&mut self, victim: Uuid, amount: f64, cause: Option<Uuid>) -> bool {
        let hit = self.act(victim, EntityAction::Damage { amount, cause });
        if hit {
            let asked = [EventKind::Kill, EventKind::OwnerKill].iter().any(|&kind| self.shared.audience().hears(kind));
            let (lethal, tick) = (asked && self.entity(Some(victim)).is_none_or(|victim| victim.dead), self.tick());
            self.shared.people_mut().note_blow(Blow { victim, cause, pet: self.pet.entity, lethal }, tick);
        }
        hit
    }
}
