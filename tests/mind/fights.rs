//! Aggressors, attackers and the stings that they get.

use crate::rig::{Rig, WILD, effects, rig};

const WOLF: &str = "body: WOLF\nlocomotion: GROUNDED";
const LATEST: &str = "{ rules: LATEST, pvpHideSeconds: 0 }";
const TWO: &str = "[{ name: Alex, at: [0.5, 64, 0.5] }, { name: Sam, at: [4.5, 64, 4.5] }]";

/// Alex stands a block from the wild wolf jo, so that 0.4 is between their boxes, and hits it in tick 3.
fn provoked(player: &str, then: &str) -> Rig {
    rig()
        .species(WOLF)
        .with("pets", WILD)
        .with("players", &format!("[{{ name: Alex, at: [4.5, 64, 4.5], {player} }}]"))
        .with("events", &format!("[{{ tick: 3, pet: jo, hurt: 1, by: Alex }}, {then}]"))
}

#[test]
fn an_attacker_is_the_middle_of_the_player_for_600_ticks_and_hits_are_counted() {
    let then = "{ tick: 5, pet: jo, hurt: 1, by: Alex }, { tick: 7, pet: jo, hurt: 1 }";
    provoked("", then).ticks(610).proves(
        "is(c.pet.attacker, nil) is(c.pet.hurt_count, 0) is(c.pet:touching_attacker(4), false)
        s:wait(2) at(c.pet.attacker, 4.5, 64.9, 4.5) is(c.pet.hurt_count, 1)
        is(c.pet:touching_attacker(), false) is(c.pet:touching_attacker(0.39), false) is(c.pet:touching_attacker(0.41), true)
        s:wait(602) is(c.tick, 605) is(c.pet.hurt_count, 2) is(c.pet.attacker ~= nil, true)
        s:wait(1) is(c.pet.attacker, nil) is(c.pet.hurt_count, 2)",
    );
}

#[test]
fn a_player_who_cannot_be_fought_is_no_attacker() {
    for change in [
        "game_mode: creative",
        "game_mode: spectator",
        "health: 0",
        "online: false",
        "teleport: [0, 64, 0], world: far",
    ] {
        provoked("", &format!("{{ tick: 5, player: Alex, {change} }}"))
            .proves("s:wait(3) is(c.pet.attacker ~= nil, true) s:wait(1) is(c.pet.attacker, nil)");
    }
    let owned = "[{ name: jo, species: critter, owner: Alex, at: [3.5, 64, 4.5] }]";
    let trace = provoked("", "").with("pets", owned).with("config", "{ petsInvulnerableToPlayers: false }").proves(
        "s:wait(4) is(c.entity.health, 19) is(c.pet.attacker, nil) is(c.pet.hurt_count, 0) is(c.pet.threat, nil)",
    );
    assert_eq!(effects(&trace, "damage"), [""; 0]);
}

const STRIKE: &str = "local function strike(reach, ...)
    return c.pet:strike_attacker(reach, 'POISON', 40, 1, 3, 30, 'entity.goat.ram_impact', 9, 9, 'crit', ...) end ";

#[test]
fn a_strike_lands_on_a_touched_attacker_with_its_sound_particles_and_animation() {
    let trace = provoked("", "").ticks(70).proves(&format!(
        "{STRIKE} is(strike(1), false) s:wait(2) is(strike(0.3), false) is(strike(1), true)
        s:wait(29) is(strike(1), false) s:wait(1) is(strike(1, 'interact'), true) s:wait(30) is(strike(1, 'NONE'), true)"
    ));
    assert_eq!(effects(&trace, "damage"), ["Alex 3.00"; 3]);
    assert_eq!(effects(&trace, "potion"), ["Alex poison 1.00"; 3]);
    assert_eq!(effects(&trace, "animation"), ["jo attack", "jo interact"]);
    let (sound, particles) = (trace.effects("sound")[0].1, trace.effects("particles")[0].1);
    assert_eq!((sound.name.as_deref(), sound.at.unwrap().x), (Some("entity.goat.ram_impact"), 3.5));
    assert_eq!((particles.name.as_deref(), particles.amount, particles.at.unwrap().x), (Some("crit"), Some(8.0), 4.5));
}

