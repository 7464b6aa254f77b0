//! Wild life: the groups that appear around players and in new chunks, and night flocks.

mod chunks;
mod clusters;
mod flocks;
mod groups;
mod habitat;
mod import;
mod population;

pub use chunks::Chunks;
pub use clusters::ClusterPlan;
pub use flocks::{Flocks, migrants, send_flock};
pub use groups::spawn_groups;
pub use population::{add, thin};
