//! Plays every scene in this folder and in `examples/` as `petmind test` would, each as a test of its own.
//! Each is played again with every callback left to Lua, and must go the same way. A third play has a server's
//! collector, key order and clocked budgets, and must meet the same expectations.

use std::path::Path;
use std::process::ExitCode;

use libtest_mimic::{Arguments, Failed, Trial};
use petmind_sim::expect::verify;
use petmind_sim::scene::find_scenes;
use petmind_sim::story::show;
use petmind_sim::{Scene, Simulation};

/// Keeps an unoptimised build on a busy machine from putting turns off, which would move a scene's events.
const SLOW_CLOCK: u32 = 4096;

fn meets_expectations(simulation: &mut Simulation) -> Result<(), String> {
    let failures: Vec<_> = verify(simulation, |_| {}).iter().map(ToString::to_string).collect();
    if failures.is_empty() { Ok(()) } else { Err(failures.join("\n\n")) }
}

fn play(file: &Path) -> Result<(), Failed> {
    let start = || Scene::read(file).and_then(Simulation::start).map_err(|problem| show(&problem));
    let (mut simulation, mut in_lua) = (start()?, start()?);
    if simulation.scene().expect.is_empty() {
        return Err("the scene expects nothing".into());
    }
    meets_expectations(&mut simulation)?;
    let mut on_a_server = start()?;
    on_a_server.engine.minds_mut().ok_or("pets are off")?.run_as_on_a_server(SLOW_CLOCK);
    meets_expectations(&mut on_a_server).map_err(|failures| format!("as on a server: {failures}"))?;
    in_lua.engine.minds_mut().ok_or("pets are off")?.forgo_sharing();
    verify(&mut in_lua, |_| {});
    let (ours, theirs) = (&simulation.trace().0, &in_lua.trace().0);
    let mut pairs = (0..ours.len().max(theirs.len())).map(|index| (ours.get(index), theirs.get(index)));
    match pairs.find(|(ours, theirs)| ours != theirs) {
        Some((ours, theirs)) => Err(format!("with shortcuts: {ours:?}\nin Lua: {theirs:?}").into()),
        None => Ok(()),
    }
}

fn main() -> ExitCode {
    let files = ["scenes", "../examples"].into_iter().flat_map(|dir| find_scenes(Path::new(dir)).expect(dir));
    let trials = files.map(|file| Trial::test(file.display().to_string(), move || play(&file))).collect();
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}
