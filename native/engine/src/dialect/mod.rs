//! What a module declares with `ai.*`: its behaviors, sensors, settings and memories.

mod controls;
mod fields;
mod memory;
mod module;
mod read;

pub use controls::Controls;
pub use fields::{DECLARATION_MARKS, Fields, Flaw, Note, Reading, declare};
pub use memory::{Memories, MemoryLayout, MemoryType, plain_name};
pub use module::{Behavior, Callbacks, Instance, Module, Phase, Sensor, Timing};
pub use read::read_module;
