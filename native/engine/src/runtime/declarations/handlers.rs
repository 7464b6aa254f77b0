//! Reading a module's `on`.

use crate::content::suggestion;
use crate::lua::{Ref, Value};
use crate::runtime::fields::{BadDeclaration, Fields, Reading};
use crate::runtime::state::{EventKind, Handler, Module, Timing};

/// The handlers that a module declares. One for an unknown event is noted, and left out.
pub(super) fn read(module: Fields<'_>, reading: &mut Reading) -> Result<Vec<Handler>, BadDeclaration> {
    let mut handlers = Vec::new();
    for (name, value) in module.map("on")? {
        match (EventKind::named(name), value) {
            (Some(kind), Value::Function(_)) => handlers.push(Handler { kind, timing: Timing::default() }),
            (Some(_), _) => {
                let message = format_args!("the handler for '{name}' is {}", value.describe());
                return Err(module.flaw(name, message, format!("Write it as {name} = function(c, e) ... end")));
            }
            (None, _) => {
                let message = format_args!("the handler for the unknown event '{name}' is ignored");
                let note = module.flaw(name, message, suggestion(name, EventKind::names()));
                if let Some(notes) = &mut reading.notes {
                    notes.push(*note);
                }
            }
        }
    }
    Ok(handlers)
}

/// One pet's closures for a module's handlers; `None` when one is missing.
pub(super) fn closures(module: &Module, declared: Fields<'_>) -> Option<Vec<Ref>> {
    let closure = |handler: &Handler| {
        declared.part(declared.get("on").table()?, "on").function(handler.kind.name()).ok().flatten()
    };
    module.handlers.iter().map(closure).collect()
}
