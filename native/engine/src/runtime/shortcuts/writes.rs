//! What a module's functions could change after its text has run.
//!
//! This goes by names alone: one assignment to any `speed` makes every `speed` unknown. Only fields with text keys are
//! ever taken as known, so the `table` library needs no thought.

use rustc_hash::FxHashSet;

use super::bytecode::{CONSTANT, Code, op};
use crate::lua::Scope;
use crate::runtime::fields::DECLARATION_MARKS;
use crate::runtime::state::Module;

/// Longer modules are left to Lua, since all of a module's code has to be read.
const MAX_SOURCE: usize = 64 << 10;
/// Through these, a module can write to a table without an assignment, or reach what does.
const BACK_DOORS: [&str; 3] = ["rawset", "_G", "_ENV"];
/// What `location:add` writes.
const COORDINATES: [&str; 3] = ["x", "y", "z"];

/// Why a module gets no shortcuts at all.
pub struct Obstacle {
    pub line: Option<usize>,
    pub reason: &'static str,
}

#[derive(Default)]
pub struct Writes<'s> {
    pub fields: FxHashSet<&'s [u8]>,
    pub upvalues: FxHashSet<&'s [u8]>,
}

impl<'s> Writes<'s> {
    /// Fails when any field might be written.
    pub fn find(scope: Scope<'s>, module: &Module) -> Result<Self, Obstacle> {
        let text = &module.source.text;
        if text.len() > MAX_SOURCE {
            return Err(Obstacle { line: None, reason: "it is longer than 64 KB" });
        }
        let line_with = |found: fn(&str) -> bool| text.lines().position(found).map(|index| index + 1);
        if module.code.can_reach_libraries() {
            return Err(Obstacle { line: line_with(|line| line.contains("require")), reason: "it can load libraries" });
        }
        if let line @ Some(_) = line_with(has_back_door) {
            return Err(Obstacle { line, reason: "it names rawset, _G or _ENV" });
        }
        let mut writes = Self::default();
        writes.fields.extend(COORDINATES.iter().chain(&DECLARATION_MARKS).map(|name| name.as_bytes()));
        let code = scope.bytecode(scope.open_ref(&module.code.chunk)).and_then(Code::read);
        // The text itself never runs again.
        let mut functions = code.ok_or(Obstacle { line: None, reason: "its functions nest too deeply" })?.nested;
        while let Some(code) = functions.pop() {
            for (instruction, &line) in code.instructions.iter().zip(&code.lines) {
                match instruction.op {
                    op::SETUPVAL => _ = writes.upvalues.insert(code.upvalue_names[instruction.b]),
                    op::SETTABLE | op::SETTABUP => {
                        let computed = Obstacle { line: Some(line), reason: "a function assigns to a computed key" };
                        writes
                            .fields
                            .extend(code.constants[instruction.b.checked_sub(CONSTANT).ok_or(computed)?].bytes());
                    }
                    _ => {}
                }
            }
            functions.extend(code.nested);
        }
        Ok(writes)
    }
}

fn has_back_door(line: &str) -> bool {
    let mut words = line.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    // A name may follow a number with no space between.
    words.any(|word| BACK_DOORS.iter().any(|name| word.ends_with(name)))
}
