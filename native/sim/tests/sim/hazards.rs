//! Lava, fire and the void hurt a body that is not protected.

use petmind_engine::world::{Bodies, Look, Protection};

use crate::BODY;
use crate::physics::{body, body_in};

#[test]
fn a_hazard_hurts_twice_a_second_unless_the_body_is_protected_or_fireproof() {
    for (y, block, kind, lost) in [
        (64, "lava", "wolf", 8.0),
        (64, "fire", "wolf", 2.0),
        (64, "soul_fire", "wolf", 4.0),
        (63, "campfire", "wolf", 2.0),
        (63, "magma_block", "wolf", 2.0),
        (63, "campfire[lit=false]", "wolf", 0.0),
        (65, "lava", "wolf", 0.0),
        (64, "lava", "strider", 0.0),
    ] {
        let blocks = format!("{{ at: [0, {y}, 0], block: '{block}' }}");
        let mut open = body_in(&blocks, kind, [0.5, 64.0, 0.5], true);
        assert_eq!(body(open.run(20)).health, 10.0 - lost, "{kind} by {block}");

        let mut protected = body_in(&blocks, kind, [0.5, 64.0, 0.5], true);
        protected.world.set_look(BODY, Look::Protection(Protection { from_the_rest: true, ..Protection::default() }));
        assert_eq!(body(protected.run(20)).health, 10.0, "{kind} by {block}");
    }
}

#[test]
fn the_void_kills_by_degrees_and_lets_a_protected_body_fall_on() {
    let mut open = body_in("", "strider", [0.5, -129.0, 0.5], true);
    assert_eq!(body(open.run(20)).health, 2.0);
    assert_eq!(open.run(1).world.body(BODY), None);

    let mut protected = body_in("", "wolf", [0.5, -129.0, 0.5], true);
    protected.world.set_look(BODY, Look::Protection(Protection { from_the_rest: true, ..Protection::default() }));
    assert!(body(protected.run(100)).location.at.y < -300.0);
}
