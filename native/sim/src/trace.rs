//! The trace: everything that happened in a scene, in order. Each [`Entry`] is one line of `--trace`.

use std::io::{self, Write};

use petmind_engine::observe::{self, MemoryValue};
use petmind_engine::world::DVec3;
use serde::{Serialize, Serializer};
use serde_json::json;

/// One thing that happened.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Entry {
    /// 0 while loading.
    pub tick: u64,
    #[serde(flatten, serialize_with = "as_traced")]
    pub event: Happening,
    /// The scene name of the pet that it is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pet: Option<String>,
}

/// The kinds of [`Entry`]. `docs/simulator.md` describes their fields.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Happening {
    Start {
        behavior: String,
    },
    Stop {
        behavior: String,
        reason: &'static str,
    },
    Position {
        at: DVec3,
        world: String,
        yaw: f32,
    },
    Print {
        text: String,
    },
    Failure {
        callback: String,
        message: String,
    },
    Warning {
        text: String,
    },
    Effect(Effect),
    Chat {
        player: String,
        text: String,
    },
    Memory {
        name: String,
        #[serde(serialize_with = "as_lua_has_it")]
        value: Option<MemoryValue>,
    },
    Node {
        behavior: String,
        path: String,
        name: String,
        status: &'static str,
    },
    Scores {
        behavior: String,
        path: String,
        options: Vec<Score>,
    },
    Standing(Standing),
    Outline {
        behavior: String,
        nodes: Vec<Node>,
    },
    Spawn {
        species: String,
        variant: String,
        owner: Option<String>,
        at: DVec3,
    },
    Remove,
    Death {
        name: String,
    },
    Console {
        text: String,
    },
    ActionBar {
        player: String,
        text: String,
    },
    Menu {
        player: String,
        title: Option<String>,
        items: Vec<String>,
    },
    Scene {
        text: String,
    },
}

/// An event that a pet has heard is kept as an effect of the kind `heard`, since programs match [`Happening`]
/// exhaustively. It is written as an entry of its own kind.
fn as_traced<S: Serializer>(event: &Happening, serializer: S) -> Result<S::Ok, S::Error> {
    match event {
        Happening::Effect(Effect { kind: "heard", name, .. }) => {
            json!({ "event": "heard", "name": name }).serialize(serializer)
        }
        other => other.serialize(serializer),
    }
}

/// A memory as `c.memory:get` gives it: a whole number has no fraction, and a position has `x`, `y` and `z`.
fn as_lua_has_it<S: Serializer>(value: &Option<MemoryValue>, serializer: S) -> Result<S::Ok, S::Error> {
    match value {
        Some(MemoryValue::Number(number)) if number.fract() == 0.0 && number.abs() < 2f64.powi(53) => {
            serializer.serialize_i64(*number as i64)
        }
        Some(MemoryValue::Position { world, at }) => {
            json!({ "world": world, "x": at.x, "y": at.y, "z": at.z, "at": at }).serialize(serializer)
        }
        other => other.serialize(serializer),
    }
}

/// Something done to the world.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Effect {
    pub kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub amount: Option<f64>,
    /// How long a potion lasts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ticks: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<DVec3>,
}

impl Effect {
    /// The first values of `kind`. Its length is part of its type, so [`Effect::kinds`] has the rest too.
    pub const KINDS: [&str; 15] = [
        "animation",
        "damage",
        "glow",
        "grow",
        "heal",
        "name",
        "particles",
        "potion",
        "push",
        "remove_potion",
        "scale",
        "sound",
        "stop_animation",
        "swing",
        "teleport",
    ];
    const ADDED_KINDS: [&str; 13] = [
        "dismount",
        "drop",
        "eat",
        "freeze",
        "gift",
        "heard",
        "hide_bone",
        "label",
        "max_health",
        "mount",
        "pick_up",
        "shoot",
        "show_bone",
    ];

