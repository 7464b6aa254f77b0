//! `require`: libraries that are compiled once, and run in the sandbox of each module that asks for them.

use super::{Failure, Held, Limits, Natives, Ref, Sandbox, Value, Vm, source};

/// The start of every library's path. An error keeps such a place in its message, and takes its line from the module.
pub const LIBRARY_FOLDER: &str = "pet_libraries/";

/// It is Lua, so that it is metered like the module's own code, and a script can wait inside a library.
const REQUIRE: &str = include_str!("require.lua");

/// All libraries of one machine.
pub struct Libraries {
    /// Gives a sandbox its `require`.
    install: Ref,
    /// By name: a compiled library, or why there is none. Only `require` ever holds this table.
    chunks: Ref,
    longest: usize,
}

impl Libraries {
    pub fn new(vm: &mut Vm) -> Self {
        vm.scope(None, |scope| {
            let install = source::compile(scope, "=require", REQUIRE).expect("it is valid Lua");
            Self { install, chunks: scope.keep(scope.table(0)), longest: 0 }
        })
    }

    /// Compiles a library under a lower-case name. One that fails gives its failure to whoever requires it too.
    pub fn add(&mut self, vm: &mut Vm, name: &str, path: &str, text: &str) -> Result<(), Failure> {
        self.longest = self.longest.max(text.len());
        let chunk = vm.scope(None, |scope| source::compile(scope, &format!("={path}"), text));
        match &chunk {
            Ok(chunk) => vm.scope(None, |scope| {
                scope.open_ref(&self.chunks).table().map(|chunks| chunks.set(name, scope.open_ref(chunk)));
            }),
            Err(Failure { message, .. }) if message.starts_with(LIBRARY_FOLDER) => self.refuse(vm, name, message),
            Err(Failure { message, .. }) => self.refuse(vm, name, &format!("{path} {message}")),
        }
        chunk.map(drop)
    }

    /// Makes it an error, with this message, to require a name.
    pub fn refuse(&mut self, vm: &mut Vm, name: &str, why: &str) {
        vm.scope(None, |scope| {
            scope.open_ref(&self.chunks).table().map(|chunks| chunks.set(name, Value::from(why)));
        });
    }

    /// The length of the longest text; 0 when there is none.
    pub fn longest(&self) -> usize {
        self.longest
    }

    /// Gives a new sandbox the global `require`.
    pub fn install(&self, vm: &mut Vm, sandbox: &Sandbox, natives: &mut dyn Natives) -> Result<(), Failure> {
        let args = [&sandbox.globals(), &Held::Ref(self.chunks.clone())];
        vm.call(Limits::TOP_LEVEL, sandbox, natives, &self.install, &args).map(drop)
    }
}
