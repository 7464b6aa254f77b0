//! The bundled walker and flyer follow a player through generated houses and caves, and never need a teleport.

use fastrand::Rng;
use petmind_sim::{Happening, Simulation};

use crate::generated::{Place, seeds};

/// Walks the route at a player's pace, and describes each pet that did not keep up.
fn follow(place: &Place, seed: u64) -> Vec<String> {
    let start = place.route[0].to_array();
    let pets = ["trail_fox", "moon_jelly"];
    let cast = pets.map(|pet| format!("{{ name: {pet}, species: {pet}, owner: Alex, at: {start:?} }}")).join(", ");
    let scene = format!("seed: {seed}\n{}\nplayers: [{{ name: Alex, at: {start:?} }}]\npets: [{cast}]", place.world());
    let mut simulation = Simulation::new(&scene, &[]);
    for leg in place.route.windows(2) {
        simulation.cue(&format!("{{ player: Alex, walk_to: {:?} }}", leg[1].to_array()));
        simulation.run((leg[0].distance(leg[1]) / 0.215).ceil() as u64);
    }
    simulation.run(100);
    let trouble = |pet: &str| {
        let path = simulation.trace().path(pet);
        let helped = simulation.trace().of(pet).find(|(_, event)| match event {
            Happening::Effect(effect) => effect.kind == "teleport",
            event => matches!(event, Happening::Remove),
        });
        if let Some((tick, event)) = helped {
            return Some(format!(
                "seed {seed}: {pet} was at {} before tick {tick}: {event:?}",
                path[tick as usize - 2]
            ));
        }
        let (end, body) = (*place.route.last()?, simulation.world.creature(pet)?);
        (body.location.at.distance(end) > 5.5 || body.health < body.max_health)
            .then(|| format!("seed {seed}: {pet} ended at {} with health {}", body.location.at, body.health))
    };
    pets.into_iter().filter_map(trouble).collect()
}

fn assert_kept_up(generate: fn(&mut Rng) -> Place) {
    let failures: Vec<_> = seeds(6).flat_map(|seed| follow(&generate(&mut Rng::with_seed(seed)), seed)).collect();
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn through_houses_and_upstairs() {
    assert_kept_up(Place::house);
}

#[test]
fn through_caves() {
    assert_kept_up(Place::cave);
}
