//! What every member of the API works on: the running pet and its surroundings.

use std::rc::Rc;

use super::args::Args;
use super::{Catalog, Nearby, class};
use crate::content::Species;
use crate::lua::{Fault, Held, Key, Scope, Value, Vm};
use crate::motion::{Seeker, Size, Terrain};
use crate::observe::{Detail, MemoryValue, Observation};
use crate::runtime::state::{Controls, Crowd, PetState, RunningScript, Shared, Topic};
use crate::world::{Body, BodyId, DVec3, Entity, EntityAction, Host, Location, Registry, Uuid};

/// The counted cost of work, in nominal nanoseconds.
pub(super) mod cost {
    pub const MEMBER: u64 = 50;
    /// Filing one body in the crowd.
    pub const FILING: u64 = 50;
    pub const BLOCK: u64 = 300;
    pub const QUERY: u64 = 2_000;
    /// Something that fires an event or sends a packet.
    pub const ACTION: u64 = 20_000;
}

/// Points are kept this near the origin, a little beyond the edge of any world.
const WORLD_EDGE: f64 = 32_000_000.0;

pub(super) fn within_world(at: DVec3) -> DVec3 {
    at.clamp(DVec3::splat(-WORLD_EDGE), DVec3::splat(WORLD_EDGE))
}

/// What a behavior has asked for in this tick.
#[derive(Clone, Copy, Default)]
pub struct Asked {
    pub controls: Controls,
    pub animation: bool,
}

pub struct Cx<'a> {
    pub host: &'a mut dyn Host,
    pub(super) catalog: &'a Catalog,
    pub shared: &'a mut Shared,
    pub pet: &'a mut PetState,
    /// The other pets, by slot.
    pub peers: &'a mut [Option<Box<PetState>>],
    /// The running module, as an index into the program's.
    pub module: usize,
    /// The controls that the running callback may use.
    pub held: Controls,
    pub asked: Asked,
    /// What the running callback may not undo: it is the exit of a branch whose replacement has asked for this.
    pub shielded: Asked,
    /// `c.choice`.
    pub choice: Held,
    /// The script that is running.
    pub script: Option<RunningScript>,
    /// The entity that was last read in this callback, until something is done.
    recent: Option<Rc<Entity>>,
    /// The host's body is known to be `pet.body`. Only Lua can do something that changes it within a turn.
    body_is_current: bool,
    /// The machine's stored members are this pet's.
    is_shown: bool,
    /// What a shortcut has found nearby, for the callback that it has handed over.
    pub(super) found_nearby: Option<Box<(Nearby, Vec<Uuid>)>>,
    cost: u64,
}

impl<'a> Cx<'a> {
    pub fn new(
        host: &'a mut dyn Host,
        catalog: &'a Catalog,
        shared: &'a mut Shared,
        pet: &'a mut PetState,
        peers: &'a mut [Option<Box<PetState>>],
    ) -> Self {
        let (held, asked) = (Controls::NONE, Asked::default());
        Self {
            host,
            catalog,
            shared,
            pet,
            peers,
            module: 0,
            held,
            asked,
            shielded: asked,
            choice: Held::Nil,
            script: None,
            recent: None,
            body_is_current: false,
            is_shown: false,
            found_nearby: None,
            cost: 0,
        }
    }

    pub fn tick(&self) -> u64 {
        self.shared.tick()
    }

    #[inline(always)]
    pub fn observe(&mut self, observation: Observation<'_>) {
        self.shared.tracer_mut().observe(self.host, self.pet.id, observation);
    }

    pub fn detail(&mut self, detail: Detail<'_>) {
        self.shared.tracer_mut().detail(self.host, self.pet.id, detail);
    }

    /// Whether anyone listens to observations and details of this pet.
    pub fn is_tracing(&self) -> bool {
        self.shared.tracer().follows(self.pet.id)
    }

    /// The entity id of another pet's body.
    pub fn entity_in(&self, slot: BodyId) -> Option<Uuid> {
        Some(self.peers.get(slot.0 as usize)?.as_ref()?.entity)
    }

    /// What happens in every tick, whether or not a callback is due, once `pet.body` has been read. Tells whether a
    /// memory has run out.
    pub fn keep_time(&mut self) -> bool {
        let (host, pet, tick) = (&mut *self.host, &mut *self.pet, self.shared.tick());
        self.body_is_current = true;
        let mut forgot = false;
        pet.memories.expire(tick, |name| {
            forgot = true;
            self.shared.tracer_mut().observe(host, pet.id, Observation::Memory { name, value: None });
        });
        if pet.is_wild() {
            pet.stings.note_touches(host.players(), &pet.body, tick);
        }
        forgot
    }

    /// Takes the snapshot that the properties of `c.pet` read.
    pub fn refresh(&mut self) {
        if !self.body_is_current {
            self.pet.body = self.live_body();
        }
        let owner = self.pet.role.owner.and_then(|owner| self.shared.people().find(owner, &mut self.pet.owner_hint));
        self.pet.owner = owner.filter(|owner| owner.location.world == self.pet.world()).copied();
    }

