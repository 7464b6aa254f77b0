//! Whatever brings a pet into a generated house or cave, it is never put in a block, a hazard or mid-air.

use fastrand::Rng;
use petmind_engine::world::{Blocks, BoundingBox, DVec3, IVec3, WorldId};
use petmind_sim::{Happening, Simulation};

use crate::generated::{Place, seeds};

const HAZARDS: [&str; 5] = ["lava", "fire", "magma_block", "campfire", "cobweb"];
/// Each species with its body's width and height, and what must be under or around it.
const SPECIES: [(&str, f64, f64, Medium); 8] = [
    ("trail_fox", 0.6, 0.7, Medium::Ground),
    ("moon_jelly", 0.42, 0.72, Medium::Air),
    ("reef_darter", 0.7, 0.56, Medium::Water),
    ("golem", 1.4, 2.7, Medium::Ground),
    ("statue", 0.6, 1.95, Medium::Ground),
    ("turtle", 1.2, 0.4, Medium::Ground),
    ("big_bee", 1.4, 1.2, Medium::Air),
    ("giant", 3.6, 12.0, Medium::Ground),
];
const FILES: [(&str, &str); 5] = [
    ("species/golem.pet.yml", "{ body: IRON_GOLEM, locomotion: GROUNDED }"),
    ("species/statue.pet.yml", "{ body: ZOMBIE, locomotion: STATIONARY }"),
    ("species/turtle.pet.yml", "{ body: TURTLE, locomotion: AMPHIBIOUS }"),
    ("species/big_bee.pet.yml", "{ body: BEE, scale: 2 }"),
    ("species/giant.pet.yml", "{ body: GIANT, locomotion: GROUNDED }"),
];

#[derive(Clone, Copy)]
enum Medium {
    Ground,
    Air,
    Water,
}

/// What is wrong with a body at a place, judged from the mock's blocks with none of the engine's code.
fn fault(world: &mut impl Blocks, at: DVec3, (_, width, height, medium): (&str, f64, f64, Medium)) -> Option<String> {
    let (low, high) = (at - DVec3::new(width, 0.0, width) / 2.0, at + DVec3::new(width / 2.0, height, width / 2.0));
    let meets = |part: BoundingBox, sunk: f64| {
        (low + 1e-3 - DVec3::Y * sunk).cmplt(part.max).all() && (high - 1e-3).cmpgt(part.min).all()
    };
    let (mut supported, mut wet) = (false, false);
    let (first, last) = (low.floor().as_ivec3() - IVec3::Y, high.floor().as_ivec3());
    for (x, y) in (first.x..=last.x).flat_map(|x| (first.y..=last.y).map(move |y| (x, y))) {
        for corner in (first.z..=last.z).map(|z| IVec3::new(x, y, z)) {
            let (block, shape) = world.shaped_block(WorldId(0), corner).unwrap();
            let (name, corner) = (world.block_name(block.kind), corner.as_dvec3());
            let cube = BoundingBox { min: corner, max: corner + 1.0 };
            let parts = world.shape(shape.unwrap()).unwrap();
            let parts = parts.iter().map(|part| BoundingBox { min: part.min + corner, max: part.max + corner });
            let sunk = if name == "magma_block" { 0.01 } else { 0.0 };
            if parts.clone().any(|part| meets(part, 0.0)) || (HAZARDS.contains(&name.as_str()) && meets(cube, sunk)) {
                return Some(format!("in {name}"));
            }
            supported |= parts.clone().any(|part| meets(part, 0.01));
            wet |= name == "water" && meets(cube, 0.0);
        }
    }
    match medium {
        Medium::Ground if !supported && !wet => Some("in mid-air".to_owned()),
        Medium::Water if !wet => Some("out of water".to_owned()),
        _ => None,
    }
}

/// One thing that makes the engine look for places.
fn upset(simulation: &mut Simulation, place: &Place, rng: &mut Rng) {
    let spot = place.route[rng.usize(..place.route.len())];
    let pets: Vec<_> = simulation.world.pets().map(|(_, body)| (body.name.clone(), body.location.at)).collect();
    let event = match (rng.u8(..8), rng.choice(pets)) {
        (0, _) => "command: /fmm reload".to_owned(),
        (1, _) => {
            simulation.cue("{ player: Alex, online: false }").run(2);
            "player: Alex, online: true".to_owned()
        }
        (2, Some((pet, _))) => format!("player: Alex, click: {pet}"),
        (3, Some((_, at))) => {
            let block = ["lava", "gravel", "fire"][rng.usize(..3)];
            format!("from: {:?}, to: {:?}, block: {block}", (at - 0.4).to_array(), (at + 1.0).to_array())
        }
        (4, _) => format!("player: Alex, teleport: {:?}", (spot + DVec3::Y * f64::from(rng.u8(..60))).to_array()),
        _ => format!("player: Alex, teleport: {:?}", spot.to_array()),
    };
    simulation.cue(&format!("{{ {event} }}"));
}

/// How many times a pet was put somewhere, and what was wrong.
fn play(place: &Place, seed: u64, rng: &mut Rng) -> (usize, Vec<String>) {
    let start = place.route[rng.usize(..place.route.len())].to_array();
    let scene = format!(
        "seed: {seed}\n{}\nconfig: {{ maxEquippedPets: 0 }}\nplayers: [{{ name: Alex, at: {start:?}, game_mode: creative }}]",
        place.world()
    );
    let mut simulation = Simulation::new(&scene, &FILES);
    simulation.run(1);
    for (species, ..) in SPECIES {
        simulation.command("console", &format!("/fmm givepet Alex {species}"));
    }
    let (mut read, mut placed, mut faults) = (0, 0, Vec::new());
    for tick in 1..500 {
        simulation.step();
        // Blocks change only with an upset, so those that the engine saw are still there.
        let news = simulation.trace()[read..].to_vec();
        for entry in &news {
            let at = match &entry.event {
                Happening::Spawn { at, .. } => *at,
                Happening::Effect(effect) if effect.kind == "teleport" => effect.at.unwrap(),
                Happening::Death { name } if name != "Alex" => {
                    panic!("seed {seed}: {name} died in tick {}", entry.tick)
                }
                _ => continue,
            };
            let species = SPECIES.into_iter().find(|it| entry.pet.as_ref().unwrap().starts_with(it.0)).unwrap();
            let wrong = fault(&mut simulation.world, at, species);
            faults.extend(wrong.map(|it| format!("seed {seed}, tick {}: {} at {at} is {it}", entry.tick, species.0)));
            placed += 1;
        }
        read = simulation.trace().len();
        if tick % 25 == 0 {
            upset(&mut simulation, place, rng);
        }
    }
    (placed, faults)
}

fn assert_well_placed(generate: fn(&mut Rng) -> Place) {
    for seed in seeds(5) {
        let rng = &mut Rng::with_seed(seed);
        let (placed, faults) = play(&generate(rng), seed, rng);
        assert!(faults.is_empty(), "{faults:#?}");
        assert!(placed >= 5, "seed {seed} put a pet somewhere only {placed} times");
    }
}

#[test]
fn in_houses() {
    assert_well_placed(Place::house);
}

#[test]
fn in_caves() {
    assert_well_placed(Place::cave);
}
