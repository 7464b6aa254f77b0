//! `petmind test`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use petmind_sim::expect::{Failure, verify};
use petmind_sim::scene::find_scenes;
use petmind_sim::story::printable;
use petmind_sim::words::count;

use crate::progress::Progress;
use crate::{Exit, inputs_of, read_scene, require_folder, start};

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

    /// The number of expectations, and what failed.
    fn play(&self, file: &Path) -> Result<(usize, Vec<Failure>)> {
        let mut scene = read_scene(file, self.content.as_deref())?;
        scene.seed = self.seed.unwrap_or(scene.seed);
        let (expectations, mut progress) = (scene.expect.len(), Progress::new(file, scene.ticks));
        let failures = verify(&mut start(scene)?, |tick| progress.show(tick));
        progress.clear();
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
    let (mut out, mut outcomes) = (io::stdout(), Vec::new());
    for file in args.scenes()? {
        let (outcome, label, detail) = match args.play(&file) {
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
