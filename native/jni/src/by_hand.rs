//! The host's methods that are more than one upcall: those that read or change the frame, or build on other calls.

use std::rc::Rc;

use petmind_engine::world::{
    Block, BlockKind, Blocks, Body, BodyId, BodySpec, DVec3, Entities, Entity, Facing, IVec3, Level, Location, Player,
    Uuid, WorldId, WorldState,
};

use crate::generated::Upcall;
use crate::host::JavaHost;

pub fn worlds<'a>(host: &'a JavaHost<'_>) -> &'a [WorldState] {
    &host.frame.worlds
}

pub fn players<'a>(host: &'a JavaHost<'_>) -> &'a [Player] {
    &host.frame.players
}

pub fn block(host: &mut JavaHost<'_>, world: WorldId, at: IVec3) -> Option<Block> {
    host.shaped_block(world, at).map(|(block, _)| block)
}

pub fn section(host: &mut JavaHost<'_>, world: WorldId, section: IVec3) -> Option<Vec<BlockKind>> {
    host.call::<Option<Vec<_>>>(Upcall::Section, (world, section)).filter(|kinds| kinds.len() == 16 * 16 * 16)
}

pub fn spawn(host: &mut JavaHost<'_>, body: BodyId, spec: &BodySpec<'_>) -> Option<Uuid> {
    let entity = host.call::<Option<Uuid>>(Upcall::Spawn, (body, spec))?;
    let Some(state) = host.try_call(Upcall::ReadBody, body) else {
        // The engine will hear that there is no body, and so would never remove this one.
        remove(host, body);
        return None;
    };
    host.frame.replace(body, state);
    Some(entity)
}

pub fn remove(host: &mut JavaHost<'_>, body: BodyId) {
    host.frame.replace(body, None);
    host.call(Upcall::Remove, body)
}

pub fn body(host: &JavaHost<'_>, body: BodyId) -> Option<Body> {
    host.frame.body(body)
}

pub fn set_velocity(host: &mut JavaHost<'_>, body: BodyId, velocity: DVec3) {
    if let Some(slot) = host.frame.occupied(body).filter(|_| velocity.is_finite()) {
        slot.velocity = Some(velocity);
    }
}

pub fn set_facing(host: &mut JavaHost<'_>, body: BodyId, facing: Facing) {
    if let Some(slot) = host.frame.occupied(body).filter(|_| facing.yaw.is_finite() && facing.pitch.is_finite()) {
        slot.facing = Some(facing);
    }
}

pub fn teleport(host: &mut JavaHost<'_>, body: BodyId, to: Location) -> bool {
    let moved: bool = host.call(Upcall::Teleport, (body, to));
    let Some(state) = moved.then(|| host.try_call(Upcall::ReadBody, body)).flatten() else { return false };
    if let Some(slot) = host.frame.occupied(body) {
        slot.body = state;
        slot.facing = None;
    }
    true
}

pub fn shared_entity(host: &mut JavaHost<'_>, id: Uuid) -> Option<Rc<Entity>> {
    if let Some(known) = host.entities.get(&id) {
        return Some(known.clone());
    }
    let entity = Rc::new(host.entity(id)?);
    // Owners are what pets mostly ask about.
    host.entities.reserve(host.frame.players.len().saturating_sub(host.entities.len()));
    host.entities.insert(id, entity.clone());
    Some(entity)
}

pub fn entities_near(host: &mut JavaHost<'_>, center: Location, radius: f64) -> Vec<Entity> {
    host.nearby_entities(center, radius).into_iter().filter_map(|near| host.entity(near.id)).collect()
}

pub fn log(host: &mut JavaHost<'_>, level: Level, text: &str) {
    if level == Level::Warning && !host.is_connected() {
        host.warnings.push(text.to_owned());
    }
    host.call(Upcall::Log, (level, text))
}

pub fn take_fault(host: &mut JavaHost<'_>) -> Option<String> {
    host.fault.take()
}
