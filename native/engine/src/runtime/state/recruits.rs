//! Which pets are following another pet's script.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::{Behavior, ScriptedMove};
use crate::lua::Charge;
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
    pub scripted_move: Option<ScriptedMove>,
    pub gaze: Option<DVec3>,
    pub _memory: Charge,
}

#[derive(Default)]
pub struct Recruits {
    /// By recruit.
    leads: BTreeMap<BodyId, Recruitment>,
    /// Each script and recruit.
    by_script: BTreeSet<(u64, BodyId)>,
    /// By slot, how many recruitments a pet has a part in, on either side.
    parts: Vec<u32>,
}

impl Recruits {
    pub fn of(&self, slot: BodyId) -> Option<&Recruitment> {
        self.leads.get(&slot)
    }

    pub fn of_mut(&mut self, slot: BodyId) -> Option<&mut Recruitment> {
        self.leads.get_mut(&slot)
    }

    /// `None` once that recruitment is over.
    pub fn get(&self, recruit: Recruit) -> Option<&Recruitment> {
        self.of(recruit.slot).filter(|lead| lead.serial == recruit.serial)
    }

    /// A pet's recruits.
    pub fn led_by(&self, leader: BodyId) -> impl Iterator<Item = BodyId> {
        let leads = (!self.is_free(leader)).then_some(&self.leads).into_iter().flatten();
        leads.filter(move |(_, lead)| lead.leader == leader).map(|(slot, _)| *slot)
    }

    /// Whether a pet neither is a recruit nor has any.
    pub fn is_free(&self, slot: BodyId) -> bool {
        self.parts.get(slot.0 as usize).is_none_or(|&parts| parts == 0)
    }

    /// `slot` must be free.
    pub fn enlist(&mut self, slot: BodyId, recruitment: Recruitment) {
        for pet in [slot, recruitment.leader].map(|pet| pet.0 as usize) {
            self.parts.resize(self.parts.len().max(pet + 1), 0);
            self.parts[pet] += 1;
        }
        self.by_script.insert((recruitment.script, slot));
        self.leads.insert(slot, recruitment);
    }

    pub fn dismiss(&mut self, slot: BodyId) {
        if let Some(lead) = self.leads.remove(&slot) {
            self.by_script.remove(&(lead.script, slot));
            self.parts[slot.0 as usize] -= 1;
            self.parts[lead.leader.0 as usize] -= 1;
        }
    }

    pub fn dismiss_all_of(&mut self, script: u64) {
        while let Some(&(_, slot)) = self.by_script.range((script, BodyId(0))..(script + 1, BodyId(0))).next() {
            self.dismiss(slot);
        }
    }
}
