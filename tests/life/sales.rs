//! `/fmm givepet`, and importing from the original plugin.

use petmind_engine::pets::SIMULATED_START;
use petmind_engine::world::{Event, Uuid};

use crate::keep::*;

#[test]
fn a_gift_ignores_the_ownership_limit_and_comes_out_at_the_next_join_if_there_is_room() {
    let mut sim = start("config: { maxOwnedPets: 1, maxEquippedPets: 2 }");
    let sam = sim.act("{ player: Sam, online: false }").id("Sam");
    sim.give("sAM", 2).give(&sam.to_string(), 1);
    for pet in sim.owned("Sam") {
        assert_says(&sim.trace().console(), &format!("Saved pet {}", pet.id.0));
    }
    sim.act("{ player: Sam, online: true }").act("{ restart: true }");
    let out: Vec<_> = sim.owned("Sam").iter().map(|pet| pet.out).collect();
    assert_eq!((out, sim.bodies().len(), sim.trace().chat("Sam").len()), (vec![true, true, false], 2, 4));
}

#[test]
fn a_gift_waits_for_a_player_who_has_never_joined_and_a_later_namesake_gets_nothing() {
    let mut sim = start("");
    assert_says(&sim.command("console", "/fmm givepet .Robin pup"), "whoever first joins as .Robin");
    let [first, second] = [1, 2].map(Uuid::from_u128);
    for player in [first, second] {
        sim.world.events.extend([Event::Joined { player, name: ".robin".to_owned() }, Event::Left { player }]);
    }
    sim.run(1).command("console", "/fmm givepet .ROBIN pup grey");
    let mut owners: Vec<_> = sim.store.rows().iter().map(|row| row.keeper.player()).collect();
    owners.sort();
    assert_eq!(owners, [Some(first), Some(second)]);
}

#[test]
fn an_order_is_delivered_once_even_after_its_pet_is_gone() {
    let mut sim = start("");
    assert_says(&sim.command("console", "/fmm givepet Sam pup order:tbx-1"), "Gave Pup to Sam");
    sim.command("console", "/fmm petadmin remove Sam all");
    come_back_after(&mut sim, 31);
    assert_eq!(sim.run(1200).store.rows().len(), 0);
    assert_says(&sim.command("console", "/fmm givepet Sam pup grey order:tbx-1"), "was delivered before");
    assert_says(&sim.command("console", "/fmm givepet Sam pup order:tbx-2 grey"), "Gave Pup");
    assert_eq!(sim.owned("Sam").iter().map(|pet| pet.variant.as_str()).collect::<Vec<_>>(), ["grey"]);
}

#[test]
fn a_wrong_call_gives_nothing_and_does_not_use_up_its_order() {
    let mut sim = start("");
    let long = format!("Sam pup order:{}", "9".repeat(101));
    for (args, answer) in [
        ("Sam pupp order:1", "Did you mean 'pup'?"),
        ("Sam pup gray order:1", "Did you mean 'grey'?"),
        ("{username} pup order:1", "neither a player's name nor a UUID"),
        ("@a pup order:1", "neither"),
        ("Sam pup order:", "An order id has"),
        (&long, "An order id has"),
        ("Sam pup grey brown", "Usage: /fmm givepet"),
        ("Sam", "Usage: /fmm givepet"),
    ] {
        assert_says(&sim.command("console", &format!("/fmm givepet {args}")), answer);
    }
    assert_eq!(sim.store.rows().len(), 0);
    assert_says(&sim.command("console", "/fmm givepet Sam pup order:1"), "Gave");
}

#[test]
fn pets_of_the_original_plugin_are_imported_once_and_their_data_stays() {
    let mut sim = start("");
    let data = serde_json::json!([
        { "id": Uuid::from_u128(1), "species": "Pup", "model": "grey", "baby": true, "bornAt": SIMULATED_START,
          "breedCooldownUntil": 5, "equipped": true, "name": "§bRex", "health": 7.5,
          "stay": { "world": "world", "x": 8.5, "y": 64.0, "z": 1.5, "yaw": 90.0 } },
        { "id": Uuid::from_u128(2), "species": "dodo", "model": "dodo", "equipped": false },
        { "id": "nonsense" },
    ]);
    let key = "freeminecraftmodels:pets";
    sim.world.creature_mut("Sam").unwrap().person_mut().unwrap().data.insert(key.to_owned(), data.to_string());
    assert_eq!(sim.act("{ restart: true }").owned("Sam").len(), 0);

    sim.act("{ player: Sam, online: false }")
        .cue("{ command: /fmm petadmin import }")
        .act("{ player: Sam, online: true }");
    let rex = sim.body("pup-1");
    assert_eq!((rex.location.at.x, rex.health, rex.scale, sim.puppet("pup-1").model.as_str()), (8.5, 7.5, 0.5, "grey"));
    assert_eq!((sim.owned("Sam")[0].name.as_deref(), sim.owned("Sam").len()), (Some("Rex"), 2));
    assert_says(&sim.trace().warnings(), "was not imported");

    sim.cue("{ command: /fmm petadmin remove Sam all }")
        .act("{ player: Sam, online: false }")
        .act("{ player: Sam, online: true }");
    assert_eq!((sim.owned("Sam").len(), &sim.person("Sam").data[key]), (0, &data.to_string()));
}
