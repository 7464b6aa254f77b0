//! The replay page and the studio's: building them from `web/`, checking them, and trying them in a browser.

use std::env::consts::EXE_SUFFIX;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::natives;
use crate::tools::Node;

pub const FOLDER: &str = "web";

/// Runs a script of `web/package.json`.
pub fn script(sh: &Shell, name: &str) -> Result<()> {
    Node::with_packages(sh, FOLDER)?.npm(sh, FOLDER, &["run", name])
}

pub fn browser_tests(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo build --workspace --locked --bin petmind").run()?;
    let _program = sh.push_env("PETMIND", natives::target_folder(sh).join(format!("debug/petmind{EXE_SUFFIX}")));
    script(sh, "test")
}
