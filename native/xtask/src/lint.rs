//! Every formatter, linter and type checker. All of them run, whichever fail.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::gradle::Gradle;
use crate::tools::Node;
use crate::{live, natives, notices, tools, web};

/// Each version of Rust has new lints and may format differently, so the checks stay on one.
const RUST: &str = "1.95.0";

const ACTIONLINT: &str = "1.7.12";

const LUA_LANGUAGE_SERVER: &str = "3.17.1";

type Check = fn(&Shell) -> Result<()>;

pub fn run(sh: &Shell) -> Result<()> {
    let checks: [(&str, Check); 9] = [
        ("rustfmt", |sh| Ok(pinned_cargo(sh)?.args(["fmt", "--all", "--check"]).run()?)),
        ("clippy", clippy),
        ("actionlint", actionlint),
        ("licence notices", |sh| notices::write(sh).map(drop)),
        ("luacheck", luacheck),
        ("lua-language-server", lua_types),
        ("the web pages", |sh| web::script(sh, "lint")),
        ("ESLint", eslint),
        ("javac and Checkstyle", |sh| {
            Gradle::with_jdk(sh, live::JDK)?
                .run(&["classes", "checkstyleMain", "checkstyleTest", "checkstyleBeside"], &[])
        }),
    ];
    let mut failed = Vec::new();
    for (name, check) in checks {
        if let Err(error) = check(sh) {
            eprintln!("{name}: {error:#}");
            failed.push(name);
        }
    }
    ensure!(failed.is_empty(), "these checks failed: {}", failed.join(", "));
    Ok(())
}

/// The Cargo of [`RUST`]: the one in use if it is that version under whatever name, and else rustup's.
fn pinned_cargo(sh: &Shell) -> Result<Cmd<'_>> {
    if cmd!(sh, "rustc --version").read()?.split(' ').nth(1) == Some(RUST) {
        return Ok(cmd!(sh, "cargo"));
    }
    let rustup = tools::on_path("rustup").with_context(|| format!("the lints need Rust {RUST}, or rustup"))?;
    let has = |tool| cmd!(sh, "{rustup} run {RUST} cargo {tool} --version").ignore_stderr().read().is_ok();
    if !(has("fmt") && has("clippy")) {
        cmd!(sh, "{rustup} toolchain install {RUST} --no-self-update --profile minimal --component rustfmt,clippy")
            .run()?;
    }
    Ok(cmd!(sh, "{rustup} run {RUST} cargo").env_remove("CARGO"))
}

fn clippy(sh: &Shell) -> Result<()> {
    let everything = ["--workspace", "--all-targets", "--all-features", "--locked"];
    Ok(pinned_cargo(sh)?.arg("clippy").args(everything).args(["--", "-D", "warnings"]).run()?)
}

fn actionlint(sh: &Shell) -> Result<()> {
    let program = on_path_or_from_conda_forge(sh, "actionlint", ACTIONLINT)?;
    let workflows = sh.read_dir(".github/workflows")?;
    Ok(cmd!(sh, "{program} {workflows...}").run()?)
}

fn luacheck(sh: &Shell) -> Result<()> {
    let program = tools::on_path("luacheck").context("not installed; Debian's package is lua-check")?;
    Ok(cmd!(sh, "{program} --quiet .").run()?)
}

fn eslint(sh: &Shell) -> Result<()> {
    let node = Node::with_packages(sh, "tests/live")?;
    let (node, eslint) = (node.program(), "tests/live/node_modules/eslint/bin/eslint.js");
    Ok(cmd!(sh, "{node} {eslint} --config tests/live/eslint.config.js --max-warnings 0 .").run()?)
}

fn lua_types(sh: &Shell) -> Result<()> {
    let name = "lua-language-server";
    let program = on_path_or_from_conda_forge(sh, name, LUA_LANGUAGE_SERVER)?;
    let (root, logs) = (sh.current_dir(), natives::target_folder(sh).join(name));
    Ok(cmd!(sh, "{program} --check {root} --checklevel=Warning --logpath={logs}").run()?)
}

fn on_path_or_from_conda_forge(sh: &Shell, name: &str, version: &str) -> Result<PathBuf> {
    match tools::on_path(name) {
        Some(program) => Ok(program),
        None => tools::from_conda_forge(sh, name, version)?.context("install it, or micromamba"),
    }
}
