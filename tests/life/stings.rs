//! What a pet does not hurt.

use petmind_sim::Simulation;

use crate::keep::*;

const BITE: &str = "return ai.module { id = 'fmm:pet/bite', revision = 1, behaviors = { ai.behavior {
    id = 'fmm:pet/bite', priority = 10, controls = { ai.controls.attack },
    tick = function(c) c.actuator:attack(c.perception:nearby(4, 'hostile')[1], 1) end,
} } }";
const STING: &str = "{ sting: { damage: 1, reach: 2 } }";

/// Sam's pup, with one module, two blocks from a mob and with some block between them.
fn beside(mob: &str, module: &str, between: &str) -> Simulation {
    let scene = format!(
        "players: [{{ name: Sam, at: [0.5, 64, 0.5] }}]
world: {{ blocks: [{{ from: [3, 64, -3], to: [3, 67, 3], block: {between} }}] }}
mobs: [{{ name: mob, type: {mob}, at: [4.5, 64, 0.5] }}]
pets: [{{ name: jo, species: pup, owner: Sam, at: [2.5, 64, 0.5] }}]"
    );
    Simulation::new(
        &scene,
        &[(PUP_FILE, &pup_with(&format!("behaviors: [{module}]"))), ("pet_behaviors/bite.lua", BITE)],
    )
}

fn gets_hurt(sim: &mut Simulation) -> bool {
    assert_eq!(sim.run(40).trace().warnings(), [""; 0]);
    sim.body("mob").health < 20.0
}

#[test]
fn neither_a_sting_nor_an_attack_passes_a_wall() {
    for module in [STING, "bite"] {
        for (between, hurt) in [("air", true), ("stone", false), ("glass", false)] {
            assert_eq!(gets_hurt(&mut beside("zombie", module, between)), hurt, "{module} through {between}");
        }
    }
}

#[test]
fn a_neutral_mob_is_stung_once_it_has_attacked() {
    for mob in ["enderman", "zombified_piglin", "spider"] {
        let mut sim = beside(mob, STING, "air");
        assert!(!gets_hurt(&mut sim), "{mob}");
        assert!(gets_hurt(sim.act("{ player: Sam, hurt: 1, by: mob }")), "{mob}");
    }
}

#[test]
fn a_name_tagged_mob_is_never_stung() {
    let mut sim = beside("zombie", STING, "air");
    sim.world.creature_mut("mob").unwrap().name_tagged = true;
    assert!(!gets_hurt(sim.act("{ player: Sam, hurt: 1, by: mob }")));
}
