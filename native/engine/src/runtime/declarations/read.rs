//! Loading one module file: compiling it, running it with no pet, and checking what it declares.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::closures::Callbacks;
use super::memories::memories;
use crate::content::{Diagnostic, MODULE_ID_PREFIX, ModuleFile, ModuleInfo, Setting, suggestion};
use crate::lua::{Failure, Libraries, Scope, Value, Vm};
use crate::runtime::api::{Loader, advice};
use crate::runtime::fields::{BadDeclaration, Fields, Note, Reading};
use crate::runtime::nodes;
use crate::runtime::state::{Behavior, Code, Controls, Module, Sensor, Timing};

const MAX_INTERVAL: u32 = 200;
/// The most text in one module's settings, in bytes. One Lua string can stand in many places, and each is a copy.
const MAX_SETTINGS_TEXT: usize = 1 << 20;
/// Nodes that only scripts run are checked at load until this many have been read.
const MAX_CHECKED_NODES: u32 = 10_000;
const SKIPPED: &str = "pet behavior skipped: ";

const RETYPE: &str =
    "Retype the line: it has a no-break space, a curly quote or another character that Lua does not take";

const MODULE_FIELDS: [&str; 8] =
    ["id", "revision", "settings", "memories", "dependencies", "behaviors", "sensors", "on"];
const BEHAVIOR_FIELDS: [&str; 11] = [
    "id",
    "priority",
    "controls",
    "probe_interval",
    "tick_interval",
    "can_start",
    "can_continue",
    "start",
    "tick",
    "stop",
    "run",
];

/// Gives the module, or says in `diagnostics` why it is skipped.
pub fn read_module(
    vm: &mut Vm,
    loader: &mut Loader,
    libraries: &Rc<Libraries>,
    file: &ModuleFile,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<(Module, ModuleInfo)> {
    let source = &file.source;
    let failed = |failure: Failure, remedy: &str| {
        let remedy = advice(&failure.message, &BTreeMap::new()).unwrap_or_else(|| remedy.to_owned());
        Note::new(failure.line, failure.message, remedy)
    };
    let mut reading = Reading { notes: Some(Vec::new()), nodes: 0 };
    let mut read = || {
        let code = Code::compile(vm, source, libraries).map_err(|failure| {
            let unseen = failure.message.contains("near char(");
            failed(failure, if unseen { RETYPE } else { "Correct the Lua code there" })
        })?;
        let sandbox = code.sandbox(vm);
        let returned = code.run(vm, &sandbox, loader);
        let nodes = loader.take_nodes();
        let returned =
            returned.map_err(|e| failed(e, "Correct the code outside the callbacks, which runs with no pet"))?;
        let module = vm.scope(None, |scope| module(scope, scope.open(&returned), file, code, &mut reading))?;
        // This finds the nodes that only a script runs.
        let mut checked = 0;
        for node in &nodes {
            checked += std::mem::take(&mut reading.nodes);
            if checked > MAX_CHECKED_NODES {
                break;
            }
            vm.scope(None, |scope| nodes::read(scope, scope.open(node), "", &mut reading).map(drop))?;
        }
        Ok::<_, BadDeclaration>(module)
    };
    let result = read();
    let mut notes = reading.notes.unwrap_or_default();
    notes.sort_by(|a, b| (a.line, &a.message).cmp(&(b.line, &b.message)));
    notes.dedup();
    diagnostics.extend(notes.iter().map(|note| note.diagnostic(source, "pet behavior ")));
    result.map_err(|flaw| diagnostics.push(flaw.diagnostic(source, SKIPPED))).ok()
}

fn module<'s>(
    scope: Scope<'s>,
    returned: Value<'s>,
    file: &ModuleFile,
    code: Code,
    reading: &mut Reading,
) -> Result<(Module, ModuleInfo), BadDeclaration> {
    let fields = Fields::declared(scope, returned).filter(|fields| fields.title == "ai.module").ok_or_else(|| {
        let last_line = file.source.text.lines().count().max(1) as u32;
        let message = format!("the file returns {}", returned.describe());
        Note::new(Some(last_line), message, "End it with: return ai.module { id = ..., revision = 1, ... }")
    })?;
    fields.check_names(&MODULE_FIELDS, reading)?;
    let id = format!("{MODULE_ID_PREFIX}{}", file.name);
    let declared = fields.required("id", &format!("'{id}'"), Value::word)?;
    if declared != id {
        let message = format!("the id '{declared}' does not match the file name");
        return Err(fields.flaw("id", message, format!("Change it to '{id}', or rename the file")));
    }
    fields.count("revision")?.ok_or_else(|| fields.wrong("revision", "a whole number of at least 1"))?;

    let behaviors = entries(fields, "behaviors", "ai.behavior", |entry| behavior(entry, reading))?;
    let sensors = entries(fields, "sensors", "ai.sensor", |entry| sensor(entry, reading))?;
    let memories = memories(fields, reading)?;
    let handlers = super::handlers::read(fields, reading)?;
    let dependency = |value: Value<'_>| {
        let message = format!("the dependency {} is no id", value.describe());
        value
            .word()
            .map(str::to_owned)
            .ok_or_else(|| fields.flaw("dependencies", message, "Write it as 'fmm:pet/<name>'"))
    };
    let info = ModuleInfo {
        dependencies: fields.list("dependencies")?.into_iter().map(dependency).collect::<Result<_, _>>()?,
        settings: values(fields, "settings", "setting")?,
        memories: memories.iter().map(|memory| memory.name.clone()).collect(),
        behaviors: behaviors.iter().map(|behavior| behavior.id.to_string()).collect(),
        sensors: sensors.iter().map(|sensor| sensor.id.clone()).collect(),
    };
    let source = file.source.clone();
    Ok((
        Module {
            id,
            dependencies: info.dependencies.clone(),
            source,
            code,
            memories,
            behaviors,
            sensors,
            handlers,
            timing: Timing::default(),
            spent: Default::default(),
        },
        info,
    ))
}

