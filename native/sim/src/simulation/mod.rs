//! A scene being played: the real engine against the mock world, one tick at a time.

mod cues;
mod files;
mod riding;
mod stage;

use std::collections::{BTreeSet, VecDeque};

use petmind_engine::content::yaml::Document;
use petmind_engine::content::{Diagnostic, Folder, Source};
use petmind_engine::pets::{AddedConfig, Config, MemoryStore};
use petmind_engine::world::{DVec3, Host, Level, Location, Sender, Uuid};
use petmind_engine::{Engine, Options, ScenePet};

use crate::mock::MockWorld;
use crate::scene::{FullCue, Lined, PetSpec, Scene};
use crate::trace::{Happening, Trace};
use files::Files;

/// The wall clock at a scene's tick 0, in milliseconds since 1970.
const EPOCH: u64 = 1_700_000_000_000;
const MILLIS_PER_TICK: u64 = 50;

/// The engine and the mock world. Tests may look at both and change both between steps.
pub struct Simulation {
    pub world: MockWorld,
    pub engine: Engine,
    /// What the engine stores. It outlives [`Simulation::restart`].
    pub store: MemoryStore,
    /// The settings of the next start.
    pub config: Config,
    pub added: AddedConfig,
    scene: Scene,
    notes: Vec<Diagnostic>,
    files: Files,
    /// The events that are still to come, the next one first.
    cues: VecDeque<Lined<FullCue>>,
    /// Players whose hand was filled for a click.
    lent: BTreeSet<Uuid>,
}

/// The words after `/fmm`.
pub(crate) fn arguments(line: &str) -> Result<Vec<String>, String> {
    let mut words = line.split_whitespace();
    match words.next().map(|word| word.trim_start_matches('/').to_ascii_lowercase()).as_deref() {
        Some("pets") => Ok(std::iter::once("pets").chain(words).map(str::to_owned).collect()),
        Some("fmm" | "petmind") => Ok(words.map(str::to_owned).collect()),
        _ => Err(format!("`{line}` is not a PetMind command; start it with /fmm")),
    }
}

impl Simulation {
    /// Builds the world, loads the content and places the pets, all at tick 0.
    pub fn start(mut scene: Scene) -> Result<Self, Diagnostic> {
        let mut cues = scene.full_cues()?;
        cues.sort_by_key(|cue| cue.tick);
        scene.events.sort_by_key(|cue| cue.tick);
        let about = |message: String| Diagnostic::about(&scene.source.path, message);
        let mut files = Files::new(scene.content.clone()).map_err(about)?;
        scene.files.iter().try_for_each(|(path, text)| files.write(path, Some(text))).map_err(about)?;
        if scene.events.iter().any(|cue| cue.files.is_some()) {
            files.make_private().map_err(about)?;
        }
        let ((config, added), store) = (read_config(&scene)?, MemoryStore::default());
        let builds = scene.builds()?;
        let (mut world, cut_off) = stage::build(&scene, &builds).map_err(about)?;
        let encoding = Source::encoding_note(scene.source.path.as_ref(), &scene.source.path);
        let notes = [Vec::from_iter(encoding), scene.notes(), builds.notes, cut_off].concat();
        let engine = boot(&mut world, &scene, &files, &config, &added, &store);
        let mut simulation =
            Self { world, engine, store, config, added, scene, notes, files, cues: cues.into(), lent: BTreeSet::new() };
        // A species can be missing because its file is broken. The console has said so, and the rest should play on.
        let content_is_sound = simulation.engine.content().is_some_and(|content| content.warnings().next().is_none());
        for pet in simulation.scene.pets.clone() {
            if let Err(why) = simulation.place(&pet) {
                let problem = simulation.scene.problem(pet.line, why);
                if content_is_sound {
                    return Err(problem);
                }
                simulation.world.log(Level::Warning, &problem.to_string());
            }
        }
        Ok(simulation)
    }

