//! A scene's `expect` list: its vocabulary, and the checking of it while the scene plays.

mod claim;
mod facts;
mod happenings;
mod names;
mod verdict;
mod watch;

use schemars::JsonSchema;
use serde::Deserialize;

pub use verdict::{Failure, Judge, judge, verify};

use crate::scene::{Place, Point};

/// One claim about the scene, with who it is about and when it should hold.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Expectation {
    /// Who it is about. The name of an entry with a `count` stands for each of its pets.
    pub pet: Option<String>,
    pub player: Option<String>,
    pub mob: Option<String>,

    /// It holds at this tick.
    pub tick: Option<u64>,
    /// It holds at some tick from the first to the second.
    pub between: Option<[u64; 2]>,
    /// It holds at every tick from the first to the second.
    pub throughout: Option<[u64; 2]>,
    /// It holds at no tick of `between`, or of the whole scene.
    #[serde(default)]
    pub never: bool,
    /// How often something happens: a number, or [least, most].
    pub times: Option<Range>,

    /// This behavior is running. `drift` stands for `fmm:pet/drift`.
    pub runs: Option<String>,
    /// The same as `runs` with `never: true`.
    pub never_runs: Option<String>,
    /// This behavior is not running; `because` can say why.
    pub waits: Option<String>,
    pub because: Option<Because>,
    /// Is `within` so many blocks of someone or somewhere.
    pub near: Option<Place>,
    /// The default is 3.
    pub within: Option<f64>,
    /// Is `beyond` so many blocks from someone or somewhere, or in another world.
    pub far: Option<Place>,
    /// The default is 10.
    pub beyond: Option<f64>,
    /// Is turned to within 20 degrees of someone or somewhere.
    pub faces: Option<Place>,
    /// The y of its feet: a number, or [least, most].
    pub height: Option<Range>,
    pub health: Option<Range>,
    pub scale: Option<Range>,
    pub in_water: Option<bool>,
    pub on_ground: Option<bool>,
    /// Whether it is in the game: a pet has a body, a mob lives, a player is online.
    pub present: Option<bool>,
    /// The world that it is in, or that `block` looks at.
    pub world: Option<String>,
    /// It has this potion effect.
    pub potion: Option<String>,
    /// This memory is set; `value` can say to what.
    pub memory: Option<String>,
    /// A number, a boolean, text, a scene name for a UUID, or a point.
    pub value: Option<serde_json::Value>,
    /// How many pets have a body; `species`, `variant`, `owner` and `wild` narrow it.
    pub pets: Option<Range>,
    pub species: Option<String>,
    pub variant: Option<String>,
    /// Alone, it claims that the pet belongs to this player.
    pub owner: Option<String>,
    pub wild: Option<bool>,
    /// The player has this item; `amount` can say how many.
    pub has: Option<String>,
    /// The block `at` a point is of this type, and in this state if one is given.
    pub block: Option<String>,
    pub at: Option<Point>,
    /// The length of its path over the whole stretch of ticks: [least, most] blocks.
    pub travels: Option<Range>,

    /// This behavior starts.
    pub starts: Option<String>,
    /// This behavior stops; `reason` can say why.
    pub stops: Option<String>,
    pub reason: Option<String>,
    /// An effect of this kind happens; `target`, `name` and `amount` narrow it.
    pub effect: Option<String>,
    pub target: Option<String>,
    pub name: Option<String>,
    pub amount: Option<Range>,
    /// A chat line contains this text.
    pub chat: Option<String>,
    /// A line above the hotbar contains this text.
    pub action_bar: Option<String>,
    /// A menu opens whose title or items contain this text.
    pub menu: Option<String>,
    /// A module prints something that contains this text.
    pub print: Option<String>,
    /// A console line other than a warning contains this text.
    pub console: Option<String>,
    /// A warning contains this text. Any warning that is not expected fails the scene.
    pub warning: Option<String>,
    /// A callback fails, and its name or message contains this text. Its warning is then expected too.
    pub failure: Option<String>,
    /// The node with this name or path changes its status; `status` can say to what.
    pub node: Option<String>,
    pub status: Option<Status>,
    /// A utility node scores this option highest; `target` narrows it.
    pub prefers: Option<String>,
}

/// Why a behavior is not running.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Because {
    /// Its can_start gave false.
    Condition,
    /// Another behavior holds a control that it needs.
    Blocked,
    /// It waits for its next probe.
    Probe,
    /// A budget ran out before its turn.
    Budget,
    /// Its last callback failed.
    Failed,
}

/// The status of a node.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Running,
    Success,
    Failure,
    Abandoned,
}

/// A number, or [least, most].
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected a number, or a range such as [1, 3]")]
pub enum Range {
    Exactly(f64),
    Between([f64; 2]),
}

impl Range {
    const SLACK: f64 = 1e-6;

    fn bounds(self) -> [f64; 2] {
        match self {
            Self::Exactly(value) => [value; 2],
            Self::Between(bounds) => bounds,
        }
    }

    /// How far a value is outside the range; 0 inside it.
    fn miss(self, value: f64) -> f64 {
        let [least, most] = self.bounds();
        ((least - value).max(value - most) - Self::SLACK).max(0.0)
    }

    fn contains(self, value: f64) -> bool {
        self.miss(value) == 0.0
    }
}

/// The word for a variant of [`Because`] or [`Status`].
fn word(variant: impl std::fmt::Debug) -> String {
    format!("{variant:?}").to_lowercase()
}
