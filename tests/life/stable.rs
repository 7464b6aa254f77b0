//! What the tests of riding share: a mount without modules, and Sam on its back.

use petmind_sim::Simulation;
use petmind_sim::mock::{Role, riding};

use crate::keep::*;

pub const HORSE: &str = "body: HORSE\nriding: {}";
pub const BEE: &str = "body: BEE\nlocomotion: FLYING\nriding: {}";
pub const SADDLE: &str = "{ player: Sam, click: jo, holding: { item: saddle, amount: 1 } }";
pub const MOUNT: &str = "{ player: Sam, click: jo }";
pub const SHEAR: &str = "{ player: Sam, click: jo, holding: shears }";
/// Towards +x.
pub const GO: &str = "{ player: Sam, yaw: -90, pitch: 0, ride: { forward: 1 } }";

/// Sam's pup `jo` stands at 6.5, 64, 4.5. `keys` go into its file.
pub fn stable(scene: &str, keys: &str) -> Simulation {
    start_with(
        &format!("pets: [{{ name: jo, species: pup, owner: Sam, at: [6.5, 64, 4.5] }}]\n{scene}"),
        &pup_with(keys),
    )
}

pub fn mounted(scene: &str, keys: &str) -> Simulation {
    let mut sim = stable(scene, keys);
    assert!(is_riding(sim.act(SADDLE).act(MOUNT)), "{}", sim.heard("Sam"));
    sim
}

/// Sam on a flyer that hangs some 15 blocks up.
pub fn aloft(scene: &str) -> Simulation {
    let mut sim = mounted(scene, BEE);
    sim.act("{ player: Sam, pitch: -90, ride: { forward: 1 } }").run(35).act("{ player: Sam, ride: {} }").run(25);
    assert!(sim.at("Sam").y > 75.0);
    sim
}

pub fn is_riding(sim: &Simulation) -> bool {
    riding::mount_of(&sim.world, sim.id("Sam")).is_some()
}

pub fn saddles_on_the_ground(sim: &Simulation) -> u32 {
    let stacks = sim.world.creatures().filter_map(|it| if let Role::Item(item) = &it.role { Some(item) } else { None });
    stacks.filter(|item| item.kind == "saddle").map(|item| item.amount).sum()
}
