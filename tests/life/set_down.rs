//! However a ride ends, the rider is left on safe ground.

use petmind_engine::world::DVec3;

use crate::keep::*;
use crate::stable::*;

const ENDINGS: [&str; 12] = [
    "{ player: Sam, dismount: true }",
    "{ player: Sam, sneaking: true }",
    "{ player: Sam, online: false }",
    "{ player: Sam, hurt: 1, by: Alex }",
    "{ player: Sam, vanished: true }",
    "{ player: Sam, permissions: { freeminecraftmodels.pets.ride: false } }",
    "{ pet: jo, health: 0 }",
    "{ pet: jo, remove: true }",
    "{ command: /fmm reload }",
    "{ command: /fmm petadmin transfer Sam Alex all }",
    "{ restart: true }",
    SHEAR,
];

#[test]
fn a_rider_in_the_air_is_set_down_under_the_mount() {
    for ending in ENDINGS {
        let mut sim = aloft("");
        let under = sim.act(GO).run(20).act("{ player: Sam, ride: {} }").run(30).at("jo").with_y(64.0);
        sim.act(ending).run(21);
        assert!(!is_riding(&sim) && sim.at("Sam").distance(under) < 0.01, "{ending}: {}", sim.at("Sam"));
    }
}

#[test]
fn over_lava_or_the_void_the_rider_goes_back_to_the_last_ground() {
    for area in ["from: [12, 63, -3], to: [40, 63, 12], block: lava", "from: [12, -64, 2], to: [40, 63, 7], block: air"]
    {
        for ending in ENDINGS {
            let mut sim = aloft(&format!("world: {{ blocks: [{{ {area} }}] }}"));
            assert!(sim.act(GO).run(35).act("{ player: Sam, ride: {} }").run(10).at("Sam").x > 20.0);
            let at = sim.act(ending).run(21).at("Sam");
            assert!(at.y == 64.0 && (9.0..12.3).contains(&at.x), "{area} {ending}: {at}");
        }
    }
}

#[test]
fn a_rider_whom_the_server_will_not_move_falls_slowly() {
    let mut sim = aloft("");
    sim.act("{ refuse: [teleport] }").act("{ pet: jo, health: 0 }");
    assert!(sim.body("Sam").potions.contains_key("slow_falling"));
}

#[test]
fn a_rider_who_is_teleported_or_dies_is_left_alone() {
    for (event, place) in [("teleport: [90, 99, 0]", Some([90.0, 99.0, 0.0])), ("health: 0", None)] {
        let mut sim = aloft("");
        let place = place.map_or(sim.at("Sam"), DVec3::from);
        assert!(!is_riding(sim.act(&format!("{{ player: Sam, {event} }}")).run(5)));
        assert_eq!(sim.at("Sam"), place);
    }
}

#[test]
fn a_rider_gets_off_on_the_side_that_is_open() {
    for (wall, side) in [(5, 7.498), (7, 5.502)] {
        let mut sim = mounted("", HORSE);
        sim.act(&format!("{{ from: [{wall}, 65, 0], to: [{wall}, 65, 9], block: glass_pane }}"));
        let at = sim.act("{ player: Sam, dismount: true }").at("Sam");
        assert!(at.distance(DVec3::new(side, 64.0, 4.5)) < 0.01, "{at}");
    }
}

#[test]
fn a_block_that_is_put_into_the_riders_head_ends_the_ride() {
    let mut sim = mounted("", HORSE);
    assert!(!is_riding(sim.act("{ at: [6, 66, 4], block: stone }")) && sim.at("Sam").y == 64.0);
}
