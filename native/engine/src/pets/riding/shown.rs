//! The animations and sounds of a ride.

use crate::content::{Riding, RidingSound};
use crate::motion::{Move, Terrain};
use crate::pets::bodies::Ride;
use crate::world::{BodyId, DVec3, Host};

/// Blocks from one step's sound to the next.
const STRIDE: f64 = 1.67;
/// A mount that is slower than this stands, in blocks per tick.
const IDLE: f64 = 0.02;

/// The block underfoot. A layer at the feet, such as snow, counts if the pet file names it.
pub(super) fn ground(terrain: &mut Terrain<'_>, riding: &Riding, at: DVec3) -> Option<String> {
    let is_named = |block: &&str| riding.surfaces.contains_key(*block) || riding.step_sounds.contains_key(*block);
    let layer = terrain.block_at(at + DVec3::Y * 0.01).filter(is_named).map(str::to_owned);
    layer.or_else(|| terrain.block_at(at - DVec3::Y * 0.01).map(str::to_owned))
}

pub(super) fn show(host: &mut dyn Host, riding: &Riding, id: BodyId, ride: &mut Ride, next: &Move, standing: bool) {
    let (shown, moving) = (&mut ride.shown, next.by.length() > IDLE);
    if ride.body.modelled && shown.moving.replace(moving) != Some(moving) {
        host.stop_animation(id);
        if let Some(name) = if moving { &riding.animation } else { &riding.idle_animation } {
            host.animate(id, name, true);
        }
    }
    let mut play = |sound: Option<&RidingSound>| {
        if let Some(sound) = sound {
            host.sound(ride.body.location, &sound.key, sound.volume, sound.pitch);
        }
    };
    play(riding.jump_sound.as_ref().filter(|_| next.jumps));
    shown.stride += if standing { next.by.with_y(0.0).length() } else { 0.0 };
    if shown.stride >= STRIDE {
        shown.stride %= STRIDE;
        play(shown.ground.as_ref().and_then(|block| riding.step_sounds.get(block)));
    }
}
