//! Builds the server in `java-shim/live`, and has the client in `tests/live` play on it.

use std::env;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::gradle::Gradle;
use crate::natives::{self, Flavour};
use crate::tools::Node;
use crate::web;

/// What Minestom needs.
pub const JDK: u32 = 25;

/// A short run on few cores: a quick start matters more than peak speed.
const JVM: [&str; 5] = [
    "-Xmx1g",
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "--enable-native-access=ALL-UNNAMED",
    "--sun-misc-unsafe-memory-access=allow",
];

#[derive(clap::Args)]
pub struct Options {
    /// Run only the cases whose names contain one of these
    filters: Vec<String>,
    /// Let the server tick by the clock, as Paper does, and not in lock step with the client
    #[arg(long)]
    real_time: bool,
}

pub fn run(sh: &Shell, options: &Options) -> Result<()> {
    let node = Node::with_packages(sh, "tests/live")?;
    Node::with_packages(sh, web::FOLDER)?;
    let gradle = Gradle::with_jdk(sh, JDK)?;
    let library = natives::for_this_machine(sh, Flavour::Debug)?;
    let folder = natives::target_folder(sh).join("live");
    let (jars, server) = (folder.join("jars"), folder.join("server"));
    gradle.run(&[":live:gather"], &[("jarFolder", &jars)])?;
    sh.remove_path(&server)?;
    sh.create_dir(&server)?;

    let (java, class_path) = (gradle.java(), env::join_paths([jars.join("*"), library])?);
    let (node, physics) = (node.program(), sh.current_dir().join("tests/live/physics.js"));
    let (pace, filters) = (if options.real_time { "real-time" } else { "lock-step" }, &options.filters);
    let client = cmd!(sh, "{node} tests/live/run.js --pace {pace} --folder {server} {filters...} --");
    let client = client.arg(java).args(JVM).arg("-cp").arg(class_path);
    let client = client.args(["dev.petmind.live.LiveServer", pace]).args([node, &physics]);
    // The client has said what failed, and its count is to be the last line.
    let status = std::process::Command::from(client).status()?;
    if !status.success() {
        std::process::exit(status.code().unwrap_or(1));
    }
    Ok(())
}
