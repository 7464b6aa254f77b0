//! Glow, size, animations, stings, drizzle and the owner's effect.

use crate::rig::{Rig, WILD, effects, rig};

const BARE: &str = "{ '*': { installed: false } }";

#[test]
fn a_glow_is_sent_when_it_changes_and_a_lantern_loops_its_animation() {
    let lua = "c.pet:set_glow(99, 'lantern', 'glow') c.pet:set_glow(15, 'lantern', 'glow') s:wait(1) c.pet:set_glow(7.9) c.pet:clear_glow() c.pet:clear_glow()";
    let trace = rig().with("models", "{ '*': { bones: [lantern] } }").proves(lua);
    assert_eq!(effects(&trace, "glow"), ["jo light 15.00", "jo light 7.00", "jo light 0.00"]);
    assert_eq!(effects(&trace, "animation").iter().filter(|effect| effect.contains("glow")).count(), 1);
    assert_eq!(effects(&rig().with("models", "{ '*': { bones: [] } }").proves(lua), "animation"), [""; 0]);
}

#[test]
fn a_bare_body_glows_by_its_outline_and_has_two_gestures() {
    let lua = "c.pet:set_glow(9) c.pet:clear_glow()
        is(c.pet:play_animation('attack'), true) is(c.pet:play_animation('interact'), true) is(c.pet:play_animation('idle'), false)";
    let trace = rig().with("models", BARE).proves(lua);
    assert_eq!(effects(&trace, "glow"), ["jo outline 15.00", "jo outline 0.00"]);
    assert_eq!((effects(&trace, "swing").len(), effects(&trace, "particles").len()), (1, 1));
}

#[test]
fn animations_play_once_or_loop() {
    let trace = rig().proves(
        "is(c.pet:play_animation('attack'), true) is(c.pet:play_animation('dance'), false)
        is(c.pet:loop_animation('walk'), true) is(c.pet:loop_animation('walk'), true) is(c.pet:loop_animation('dance'), false)
        c.pet:stop_animation() is(c.pet:loop_animation('walk'), true)",
    );
    let played = |name: &str| effects(&trace, "animation").iter().filter(|effect| effect.contains(name)).count();
    assert_eq!((played("attack"), played("walk")), (1, 2));
}

#[test]
fn a_size_moves_in_even_steps_from_the_base_and_does_not_overshoot() {
    let baby = "[{ name: jo, species: critter, at: [3.5, 64, 4.5], baby: true }]";
    // The base is 4 × 0.5. A span of 1.5 over 10 ticks makes a step of 0.1 a tick.
    rig().with("pets", baby).species("scale: 4").proves(
        "local function step(...) c.pet:scale_toward(...) return c.entity:get_scale() end
        is(step(1.5, 1.5, 10, 4), 2.4) is(step(1.5, 1.5, 10, 4), 2.8) is(step(1.5, 1.5, 10, 4), 3) is(step(1, 1.5, 10, 1), 2.9)
        is(step(1, 1.5, 0, 1), 2.4) is(step(0, 99, 2, 2), 0.2)",
    );
}

#[test]
fn sounds_and_particles() {
    let trace = rig().proves(
        "is(c.pet:play_sound('entity.wolf.growl', 0.5, 1.5), true) raises('key', c.pet.play_sound, 'no such!')
        is(c.pet:particles('HEART', 3), true)",
    );
    assert!(
        effects(&trace, "sound")[0].contains("entity.wolf.growl")
            && effects(&trace, "particles")[0].ends_with("heart 3.00")
    );
}

fn touched(player: &str) -> Rig {
    rig().ticks(60).with("pets", WILD).with("players", &format!("[{{ name: Alex, at: [3.7, 64, 4.5], {player} }}]"))
}

#[test]
fn a_wild_pet_stings_who_touches_it_once_for_each_cooldown() {
    let trace = touched("").proves(
        "local function sting(on) return c.pet:sting_contacts(on, 'slow', 99999, 1, 3, 15) end
        is(sting(true), 1) is(sting(true), 0) s:wait(14) is(sting(true), 0) s:wait(1) is(sting(false), 0) is(sting(true), 0)
        s:wait(1) is(sting(true), 1)",
    );
    assert_eq!(effects(&trace, "damage"), ["Alex 3.00"; 2]);
    assert_eq!(
        (effects(&trace, "potion"), trace.effects("potion")[0].1.ticks),
        (vec!["Alex slowness 1.00".to_owned(); 2], Some(6000))
    );
    assert!(
        effects(&trace, "sound")[0].contains("entity.bee.sting") && effects(&trace, "animation")[0].contains("attack")
    );
}