    /// For tests: starts a scene given as YAML, with content files given as paths and texts.
    ///
    /// # Panics
    /// When the scene is not valid.
    #[track_caller]
    pub fn new(scene: &str, files: &[(&str, &str)]) -> Self {
        let started = Scene::parse(Source::new("scene.yml", scene)).and_then(|mut scene| {
            scene.files.extend(files.iter().map(|(path, text)| (path.to_string(), text.to_string())));
            Self::start(scene)
        });
        match started {
            Ok(simulation) => simulation,
            Err(problem) => panic!("{}", problem.render(false)),
        }
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// What in the scene and its schematics is not played as it is written.
    pub fn notes(&self) -> &[Diagnostic] {
        &self.notes
    }

    /// Everything so far.
    pub fn trace(&self) -> &Trace {
        &self.world.trace
    }

    /// The source line that a console warning points at, with a marker under it; empty when there is none to show.
    pub fn excerpt(&self, warning: &str) -> Vec<String> {
        let mut findings = self.engine.content().into_iter().flat_map(|content| &content.diagnostics);
        let at_load = findings.find(|finding| warning.contains(&finding.to_string())).cloned();
        let in_a_callback = || {
            let from = &warning[["pet_behaviors/", "pet_nodes/"].iter().filter_map(|it| warning.find(it)).min()?..];
            let end = [".lua:", ".tree.yml:"].iter().filter_map(|it| Some(from.find(it)? + it.len())).min()?;
            let (path, rest) = (&from[..end - 1], &from[end..]);
            let line = rest.split(':').next()?.parse().ok()?;
            Some(Diagnostic::warning(&self.files.read(path)?, Some(line), ""))
        };
        at_load.or_else(in_a_callback).as_ref().map(crate::story::excerpt).unwrap_or_default()
    }

    pub(crate) fn lua_mentions(&self, word: &str) -> bool {
        self.files.lua_mentions(word)
    }

    /// Whether the scene's last tick has been played.
    pub fn is_over(&self) -> bool {
        self.world.tick >= self.scene.ticks
    }

    /// Plays one tick: the scene's events, the engine's turn, and then movement.
    pub fn step(&mut self) {
        self.world.tick += 1;
        while let Some(cue) = self.cues.pop_front_if(|cue| cue.tick <= Some(self.world.tick)) {
            if let Err(why) = self.apply(&cue) {
                self.world.log(Level::Warning, &self.scene.problem(cue.line, why).to_string());
            }
        }
        self.world.walk();
        self.world.refresh();
        let events = std::mem::take(&mut self.world.events);
        self.engine.tick(&mut self.world, &events);
        self.world.finish_tick();
    }

    /// Plays this many ticks, past the scene's end if need be.
    pub fn run(&mut self, ticks: u64) -> &mut Self {
        (0..ticks).for_each(|_| self.step());
        self
    }

    /// Plays up to the scene's last tick.
    pub fn finish(&mut self) -> &Trace {
        self.run(self.scene.ticks.saturating_sub(self.world.tick)).trace()
    }

    /// For tests: applies an event now, such as `{ player: Alex, click: jo }`. The engine hears of it with the next step.
    ///
    /// # Panics
    /// When the event is not valid.
    #[track_caller]
    pub fn cue(&mut self, event: &str) -> &mut Self {
        let cue = FullCue::parse(event).map_err(|problem| problem.to_string());
        if let Err(why) = cue.and_then(|cue| self.apply(&cue)) {
            panic!("{event}: {why}");
        }
        self.world.refresh();
        self
    }

    /// For tests: types a command as a player, or as `console`, and gives the lines that came back at once.
    #[track_caller]
    pub fn command(&mut self, sender: &str, line: &str) -> Vec<String> {
        let (before, who) = (self.trace().len(), self.sender(sender));
        self.world.refresh();
        self.engine.command(&mut self.world, who, &arguments(line).expect("a /fmm command"));
        let reply = |entry: &crate::trace::Entry| match &entry.event {
            Happening::Chat { player, text } if player == sender => Some(text.clone()),
            Happening::Console { text } if who == Sender::Console => Some(text.clone()),
            _ => None,
        };
        self.trace()[before..].iter().filter_map(reply).collect()
    }

    /// For tests: what the tab key offers after a partly typed command. End it with a space to begin a new word.
    #[track_caller]
    pub fn complete(&mut self, sender: &str, line: &str) -> Vec<String> {
        let (who, mut words) = (self.sender(sender), arguments(line).expect("a /fmm command"));
        words.extend(line.ends_with(' ').then(String::new));
        self.engine.complete(&mut self.world, who, &words)
    }

    #[track_caller]
    fn sender(&self, name: &str) -> Sender {
        match self.world.creature(name) {
            _ if name == "console" => Sender::Console,
            Some(player) => Sender::Player(player.id),
            None => panic!("the scene has no player called {name}"),
        }
    }

    /// Changes a content file for the next reload, or deletes it. The scene's own folder is never touched.
    ///
    /// The engine keeps the folder that it started on, so that must be a private one: the scene needs `files`.
    pub fn write(&mut self, path: &str, text: Option<&str>) -> Result<(), String> {
        if !self.files.is_private() {
            return Err("files can change only in a scene that starts with some `files` of its own".to_owned());
        }
        self.files.write(path, text)
    }

    /// Shuts the engine down and starts a new one on the same store. The new one counts its ticks from 0.
    pub fn restart(&mut self) {
        self.engine.shutdown(&mut self.world);
        self.engine = boot(&mut self.world, &self.scene, &self.files, &self.config, &self.added, &self.store);
    }

    /// Like [`Simulation::restart`], but the engine gets no last word. Bodies are never saved, so they are gone.
    pub fn crash(&mut self) {
        self.world.lose_bodies();
        self.engine = boot(&mut self.world, &self.scene, &self.files, &self.config, &self.added, &self.store);
    }

    fn place(&mut self, pet: &PetSpec) -> Result<(), String> {
        let start = stage::location(&self.world, &pet.world, pet.at, pet.yaw)?;
        let owner = pet.owner.as_deref().and_then(|owner| self.world.creature(owner)).map(|owner| owner.id);
        let names = pet.names();
        let columns = (names.len() as f64).sqrt().ceil() as usize;
        for (index, name) in names.iter().enumerate() {
            let offset = DVec3::new((index % columns) as f64, 0.0, (index / columns) as f64) * f64::from(pet.spacing);
            let placed = ScenePet {
                id: self.world.name_pet(name),
                species: pet.species.clone(),
                variant: pet.variant.clone(),
                owner,
                at: Location { at: start.at + offset, ..start },
                staying: pet.staying,
                baby: pet.baby,
            };
            self.engine.place(&mut self.world, placed).map_err(|why| format!("{name} cannot be placed: {why}"))?;
        }
        Ok(())
    }
}

fn boot(
    world: &mut MockWorld,
    scene: &Scene,
    files: &Files,
    config: &Config,
    added: &AddedConfig,
    store: &MemoryStore,
) -> Engine {
    world.refresh();
    world.greet();
    let folder = Folder { dir: files.dir(), ..Folder::default() };
    let mut options = Options::simulated(config.clone(), folder, store.clone(), scene.seed);
    options.tracing = true;
    options.start_time = Some(EPOCH + world.tick * MILLIS_PER_TICK);
    Engine::start_with(options, added, world)
}

fn read_config(scene: &Scene) -> Result<(Config, AddedConfig), Diagnostic> {
    let document = Document::parse(&scene.source)?;
    let field = document.root().section().get("config");
    let mut config = field.as_ref().map_or_else(Config::default, Config::read);
    if let Some(problem) = document.diagnostics().into_iter().find(Diagnostic::is_warning) {
        return Err(problem);
    }
    if scene.wild_spawns && config.wild_worlds.is_empty() {
        config.wild_worlds = vec!["*".to_owned()];
    }
    Ok((config, field.as_ref().map(AddedConfig::read).unwrap_or_default()))
}
