//! Keeping a player's pets out of the way while the player stays in one place.

use super::Cx;
use crate::motion::{Size, points};
use crate::world::{DVec3, Player};

/// How often a pet looks whether it is in the way, in ticks.
const LOOK_TICKS: u64 = 10;
/// A module that seeks a point farther from the owner than this does not want company.
const COMPANY: f64 = 12.0;

impl Cx<'_> {
    /// Its owner, while the owner stays in one place.
    fn lingering_owner(&self) -> Option<Player> {
        self.commons.people.lingering(self.pet.role.owner?).filter(|owner| owner.location.world == self.pet.world())
    }

    /// When it is due, moves a pet aside that is in the way, if `is_idle` says that it has nothing better to do.
    #[inline]
    pub fn mind_manners(&mut self, is_idle: impl FnOnce(&Self) -> bool) {
        if !(self.tick() + u64::from(self.pet.slot.0)).is_multiple_of(LOOK_TICKS) {
            return;
        }
        let Some(owner) = self.lingering_owner() else { return };
        let (idle, body) = (self.pet.role.stay.is_none() && is_idle(self), self.live_body());
        let terrain = &mut self.commons.survey.terrain(self.host, body.location.world);
        self.pet.mover.mind_manners(terrain, &self.pet.program.species, (self.pet.slot, &body), &owner, idle);
    }

    /// Whether a point that was sought around `center` keeps the pet with its owner, if that is who is at `center`.
    pub(super) fn keeps_company(&mut self, center: DVec3, at: DVec3) -> bool {
        let (owner, locomotion) = (self.pet.living_owner(), self.pet.species().locomotion);
        let owner = owner.filter(|owner| owner.location.at == center && center.distance(at) <= COMPANY);
        owner.is_none_or(|owner| points::is_with(&mut self.terrain(), locomotion, &owner, at))
    }

    /// Whether the pet could rest at a point without being in its owner's way.
    pub(super) fn is_out_of_the_way(&mut self, at: DVec3) -> bool {
        let Some(owner) = self.lingering_owner().filter(|_| self.pet.role.stay.is_none()) else { return true };
        let (slot, bounds) = (self.pet.slot, Size::exact(self.pet.body.width, self.pet.body.height).at(at));
        self.terrain().is_out_of_the_way(&owner, slot, bounds)
    }
}
