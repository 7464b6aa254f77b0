//! A Rust program that was written against an earlier release keeps compiling, and means the same.
#![allow(deprecated)]

use std::any::TypeId;

use petmind_engine::{api, content, mind, motion, runtime, world};

fn same<Old: 'static, New: 'static>() -> bool {
    TypeId::of::<Old>() == TypeId::of::<New>()
}

#[test]
fn the_old_paths_of_the_runtime_lead_to_the_new_ones() {
    assert!(same::<mind::Seat, runtime::MindSpec>() && same::<mind::Minds, runtime::Minds>());
    assert!(same::<mind::MindOptions, runtime::MindOptions>() && same::<mind::Rules, runtime::Rules>());
    assert!(same::<mind::Role, runtime::Role>() && same::<mind::Route, runtime::Route>());
    assert!(same::<mind::Remembered, std::collections::BTreeMap<String, mind::KeptMemory>>());
    assert_eq!((api::members(), mind::plain_memory_name("fmm:x")), (runtime::members(), "x"));
}

#[test]
fn the_old_names_in_motion_and_the_world_lead_to_the_new_ones() {
    use world::Deed::Heal;
    assert_eq!(Heal(1.0), world::EntityAction::Heal(1.0));
    assert!(same::<motion::Survey, motion::TerrainCache>());
    assert_eq!(motion::bodies::SUPPORTED, content::bodies::SUPPORTED);
}
