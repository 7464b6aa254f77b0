//! The `petmind` command.

mod check;
mod init;
mod progress;
mod run;
mod studio;
mod test;
mod watch;

use std::ffi::OsString;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, anyhow, bail, ensure};
use clap::{Parser, Subcommand};
use petmind_engine::content::Diagnostic;
use petmind_sim::scene::holds_content;
use petmind_sim::story::{printable, show};
use petmind_sim::{Scene, Simulation};

/// Checks, plays and tests PetMind modules without a Minecraft server.
#[derive(Parser)]
#[command(name = "petmind", version)]
#[command(
    after_help = "Exit status: 0 all is well, 1 warnings or failed tests, 2 a wrong call or an unreadable scene."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Load a content folder or a config.yml as the server would, and print every warning
    Check(check::Args),
    /// Play a scene in the mock world and tell its story
    Run(run::Args),
    /// Play scenes and check their `expect` lists
    Test(test::Args),
    /// Build behavior trees on a canvas in the browser, and watch them run
    Studio(studio::Args),
    /// Write the bundled content, editor set-up and an example scene; overwrites nothing
    Init {
        /// The folder to fill; it is made if need be
        dir: PathBuf,
    },
}

/// How a command ended, as its exit status.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Exit {
    Fine = 0,
    Failed = 1,
    Unusable = 2,
}

fn main() -> ExitCode {
    let result = match Cli::parse().command {
        Command::Check(args) => watch::repeat(args.watch, || args.inputs(), || check::check(&args)),
        Command::Run(args) => watch::repeat(args.watch, || args.inputs(), || run::run(&args)),
        Command::Test(args) => watch::repeat(args.watch, || args.inputs(), || test::test(&args)),
        Command::Studio(args) => studio::studio(&args),
        Command::Init { dir } => init::init(&dir),
    };
    ExitCode::from(report(result) as u8)
}

fn report(result: Result<Exit>) -> Exit {
    result.unwrap_or_else(|error| {
        if !reader_left(&error) {
            eprintln!("error: {}", printable(&format!("{error:#}")));
        }
        Exit::Unusable
    })
}

/// Whether the output went to something like `head`, which has had enough.
fn reader_left(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

fn explained(problem: Diagnostic) -> anyhow::Error {
    anyhow!(show(&problem))
}

/// A content folder with a file of this name is checked and tested as with `--strict`.
const STRICT_FILE: &str = ".petmind-strict";

fn asks_for_strictness(content: &Path) -> bool {
    content.join(STRICT_FILE).exists()
}

fn require_folder(dir: &Path) -> Result<()> {
    ensure!(dir.is_dir(), "{} is not a folder. Name the one that holds pet_behaviors/ and species/.", dir.display());
    if holds_content(dir) {
        return Ok(());
    }
    let names = fs::read_dir(dir).into_iter().flatten().flatten().map(|entry| entry.file_name());
    let is_content = |name: &OsString| {
        let name = name.to_string_lossy().to_lowercase();
        name.ends_with(".lua") || name.ends_with(".tree.yml") || name.ends_with(".pet.yml")
    };
    match names.filter(is_content).min() {
        Some(name) => bail!(
            "{} would not be read. Modules go in pet_behaviors/ and pet files in species/; name the folder that holds those.",
            dir.join(name).display()
        ),
        None => Ok(()),
    }
}

/// Reads a scene. `--content` goes before the scene's own folder.
fn read_scene(file: &Path, content: Option<&Path>) -> Result<Scene> {
    let mut scene = Scene::read(file).map_err(explained)?;
    scene.content = content.map(Path::to_owned).or(scene.content);
    Ok(scene)
}

/// The notes on a scene, and on the names in the content that it has loaded.
fn notes_of(simulation: &Simulation) -> Vec<Diagnostic> {
    let of_content = simulation.engine.content().into_iter().flat_map(|content| content.mistakes());
    simulation.notes().iter().chain(of_content).cloned().collect()
}

fn print_note(note: &Diagnostic) {
    eprintln!("note: {}\n", printable(&show(note)));
}

/// What a scene reads besides its own file: its content folder and its schematics.
fn inputs_of(file: &Path, content: Option<&Path>) -> Vec<PathBuf> {
    match read_scene(file, content) {
        Ok(scene) => scene.schematics().chain(scene.content.clone()).collect(),
        Err(_) => content.map(Path::to_owned).into_iter().collect(),
    }
}
