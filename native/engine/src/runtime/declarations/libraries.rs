//! Compiling the libraries of a content folder.

use crate::content::{Diagnostic, Folder, read_libraries};
use crate::lua::{Libraries, Vm};

/// A library that does not compile gets a note. The warning goes to each module that needs it.
pub fn compile_libraries(vm: &mut Vm, folder: &Folder, diagnostics: &mut Vec<Diagnostic>) -> Libraries {
    let mut libraries = Libraries::new(vm);
    for file in read_libraries(folder, diagnostics) {
        let Some(source) = &file.source else {
            libraries.refuse(vm, &file.name, &format!("{} cannot be read", file.path));
            continue;
        };
        if let Err(failure) = libraries.add(vm, &file.name, &file.path, &source.text) {
            let place = failure.message.strip_prefix(&file.path).and_then(|rest| rest.split_once(": "));
            let line = place.and_then(|(line, _)| line.trim_start_matches(':').parse().ok());
            let message = place.map_or(failure.message.as_str(), |(_, message)| message);
            diagnostics.push(Diagnostic::warning(source, line, message).remedy("Correct the Lua code there").note());
        }
        vm.collect_fully_if_due();
    }
    libraries
}
