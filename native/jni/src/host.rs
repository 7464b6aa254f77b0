//! The engine's host interface, answered from the frame or by an upcall.

use petmind_engine::world::{
    Announcement, Block, BlockKind, Blocks, Bodies, Body, BodyId, BodySpec, BoundingBox, Climate, DVec3, Deed,
    Entities, Entity, Facing, Host, IVec2, IVec3, Item, Level, Location, Look, Menu, Player, Players, Potion, Registry,
    Sender, ShapeId, Text, Uuid, WorldId, WorldName, WorldState,
};

use crate::frame::Frame;
use crate::protocol::Upcall;
use crate::wire::{Decode, Encode, Malformed, Reader};

/// Carries one request to Java and brings back the reply, or the reason why there is none.
pub trait Transport {
    fn exchange(&mut self, request: &[u8]) -> Result<&[u8], String>;
}

/// The game, for the length of one downcall.
pub struct JavaHost<'a> {
    pub frame: Frame,
    transport: &'a mut dyn Transport,
    request: Vec<u8>,
    fault: Option<String>,
}

impl<'a> JavaHost<'a> {
    pub fn new(frame: Frame, transport: &'a mut dyn Transport) -> Self {
        Self { frame, transport, request: Vec::new(), fault: None }
    }

    /// Makes an upcall. One that fails gives the default answer and keeps its cause.
    fn ask<T: Decode + Default>(&mut self, upcall: Upcall, arguments: impl Encode) -> T {
        self.request.clear();
        (upcall as u8, arguments).encode(&mut self.request);
        let answer = self.transport.exchange(&self.request).and_then(|reply| {
            read_reply(Reader(reply)).unwrap_or_else(|Malformed| Err(format!("the answer to {upcall:?} is malformed")))
        });
        answer.unwrap_or_else(|cause| {
            #[cfg(feature = "testing")]
            crate::probe::panic_if_asked(&cause);
            self.fault.get_or_insert(cause);
            T::default()
        })
    }
}

/// A reply is a flag, and then the answer or a stack trace.
fn read_reply<T: Decode>(mut reply: Reader<'_>) -> Result<Result<T, String>, Malformed> {
    Ok(if reply.read()? { Ok(reply.finish()?) } else { Err(reply.finish()?) })
}

impl Blocks for JavaHost<'_> {
    fn worlds(&self) -> &[WorldState] {
        &self.frame.worlds
    }

    fn world_name(&mut self, world: WorldId) -> Option<WorldName> {
        self.ask(Upcall::WorldName, world)
    }

    fn block(&mut self, world: WorldId, at: IVec3) -> Option<Block> {
        self.shaped_block(world, at).map(|(block, _)| block)
    }

    fn shaped_block(&mut self, world: WorldId, at: IVec3) -> Option<(Block, Option<ShapeId>)> {
        self.ask(Upcall::Block, (world, at))
    }

    fn shape(&mut self, shape: ShapeId) -> Option<Vec<BoundingBox>> {
        self.ask(Upcall::Shape, shape)
    }

    fn block_name(&mut self, kind: BlockKind) -> String {
        self.ask(Upcall::BlockName, kind)
    }

    fn section(&mut self, world: WorldId, section: IVec3) -> Option<Vec<BlockKind>> {
        self.ask::<Option<Vec<_>>>(Upcall::Section, (world, section)).filter(|kinds| kinds.len() == 16 * 16 * 16)
    }

    fn campfires(&mut self, world: WorldId, chunk: IVec2) -> Option<Vec<IVec3>> {
        self.ask(Upcall::Campfires, (world, chunk))
    }

    fn surface(&mut self, world: WorldId, column: IVec2) -> Option<i32> {
        self.ask(Upcall::Surface, (world, column))
    }

    fn climate(&mut self, world: WorldId, at: IVec3) -> Option<Climate> {
        self.ask(Upcall::Climate, (world, at))
    }

    fn chunk_ticks(&mut self, world: WorldId, chunk: IVec2) -> bool {
        self.ask(Upcall::ChunkTicks, (world, chunk))
    }

    fn grow(&mut self, world: WorldId, at: IVec3) -> bool {
        self.ask(Upcall::Grow, (world, at))
    }

    fn particles(&mut self, at: Location, name: &str, count: u32, spread: DVec3) {
        self.ask(Upcall::Particles, (at, name, count, spread))
    }

    fn sound(&mut self, at: Location, key: &str, volume: f32, pitch: f32) {
        self.ask(Upcall::Sound, (at, key, volume, pitch))
    }
}

