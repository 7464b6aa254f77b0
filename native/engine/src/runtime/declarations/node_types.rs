//! Loading the node types of a content folder, and the tree files that use them.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::read::{read_module, values};
use crate::content::tree::{self, LeafKind, NodeType, TypeFile, Types};
use crate::content::{Diagnostic, Folder, MAX_TOTAL_BYTES, ModuleFile, ModuleInfo, Setting, Source, suggestion};
use crate::lua::{Failure, Libraries, Scope, Value, Vm};
use crate::runtime::api::{Catalog, Loader};
use crate::runtime::fields::{BadDeclaration, Fields, Note, Reading};
use crate::runtime::state::{Code, Controls, EventKind, MemoryType, Module};

const COMMON_FIELDS: [&str; 6] = ["kind", "description", "variables", "controls", "declares", "on"];

/// The node types of one load. A bundled one is run only once a tree uses it.
pub struct NodeTypes {
    catalog: Rc<Catalog>,
    libraries: Rc<Libraries>,
    files: BTreeMap<String, TypeFile>,
    loaded: BTreeMap<String, Option<Rc<NodeType>>>,
    /// The bytes of Lua that trees have become so far. Each has a copy of its types.
    written: usize,
    pub diagnostics: Vec<Diagnostic>,
}

impl NodeTypes {
    pub fn read(vm: &mut Vm, catalog: &Rc<Catalog>, libraries: &Rc<Libraries>, folder: &Folder) -> Self {
        let mut diagnostics = Vec::new();
        let files = tree::read_type_files(folder, &mut diagnostics);
        let own: Vec<_> = files.iter().filter(|(_, file)| !file.is_bundled).map(|(name, _)| name.clone()).collect();
        let (catalog, libraries) = (catalog.clone(), libraries.clone());
        let mut types = Self { catalog, libraries, files, loaded: BTreeMap::new(), written: 0, diagnostics };
        own.iter().for_each(|name| drop(types.load(vm, name)));
        types
    }

    /// Every type that loads, by name.
    pub fn all(&mut self, vm: &mut Vm) -> Vec<Rc<NodeType>> {
        let names: Vec<_> = self.files.keys().cloned().collect();
        names.iter().filter_map(|name| self.load(vm, name)).collect()
    }

    /// Does for a tree file what [`read_module`] does for a Lua file.
    pub fn read_tree(
        &mut self,
        vm: &mut Vm,
        loader: &mut Loader,
        file: &ModuleFile,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Option<(Module, ModuleInfo)> {
        if self.written > MAX_TOTAL_BYTES {
            let message = "the trees before it pass the limit of 16 MB with their node types, so this one was skipped";
            diagnostics.push(Diagnostic::about(&file.source.path, message).remedy("Remove the ones that are not used"));
            return None;
        }
        let (file, origins) = tree::translate(file, &mut Lookup { types: self, vm }, diagnostics)?;
        self.written += file.source.text.len();
        let before = diagnostics.len();
        let read = read_module(vm, loader, &self.libraries, &file, diagnostics);
        origins.relocate(&mut diagnostics[before..]);
        let (mut module, info) = read?;
        module.code.origins = Some(origins);
        Some((module, info))
    }

    fn load(&mut self, vm: &mut Vm, name: &str) -> Option<Rc<NodeType>> {
        if let Some(known) = self.loaded.get(name) {
            return known.clone();
        }
        let source = Rc::new(self.files.get(name)?.source.clone()?);
        let mut reading = Reading { notes: Some(Vec::new()), ..Reading::default() };
        let read = self.run(vm, name, &source, &mut reading);
        vm.collect_fully_if_due();
        self.diagnostics.extend(reading.notes.iter().flatten().map(|note| note.diagnostic(&source, "node type ")));
        let read = read.map_err(|flaw| self.diagnostics.push(flaw.diagnostic(&source, "node type skipped: ")));
        self.loaded.entry(name.to_owned()).or_insert(read.ok().map(Rc::new)).clone()
    }

    fn run(
        &self,
        vm: &mut Vm,
        name: &str,
        source: &Rc<Source>,
        reading: &mut Reading,
    ) -> Result<NodeType, BadDeclaration> {
        let failed = |failure: Failure| Note::new(failure.line, failure.message, "Correct the Lua code there");
        let code = Code::compile(vm, source, &self.libraries).map_err(failed)?;
        let sandbox = code.sandbox(vm);
        let returned = code.run(vm, &sandbox, &mut Loader::new(self.catalog.clone(), 0)).map_err(|failure| {
            let mut note = failed(failure);
            if note.message.contains("there is no library") {
                note.remedy = "Copy that library from the project that this node type came from".to_owned();
            }
            note
        })?;
        vm.scope(None, |scope| node_type(scope, scope.open(&returned), name, source, reading))
    }
}

struct Lookup<'a> {
    types: &'a mut NodeTypes,
    vm: &'a mut Vm,
}

