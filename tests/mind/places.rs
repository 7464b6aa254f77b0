//! The members that find places and go there, as a module calls them. `tests/motion` has the cases of searching and steering.

use crate::rig::{WILD, rig};

#[test]
fn searches_on_a_bare_plain() {
    rig().with("pets", WILD).proves(
        "local here, up = c.pet.position, { x = 3.5, y = 70, z = 4.5 }
        is(c.pet:ground_below(up, 16), 64) is(c.pet:ground_point(here, 4).y, 64)
        is(c.pet:hover_point(here, 4).y > 64, true) is(c.pet:rest_point(here, 4).y >= 64, true)
        is(c.pet:water_point(here, 4, 0, 2), nil) is(c.pet:trail_point(2, 1), nil) is(c.pet:route_target(), nil)
        is(c.pet:nearest_block(2, { 'grass_block' }).y, 63) is(c.pet:nearest_block(2, { 'sand' }), nil)
        is(c.pet:find_perch(1, 2).y, 65) is(c.pet:block_at(up), 'air')
        is(c.pet:nearest_campfire(4, 20, { 'campfire' }, {}, 1), nil)
        is(c.pet:campfire_usable(here, { 'campfire' }, {}, 1), false)",
    );
}

#[test]
fn a_flyer_steers_looks_and_flees() {
    rig().with("pets", WILD).ticks(30).proves(
        "is(c.actions:request('dance'), 'rejected')
        for _ = 1, 5 do is(c.actuator:steer_flight(0, 0.4, 0), true) s:wait(1) end is(c.pet.position.y > 65, true)
        c.pet:stop() c.actuator:look_at({ x = -20, y = c.pet.position.y, z = 4.5 }) s:wait(1) is(c.pet.position.yaw > 0, true)
        is(c.actuator:flee({ x = 0, y = 66, z = 4.5 }), true) is(c.perception:navigation().destination.x > 3.5, true)",
    );
}

#[test]
fn a_walker_jumps() {
    let walker = rig().with("pets", WILD).species("locomotion: GROUNDED");
    walker.proves("s:wait(3) c.actuator:jump() s:wait(2) is(c.pet.position.y > 64.3, true)");
}
