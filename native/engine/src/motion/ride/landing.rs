//! Where a rider can be set down.

use crate::motion::footing::foothold;
use crate::motion::space::Size;
use crate::motion::terrain::Terrain;
use crate::world::{Body, DVec3, Facing};

const PLAYER: Size = Size { width: 0.6, height: 1.8 };
/// A drop of up to this much beside a mount is as good as level ground.
const KERB: f64 = 1.0;

/// Whether a player here has room, and stands on safe ground or is in water.
pub(crate) fn is_footing(terrain: &mut Terrain<'_>, at: DVec3) -> bool {
    below(terrain, at, 0.001).is_some()
}

/// The safe ground beside a mount, or else the ground or water under it, however far. No block is on the way there.
/// `allowed` has a say in the places to the side.
pub(crate) fn landing(
    terrain: &mut Terrain<'_>,
    body: &Body,
    mut allowed: impl FnMut(&mut Terrain<'_>, DVec3) -> bool,
) -> Option<DVec3> {
    let (at, yaw) = (body.location.at, body.location.facing.yaw);
    let border = terrain.host.border(terrain.world);
    let beside = [-90.0, 90.0].into_iter().find_map(|turn| {
        let side = at + Facing { yaw: yaw + turn, pitch: 0.0 }.direction() * (body.width + PLAYER.width) / 2.0;
        let room = PLAYER.at(side);
        let inside = border.map(|it| it.between(f64::MIN, f64::MAX)).is_none_or(|it| it.union(room) == it);
        (inside && terrain.is_clear(at, side, PLAYER))
            .then(|| below(terrain, side, KERB))?
            .filter(|&it| allowed(terrain, it))
    });
    let world = terrain.host.worlds().iter().find(|world| world.id == terrain.world);
    let depth = at.y - f64::from(world?.min_y);
    beside.or_else(|| below(terrain, at, depth.max(0.0)))
}

fn below(terrain: &mut Terrain<'_>, at: DVec3, depth: f64) -> Option<DVec3> {
    if terrain.can_swim(at, PLAYER) {
        return Some(at);
    }
    foothold(terrain, at, PLAYER, 0.0, depth).map(|hold| hold.at)
}
