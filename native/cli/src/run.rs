//! `petmind run`.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use petmind_sim::Simulation;
use petmind_sim::replay::Replay;
use petmind_sim::story::Story;

use crate::progress::Progress;
use crate::{Exit, explained, inputs_of, notes_of, print_note, read_scene, reader_left, require_folder};

#[derive(clap::Args)]
pub struct Args {
    /// The scene file
    scene: PathBuf,
    /// The folder that holds pet_behaviors/ and species/; it is never written to
    #[arg(long, value_name = "DIR")]
    content: Option<PathBuf>,
    /// Play this many ticks instead of the scene's own number
    #[arg(long, value_name = "N")]
    ticks: Option<u64>,
    /// Use this seed instead of the scene's own
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Write the trace as JSON Lines; with -, standard output is the trace alone
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// Write a replay as one self-contained web page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Play again whenever the scene, a schematic or the content is saved
    #[arg(long)]
    pub watch: bool,
}

impl Args {
    pub fn inputs(&self) -> Vec<PathBuf> {
        [inputs_of(&self.scene, self.content.as_deref()), vec![self.scene.clone()]].concat()
    }

    fn create(&self, path: &Path) -> Result<Box<dyn Write>> {
        if path == Path::new("-") {
            return Ok(Box::new(BufWriter::new(io::stdout())));
        }
        let is_scene = path.canonicalize().is_ok_and(|path| self.scene.canonicalize().is_ok_and(|scene| scene == path));
        ensure!(!is_scene, "{} is the scene itself. Choose another name for the output.", path.display());
        let file = File::create(path).with_context(|| format!("{} cannot be written", path.display()))?;
        Ok(Box::new(BufWriter::new(file)))
    }
}

pub fn run(args: &Args) -> Result<Exit> {
    match play(args) {
        Err(error) if !reader_left(&error) || args.watch => Err(error),
        _ => Ok(Exit::Fine),
    }
}

fn play(args: &Args) -> Result<()> {
    args.content.as_deref().map(require_folder).transpose()?;
    ensure!(args.trace.is_none() || args.trace != args.html, "--trace and --html need a file each.");
    let mut scene = read_scene(&args.scene, args.content.as_deref())?;
    scene.ticks = args.ticks.unwrap_or(scene.ticks);
    scene.seed = args.seed.unwrap_or(scene.seed);
    let mut replay = args.html.as_ref().map(|_| Replay::new(&scene)).transpose().map_err(anyhow::Error::msg)?;
    let mut progress = Progress::new(&args.scene, scene.ticks);
    let mut simulation = Simulation::start(scene).map_err(explained)?;
    notes_of(&simulation).iter().for_each(print_note);

    let mut trace = args.trace.as_deref().map(|path| args.create(path)).transpose()?;
    let page = args.html.as_deref().map(|path| args.create(path)).transpose()?;
    let stdout_is_taken = args.trace.iter().chain(&args.html).any(|path| path == Path::new("-"));
    let mut out: Box<dyn Write> = if stdout_is_taken { Box::new(io::sink()) } else { Box::new(io::stdout()) };

    let mut story = Story::default();
    write!(out, "{}", Story::opening(simulation.scene()))?;
    loop {
        let entries = std::mem::take(&mut simulation.world.trace);
        if let Some(trace) = &mut trace {
            entries.write_to(trace)?;
        }
        if let Some(replay) = &mut replay {
            replay.record(&simulation.world, &entries);
        }
        let told = story.tell(&simulation, &entries);
        if !told.is_empty() {
            progress.clear();
            write!(out, "{told}")?;
        }
        if simulation.is_over() {
            break;
        }
        simulation.step();
        progress.show(simulation.world.tick());
    }
    progress.clear();
    write!(out, "{}", story.ending(&simulation.world))?;
    trace.map(|mut trace| trace.flush()).transpose()?;
    if let (Some(replay), Some(mut page), Some(path)) = (replay, page, &args.html) {
        page.write_all(replay.page().as_bytes())?;
        page.flush()?;
        writeln!(out, "The replay is in {}.", path.display())?;
    }
    Ok(())
}
