//! Colonies: wild pets whose homes lie together, and who march to the water each morning. Nothing of them is stored.
//! They are found again from the pets' homes, so they outlast a reload.

mod day;
mod grouping;

use std::rc::Rc;

pub use day::Doing;
use day::{Colony, Day};

use super::state::{PetState, Shared};
use crate::content::Species;
use crate::motion::waters::Shore;
use crate::world::{Host, Location};

const REGROUP_TICKS: u64 = 100;

type Pets = [Option<Box<PetState>>];

/// What an admin is told of a colony.
pub struct ColonyReport {
    pub species: Rc<Species>,
    pub size: usize,
    pub home: Location,
    pub shore: Option<Shore>,
    pub doing: Doing,
}

#[derive(Default)]
pub struct Colonies(Vec<Colony>);

impl Colonies {
    pub fn tick(&mut self, host: &mut dyn Host, shared: &mut Shared, pets: &mut Pets) {
        if shared.tick() % REGROUP_TICKS == 1 {
            self.regroup(pets);
        }
        // Searches for water and for a way there are slow, so there is one in a tick.
        let mut may_search = true;
        for colony in &mut self.0 {
            colony.tick(host, shared, pets, &mut may_search);
        }
        shared.take_terrain_work();
    }

    /// A colony that shares a member with an earlier one carries on with that one's day.
    fn regroup(&mut self, pets: &mut Pets) {
        let mut earlier = std::mem::take(&mut self.0);
        earlier.iter().for_each(|colony| colony.tell_members(pets, None));
        for members in grouping::colonies(pets) {
            let same = earlier.iter().position(|colony| colony.shares_a_member_with(&members));
            let day = same.map_or_else(Day::default, |index| earlier.swap_remove(index).day);
            self.0.push(Colony::new(members, day, pets));
        }
    }

    /// Reports on the colony with the member nearest to a place, and with `restart` begins its day again.
    pub fn nearest(
        &mut self,
        shared: &mut Shared,
        pets: &mut Pets,
        to: Location,
        restart: bool,
    ) -> Option<ColonyReport> {
        self.regroup(pets);
        let near = self.0.iter_mut().filter_map(|colony| {
            let here = colony.members(pets).filter(|pet| pet.world() == to.world);
            Some((here.map(|pet| pet.at().distance(to.at)).reduce(f64::min)?, colony))
        });
        let (_, colony) = near.min_by(|a, b| a.0.total_cmp(&b.0))?;
        if restart {
            colony.restart(shared, pets);
        }
        Some(colony.report())
    }
}
