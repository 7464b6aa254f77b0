//! Saddling, mounting, and what becomes of the saddle.

use std::collections::BTreeSet;

use petmind_sim::Simulation;
use petmind_sim::mock::Role;

use crate::keep::*;
use crate::stable::*;

#[test]
fn an_owner_saddles_once_mounts_with_an_empty_hand_and_shears_the_saddle_off() {
    let mut sim = stable("", HORSE);
    assert_eq!(sim.act(MOUNT).heard("Sam"), "Pup stays here.");
    sim.act("{ player: Sam, holding: { item: saddle, amount: 2 } }").act(MOUNT).act(MOUNT);
    assert_eq!((sim.person("Sam").count("saddle"), sim.owned("Sam")[0].saddled()), (1, true));

    assert!(is_riding(sim.act("{ player: Sam, holding: air }").act(MOUNT)));
    assert_eq!(sim.act(MOUNT).owned("Sam")[0].stay, None, "mounting ends a stay order, and a rider gives none");
    assert!(!is_riding(sim.act(SHEAR)));
    assert_eq!((saddles_on_the_ground(sim.act(SHEAR)), sim.owned("Sam")[0].saddled()), (1, false));
    let [mounts, dismounts] = ["mount", "dismount"].map(|kind| sim.trace().effects(kind).len());
    assert_eq!((mounts, dismounts), (1, 1));
}

#[test]
fn the_saddle_bone_shows_only_while_saddled() {
    let mut sim = stable("models: { '*': { bones: [saddle] } }", HORSE);
    let changes = |sim: &Simulation| ["hide_bone", "show_bone"].map(|kind| sim.trace().effects(kind).len());
    assert_eq!(changes(&sim), [1, 0]);
    assert_eq!(changes(sim.act(SADDLE)), [1, 1]);
    assert_eq!(changes(sim.act("{ command: /fmm reload }").run(5)), [1, 2]);
    assert_eq!(changes(sim.act(SHEAR)), [2, 2]);
}

#[test]
fn a_saddle_that_is_refused_stays_in_the_hand() {
    let baby = "{ place: { name: tot, species: pup, owner: Sam, baby: true, at: [3, 64, 3] } }";
    for (scene, keys, event, player, pet, told) in [
        ("", "scale: 1", "{ note: no section }", "Sam", "jo", "stays here"),
        ("", HORSE, "{ note: a stranger }", "Alex", "jo", ""),
        ("", HORSE, baby, "Sam", "tot", "too young"),
        ("config: { riding: false }", HORSE, "{ note: off }", "Sam", "jo", "Riding is off"),
        ("", HORSE, "{ player: Sam, permissions: { freeminecraftmodels.pets.ride: false } }", "Sam", "jo", "Your rank"),
    ] {
        let mut sim = stable(scene, keys);
        sim.act(event).act(&format!("{{ player: {player}, click: {pet}, holding: {{ item: saddle, amount: 1 }} }}"));
        assert_says(&[sim.heard(player)], told);
        assert_eq!(sim.person(player).count("saddle"), 1, "{event}");
        assert!(sim.owned("Sam").iter().all(|record| !record.saddled()), "{event}");
    }
}

#[test]
fn only_the_owner_mounts_and_only_where_it_is_allowed() {
    let region = "world: { regions: [{ from: [0, 0, 0], to: [9, 99, 9], deny: [petmind-ride] }] }";
    for (scene, event, told) in [
        ("", "{ player: Sam, permissions: { freeminecraftmodels.pets.ride: false } }", "Your rank"),
        ("", "{ at: [6, 66, 4], block: stone }", "no room to sit"),
        ("", "{ player: Sam, sneaking: true }", ""),
        (region, "{ note: a region }", "cannot be ridden here"),
    ] {
        let mut sim = stable(scene, HORSE);
        sim.act(SADDLE).act(event).act(MOUNT).act("{ player: Alex, click: jo }");
        assert_says(&[sim.heard("Sam")], told);
        assert_eq!(sim.trace().effects("mount"), [], "{event}");
    }
    let mut sim = stable("", HORSE);
    sim.world.riding.mount_event_cancelled = true;
    assert!(!is_riding(sim.act(SADDLE).act(MOUNT)));
    assert_eq!(sim.heard("Sam"), "Something keeps you from riding Pup.");
}

#[test]
fn a_saddle_comes_off_a_species_that_can_no_longer_be_ridden() {
    let mut sim = mounted("", HORSE);
    sim.write(PUP_FILE, Some(PUP)).unwrap();
    assert!(!is_riding(sim.act("{ command: /fmm reload }").act(MOUNT)));
    assert_eq!(saddles_on_the_ground(sim.act(SHEAR)), 1);
}

#[test]
fn the_saddle_of_a_mount_that_dies_in_the_air_drops_where_its_rider_is_set_down() {
    let mut sim = aloft("");
    sim.act("{ pet: jo, health: 0 }");
    assert!(sim.at("saddle").distance(sim.at("Sam")) < 0.1 && sim.at("Sam").y == 64.0);
}

#[test]
fn a_pet_is_not_released_while_its_saddle_cannot_be_dropped() {
    let mut sim = mounted("", HORSE);
    release(sim.act("{ faults: [spawn] }"), "Sam");
    assert_says(&[sim.heard("Sam")], "cannot be dropped here");
    assert!(sim.owned("Sam")[0].saddled());
    release(sim.act("{ faults: [] }").run(120), "Sam");
    assert_eq!((sim.owned("Sam").len(), saddles_on_the_ground(&sim)), (0, 1));
}

