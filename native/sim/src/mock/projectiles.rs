//! Pets' projectiles in the mock world.

use std::collections::BTreeMap;

use petmind_engine::world::{DVec3, Location, ProjectileKind, Shot, ShotState, Uuid};

use super::{Call, Loading, MockWorld, cell_of, stable_id};
use crate::trace::Effect;

/// The game counts a projectile that comes this near a box as a hit.
const MARGIN: f64 = 0.3;
/// The distance between the points of a flight that are looked at.
const STEP: f64 = 0.05;

/// The shots that the engine has not ended. Each one's `from` and `velocity` are where it is and how it moves.
#[derive(Default)]
pub struct Projectiles {
    shots: BTreeMap<Uuid, (Shot, ShotState)>,
    launched: u64,
}

impl Projectiles {
    /// Those in the air, each with its kind and place.
    pub fn flying(&self) -> impl Iterator<Item = (Uuid, ProjectileKind, Location)> {
        let flying = self.shots.iter().filter(|(_, (_, state))| *state == ShotState::Flying);
        flying.map(|(id, (shot, _))| (*id, shot.kind, shot.from))
    }

    pub(super) fn state(&self, id: Uuid) -> ShotState {
        self.shots.get(&id).map(|(_, state)| *state).unwrap_or_default()
    }

    pub(super) fn end(&mut self, id: Uuid) {
        self.shots.remove(&id);
    }
}

pub(super) fn launch(world: &mut MockWorld, shot: Shot) -> Option<Uuid> {
    assert!(shot.velocity.is_finite(), "the engine gave a projectile the velocity {}", shot.velocity);
    world.attempt(Call::Spawn)?;
    world.projectiles.launched += 1;
    let id = stable_id("projectile", &world.projectiles.launched.to_string());
    world.projectiles.shots.insert(id, (shot, ShotState::Flying));
    world.record_effect(Some(shot.target), Effect::new("shoot").named(shot.kind.name()).at(shot.from.at));
    Some(id)
}

/// Moves every projectile for one tick.
pub(super) fn fly(world: &mut MockWorld) {
    let mut shots = std::mem::take(&mut world.projectiles.shots);
    for (shot, state) in shots.values_mut().filter(|(_, state)| *state == ShotState::Flying) {
        let (pull, thrown) = (DVec3::Y * shot.kind.gravity(), shot.kind == ProjectileKind::Snowball);
        let step = if thrown { (shot.velocity - pull) * ProjectileKind::DRAG } else { shot.velocity };
        let points = (step.length() / STEP).ceil().max(1.0) as u32;
        let mut path = (0..=points).map(|point| shot.from.at + step * f64::from(point) / f64::from(points));
        *state = path.find_map(|at| ending(world, shot, Location { at, ..shot.from })).unwrap_or(ShotState::Flying);
        shot.from.at += step;
        shot.velocity = if thrown { step } else { step * ProjectileKind::DRAG - pull };
    }
    world.projectiles.shots = shots;
}

/// How a shot ends at a point, if it does.
fn ending(world: &MockWorld, shot: &Shot, point: Location) -> Option<ShotState> {
    let within = |at: DVec3, low: DVec3, high: DVec3| at.cmpge(low).all() && at.cmple(high).all();
    let cell = cell_of(point.at);
    let mut boxes = world.dimension(point.world).fitted(cell).boxes();
    if world.loading(point) != Loading::Ticking || boxes.any(|it| within(point.at - cell.as_dvec3(), it.min, it.max)) {
        return Some(ShotState::Missed);
    }
    let target = world.by_id(shot.target).filter(|it| it.is_present() && it.location.world == point.world)?;
    let (low, high) = target.bounds();
    let solid = target.puppet().is_none_or(|body| !body.protection.from_projectiles);
    (solid && within(point.at, low - MARGIN, high + MARGIN)).then_some(ShotState::Hit)
}
