//! `nearest_item` and `eat_item`.

use crate::rig::{Rig, WILD, effects, rig};

/// Lays stacks in a row with the wolf jo, which is at x 3.5.
fn with_stacks(stacks: &[(&str, f64)]) -> Rig {
    let drops: Vec<_> =
        stacks.iter().map(|(item, x)| format!("{{ tick: 1, drop: {item}, at: [{x}, 64, 4.5] }}")).collect();
    rig().species("body: WOLF\nlocomotion: GROUNDED").with("events", &format!("[{}]", drops.join(", ")))
}

#[test]
fn the_nearest_listed_stack_without_data_is_found_within_the_radius() {
    let stacks =
        [("bone", 4.5), ("{ item: cod, name: Wanda }", 5.5), ("salmon", 7.5), ("tropical_fish", 19.4), ("apple", 19.6)];
    with_stacks(&stacks).with("pets", WILD).proves(
        "at(c.pet:nearest_item(8, { 'COD', 'TROPICAL_FISH', 'NONE', '', 'SALMON' }), 7.5, 64, 4.5)
        is(c.pet:nearest_item(3.9, { 'SALMON' }), nil) is(c.pet:nearest_item(8, {}), nil) is(c.pet:nearest_item(8, { 'COD' }), nil)
        is(c.pet:nearest_item(99, { 'TROPICAL_FISH' }).x, 19.4) is(c.pet:nearest_item(99, { 'APPLE' }), nil)
        local long = {} for i = 1, 300 do long[i] = i == 65 and 'BONE' or i == 64 and 'SALMON' or 'STICK' end
        is(c.pet:nearest_item(8, long).x, 7.5)",
    );
}

#[test]
fn an_owned_pet_looks_only_within_its_follow_range() {
    for (range, found) in [(8, "nil"), (9, "7.5")] {
        // The salmon is 8.06 from the owner.
        with_stacks(&[("salmon", 7.5)])
            .species(&format!("follow: {{ idleDistance: {range} }}"))
            .proves(&format!("local fish = c.pet:nearest_item(8, {{ 'SALMON' }}) is(fish and fish.x, {found})"));
    }
}

#[test]
fn one_item_of_a_touched_stack_is_eaten_and_heals() {
    // The wolf is 0.6 wide and an item 0.25, so 0.575 lies between them.
    let trace = with_stacks(&[("{ item: cod, amount: 2 }", 4.5)]).proves(
        "local function eat(reach, heal) return c.pet:eat_item(reach, { 'COD' }, heal, 'entity.generic.eat', 1, 1) end
        c.entity:damage(10) is(eat(0.55, 3), false) is(c.pet:eat_item(1, { 'SALMON' }, 3), false)
        is(eat(0.6, 3), true) is(c.entity.health, 13) is(c.perception:nearby(4, 'item')[1].item.amount, 1)
        is(eat(0.6, 99), true) is(eat(4, 3), false) is(#c.perception:nearby(4, 'item'), 0)",
    );
    assert_eq!(effects(&trace, "heal"), ["jo 3.00", "jo 40.00"]);
    assert_eq!(effects(&trace, "sound").len(), 2);
}

#[test]
fn a_stack_that_is_reserved_for_show_or_protected_is_left_alone() {
    for (case, seen) in [("reserved", false), ("for show", false), ("protected", true)] {
        let lua =
            "if c.tick == 3 then print(c.pet:nearest_item(4, { 'COD' }) ~= nil, c.pet:eat_item(4, { 'COD' }, 1)) end";
        let mut game = with_stacks(&[("cod", 4.5)]).sensing(lua).start();
        game.run(1);
        let [cod, alex] = ["cod", "Alex"].map(|name| game.world.creature(name).unwrap().id);
        let tags = game.world.items.tags.entry(cod).or_default();
        (tags.reserved_for, tags.for_show) = ((case == "reserved").then_some(alex), case == "for show");
        game.world.items.pick_up_refused = case == "protected";
        assert_eq!(game.finish().prints(), [format!("{seen}\tfalse")], "{case}");
    }
}
