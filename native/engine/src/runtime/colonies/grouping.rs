//! Which wild pets make a colony.

use std::rc::Rc;

use super::Pets;
use crate::runtime::state::PetState;
use crate::world::{BodyId, Location, Uuid};

/// A pet of a colony.
#[derive(Clone, Copy)]
pub struct Settler {
    pub slot: BodyId,
    pub entity: Uuid,
    pub home: Location,
}

/// Each group of two or more of a species whose homes are chained within their `radius`.
pub fn colonies(pets: &Pets) -> Vec<Vec<Settler>> {
    let mut left: Vec<_> = pets.iter().flatten().filter_map(|pet| settler(pet)).collect();
    left.sort_by(|a, b| b.0.home.at.x.total_cmp(&a.0.home.at.x));
    let mut colonies = Vec::new();
    while let Some(first) = left.pop() {
        let (mut found, mut done) = (vec![first], 0);
        while let Some(&(Settler { home, .. }, pet, radius)) = found.get(done) {
            let near = left.partition_point(|other| other.0.home.at.x > home.at.x + radius);
            found.extend(left.extract_if(near.., |(other, kin, _)| {
                other.home.world == home.world
                    && other.home.at.distance(home.at) <= radius
                    && Rc::ptr_eq(&kin.program.species, &pet.program.species)
            }));
            done += 1;
        }
        if found.len() >= 2 {
            colonies.push(found.into_iter().map(|(settler, ..)| settler).collect());
        }
    }
    colonies
}

fn settler(pet: &PetState) -> Option<(Settler, &PetState, f64)> {
    let settings = pet.program.march.as_ref().filter(|it| it.routine && pet.is_wild() && pet.role.route.is_none())?;
    Some((Settler { slot: pet.slot, entity: pet.entity, home: pet.here(pet.role.home)? }, pet, settings.radius))
}
