//! Reading what a module declares with `ai.*`: its behaviors, sensors, settings and memories.

mod closures;
mod handlers;
mod libraries;
mod memories;
mod node_types;
mod read;

pub use closures::{Closures, closures};
pub use libraries::compile_libraries;
pub use node_types::{NodeTypes, node_types};
pub use read::read_module;
