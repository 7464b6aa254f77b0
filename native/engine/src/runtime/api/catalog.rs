//! The list of all members, and the dispatch of calls to them.

use std::cell::Cell;
use std::fmt;
use std::rc::Rc;

use super::args::{Args, give};
use super::context::{cost, handle};
use super::{
    Cx, Plain, actuator, antics, appearance, effects, entity, events, fights, foraging, items, kin, label, library,
    memory, perception, pet, places, player, projectiles, recruit, script, signals, stings,
};
use crate::content::Species;
use crate::lua::{Class, ClassId, Entry, Held, NativeCall, NativeResult, Natives, Shape, Value, Vm};
use crate::world::{Location, Uuid};

/// The classes that the engine names. Each number is a position in [`CLASSES`].
pub mod class {
    use crate::lua::ClassId;

    pub const SUCCESS: ClassId = ClassId(0);
    pub const FAILURE: ClassId = ClassId(1);
    pub const RUNNING: ClassId = ClassId(2);
    pub const CONTROLS: ClassId = ClassId(3);
    pub const LOCATION: ClassId = ClassId(4);
    pub const SPECIES: ClassId = ClassId(5);
    pub const PET: ClassId = ClassId(6);
    pub const MEMORY: ClassId = ClassId(7);
    pub const PERCEPTION: ClassId = ClassId(8);
    pub const ACTUATOR: ClassId = ClassId(9);
    pub const ACTIONS: ClassId = ClassId(10);
    pub const ENTITY: ClassId = ClassId(11);
    pub const CONTEXT: ClassId = ClassId(12);
    pub const SCRIPT: ClassId = ClassId(13);
    pub const RECRUIT: ClassId = ClassId(14);
    pub const RECRUIT_MEMORY: ClassId = ClassId(15);
    pub const EVENT: ClassId = ClassId(16);
}

const CLASSES: [(&str, Shape, &[&[Member]]); 19] = [
    ("ai.success", Shape::Object, &[]),
    ("ai.failure", Shape::Object, &[]),
    ("ai.running", Shape::Object, &[]),
    ("ai.controls", Shape::Object, &[library::CONTROLS]),
    ("location", Shape::Handle, &[library::LOCATION]),
    ("c.pet.species", Shape::Object, &[pet::SPECIES]),
    (
        "c.pet",
        Shape::Object,
        &[
            pet::PET,
            actuator::PET,
            places::PET,
            appearance::PET,
            effects::PET,
            stings::PET,
            signals::PET,
            label::PET,
            items::PET,
            foraging::PET,
            fights::PET,
            kin::PET,
            antics::PET,
        ],
    ),
    ("c.memory", Shape::Object, &[memory::MEMORY]),
    ("c.perception", Shape::Object, &[perception::PERCEPTION]),
    ("c.actuator", Shape::Object, &[actuator::ACTUATOR, projectiles::ACTUATOR]),
    ("c.actions", Shape::Object, &[actuator::ACTIONS]),
    ("entity", Shape::Handle, &[entity::ENTITY, player::ENTITY, items::ENTITY]),
    ("c", Shape::Handle, &[pet::CONTEXT]),
    ("s", Shape::Object, &[script::SCRIPT, events::SCRIPT]),
    ("recruit", Shape::Handle, &[recruit::RECRUIT]),
    ("recruit.memory", Shape::Handle, &[recruit::MEMORY]),
    ("e", Shape::Handle, &[events::EVENT]),
    ("ai", Shape::Library, &[library::AI]),
    ("em", Shape::Library, &[library::EM]),
];

/// The most nodes that are checked, and the most lines that are shown, of what a module makes and prints while loading.
const MAX_KEPT: usize = 500;

