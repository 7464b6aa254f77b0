//! Shooting.

use crate::rig::{Rig, effects, rig};

const ZED: &str = "local zed = c.perception:nearby(32, 'hostile')[1] ";

fn with_zed_at(at: &str) -> Rig {
    rig().ticks(90).with("mobs", &format!("[{{ name: zed, type: zombie, at: [{at}] }}]"))
}

#[test]
fn every_kind_hits_near_and_far_above_and_below() {
    for kind in ["arrow", "snowball", "spit"] {
        for at in ["3.5, 64, 4.5", "9.5, 64, 9.5", "35.4, 64, 4.5", "3.5, 90, 4.5", "-15.5, 80, -9.5"] {
            let trace = with_zed_at(at).proves(&format!(
                "{ZED} is(c.actuator:shoot('{kind}', zed, 3), true) is(zed.health, 20) s:wait(25) is(zed.health, 17)"
            ));
            assert_eq!(effects(&trace, "shoot"), [format!("zed {kind}")]);
        }
    }
}

#[test]
fn each_kind_has_its_own_damage() {
    with_zed_at("9.5, 64, 4.5").proves(&format!(
        "{ZED} for _, shot in ipairs {{ {{ 'ARROW', 18 }}, {{ 'snowball', 18 }}, {{ 'spit', 17 }} }} do
            is(c.actuator:shoot(shot[1], zed), true) s:wait(20) is(zed.health, shot[2])
        end
        raises(\"Did you mean 'arrow'?\", c.actuator.shoot, 'arow', zed)
        is(c.actuator:shoot('arrow', c.entity), false) is(c.actuator:shoot('arrow', nil), false)"
    ));
    let trace = rig().sensing("c.actuator:shoot('arrow', c.pet.owner)").play();
    assert!(trace.failures()[0].2.contains("needs ai.controls.attack"));
}

#[test]
fn a_shot_passes_bystanders_and_is_stopped_by_a_wall_or_dodged() {
    let shoot =
        |health: u32| format!("{ZED} is(c.actuator:shoot('arrow', zed), true) s:wait(70) is(zed.health, {health})");
    let crowd = "[{ name: zed, type: zombie, at: [19.5, 64, 4.5] }, { name: cow, type: cow, at: [9.5, 64, 4.5] }]";
    let range = || with_zed_at("19.5, 64, 4.5");
    let trace = range().with("mobs", crowd).with("players", "[{ name: Alex, at: [6.5, 64, 4.5] }]").proves(&shoot(18));
    assert_eq!(effects(&trace, "damage"), ["zed 2.00"]);
    range().with("world", "{ blocks: [{ from: [9, 64, 0], to: [9, 70, 9], block: glass_pane }] }").proves(&shoot(20));
    range().with("events", "[{ tick: 3, mob: zed, teleport: [19.5, 64, 7.5] }]").proves(&shoot(20));
}

#[test]
fn the_rule_on_harm_holds_at_the_launch_and_at_the_hit() {
    rig().proves("is(c.actuator:shoot('snowball', c.pet.owner), false)");
    let allowed = rig().with("config", "{ petsCanHarmPlayers: true }");
    allowed.proves("is(c.actuator:shoot('arrow', c.pet.owner), true) s:wait(8) is(c.pet.owner.health, 18)");
    let range = || with_zed_at("19.5, 64, 4.5");
    range().with("refuse", "[hit]").proves(&format!("{ZED} is(c.actuator:shoot('arrow', zed), false)"));
    range()
        .with("events", "[{ tick: 3, refuse: [hit] }]")
        .proves(&format!("{ZED} is(c.actuator:shoot('arrow', zed), true) s:wait(30) is(zed.health, 20)"));
    range()
        .with("events", "[{ tick: 2, mob: zed, teleport: [36.5, 64, 4.5] }]")
        .proves(&format!("{ZED} s:wait(2) is(c.actuator:shoot('arrow', zed), false)"));
}

#[test]
fn shots_are_rationed_and_go_with_the_body() {
    let volley = format!("{ZED} for _ = 1, 20 do c.actuator:shoot('arrow', zed) end");
    let mut game =
        with_zed_at("33.5, 64, 4.5").node(&format!("leaf('fire', function(c) {volley} return ai.running end)")).start();
    assert_eq!(game.run(9).world.projectiles.flying().count(), 8 + 2);
    game.cue("{ player: Alex, online: false }").run(1);
    assert_eq!(game.world.projectiles.flying().count(), 0);
    assert_eq!(game.run(30).trace().effects("damage"), []);
}
