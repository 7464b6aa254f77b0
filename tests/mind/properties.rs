//! The properties of `c` and `c.pet`, and the rules that hold for every argument.

use crate::rig::{WILD, rig};

#[test]
fn an_owned_pet() {
    rig().species("model: shiny").proves(
        "local p = c.pet
        is(c.tick, 1) is(c.generation, 1) is(c.nothing, nil) is(p.nothing, nil) is(c.choice, nil) is(next(c.settings), nil)
        is(p.wild, false) is(p.staying, false) is(p.settled, true) is(p.baby, false) is(p.migrating, false) is(p.model, 'shiny')
        at(p.position, 3.5, 64, 4.5) is(p.position.world, 'world') is(p.position.pitch, 0) is(p.home, nil) is(p.stay_anchor, nil)
        at(p.anchor, 0.5, 64, 0.5) at(p.owner_location, 0.5, 64, 0.5) is(p.owner_distance, 5) is(p.owner.name, 'Alex')
        is(p.day, true) is(p.night, false) is(p.raining, false) is(p.speed, 0) is(p.stuck_ticks, 0)
        is(p.route_cruise, 0) is(p:route_target(), nil)",
    );
    rig().species("follow: { distance: 4.9 }").proves("is(c.pet.settled, false)");
}

#[test]
fn a_wild_pet() {
    rig().with("pets", WILD).proves(
        "local p = c.pet c.entity:teleport { x = 20.5, y = 70, z = 0.5 } s:wait(1)
        is(p.wild, true) is(p.settled, true) at(p.home, 3.5, 64, 4.5) at(p.anchor, 3.5, 64, 4.5) is(p.roam_range, 5)
        is(p.owner, nil) is(p.owner_location, nil) is(p.owner_distance, math.huge) is(p:trail_point(1, 1), nil)
        is(p:teleport_near_owner(3), false) is(p:owner_effect('SPEED', 20, 0, 99), false)",
    );
}

const STAYING: &str = "[{ name: jo, species: critter, owner: Alex, at: [3.5, 64, 4.5], staying: true, baby: true }]";

#[test]
fn a_staying_baby_whose_owner_goes_to_another_world() {
    let events = "[{ tick: 2, player: Alex, teleport: [0.5, 64, 0.5], world: nether }]";
    rig().with("pets", STAYING).with("events", events).species("model: shiny\nbabyModel: tiny").proves(
        "local p = c.pet
        is(p.staying, true) is(p.settled, false) at(p.stay_anchor, 3.5, 64, 4.5) is(p.baby, true) is(p.model, 'shiny')
        s:wait(2)
        is(p.anchor, nil) is(p.owner_location, nil) is(p.owner_distance, math.huge) is(p:trail_point(1, 1), nil)
        is(p:teleport_near_owner(3), false) is(p:owner_effect('SPEED', 20, 0, 99), false) is(p.owner.world, 'nether')",
    );
}

#[test]
fn a_dead_owner_has_no_location() {
    rig()
        .with("pets", STAYING)
        .with("events", "[{ tick: 2, player: Alex, health: 0 }]")
        .proves("s:wait(2) is(c.pet.owner_location, nil)");
}

#[test]
fn a_flock_member_knows_its_route() {
    let lua = "if c.pet.migrating and c.tick > 3 then
        local to = c.pet:route_target() is(c.pet.route_cruise, 0.36) is(c.pet.wild, true)
        if c.last then is(math.sqrt((to.x - c.last.x)^2 + (to.z - c.last.z)^2), 0.2) is(to.y, c.last.y) print('on route') end
        c.last = to
    end";
    let mut rig = rig()
        .species("migration: { speed: 0.2 }")
        .with("events", "[{ tick: 2, player: Alex, command: /fmm petmigrate critter }]");
    rig = rig.source("migrate", include_str!("../../pet_behaviors/migrate.lua"));
    assert!(rig.sensing(lua).clean().prints().len() >= 8);
}

#[test]
fn the_species_gives_the_pet_files_numbers() {
    let file = "scale: 2\nbabyScale: 0.25\nfloat: { hoverHeight: 3, hoverVariance: 0.5 }
follow: { speed: 1.5, roamRadius: 7, distance: 6, leashDistance: 13, teleportDistance: 30 }";
    rig().species(file).proves(
        "local k = c.pet.species
        is(k.id, 'critter') is(k.speed, 1.5) is(k.hover_height, 3) is(k.hover_variance, 0.5) is(k.roam_radius, 7)
        is(k.follow_distance, 6) is(k.leash_distance, 13) is(k.teleport_distance, 30) is(k.scale, 2) is(k.baby_scale, 0.25)
        local count = 0 for name, value in pairs(k) do is(k[name], value) count = count + 1 end is(count, 10)",
    );
}

