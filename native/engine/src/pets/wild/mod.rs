//! Wild life: the groups that appear around players, and night flocks.

mod flocks;
mod groups;
mod habitat;
mod population;

pub use flocks::{Flocks, migrants, send_flock};
pub use groups::spawn_groups;
pub use population::{add, thin};
