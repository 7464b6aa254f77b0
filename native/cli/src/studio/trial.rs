//! Checking and playing the folder with the author's unsaved edits laid over it, in a private copy.

use std::collections::BTreeMap;
use std::fs;
use std::time::{Duration, Instant};

use petmind_engine::content::{Bundle, Diagnostic, Folder, LeafKind, NodeType, Setting, Source, Species};
use petmind_engine::runtime::node_types;
use petmind_sim::expect::Judge;
use petmind_sim::replay::Replay;
use petmind_sim::{Scene, Simulation};
use serde::Deserialize;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::project::{Project, Refusal, is_content, outside};

/// How long a scene may take to play.
const PATIENCE: Duration = Duration::from_secs(30);

/// Texts by path.
pub type Drafts = BTreeMap<String, String>;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// A scene file of the folder.
    Path(String),
    /// One of the page's playgrounds.
    Text(String),
}

fn private_copy(project: &Project, drafts: Drafts) -> Result<TempDir, Refusal> {
    if let Some(path) = drafts.keys().find(|path| !is_content(path)) {
        return Err(outside(path));
    }
    let mut texts: Drafts = project.content().into_iter().filter_map(|(path, it)| Some((path, it.text?))).collect();
    texts.extend(drafts);
    // The engine has these anyway.
    let bundle = Bundle::included();
    texts.retain(|path, text| !bundle.files().iter().any(|bundled| bundled.path == *path && bundled.text == *text));
    let copy = tempfile::Builder::new().prefix("petmind-").tempdir()?;
    for (path, text) in texts {
        let file = copy.path().join(path);
        file.parent().map(fs::create_dir_all).transpose()?;
        fs::write(file, text)?;
    }
    Ok(copy)
}

/// What is wrong, and the node types and species that load.
pub fn check(project: &Project, drafts: Drafts) -> Result<Value, Refusal> {
    let copy = private_copy(project, drafts)?;
    let mut scene = Scene::parse(Source::new("check", "ticks: 0"))?;
    scene.content = Some(copy.path().to_owned());
    let types = node_types(&Folder { dir: scene.content.clone(), ..Folder::default() });
    let simulation = Simulation::start(scene)?;
    let content = simulation.engine.content().ok_or_else(|| Refusal::Unusable("No content could be loaded.".into()))?;
    Ok(json!({
        "problems": content.diagnostics.iter().map(problem).collect::<Value>(),
        "types": types.iter().map(|it| node_type(it)).collect::<Value>(),
        "species": content.species.iter().map(|it| species(it)).collect::<Value>(),
    }))
}

fn problem(found: &Diagnostic) -> Value {
    let Diagnostic { file, line, message, remedy, .. } = found;
    json!({ "file": file, "line": line, "message": message, "remedy": remedy, "stops": found.is_warning() })
}

fn node_type(found: &NodeType) -> Value {
    let value = |setting: &Setting| match setting {
        Setting::Number(number) => json!(number),
        Setting::Boolean(flag) => json!(flag),
        Setting::Text(text) => json!(text),
        Setting::List(items) => json!(items),
    };
    json!({
        "name": found.name,
        "kind": if found.kind == LeafKind::Condition { "condition" } else { "action" },
        "description": found.description,
        "file": found.source.path,
        "defaults": found.variables.iter().map(|(name, it)| (name.clone(), value(it))).collect::<Value>(),
    })
}

/// With the modules that all of its variants run.
fn species(found: &Species) -> Value {
    let names = found.variants.iter().take(1).flat_map(|first| &first.modules).map(|module| module.name.as_str());
    let is_shared = |name: &&str| found.variants.iter().all(|it| it.modules.iter().any(|module| module.name == *name));
    json!({ "id": found.id, "modules": names.filter(is_shared).collect::<Value>() })
}

fn read_scene(project: &Project, stage: Stage) -> Result<Scene, Refusal> {
    let (path, text) = match stage {
        Stage::Path(path) if !project.scene_paths().contains(&path) => return Err(outside(&path)),
        Stage::Path(path) => (path.clone(), Source::read(&project.locate(&path)?, &path)?.text),
        Stage::Text(text) => ("playground".to_owned(), text),
    };
    let mut scene = Scene::parse(Source::new(&path, text))?;
    // Schematics are found from the scene's own place.
    scene.source.path = project.locate(&path)?.display().to_string();
    if scene.schematics().any(|file| project.resolve(&file).is_none()) {
        return Err(Refusal::Outside(format!("{path} uses a schematic outside the folder. Copy it into the folder.")));
    }
    Ok(scene)
}

/// A scene's recording, and which of its expectations were not met. The scene's own `content` is ignored.
pub fn play(project: &Project, drafts: Drafts, stage: Stage) -> Result<Value, Refusal> {
    let (mut scene, copy) = (read_scene(project, stage)?, private_copy(project, drafts)?);
    scene.content = Some(copy.path().to_owned());
    let (began, claims) = (Instant::now(), scene.expect.len());
    let (mut replay, mut judge) = (Replay::new(&scene).map_err(Refusal::Unusable)?, Judge::new(&scene));
    let mut simulation = Simulation::start(scene)?;
    loop {
        let entries = std::mem::take(&mut simulation.world.trace);
        replay.record(&simulation.world, &entries);
        judge.look(&simulation, &entries);
        if simulation.is_over() {
            break;
        }
        if began.elapsed() > PATIENCE {
            return Err(Refusal::Unusable("This scene takes too long for the studio. Give it fewer ticks.".into()));
        }
        simulation.step();
    }
    let failures = judge.failures(&simulation.world);
    let unmet = failures.iter().filter(|it| !it.written.is_empty()).map(|it| format!("{}: {}", it.written, it.summary));
    Ok(json!({ "data": replay.recording(), "claims": claims, "unmet": unmet.collect::<Value>() }))
}
