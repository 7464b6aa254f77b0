//! `/fmm petadmin selftest` passes in the mock world, fails where that is made to behave otherwise, and leaves no trace.

use petmind_engine::world::{BodyId, DVec3, Event, IVec3, Uuid, WorldId};
use petmind_sim::mock::{Call, Creature, MockWorld, Refusal, Role};
use petmind_sim::{Happening, Simulation};

use crate::keep::{Keeping, start};

const COMMAND: &str = "/fmm petadmin selftest";
/// What the mock world calls a body that belongs to no pet of a known species.
const PROBE: &str = "pet-1";
const THIRTY_SECONDS: usize = 600;

/// Something for every check.
const YARD: &str = "
world:
  blocks:
    - { at: [3, 64, 0], block: oak_slab }
    - { at: [0, 64, 3], block: stone }
    - { at: [-3, 64, 0], block: oak_fence }
    - { at: [-3, 64, 3], block: 'oak_door[facing=east,open=true]' }
    - { from: [-1, 61, -5], to: [1, 63, -3], block: water }";

type Meddling<'a> = &'a mut dyn FnMut(&mut MockWorld);

/// The lines that anyone was told.
fn lines(sim: &Simulation) -> Vec<String> {
    let said = sim.trace().iter().filter_map(|entry| match &entry.event {
        Happening::Chat { text, .. } | Happening::Console { text } => Some(text.clone()),
        _ => None,
    });
    said.collect()
}

/// Runs it to its count, with a chance to meddle after each tick.
fn run(sim: &mut Simulation, sender: &str, mut meddle: impl FnMut(&mut MockWorld)) -> Vec<String> {
    sim.world.trace.0.clear();
    sim.command(sender, COMMAND);
    let ended = (0..THIRTY_SECONDS).any(|_| {
        sim.step();
        meddle(&mut sim.world);
        sim.world.trace.0.retain(|entry| !matches!(entry.event, Happening::Position { .. }));
        lines(sim).last().is_some_and(|line| line.contains(" passed, "))
    });
    assert!(ended && sim.world.creature(PROBE).is_none(), "{:#?}", lines(sim));
    lines(sim)[1..].to_vec()
}

fn name(line: &str) -> &str {
    line[5..].split(':').next().unwrap()
}

#[test]
fn every_check_passes_for_a_player_and_for_the_console() {
    for sender in ["Alex", "console"] {
        let said = run(&mut start(YARD), sender, |_| {});
        let (count, checks) = said.split_last().unwrap();
        assert_eq!(*count, format!("{} passed, 0 failed", checks.len()), "{said:#?}");
        for line in [
            "pass drag on the ground: measured keeps 0.546; assumed keeps 0.546",
            "pass gravity: measured pull 0.08, keeps 0.98; assumed pull 0.08, keeps 0.98",
            "pass shape of oak_fence at -3 64 0: measured rests at y 65.5; assumed rests at y 65.5",
            "pass shape of oak_fence at -3 64 0: measured rests at y 64; assumed rests at y 64",
        ] {
            assert!(checks.iter().any(|it| it == line), "{line} is not in {said:#?}");
        }
    }
}

fn probe(world: &mut MockWorld, change: impl FnOnce(&mut Creature)) {
    if let Some(body) = world.creature_mut(PROBE) {
        change(body);
    }
}

/// Puts stone where each block of the yard was, once the test has read the shapes.
fn swap_blocks(world: &mut MockWorld) {
    for at in [[3, 64, 0], [-3, 64, 0], [-3, 64, 3]].map(IVec3::from) {
        world.fill(WorldId(0), at, at, "stone".parse().unwrap());
    }
    world.fill(WorldId(0), IVec3::new(0, 64, 3), IVec3::new(0, 64, 3), "air".parse().unwrap());
}

fn sink_the_ground(world: &mut MockWorld) {
    if world.tick() == 2 {
        world.fill(WorldId(0), IVec3::new(-7, 63, -7), IVec3::new(7, 63, 7), "dirt_path".parse().unwrap());
    }
}

fn drop_protection(body: &mut Creature) {
    if let Role::Body(puppet) = &mut body.role {
        puppet.protection.from_the_rest = false;
    }
}

