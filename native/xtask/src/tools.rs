//! Finds programs on the path, or fetches them from conda-forge into `.tools`.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

const NODE: u32 = 22;

/// The first program of this name on `PATH`.
pub fn on_path(name: &str) -> Option<PathBuf> {
    let endings: &[&str] = if cfg!(windows) { &[".exe", ".bat", ".cmd"] } else { &[""] };
    let names: Vec<_> = endings.iter().map(|ending| format!("{name}{ending}")).collect();
    let path = env::var_os("PATH")?;
    env::split_paths(&path).flat_map(|folder| names.iter().map(move |name| folder.join(name))).find(|p| p.is_file())
}

/// The program of a package, installed on first use; `None` without `micromamba`.
pub fn from_conda_forge(sh: &Shell, name: &str, version: &str) -> Result<Option<PathBuf>> {
    conda_package(sh, name, version, name)
}

/// The same for a program that is not named after its package.
pub fn conda_package(sh: &Shell, name: &str, version: &str, program: &str) -> Result<Option<PathBuf>> {
    let prefix = sh.current_dir().join(".tools").join(format!("{name}-{version}"));
    let program = prefix.join("bin").join(program);
    if !program.is_file() {
        let Some(micromamba) = on_path("micromamba").filter(|_| cfg!(unix)) else { return Ok(None) };
        cmd!(sh, "{micromamba} create --yes --quiet --prefix {prefix} --channel conda-forge {name}={version}").run()?;
    }
    Ok(Some(program))
}

/// A Node.js that is new enough for the packages of `tests/live` and `web`.
pub struct Node(PathBuf);

impl Node {
    /// Takes it from `PATH`, else from conda-forge, and installs a folder's packages if their lock file has changed.
    pub fn with_packages(sh: &Shell, folder: &str) -> Result<Self> {
        let is_new_enough = |node: &PathBuf| {
            let major = cmd!(sh, "{node} --print parseInt(process.versions.node)").read();
            major.is_ok_and(|major| major.parse().is_ok_and(|major: u32| major >= NODE))
        };
        let node = match on_path("node").filter(is_new_enough) {
            Some(node) => node,
            None => conda_package(sh, "nodejs", &NODE.to_string(), "node")?
                .with_context(|| format!("no Node.js {NODE} or later: install it, or micromamba"))?,
        };

        let (node, lock) = (Self(node), sh.read_file(format!("{folder}/package-lock.json"))?);
        let installed = format!("{folder}/node_modules/.installed-lock.json");
        if sh.read_file(&installed).ok().as_ref() != Some(&lock) {
            node.npm(sh, folder, &["ci", "--ignore-scripts", "--no-audit", "--no-fund"])?;
            sh.write_file(installed, lock)?;
        }
        Ok(node)
    }

    pub fn npm(&self, sh: &Shell, folder: &str, arguments: &[&str]) -> Result<()> {
        // npm runs on the first `node` of its path.
        let folders = sh.var_os("PATH").unwrap_or_default();
        let path = env::join_paths(self.0.parent().map(Into::into).into_iter().chain(env::split_paths(&folders)))?;
        let (_path, _in_package) = (sh.push_env("PATH", path), sh.push_dir(folder));
        let npm = if cfg!(windows) { "npm.cmd" } else { "npm" };
        Ok(cmd!(sh, "{npm} {arguments...}").run()?)
    }

    pub fn program(&self) -> &Path {
        &self.0
    }
}
