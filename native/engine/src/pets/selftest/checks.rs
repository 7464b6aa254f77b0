//! The list of checks, each with its place.

use std::collections::BTreeMap;

use super::site::Site;
use super::trial::{Check, Script, Setup};
use super::{calls, movement};
use crate::content::{Content, Locomotion};
use crate::world::{Host, Sender};

/// These keep a run to 25 seconds.
const MAX_SHAPES: usize = 12;
const MAX_BODY_TYPES: usize = 10;
const MAX_MODELS: usize = 8;

const NO_CHUNK: &str = "no chunk that ticks was found; join the server, or run /forceload add 0 0";
const NO_AIR: &str = "there is no open space nearby";
const NO_FLOOR: &str = "there is no plain floor nearby";
const NO_WATER: &str = "there is no water three blocks deep and wide nearby";
const NO_LEDGE: &str = "no slab or stair stands on a plain floor nearby";
const NO_WALL: &str = "no whole block stands on a plain floor nearby";

pub(super) fn plan(host: &mut dyn Host, sender: Sender, content: &Content) -> Vec<Check> {
    let site = Site::around(host, sender);
    let find =
        |search: fn(&Site) -> Option<Setup>, lack| site.as_ref().ok_or(NO_CHUNK).and_then(|it| search(it).ok_or(lack));
    let (air, floor) = (find(Site::air, NO_AIR), find(Site::floor, NO_FLOOR));
    let falling = air.clone().map(|setup| Setup { gravity: true, ..setup });
    let unprotected = air.clone().map(|setup| Setup { protected: false, ..setup });

    let mut checks = Vec::new();
    let mut add = |name: &str, setup: &Result<Setup, &'static str>, script: Script| {
        checks.push(Check { name: name.to_owned(), setup: setup.clone(), script });
    };
    add("size", &air, movement::size);
    add("velocity", &air, movement::velocity);
    add("drag in air", &air, movement::air_drag);
    add("drag on the ground", &floor, movement::ground_drag);
    add("drag in water", &find(Site::water, NO_WATER), movement::water_drag);
    add("gravity", &falling, movement::gravity);
    add("jump", &floor, movement::jump);
    add("stepping up", &find(Site::ledge, NO_LEDGE), movement::walk);
    add("stopping at a wall", &find(Site::wall, NO_WALL), movement::walk);
    let landings = site.as_ref().map(Site::landings).unwrap_or_default();
    if landings.is_empty() {
        add("shapes", &find(|_| None, NO_FLOOR), movement::land);
    }
    for (name, setup) in landings.into_iter().take(MAX_SHAPES) {
        add(&format!("shape of {name}"), &Ok(setup), movement::land);
    }
    add("facing", &air, movement::facing);
    add("teleport", &air, movement::teleport);
    add("finding an entity", &air, calls::lookup);
    add("damage", &unprotected, calls::damage);
    add("protection", &air, calls::protection);
    add("asking to harm", &unprotected, calls::asking);
    add("potion", &air, calls::potion);
    add("death", &unprotected, calls::death);
    add("removal", &air, calls::removal);

    let types: BTreeMap<_, _> = content.species.iter().map(|species| (&species.body, species.locomotion)).collect();
    for (kind, locomotion) in types.into_iter().take(MAX_BODY_TYPES) {
        let place = if matches!(locomotion, Locomotion::Flying | Locomotion::Aquatic) { &air } else { &floor };
        let setup = place.clone().map(|setup| Setup { kind: kind.clone(), ..setup });
        add(&format!("{kind} keeps still"), &setup, movement::idle);
    }
    let models = content.species.iter().filter_map(|species| Some((&species.variants.first()?.model, &species.body)));
    for (model, kind) in models.take(MAX_MODELS) {
        let setup = air.clone().map(|setup| Setup { kind: kind.clone(), model: model.clone(), ..setup });
        add(&format!("model {model}"), &setup, calls::model);
    }
    checks
}
