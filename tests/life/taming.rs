//! Right-clicks, and the ranks and modes that govern them.

use petmind_engine::world::{Protection, Style};

use crate::keep::*;

const WILD: &str = "pets: [{ name: jo, species: pup, variant: grey, at: [2.5, 64, 0.5] }]";
const OWNED: &str = "pets: [{ name: jo, species: pup, owner: Alex, at: [2.5, 64, 0.5] }]";
const FEED: &str = "{ player: Alex, click: jo, holding: bone }";

#[test]
fn taming_eats_one_and_keeps_the_variant_and_the_body() {
    let mut sim = start(WILD);
    let body = sim.id("jo");
    assert_eq!(sim.puppet("jo").protection, Protection::default());
    sim.act("{ player: Alex, click: jo, holding: beef }").act(FEED);
    assert_eq!(sim.person("Alex").count("bone"), 63);
    assert_eq!((sim.owned("Alex")[0].variant.as_str(), sim.stored(None).len(), sim.id("jo")), ("grey", 0, body));
    assert_eq!(
        sim.puppet("jo").protection,
        Protection { from_players: true, from_the_rest: false, from_projectiles: true }
    );
}

#[test]
fn of_two_players_feeding_in_one_tick_the_second_keeps_the_food() {
    let mut sim = start(WILD);
    sim.cue(FEED).act("{ player: Sam, click: jo, holding: bone }");
    assert_eq!((sim.owned("Alex").len(), sim.owned("Sam").len(), sim.person("Sam").count("bone")), (1, 0, 64));
}

#[test]
fn a_failed_feeding_costs_food_except_in_creative() {
    let mut sim = start_with(WILD, &pup_with("tameChance: 0"));
    assert_eq!(sim.act(FEED).person("Alex").count("bone"), 63);
    assert_eq!(sim.cue("{ player: Alex, game_mode: creative }").act(FEED).person("Alex").count("bone"), 64);
    assert_eq!(sim.owned("Alex").len(), 0);
}

#[test]
fn about_one_feeding_in_three_tames_by_default() {
    let herd =
        "config: { maxOwnedPets: 0 }\npets: [{ name: jo, species: pup, count: 300, spacing: 1, at: [2, 64, 0] }]";
    let mut sim = start_with(herd, &PUP.replace("tameChance: 1", ""));
    for number in 1..=300 {
        sim.act(&format!("{{ player: Alex, click: jo-{number}, holding: bone }}"));
    }
    let tamed = sim.run(1).owned("Alex").len();
    assert!((70..=130).contains(&tamed), "{tamed}");
}

#[test]
fn whatever_prevents_taming_uses_up_nothing() {
    let cases = [
        ("config: { mode: COSMETIC }", "{ note: cosmetic }", 0, ""),
        ("refuse: [tame]", "{ note: cancelled }", 0, ""),
        ("config: { maxOwnedPets: 2 }", "{ note: full }", 2, "You can own 2 pets"),
        ("", "{ player: Alex, permissions: { freeminecraftmodels.pets.species.pup: false } }", 0, "Your rank does not"),
        ("", "{ player: Alex, game_mode: spectator }", 0, ""),
    ];
    for (scene, event, owned, told) in cases {
        let mut sim = start(&format!("{WILD}\n{scene}"));
        sim.give("Alex", owned).cue(event).act(FEED);
        assert_eq!((sim.owned("Alex").len(), sim.person("Alex").count("bone")), (owned, 64), "{scene} {event}");
        assert!(sim.heard("Alex").contains(told), "{}", sim.heard("Alex"));
    }
}

#[test]
fn a_wild_baby_cannot_be_tamed() {
    let mut sim = start(&WILD.replace("variant: grey", "baby: true"));
    assert_eq!((sim.act(FEED).owned("Alex").len(), sim.person("Alex").count("bone")), (0, 64));
}

