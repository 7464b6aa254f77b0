//! Telling an author which callbacks need Lua, and why.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::{Shortcuts, Translator};
use crate::lua::{Natives, Vm};
use crate::runtime::bytecode::Code;
use crate::runtime::callbacks::Instance;
use crate::runtime::declarations::closures;
use crate::runtime::sharing::{Changes, Graph, Obstacle, Roots};
use crate::runtime::state::{Module, Program};

/// Settings decide which paths a callback has, so a module is translated for this many of the variants that run it.
const MAX_PROGRAMS: usize = 16;
const NOT_UNIFORM: &str =
    "its code outside the callbacks prints, draws a random number, uses pairs or next, or turns a table into text";
/// A line with one of these is pointed at as the likely reason.
const VARYING: [&str; 5] = ["random", "print", "pairs", "next", "tostring"];

/// How one callback runs.
#[derive(Default)]
struct Finding {
    name: String,
    has_shortcut: bool,
    lacks_shortcut: bool,
    /// The lines at which Lua takes over.
    lines: BTreeSet<usize>,
}

/// A heading for the module, and under it each callback that can need Lua.
pub fn explain_speed(vm: &mut Vm, natives: &mut dyn Natives, module: &Rc<Module>, all: &[Rc<Program>]) -> Vec<String> {
    let position = |program: &Program| program.modules.iter().position(|(used, _)| Rc::ptr_eq(used, module));
    let programs: Vec<_> = all.iter().filter_map(|it| Some((it, position(it)?))).take(MAX_PROGRAMS).collect();
    let id = &module.id;
    if programs.is_empty() {
        return vec![format!("{id}: no species runs it")];
    }
    let quote = |line: usize| {
        let (source, line) = module.place(Some(line as u32));
        let line = line.unwrap_or(1) as usize;
        let text = source.text.lines().nth(line.saturating_sub(1)).unwrap_or_default();
        format!("    {}:{line}: {}", source.path, text.trim())
    };
    let mut findings = Vec::new();
    for (program, index) in programs {
        if let Err(Obstacle { line, reason }) = translate(vm, natives, program, index, &mut findings) {
            return [format!("{id}: every callback needs Lua, because {reason}")]
                .into_iter()
                .chain(line.map(quote))
                .collect();
        }
    }
    let quick = findings.iter().filter(|it| !it.lacks_shortcut && it.lines.is_empty()).count();
    let mut lines = vec![format!("{id}: no Lua for {quick} of {}", crate::words::count(findings.len(), "callback"))];
    for finding in findings.iter().filter(|it| it.lacks_shortcut || !it.lines.is_empty()) {
        let how_often = if finding.has_shortcut { "needs Lua when it comes to" } else { "always needs Lua" };
        lines.push(format!("  {} {how_often}", finding.name));
        lines.extend(finding.lines.iter().copied().map(quote));
    }
    lines
}

/// Does for one program what its first pet would, and adds the outcome to `findings`.
fn translate(
    vm: &mut Vm,
    natives: &mut dyn Natives,
    program: &Program,
    index: usize,
    findings: &mut Vec<Finding>,
) -> Result<(), Obstacle> {
    let (module, settings) = &program.modules[index];
    let unsteady = || Obstacle { line: None, reason: "it does not load the same way each time" };
    let sandbox = module.sandbox(vm, settings);
    let returned = module.code.run(vm, &sandbox, natives).map_err(|_| unsteady())?;
    let uniform = vm.was_uniform();
    vm.scope(None, |scope| {
        if !uniform {
            let code = scope.bytecode(scope.open_ref(&module.code.chunk)).and_then(Code::read);
            let text: Vec<_> = module.source.text.lines().collect();
            let varies =
                |line: &usize| text.get(line - 1).is_some_and(|text| VARYING.iter().any(|it| text.contains(it)));
            return Err(Obstacle {
                line: code.and_then(|code| code.lines.into_iter().find(varies)),
                reason: NOT_UNIFORM,
            });
        }
        let mut declared = closures(module, scope, &returned).map_err(|_| unsteady())?;
        let context = scope.open(&Instance::context(scope, settings));
        let roots = Roots { returned: scope.open(&returned), context, globals: scope.open(&sandbox.globals()) };
        let graph = Graph::new(scope, roots, sandbox.memory())?;
        let changes = Changes::find(&graph)?;
        let mut note = |name: std::fmt::Arguments<'_>, has_shortcut: bool, lines: &[usize]| {
            let name = name.to_string();
            let position = findings.iter().position(|finding| finding.name == name).unwrap_or_else(|| {
                findings.push(Finding { name, ..Finding::default() });
                findings.len() - 1
            });
            let finding = &mut findings[position];
            *if has_shortcut { &mut finding.has_shortcut } else { &mut finding.lacks_shortcut } = true;
            finding.lines.extend(lines);
        };
        let translator = Translator::new(scope, program, (&graph, &changes), context);
        Shortcuts::translate(translator, module, &mut declared, &mut note);
        for (behavior, callbacks) in module.behaviors.iter().zip(&declared.behaviors) {
            let nodes = callbacks.run.iter().flat_map(|root| root.outline().0);
            for node in nodes.filter(|node| node.kind == "script") {
                note(format_args!("{}/{}, as a script,", behavior.id, node.path), false, &[]);
            }
        }
        for handler in &module.handlers {
            note(format_args!("{}/on.{}, as a handler,", module.id, handler.kind.name()), false, &[]);
        }
        Ok(())
    })
}
