//! A pet's label, and its maximum health.

use petmind_engine::world::Text;
use petmind_sim::Simulation;

use crate::rig::{effects, rig};

const GOLD: Option<u32> = Some(0xFFAA00);

fn above(game: &Simulation) -> Option<Text> {
    game.world.creature("jo").unwrap().puppet().unwrap().label.clone()
}

fn runs(text: &Text) -> Vec<(&str, Option<u32>)> {
    text.0.iter().map(|span| (span.text.as_str(), span.style.color)).collect()
}

#[test]
fn only_a_change_is_sent() {
    let trace = rig().proves(
        "c.pet:set_label(nil) c.pet:set_label('&6Lv 1') c.pet:set_label('&6Lv ', 1 .. '') c.pet:set_label('&6Lv ', 1)
        c.pet:set_label('&6 ') c.pet:set_label(('x'):rep(999)) raises('must be text', c.pet.set_label, {})",
    );
    assert_eq!(effects(&trace, "label"), ["jo Lv 1", "jo Lv 1", "jo", &format!("jo {}", "x".repeat(64))]);
}

#[test]
fn it_follows_the_name_above_the_body_and_in_an_open_menu() {
    let lua = "c.pet:set_label(c.tick >= 3 and c.tick < 7 and '&6Lv 2' or nil)";
    let mut game = rig().species("name: Critter").sensing(lua).start();
    game.run(1).command("Alex", "/fmm pets");
    let shown = |game: &Simulation| {
        let menu = game.world.creature("Alex").unwrap().person().unwrap().menu.clone().unwrap();
        (above(game).unwrap_or_default().to_string(), menu.items[0].name.to_string())
    };
    assert_eq!(shown(game.run(1)), (String::new(), "Critter".into()));
    assert_eq!(shown(game.run(1)), ("Critter Lv 2".into(), "Critter Lv 2".into()));
    game.cue("{ player: Alex, click: jo, holding: { item: name_tag, name: '&cBo' } }").run(1);
    assert_eq!(runs(&above(&game).unwrap()), [("&cBo", None), (" ", None), ("Lv 2", GOLD)]);
    assert_eq!(shown(game.run(3)), ("&cBo".into(), "&cBo".into()));
}

#[test]
fn a_players_text_brings_no_colours_to_life() {
    for (name, call, shown) in [
        ("&kGem", "'&6Has ' .. e.item.display_name", "Has &kGem"),
        ("&kGem", "'&6Has ' .. e.player:get_held_item().display_name", "Has &kGem"),
        ("&kGem", "'&6Has ', e.item.display_name:upper()", "Has &KGEM"),
        ("&6", "'&6Has none'", "Has none"),
    ] {
        let mut game = rig().fields(&format!("on = {{ click = function(c, e) c.pet:set_label({call}) end }}")).start();
        game.cue(&format!("{{ player: Alex, click: jo, holding: {{ item: stick, name: '{name}' }} }}")).run(1);
        let label = Text(above(&game).unwrap().0.into_iter().skip_while(|span| span.text != " ").skip(1).collect());
        assert_eq!(label.to_string(), shown);
        assert!(label.0.iter().all(|span| span.style.color == GOLD && !span.style.obfuscated), "{label:?}");
    }
}

#[test]
fn the_maximum_health_is_bounded_and_goes_with_the_body() {
    rig().species("health: 10").proves(
        "local me = c.entity c.pet:set_max_health(5000) is(me.maximum_health, 1024) is(me.health, 10)
        me:heal(20) is(me.health, 30) c.pet:set_max_health(-1) is(me.maximum_health, 1) is(me.health, 1)",
    );
    let mut game = rig()
        .species("health: 10")
        .sensing("if c.tick == 1 then c.pet:set_max_health(40) c.entity:heal(30) end")
        .start();
    game.run(2).command("Alex", "/fmm reload");
    let jo = game.run(2).world.creature("jo").unwrap();
    assert_eq!((jo.health, jo.max_health), (10.0, 10.0));
}
