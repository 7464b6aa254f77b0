//! A scene that is too large as a whole is refused before it is built.

use petmind_engine::content::Source;
use petmind_engine::world::{Blocks, IVec3};
use petmind_sim::replay::Replay;
use petmind_sim::{Scene, Simulation};

use crate::WORLD;
use crate::scenes::refusal;

/// 125 by 125 sections.
const FLOOR: &str = "from: [0, 64, 0], to: [1999, 64, 1999], block: lava";

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (1..=count).map(|number| format!("\n  {}", line(number))).collect()
}

#[test]
fn what_is_too_much_together_is_refused_at_the_line_that_goes_over() {
    let crowd = |name: &str| format!("{{ name: {name}, species: trail_fox, at: [0, 64, 0], count: 60000 }}");
    for (scene, line, limit) in [
        (format!("world:\n blocks:{}", lines(99, |_| format!("- {{ {FLOOR} }}"))), 6, "50,000 sections"),
        (format!("worlds:{}", lines(99, |n| format!("w{n:02}: {{ blocks: [{{ {FLOOR} }}] }}"))), 5, "50,000 sections"),
        (format!("events:{}", lines(99, |n| format!("- {{ tick: {n}, {FLOOR} }}"))), 5, "50,000 sections"),
        ("world: { blocks: [{ from: [0, 64, 0], to: [3999999, 64, 0], block: stone }] }".to_owned(), 1, "50,000"),
        (format!("pets:{}", lines(999, |n| format!("- {}", crowd(&format!("p{n}"))))), 3, "65,535 pets"),
        (
            format!("events:{}", lines(9, |n| format!("- {{ tick: 1, place: {} }}", crowd(&format!("p{n}"))))),
            3,
            "65,535",
        ),
        (format!("pets: [{}]", crowd(&"n".repeat(500_000))), 1, "100 characters"),
        (
            format!("pets: [{}]\nexpect:{}", crowd("p"), lines(999, |_| "- { pet: p, health: 1 }".into())),
            19,
            "1,000,000",
        ),
    ] {
        let said = refusal(&scene);
        assert!(said.starts_with(&format!("s.yml:{line}: ")) && said.contains(limit), "{said}");
    }
}

#[test]
fn the_widest_area_plays_and_gives_light_but_is_too_wide_for_a_replay() {
    let text = format!("world: {{ time: 18000, blocks: [{{ {FLOOR} }}] }}");
    let mut simulation = Simulation::new(&text, &[]);
    assert_eq!(simulation.world.climate(WORLD, IVec3::new(999, 66, 999)).unwrap().light, 13);
    let refused = Replay::new(&Scene::parse(Source::new("s.yml", text)).unwrap()).err().unwrap();
    assert!(refused.contains("1,000,000 blocks"), "{refused}");
}
