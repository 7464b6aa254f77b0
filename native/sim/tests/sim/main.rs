//! The simulator's own tests. Everything else is tested through it, so it has to be right by itself.

mod expectations;
mod hazards;
mod host;
mod limits;
mod physics;
mod released;
mod scenes;
mod schematics;
mod shapes;
mod story;

use petmind_engine::world::{Bodies, BodyId, BodySpec, DVec3, Location, PetId, Protection, Uuid, WorldId};
use petmind_sim::Simulation;

const WORLD: WorldId = WorldId(0);

/// A slot that the engine will not use.
const BODY: BodyId = BodyId(900);

/// Spawns a body behind the engine's back, so that only the test moves it.
fn spawn(simulation: &mut Simulation, kind: &str, at: [f64; 3], gravity: bool) -> Option<Uuid> {
    let spec = BodySpec {
        pet: PetId(Uuid::nil()),
        kind,
        at: Location::new(WORLD, DVec3::from(at)),
        model: "plain",
        name: None,
        scale: 1.0,
        health: 10.0,
        max_health: 10.0,
        gravity,
        protection: Protection::default(),
    };
    simulation.world.spawn(BODY, &spec)
}
