//! Every formatter, linter and type checker. All of them run, whichever fail.

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::gradle::Gradle;
use crate::tools::Node;
use crate::{live, natives, tools};

const LUA_LANGUAGE_SERVER: &str = "3.17.1";

const TYPESCRIPT: &str = "typescript@5.9.3";

type Check = fn(&Shell) -> Result<()>;

pub fn run(sh: &Shell) -> Result<()> {
    let checks: [(&str, Check); 7] = [
        ("rustfmt", |sh| Ok(cmd!(sh, "cargo fmt --all --check").run()?)),
        ("clippy", |sh| {
            Ok(cmd!(sh, "cargo clippy --workspace --all-targets --all-features --locked -- -D warnings").run()?)
        }),
        ("luacheck", luacheck),
        ("lua-language-server", lua_types),
        ("tsc", replay_page_types),
        ("ESLint", eslint),
        ("javac and Checkstyle", |sh| {
            Gradle::with_jdk(sh, live::JDK)?.run(&["classes", "checkstyleMain", "checkstyleTest"], &[])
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

fn luacheck(sh: &Shell) -> Result<()> {
    let program = tools::on_path("luacheck").context("not installed; Debian's package is lua-check")?;
    Ok(cmd!(sh, "{program} --quiet .").run()?)
}

fn eslint(sh: &Shell) -> Result<()> {
    let node = Node::with_packages(sh)?;
    let (node, eslint) = (node.program(), "tests/live/node_modules/eslint/bin/eslint.js");
    Ok(cmd!(sh, "{node} {eslint} --config tests/live/eslint.config.js --max-warnings 0 .").run()?)
}

fn replay_page_types(sh: &Shell) -> Result<()> {
    let npx = tools::on_path("npx").context("npx is missing; install Node.js")?;
    Ok(cmd!(sh, "{npx} --yes --package {TYPESCRIPT} tsc --project native/sim/replay/jsconfig.json").run()?)
}

fn lua_types(sh: &Shell) -> Result<()> {
    let name = "lua-language-server";
    let program = match tools::on_path(name) {
        Some(program) => program,
        None => tools::from_conda_forge(sh, name, LUA_LANGUAGE_SERVER)?.context("install it, or micromamba")?,
    };
    let (root, logs) = (sh.current_dir(), natives::target_folder(sh).join(name));
    Ok(cmd!(sh, "{program} --check {root} --checklevel=Warning --logpath={logs}").run()?)
}
