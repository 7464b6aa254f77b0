//! Finding the names that a module uses and that do not exist, without running it.
//!
//! The compiled code of a module and its libraries is walked again and again, until nothing more is learned about what
//! each variable, field, parameter and result holds. Whatever may hold two different things is unknown, and nothing is
//! said about it. So a mistake can be missed, but code that works is left alone.

mod calls;
mod classes;
mod facts;
mod remarks;
mod walk;

use std::collections::{BTreeMap, BTreeSet};

use super::bytecode::Code;
use super::state::Module;
use crate::content::{Diagnostic, Folder, ModuleInfo, RuleSet, Source, read_libraries};
use crate::lua::{Ref, Vm};
use crate::world::Host;
use classes::Classes;
use facts::library_name;
use remarks::Sounds;
use walk::Walker;

/// The steps that checking may take, for one module and for one load. A step is about one instruction.
const MODULE_FUEL: usize = 500_000;
const LOAD_FUEL: usize = 5_000_000;

/// A file, and its compiled text.
struct Compiled {
    source: Source,
    dump: Vec<u8>,
}

/// Checks the modules of one load.
pub struct Checker<'a> {
    folder: &'a Folder,
    rules: RuleSet,
    classes: Classes,
    /// By name, once a module may require one.
    libraries: Option<BTreeMap<String, Compiled>>,
    sounds: Sounds,
    notes: Vec<Diagnostic>,
    fuel: usize,
}

impl<'a> Checker<'a> {
    pub fn new(folder: &'a Folder, rules: RuleSet) -> Self {
        let (libraries, sounds, notes) = Default::default();
        Self { folder, rules, classes: Classes::read(), libraries, sounds, notes, fuel: LOAD_FUEL }
    }

    /// Checks a module that has loaded, and leaves it the advice for the names that it gets wrong.
    pub fn check(&mut self, vm: &mut Vm, module: &mut Module, info: &ModuleInfo) {
        if module.code.can_reach_libraries() && self.libraries.is_none() {
            self.libraries = Some(compile_libraries(vm, self.folder));
        }
        let own = Compiled { source: module.source.clone(), dump: dump(vm, &module.code.chunk) };
        let allowed = MODULE_FUEL.min(self.fuel);
        let mut fuel = allowed;
        let libraries = self.libraries.as_ref().filter(|_| module.code.can_reach_libraries());
        let checked = read_files(&own, libraries, &mut fuel).and_then(|files| {
            let settings = info.settings.keys().map(String::as_str).collect();
            let uses = Walker::new(&self.classes, settings, &files).run(&mut fuel)?;
            self.sounds.add(&uses, &files);
            if !self.rules.is_latest() {
                self.notes.extend(remarks::unread_switch(&uses, &files, info));
            }
            Some(remarks::members(&self.classes, &uses, &files, &mut fuel))
        });
        self.fuel -= allowed - fuel;
        let Some(found) = checked else {
            let message = "its names were not checked, because there is too much code or it nests too deeply";
            return self.notes.push(Diagnostic::about(&module.place(None).0.path, message).note());
        };
        let before = self.notes.len();
        for (name, note) in found {
            module.code.advice.extend(note.remedy.clone().map(|remedy| (name, remedy)));
            self.notes.push(note);
        }
        if let Some(origins) = &module.code.origins {
            origins.relocate(&mut self.notes[before..]);
            self.sounds.relocate(origins);
        }
    }

    /// All notes, by file and line. One about a library is given once, however many modules use it.
    pub fn finish(mut self, host: &mut dyn Host) -> Vec<Diagnostic> {
        self.notes.extend(self.sounds.notes(host));
        self.notes.sort_by(|a, b| (&a.file, a.line, &a.message).cmp(&(&b.file, b.line, &b.message)));
        self.notes.dedup();
        self.notes
    }
}

/// A module, whose name is empty, or a library.
struct File<'a> {
    name: &'a str,
    source: &'a Source,
    code: Code<'a>,
}

fn dump(vm: &mut Vm, chunk: &Ref) -> Vec<u8> {
    vm.scope(None, |scope| scope.bytecode(scope.open_ref(chunk)).unwrap_or_default().to_vec())
}

/// What is wrong with a library's file has been reported by then.
fn compile_libraries(vm: &mut Vm, folder: &Folder) -> BTreeMap<String, Compiled> {
    let compiled = read_libraries(folder, &mut Vec::new()).into_iter().filter_map(|file| {
        let source = file.source?;
        let chunk = vm.compile(&source.path, &source.text).ok()?;
        let dump = dump(vm, &chunk);
        vm.collect_fully_if_due();
        Some((file.name, Compiled { source, dump }))
    });
    compiled.collect()
}

/// The module, and then each library whose name is a text in one of the files before it.
fn read_files<'a>(
    module: &'a Compiled,
    libraries: Option<&'a BTreeMap<String, Compiled>>,
    fuel: &mut usize,
) -> Option<Vec<File<'a>>> {
    let (mut files, mut waiting, mut seen) = (Vec::new(), vec![("", module)], BTreeSet::new());
    while let Some((name, Compiled { source, dump })) = waiting.pop() {
        *fuel = fuel.checked_sub(dump.len() / 16)?;
        let code = Code::read(dump)?;
        if let Some(libraries) = libraries {
            let texts = code.all().into_iter().flat_map(|code| &code.constants).filter_map(|value| value.word());
            let named = texts.filter_map(|text| libraries.get_key_value(&library_name(text)));
            waiting.extend(named.filter(|(name, _)| seen.insert(*name)).map(|(name, file)| (name.as_str(), file)));
        }
        files.push(File { name, source, code });
    }
    Some(files)
}