impl Types for Lookup<'_> {
    fn get(&mut self, name: &str) -> Option<Result<Rc<NodeType>, String>> {
        let path = self.types.files.get(name)?.path.clone();
        Some(self.types.load(self.vm, name).ok_or(path))
    }

    fn names(&self) -> Vec<&str> {
        self.types.files.keys().map(String::as_str).collect()
    }
}

fn node_type<'s>(
    scope: Scope<'s>,
    returned: Value<'s>,
    name: &str,
    source: &Rc<Source>,
    reading: &mut Reading,
) -> Result<NodeType, BadDeclaration> {
    let fields =
        Fields::declared(scope, returned).filter(|fields| fields.title == "ai.node_type").ok_or_else(|| {
            let (last_line, message) =
                (source.text.lines().count().max(1), format!("the file returns {}", returned.describe()));
            Note::new(Some(last_line as u32), message, "End it with: return ai.node_type { kind = 'action', ... }")
        })?;
    let (kind, allowed) = fields.required("kind", "'action' or 'condition'", |value| match value.word()? {
        "action" => Some((LeafKind::Action, &["tick", "enter", "exit"][..])),
        "condition" => Some((LeafKind::Condition, &["check"][..])),
        _ => None,
    })?;
    fields.check_names(&[&COMMON_FIELDS, allowed].concat(), reading)?;
    let mut functions = Vec::new();
    for &function in allowed {
        functions.extend(fields.function(function)?.map(|_| function));
    }
    if functions.is_empty() {
        return Err(fields.wrong(allowed[0], "a function of c and v"));
    }
    let variables = values(fields, "variables", "variable")?;
    let control = |value: Value<'_>| {
        let name = value.word().unwrap_or_default();
        let unknown = || {
            fields.flaw("controls", format!("{} is no control", value.describe()), suggestion(name, Controls::NAMES))
        };
        Controls::NAMES.into_iter().find(|known| *known == name).map(str::to_owned).ok_or_else(unknown)
    };
    let event = |(name, handler): (&str, Value<'_>)| match (EventKind::named(name), handler) {
        (Some(kind), Value::Function(_)) if kind.name() == name => Ok(kind.name()),
        (Some(_), _) => {
            Err(fields.flaw(name, format!("the handler for '{name}' is no function"), "Write function(c, e, v)"))
        }
        (None, _) => {
            Err(fields.flaw(name, format!("there is no event '{name}'"), suggestion(name, EventKind::names())))
        }
    };
    let memory = |(variable, kind): (&str, Value<'_>)| match (variables.get(variable), kind.word()) {
        (Some(Setting::Text(_)), Some(kind)) if MemoryType::named(kind).is_some() => Ok((variable.into(), kind.into())),
        _ => {
            let remedy = "Pair the name of a text variable with a type of memory, as in { memory = 'boolean' }";
            Err(fields.flaw("declares", format!("'{variable}' cannot declare a memory"), remedy))
        }
    };
    Ok(NodeType {
        name: name.to_owned(),
        source: source.clone(),
        kind,
        description: fields
            .optional("description", "text", |value| value.str().map(str::to_owned))?
            .unwrap_or_default(),
        controls: fields.list("controls")?.into_iter().map(control).collect::<Result<_, _>>()?,
        declares: fields.map("declares")?.into_iter().map(memory).collect::<Result<_, _>>()?,
        events: fields.map("on")?.into_iter().map(event).collect::<Result<_, _>>()?,
        variables,
        functions,
    })
}

/// The node types that load from a folder, the bundled ones included, by name.
pub fn node_types(folder: &Folder) -> Vec<Rc<NodeType>> {
    let catalog = Rc::new(Catalog::new());
    let mut vm = Vm::new(&catalog.classes(), true);
    let libraries = Rc::new(super::compile_libraries(&mut vm, folder, &mut Vec::new()));
    NodeTypes::read(&mut vm, &catalog, &libraries, folder).all(&mut vm)
}
