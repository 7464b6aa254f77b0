//! The simulator: a mock Minecraft world that plays scenes against the real engine.
//!
//! ```
//! use petmind_sim::Simulation;
//!
//! let mut simulation = Simulation::new("players: [{ name: Alex, at: [0.5, 64, 0.5] }]", &[]);
//! simulation.cue("{ player: Alex, walk_to: [2.5, 64, 0.5] }").run(20);
//! assert_eq!(simulation.world.creature("Alex").unwrap().location.at.x, 2.5);
//! ```

pub mod expect;
mod game;
mod minds;
pub mod mock;
pub mod replay;
pub mod scene;
mod schematic;
mod sentence;
mod simulation;
pub mod story;
pub mod trace;
pub mod words;

pub use mock::MockWorld;
pub use scene::Scene;
pub use simulation::Simulation;
pub use trace::{Effect, Entry, Happening, Trace};

/// For tests: plays a scene given as YAML to its end, with content files given as paths and texts.
///
/// # Panics
/// When the scene is not valid.
#[track_caller]
pub fn play(scene: &str, files: &[(&str, &str)]) -> Trace {
    Simulation::new(scene, files).finish().clone()
}

/// For tests: like [`play`], but checks the scene's `expect` list as `petmind test` does.
///
/// # Panics
/// When the scene is not valid, an expectation is not met, or there is a warning that was not expected.
#[track_caller]
pub fn check(scene: &str, files: &[(&str, &str)]) {
    let failures = expect::verify(&mut Simulation::new(scene, files), |_| {});
    assert!(failures.is_empty(), "\n{}", failures.iter().map(|failure| format!("{failure}\n")).collect::<String>());
}
