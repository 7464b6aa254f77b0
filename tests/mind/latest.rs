//! What `rules: LATEST` changes, each beside what `CLASSIC` does. Its stings are in `fights`.

use petmind_sim::Simulation;

use crate::rig::{Rig, WILD, rig, starts_and_stops, ticks_of};

fn under(rules: &str) -> Rig {
    rig().with("config", &format!("{{ rules: {rules} }}"))
}

fn owned_at(x: f64) -> String {
    format!("[{{ name: jo, species: critter, owner: Alex, at: [{x}, 64, 0.5] }}]")
}

#[test]
fn the_follow_range_decides_who_is_settled_and_which_perches_and_fires_will_do() {
    let walk = "[{ tick: 5, player: Alex, teleport: [0.5, 64, 4.5] }]";
    let fire = "{ blocks: [{ at: [12, 64, 0], block: campfire }] }";
    for (rules, latest, teleport) in [("CLASSIC", false, 24), ("LATEST", true, 40)] {
        under(rules).with("pets", &owned_at(10.5)).with("events", walk).with("world", fire).proves(&format!(
            "local function check(near)
                is(c.pet.settled, near) is(c.pet:find_perch(1, 0) ~= nil, near)
                is(c.pet:nearest_campfire(8, 20, {{ 'CAMPFIRE' }}, {{}}, 1) ~= nil, near)
            end
            is(c.pet.latest_rules, {latest}) is(c.pet.species.teleport_distance, {teleport})
            check({latest}) s:wait(5) check(false)"
        ));
    }
}

#[test]
fn an_owners_pets_trail_in_a_spiral() {
    // An allay is narrower than 0.6, so the step is 0.9. The golden angle is 137.5 degrees.
    let pets = "[{ name: jo, species: critter, owner: Alex, at: [3.5, 64, 4.5], count: 3 }]";
    let lua = "if c.tick == 2 then for _, back in ipairs { 1.5, 4 } do
        local p = c.pet:trail_point(back, 1) print(('%.2f %.2f'):format(p.x - 0.5, p.z - 0.5 + back)) end end";
    let story = |rules| under(rules).with("pets", pets).sensing(lua).story();
    assert_eq!(story("CLASSIC"), ["0.00 0.00"; 6].join(", "));
    assert_eq!(story("LATEST"), "0.00 0.00, 0.00 0.00, -0.66 0.61, -0.37 0.34, 0.11 -1.27, 0.04 -0.50");
}

#[test]
fn a_teleport_first_tries_four_blocks_behind_the_owner_but_not_behind_a_wall() {
    let wall = "{ blocks: [{ from: [-9, 64, -1], to: [9, 68, -1], block: stone }] }";
    for (rules, world, z, within) in
        [("CLASSIC", "{}", 0.5, 2.0), ("LATEST", "{}", -3.5, 2.0), ("LATEST", wall, 1.5, 1.0)]
    {
        under(rules)
            .species("body: WOLF\nlocomotion: GROUNDED")
            .with("world", world)
            .with("pets", &owned_at(20.5))
            .proves(&format!(
                "is(c.pet:teleport_near_owner(2), true) is(math.abs(c.pet.position.z - {z}) <= {within}, true)"
            ));
    }
}

const BUSY: &str = "sensors = { ai.sensor { id = 'NAME', sense = function() print('NAME') end } }";

#[test]
fn wild_and_pets_leave_out_any_module_unless_a_kept_one_needs_it() {
    let runs = |rules, pets: &str| {
        let module = |rig: Rig, name: &str, fields: &str| {
            rig.module(name, "", &format!("{fields}, {}", BUSY.replace("NAME", name)))
        };
        let rig = module(under(rules).ticks(1).with("pets", pets), "tame", "settings = { wild = false }");
        let rig = module(rig, "feral", "settings = { pets = false }, dependencies = { 'fmm:pet/base' }");
        module(rig, "base", "settings = { wild = false, pets = false }").story()
    };
    assert_eq!(runs("LATEST", WILD), "base, feral");
    assert_eq!(runs("LATEST", &owned_at(2.5)), "tame");
    assert_eq!([runs("CLASSIC", WILD), runs("CLASSIC", &owned_at(2.5))], ["tame, base, feral"; 2]);
}

#[test]
fn taming_switches_modules_over() {
    let fields = |switch: &str| {
        format!(
            "settings = {{ {switch} = false }}, on = {{ tamed = function() print('{switch}') end }},
            behaviors = {{ ai.behavior {{ id = 'no_{switch}', tick = function() end }} }}"
        )
    };
    let trace = under("LATEST")
        .species("tamingFood: [COD]\ntameChance: 1")
        .with("pets", WILD)
        .with("events", "[{ tick: 5, player: Alex, click: jo, holding: cod }]")
        .module("a", "", &fields("pets"))
        .module("b", "", &fields("wild"))
        .clean();
    assert_eq!(starts_and_stops(&trace, "jo"), ["1 start no_pets", "5 start no_wild", "5 stop no_pets completed"]);
    assert_eq!((ticks_of(&trace, "jo", "wild"), ticks_of(&trace, "jo", "pets")), (vec![5], vec![]));
}

fn load(rules: &str, files: &[(&str, &str)]) -> Simulation {
    Simulation::new(&format!("config: {{ rules: {rules} }}"), files)
}

#[test]
fn the_usual_lists_gain_defend_owner() {
    for (locomotion, classic, latest) in [
        ("FLYING", "migrate stay follow_owner drift hover", "migrate stay defend_owner follow_owner drift hover"),
        ("AQUATIC", "stay follow_owner swim", "stay defend_owner follow_owner swim"),
        ("GROUNDED", "stay follow_owner wander idle_look", "stay defend_owner follow_owner wander idle_look"),
        ("STATIONARY", "stay follow_owner idle_look", "stay follow_owner"),
    ] {
        let modules = |rules| {
            let game = load(rules, &[("species/a.pet.yml", &format!("locomotion: {locomotion}"))]);
            let content = game.engine.content().unwrap();
            let used = &content.species[content.species_index("a").unwrap()].variants[0].modules;
            used.iter().map(|module| module.name.as_str()).collect::<Vec<_>>().join(" ")
        };
        assert_eq!([modules("CLASSIC"), modules("LATEST")], [classic, latest]);
    }
}

#[test]
fn a_file_that_counts_on_the_switches_is_pointed_out_under_the_classic_rules() {
    let module = |body: &str| {
        format!(
            "return ai.module {{ id = 'fmm:pet/m', revision = 1,\nsettings = {{ pets = false }},
            sensors = {{ ai.sensor {{ id = 's', sense = function(c) {body} end }} }} }}"
        )
    };
    let findings = |rules, files: &[(&str, &str)]| {
        let game = load(rules, files);
        let all = game.engine.content().unwrap().diagnostics.iter();
        all.map(|it| (it.line, it.to_string().contains("looks written for 'rules: LATEST'"))).collect::<Vec<_>>()
    };
    let (unread, read) = (module(""), module("local s = c.settings print(s.pets)"));
    for file in [("pet_behaviors/m.lua", &*unread), ("species/a.pet.yml", "behaviors:\n- drift: { wild: false }")] {
        assert_eq!([findings("CLASSIC", &[file]), findings("LATEST", &[file])], [vec![(Some(2), true)], vec![]]);
    }
    assert_eq!(findings("CLASSIC", &[("pet_behaviors/m.lua", &read)]), []);
}