/// Reads a list whose entries were made by `maker` and have different ids.
fn entries<'s, T>(
    module: Fields<'s>,
    field: &'s str,
    maker: &str,
    mut read: impl FnMut(Fields<'s>) -> Result<T, BadDeclaration>,
) -> Result<Vec<Rc<T>>, BadDeclaration> {
    let mut ids = Vec::new();
    let entry = |(value, position): (Value<'s>, u32)| {
        let entry = Fields::declared(module.scope, value).filter(|entry| entry.title == maker).ok_or_else(|| {
            let message = format!("entry {position} of '{field}' was not made by {maker}");
            module.flaw(field, message, format!("Write it as {maker} {{ ... }}"))
        })?;
        let id = entry.required_text("id")?;
        if ids.contains(&id) {
            return Err(entry.flaw("id", format_args!("the id '{id}' is used twice"), "Give each its own id"));
        }
        ids.push(id);
        read(entry).map(Rc::new)
    };
    module.list(field)?.into_iter().zip(1..).map(entry).collect()
}

fn behavior(fields: Fields<'_>, reading: &mut Reading) -> Result<Behavior, BadDeclaration> {
    fields.check_names(&BEHAVIOR_FIELDS, reading)?;
    Callbacks::read(fields, reading)?;
    let mut controls = Controls::NONE;
    for value in fields.list("controls")? {
        let name = value.word().unwrap_or_default();
        let unknown = || {
            fields.flaw("controls", format!("{} is no control", value.describe()), suggestion(name, Controls::NAMES))
        };
        controls = controls | Controls::named(name).ok_or_else(unknown)?;
    }
    let whole = |value: Value<'_>| value.number().filter(|number| number.fract() == 0.0).map(|number| number as i32);
    let interval = |field| Ok::<_, BadDeclaration>(fields.count(field)?.unwrap_or(1).min(MAX_INTERVAL));
    Ok(Behavior {
        id: fields.required_text("id")?.into(),
        priority: fields.optional("priority", "a whole number", whole)?.unwrap_or(0),
        controls,
        probe_interval: interval("probe_interval")?,
        tick_interval: interval("tick_interval")?,
        timings: Default::default(),
    })
}

fn sensor(fields: Fields<'_>, reading: &mut Reading) -> Result<Sensor, BadDeclaration> {
    fields.check_names(&["id", "interval", "sense"], reading)?;
    fields.required_function("sense")?;
    let id = fields.required_text("id")?.to_owned();
    Ok(Sensor { id, interval: fields.count("interval")?.unwrap_or(1), timing: Timing::default() })
}

/// Reads a module's settings, or a node type's variables.
pub(super) fn values<'s>(
    module: Fields<'s>,
    field: &'s str,
    noun: &str,
) -> Result<BTreeMap<String, Setting>, BadDeclaration> {
    let (mut settings, mut bytes) = (BTreeMap::new(), 0);
    for (name, value) in module.map(field)? {
        let items = value.table().map(|table| module.part(table, name).items()).transpose()?.unwrap_or_default();
        bytes += items.iter().chain([&value]).filter_map(|item| item.bytes()).map(<[u8]>::len).sum::<usize>();
        if bytes > MAX_SETTINGS_TEXT {
            return Err(module.flaw(name, format_args!("the {field} hold more than 1 MB of text"), "Shorten them"));
        }
        let setting = match value {
            Value::Number(number) => number.is_finite().then_some(Setting::Number(number)),
            Value::Bool(flag) => Some(Setting::Boolean(flag)),
            Value::Table(table) => {
                let items: Option<_> = items.into_iter().map(|item| item.str().map(str::to_owned)).collect();
                items
                    .filter(|_| module.part(table, name).named().is_ok_and(|named| named.is_empty()))
                    .map(Setting::List)
            }
            _ => value.str().map(|text| Setting::Text(text.to_owned())),
        };
        let remedy = "Make it a finite number, true or false, text, or a list of text";
        let wrong = || module.flaw(name, format_args!("the {noun} '{name}' is {}", value.describe()), remedy);
        settings.insert(name.to_owned(), setting.ok_or_else(wrong)?);
    }
    Ok(settings)
}
