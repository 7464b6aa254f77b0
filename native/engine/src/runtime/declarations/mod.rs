//! Reading what a module declares with `ai.*`: its behaviors, sensors, settings and memories.

mod closures;
mod read;

pub use closures::closures;
pub use read::read_module;