fn release(sim: &mut Simulation, player: &str) {
    let click = format!("{{ player: {player}, menu_click: 0, shift_right: true }}");
    sim.act(&format!("{{ player: {player}, command: /fmm pets }}")).act(&click).run(12).act(&click);
}

const SADDLES: u32 = 6;

/// In hands, on the ground, and on pets, also those that an admin can restore.
fn count(sim: &Simulation) -> [u32; 3] {
    let worn = sim.store.rows().into_iter().filter(|row| row.record().unwrap().saddled()).count() as u32;
    [sim.person("Alex").count("saddle") + sim.person("Sam").count("saddle"), saddles_on_the_ground(sim), worn]
}

fn saddles_of_removed_pets(sim: &Simulation) -> usize {
    sim.store.rows().iter().filter(|row| row.removed_at.is_some() && row.record().unwrap().saddled()).count()
}

/// Moves every loose saddle into a player's inventory, and one of them into the hand if they `want` it there.
fn gather(sim: &mut Simulation, player: &str, want: bool) {
    let [held, dropped, _] = count(sim);
    let items: Vec<_> = sim.world.creatures().filter(|it| matches!(it.role, Role::Item(_))).map(|it| it.id).collect();
    items.into_iter().for_each(|id| sim.world.discard(id));
    let in_hand = u32::from(want && held + dropped > 0);
    for name in ["Alex", "Sam"] {
        let (hand, rest) = if name == player { (in_hand, held + dropped - in_hand) } else { (0, 0) };
        let hand = if hand > 0 { "{ item: saddle, amount: 1 }" } else { "air" };
        sim.cue(&format!("{{ player: {name}, holding: {hand}, inventory: {{ saddle: {rest} }} }}"));
    }
}

#[test]
fn saddles_are_never_doubled_or_lost() {
    let mut seen = BTreeSet::new();
    for seed in 0..12 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let config = format!("config: {{ petsDiePermanently: {}, maxEquippedPets: 0 }}", seed % 2 == 0);
        let mut sim = start_with(&config, &pup_with([HORSE, BEE][seed as usize / 2 % 2]));
        sim.give("Sam", 2).give("Alex", 2).act(&format!("{{ player: Sam, inventory: {{ saddle: {SADDLES} }} }}"));
        let mut log = Vec::new();
        for _ in 0..120 {
            let [player, other] = if rng.bool() { ["Alex", "Sam"] } else { ["Sam", "Alex"] };
            let own = sim.engine.pets().filter(|it| it.owner == Some(sim.id(player))).map(|it| it.id);
            let own = rng.choice(own.collect::<Vec<_>>());
            let pet = sim.world.known_pets().find(|(id, _)| Some(*id) == own).map(|(_, pet)| pet.name.clone());
            let id = own.map_or("all".to_owned(), |id| id.0.to_string()[..8].to_owned());
            let (pet, kind) = (pet.unwrap_or_else(|| "pup-1".to_owned()), rng.u8(..22));
            gather(&mut sim, player, kind < 5);
            let by = |who: &str, what: &str| format!("{{ player: {who}, {what} }}");
            let typed = |line: String| format!("{{ command: /fmm {line} }}");
            let click = |slot: u8, shift: bool| by(player, &format!("menu_click: {slot}, shift_right: {shift}"));
            let (menu, slot) = (by(player, "command: /fmm pets"), rng.u8(..2));
            let events = match kind {
                0..=4 => vec![by(player, &format!("click: {pet}"))],
                5 | 6 => vec![by(player, &format!("click: {pet}, ride: {{ jump: true }}"))],
                7 => vec![by(player, &format!("click: {pet}, holding: shears")); 2],
                8 => vec![typed("reload".into())],
                9 => vec!["{ restart: true }".to_owned()],
                10 => vec![format!("{{ pet: {pet}, health: 0 }}")],
                11 => vec![format!("{{ pet: {pet}, health: 0 }}"), by(player, "online: false")],
                12 => vec![menu, click(slot, true), "wait".to_owned(), click(slot, true)],
                13 => vec![menu, click(slot, false)],
                14 => vec![by(player, "online: false")],
                15 => vec![by(player, &format!("command: /fmm gift {other} pup")), by(other, "command: /fmm accept")],
                16 => vec![typed(format!("petadmin transfer {player} {other} {id}"))],
                17 => vec![typed(format!("petadmin remove {player} {id}"))],
                18 => vec![typed(format!("petadmin restore {player} all"))],
                19 => vec![format!("{{ pet: {pet}, remove: true }}")],
                _ => vec![by(player, "online: true"), by(other, "online: true")],
            };
            let (before, removed) = (count(&sim), saddles_of_removed_pets(&sim));
            for event in &events {
                _ = if event == "wait" { sim.run(12) } else { sim.cue(event) };
            }
            // A click can share its tick with whatever comes next.
            if kind > 6 || rng.bool() {
                sim.run(rng.u64(1..4));
            }
            log.extend(events);
            let after = count(&sim);
            assert_eq!(after.iter().sum::<u32>(), SADDLES, "seed {seed}: {after:?} after {log:#?}");
            seen.extend((after[1] > before[1]).then_some(kind));
            // Only an admin's removal takes a saddle out of the game with its pet.
            assert!(kind == 17 || saddles_of_removed_pets(&sim) <= removed, "seed {seed}: {log:#?}");
        }
        assert!(sim.act("{ command: /fmm petadmin restore Sam all }").trace().warnings().is_empty(), "seed {seed}");
        assert_eq!(count(&sim).iter().sum::<u32>(), SADDLES);
    }
    assert!([7, 10, 11, 12].iter().all(|kind| seen.contains(kind)), "saddles dropped only after {seen:?}");
}