#[test]
fn a_permission_raises_a_limit_and_never_lowers_it() {
    for (node, tamed) in [("3", true), ("0", true), ("1", false), ("many", false)] {
        let mut sim = start(&format!("{WILD}\nconfig: {{ maxOwnedPets: 2 }}"));
        sim.cue(&format!("{{ player: Alex, permissions: {{ freeminecraftmodels.pets.maxowned.{node}: true }} }}"));
        assert_eq!(sim.give("Alex", 2).act(FEED).owned("Alex").len(), 2 + usize::from(tamed), "{node}");
        assert!(tamed || sim.heard("Alex").contains("own 2 pets"));
    }
}

#[test]
fn a_pet_tamed_with_no_room_waits_in_the_menu() {
    let mut sim = start(&format!("{WILD}\nconfig: {{ maxEquippedPets: 1 }}"));
    sim.give("Alex", 1).act(FEED);
    assert_eq!((sim.bodies(), sim.owned("Alex")[1].out), (vec!["pup-1"], false));
}

#[test]
fn losing_a_rank_puts_pets_away_and_deletes_none() {
    let mut sim = start("config: { maxEquippedPets: 1 }");
    let set = |node, on| format!("{{ player: Sam, permissions: {{ freeminecraftmodels.pets.{node}: {on} }} }}");
    assert_eq!(sim.cue(&set("maxequipped.3", true)).give("Sam", 3).bodies().len(), 3);
    for (node, out) in [("maxequipped.3", 1), ("species.pup", 0)] {
        sim.cue(&set(node, false)).act("{ player: Sam, online: false }").act("{ player: Sam, online: true }");
        assert_eq!((sim.bodies().len(), sim.owned("Sam").len()), (out, 3));
    }
    sim.cue("{ player: Sam, command: /fmm pets }").act("{ player: Sam, menu_click: 0 }");
    assert_eq!((sim.bodies().len(), sim.heard("Sam")), (0, "Your rank does not include Pup."));
}

#[test]
fn only_its_owner_can_tell_a_pet_to_stay() {
    let mut sim = start(OWNED);
    assert_eq!(sim.act("{ player: Sam, click: jo }").owned("Alex")[0].stay, None);
    assert_eq!(sim.act("{ player: Alex, click: jo }").owned("Alex")[0].stay.as_ref().unwrap().at, sim.at("jo"));
    assert_eq!(sim.act("{ player: Alex, click: jo, holding: name_tag }").owned("Alex")[0].stay, None);

    let mut sim = start_with(OWNED, &pup_with("follow: { stay: false }"));
    assert_eq!(sim.act("{ player: Alex, click: jo }").owned("Alex")[0].stay, None);
}

#[test]
fn a_name_is_text_and_has_a_limit() {
    let mut sim = start(OWNED);
    let tag = |name: &str| {
        format!("{{ player: Alex, click: jo, holding: {{ item: name_tag, amount: 2, name: \"{name}\" }} }}")
    };
    sim.act(&tag("&k<red>{pet}'; --§l\\n月"));
    let label = sim.puppet("jo").label.clone().unwrap();
    assert_eq!((label.to_string().as_str(), label.0[0].style), ("&k<red>{pet}'; -- l 月", Style::default()));
    assert_eq!(
        (sim.heard("Alex"), sim.person("Alex").count("name_tag")),
        (&*format!("Your pet is now called {label}."), 1)
    );

    sim.act(&tag(&"月".repeat(33)));
    assert_eq!((sim.owned("Alex")[0].name.clone(), sim.person("Alex").count("name_tag")), (Some(label.to_string()), 2));
    assert_eq!(sim.act(&tag(&"月".repeat(32))).owned("Alex")[0].name, Some("月".repeat(32)));
}

#[test]
fn a_limit_that_drops_while_a_player_is_online_puts_the_newest_pets_away() {
    let mut sim = start("config: { maxEquippedPets: 1 }");
    let rank = |on| format!("{{ player: Sam, permissions: {{ freeminecraftmodels.pets.maxequipped.3: {on} }} }}");
    assert_eq!(sim.act(&rank(true)).give("Sam", 3).run(600).bodies().len(), 3);
    assert_eq!(sim.act(&rank(false)).run(600).bodies(), ["pup-1"]);
    assert_eq!(sim.owned("Sam").len(), 3);
    assert_says(&[sim.heard("Sam")], "your rank does not allow it out");
}
