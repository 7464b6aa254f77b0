//! Marches: files of pets that tread one trail. A march moves nobody. It says where each member should be, and the
//! members' modules walk there.

mod course;
mod march;
mod settings;
mod trail;

use std::collections::BTreeMap;

pub use course::Course;
pub use march::{March, MarchPlan, Outcome};
pub use settings::{MarchSettings, rank_of};

use super::PetState;
use crate::motion::TerrainCache;
use crate::motion::waters::Shore;
use crate::world::Host;

/// For how long an admin's request stands.
const REQUEST_TICKS: u64 = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MarchId(u64);

/// One pet's part in marches and in its colony.
#[derive(Default)]
pub struct Outing {
    pub march: Option<MarchId>,
    /// Set while its colony is there.
    pub shore: Option<Shore>,
    requested_until: u64,
}

impl Outing {
    pub fn request(&mut self, tick: u64) {
        self.requested_until = tick + REQUEST_TICKS + 1;
    }

    pub fn is_requested(&self, tick: u64) -> bool {
        tick < self.requested_until
    }

    pub fn join(&mut self, march: MarchId) {
        (self.march, self.requested_until) = (Some(march), 0);
    }
}

#[derive(Default)]
pub struct Marches {
    under_way: BTreeMap<MarchId, March>,
    /// Those that have ended in this tick.
    ended: Vec<(MarchId, Outcome)>,
    begun: u64,
}

impl Marches {
    /// The caller has each member [`Outing::join`] it.
    pub fn begin(&mut self, march: March) -> MarchId {
        self.begun += 1;
        self.under_way.insert(MarchId(self.begun), march);
        MarchId(self.begun)
    }

    pub fn get_mut(&mut self, id: MarchId) -> Option<&mut March> {
        self.under_way.get_mut(&id)
    }

    /// How a march came out, in the tick in which it has ended.
    pub fn outcome(&self, id: MarchId) -> Option<Outcome> {
        self.ended.iter().find(|(ended, _)| *ended == id).map(|&(_, outcome)| outcome)
    }

    pub fn call_off(&mut self, id: MarchId, pets: &mut [Option<Box<PetState>>]) {
        if let Some(mut march) = self.under_way.remove(&id) {
            march.disband(pets);
        }
    }

    pub fn tick(
        &mut self,
        host: &mut dyn Host,
        terrain: &mut TerrainCache,
        pets: &mut [Option<Box<PetState>>],
        tick: u64,
    ) {
        self.ended.clear();
        self.under_way.retain(|&id, march| {
            let Some(outcome) = march.tick(host, terrain, pets, tick) else { return true };
            march.disband(pets);
            self.ended.push((id, outcome));
            false
        });
    }
}
