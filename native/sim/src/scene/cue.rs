//! The entries of a scene's `events` list.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Deref;

use petmind_engine::content::Diagnostic;
use schemars::JsonSchema;
use serde::Deserialize;

use super::read::deserialize;
use super::{Lined, MobSpec, Mode, PetSpec, Place, Point, Scene, Stack, or_empty};
use crate::mock::{Call, Loading, Refusal};

/// How far chunks are loaded.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Chunks {
    Loaded,
    /// Their blocks can be read, and their entities stand still.
    Frozen,
    Unloaded,
}

impl From<Chunks> for Loading {
    fn from(chunks: Chunks) -> Self {
        match chunks {
            Chunks::Loaded => Self::Ticking,
            Chunks::Frozen => Self::Frozen,
            Chunks::Unloaded => Self::Unloaded,
        }
    }
}

/// The keys that a rider holds.
#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Keys {
    /// From 1, along the player's look, to -1, back.
    pub forward: f64,
    /// From 1, to the left, to -1, to the right.
    pub strafe: f64,
    pub jump: bool,
}

/// Programs build a [`Cue`] by its fields, so it can gain none. The keys that have been added are in [`FullCue`].
macro_rules! cue_keys {
    (
        released { $($(#[$about:meta])* pub $key:ident: $type:ty,)* }
        added { $($(#[$about_added:meta])* pub $added:ident: $added_type:ty,)* }
    ) => {
        /// Something that happens at a tick.
        #[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
        #[serde(from = "Written")]
        pub struct Cue {
            $($(#[$about])* pub $key: $type,)*
        }

        /// A [`Cue`] with all that a scene can say.
        #[derive(Clone, Default, Deserialize)]
        #[serde(from = "Written")]
        pub(crate) struct FullCue {
            released: Cue,
            $($(#[$about_added])* pub $added: $added_type,)*
        }

        #[derive(Deserialize, JsonSchema)]
        #[serde(deny_unknown_fields)]
        #[schemars(inline)]
        struct Written {
            $($(#[$about])* $key: $type,)*
            $($(#[$about_added])* $added: $added_type,)*
        }

        impl From<Written> for FullCue {
            fn from(written: Written) -> Self {
                Self { released: Cue { $($key: written.$key,)* }, $($added: written.$added,)* }
            }
        }
    };
}

cue_keys! {
    released {
        /// The first tick is 1.
        pub tick: Option<u64>,
        /// A sentence for the story.
        pub note: Option<String>,
        /// Who acts, or is acted on.
        pub player: Option<String>,
        /// Like `player`, for a mob or a dropped item.
        pub mob: Option<String>,
        /// Like `player`, for a pet.
        pub pet: Option<String>,
        /// The world that is teleported to or changed.
        pub world: Option<String>,

        /// Walks there in a straight line, through anything in the way.
        pub walk_to: Option<Point>,
        /// Blocks per tick for `walk_to`. The default is 0.215.
        pub speed: Option<f64>,
        pub teleport: Option<Point>,
        pub look_at: Option<Place>,
        pub yaw: Option<f32>,
        pub pitch: Option<f32>,
        /// Takes this much damage, unless protected.
        pub hurt: Option<f64>,
        /// Who deals the damage.
        pub by: Option<String>,
        /// Sets the health. 0 kills, and more than 0 brings a dead player back.
        pub health: Option<f64>,
        /// Takes a mob or a pet's body away without a death, as another plugin might.
        #[serde(default)]
        pub remove: bool,
        /// Gives this potion effect.
        pub potion: Option<String>,
        /// Ticks that the potion lasts. The default is 600.
        pub duration: Option<u32>,
        /// 0 is level I.
        pub amplifier: Option<u8>,

        /// Right-clicks this pet.
        pub click: Option<String>,
        /// What is in the main hand; 64 of it unless an amount is given. Beside `click`, it lasts until the next click.
        pub holding: Option<Stack>,
        /// Types a /fmm command. Without a player, the console does.
        pub command: Option<String>,
        /// Clicks this slot of the open menu; the first is 0.
        pub menu_click: Option<u8>,
        /// Makes `menu_click` a shift-right-click.
        #[serde(default)]
        pub shift_right: bool,
        #[serde(default)]
        pub menu_close: bool,
        pub online: Option<bool>,
        pub game_mode: Option<Mode>,
        pub op: Option<bool>,
        pub vanished: Option<bool>,
        pub sneaking: Option<bool>,
        pub flying: Option<bool>,
        /// Sets these permissions and leaves the others.
        pub permissions: Option<BTreeMap<String, bool>>,
        /// Sets the counts of these items and leaves the others.
        pub inventory: Option<BTreeMap<String, u32>>,

        pub spawn: Option<MobSpec>,
        /// Adds a pet.
        pub place: Option<PetSpec>,
        /// Drops an item `at` a point. Its scene name is the item's name.
        pub drop: Option<Stack>,
        /// Sets the time of day.
        pub time: Option<i64>,
        pub rain: Option<bool>,
        pub at: Option<Point>,
        pub from: Option<Point>,
        pub to: Option<Point>,
        /// Sets the block `at` a point, or the blocks `from` one corner `to` the other.
        pub block: Option<String>,
        /// Like `block`, for the biome.
        pub biome: Option<String>,
        /// Like `block`, for the state of the chunks there.
        pub chunks: Option<Chunks>,

        /// What the server refuses from now on; [] ends all refusals.
        pub refuse: Option<Vec<Refusal>>,
        /// The host calls that fail from now on; [] ends all faults.
        pub faults: Option<Vec<Call>>,
        /// Changes content files for the next reload, in a private copy of the folder; null deletes one.
        pub files: Option<BTreeMap<String, Option<String>>>,
        /// Stops the plugin and starts it again on the same storage.
        #[serde(default)]
        pub restart: bool,
    }
    added {
        /// Breaks the block at this point.
        #[serde(rename = "break")]
        pub break_block: Option<Point>,
        /// Throws an item, which lands at the point `to`. Its scene name is the item's name.
        pub throw: Option<Stack>,
        /// Holds these keys while riding, until the next `ride`.
        pub ride: Option<Keys>,
        /// Gets off a pet.
        #[serde(default)]
        pub dismount: bool,
        /// Makes `menu_click` a right-click.
        #[serde(default)]
        pub right: bool,
        /// Makes the world border this wide, around `at` or else around 0, 0.
        pub border: Option<f64>,
    }
}

impl From<Written> for Cue {
    fn from(written: Written) -> Self {
        FullCue::from(written).released
    }
}

impl Deref for FullCue {
    type Target = Cue;

    fn deref(&self) -> &Cue {
        &self.released
    }
}

/// All that is read of a scene's text here.
#[derive(Default, Deserialize)]
struct Events {
    #[serde(default, deserialize_with = "or_empty")]
    events: Vec<Lined<FullCue>>,
}

impl Scene {
    /// Its events as they are now, each with the added keys that its line has in the scene's text.
    pub(crate) fn full_cues(&self) -> Result<Vec<Lined<FullCue>>, Diagnostic> {
        let has_text = self.source.text.contains("events");
        let mut by_line = BTreeMap::<_, VecDeque<_>>::new();
        for Lined { line, value } in if has_text { deserialize(&self.source)? } else { Events::default() }.events {
            by_line.entry(line).or_default().push_back(value);
        }
        let complete = |Lined { line, value }| {
            let written = by_line.get_mut(&line).and_then(VecDeque::pop_front);
            Lined { line, value: FullCue { released: value, ..written.unwrap_or_default() } }
        };
        Ok(self.events.iter().cloned().map(complete).collect())
    }
}

impl Cue {
    /// The name after `player`, `mob` or `pet`.
    pub fn subject(&self) -> Option<&str> {
        self.player.as_deref().or(self.mob.as_deref()).or(self.pet.as_deref())
    }

    /// Whether it does something that any entity can do.
    pub(crate) fn needs_subject(&self) -> bool {
        let moves = self.walk_to.or(self.teleport).is_some() || self.yaw.or(self.pitch).is_some();
        moves || self.look_at.is_some() || self.hurt.or(self.health).is_some() || self.remove || self.potion.is_some()
    }

    pub(crate) fn changes_blocks(&self) -> bool {
        self.block.is_some() || self.biome.is_some() || self.chunks.is_some()
    }

    pub(crate) fn area(&self) -> super::Area {
        let Self { at, from, to, chunks, .. } = *self;
        super::Area { at, from, to, chunks, block: self.block.clone(), biome: self.biome.clone() }
    }
}

impl FullCue {
    /// Whether it does something that only a player can do.
    pub(crate) fn needs_player(&self) -> bool {
        let switches = [self.online, self.op, self.vanished, self.sneaking, self.flying];
        let clicks = self.click.is_some() || self.menu_click.is_some() || self.menu_close || self.break_block.is_some();
        let belongings = self.holding.is_some() || self.permissions.is_some() || self.inventory.is_some();
        let deeds = self.throw.is_some() || self.ride.is_some() || self.dismount;
        clicks || deeds || belongings || self.game_mode.is_some() || switches.iter().any(Option::is_some)
    }

    pub(crate) fn does_something(&self) -> bool {
        let arrivals = self.spawn.is_some() || self.place.is_some() || self.drop.is_some();
        let world = self.time.is_some() || self.rain.is_some() || self.border.is_some() || self.changes_blocks();
        let server = self.refuse.is_some() || self.faults.is_some() || self.files.is_some() || self.restart;
        let words = self.note.is_some() || self.command.is_some();
        arrivals || world || server || words || self.needs_subject() || self.needs_player()
    }
}
