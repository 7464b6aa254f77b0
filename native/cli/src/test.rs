//! `petmind test`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use petmind_engine::content::Diagnostic;
use petmind_sim::Simulation;
use petmind_sim::expect::judge;
use petmind_sim::scene::find_scenes;
use petmind_sim::story::{printable, show};
use petmind_sim::words::count;

use crate::progress::Progress;
use crate::{Exit, asks_for_strictness, explained, inputs_of, notes_of, print_note, read_scene, require_folder};

#[derive(clap::Args)]
pub struct Args {
    /// Scene files, and folders to search for them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The folder that holds pet_behaviors/ and species/; it is never written to
    #[arg(long, value_name = "DIR")]
    content: Option<PathBuf>,
    /// Use this seed instead of each scene's own
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Fail on misspelt names, in scenes and in modules, and on events that never come
    #[arg(long)]
    strict: bool,
    /// Test again whenever a scene, a schematic or the content is saved
    #[arg(long)]
    pub watch: bool,
}

impl Args {
    fn scenes(&self) -> Result<Vec<PathBuf>> {
        let mut scenes = Vec::new();
        for path in &self.paths {
            ensure!(path.exists(), "{} does not exist.", path.display());
            let found = find_scenes(path).with_context(|| format!("{} cannot be read", path.display()))?;
            ensure!(!found.is_empty(), "{} holds no scenes. A scene is a .yml file.", path.display());
            scenes.extend(found);
        }
        Ok(scenes)
    }

    pub fn inputs(&self) -> Vec<PathBuf> {
        let scenes = self.scenes().unwrap_or_default();
        let read = scenes.iter().flat_map(|scene| inputs_of(scene, self.content.as_deref()));
        read.chain(self.paths.iter().cloned()).collect()
    }

    /// The number of expectations, and what failed. A note that is not in `noted` yet is printed.
    fn play(&self, file: &Path, noted: &mut Vec<Diagnostic>) -> Result<(usize, Vec<String>)> {
        let mut scene = read_scene(file, self.content.as_deref())?;
        scene.seed = self.seed.unwrap_or(scene.seed);
        let (expectations, mut progress) = (scene.expect.len(), Progress::new(file, scene.ticks));
        let strict = self.strict || scene.content.as_deref().is_some_and(asks_for_strictness);
        let mut simulation = Simulation::start(scene).map_err(explained)?;
        let mut notes = notes_of(&simulation);
        let judge = judge(&mut simulation, |tick| progress.show(tick));
        progress.clear();
        let reloaded: Vec<_> = notes_of(&simulation).into_iter().filter(|note| !notes.contains(note)).collect();
        notes.extend(reloaded.into_iter().chain(judge.mistakes(&simulation)));
        let mut failures = Vec::new();
        for note in notes {
            if strict && note.is_mistake() {
                failures.push(show(&note));
            } else if !noted.contains(&note) {
                print_note(&note);
                noted.push(note);
            }
        }
        failures.extend(judge.failures(&simulation.world).iter().map(ToString::to_string));
        Ok((expectations, failures))
    }

    fn replay_command(&self, file: &Path) -> String {
        let content = self.content.as_ref().map_or_else(String::new, |dir| format!(" --content {}", dir.display()));
        let seed = self.seed.map_or_else(String::new, |seed| format!(" --seed {seed}"));
        format!("petmind run {}{content}{seed} --html replay.html", file.display())
    }
}

pub fn test(args: &Args) -> Result<Exit> {
    args.content.as_deref().map(require_folder).transpose()?;
    let (mut out, mut outcomes, mut noted) = (io::stdout(), Vec::new(), Vec::new());
    for file in args.scenes()? {
        let (outcome, label, detail) = match args.play(&file, &mut noted) {
            Ok((expectations, failures)) if failures.is_empty() => {
                (Exit::Fine, "ok", format!(" ({})", count(expectations, "expectation")))
            }
            Ok((_, failures)) => {
                let failures: String = failures.iter().map(|failure| format!("\n\n{failure}")).collect();
                (Exit::Failed, "FAIL", format!("{failures}\n\nTo watch it: {}\n", args.replay_command(&file)))
            }
            Err(error) => {
                eprintln!("error: {}", printable(&format!("{error:#}")));
                (Exit::Unusable, "ERROR", " cannot be played".to_owned())
            }
        };
        writeln!(out, "{label:5} {}", printable(&format!("{}{detail}", file.display())))?;
        outcomes.push(outcome);
    }
    let passed = outcomes.iter().filter(|outcome| **outcome == Exit::Fine).count();
    writeln!(out, "{passed} of {} passed.", count(outcomes.len(), "scene"))?;
    Ok(outcomes.into_iter().max().unwrap_or(Exit::Fine))
}