type OfPet = for<'s> fn(&mut Cx<'_>, &Args<'_, 's>) -> NativeResult<'s>;
type FlagOf = fn(&Cx<'_>) -> bool;
type TraitOf = fn(&Species) -> f64;
type Pure = for<'s> fn(&Args<'_, 's>) -> NativeResult<'s>;

/// A name, and what it stands for.
pub type Member = (&'static str, Kind);

#[derive(Clone, Copy)]
pub enum Kind {
    Method(OfPet),
    Property(OfPet),
    /// A method that shortcuts can call too.
    Plain(&'static Plain),
    /// Properties that shortcuts can read too. A place is in the pet's world.
    Flag(FlagOf),
    Number(fn(&Cx<'_>) -> f64),
    Place(fn(&Cx<'_>) -> Option<Location>),
    Trait(TraitOf),
    /// A flag that cannot change during a turn. Like a trait, it is put where Lua reads it without a call.
    Steady(FlagOf),
    /// An entity.
    Who(fn(&Cx<'_>) -> Option<Uuid>),
    /// Something about the entity of a handle.
    Fact(Fact),
    /// One that asks the host, as a method with no arguments would.
    Sensed(&'static Plain),
    /// A method that needs no pet.
    Function(Pure),
    /// A function that makes a node.
    Node,
    /// Answers for every name that the class lacks.
    Unknown(Pure),
    Object(ClassId),
    /// The member's own name, as a string.
    OwnName,
    /// A plain field that the engine puts into each table of the class.
    Field,
}

#[derive(Clone, Copy)]
pub enum Fact {
    Flag(fn(&mut Cx<'_>, Option<Uuid>) -> bool),
    Number(fn(&mut Cx<'_>, Option<Uuid>) -> Option<f64>),
    Place(fn(&mut Cx<'_>, Option<Uuid>) -> Option<Location>),
}

impl Kind {
    fn separator(self) -> char {
        if matches!(self, Self::Method(_) | Self::Plain(_)) { ':' } else { '.' }
    }
}

/// All members, numbered.
pub struct Catalog {
    members: Vec<Listed>,
    /// The members that the machine stores, each with its position there.
    traits: Vec<(usize, TraitOf)>,
    steady: Vec<(usize, FlagOf)>,
    /// The species whose traits it has now.
    shown: Cell<*const Species>,
}

/// It displays as the member's full name.
struct Listed {
    class: &'static str,
    member: Member,
    called: Cell<bool>,
}

impl fmt::Display for Listed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.class, self.member.1.separator(), self.member.0)
    }
}

impl Catalog {
    pub fn new() -> Self {
        let of_class = |&(class, _, lists): &(&'static str, Shape, &'static [&'static [Member]])| {
            lists.iter().copied().flatten().map(move |&member| Listed { class, member, called: Cell::new(false) })
        };
        let members: Vec<_> = CLASSES.iter().flat_map(of_class).collect();
        let (mut traits, mut steady) = (Vec::new(), Vec::new());
        for listed in &members {
            let position = traits.len() + steady.len();
            match listed.member.1 {
                Kind::Trait(read) => traits.push((position, read)),
                Kind::Steady(read) => steady.push((position, read)),
                _ => {}
            }
        }
        Self { members, traits, steady, shown: Cell::new(std::ptr::null()) }
    }

    /// Has the stored members speak of this pet.
    pub(super) fn show(&self, cx: &Cx<'_>, vm: &mut Vm) {
        self.steady.iter().for_each(|&(position, read)| vm.store(position, read(cx).into()));
        let species = cx.pet.species();
        if !std::ptr::eq(self.shown.replace(species), species) {
            self.traits.iter().for_each(|&(position, read)| vm.store(position, read(species).into()));
        }
    }

    pub fn classes(&self) -> Vec<Class> {
        let class = |&(name, shape, _): &(&'static str, Shape, _)| {
            let mut class = Class { name, shape, entries: Vec::new(), unknown: None };
            for (&Listed { member: (member, kind), .. }, id) in
                self.members.iter().zip(0..).filter(|(it, _)| it.class == name)
            {
                match kind {
                    Kind::Method(_) | Kind::Plain(_) | Kind::Function(_) | Kind::Node => {
                        class.entries.push((member, Entry::Method(id)))
                    }
                    Kind::Property(_)
                    | Kind::Flag(_)
                    | Kind::Number(_)
                    | Kind::Place(_)
                    | Kind::Who(_)
                    | Kind::Fact(_)
                    | Kind::Sensed(_) => class.entries.push((member, Entry::Property(id))),
                    Kind::Trait(_) | Kind::Steady(_) => class.entries.push((member, Entry::Stored)),
                    Kind::Object(of) => class.entries.push((member, Entry::Object(of))),
                    Kind::OwnName => class.entries.push((member, Entry::Text(member))),
                    Kind::Unknown(_) => class.unknown = Some(id),
                    Kind::Field => {}
                }
            }
            class
        };
        CLASSES.iter().map(class).collect()
    }

    /// The members that have code of their own, and whether it has run.
    pub fn called(&self) -> Vec<(String, bool)> {
        let is_data = |kind| {
            matches!(
                kind,
                Kind::Unknown(_) | Kind::Object(_) | Kind::OwnName | Kind::Field | Kind::Trait(_) | Kind::Steady(_)
            )
        };
        self.members.iter().filter(|it| !is_data(it.member.1)).map(|it| (it.to_string(), it.called.get())).collect()
    }

    #[inline]
    fn args<'a, 's>(&'a self, id: u16, call: &'a NativeCall<'s>) -> (Args<'a, 's>, &'a Kind) {
        let listed = &self.members[usize::from(id)];
        listed.called.set(true);
        (Args { call, member: listed }, &listed.member.1)
    }
}

/// Every member of the API as its class and its name, such as `("c.pet", "steer_to")` or `("entity", "health")`.
pub fn members() -> Vec<(&'static str, &'static str)> {
    let named = Catalog::new().members.into_iter().filter(|it| !matches!(it.member.1, Kind::Unknown(_)));
    named.map(|it| (it.class, it.member.0)).collect()
}

/// The names of all members that can be called.
pub(super) fn method_names<'a>() -> impl Iterator<Item = &'a str> {
    let members = CLASSES.into_iter().flat_map(|(.., lists)| lists.iter().copied().flatten());
    let is_called = |kind| matches!(kind, Kind::Method(_) | Kind::Plain(_) | Kind::Function(_) | Kind::Node);
    members.filter(move |member| is_called(member.1)).map(|member| member.0)
}

pub fn member(class: ClassId, name: &[u8]) -> Option<Member> {
    CLASSES[usize::from(class.0)].2.iter().copied().flatten().find(|member| member.0.as_bytes() == name).copied()
}

/// A member as messages name it.
pub fn full_name(class: ClassId, (name, kind): Member) -> String {
    format!("{}{}{name}", CLASSES[usize::from(class.0)].0, kind.separator())
}

/// Runs a member that needs no pet.
fn without_pet<'s>(kind: Kind, args: &Args<'_, 's>) -> NativeResult<'s> {
    match kind {
        Kind::Function(function) | Kind::Unknown(function) => function(args),
        Kind::Node => library::node(args),
        _ => Err(format!("{args} needs a pet; use it in a callback").into()),
    }
}

/// The value of a property that has only looked at what the engine knows, and so has no cost or fault to settle.
#[inline(always)]
fn give_at_once<'s>(call: &NativeCall<'s>, value: impl Into<Value<'s>>) -> NativeResult<'s> {
    call.scope.charge(cost::MEMBER);
    give(value)
}

impl Natives for Cx<'_> {
    fn member<'s>(&mut self, id: u16, call: &NativeCall<'s>) -> NativeResult<'s> {
        let (args, kind) = self.catalog.args(id, call);
        let outcome = match *kind {
            Kind::Flag(read) => return give_at_once(call, read(self)),
            Kind::Number(read) => return give_at_once(call, read(self)),
            Kind::Method(member) | Kind::Property(member) => member(self, &args),
            Kind::Plain(method) | Kind::Sensed(method) => method.call(self, &args),
            Kind::Place(read) => give(self.location(call.scope, read(self))),
            Kind::Who(read) => give(handle(call.scope, read(self))),
            Kind::Fact(Fact::Flag(read)) => give(read(self, args.this())),
            Kind::Fact(Fact::Number(read)) => give(read(self, args.this())),
            Kind::Fact(Fact::Place(read)) => {
                let place = read(self, args.this());
                give(self.location(call.scope, place))
            }
            _ => return without_pet(*kind, &args),
        };
        call.scope.charge(self.take_cost());
        if let Some(cause) = self.host.take_fault() {
            return Err(self.blame(&args.to_string(), &cause).into());
        }
        outcome
    }

    fn print(&mut self, text: &str) {
        let module = &self.pet.program.modules[self.module].0;
        self.shared.print(self.host, self.pet.id, &module.id, text);
    }

    fn random(&mut self) -> &mut fastrand::Rng {
        &mut self.pet.random
    }
}

/// Stands behind the API while a module's text runs with no pet.
pub struct Loader {
    catalog: Rc<Catalog>,
    random: fastrand::Rng,
    nodes: Vec<Held>,
    pub printed: Vec<String>,
}

impl Loader {
    pub fn new(catalog: Rc<Catalog>, seed: u64) -> Self {
        Self { catalog, random: fastrand::Rng::with_seed(seed), nodes: Vec::new(), printed: Vec::new() }
    }

    /// The nodes that the text has made, each after those inside it.
    pub fn take_nodes(&mut self) -> Vec<Held> {
        std::mem::take(&mut self.nodes)
    }
}

impl Natives for Loader {
    fn member<'s>(&mut self, id: u16, call: &NativeCall<'s>) -> NativeResult<'s> {
        let (args, kind) = self.catalog.args(id, call);
        let value = without_pet(*kind, &args)?;
        if matches!(kind, Kind::Node) && self.nodes.len() < MAX_KEPT {
            self.nodes.push(call.scope.hold(value));
        }
        Ok(value)
    }

    fn print(&mut self, text: &str) {
        if self.printed.len() < MAX_KEPT {
            self.printed.push(text.to_owned());
        }
    }

    fn random(&mut self) -> &mut fastrand::Rng {
        &mut self.random
    }
}