#[test]
fn the_ranges_narrow_while_the_owner_is_on_the_move() {
    rig().ticks(100).with("events", "[{ tick: 5, player: Alex, teleport: [3.5, 64, 0.5] }]").proves(
        "is(c.pet.follow_range, 20) is(c.pet.roam_range, 12) s:wait(4) is(c.pet.follow_range, 5) is(c.pet.roam_range, 4)
        s:wait(59) is(c.pet.follow_range, 5) s:wait(1) is(c.pet.follow_range, 20)",
    );
}

#[test]
fn only_an_overworld_has_days() {
    for (world, day) in [
        ("time: 12299", true),
        ("time: 12300", false),
        ("time: 23850", false),
        ("time: 23851", true),
        ("environment: NETHER", false),
    ] {
        rig()
            .with("world", &format!("{{ {world}, daylight_cycle: false }}"))
            .proves(&format!("is(c.pet.day, {day}) is(c.pet.night, not {day})"));
    }
}

#[test]
fn rain_needs_open_sky_and_is_checked_every_10_ticks() {
    for (world, wet) in [("", true), ("biome: desert", false), ("blocks: [{ at: [3, 80, 4], block: glass }]", false)] {
        rig().with("world", &format!("{{ rain: true, {world} }}")).proves(&format!("is(c.pet.raining, {wet})"));
    }
    let lua = "is(c.pet.raining, false) s:wait(9) is(c.pet.raining, false) s:wait(1) is(c.pet.raining, true)";
    rig().ticks(12).with("events", "[{ tick: 2, rain: true }]").proves(lua);
}

#[test]
fn properties_are_a_snapshot_that_only_two_calls_refresh() {
    rig().proves(
        "local p = c.pet p.position.x = 99 is(p.position == p.position, false)
        is(c.entity:teleport { x = 30.5, y = 70, z = 0.5 }, true) at(p.position, 3.5, 64, 4.5) at(c.entity.current_location, 30.5, 70, 0.5)
        s:wait(1) at(p.position, 30.5, 70, 0.5)
        c.entity:teleport { x = 40.5, y = 70, z = 0.5 } p:stop() at(p.position, 40.5, 70, 0.5)
        is(p:teleport_near_owner(3), true) is(p.owner_distance < 6, true)
        c.entity:set_velocity(0.3, 0, 0.4) is(p.speed, 0.5)",
    );
}

#[test]
fn the_pet_and_its_species_are_read_only() {
    rig().proves(
        "for _, t in ipairs { c.pet, c.pet.species } do
            raises('read-only', function() t.speed = 1 end) raises('read-only', function() t.mine = 1 end)
            raises('read-only', rawset, t, 'speed', 1) raises('read-only', setmetatable, t, {}) raises('read-only', table.insert, t, 1)
        end",
    );
}

#[test]
fn a_point_in_another_world_is_nothing() {
    rig().proves(
        "local p, far = c.pet, { x = 3.5, y = 64, z = 4.5, world = 'nether' }
        is(p:distance_to(far), math.huge) is(p:steer_to(far, 1), false) is(c.actuator:move_to(far), false) is(c.entity:teleport(far), false)
        is(p:hover_point(far, 3), nil) is(p:rest_point(far, 3), nil) is(p:ground_point(far, 3), nil) is(p:water_point(far, 3, 0, 1), nil)
        is(p:ground_below(far, 3), nil) is(p:block_at(far), nil) is(p:campfire_usable(far, {}, {}, 1), false)",
    );
}

#[test]
fn a_wrong_argument_is_named_with_its_method() {
    rig().proves(
        "local p, here = c.pet, c.pet.position
        for _, wrong in ipairs { '3', 0 / 0, math.huge, {}, false } do raises('c.pet:hover_point: argument 2 (radius)', p.hover_point, here, wrong) end
        raises('c.pet:steer_to: argument 2 (cruise)', p.steer_to, here) raises('argument 1 (point)', p.distance_to, 4)
        raises('z of argument 1', p.distance_to, { x = 1, y = 1 }) raises('y of argument 1', p.distance_to, { x = 1, y = 0 / 0, z = 1 })
        raises('current_location', p.distance_to, c.entity)",
    );
}

#[test]
fn a_point_may_compute_its_fields() {
    rig().proves(
        "local function lazy(get) return setmetatable({}, { __index = get }) end
        is(c.pet:distance_to(lazy(function(_, key) return c.pet.owner_location[key] end)), 5)
        is(c.pet.distance_to(lazy { x = 3.5, y = 66, z = 4.5 }), 2)
        raises('inside', c.pet.distance_to, lazy(function() error('inside') end)) is(c.pet:distance_to(c.pet.position), 0)",
    );
}
