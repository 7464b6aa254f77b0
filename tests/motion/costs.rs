//! The bounds on work, counted by the cache in block queries.

use petmind_engine::motion::{Mover, Terrain, TerrainCache};
use petmind_engine::world::{Bodies, Body, BodyId, DVec3};

use crate::rig::Rig;

const EAST: DVec3 = DVec3::new(9.5, 64.0, 0.5);

/// The work of each of so many ticks, for a body that never gets to move.
fn work(rig: &Rig, ticks: u64, mut turn: impl FnMut(&mut Mover, &mut Terrain<'_>, &Body)) -> Vec<u32> {
    let mut simulation = rig.run(2, "");
    let content = simulation.engine.minds_mut().unwrap().content();
    let mut mover = Mover::new(&content.species[content.species_index("test").unwrap()]);
    let (body, mut cache) = (simulation.world.body(BodyId(0)).unwrap(), TerrainCache::default());
    let tick = |tick| {
        cache.begin_tick(tick);
        let terrain = &mut cache.terrain(&mut simulation.world, body.location.world);
        turn(&mut mover, terrain, &body);
        mover.apply(terrain, BodyId(0), &body, false);
        cache.take_work()
    };
    (1..=ticks).map(tick).collect()
}

fn busy_ticks(work: &[u32]) -> Vec<usize> {
    (1..).zip(work).filter(|(_, work)| **work > 0).map(|(tick, _)| tick).collect()
}

#[test]
fn a_pet_at_rest_reads_no_blocks() {
    for rig in [Rig::flyer(), Rig::walker(), Rig::swimmer()] {
        assert_eq!(busy_ticks(&work(&rig, 60, |_, _, _| {})), [0; 0]);
    }
}

#[test]
fn a_clear_line_reads_only_the_blocks_along_it_and_is_reused() {
    let work = work(&Rig::walker(), 5, |mover, terrain, body| assert!(mover.steer_to(terrain, body, EAST, 0.25)));
    assert_eq!(work, [20, 0, 0, 0, 0]);
}

#[test]
fn a_hopeless_search_is_capped_and_backs_off() {
    let walled = Rig::walker().fill([1, 64, -90], [1, 66, 90], "stone");
    let work = work(&walled, 240, |mover, terrain, body| assert!(!mover.steer_to(terrain, body, EAST, 0.25)));
    assert_eq!(busy_ticks(&work), [1, 11, 31, 71, 151, 231]);
    assert!(work[0] < 2_500, "{}", work[0]);
}

#[test]
fn one_pet_gets_three_searches_a_tick() {
    let walled = Rig::walker().fill([1, 64, -90], [1, 66, 90], "stone");
    work(&walled, 1, |mover, terrain, body| {
        let answers = [0.0, 2.0, 4.0, 6.0].map(|x| mover.steer_to(terrain, body, EAST + DVec3::X * x, 0.25));
        assert_eq!(answers, [false, false, false, true]);
    });
}

#[test]
fn landmark_searches_are_kept() {
    let fires = work(&Rig::flyer(), 101, |_, terrain, body| {
        assert_eq!(terrain.nearest_campfire(body.location.at, 12.0, 50, |_| true), None);
    });
    assert_eq!(busy_ticks(&fires), [1, 51, 101]);
    let blocks = work(&Rig::flyer(), 50, |_, terrain, body| {
        assert_eq!(terrain.nearest_block(body.location.at, 4.0, &["bell"]), None);
    });
    assert_eq!(busy_ticks(&blocks), [1, 41]);
}
