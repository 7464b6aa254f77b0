//! Accepts each module once all that it needs is accepted, and says why the rest cannot load.

use std::collections::{BTreeMap, BTreeSet};

use super::library::{Declared, Library, Module, Status};
use super::{Diagnostic, MODULE_ID_PREFIX, nearest, pet_file};

/// How many dependencies one module may list.
pub const MAX_DEPENDENCIES: usize = 32;

/// How many modules one creature may run, dependencies included.
pub const MAX_MODULES_PER_CREATURE: usize = 64;

type Waiting = BTreeMap<String, Declared>;

/// Moves every module of `waiting` into the library, as loaded or not.
pub(super) fn resolve(mut waiting: Waiting, library: &mut Library, diagnostics: &mut Vec<Diagnostic>) {
    let names: Vec<String> = waiting.keys().chain(library.keys()).cloned().collect();
    while !waiting.is_empty() {
        let ready: Vec<_> = waiting.keys().filter(|name| next_awaited(name, &waiting).is_none()).cloned().collect();
        if ready.is_empty() {
            reject_a_circle(&mut waiting, library, diagnostics);
        }
        for (name, module) in ready.iter().filter_map(|name| waiting.remove_entry(name)) {
            let status = match chain(&name, &module, library, &names) {
                Ok(chain) => Status::Loaded(Module { size: pet_file::size(&module.info), info: module.info, chain }),
                Err(finding) => {
                    let status = if finding.is_warning() {
                        Status::Failed { path: module.source.path }
                    } else {
                        Status::Disabled
                    };
                    diagnostics.push(finding);
                    status
                }
            };
            library.insert(name, status);
        }
    }
}

/// The first dependency of a waiting module that is itself still waiting.
fn next_awaited<'a>(name: &str, waiting: &'a Waiting) -> Option<&'a str> {
    let ids = waiting.get(name)?.info.dependencies.iter();
    ids.filter_map(|id| id.strip_prefix(MODULE_ID_PREFIX)).find(|&name| waiting.contains_key(name))
}

/// Every module waits for another, so following them from any one leads into a circle.
fn reject_a_circle(waiting: &mut Waiting, library: &mut Library, diagnostics: &mut Vec<Diagnostic>) {
    let mut trail: Vec<String> = waiting.keys().take(1).cloned().collect();
    while let Some(next) = trail.last().and_then(|last| next_awaited(last, waiting)) {
        if let Some(start) = trail.iter().position(|name| name == next) {
            trail.drain(..start);
            break;
        }
        trail.push(next.to_owned());
    }
    let circle = format!("{} -> {}", trail.join(" -> "), trail[0]);
    for (name, next) in trail.iter().zip(trail.iter().cycle().skip(1)) {
        let Some(module) = waiting.remove(name) else { continue };
        let finding = skipped(&module, &format!("{MODULE_ID_PREFIX}{next}"), format!("circular dependency ({circle})"));
        diagnostics.push(finding.remedy("Remove one of these dependencies"));
        library.insert(name.clone(), Status::Failed { path: module.source.path });
    }
}

/// The run order that a module brings with it. The error is a note when the module is merely turned off.
fn chain(name: &str, module: &Declared, library: &Library, names: &[String]) -> Result<Vec<String>, Diagnostic> {
    let ids = &module.info.dependencies;
    if let Some(extra) = ids.get(MAX_DEPENDENCIES) {
        let message = format!("it lists more than the limit of {MAX_DEPENDENCIES} dependencies");
        return Err(skipped(module, extra, message).remedy("List fewer"));
    }
    let (mut chain, mut seen) = (Vec::new(), BTreeSet::new());
    for id in ids {
        let refuse = |problem: &str| skipped(module, id, format!("its dependency '{id}' {problem}"));
        if !seen.insert(id) {
            return Err(refuse("is listed twice").remedy("Remove the duplicate"));
        }
        match id.strip_prefix(MODULE_ID_PREFIX).and_then(|name| library.get(name)) {
            Some(Status::Loaded(needed)) => {
                let new: Vec<_> = needed.chain.iter().filter(|&name| !chain.contains(name)).cloned().collect();
                chain.extend(new);
            }
            Some(Status::Failed { path }) => {
                return Err(refuse("failed to load").remedy(format!("See the warning about {path}")));
            }
            Some(Status::Disabled) => return Err(refuse("is turned off by disabledModules").note()),
            None => {
                let word = id.rsplit(['/', ':']).next().unwrap_or(id);
                return Err(refuse("is missing").remedy(match nearest(word, names.iter().map(String::as_str)) {
                    Some(name) => format!("Did you mean '{MODULE_ID_PREFIX}{name}'?"),
                    None => format!("Add that module to pet_behaviors/, and list it as '{MODULE_ID_PREFIX}<name>'"),
                }));
            }
        }
        if chain.len() >= MAX_MODULES_PER_CREATURE {
            let problem = format!("takes it past the limit of {MAX_MODULES_PER_CREATURE} modules for one creature");
            return Err(refuse(&problem).remedy("Depend on fewer modules"));
        }
    }
    chain.push(name.to_owned());
    Ok(chain)
}

/// A warning at the place where the module names a dependency. Lua keeps no lines for values, so the text is searched.
fn skipped(module: &Declared, id: &str, cause: String) -> Diagnostic {
    let lines = || (1..).zip(module.source.text.lines());
    let list = lines().find(|(_, text)| text.contains("dependencies") && !text.trim_start().starts_with("--"));
    let list = list.map(|(line, _)| line);
    let quoted = [format!("'{id}'"), format!("\"{id}\"")];
    let named = lines().find(|&(line, text)| Some(line) >= list && quoted.iter().any(|id| text.contains(id)));
    let line = named.map(|(line, _)| line).or(list);
    Diagnostic::warning(&module.source, line, format!("this pet behavior module was skipped: {cause}"))
}
