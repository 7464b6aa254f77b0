//! Blocks have the game's collision shapes, and fit themselves to their neighbours where a scene leaves that open.

use petmind_engine::content::Source;
use petmind_engine::world::{Blocks, Bodies, Host, IVec3, Look, Registry};
use petmind_sim::{Scene, Simulation, check};

use crate::physics::{assert_near, body, body_in, walk_east};
use crate::{BODY, WORLD};

/// The boxes at [3, 64, 0], in sixteenths.
pub fn boxes(simulation: &mut Simulation) -> Vec<[f64; 6]> {
    let (_, shape) = simulation.world.shaped_block(WORLD, IVec3::new(3, 64, 0)).unwrap();
    let boxes = simulation.world.shape(shape.unwrap()).unwrap();
    boxes
        .iter()
        .map(|it| [it.min.x, it.min.y, it.min.z, it.max.x, it.max.y, it.max.z].map(|part| part * 16.0))
        .collect()
}

/// A wall across the way east, with something in its one gap.
fn gap(block: &str) -> String {
    format!(
        "{{ from: [3, 64, -3], to: [3, 66, 3], block: stone }}, {{ from: [3, 64, 0], to: [3, 65, 0], block: '{block}' }}"
    )
}

#[test]
fn a_state_has_the_games_boxes() {
    let mut simulation = Simulation::new("ticks: 0", &[]);
    for (block, expected) in [
        ("oak_door[facing=east,half=upper,open=true]", vec![[0, 0, 0, 16, 16, 3]]),
        ("oak_door[facing=east,hinge=right,open=true]", vec![[0, 0, 13, 16, 16, 16]]),
        ("oak_door[facing=east]", vec![[0, 0, 0, 3, 16, 16]]),
        ("oak_trapdoor[half=top]", vec![[0, 13, 0, 16, 16, 16]]),
        ("oak_fence", vec![[6, 0, 6, 10, 24, 10]]),
        ("glass_pane[north=true,south=true]", vec![[7, 0, 0, 9, 16, 16]]),
        ("snow[layers=5]", vec![[0, 0, 0, 16, 8, 16]]),
        ("chest", vec![[1, 0, 1, 15, 14, 15]]),
        ("torch", vec![]),
    ] {
        simulation.cue(&format!("{{ at: [3, 64, 0], block: '{block}' }}"));
        assert_eq!(boxes(&mut simulation), expected.iter().map(|it| it.map(f64::from)).collect::<Vec<_>>(), "{block}");
    }
}

#[test]
fn every_blocks_heights_are_those_of_its_boxes() {
    let mut simulation = Simulation::new("ticks: 0", &[]);
    let at = IVec3::new(3, 64, 0);
    for name in simulation.world.names(Registry::Block) {
        simulation.world.fill(WORLD, at, at, name.parse().unwrap());
        let top = boxes(&mut simulation).iter().map(|it| it[4] / 16.0).fold(0.0, f64::max);
        let block = simulation.world.block(WORLD, at).unwrap();
        assert_eq!((f64::from(block.top), block.waterlogged), (top, false), "{name}");
    }
}

#[test]
fn a_row_without_states_is_a_barrier_and_follows_changes() {
    for (block, face) in [("oak_fence", 6.0), ("glass_pane", 7.0), ("iron_bars", 7.0), ("cobblestone_wall", 5.0)] {
        let row =
            format!("{{ from: [3, 64, -3], to: [3, 64, 3], block: {block} }}, {{ at: [3, 64, 1], block: oak_leaves }}");
        let mut simulation = body_in(&row, "wolf", [0.5, 64.0, 0.5], true);
        assert_eq!(
            boxes(&mut simulation).iter().map(|it| [it[0], it[2], it[5]]).collect::<Vec<_>>(),
            [[face, 0.0, 16.0]]
        );
        assert_near(walk_east(&row), [2.7 + face / 16.0, 64.0, 0.5]);
        simulation.cue("{ at: [3, 64, 1], block: air }");
        assert!(boxes(&mut simulation).iter().all(|it| it[5] <= 12.0), "{block} still reaches for what has gone");
    }
}

#[test]
fn what_swings_bars_its_gap_when_shut_and_clears_it_when_open() {
    for block in ["oak_door", "oak_fence_gate", "oak_door[half=upper]"] {
        assert!(walk_east(&gap(block)).x < 3.1, "{block}");
    }
    for block in ["oak_door[open=true]", "oak_fence_gate[open=true]", "oak_trapdoor[open=true]"] {
        assert_near(walk_east(&gap(block)), [8.5, 64.0, 0.5]);
    }
    assert!(walk_east(&gap("oak_door[open=true,facing=north]")).x < 3.0, "a stated facing stands");
}

#[test]
fn a_double_door_opens_to_both_sides_and_one_half_follows_the_other() {
    let double = gap("oak_door[open=true]") + ", { from: [3, 64, -1], to: [3, 65, -1], block: 'oak_door[open=true]' }";
    assert_eq!(boxes(&mut body_in(&double, "wolf", [0.5, 64.0, 0.5], true)), [[0.0, 0.0, 13.0, 16.0, 16.0, 16.0]]);
    let halves = "{ at: [3, 64, 0], block: oak_door }, { at: [3, 65, 0], block: 'oak_door[half=upper,facing=west]' }";
    assert_eq!(boxes(&mut body_in(halves, "wolf", [0.5, 64.0, 0.5], true)), [[13.0, 0.0, 0.0, 16.0, 16.0, 16.0]]);
}

#[test]
fn what_the_game_does_not_know_gets_a_note_and_plays_on() {
    for (block, note) in [
        ("oak_door[facng=east]", "(it has facing, half, hinge, open, powered); did you mean `facing`?"),
        ("oak_slab[type=up]", "`type` of oak_slab is one of top, bottom, double, not `up`"),
        ("stone[lit=true]", "stone has no property `lit` (it has none)"),
        ("snow[layers=0]", "one of 1, 2,"),
    ] {
        let text = format!("ticks: 1\nworld: {{ blocks: [{{ at: [0, 64, 0], block: '{block}' }}] }}");
        let notes = Scene::parse(Source::new("s.yml", &text)).unwrap().notes();
        let [only] = &notes[..] else { panic!("{notes:?}") };
        assert!(only.to_string().starts_with("s.yml:2: ") && only.message.contains(note), "{only}");
        check(&format!("{text}\nexpect: [{{ at: [0, 64, 0], block: '{block}' }}]"), &[]);
    }
}

#[test]
fn an_expectation_compares_the_properties_that_it_names() {
    let scene = "
ticks: 1
world: { blocks: [{ at: [0, 64, 0], block: 'campfire[lit=false,facing=east]' }, { from: [3, 64, 0], to: [4, 64, 0], block: oak_fence }] }
expect:
  - { at: [0, 64, 0], block: 'campfire[lit=false]' }
  - { at: [0, 64, 0], block: 'campfire[lit=false,facing=west]', never: true }
  - { at: [3, 64, 0], block: 'oak_fence[east=true,west=false]' }";
    check(scene, &[]);
}

#[test]
fn a_body_is_as_large_as_its_type_and_the_scale_that_the_game_allows() {
    for (kind, scale, size) in [("wolf", 2.0, [1.2, 1.7]), ("pufferfish", 1.0, [0.35; 2]), ("frog", 99.0, [8.0; 2])] {
        let mut simulation = body_in("", kind, [0.5, 64.0, 0.5], true);
        simulation.world.set_look(BODY, Look::Scale(scale));
        assert_eq!([body(&simulation).width, body(&simulation).height], size);
    }
}
