//! Movement and the choice of places, driven from Lua in the mock world.

mod actuator;
mod bodies;
mod bundled;
mod costs;
mod landmarks;
mod paths;
mod places;
mod rig;
mod rough_ground;
mod senses;
mod steering;
