//! Riding: saddling and mounting by a click, and moving each ridden body by its rider's keys.

mod clicks;
mod shown;
mod steering;

pub use clicks::on_click;
pub use steering::steer;

use crate::observe::StopReason;
use crate::pets::bodies::Bodies;
use crate::pets::messages::{Message, message};
use crate::pets::ranks::PETS_RIDE;
use crate::pets::registry::Registry;
use crate::pets::server::Server;
use crate::world::{BodyId, DVec3, Host, Location, RegionFlag, Sender, Uuid};

fn check_rank(host: &mut dyn Host, player: Uuid) -> Result<(), Message> {
    if host.has_permission(Sender::Player(player), PETS_RIDE) { Ok(()) } else { Err(message!(RidingDenied)) }
}

fn check_region(host: &mut dyn Host, server: &Server, player: Uuid, at: Location) -> Result<(), Message> {
    if server.regions().deny(host, RegionFlag::Ride, at, Some(player)) { Err(message!(NoRidingHere)) } else { Ok(()) }
}

/// Ends a ride on a body that stays, and gives it back to its modules.
fn end(host: &mut dyn Host, server: &Server, registry: &mut Registry, bodies: &mut Bodies, body: BodyId) {
    let Some(pet) = bodies.riders_mut().get_mut(body).map(|ride| ride.pet) else { return };
    bodies.riders_mut().set_down(host, server, body);
    if host.reins(body).is_some() {
        // Another plugin keeps the rider on, and modules must not carry them about.
        return bodies.respawn(host, server, registry, pet, StopReason::EntityRemoved);
    }
    if host.body(body).is_some_and(|body| body.modelled) {
        host.stop_animation(body);
    }
    host.set_velocity(body, DVec3::ZERO);
    bodies.minds_mut().set_rider(host, body, None);
}