#[test]
fn a_touch_counts_for_a_second() {
    let events =
        "[{ tick: 5, player: Alex, teleport: [3.7, 64, 4.5] }, { tick: 6, player: Alex, teleport: [9, 64, 4.5] }]";
    for (wait, stung) in [(23, 1), (24, 0)] {
        let lua = format!(
            "local function sting() return c.pet:sting_contacts(true, 'NONE', 1, 0, 0, 1) end s:wait({wait}) is(sting(), {stung})"
        );
        rig().ticks(30).with("pets", WILD).with("events", events).proves(&lua);
    }
}

#[test]
fn some_touches_never_sting() {
    let owned = "[{ name: jo, species: critter, owner: Alex, at: [3.5, 64, 4.5] }]";
    for rig in [
        touched("game_mode: creative"),
        touched("game_mode: spectator"),
        touched("vanished: true"),
        touched("").with("pets", owned),
        touched("").with("config", "{ wildPetsCanSting: false }"),
        touched("").with("refuse", "[hit]"),
    ] {
        let trace = rig.proves("s:wait(1) is(c.pet:sting_contacts(true, 'POISON', 20, 0, 0, 1), 0)");
        assert_eq!(effects(&trace, "potion"), [""; 0]);
    }
}

#[test]
fn only_hostile_mobs_in_reach_are_stung_and_an_unknown_effect_still_hurts() {
    let mobs = "[{ name: near, type: zombie, at: [4.7, 64, 4.5] }, { name: far, type: zombie, at: [6.5, 64, 4.5] }, { name: cow, type: cow, at: [3.5, 64, 4.5] }]";
    let pets = "[{ name: jo, species: critter, owner: Alex, at: [3.5, 64, 4.5], baby: true }, { name: imp, species: imp, at: [3.5, 64, 4.5] }]";
    let rig =
        rig().ticks(30).with("mobs", mobs).with("pets", pets).file("species/imp.pet.yml", "body: VEX\nbehaviors: []");
    let trace = rig.attempts(
        "local function sting(reach) return c.pet:sting_enemies(reach, 'POISEN', 20, 0, 2, 1) end
        is(sting(0.5), 0) is(sting(1), 1) s:wait(20) is(sting(1), 1)",
    );
    assert_eq!(
        (effects(&trace, "damage"), effects(&trace, "potion"), effects(&trace, "animation")),
        (vec!["near 2.00".to_owned(); 2], vec![], vec![])
    );
    assert_eq!(trace.warnings().iter().filter(|line| line.contains("'POISEN'. Did you mean 'poison'?")).count(), 1);
}

#[test]
fn drizzle_grows_a_crop_under_a_still_pet() {
    let field = |crop: &str| {
        let pets = "[{ name: jo, species: critter, at: [3.5, 67.5, 4.5] }]";
        rig().with("pets", pets).with("world", &format!("{{ blocks: [{{ at: [3, 64, 4], block: '{crop}' }}] }}"))
    };
    let lua = "is(c.pet:drizzle(2, 1), false) is(c.pet:drizzle(4, 0), true) is(c.pet:drizzle(99, 7), true)
        c.entity:set_velocity(0.2, 0, 0) is(c.pet:drizzle(4, 1), false)";
    let grown = |rig: Rig| effects(&rig.proves(lua), "grow").len();
    assert_eq!(
        [grown(field("wheat")), grown(field("wheat[age=7]")), grown(field("wheat").with("refuse", "[grow]"))],
        [1, 0, 0]
    );
    field("stone").proves("is(c.pet:drizzle(8, 1), false)");
}

#[test]
fn the_owner_gets_an_effect_unless_a_better_one_is_there() {
    let trace = rig().attempts(
        "local give = c.pet.owner_effect
        is(give('SPEED', 100, 1, 4.9), false) is(give('NONE', 100, 1, 5), false) is(give('nonsense', 100, 1, 5), false)
        is(give('minecraft:speed', 100, 1, 5), true) is(give('speed', 100, 0, 5), true) is(give('speed', 50, 1, 5), true)
        is(give('speed', 1e9, 1e9, 5), true) is(give('POISON', 0, 0, 5), true)",
    );
    let potions: Vec<_> = trace.effects("potion").iter().map(|(_, potion)| (potion.amount, potion.ticks)).collect();
    assert_eq!(potions, [(Some(1.0), Some(100)), (Some(255.0), Some(6000)), (Some(0.0), Some(1))]);
    assert_eq!(trace.warnings().len(), 1);
}

#[test]
fn particles_can_be_shown_at_a_point_within_reach() {
    let trace = rig().proves(
        "is(c.pet:particles('heart', 2, { x = 9, y = 66, z = 9 }), true)
        is(c.pet:particles('heart', 2, { x = 30, y = 66, z = 9 }), false)
        is(c.pet:particles('heart', 2, { x = 9, y = 66, z = 9, world = 'nether' }), false)",
    );
    let places: Vec<_> = trace.effects("particles").iter().map(|(_, effect)| effect.at).collect();
    assert_eq!(places, [Some([9.0, 66.0, 9.0].into())]);
}
