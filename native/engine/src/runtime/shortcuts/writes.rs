//! What a module's functions could change after its text has run.
//!
//! This goes by names alone: one assignment to any `speed` makes every `speed` unknown. Only fields with text keys are
//! ever taken as known, so the `table` library needs no thought.

use rustc_hash::FxHashSet;

use super::bytecode::{CONSTANT, Code, op};
use crate::lua::Scope;
use crate::runtime::fields::DECLARATION_MARKS;
use crate::runtime::state::Module;

/// Through these, a module can write to a table without an assignment, or reach what does.
const BACK_DOORS: [&str; 3] = ["rawset", "_G", "_ENV"];
/// What `location:add` writes.
const COORDINATES: [&str; 3] = ["x", "y", "z"];

#[derive(Default)]
pub struct Writes<'s> {
    pub fields: FxHashSet<&'s [u8]>,
    pub upvalues: FxHashSet<&'s [u8]>,
}

impl<'s> Writes<'s> {
    /// `None` when any field might be written.
    pub fn find(scope: Scope<'s>, module: &Module) -> Option<Self> {
        let mut words = module.source.text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        // A name may follow a number with no space between.
        if module.code.can_reach_libraries() || words.any(|word| BACK_DOORS.iter().any(|name| word.ends_with(name))) {
            return None;
        }
        let mut writes = Self::default();
        writes.fields.extend(COORDINATES.iter().chain(&DECLARATION_MARKS).map(|name| name.as_bytes()));
        // The text itself never runs again.
        let mut functions = Code::read(scope.bytecode(scope.open_ref(&module.code.chunk))?)?.nested;
        while let Some(code) = functions.pop() {
            for instruction in &code.instructions {
                match instruction.op {
                    op::SETUPVAL => _ = writes.upvalues.insert(code.upvalue_names[instruction.b]),
                    op::SETTABLE | op::SETTABUP => {
                        writes.fields.extend(code.constants[instruction.b.checked_sub(CONSTANT)?].bytes());
                    }
                    _ => {}
                }
            }
            functions.extend(code.nested);
        }
        Some(writes)
    }
}
