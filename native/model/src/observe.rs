//! What a pet's mind did, for traces and replays.

use glam::DVec3;

pub use crate::detail::{Awaiting, Detail, Factors, NodeDetail};

/// Why a behavior stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopReason {
    Completed,
    Preempted,
    CallbackFailed,
    EntityRemoved,
    /// A reload or a shutdown.
    HandleClosed,
}

impl StopReason {
    /// The word that `stop` callbacks and traces get.
    pub fn name(self) -> &'static str {
        match self {
            Self::Completed => "completed",
            Self::Preempted => "preempted",
            Self::CallbackFailed => "callback_failed",
            Self::EntityRemoved => "entity_removed",
            Self::HandleClosed => "handle_closed",
        }
    }
}

/// What a memory holds. Persistent memories are stored in this form.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(untagged)]
pub enum MemoryValue {
    Boolean(bool),
    Number(f64),
    /// A string or a UUID.
    Text(String),
    Position {
        world: String,
        at: DVec3,
    },
}

impl MemoryValue {
    /// What a memory of the type `integer` makes of a finite number.
    pub fn integer(number: f64) -> Self {
        Self::Number(number.trunc() + 0.0)
    }
}

/// What a behavior is doing, or why it is not running.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Standing {
    Running,
    /// `can_start` gave false when it was last asked.
    ConditionFalse,
    /// A behavior that goes before it holds a control that it needs.
    Blocked {
        control: &'static str,
        holder: String,
    },
    /// It has not been asked since it stopped, or since it stopped being blocked.
    AwaitingProbe,
    /// It is due, and a budget ran out before its turn.
    OverBudget,
    /// Its last callback failed.
    Failed {
        callback: String,
        message: String,
    },
}

impl Standing {
    /// The word that traces give it, and the same as a sentence.
    pub fn describe(&self) -> (&'static str, String) {
        match self {
            Self::Running => ("running", "it is running".to_owned()),
            Self::ConditionFalse => ("condition", "its can_start gave false".to_owned()),
            Self::Blocked { control, holder } => ("blocked", format!("{holder} holds the {control} control")),
            Self::AwaitingProbe => ("probe", "it waits for its next probe".to_owned()),
            Self::OverBudget => ("budget", "a budget ran out before its turn".to_owned()),
            Self::Failed { callback, message } => ("failed", format!("{callback} failed: {message}")),
        }
    }
}

/// One thing that a pet's mind did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Observation<'a> {
    /// Whatever the host is asked to do between a turn's beginning and its end is this pet's doing.
    Turn {
        begins: bool,
    },
    Start {
        behavior: &'a str,
    },
    Stop {
        behavior: &'a str,
        reason: StopReason,
    },
    /// Sent for every behavior after the pet's first tick, in the order of their priorities, and then on change.
    Standing {
        behavior: &'a str,
        priority: i32,
        standing: &'a Standing,
    },
    /// What a module prints while it is being loaded comes with the nil pet id.
    Print {
        text: &'a str,
    },
    /// Every failure, also those that the console no longer shows.
    Failure {
        callback: &'a str,
        message: &'a str,
    },
    /// `None` when it was forgotten or expired.
    Memory {
        name: &'a str,
        value: Option<&'a MemoryValue>,
    },
    /// The nodes of a behavior with `run`, parents first and children in order. Sent before its first start.
    Outline {
        behavior: &'a str,
        nodes: &'a [NodeOutline],
    },
    /// `status` is `running`, `success`, `failure` or `abandoned`. Sent on change.
    Node {
        behavior: &'a str,
        path: &'a str,
        name: &'a str,
        status: &'static str,
    },
    /// What the utility node at `path` weighed, best first.
    Scores {
        behavior: &'a str,
        path: &'a str,
        options: &'a [Score],
    },
}

/// One node of a behavior's `run`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NodeOutline {
    pub path: String,
    /// The index of its parent in the same list.
    pub parent: Option<usize>,
    /// The `ai.` function that made it, or `state` or `option` for the parts of a machine or a utility node.
    pub kind: &'static str,
    pub name: String,
}

/// One option of a utility node against one target.
#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub name: String,
    /// An entity's UUID, a point's coordinates or a plain value, as text.
    pub target: Option<String>,
    pub score: f64,
}
