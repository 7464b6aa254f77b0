//! Which pets are following another pet's script.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::Errand;
use crate::dialect::Behavior;
use crate::world::{BodyId, DVec3};

/// One recruitment of one pet.
#[derive(Clone, Copy)]
pub struct Recruit {
    pub slot: BodyId,
    pub serial: u64,
}

pub struct Recruitment {
    pub serial: u64,
    pub leader: BodyId,
    pub script: u64,
    /// The leader's behavior. On the recruit it holds the same controls, at the same place in the order.
    pub behavior: Rc<Behavior>,
    pub errand: Option<Errand>,
    pub gaze: Option<DVec3>,
}

#[derive(Default)]
pub struct Recruits(BTreeMap<BodyId, Recruitment>);

impl Recruits {
    pub fn of(&self, slot: BodyId) -> Option<&Recruitment> {
        self.0.get(&slot)
    }

    pub fn of_mut(&mut self, slot: BodyId) -> Option<&mut Recruitment> {
        self.0.get_mut(&slot)
    }

    /// `None` once that recruitment is over.
    pub fn get(&self, recruit: Recruit) -> Option<&Recruitment> {
        self.of(recruit.slot).filter(|lead| lead.serial == recruit.serial)
    }

    /// Whether a pet neither is a recruit nor has any.
    pub fn is_free(&self, slot: BodyId) -> bool {
        self.of(slot).is_none() && self.0.values().all(|lead| lead.leader != slot)
    }

    pub fn enlist(&mut self, slot: BodyId, recruitment: Recruitment) {
        self.0.insert(slot, recruitment);
    }

    pub fn dismiss(&mut self, slot: BodyId) {
        self.0.remove(&slot);
    }

    pub fn dismiss_all_of(&mut self, script: u64) {
        self.0.retain(|_, lead| lead.script != script);
    }
}
