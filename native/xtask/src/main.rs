//! `cargo xtask`: builds the jar, and runs the checks that need more than Cargo.

mod bench;
mod blocks;
mod bridge;
mod gradle;
mod lint;
mod live;
mod natives;
mod notices;
mod tools;
mod web;

use std::env;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::Parser;
use xshell::{Shell, cmd};

use gradle::Gradle;
use natives::Flavour;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run the Rust tests and the bridge's tests and build the jar; with PAPER_API set, run verify-paper too
    Test,
    /// Build the plugin with this machine's library inside, and print the jar's path
    Jar {
        /// Skip optimisation: quick to build, slow to run
        #[arg(long)]
        debug: bool,
        /// Pack the libraries that `cargo xtask native` has put in this folder, in place of this machine's
        #[arg(long, value_name = "FOLDER", conflicts_with = "debug")]
        natives: Option<PathBuf>,
    },
    /// Build the library for a release jar into target/natives/release
    Native {
        /// Rust target triples. Those for Linux need cargo-zigbuild
        #[arg(required = true)]
        targets: Vec<String>,
    },
    /// Hold the plugin against Paper's real API, and run its tests in MockBukkit
    VerifyPaper,
    /// Have a real client play with pets on a Minestom server
    Live(live::Options),
    /// Generate both ends of the JNI bridge from the engine's world interface
    Bridge,
    /// Build the replay page and the studio's from web/
    Web,
    /// Try the replay page and the studio in Chromium
    Browser,
    /// Run every formatter, linter and type checker
    Lint,
    /// Write the third-party licence notices that go into the jar, and print their path
    Notices,
    /// Write the simulator's tables of blocks and shapes anew from the npm package minecraft-data
    Blocks,
    /// Measure the engine against a runtime on LuaJ
    Bench(bench::Options),
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("xtask is two folders down")
}

fn run(task: Task) -> Result<()> {
    let sh = Shell::new()?;
    sh.change_dir(root());
    match task {
        Task::Test => test(&sh),
        Task::Jar { natives: Some(folder), .. } => jar(&sh, &std::path::absolute(folder)?),
        Task::Jar { debug, .. } => {
            jar(&sh, &natives::for_this_machine(&sh, if debug { Flavour::Debug } else { Flavour::Optimised })?)
        }
        Task::Native { targets } => targets.iter().try_for_each(|target| natives::for_release(&sh, target)),
        Task::VerifyPaper => java_tests(&sh, &[":paper:verifyPaper"]),
        Task::Notices => notices::write(&sh).map(|file| println!("{}", file.display())),
        Task::Blocks => blocks::run(&sh),
        Task::Live(options) => live::run(&sh, &options),
        Task::Bridge => bridge::write(root()),
        Task::Web => web::script(&sh, "build"),
        Task::Browser => web::browser_tests(&sh),
        Task::Lint => lint::run(&sh),
        Task::Bench(options) => bench::run(&sh, &options),
    }
}

fn test(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo test --workspace --locked").run()?;
    let verify = env::var_os("PAPER_API").is_some_and(|path| !path.is_empty());
    java_tests(sh, if verify { &[":bridge:test", ":paper:verifyPaper"] } else { &[":bridge:test"] })?;
    jar(sh, &natives::for_this_machine(sh, Flavour::Optimised)?)?;
    if !verify {
        println!("verify-paper was skipped, because PAPER_API is not set.");
    }
    Ok(())
}

fn java_tests(sh: &Shell, tasks: &[&str]) -> Result<()> {
    let gradle = Gradle::find(sh)?;
    gradle.run(tasks, &[("testNatives", &natives::for_this_machine(sh, Flavour::Testing)?)])
}

fn jar(sh: &Shell, natives: &Path) -> Result<()> {
    ensure!(natives.join("natives").is_dir(), "{} has no folder named natives", natives.display());
    let (folder, notices) = (natives::target_folder(sh), notices::write(sh)?);
    Gradle::find(sh)?.run(&[":paper:jar"], &[("natives", natives), ("notices", &notices), ("jarFolder", &folder)])?;
    let jar = folder.join(format!("PetMind-{}.jar", env!("CARGO_PKG_VERSION")));
    notices::require_in(sh, &jar)?;
    println!("{}", jar.display());
    Ok(())
}
