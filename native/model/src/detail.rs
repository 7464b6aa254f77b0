//! What a replay shows of a mind besides its trace.

use glam::DVec3;
use uuid::Uuid;

use crate::observe::{NodeOutline, Score};

/// One more thing about a pet's mind. Entities are named by their ids.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Detail<'a> {
    /// The pet has a new mind, as after a reload. Nothing that was said of the last one still holds.
    Woke,
    /// A behavior's outline with its module's text, and an entry of `details` for each node.
    Tree { behavior: &'a str, file: &'a str, source: &'a str, nodes: &'a [NodeOutline], details: &'a [NodeDetail] },
    /// A machine goes from the state at one path to that at another.
    Transition { behavior: &'a str, from: &'a str, to: &'a str },
    /// What a utility node weighed, best first, with an entry of `factors` for each.
    Scores { behavior: &'a str, path: &'a str, options: &'a [Score], factors: &'a [Factors] },
    /// The script at `path` has begun to wait, for at most `ticks` from this tick.
    Wait { behavior: &'a str, path: &'a str, line: Option<u32>, awaiting: Awaiting<'a>, ticks: Option<u64> },
    /// The points that the pet means to pass, nearest first. Sent on change.
    Path { points: &'a [DVec3] },
    /// The pet whose script it follows, and the pets that follow its own. Sent on change.
    Company { leader: Option<Uuid>, recruits: &'a [Uuid] },
    /// One of its scripts has taken on another pet.
    Recruited { recruit: Uuid },
    /// It speaks a line of a script, its own or its leader's.
    Said { text: &'a str },
    /// One of its scripts puts a question to a player.
    Asked { player: Uuid, text: &'a str, choices: &'a [&'a str] },
    /// The wait for that answer is over. Choices count from 1.
    Answered { choice: Option<usize> },
}

/// What an outline leaves out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NodeDetail {
    /// Where the node was declared.
    pub line: Option<u32>,
    /// For a state, the names of the states that follow its success and its failure.
    pub next: [Option<String>; 2],
}

/// The numbers whose product is a score.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct Factors {
    /// What the option's `score` returned.
    pub own: f64,
    pub jitter: f64,
    pub stickiness: f64,
    pub allies: f64,
}

impl Factors {
    pub fn product(&self) -> f64 {
        self.own * self.jitter * self.stickiness * self.allies
    }
}

/// What a script waits for. A move or an animation is a recruit's, or else the pet's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Awaiting<'a> {
    Time,
    Condition,
    Move(Option<Uuid>),
    Animation(Option<Uuid>),
    Answer,
    Event,
    /// The node of this name.
    Node(&'a str),
}
