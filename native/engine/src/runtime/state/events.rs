//! The events that a module can hear, and what the host has to report for them.

use super::PlainData;
use crate::lua::Charge;
use crate::world::{Host, IncidentKind, Item, Location, Uuid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    Click,
    Fed,
    Tamed,
    Hurt,
    OwnerHurt,
    Kill,
    OwnerKill,
    OwnerAttack,
    OwnerBreak,
    OwnerDrop,
    Signal,
}

/// Each kind in its order, with its name, and the incident that it comes from unless the engine sees it by itself.
const KINDS: [(EventKind, &str, Option<IncidentKind>); 11] = [
    (EventKind::Click, "click", None),
    (EventKind::Fed, "fed", None),
    (EventKind::Tamed, "tamed", None),
    (EventKind::Hurt, "hurt", Some(IncidentKind::BodyHurt)),
    (EventKind::OwnerHurt, "owner_hurt", Some(IncidentKind::PlayerHurt)),
    (EventKind::Kill, "kill", Some(IncidentKind::Kill)),
    (EventKind::OwnerKill, "owner_kill", Some(IncidentKind::Kill)),
    (EventKind::OwnerAttack, "owner_attack", Some(IncidentKind::PlayerAttack)),
    (EventKind::OwnerBreak, "owner_break", Some(IncidentKind::BlockBreak)),
    (EventKind::OwnerDrop, "owner_drop", Some(IncidentKind::ItemDrop)),
    (EventKind::Signal, "signal", None),
];

impl EventKind {
    pub fn names() -> [&'static str; KINDS.len()] {
        KINDS.map(|(_, name, _)| name)
    }

    pub fn named(wanted: &str) -> Option<Self> {
        KINDS.iter().find(|(_, name, _)| *name == wanted).map(|&(kind, ..)| kind)
    }

    pub fn name(self) -> &'static str {
        KINDS[self as usize].1
    }
}

/// A set of kinds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct EventKinds(u16);

impl EventKinds {
    pub const NONE: Self = Self(0);

    pub fn with(self, kind: EventKind) -> Self {
        Self(self.0 | 1 << kind as u16)
    }

    pub fn contains(self, kind: EventKind) -> bool {
        self.with(kind) == self
    }
}

/// Something that has happened to a pet, its owner or its kin.
#[derive(Debug)]
pub enum PetEvent {
    Click { player: Uuid, is_owner: bool, sneaking: bool, item: Option<Item> },
    Fed { player: Uuid, item: Item },
    Tamed { player: Uuid },
    Hurt { to_owner: bool, by: Option<Uuid>, amount: f64 },
    Kill { by_owner: bool, victim: Uuid, victim_type: String },
    OwnerAttack { victim: Uuid },
    OwnerBreak { block: String, point: Location },
    OwnerDrop { item: Uuid },
    Signal { name: String, value: PlainData, from: Uuid, _memory: Charge },
}

impl PetEvent {
    pub fn kind(&self) -> EventKind {
        match self {
            Self::Click { .. } => EventKind::Click,
            Self::Fed { .. } => EventKind::Fed,
            Self::Tamed { .. } => EventKind::Tamed,
            Self::Hurt { to_owner: false, .. } => EventKind::Hurt,
            Self::Hurt { to_owner: true, .. } => EventKind::OwnerHurt,
            Self::Kill { by_owner: false, .. } => EventKind::Kill,
            Self::Kill { by_owner: true, .. } => EventKind::OwnerKill,
            Self::OwnerAttack { .. } => EventKind::OwnerAttack,
            Self::OwnerBreak { .. } => EventKind::OwnerBreak,
            Self::OwnerDrop { .. } => EventKind::OwnerDrop,
            Self::Signal { .. } => EventKind::Signal,
        }
    }
}

/// How many pets hear each kind. The host listens for just what they need.
#[derive(Default)]
pub struct Audience {
    counts: [u32; KINDS.len()],
    listened_for: Vec<IncidentKind>,
}

impl Audience {
    /// Notes that one pet hears other kinds than it did.
    pub fn change(&mut self, host: &mut dyn Host, before: EventKinds, after: EventKinds) {
        if before == after {
            return;
        }
        let mut wanted = Vec::new();
        for ((kind, _, source), count) in KINDS.into_iter().zip(&mut self.counts) {
            *count = *count + u32::from(after.contains(kind)) - u32::from(before.contains(kind));
            wanted.extend(source.filter(|_| *count > 0));
        }
        wanted.dedup();
        if wanted != self.listened_for {
            host.listen(&wanted);
            self.listened_for = wanted;
        }
    }

    pub fn needs_incidents(&self) -> bool {
        !self.listened_for.is_empty()
    }

    pub fn hears(&self, kind: EventKind) -> bool {
        self.counts[kind as usize] > 0
    }
}
