//! Reading a module's `memories`.

use crate::content::suggestion;
use crate::lua::Value;
use crate::runtime::fields::{BadDeclaration, Fields, Reading};
use crate::runtime::state::{DeclaredMemory, Memories, MemoryType, plain_name, text_length};

pub(super) fn memories(module: Fields<'_>, reading: &mut Reading) -> Result<Vec<DeclaredMemory>, BadDeclaration> {
    let mut memories: Vec<DeclaredMemory> = Vec::new();
    let mut room = Memories::MAX_TEXT;
    for (key, value) in module.map("memories")? {
        let (kind, persistent, default) = match value.table().map(|table| module.part(table, key)) {
            Some(long) => {
                long.check_names(&["type", "persistent", "default"], reading)?;
                let flag = |value| if let Value::Bool(flag) = value { Some(flag) } else { None };
                (
                    long.get("type"),
                    long.optional("persistent", "true or false", flag)?.unwrap_or(false),
                    long.get("default"),
                )
            }
            None => (value, false, Value::Nil),
        };
        let word = kind.word().unwrap_or_default();
        let kind = MemoryType::named(word).ok_or_else(|| {
            let message = format!("the memory '{key}' has the type {}", kind.describe());
            module.flaw(key, message, suggestion(word, MemoryType::NAMES))
        })?;
        let name = plain_name(key);
        if name.trim().is_empty() || memories.iter().any(|known| known.name == name) {
            let message = format!("the memory name '{key}' is blank or declared twice");
            return Err(module.flaw(key, message, "Give it a name of its own, with or without 'fmm:'"));
        }
        let default =
            (!default.is_nil()).then(|| kind.copy(module.scope, default, room)).transpose().map_err(|why| {
                let message = format!("the default of the memory '{key}' {why}");
                module.flaw(key, message, format!("Give it a value of the type {}", kind.name()))
            })?;
        room -= default.as_ref().map_or(0, text_length);
        memories.push(DeclaredMemory { name: name.to_owned(), kind, persistent, default });
    }
    Ok(memories)
}
