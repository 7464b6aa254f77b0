//! Commands: who may run them, help, completion, and what the admins' own do.

use petmind_engine::pets::SUBCOMMANDS;

use crate::keep::*;

/// The name of every command, from the help that an operator gets.
fn commands() -> Vec<String> {
    let is_name = |word: &&str| word.starts_with(|c: char| c == '/' || c.is_lowercase());
    let name = |line: &String| line.split(' ').take_while(is_name).collect::<Vec<_>>().join(" ");
    start("").command("console", "/fmm").iter().map(name).collect()
}

#[test]
fn an_ordinary_player_can_run_see_and_complete_only_their_own_commands() {
    let mut sim = start("");
    let refused = |name: &String| sim.command("Sam", name) == ["You do not have permission for that."];
    let (refused, allowed): (Vec<_>, Vec<_>) = commands().into_iter().partition(refused);
    assert_eq!(
        (allowed, refused.len()),
        (
            ["help", "pets", "passport", "answer", "gift", "accept", "decline"].map(|it| format!("/fmm {it}")).to_vec(),
            27
        )
    );
    assert_eq!(sim.command("Sam", "/fmm help").len(), 8);
    assert_eq!(sim.complete("Sam", "/fmm "), ["accept", "answer", "decline", "gift", "help", "passport", "pets"]);
    assert_eq!(sim.complete("Sam", "/fmm givepet "), [""; 0]);
}

#[test]
fn every_command_is_in_the_manual_and_is_claimed_from_the_other_plugin() {
    let manual = include_str!("../../docs/server.md");
    for name in commands() {
        assert!(manual.contains(&format!("`{name}")), "{name}");
        assert!(name == "/fmm help" || SUBCOMMANDS.contains(&name.split(' ').nth(1).unwrap()), "{name}");
    }
}

#[test]
fn every_command_answers_odd_arguments_from_anyone() {
    let mut sim = start("");
    let odd = ["", "pup", "Sam all", "月月月 -1", "Sam pup 月月月", "99999999999999999999999", "a b c d e f"];
    for name in commands() {
        for (sender, args) in ["console", "Alex"].into_iter().flat_map(|sender| odd.map(|args| (sender, args))) {
            let line = format!("{name} {args}");
            let opens_a_menu = sender == "Alex" && ["/fmm pets ", "/fmm petadmin pick pup"].contains(&&*line);
            assert!(!sim.command(sender, &line).is_empty() || opens_a_menu, "{sender}: {line}");
            sim.complete(sender, &line);
        }
    }
}

#[test]
fn completion_offers_what_fits_and_no_vanished_player() {
    let mut sim = start("");
    assert_eq!(sim.complete("Alex", "/fmm PETADMIN re"), ["remove", "rename", "report", "restore"]);
    assert_eq!(sim.complete("Alex", "/fmm petadmin mode c"), ["cosmetic", "creatures"]);
    assert_eq!(sim.complete("Alex", "/fmm givepet Sam pu"), ["pup"]);
    assert_eq!(sim.complete("Alex", "/fmm givepet Sam pup "), ["brown", "grey"]);
    assert_eq!(sim.complete("Alex", "/fmm givepet "), ["Alex", "Sam"]);
    assert_eq!(sim.act("{ player: Sam, vanished: true }").complete("Alex", "/fmm givepet "), ["Alex"]);
}

#[test]
fn a_pet_is_listed_removed_and_restored_whether_or_not_its_owner_is_online() {
    for online in [true, false] {
        let mut sim = start("");
        let id =
            sim.give("Sam", 2).act(&format!("{{ player: Sam, online: {online} }}")).owned("Sam")[0].id.0.to_string();
        assert_says(&sim.command("Alex", "/fmm petadmin list Sam"), &format!("{} Pup (pup, brown)", &id[..8]));
        assert_says(&sim.command("Alex", &format!("/fmm petadmin remove Alex {id}")), "No pet fits");
        assert_says(&sim.command("Alex", &format!("/fmm petadmin remove Sam {}", &id[..8])), "Removed 1");
        assert_eq!(sim.act("{ player: Sam, online: true }").bodies(), ["pup-2"]);
        assert_says(&sim.command("Alex", "/fmm petadmin list Sam"), "can be restored for 30 days");
        assert_says(&sim.command("Alex", &format!("/fmm petadmin restore Sam {id}")), "Restored 1");
        assert_eq!(sim.run(1).bodies(), ["pup-1", "pup-2"]);
    }
}

