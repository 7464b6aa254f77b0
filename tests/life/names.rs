//! Which names a pet can get.

use petmind_sim::Simulation;

use crate::keep::*;

/// What Sam's pet is called after a name tag, which is written as in YAML's double quotes.
fn named(sim: &mut Simulation, name: &str) -> Option<String> {
    sim.act(&format!("{{ player: Sam, click: pup-1, holding: {{ item: name_tag, name: \"{name}\" }} }}"));
    sim.owned("Sam")[0].name.clone()
}

#[test]
fn a_name_with_nothing_visible_is_refused_and_keeps_its_tag() {
    let mut sim = start("");
    sim.give("Sam", 1);
    for name in
        [r"\u200B", r"\u3164", r"\u2800 \u00A0", r"\u202E", r"\u0301", r"\uFE0F\u200D", r"\u00AD", r"\U000E0041"]
    {
        assert_eq!((named(&mut sim, name), sim.person("Sam").count("name_tag")), (None, 64), "{name}");
        assert_says(&[sim.heard("Sam")], "can be seen");
    }
}

#[test]
fn direction_controls_go_and_other_scripts_and_emoji_stay() {
    let mut sim = start("");
    assert_eq!(named(sim.give("Sam", 1), r"\u2067a\u202Eb\u200F\u2028").as_deref(), Some("ab"));
    for name in ["小狐狸", "ثعلب", "می\u{200C}رود", "लोमड़ी", "🐕\u{200D}🦺", "❤\u{FE0F}", "<red>&cRex"]
    {
        assert_eq!(named(&mut sim, name).as_deref(), Some(name));
    }
}

#[test]
fn blocked_words_and_the_pattern_refuse_names() {
    let mut sim = start("config: { names: { blocked: [Darn, ДУРАК, ''], pattern: '[^0-9]+|R2' } }");
    sim.give("Sam", 1);
    for name in ["dARN it", r"da\u200Brn", "дурак", "Rex 2", "R2D2"] {
        assert_eq!((named(&mut sim, name), sim.heard("Sam")), (None, "That name is not allowed here."), "{name}");
    }
    assert_eq!(named(sim.act("{ command: /fmm reload }"), "darn"), None);
    assert_eq!(named(&mut sim, "R2").as_deref(), Some("R2"));
}

#[test]
fn a_broken_pattern_is_reported_with_its_line() {
    let source = petmind_engine::content::Source::new("config.yml", "names:\n  pattern: 'a)(b'");
    let (_, warnings) = petmind_engine::pets::Config::parse(&source).unwrap();
    assert_says(&[warnings[0].to_string()], "config.yml:2: this pattern cannot be used");
}

#[test]
fn naming_can_be_denied() {
    let mut sim = start("");
    sim.give("Sam", 1).act("{ player: Sam, permissions: { freeminecraftmodels.pets.name: false } }");
    assert_eq!((named(&mut sim, "Rex"), sim.heard("Sam")), (None, "Your rank does not include naming pets."));
}
