//! What can happen in a replay. An event has neither its tick nor its pet, so that most are stored only once.

use petmind_model::observe::{Awaiting, Detail, Factors, MemoryValue, NodeDetail, NodeOutline, Observation};
use petmind_model::world::{DVec3, Uuid};
use serde::Serialize;

/// Turns an entity's id into its name, and leaves any other text as it is.
pub type Names<'a> = dyn FnMut(&str) -> String + 'a;

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "is", rename_all = "snake_case")]
pub enum Event {
    /// The pet's mind is new, or gone.
    Reset,
    Start {
        behavior: String,
    },
    Stop {
        behavior: String,
        reason: &'static str,
    },
    Standing {
        behavior: String,
        priority: i32,
        state: &'static str,
        text: String,
    },
    Memory {
        name: String,
        shown: Option<String>,
        at: Option<DVec3>,
    },
    Failure {
        callback: String,
        message: String,
    },
    Tree {
        behavior: String,
        file: String,
        source: String,
        nodes: Vec<Node>,
    },
    Node {
        behavior: String,
        path: String,
        name: String,
        status: &'static str,
    },
    Transition {
        behavior: String,
        from: String,
        to: String,
    },
    Scores {
        behavior: String,
        path: String,
        options: Vec<Score>,
    },
    Wait {
        behavior: String,
        path: String,
        line: Option<u32>,
        what: String,
        ticks: Option<u64>,
    },
    Path {
        points: Vec<DVec3>,
    },
    Company {
        leader: Option<String>,
        recruits: Vec<String>,
    },
    Recruited {
        recruit: String,
    },
    Said {
        text: String,
    },
    Asked {
        player: String,
        text: String,
        choices: Vec<String>,
    },
    Answered {
        choice: Option<usize>,
    },
    Print {
        text: String,
    },
    /// Anything else, as a sentence.
    Line {
        tone: Tone,
        text: String,
    },
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    Plain,
    Warning,
    /// Something done to the pets from outside, such as one of a scene's events.
    Scene,
}

#[derive(Clone, Debug, Serialize)]
pub struct Node {
    path: String,
    parent: Option<usize>,
    kind: &'static str,
    name: String,
    line: Option<u32>,
    next: [Option<String>; 2],
}

#[derive(Clone, Debug, Serialize)]
pub struct Score {
    name: String,
    target: Option<String>,
    score: f64,
    factors: Option<Factors>,
}

impl Event {
    /// `None` for what a replay leaves out, or gets from a [`Detail`].
    pub fn of_observation(observation: Observation<'_>, names: &mut Names<'_>) -> Option<Self> {
        Some(match observation {
            Observation::Start { behavior } => Self::Start { behavior: behavior.into() },
            Observation::Stop { behavior, reason } => Self::Stop { behavior: behavior.into(), reason: reason.name() },
            Observation::Standing { behavior, priority, standing } => {
                let (state, text) = standing.describe();
                Self::Standing { behavior: behavior.into(), priority, state, text }
            }
            Observation::Print { text } => Self::Print { text: text.into() },
            Observation::Failure { callback, message } => {
                Self::Failure { callback: callback.into(), message: message.into() }
            }
            Observation::Memory { name, value } => Self::of_memory(name, value, names),
            Observation::Node { behavior, path, name, status } => {
                Self::Node { behavior: behavior.into(), path: path.into(), name: name.into(), status }
            }
            Observation::Turn { .. } | Observation::Outline { .. } | Observation::Scores { .. } => return None,
        })
    }

    pub fn of_memory(name: &str, value: Option<&MemoryValue>, names: &mut Names<'_>) -> Self {
        let (shown, at) = match value {
            None => (None, None),
            Some(MemoryValue::Boolean(value)) => (Some(value.to_string()), None),
            Some(MemoryValue::Number(value)) => (Some(value.to_string()), None),
            Some(MemoryValue::Text(text)) => (Some(names(text)), None),
            Some(MemoryValue::Position { at, .. }) => (None, Some((*at * 10.0).round() / 10.0)),
        };
        Self::Memory { name: name.into(), shown, at }
    }

    /// `None` for a kind of detail that a replay does not know.
    pub fn of_detail(detail: Detail<'_>, names: &mut Names<'_>) -> Option<Self> {
        let mut name = |id: Uuid| names(&id.to_string());
        Some(match detail {
            Detail::Woke => Self::Reset,
            Detail::Tree { behavior, file, source, nodes, details } => {
                let nodes = nodes.iter().cloned().zip(details.iter().cloned()).map(|(outline, detail)| {
                    let (NodeOutline { path, parent, kind, name }, NodeDetail { line, next }) = (outline, detail);
                    Node { path, parent, kind, name, line, next }
                });
                Self::Tree {
                    behavior: behavior.into(),
                    file: file.into(),
                    source: source.into(),
                    nodes: nodes.collect(),
                }
            }
            Detail::Transition { behavior, from, to } => {
                Self::Transition { behavior: behavior.into(), from: from.into(), to: to.into() }
            }
            Detail::Scores { behavior, path, options, factors } => {
                let options = options.iter().enumerate().map(|(index, option)| Score {
                    name: option.name.clone(),
                    target: option.target.as_deref().map(&mut *names),
                    score: option.score,
                    factors: factors.get(index).copied(),
                });
                Self::Scores { behavior: behavior.into(), path: path.into(), options: options.collect() }
            }
            Detail::Wait { behavior, path, line, awaiting, ticks } => {
                let mut whose = |recruit: Option<Uuid>| recruit.map_or("its".to_owned(), |id| name(id) + "'s");
                let what = match awaiting {
                    Awaiting::Time => "time to pass".to_owned(),
                    Awaiting::Move(recruit) => format!("{} move to end", whose(recruit)),
                    Awaiting::Animation(recruit) => format!("{} animation to end", whose(recruit)),
                    Awaiting::Answer => "an answer".to_owned(),
                    Awaiting::Event => "an event".to_owned(),
                    Awaiting::Node(node) => format!("the node \"{node}\" to finish"),
                    _ => "its condition to hold".to_owned(),
                };
                Self::Wait { behavior: behavior.into(), path: path.into(), line, what, ticks }
            }
            Detail::Path { points } => Self::Path { points: points.to_vec() },
            Detail::Company { leader, recruits } => {
                Self::Company { leader: leader.map(&mut name), recruits: recruits.iter().copied().map(name).collect() }
            }
            Detail::Recruited { recruit } => Self::Recruited { recruit: name(recruit) },
            Detail::Said { text } => Self::Said { text: text.into() },
            Detail::Asked { player, text, choices } => {
                let choices = choices.iter().map(|choice| (*choice).to_owned()).collect();
                Self::Asked { player: name(player), text: text.into(), choices }
            }
            Detail::Answered { choice } => Self::Answered { choice },
            _ => return None,
        })
    }
}
