//! What the runtime holds: loaded modules, each pet's own state, and what pets share. Nothing here calls Lua.

mod appearance;
mod choices;
mod console;
mod controls;
mod duration;
mod memory;
mod module;
mod people;
mod pet;
mod program;
mod questions;
mod recruits;
mod role;
mod scripted_move;
mod shared;
mod stings;
mod wait;

pub use appearance::{Appearance, Glow, SCALES, Sent};
pub use choices::{Choices, Claim, Identity};
pub use console::{Allowance, PRINT_BURST, Topic, one_line};
pub use controls::{Controls, Holders};
pub use duration::{Duration, fixed_ticks};
pub use memory::{Memories, MemoryLayout, MemoryType, plain_name};
pub use module::{Behavior, Module, Phase, Sensor, Timing};
pub use people::{PET_CHAT, People};
pub use pet::PetState;
pub use program::Program;
pub use questions::{Question, Questions};
pub use recruits::{Recruit, Recruitment, Recruits};
pub use role::{MindSpec, Role, Route, Rules};
pub use scripted_move::ScriptedMove;
pub use shared::Shared;
pub use stings::{Stings, within_reach};
pub use wait::{Awaited, RunningScript, Wait};
