//! Movement and the choice of places, driven from Lua in the mock world.

mod actuator;
mod bodies;
mod bundled;
mod changes;
mod coasting;
mod costs;
mod generated;
mod keeping_up;
mod landmarks;
mod passages;
mod paths;
mod placement;
mod places;
mod rig;
mod rough_ground;
mod senses;
mod steering;
