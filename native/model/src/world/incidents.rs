//! What happens in the game that only some pets care about. A host keeps an incident only while it is listened for.

use super::{Location, Uuid};

/// What a host can be asked to report. Nothing that another plugin has cancelled is reported.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum IncidentKind {
    /// A body, the subject, took an amount of damage from the actor, if there is one.
    #[default]
    BodyHurt,
    /// The same for a player.
    PlayerHurt,
    /// A player, the actor, was credited with damage to the subject.
    PlayerAttack,
    /// A player or a body, the actor, was credited with the death of the subject, whose type is the name.
    Kill,
    /// A player, the actor, broke the block of this name, whose corner is the place.
    BlockBreak,
    /// A player, the actor, threw the subject, an item, from a place.
    ItemDrop,
}

/// One thing that happened. Its kind says which fields count.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Incident {
    pub kind: IncidentKind,
    /// How many of its tick's events came before it.
    pub after: u32,
    pub actor: Option<Uuid>,
    pub subject: Option<Uuid>,
    pub name: String,
    pub amount: f64,
    pub place: Option<Location>,
}

impl Incident {
    pub fn new(kind: IncidentKind, actor: Option<Uuid>, subject: Option<Uuid>) -> Self {
        Self { kind, actor, subject, ..Self::default() }
    }
}