    /// The body as it is now, or as it last was.
    pub fn live_body(&self) -> Body {
        if self.body_is_current { self.pet.body } else { self.host.body(self.pet.slot).unwrap_or(self.pet.body) }
    }

    /// Readies the API for a callback in Lua.
    #[inline]
    pub fn begin_callback(&mut self, vm: &mut Vm, module: usize) {
        if !std::mem::replace(&mut self.is_shown, true) {
            self.catalog.show(self, vm);
        }
        (self.module, self.recent, self.body_is_current) = (module, None, false);
    }

    /// Moves the body, and gives the counted cost of all the terrain work that no callback has paid for.
    pub fn apply_movement(&mut self, deferred: bool) -> u64 {
        let changed = (!self.body_is_current).then(|| self.host.body(self.pet.slot));
        if let Some(body) = changed.as_ref().map_or(Some(&self.pet.body), Option::as_ref) {
            let mut terrain = self.shared.terrain(self.host, body.location.world);
            self.pet.mover.apply(&mut terrain, self.pet.slot, body, deferred);
        }
        self.report_fault("moving a body");
        self.take_cost()
    }

    /// Logs a failure of the host that no member of the API is to blame for.
    pub fn report_fault(&mut self, during: &str) {
        if let Some(cause) = self.host.take_fault() {
            self.blame(during, &cause);
        }
    }

    /// Logs why the host failed in a member of the API, and gives the callback's error.
    #[cold]
    pub fn blame(&mut self, member: &str, cause: &str) -> String {
        let species = &self.pet.program.species.id;
        let topic = Topic::HostFault { species: species.clone(), call: member.to_owned() };
        let text = |_: &_| format!("pet behavior: {member} failed for the species '{species}': {cause}");
        self.shared.warn_once(self.host, topic, text);
        format!("{member} failed; the server log has the cause")
    }

    /// Sets or forgets a memory.
    pub fn remember(&mut self, memory: usize, value: Option<MemoryValue>, ttl: Option<u32>) {
        let (deadline, id) = (ttl.map(|ttl| self.tick() + u64::from(ttl)), self.pet.id);
        let memories = &mut self.pet.memories;
        if memories.put(memory, value.filter(|_| ttl != Some(0)), deadline) && self.shared.tracer().follows(id) {
            let (name, value) = (memories.layout.name(memory), memories.get(memory));
            self.shared.tracer_mut().observe(self.host, id, Observation::Memory { name, value });
        }
    }

    /// The clean-up for controls that a behavior gives up.
    pub fn release(&mut self, controls: Controls) {
        if controls.contains(Controls::MOVE) {
            self.pet.halt();
        }
        if controls.contains(Controls::LOOK) {
            self.pet.mover.stop_looking();
        }
        if controls.contains(Controls::TARGET) {
            self.pet.target = None;
        }
    }

    pub(super) fn spend(&mut self, nanos: u64) {
        self.cost += nanos;
    }

    /// The counted cost of what has been done since the last call.
    pub fn take_cost(&mut self) -> u64 {
        std::mem::take(&mut self.cost) + cost::MEMBER + u64::from(self.shared.take_terrain_work()) * cost::BLOCK
    }

