//! What the engine, its hosts and its stores have in common. It knows nothing of Lua.

mod detail;
pub mod heritage;
mod markup;
pub mod observe;
pub mod record;
pub mod storage;
pub mod world;
