//! Modules, as far as loading needs to know them.

use std::collections::BTreeMap;

use super::{Diagnostic, Source};

/// A module's id is this and its name.
pub const MODULE_ID_PREFIX: &str = "fmm:pet/";

/// The value of one setting of a module.
#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Number(f64),
    Boolean(bool),
    Text(String),
    List(Vec<String>),
}

/// A module's source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ModuleFile {
    /// The file's stem, in lower case.
    pub name: String,
    pub source: Source,
}

/// What a module declares.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ModuleInfo {
    /// Full ids.
    pub dependencies: Vec<String>,
    /// The defaults.
    pub settings: BTreeMap<String, Setting>,
    /// Names, without the `fmm:` namespace.
    pub memories: Vec<String>,
    /// Ids.
    pub behaviors: Vec<String>,
    /// Ids.
    pub sensors: Vec<String>,
}

/// Compiles and runs a module file, and checks its declaration and id. When it gives `None` it has said why.
pub type Declare<'a> = dyn FnMut(&ModuleFile, &mut Vec<Diagnostic>) -> Option<ModuleInfo> + 'a;

/// A module that a variant runs.
#[derive(Clone, Debug, PartialEq)]
pub struct ModuleUse {
    pub name: String,
    /// All of its settings: the defaults, under the species' values, under the variant's.
    pub settings: BTreeMap<String, Setting>,
}
