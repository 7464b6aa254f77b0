//! One tick of each ride.

use super::{check_rank, check_region, end, shown};
use crate::motion::{Gait, Pair, Terrain, TerrainCache};
use crate::pets::bodies::{Bodies, Ride};
use crate::pets::messages::Message;
use crate::pets::registry::Registry;
use crate::pets::server::{Server, find_player};
use crate::world::{BodyId, DVec3, Facing, Host, Location, Sender};

/// How often the place for a rider who logs out is looked for.
const LANDING_TICKS: u64 = 5;
/// How often the rider's rank and region are asked about, besides at each block.
const CHECK_TICKS: u64 = 20;
/// How often a rider who presses against a region is told of it.
const WARNING_TICKS: u64 = 40;
/// The share of the pitch of its rider's look that a mount's head takes, as a horse's does.
const HEAD: f32 = 0.5;

/// Why a ride is over, if the rider does not know.
type Over = Option<Message>;

/// Moves the ridden bodies, and ends the rides that are over. It comes after the modules, so that the rider has the
/// last word.
pub fn steer(host: &mut dyn Host, server: &Server, registry: &mut Registry, bodies: &mut Bodies) {
    let mut cache = TerrainCache::default();
    for body in bodies.riders().bodies() {
        let Some(ride) = bodies.riders_mut().get_mut(body) else { continue };
        let (player, terrain) = (ride.player, &mut cache.terrain(host, ride.body.location.world));
        if let Err(over) = step(terrain, server, registry, body, ride) {
            end(host, server, registry, bodies, body);
            over.into_iter().for_each(|reason| server.tell(host, player, reason));
        }
    }
}

fn step(
    terrain: &mut Terrain<'_>,
    server: &Server,
    registry: &Registry,
    id: BodyId,
    ride: &mut Ride,
) -> Result<(), Over> {
    let (host, age) = (terrain.host(), server.tick() - ride.since);
    let reins = host.reins(id).filter(|reins| reins.rider == ride.player).ok_or(None)?;
    let rider = find_player(host, ride.player).filter(|rider| !rider.dead).ok_or(None)?;
    let (body, record) = host.body(id).zip(registry.get(ride.pet).filter(|it| it.saddled())).ok_or(None)?;
    let found = server.species_of(record).ok_or(None)?;
    let riding = found.added.riding.as_ref().ok_or(None)?;
    ride.body = body;
    if age.is_multiple_of(CHECK_TICKS) {
        check_rank(host, rider.id).and_then(|()| check_region(host, server, rider.id, body.location))?;
    }
    let pair = Pair::new(terrain, body, &rider, age > 0);
    if pair.rider_is_buried(terrain) {
        return Err(None);
    }
    if age.is_multiple_of(LANDING_TICKS)
        && let Some(landing) = ride.landing_under(terrain, server, &body).filter(|it| *it != ride.landing)
    {
        ride.landing = landing;
        terrain.host().set_landing(id, landing);
    }

    let standing = pair.stands(terrain);
    if standing {
        ride.shown.ground = shown::ground(terrain, riding, body.location.at);
    }
    let gait = Gait::new(found.species.locomotion, riding, server.stats_of(record).speed, ride.shown.ground.as_deref());
    let (look, mut barred) = (rider.location.facing, None);
    let seat = if age > 0 { rider.location.at } else { body.location.at };
    let next = ride.mount.steer(terrain, &pair, &gait, (reins, look), |terrain, by| {
        let enters = |from: DVec3| (from.floor() != (from + by).floor()).then_some(from + by);
        let mut entered = [body.location.at, seat].into_iter().filter_map(enters).peekable();
        if entered.peek().is_none() {
            return true;
        }
        let host = terrain.host();
        let region = entered.try_for_each(|at| check_region(host, server, rider.id, Location { at, ..body.location }));
        region.map_err(|reason| barred = Some(reason)).is_ok() && host.may_carry(id, by)
    });

    let host = terrain.host();
    match barred {
        Some(reason) if standing => return Err(Some(reason)),
        // One in the air or in water can turn back, and is spared the drop.
        Some(reason) if server.tick() >= ride.shown.warned_until => {
            ride.shown.warned_until = server.tick() + WARNING_TICKS;
            let text = server.messages_for(host, Sender::Player(rider.id)).text(&reason);
            host.action_bar(rider.id, &text);
        }
        _ => {}
    }
    if next.velocity != body.velocity {
        host.set_velocity(id, next.velocity);
    }
    let facing = Facing { yaw: look.yaw, pitch: look.pitch * HEAD };
    if facing != body.location.facing {
        host.set_facing(id, facing);
    }
    shown::show(host, riding, id, ride, &next, standing);
    Ok(())
}