#[test]
fn nothing_follows_a_refused_strike() {
    let wall = "{ blocks: [{ from: [4, 64, 3], to: [4, 66, 5], block: stone }] }";
    for rig in [
        provoked("", "{ tick: 4, refuse: [hit] }"),
        provoked("", "").with("config", "{ wildPetsCanSting: false }"),
        provoked("", "{ tick: 4, player: Alex, teleport: [5.5, 64, 4.5] }").with("world", wall),
    ] {
        let trace =
            rig.proves(&format!("{STRIKE} s:wait(4) is(c.pet:touching_attacker(4), true) is(strike(4), false)"));
        for kind in ["damage", "potion", "sound", "particles", "animation"] {
            assert_eq!(effects(&trace, kind), [""; 0]);
        }
    }
}

#[test]
fn an_immune_victim_starts_no_cooldown() {
    for (config, earlier_hit) in [("{}", 5), (LATEST, 1)] {
        provoked("", &format!("{{ tick: 3, player: Alex, hurt: {earlier_hit} }}"))
            .with("config", config)
            .ticks(20)
            .proves(&format!("{STRIKE} s:wait(11) is(strike(1), false) s:wait(1) is(strike(1), true)"));
    }
}

#[test]
fn freeze_raises_the_freeze_ticks_to_the_duration() {
    let trace = provoked("", "").proves(
        "local function freeze(ticks) return c.pet:strike_attacker(1, 'Freeze', ticks, 0, 0, 1, '', 1, 1, 'NONE') end
        s:wait(2) is(freeze(200), true) s:wait(1) is(freeze(50), true)",
    );
    assert_eq!(effects(&trace, "freeze"), ["Alex 200.00", "Alex 199.00"]);
    assert_eq!([effects(&trace, "potion"), effects(&trace, "sound"), effects(&trace, "particles")].concat(), [""; 0]);
}

#[test]
fn a_walker_goes_right_up_to_its_attacker() {
    provoked("", "{ tick: 4, player: Alex, teleport: [9.9, 64, 4.1] }").ticks(60).proves(
        "s:wait(4) for _ = 1, 40 do is(c.pet:steer_to(c.pet.attacker, 0.25), true) s:wait(1) end
        is(c.pet:distance_to({ x = 9.9, y = 64, z = 4.1 }) <= 0.15, true)",
    );
}

/// Pigs are 0.9 high and wide.
fn with_pigs(events: &str) -> Rig {
    let pig = |name, x| format!("{{ name: {name}, type: pig, at: [{x}, 64, 4.5] }}");
    let mobs = [pig("near", 8.5), pig("edge", 16.4), pig("beyond", 16.6)].join(", ");
    rig().species(WOLF).with("mobs", &format!("[{mobs}]")).with("events", &format!("[{events}]"))
}

#[test]
fn the_threat_is_the_nearest_aggressor_near_the_owner_for_300_ticks() {
    with_pigs(
        "{ tick: 2, player: Alex, hurt: 1, by: beyond }, { tick: 3, pet: jo, hurt: 1, by: near },
        { tick: 4, player: Alex, hurt: 1, by: edge }",
    )
    .ticks(310)
    .proves(
        "is(c.pet.threat, nil) s:wait(1) is(c.pet.threat, nil) s:wait(2) at(c.pet.threat, 8.5, 64.45, 4.5)
        s:wait(298) is(c.tick, 302) is(c.pet.threat.x, 8.5) s:wait(1) is(c.pet.threat.x, 16.4) s:wait(1) is(c.pet.threat, nil)",
    );
}

#[test]
fn a_mob_that_a_pet_hurts_is_an_aggressor_and_one_that_its_owner_hurts_is_not() {
    with_pigs("{ tick: 2, mob: edge, hurt: 1, by: Alex }").proves(
        "s:wait(2) is(c.pet.threat, nil) is(c.actuator:attack(c.perception:nearby(8, 'pig')[1]), true)
        s:wait(1) is(c.pet.threat.x, 8.5)",
    );
}