    pub(super) fn terrain(&mut self) -> Terrain<'_> {
        self.shared.terrain(self.host, self.pet.body.location.world)
    }

    /// Runs a search for a place that suits this pet.
    pub(super) fn seek<T>(&mut self, search: impl FnOnce(&mut Terrain<'_>, &mut Seeker<'_>) -> T) -> T {
        let pet = &mut *self.pet;
        let mut seeker = Seeker { species: &pet.program.species, size: Size::of(&pet.body), rng: &mut pet.random };
        search(&mut self.shared.terrain(self.host, pet.body.location.world), &mut seeker)
    }

    pub fn world_name(&mut self) -> &str {
        self.shared.world_name(self.host, self.pet.body.location.world)
    }

    /// The height at which the pet's world ends and the void begins.
    pub(super) fn world_floor(&self) -> f64 {
        let world = self.host.worlds().iter().find(|world| world.id == self.pet.world());
        world.map_or(f64::MIN, |world| world.min_y.into())
    }

    /// Whether a point's `world` is the pet's.
    pub(super) fn is_here(&mut self, world: Option<&str>) -> bool {
        world.is_none_or(|world| world.eq_ignore_ascii_case(self.world_name()))
    }

    /// A point argument; `None` when it lies in another world.
    pub(super) fn place(&mut self, args: &Args<'_, '_>, position: usize, name: &str) -> Result<Option<DVec3>, Fault> {
        let point = args.point(position, name)?;
        Ok(self.is_here(point.world).then(|| within_world(point.at)))
    }

    /// A new table for a location, or nil.
    pub(super) fn location<'s>(&mut self, scope: Scope<'s>, location: Option<Location>) -> Value<'s> {
        let Some(Location { world, at, facing }) = location else { return Value::Nil };
        let ([x, y, z], world) = (at.to_array().map(Value::from), self.shared.world_name(self.host, world).into());
        let (yaw, pitch) = (facing.yaw.into(), facing.pitch.into());
        scope
            .record([(Key::X, x), (Key::Y, y), (Key::Z, z), (Key::Yaw, yaw), (Key::Pitch, pitch), (Key::World, world)])
            .into()
    }

    /// A new table for a point in the pet's world, or nil.
    pub(super) fn point<'s>(&mut self, scope: Scope<'s>, at: Option<DVec3>) -> Value<'s> {
        self.location(scope, at.map(|at| Location::new(self.pet.world(), at)))
    }

    pub fn entity(&mut self, id: Option<Uuid>) -> Option<&Entity> {
        let id = id?;
        if self.recent.as_ref().is_none_or(|recent| recent.id != id) {
            self.spend(cost::QUERY);
            self.recent = self.host.shared_entity(id);
        }
        self.recent.as_deref()
    }

    #[inline]
    pub fn forget_entities(&mut self) {
        (self.recent, self.found_nearby) = (None, None);
    }

    /// Notes that the world is about to be changed.
    pub(super) fn before_action(&mut self) {
        self.forget_entities();
        self.spend(cost::ACTION);
    }

    pub(super) fn act(&mut self, id: Uuid, action: EntityAction<'_>) -> bool {
        self.before_action();
        self.host.act(id, action)
    }

    /// The species and the owner of the pet whose body an entity is.
    pub(super) fn pet_of(&self, entity: Uuid) -> Option<(&Species, Option<Uuid>)> {
        let pet = match self.shared.slot_of(entity)? {
            slot if slot == self.pet.slot => &*self.pet,
            slot => self.peers.get(slot.0 as usize)?.as_deref()?,
        };
        Some((pet.species(), pet.role.owner))
    }

    /// Brings the crowd up to date.
    pub(super) fn survey_crowd(&mut self) {
        if !self.shared.crowd().is_current(self.tick()) {
            self.spend(cost::FILING * self.peers.len() as u64);
            let slots =
                (0..).map(BodyId).zip(&*self.peers).filter(|(slot, pet)| pet.is_some() || *slot == self.pet.slot);
            let bodies = slots.filter_map(|(slot, _)| Some((self.host.body(slot)?.location.at.x, slot)));
            *self.shared.crowd_mut() = Crowd::new(self.tick(), bodies);
        }
    }

    /// Acts as another pet; `None` when it is gone.
    pub(super) fn as_peer<T>(&mut self, slot: BodyId, act: impl FnOnce(&mut Cx<'_>) -> T) -> Option<T> {
        let peer = self.peers.get_mut(slot.0 as usize)?.as_deref_mut()?;
        let mut cx = Cx::new(self.host, self.catalog, self.shared, peer, &mut []);
        cx.observe(Observation::Turn { begins: true });
        let result = act(&mut cx);
        self.cost += cx.cost;
        self.observe(Observation::Turn { begins: true });
        Some(result)
    }

    /// The game's names for the entries of a list that is an argument.
    pub(super) fn names(
        &mut self,
        args: &Args<'_, '_>,
        position: usize,
        name: &str,
        registry: Registry,
        what: &str,
    ) -> Result<Vec<String>, Fault> {
        Ok(args.first_names(position, name)?.into_iter().filter_map(|it| self.resolve(registry, what, it)).collect())
    }

    /// The game's name for `name`. One that it does not know is warned about, once for each species.
    pub(super) fn resolve(&mut self, registry: Registry, what: &str, name: &str) -> Option<String> {
        let names = &self.shared.content().names;
        if let Some(known) = names.resolve(registry, name) {
            return Some(known.to_owned());
        }
        let (species, module) = (&self.pet.program.species.id, &self.pet.program.modules[self.module].0);
        let topic = Topic::UnknownName { species: species.clone(), name: name.to_ascii_lowercase() };
        let needs_data = registry == Registry::Particle && names.needs_data(name);
        self.shared.warn_once(self.host, topic, |content| {
            let place = format!("pet behavior {} of the species '{species}'", module.id);
            if needs_data {
                let remedy = "Use a plain one, such as 'heart' or 'end_rod'.";
                return format!("{place}: the particle '{name}' needs data that a module cannot give. {remedy}");
            }
            let remedy = content
                .names
                .nearest(registry, name)
                .map_or("Use the game's name for it.".to_owned(), |near| format!("Did you mean '{near}'?"));
            format!("{place}: there is no {what} '{name}'. {remedy}")
        });
        None
    }
}

/// A new handle for an entity, or nil.
pub(super) fn handle(scope: Scope<'_>, id: Option<Uuid>) -> Value<'_> {
    let mut buffer = Uuid::encode_buffer();
    id.map(|id| scope.handle_with(class::ENTITY, Key::Uuid, (&*id.hyphenated().encode_lower(&mut buffer)).into()))
        .into()
}
