//! `petmind check`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use petmind_engine::content::{Diagnostic, Source};
use petmind_engine::pets::{AddedConfig, Config};
use petmind_sim::scene::holds_content;
use petmind_sim::story::{printable, show};
use petmind_sim::words::count;
use petmind_sim::{Scene, Simulation};

use crate::{Exit, asks_for_strictness, explained, require_folder};

#[derive(clap::Args)]
pub struct Args {
    /// The folder that holds pet_behaviors/ and species/, or a server's config.yml
    path: PathBuf,
    /// A server's config.yml to check along with the folder
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Fail on misspelt names too
    #[arg(long)]
    strict: bool,
    /// Say which callbacks need Lua, and which lines are the cause
    #[arg(long)]
    speed: bool,
    /// Check again whenever a file is saved
    #[arg(long)]
    pub watch: bool,
}

impl Args {
    pub fn inputs(&self) -> Vec<PathBuf> {
        let content = self.config_file().and_then(|file| self.content(&read_config(&file).ok()?.0));
        [Some(self.path.clone()), self.config.clone(), content].into_iter().flatten().collect()
    }

    /// A `config.yml` inside a content folder is another plugin's, and is left alone.
    fn config_file(&self) -> Option<PathBuf> {
        let is_yaml = self.path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("yml"));
        let is_pet_file = self.path.to_string_lossy().to_lowercase().ends_with(".pet.yml");
        let file = if is_yaml && !is_pet_file { self.path.clone() } else { self.path.join("config.yml") };
        self.config.clone().or(Some(file).filter(|file| file.is_file() && !holds_content(&self.path)))
    }

    /// The folder that was named, or else the one that the config names, if that is there.
    fn content(&self, config: &Config) -> Option<PathBuf> {
        match self.config_file().filter(|_| self.config.is_none()) {
            Some(file) => Some(file.with_file_name("").join(&config.content_folder)).filter(|dir| dir.is_dir()),
            None => Some(self.path.clone()),
        }
    }
}

/// Whatever the file is called, it is read as `config.yml`, whose lines are never shown: one may hold a password.
fn read_config(file: &Path) -> Result<(Config, AddedConfig, Vec<Diagnostic>), Diagnostic> {
    let (config, added, mut findings) = Config::parse_all(&Source::read(file, "config.yml")?)?;
    findings.extend(Source::encoding_note(file, "config.yml"));
    Ok((config, added, findings))
}

pub fn check(args: &Args) -> Result<Exit> {
    let (mut out, file) = (io::stdout().lock(), args.config_file());
    if let Some(file) = &file {
        ensure!(file.is_file(), "{} is not a file. Name the server's config.yml.", file.display());
    }
    if file.is_none() || args.config.is_some() || args.path.is_dir() {
        require_folder(&args.path)?;
    }
    let (config, added, mut findings) = match file.as_deref().map(read_config).transpose() {
        Ok(read) => read.unwrap_or_default(),
        Err(fault) => {
            writeln!(out, "warning: {}\n\nA server with this config.yml would keep its pets off.", show(&fault))?;
            return Ok(Exit::Failed);
        }
    };
    let dir = args.content(&config);
    if !dir.as_deref().is_some_and(holds_content) {
        let named = dir.clone().unwrap_or_else(|| config.content_folder.clone().into());
        let named = printable(&named.display().to_string());
        writeln!(out, "note: {named} holds no pet_behaviors/ or species/, so only the bundled content was read.")?;
    }
    let strict = args.strict || dir.as_deref().is_some_and(asks_for_strictness);
    let mut scene = Scene::parse(Source::new("check", "ticks: 0")).map_err(explained)?;
    scene.content = dir;
    let mut simulation = Simulation::start(scene).map_err(explained)?;
    if file.is_some() {
        (simulation.config, simulation.added) = (config, added);
        simulation.restart();
    }
    let content = simulation.engine.content().context("the engine could not load any content")?;
    findings.extend(content.diagnostics.iter().cloned());
    let (modules, species) = (count(content.modules.len(), "module"), content.species.len());
    for finding in &findings {
        writeln!(out, "{}: {}\n", if finding.is_warning() { "warning" } else { "note" }, show(finding))?;
    }
    if let Some(minds) = simulation.engine.minds_mut().filter(|_| args.speed) {
        writeln!(out, "{}\n", minds.speed().join("\n"))?;
    }

    let warnings = findings.iter().filter(|finding| finding.is_warning()).count();
    let mistakes = findings.iter().filter(|finding| finding.is_mistake()).count();
    let verdict = match (warnings, mistakes) {
        (0, 0) => "all is well".to_owned(),
        (_, 0) => count(warnings, "warning"),
        (0, _) => count(mistakes, "likely mistake"),
        _ => format!("{} and {}", count(warnings, "warning"), count(mistakes, "likely mistake")),
    };
    let also = if file.is_some() { "config.yml, " } else { "" };
    writeln!(out, "Loaded {also}{modules} and {species} species: {verdict}.")?;
    Ok(if warnings > 0 || (strict && mistakes > 0) { Exit::Failed } else { Exit::Fine })
}
