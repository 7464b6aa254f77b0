//! What other plugins on the mock server have heard and been shown.

use std::collections::BTreeMap;

use petmind_engine::world::{Overview, PetId, Uuid};

#[derive(Default)]
#[non_exhaustive]
pub struct Plugins {
    /// They cancel every naming and release.
    pub object: bool,
    /// A line for each milestone, such as `jo: named Rex`.
    pub heard: Vec<String>,
    pub overviews: BTreeMap<Uuid, Overview>,
    /// How often an overview was replaced.
    pub overviews_shown: u64,
    /// Each confirmed gift, and the pet that is stored for it.
    pub gifts: Vec<(PetId, PetId)>,
}