impl Bodies for JavaHost<'_> {
    fn spawn(&mut self, body: BodyId, spec: &BodySpec<'_>) -> Option<Uuid> {
        let (entity, state) = self.ask::<Option<(Uuid, Option<Body>)>>(Upcall::Spawn, (body, spec))?;
        self.frame.replace(body, state);
        Some(entity)
    }

    fn remove(&mut self, body: BodyId) {
        self.frame.replace(body, None);
        self.ask(Upcall::Remove, body)
    }

    fn body(&self, body: BodyId) -> Option<Body> {
        self.frame.body(body)
    }

    fn set_velocity(&mut self, body: BodyId, velocity: DVec3) {
        if let Some(slot) = self.frame.occupied(body).filter(|_| velocity.is_finite()) {
            slot.velocity = Some(velocity);
        }
    }

    fn set_facing(&mut self, body: BodyId, facing: Facing) {
        if let Some(slot) = self.frame.occupied(body).filter(|_| facing.yaw.is_finite() && facing.pitch.is_finite()) {
            slot.facing = Some(facing);
        }
    }

    fn teleport(&mut self, body: BodyId, to: Location) -> bool {
        let Some(state) = self.ask(Upcall::Teleport, (body, to)) else { return false };
        if let Some(slot) = self.frame.occupied(body) {
            slot.body = state;
            slot.facing = None;
        }
        true
    }

    fn set_look(&mut self, body: BodyId, look: Look) {
        match look {
            Look::Name(name) => self.ask(Upcall::SetName, (body, name)),
            Look::Scale(scale) => self.ask(Upcall::SetScale, (body, scale)),
            Look::Outline(on) => self.ask(Upcall::SetOutline, (body, on)),
            Look::Light(level) => self.ask(Upcall::SetLight, (body, level)),
            Look::Gravity(on) => self.ask(Upcall::SetGravity, (body, on)),
            Look::Silent(on) => self.ask(Upcall::SetSilent, (body, on)),
            Look::Swing => self.ask(Upcall::Swing, body),
            Look::Protection(protection) => self.ask(Upcall::SetProtection, (body, protection)),
        }
    }

    fn animate(&mut self, body: BodyId, name: &str, looped: bool) -> Option<u32> {
        self.ask(Upcall::Animate, (body, name, looped))
    }

    fn stop_animation(&mut self, body: BodyId) {
        self.ask(Upcall::StopAnimation, body)
    }

    fn has_bone(&mut self, body: BodyId, name: &str) -> bool {
        self.ask(Upcall::HasBone, (body, name))
    }
}

impl Entities for JavaHost<'_> {
    fn entity(&mut self, id: Uuid) -> Option<Entity> {
        self.ask(Upcall::Entity, id)
    }

    fn entities_near(&mut self, center: Location, radius: f64) -> Vec<Entity> {
        self.ask(Upcall::EntitiesNear, (center, radius))
    }

    fn potion(&mut self, id: Uuid, effect: &str) -> Option<Potion> {
        self.ask(Upcall::Potion, (id, effect))
    }

    fn act(&mut self, id: Uuid, deed: Deed<'_>) -> bool {
        match deed {
            Deed::Damage { amount, cause } => self.ask(Upcall::Damage, (id, amount, cause)),
            Deed::AskToHarm { cause } => self.ask(Upcall::AskToHarm, (id, cause)),
            Deed::Heal(amount) => self.ask(Upcall::Heal, (id, amount)),
            Deed::Push(by) => self.ask(Upcall::Push, (id, by)),
            Deed::AddPotion { effect, potion, particles } => {
                // Java's int holds -1 for an effect that never ends.
                let ticks = if potion.ticks == u32::MAX { -1 } else { i32::try_from(potion.ticks).unwrap_or(i32::MAX) };
                self.ask(Upcall::AddPotion, (id, effect, ticks, potion.amplifier, particles))
            }
            Deed::RemovePotion { effect } => self.ask(Upcall::RemovePotion, (id, effect)),
        }
    }
}

impl Players for JavaHost<'_> {
    fn players(&self) -> &[Player] {
        &self.frame.players
    }

    fn known_player(&mut self, name: &str) -> Option<Uuid> {
        self.ask(Upcall::KnownPlayer, name)
    }

    fn has_permission(&mut self, sender: Sender, node: &str) -> bool {
        self.ask(Upcall::HasPermission, (sender, node))
    }

    fn is_denied(&mut self, player: Uuid, node: &str) -> bool {
        self.ask(Upcall::IsDenied, (player, node))
    }

    fn permissions_under(&mut self, player: Uuid, prefix: &str) -> Vec<String> {
        self.ask(Upcall::PermissionsUnder, (player, prefix))
    }

    fn held_item(&mut self, player: Uuid) -> Option<Item> {
        self.ask(Upcall::HeldItem, player)
    }

    fn count_items(&mut self, player: Uuid, kind: &str) -> u32 {
        self.ask(Upcall::CountItems, (player, kind))
    }

    fn take_held(&mut self, player: Uuid, kind: &str) -> bool {
        self.ask(Upcall::TakeHeld, (player, kind))
    }

    fn player_data(&mut self, player: Uuid, key: &str) -> Option<String> {
        self.ask(Upcall::PlayerData, (player, key))
    }

    fn tell(&mut self, to: Sender, text: &Text) {
        self.ask(Upcall::Tell, (to, text))
    }

    fn action_bar(&mut self, player: Uuid, text: &Text) {
        self.ask(Upcall::ActionBar, (player, text))
    }

    fn show_menu(&mut self, player: Uuid, menu: Option<&Menu>) {
        self.ask(Upcall::ShowMenu, (player, menu))
    }
}

impl Host for JavaHost<'_> {
    fn log(&mut self, level: Level, text: &str) {
        self.ask(Upcall::Log, (level == Level::Warning, text))
    }

    fn names(&mut self, registry: Registry) -> Vec<String> {
        let number: u8 = match registry {
            Registry::Biome => 0,
            Registry::Block => 1,
            Registry::Effect => 2,
            Registry::Item => 3,
            Registry::Mob => 4,
            Registry::Particle => 5,
        };
        self.ask(Upcall::Names, number)
    }

    fn announce(&mut self, announcement: Announcement<'_>) -> bool {
        match announcement {
            Announcement::Spawn { pet, species, variant, owner, at } => {
                self.ask(Upcall::AnnounceSpawn, (pet, species, variant, owner, at))
            }
            Announcement::Tame { pet, species, variant, player, body } => {
                self.ask(Upcall::AnnounceTame, (pet, species, variant, player, body))
            }
            Announcement::Reloaded => {
                self.ask::<()>(Upcall::AnnounceReload, ());
                true
            }
        }
    }

    fn take_fault(&mut self) -> Option<String> {
        self.fault.take()
    }
}