#[test]
fn each_check_fails_on_a_server_that_breaks_its_assumption() {
    let mut last: Option<(BodyId, Uuid)> = None;
    let mut death_on_removal = |world: &mut MockWorld| {
        let now = world.creature(PROBE).map(|body| (body.puppet().unwrap().slot, body.id));
        let gone = std::mem::replace(&mut last, now).filter(|_| now.is_none());
        world.events.extend(gone.map(|(body, entity)| Event::Died { body, entity }));
    };
    let breaks: [(&[&str], Meddling<'_>); 16] = [
        (&["size"], &mut |world| probe(world, |body| body.scale = 0.3)),
        (&["velocity", "keeps still"], &mut |world| probe(world, |body| body.location.at.z += 0.01)),
        (&["drag"], &mut |world| probe(world, |body| body.velocity.x *= 0.98)),
        (&["gravity", "jump"], &mut |world| probe(world, |body| body.velocity.y *= 0.98)),
        (&["stepping up", "stopping at a wall", "shape of oak_slab", "shape of oak_fence"], &mut swap_blocks),
        (&["shape of"], &mut |world| probe(world, |body| body.location.at += DVec3::Y * 0.0625)),
        (&["drag on the ground"], &mut |world| probe(world, |body| body.on_ground = false)),
        (&["jump"], &mut sink_the_ground),
        (&["facing"], &mut |world| probe(world, |body| body.location.facing.yaw += 5.0)),
        (&["teleport", "potion", "damage", "asking to harm"], &mut |world| {
            world.refusals.extend([Refusal::Teleport, Refusal::Potion, Refusal::Hit]);
        }),
        (&["finding an entity", "model"], &mut |world| world.faults.extend([Call::EntitiesNear, Call::Animate])),
        (&["damage", "death"], &mut |world| world.events.clear()),
        (&["protection"], &mut |world| probe(world, drop_protection)),
        (&["removal"], &mut death_on_removal),
        (&["size", "keeps still"], &mut |world| {
            world.discard(world.creature(PROBE).map(|body| body.id).unwrap_or_default());
        }),
        (&["jump", "model"], &mut |world| world.refusals.extend([Refusal::Spawn])),
    ];
    let sound = run(&mut start(YARD), "Alex", |_| {});
    let mut unbroken: Vec<_> = sound[..sound.len() - 1].iter().map(|line| name(line)).collect();
    for (broken, meddle) in breaks {
        let said = run(&mut start(YARD), "Alex", meddle);
        let failed = said.iter().filter(|line| line.starts_with("FAIL")).count();
        assert!(said.last().unwrap().ends_with(&format!(" passed, {failed} failed")), "{said:#?}");
        for line in said.iter().filter(|line| broken.iter().any(|part| name(line).contains(part))) {
            assert!(line.starts_with("FAIL"), "{line}");
            unbroken.retain(|check| *check != name(line));
        }
    }
    assert_eq!(unbroken, [""; 0]);
}

#[test]
fn what_cannot_be_tried_is_skipped_with_the_reason() {
    let said = run(&mut start("models: { '*': { installed: false } }"), "Alex", |_| {});
    let skipped: Vec<_> = said.iter().filter(|line| line.starts_with("skip")).collect();
    assert_eq!(skipped[1], "skip stepping up: no slab or stair stands on a plain floor nearby");
    assert!(skipped.last().unwrap().contains("not installed"));
    assert!(said.last().unwrap().ends_with(&format!(" passed, 0 failed, {} skipped", skipped.len())), "{said:#?}");

    let unloaded = run(&mut Simulation::new("world: { view_distance: 2 }", &[]), "console", |_| {});
    assert!(unloaded[0].contains("/forceload") && unloaded.last().unwrap().starts_with("0 passed, 0 failed, "));
    let empty = run(&mut Simulation::new("ticks: 0", &[]), "console", |_| {});
    assert!(empty[0].starts_with("pass size") && empty.last().unwrap().contains(" 0 failed"), "{empty:#?}");
}

#[test]
fn odd_ground_makes_no_check_fail() {
    let odd =
        ["ice", "lava", "water", "farmland", "magma_block", "oak_stairs", "oak_fence", "glass_pane", "stone", "cobweb"];
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..6 {
        let mut sim = start("");
        for _ in 0..250 {
            let at = IVec3::new(random.i32(-6..=6), random.i32(62..=66), random.i32(-6..=6));
            sim.world.fill(WorldId(0), at, at, random.choice(odd).unwrap().parse().unwrap());
        }
        let said = run(&mut sim, "Alex", |_| {});
        assert!(said.last().unwrap().contains(" 0 failed"), "{said:#?}");
    }
}

#[test]
fn pets_come_and_go_during_a_run_and_are_left_as_they_are() {
    let [tested, untested] = [true, false].map(|testing| {
        let mut sim = start(YARD);
        sim.give("Sam", 1);
        if testing {
            sim.command("console", COMMAND);
            assert_eq!(sim.command("Alex", COMMAND), ["A self-test is running already."]);
        }
        sim.run(20).give("Sam", 1).run(THIRTY_SECONDS as u64);
        assert_eq!(lines(&sim).iter().any(|line| line.ends_with(" passed, 0 failed")), testing);
        let places: Vec<_> = sim.bodies().into_iter().map(|name| (name.to_owned(), sim.at(name))).collect();
        (places, sim.owned("Sam"))
    });
    assert_eq!((tested.0.len(), &tested), (2, &untested));
}

#[test]
fn an_interruption_leaves_no_body_and_gives_no_count() {
    for event in ["{ command: /fmm reload }", "{ restart: true }", "{ player: Alex, online: false }"] {
        for ticks in [0, 1, 50] {
            let mut sim = start(YARD);
            sim.command("Alex", COMMAND);
            sim.run(ticks).act(event);
            assert!(sim.bodies().is_empty(), "{event} after {ticks}");
            let said = lines(sim.run(5));
            assert!(said.iter().any(|line| line.starts_with("The self-test was stopped")), "{event}: {said:#?}");
            assert!(!said.iter().any(|line| line.contains(" passed, ")) && sim.bodies().is_empty());
            assert_eq!(sim.command("console", COMMAND), ["The self-test takes up to 30 seconds."]);
        }
    }
}

#[test]
fn only_an_admin_may_run_it() {
    let mut sim = start("");
    sim.command("Sam", COMMAND);
    assert!(sim.run(5).bodies().is_empty() && sim.heard("Sam").contains("permission"), "{}", sim.heard("Sam"));
}
