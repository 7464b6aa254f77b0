//! Finding campfires and named blocks.

use crate::rig::Rig;

/// A plain fire 7.8 blocks from the pet, a soul fire 6.3 from it, and a nearer one that is out.
fn camp() -> Rig {
    Rig::flyer()
        .block([-6, 65, 2], "campfire")
        .block([3, 64, 0], "soul_campfire")
        .block([0, 66, 0], "campfire[lit=false]")
}

fn nearest(rig: &Rig, radius: f64, blocks: &str, soul_variants: &str) -> String {
    rig.ask(&format!("pet:nearest_campfire({radius}, 100, {{ {blocks} }}, {{ {soul_variants} }}, 2)"))
}

#[test]
fn the_nearest_lit_fire_is_given_by_its_corner() {
    assert_eq!(nearest(&camp(), 12.0, "", ""), "3 64 0");
    assert_eq!(nearest(&camp(), 6.3, "", ""), "3 64 0");
    assert_eq!(nearest(&camp(), 6.2, "", ""), "nil");
    assert_eq!(nearest(&Rig::flyer().block([33, 69, 0], "campfire"), 99.0, "", ""), "nil");
}

#[test]
fn blocks_and_soul_variants_choose_the_kind_of_fire() {
    assert_eq!(nearest(&camp(), 12.0, "'CAMPFIRE'", ""), "-6 65 2");
    assert_eq!(nearest(&camp(), 12.0, "'TORCH'", ""), "3 64 0");
    assert_eq!(nearest(&camp(), 12.0, "", "'test'"), "3 64 0");
    assert_eq!(nearest(&camp(), 12.0, "", "'other'"), "-6 65 2");
    assert_eq!(nearest(&camp(), 12.0, "'CAMPFIRE'", "'test'"), "nil");
}

#[test]
fn a_players_pet_wants_a_fire_a_block_inside_the_follow_distance() {
    assert_eq!(nearest(&camp().owner("at: [-5.5, 64, 0.5]"), 12.0, "", ""), "-6 65 2");
    assert_eq!(nearest(&camp().owner("at: [7.5, 64, 0.5]"), 12.0, "", ""), "nil");
}

#[test]
fn a_new_fire_is_seen_when_the_list_expires_and_a_doused_one_at_once() {
    let rig = Rig::flyer().event("tick: 5, at: [3, 64, 0], block: campfire");
    let rig = rig.event("tick: 25, at: [3, 64, 0], block: 'campfire[lit=false]'");
    let seen = rig.watch(25, "pet:nearest_campfire(12, 1, {}, {}, 2)");
    assert_eq!(seen[19..], ["nil", "3 64 0", "3 64 0", "3 64 0", "3 64 0", "nil"]);
}

#[test]
fn a_fire_is_usable_while_it_is_lit_and_of_the_right_kind() {
    for (arguments, expected) in [
        ("at(3, 64, 0), {}", "true"),
        ("at(3, 64, 0), { 'CAMPFIRE' }", "false"),
        ("at(0, 66, 0), {}", "false"),
        ("at(9, 64, 9), {}", "false"),
        ("elsewhere, {}", "false"),
    ] {
        assert_eq!(camp().ask(&format!("pet:campfire_usable({arguments}, {{}}, 2)")), expected, "{arguments}");
    }
}

#[test]
fn block_at_names_the_block() {
    assert_eq!(camp().ask("pet:block_at(at(-5.1, 65.9, 2))"), "campfire");
    assert_eq!(camp().ask("pet:block_at(pet.position)"), "air");
}

#[test]
fn the_nearest_block_may_be_in_another_section() {
    let rig = Rig::flyer().block([4, 70, 4], "lantern").block([-2, 70, -1], "torch").block([17, 70, 0], "bell");
    assert_eq!(rig.ask("pet:nearest_block(8, { 'lantern', 'torch' })"), "-2 70 -1");
    assert_eq!(rig.ask("pet:nearest_block(8, { 'lantern' })"), "4 70 4");
    assert_eq!(rig.ask("pet:nearest_block(5, { 'lantern' })"), "nil");
    assert_eq!(rig.ask("pet:nearest_block(99, { 'bell' })"), "nil");
    assert_eq!(rig.ask("pet:nearest_block(16, { 'grass_block' })"), "0 63 0");
}

#[test]
fn a_broken_block_is_not_reported_and_a_new_one_is_within_two_seconds() {
    let rig = Rig::flyer().block([2, 70, 0], "lantern").block([5, 70, 0], "lantern");
    let rig = rig.event("tick: 2, at: [2, 70, 0], block: air").event("tick: 3, at: [1, 70, 0], block: lantern");
    let seen = rig.watch(43, "pet:nearest_block(8, { 'lantern' })");
    assert_eq!([&seen[0], &seen[1], &seen[42]], ["2 70 0", "5 70 0", "1 70 0"]);
}
