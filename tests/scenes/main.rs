//! Plays every scene in this folder and in `examples/` as `petmind test` would, each as a test of its own.

use std::path::Path;
use std::process::ExitCode;

use libtest_mimic::{Arguments, Failed, Trial};
use petmind_sim::expect::verify;
use petmind_sim::scene::find_scenes;
use petmind_sim::story::show;
use petmind_sim::{Scene, Simulation};

fn play(file: &Path) -> Result<(), Failed> {
    let mut simulation = Scene::read(file).and_then(Simulation::start).map_err(|problem| show(&problem))?;
    if simulation.scene().expect.is_empty() {
        return Err("the scene expects nothing".into());
    }
    let failures: Vec<_> = verify(&mut simulation, |_| {}).iter().map(ToString::to_string).collect();
    if failures.is_empty() { Ok(()) } else { Err(failures.join("\n\n").into()) }
}

fn main() -> ExitCode {
    let files = ["scenes", "../examples"].into_iter().flat_map(|dir| find_scenes(Path::new(dir)).expect(dir));
    let trials = files.map(|file| Trial::test(file.display().to_string(), move || play(&file))).collect();
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}
