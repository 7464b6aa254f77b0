//! `petmind check`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use petmind_engine::content::Source;
use petmind_sim::scene::holds_content;
use petmind_sim::story::show;
use petmind_sim::words::count;
use petmind_sim::{Scene, Simulation};

use crate::{Exit, explained, require_folder};

pub fn check(dir: &Path) -> Result<Exit> {
    require_folder(dir)?;
    let mut scene = Scene::parse(Source::new("check", "ticks: 0")).map_err(explained)?;
    scene.content = Some(dir.to_owned());
    let simulation = Simulation::start(scene).map_err(explained)?;
    let content = simulation.engine.content().context("the engine could not load any content")?;

    let mut out = io::stdout().lock();
    if !holds_content(dir) {
        writeln!(
            out,
            "note: {} holds no pet_behaviors/ or species/, so only the bundled content was read.",
            dir.display()
        )?;
    }
    for diagnostic in &content.diagnostics {
        writeln!(out, "{}: {}\n", if diagnostic.is_warning() { "warning" } else { "note" }, show(diagnostic))?;
    }
    let (modules, species, warnings) = (content.modules.len(), content.species.len(), content.warnings().count());
    let verdict = if warnings == 0 { "all is well".to_owned() } else { count(warnings, "warning") };
    writeln!(out, "Loaded {} and {species} species: {verdict}.", count(modules, "module"))?;
    Ok(if warnings == 0 { Exit::Fine } else { Exit::Failed })
}