    /// Every `kind` that the mock world records, in alphabetical order.
    pub fn kinds() -> Vec<&'static str> {
        let mut kinds = [&Self::KINDS[..], &Self::ADDED_KINDS].concat();
        kinds.sort_unstable();
        kinds
    }

    pub(crate) fn new(kind: &'static str) -> Self {
        debug_assert!(Self::kinds().contains(&kind));
        Self { kind, target: None, name: None, amount: None, ticks: None, at: None }
    }

    pub(crate) fn named(self, name: &str) -> Self {
        Self { name: Some(name.to_owned()), ..self }
    }

    pub(crate) fn amount(self, amount: impl Into<f64>) -> Self {
        Self { amount: Some(amount.into()), ..self }
    }

    pub(crate) fn at(self, at: DVec3) -> Self {
        Self { at: Some(at), ..self }
    }
}

/// One option of a utility node.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Score {
    pub name: String,
    pub target: Option<String>,
    pub score: f64,
}

/// One node of a behavior's `run`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Node {
    pub path: String,
    pub parent: Option<usize>,
    pub kind: &'static str,
    pub name: String,
}

/// What a behavior is doing, or why it is not running.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Standing {
    pub behavior: String,
    pub priority: i32,
    /// `running`, `condition`, `blocked`, `probe`, `budget` or `failed`.
    pub state: &'static str,
    /// The same as a sentence.
    pub text: String,
}

impl Standing {
    pub(crate) fn new(behavior: &str, priority: i32, standing: &observe::Standing) -> Self {
        let (state, text) = standing.describe();
        Self { behavior: behavior.to_owned(), priority, state, text }
    }
}

/// Entries in order of occurrence.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trace(pub Vec<Entry>);

impl Trace {
    /// Writes JSON Lines.
    pub fn write_to(&self, out: &mut dyn Write) -> io::Result<()> {
        self.0.iter().try_for_each(|entry| {
            serde_json::to_writer(&mut *out, entry)?;
            out.write_all(b"\n")
        })
    }

    /// What happened to one pet, with the tick of each.
    pub fn of<'a>(&'a self, pet: &'a str) -> impl Iterator<Item = (u64, &'a Happening)> {
        self.0.iter().filter(move |entry| entry.pet.as_deref() == Some(pet)).map(|entry| (entry.tick, &entry.event))
    }

    fn pick<'a, T>(&'a self, pick: impl Fn(u64, &'a Happening) -> Option<T>) -> Vec<T> {
        self.0.iter().filter_map(|entry| pick(entry.tick, &entry.event)).collect()
    }

    /// The console's warnings.
    pub fn warnings(&self) -> Vec<&str> {
        self.pick(|_, event| if let Happening::Warning { text } = event { Some(text.as_str()) } else { None })
    }

    /// The console's other lines, answers to its commands included.
    pub fn console(&self) -> Vec<&str> {
        self.pick(|_, event| if let Happening::Console { text } = event { Some(text.as_str()) } else { None })
    }

    /// What modules printed.
    pub fn prints(&self) -> Vec<&str> {
        self.pick(|_, event| if let Happening::Print { text } = event { Some(text.as_str()) } else { None })
    }

    /// The tick, callback and message of each failure.
    pub fn failures(&self) -> Vec<(u64, &str, &str)> {
        self.pick(|tick, event| match event {
            Happening::Failure { callback, message } => Some((tick, callback.as_str(), message.as_str())),
            _ => None,
        })
    }

    /// The chat lines that a player got.
    pub fn chat(&self, to: &str) -> Vec<&str> {
        self.pick(|_, event| match event {
            Happening::Chat { player, text } if player == to => Some(text.as_str()),
            _ => None,
        })
    }

    /// The effects of one kind, with the tick of each.
    pub fn effects(&self, kind: &str) -> Vec<(u64, &Effect)> {
        self.pick(|tick, event| match event {
            Happening::Effect(effect) if effect.kind == kind => Some((tick, effect)),
            _ => None,
        })
    }

    /// Where a pet was after each tick that it had a body.
    pub fn path(&self, pet: &str) -> Vec<DVec3> {
        self.of(pet)
            .filter_map(|(_, event)| if let Happening::Position { at, .. } = event { Some(*at) } else { None })
            .collect()
    }
}

impl std::ops::Deref for Trace {
    type Target = [Entry];

    fn deref(&self) -> &[Entry] {
        &self.0
    }
}