#[test]
fn a_pet_stands_for_its_owner_and_a_player_brings_in_their_pets() {
    let pets = "[{ name: jo, species: critter, owner: Alex, at: [3.5, 64, 4.5] },
        { name: rex, species: statue, owner: Sam, at: [3.5, 64, 7.5] }]";
    for by in ["Sam", "rex"] {
        let events = format!(
            "[{{ tick: 2, player: Alex, hurt: 1, by: {by} }}, {{ tick: 4, player: Sam, teleport: [9.5, 64, 4.5] }},
            {{ tick: 6, player: Sam, game_mode: creative }}]"
        );
        let statue = format!("{WOLF}\nbehaviors: []");
        let scene = rig().with("config", LATEST).with("players", TWO).with("pets", pets).with("events", &events);
        scene.file("species/statue.pet.yml", &statue).proves(
            "s:wait(2) at(c.pet.threat, 4.5, 64.9, 4.5) s:wait(2) at(c.pet.threat, 3.5, 64.425, 7.5)
            s:wait(2) is(c.pet.threat, nil)",
        );
    }
}

#[test]
fn a_pet_halts_on_touching_its_threat_faces_it_and_resumes_past_half_a_block() {
    // The boxes of a wolf and a pig touch at 0.75.
    with_pigs("{ tick: 2, player: Alex, hurt: 1, by: near }").ticks(90).proves(
        "local function chase(ticks) for _ = 1, ticks do is(c.pet:steer_to(c.pet.threat, 0.1), true) s:wait(1) end end
        local pig = c.perception:nearby(8, 'pig')[1]
        s:wait(1) chase(50)
        local x = c.pet.position.x
        is(x > 7.75 and x < 7.9, true) is(c.pet.position.yaw, -90)
        c.entity:teleport({ x = 7.3, y = 64, z = 4.5 }) chase(5) is(c.pet.position.x, 7.3)
        c.entity:teleport({ x = 7.2, y = 64, z = 4.5 }) chase(15) is(c.pet.position.x > 7.75, true)",
    );
}

#[test]
fn only_the_latest_rules_sting_an_aggressor_that_is_not_hostile() {
    for (config, stung) in [("{}", 0), (LATEST, 1)] {
        with_pigs("{ tick: 2, mob: near, teleport: [4.5, 64, 4.5] }, { tick: 4, player: Alex, hurt: 1, by: near }")
            .with("config", config)
            .proves(&format!(
                "local function sting() return c.pet:sting_enemies(1, 'NONE', 1, 0, 2, 1) end
                s:wait(2) is(sting(), 0) s:wait(2) is(sting(), {stung})"
            ));
    }
}

#[test]
fn a_player_is_stung_only_where_pets_may_harm_players_and_is_otherwise_ignored_for_300_ticks() {
    let hits = "[{ tick: 2, player: Alex, hurt: 1, by: Sam }, { tick: 200, player: Alex, hurt: 1, by: Sam }]";
    let scene = rig().with("players", TWO).with("events", hits).ticks(310);
    let sting = "s:wait(2) is(c.pet.threat.x, 4.5) local stung = c.pet:sting_enemies(1, 'NONE', 1, 0, 2, 1)";
    let allowed = scene.clone().with("config", "{ rules: LATEST, petsCanHarmPlayers: true, pvpHideSeconds: 0 }");
    assert_eq!(
        effects(&allowed.proves(&format!("{sting} is(stung, 1) is(c.pet.threat.x, 4.5)")), "damage"),
        ["Sam 2.00"]
    );
    scene.with("config", LATEST).proves(&format!(
        "{sting} is(stung, 0) is(c.pet.threat, nil) s:wait(299) is(c.pet.threat, nil) s:wait(1) is(c.pet.threat.x, 4.5)"
    ));
}
