//! Reads the keys that go into an [`AddedSpecies`].

use super::values::clamped;
use crate::content::AddedSpecies;
use crate::content::yaml::Section;

pub(super) fn read(top: &Section) -> AddedSpecies {
    AddedSpecies { stats_cap: top.section("stats").map(|section| stats_cap(&section)), ..AddedSpecies::default() }
}

fn stats_cap(section: &Section) -> f64 {
    let cap = clamped(section, "cap", 2.0, 1.0..=16.0);
    section.finish();
    cap
}
