//! Perception, entity handles, and the rule on harm.

use crate::rig::{Rig, effects, rig};

const ZED: &str = "local zed = c.perception:nearby(32, 'hostile')[1] ";

fn with_zed() -> Rig {
    rig().ticks(60).with("mobs", "[{ name: zed, type: zombie, at: [6.5, 64, 4.5], health: 12, max_health: 20 }]")
}

#[test]
fn the_nearest_player_is_one_that_pets_notice() {
    let players = "[{ name: Alex, at: [0.5, 64, 0.5] }, { name: Far, at: [9.5, 64, 4.5] }, { name: Cre, at: [3.5, 64, 5], game_mode: creative },
        { name: Spec, at: [3.5, 64, 5], game_mode: spectator }, { name: Van, at: [3.5, 64, 5], vanished: true }, { name: Away, at: [3.5, 64, 5], world: nether }]";
    rig().with("players", players).with("worlds", "{ nether: {} }").proves(
        "local see = c.perception
        is(see:nearest_player(5).name, 'Alex') is(see:nearest_player(4.99), nil) raises('above 0', see.nearest_player, 0)
        is(#see:nearby(32, 'player'), 2) is(see:nearby(32, 'player')[2].name, 'Far')",
    );
}

#[test]
fn nearby_sorts_filters_and_stops_at_16() {
    let pets = "[{ name: jo, species: critter, owner: Alex, at: [3.5, 64, 4.5] }, { name: lump, species: lump, owner: Alex, at: [9.5, 64, 9.5], count: 20 }]";
    let mobs = "[{ name: cow, type: cow, at: [3.5, 64, 8.5] }, { name: zed, type: zombie, at: [36.5, 64, 4.5] }]";
    let rig = rig().with("pets", pets).with("mobs", mobs).file("species/lump.pet.yml", "behaviors: []");
    rig.with("events", "[{ tick: 1, drop: cod, at: [3.5, 64, 6.5] }]").proves(
        "local see = c.perception local pets = see:nearby(99, 'pet') is(#pets, 16)
        for n = 2, 16 do is(c.pet:distance_to(pets[n].current_location) >= c.pet:distance_to(pets[n - 1].current_location), true) end
        is(pets[1].species, 'lump') is(pets[1].owner_uuid, c.pet.owner.uuid) is(pets[1].is_passive, false)
        is(#see:nearby(99, 'hostile'), 0) is(#see:nearby(3.9, 'passive'), 0) is(see:nearby(4, 'passive')[1].is_passive, true)
        local item = see:nearby(3, 'item')[1] is(item.item.type, 'cod') is(item.item.amount, 1) is(item.health, nil)
        raises(\"Did you mean 'hostile'?\", see.nearby, 5, 'hostle')",
    );
}

/// One kind by name is found by a quicker way than a list of kinds.
#[test]
fn nearby_finds_the_same_for_a_kind_and_for_a_list_of_it() {
    let pets = "[{ name: jo, species: critter, owner: Alex, at: [3.5, 64, 4.5] }, { name: bo, species: lump, at: [3.5, 64, 4.5], world: nether },
        { name: lump, species: lump, at: [1.5, 64, 2.5], count: 12 }, { name: far, species: lump, at: [3.5, 64, 30.5] }]";
    let mobs = "[{ name: zed, type: zombie, at: [6.5, 64, 4.5] }, { name: boo, type: creeper, at: [3.5, 64, 9.5] }, { name: cow, type: cow, at: [3.5, 64, 6.5] }]";
    let rig = rig().with("pets", pets).with("mobs", mobs).with("worlds", "{ nether: {} }");
    let rig = rig.with("config", "{ petsCanHarmPlayers: true, petsInvulnerableToPlayers: false }");
    rig.file("species/lump.pet.yml", "behaviors: []").proves(
        "local see = c.perception
        local function same(pets) for _, kind in ipairs { 'pet', 'hostile', 'player' } do for _, range in ipairs { 0, 2, 3, 5, 32 } do
            local one, listed = see:nearby(range, kind), see:nearby(range, { kind })
            is(#one, #listed) for n = 1, #one do is(one[n], listed[n]) end
        end end is(#see:nearby(32, 'pet'), pets) s:wait(1) end
        same(13) see:nearby(9, 'pet')[1]:damage(1000) same(12)
        c.entity:teleport { x = 3.5, y = 64, z = 29.5 } at(see:nearby(2, 'pet')[1].current_location, 3.5, 64, 30.5) same(12)",
    );
}

#[test]
fn a_handle_is_live() {
    let events = "[{ tick: 3, mob: zed, hurt: 2, by: Alex }, { tick: 3, mob: zed, teleport: [7.5, 64, 4.5] }, { tick: 20, mob: zed, remove: true }]";
    with_zed().with("events", events).proves(&format!(
        "{ZED} is(zed.x, nil) is(zed.entity_type, 'zombie') is(zed.name, 'zed') is(zed.world, 'world') is(zed.species, nil)
        is(zed.is_hostile, true) is(zed.is_passive, false) is(zed.is_player, false) is(zed.game_mode, nil) is(zed.is_flying, false)
        is(zed.is_valid, true) is(zed.is_alive, true) is(zed.is_dead, false) is(zed.health, 12) is(zed.maximum_health, 20) is(zed:get_scale(), 1)
        is(zed.last_attacker, nil) is(zed.last_hurt_tick, nil)
        is(c.perception:entity(zed.uuid:upper()), zed) is(c.perception:entity('nobody'), nil) is(zed == c.entity, false)
        s:wait(3) is(zed.health, 10) at(zed.current_location, 7.5, 64, 4.5) is(zed.is_on_ground, true)
        is(zed.last_attacker, c.pet.owner) is(zed.last_hurt_tick, 3) zed:heal(99) is(zed.health, 20)
        s:wait(20) is(zed.is_valid, false) is(zed.is_dead, true) is(zed.current_location, nil) is(zed:damage(1), false)
        is(c.perception:entity(zed.uuid), nil)"
    ));
}

#[test]
fn a_player_answers_more() {
    let alex =
        "[{ name: Alex, at: [0.5, 64, 0.5], yaw: 90, sneaking: true, permissions: { a.b: true }, inventory: { cod: 3 },
        holding: { item: stick, name: Wand, amount: 2 } }]";
    let trace = rig().with("players", alex).proves(
        "local alex = c.pet.owner
        is(alex.is_player, true) is(alex.entity_type, 'player') is(alex.game_mode, 'survival') is(alex.is_op, false) is(alex.is_sneaking, true)
        at(alex:get_look_direction(), -1, 0, 0) at(alex.get_eye_location(), 0.5, 65.27, 0.5)
        local held = alex:get_held_item() is(held.type, 'stick') is(held.amount, 2) is(held.display_name, 'Wand')
        is(alex:has_item('COD'), true) is(alex:has_item('cod', 3), true) is(alex:has_item('cod', 4), false)
        is(alex:has_permission('a.b'), true) is(alex:has_permission('a.c'), false)
        alex:send_message('&c<b>hi\\n/op me') alex:show_action_bar('bar')",
    );
    assert_eq!(trace.chat("Alex"), ["&c<b>hi /op me"]);
    assert!(
        trace
            .0
            .iter()
            .any(|entry| matches!(&entry.event, petmind_sim::Happening::ActionBar { text, .. } if text == "bar"))
    );
}

#[test]
fn sight_and_targets() {
    with_zed().with("events", "[{ tick: 2, from: [5, 64, 3], to: [5, 67, 6], block: stone }, { tick: 4, mob: zed, health: 0 }]").proves(&format!(
        "{ZED} local see, act = c.perception, c.actuator
        is(see:can_see(zed), true) is(see:can_see(zed.uuid), true) is(see:can_see('nobody'), false) s:wait(1) is(see:can_see(zed), false)
        is(see:current_target(), nil) is(act:set_target({{}}), false) is(act:set_target(zed), true) is(see:current_target(), zed)
        is(act:clear_target(), nil) is(see:current_target(), nil) act:set_target(zed) act:stop_all() is(see:current_target(), nil)
        act:set_target({{ uuid = zed.uuid }}) s:wait(3) is(see:current_target(), nil)"
    ));
}

#[test]
fn an_attack_has_a_reach_and_the_owner_as_its_cause() {
    let trace = with_zed().proves(&format!(
        "{ZED} is(c.actuator:attack(zed), true) is(zed.health, 10) is(c.actuator:attack(zed), false) is(c.actuator:attack(c.entity), false)
        s:wait(20) is(zed.last_attacker, c.pet.owner) is(c.actuator:attack(zed, 5), true) s:wait(20) is(zed:damage(1), true)
        c.entity:teleport {{ x = 0.4, y = 64, z = 4.5 }} s:wait(15) is(c.actuator:attack(zed), false)"
    ));
    assert_eq!(effects(&trace, "damage"), ["zed 2.00", "zed 5.00", "zed 1.00"]);
}

/// Tries every kind of harm on `victim`, and requires that each gives `allowed`.
fn harm(allowed: bool) -> String {
    format!(
        "is(victim:push(0, 0.1, 0), {allowed}) is(victim:add_potion_effect('POISON', 9, 0), {allowed}) is(victim:has_potion_effect('poison'), {allowed})
        is(victim:damage(1), {allowed}) s:wait(20) is(c.actuator:attack(victim), {allowed})
        is(victim:add_potion_effect('speed', 99, 0), true) victim:remove_potion_effect('speed') is(victim:has_potion_effect('speed'), false)"
    )
}

#[test]
fn cancelled_harm_does_nothing() {
    with_zed().proves(&format!("{ZED} local victim = zed {}", harm(true)));
    with_zed().with("refuse", "[hit]").proves(&format!("{ZED} local victim = zed {}", harm(false)));
}

#[test]
fn players_and_other_peoples_pets_are_spared_unless_the_server_says_otherwise() {
    let town = || {
        rig()
            .ticks(90)
            .with("players", "[{ name: Alex, at: [0.5, 64, 0.5] }, { name: Sam, at: [3.5, 64, 6.5] }]")
            .with("pets", "[{ name: jo, species: critter, owner: Alex, at: [3.5, 64, 4.5] }, { name: lump, species: lump, owner: Sam, at: [5.5, 64, 4.5] }]")
            .with("mobs", "[{ name: rex, type: wolf, tamer: Sam, at: [1.5, 64, 4.5] }]")
            .file("species/lump.pet.yml", "behaviors: []")
    };
    for kind in ["player", "pet", "passive"] {
        let victim = format!("local victim = c.perception:nearby(9, '{kind}')[1]");
        town().with("config", "{ petsInvulnerableToPlayers: false }").proves(&format!("{victim} {}", harm(false)));
        town()
            .with("config", "{ petsCanHarmPlayers: true, petsInvulnerableToPlayers: false }")
            .proves(&format!("{victim} {}", harm(true)));
    }
}

#[test]
fn the_pet_acts_on_its_own_body_and_on_no_other() {
    let trace = rig().with("world", "{ blocks: [{ at: [500, 64, 0], chunks: unloaded }] }").proves(
        "local me = c.entity is(me.species, 'critter') is(me.is_hostile, false) is(me:teleport { x = 500, y = 64, z = 0 }, false)
        me:teleport { x = 3.5, y = 70, z = 4.5, yaw = 45 } is(me.current_location.yaw, 45)
        me:set_facing(-1, 0, 0) me:set_scale(2) me:set_glowing(true) me:set_silent(false) s:wait(1)
        is(c.pet.position.yaw, 90) is(me:get_scale(), 2) is(me.is_flying, true)
        me:set_velocity(0, 0, 0.25) me:push(0, 0, 0.25) s:wait(1) at(c.pet.position, 3.5, 70, 5)
        me:set_gravity(true)
        local other = c.pet.owner
        for _, call in ipairs { other.teleport, other.set_velocity, other.set_facing, other.set_scale, other.set_glowing, other.set_gravity,
            other.set_silent, other.chat, other.consume_held_item, other.send_block_change, other.sleep, other.remove, other.set_owner, me.remove } do
            raises('withheld', call, 1, 1, 1)
        end",
    );
    assert_eq!(effects(&trace, "glow"), ["jo outline 15.00"]);
}

#[test]
fn a_bite_can_push_and_slow_in_the_same_tick() {
    with_zed().proves(&format!(
        "{ZED} is(zed:damage(2), true) is(zed:push(0, 0.1, 0), true) is(zed:add_potion_effect('slowness', 9, 0), true)
        is(zed:damage(2), false)"
    ));
}

#[test]
fn nearby_takes_mob_types_and_lists() {
    let mobs = "[{ name: z, type: zombie, at: [4.5, 64, 4.5] }, { name: cow, type: cow, at: [6.5, 64, 4.5] },
        { name: a, type: allay, at: [3.5, 64, 12.5] }]";
    let pets =
        "[{ name: jo, species: critter, at: [3.5, 64, 4.5] }, { name: j, species: moon_jelly, at: [3.5, 66, 4.5] }]";
    rig().with("mobs", mobs).with("pets", pets).proves(
        "local see = c.perception is(#see:nearby(9, 'minecraft:COW'), 1) is(#see:nearby(9, 'allay'), 1)
        local some = see:nearby(9, { 'cow', 'hostile', 'zombie', 'player' })
        is(#some, 3) is(some[1].is_hostile, true) is(some[3].is_player, true) is(#see:nearby(9, {}), 0)
        raises(\"Did you mean 'zombie'?\", see.nearby, 5, { 'cow', 'zombei' })",
    );
}

#[test]
fn an_entity_has_a_velocity() {
    let events = "[{ tick: 2, player: Alex, walk_to: [9.5, 64, 0.5], speed: 0.2 },
        { tick: 2, mob: z, walk_to: [4.5, 64, 14.5], speed: 0.1 }, { tick: 5, player: Alex, teleport: [30.5, 64, 0.5] }]";
    rig().with("mobs", "[{ name: z, type: zombie, at: [4.5, 64, 4.5] }]").with("events", events).proves(&format!(
        "{ZED} at(zed.velocity, 0, 0, 0) at(c.pet.owner.velocity, 0, 0, 0) s:wait(2)
        at(zed.velocity, 0, 0, 0.1) at(c.pet.owner.velocity, 0.2, 0, 0) s:wait(2) at(c.pet.owner.velocity, 0, 0, 0)"
    ));
}