#[test]
fn an_id_that_fits_several_pets_removes_none() {
    let mut sim = start("");
    let mut starts: Vec<_> =
        sim.give("Sam", 17).owned("Sam").iter().map(|pet| pet.id.0.to_string().remove(0)).collect();
    starts.sort_unstable();
    let shared = starts.windows(2).find(|pair| pair[0] == pair[1]).unwrap()[0];
    assert_says(&sim.command("Alex", &format!("/fmm petadmin remove Sam {shared}")), "Type more of it");
    assert_eq!(sim.owned("Sam").len(), 17);
}

#[test]
fn a_released_pet_can_be_restored_for_thirty_days() {
    for (days, answer) in [(29, "Restored 1"), (31, "No pet fits")] {
        let mut sim = start("");
        let release = "{ player: Sam, menu_click: 0, shift_right: true }";
        sim.give("Sam", 1).cue("{ player: Sam, command: /fmm pets }").act(release).act(release);
        come_back_after(&mut sim, days);
        assert_says(&sim.run(1200).command("console", "/fmm petadmin restore Sam all"), answer);
    }
}

#[test]
fn spawn_puts_a_wild_pet_where_the_admin_looks_and_purge_spares_owned_ones() {
    let mut sim = start("");
    sim.cue("{ player: Alex, look_at: [0.5, 64, 10.5] }").command("Alex", "/fmm petadmin spawn pup grey");
    assert!(sim.at("pup-1").distance([0.5, 64.0, 10.5].into()) < 1.0);
    assert_says(&sim.command("Alex", "/fmm inspect"), "pup");
    assert_says(&sim.cue("{ player: Alex, yaw: 180 }").command("Alex", "/fmm inspect"), "Look at a pet");
    sim.command("Alex", "/fmm petadmin spawn trail_fox");
    sim.command("Alex", "/fmm petadmin give pup");
    assert_eq!(sim.run(1).command("Alex", "/fmm petadmin purge pup"), ["Removed 1 wild pet."]);
    assert_eq!(sim.command("Alex", "/fmm petadmin purge"), ["Removed 1 wild pet."]);
    assert_eq!(sim.act("{ restart: true }").run(40).bodies(), ["pup-2"]);
}

#[test]
fn cosmetic_mode_hides_wild_pets_and_makes_the_rest_invulnerable() {
    let mut sim = start("");
    sim.give("Sam", 1).cue("{ player: Alex, command: /fmm petadmin spawn pup }");
    sim.act("{ command: /fmm petadmin mode cosmetic }").act("{ command: /fmm reload }").act("{ pet: pup-1, hurt: 99 }");
    sim.run(40);
    assert_eq!((sim.bodies(), sim.body("pup-1").health), (vec!["pup-1"], 20.0));
    assert_eq!(sim.act("{ command: /fmm petadmin mode creatures }").bodies(), ["pup-1", "pup-2"]);
}

#[test]
fn a_check_reports_what_a_reload_would_and_applies_nothing() {
    let mut sim = start("");
    let body = sim.give("Sam", 1).id("pup-1");
    sim.write(PUP_FILE, Some(&pup_with("scale: 2\na: 1\nb: 1\nc: 1\nd: 1\ne: 1\nf: 1"))).unwrap();
    let checked = sim.command("Alex", "/fmm reload check");
    assert_says(&checked[..1], "with 6 warnings. Nothing was changed.");
    assert_eq!((checked.len(), sim.run(1).id("pup-1")), (7, body));
    assert_eq!(sim.act("{ pet: pup-1, remove: true }").body("pup-1").scale, 1.0);
    assert_eq!(sim.command("Alex", "/fmm reload")[1..], checked[1..]);
    assert_eq!(sim.body("pup-1").scale, 2.0);
}

#[test]
fn inspect_names_the_pet_in_sight_and_its_behaviors_and_profile_its_modules() {
    let mut sim = start(
        "pets:
  - { name: far, species: moon_jelly, at: [0.5, 66, -9.5] }
  - { name: jo, species: trail_fox, owner: Alex, staying: true, at: [0.5, 64, 4.5] }",
    );
    let lines = sim.run(40).cue("{ player: Alex, look_at: jo }").command("Alex", "/fmm inspect");
    assert_says(&lines[..1], "Trail Fox (trail_fox, ");
    assert_says(&lines, "fmm:pet/stay (priority 5): running");
    assert_says(&sim.command("console", "/fmm profile"), "stay");
    assert_eq!(sim.command("Alex", "/fmm answer 1"), ["No pet is waiting for that answer."]);
}
