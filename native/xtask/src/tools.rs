//! Finds programs on the path, or fetches them from conda-forge into `.tools`.

use std::env;
use std::path::PathBuf;

use anyhow::Result;
use xshell::{Shell, cmd};

/// The first program of this name on `PATH`.
pub fn on_path(name: &str) -> Option<PathBuf> {
    let endings: &[&str] = if cfg!(windows) { &[".exe", ".bat", ".cmd"] } else { &[""] };
    let names: Vec<_> = endings.iter().map(|ending| format!("{name}{ending}")).collect();
    let path = env::var_os("PATH")?;
    env::split_paths(&path).flat_map(|folder| names.iter().map(move |name| folder.join(name))).find(|p| p.is_file())
}

/// The program of a package, installed on first use; `None` without `micromamba`.
pub fn from_conda_forge(sh: &Shell, name: &str, version: &str) -> Result<Option<PathBuf>> {
    let prefix = sh.current_dir().join(".tools").join(format!("{name}-{version}"));
    let program = prefix.join("bin").join(name);
    if !program.is_file() {
        let Some(micromamba) = on_path("micromamba").filter(|_| cfg!(unix)) else { return Ok(None) };
        cmd!(sh, "{micromamba} create --yes --quiet --prefix {prefix} --channel conda-forge {name}={version}").run()?;
    }
    Ok(Some(program))
}
