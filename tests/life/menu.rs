//! The chest menu.

use crate::keep::*;

const OPEN: &str = "{ player: Sam, command: /fmm pets }";
const CLICK: &str = "{ player: Sam, menu_click: 0 }";
const RELEASE: &str = "{ player: Sam, menu_click: 0, shift_right: true }";

#[test]
fn a_click_puts_away_and_brings_out_within_the_limit() {
    let mut sim = start("config: { maxEquippedPets: 1 }");
    sim.give("Sam", 2).act(OPEN).act("{ player: Sam, menu_click: 1 }");
    assert_eq!(
        (sim.bodies(), sim.heard("Sam")),
        (vec!["pup-1"], "You can have 1 pet out at a time. Put one away first.")
    );
    sim.act(CLICK).act("{ player: Sam, menu_click: 1 }");
    let shown: Vec<_> = sim.menu("Sam").items.iter().map(|item| (item.kind.as_str(), item.glint)).collect();
    assert_eq!((sim.bodies(), shown), (vec!["pup-2"], vec![("bone", false), ("bone", true), ("lead", false)]));
    assert!(sim.at("pup-2").distance(sim.at("Sam")) < 4.0);
}

#[test]
fn a_release_takes_two_clicks_on_one_pet_within_five_seconds() {
    let mut sim = start("");
    sim.give("Sam", 2).act(OPEN).act(RELEASE).run(100).act(RELEASE);
    sim.act("{ player: Sam, menu_click: 1, shift_right: true }").act(RELEASE);
    sim.act("{ player: Sam, menu_close: true }").act(OPEN).act(RELEASE);
    assert_eq!(sim.owned("Sam").len(), 2);
    sim.run(99).act(RELEASE);
    assert_eq!((sim.bodies(), sim.owned("Sam").len(), sim.menu("Sam").items.len()), (vec!["pup-2"], 1, 2));
}

#[test]
fn a_burst_of_clicks_releases_only_the_pet_that_was_shown() {
    let mut sim = start("");
    sim.give("Sam", 2).act(OPEN).cue(RELEASE).cue(RELEASE).cue(RELEASE).cue(RELEASE).act(CLICK);
    assert_eq!((sim.bodies(), sim.owned("Sam").len()), (vec!["pup-2"], 1));
}

#[test]
fn every_pet_is_on_some_page() {
    let mut sim = start("");
    assert_eq!(sim.act(OPEN).act(CLICK).menu("Sam").items[0].name.to_string(), "You have no pets yet.");
    let pets = |sim: &petmind_sim::Simulation| sim.menu("Sam").items.iter().filter(|item| item.kind == "bone").count();
    assert_eq!(pets(sim.give("Sam", 53)), 53);
    assert_eq!(pets(sim.give("Sam", 47)), 45);
    for (slot, count) in [(53, 45), (53, 10), (53, 10), (200, 10), (45, 45)] {
        assert_eq!(pets(sim.act(&format!("{{ player: Sam, menu_click: {slot} }}"))), count);
    }
}

#[test]
fn a_click_calls_a_pet_that_stays_out_of_reach() {
    let mut sim = start("world: { view_distance: 4 }");
    sim.give("Sam", 1).cue("{ player: Alex, online: false }").act("{ player: Sam, click: pup-1 }");
    assert_eq!(sim.act("{ player: Sam, teleport: [900, 64, 0] }").act(OPEN).bodies(), [""; 0]);
    assert_eq!(sim.menu("Sam").items[0].lore[0].to_string(), "Staying far away. Click to call it.");
    assert!(sim.act(CLICK).at("pup-1").distance(sim.at("Sam")) < 4.0);
    assert_eq!(sim.owned("Sam")[0].stay, None);
}

#[test]
fn a_shutdown_closes_the_menu() {
    assert_eq!(start("").act(OPEN).act("{ restart: true }").person("Sam").menu, None);
}

fn lore(sim: &petmind_sim::Simulation, item: usize) -> Vec<String> {
    sim.menu("Sam").items[item].lore.iter().map(ToString::to_string).collect()
}

#[test]
fn left_clicks_alone_release_a_pet_however_full_the_menu_is() {
    for (count, button) in [(2, 8), (9, 17), (53, 53), (54, 49)] {
        let (mut sim, button) = (start(""), format!("{{ player: Sam, menu_click: {button} }}"));
        sim.give("Sam", count).act(OPEN).act(&button).act(&button).act(CLICK).act(CLICK).act(&button).act(CLICK);
        assert_eq!(sim.owned("Sam").len(), count);
        assert_eq!(sim.act(CLICK).heard("Sam"), "You released Pup.");
        assert_eq!(sim.act(CLICK).act(CLICK).owned("Sam").len(), count - 1);
    }
}

#[test]
fn the_menu_keeps_up_with_health_and_growth_and_shows_food_and_limits() {
    let pets = "pets: [{ name: jo, species: pup, owner: Sam, at: [2.5, 64, 0.5], baby: true }]";
    let mut sim = start_with(pets, &pup_with("health: 12\nbabyGrowthMinutes: 1.02"));
    assert_says(&lore(sim.act(OPEN), 0), "Grows up in 2 minutes");
    assert_says(&lore(sim.act("{ pet: jo, health: 5 }").run(45), 0), "Health: 5 of 12");
    assert_says(&lore(&sim, 0), "Grows up in 1 minute");
    assert_says(&lore(sim.give("Sam", 1), 1), "Breeds with: beef");
    assert_eq!(lore(&sim, 2), ["You own 2 of 54.", "You have 2 of 3 out."]);
}

#[test]
fn the_menu_says_why_a_pet_is_away() {
    for (event, why) in [
        ("{ player: Sam, hurt: 1, by: Alex }", "Away while you fight"),
        ("{ player: Sam, vanished: true }", "Away while you are hidden"),
        ("{ player: Sam, teleport: [0.5, 64, 0.5], world: lobby }", "not allowed here"),
        ("{ pet: pup-1, remove: true }", "Something here keeps it away"),
    ] {
        let mut sim = start("config: { disabledWorlds: [lobby] }\nworlds: { lobby: {} }");
        sim.give("Sam", 1).act(OPEN).cue("{ refuse: [spawn] }").act(event).run(25);
        assert_says(&lore(&sim, 0), why);
    }
}

#[test]
fn help_and_the_empty_menu_say_how_to_get_a_pet() {
    for (config, how) in [("{ wildWorlds: ['*'] }", "find a wild one"), ("{}", "from this server's staff")] {
        let mut sim = start(&format!("config: {config}"));
        assert_says(&sim.command("Sam", "/fmm help"), how);
        assert_says(&lore(sim.act("{ player: Sam, command: /pets }"), 0), how);
    }
}
