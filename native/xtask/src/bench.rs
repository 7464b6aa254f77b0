//! Builds the benchmark in `java-shim/bench`, and runs it in a JVM of its own.

use std::env;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::gradle::Gradle;
use crate::natives::{self, Flavour};

/// A server's usual collector and a fixed heap. LuaJ's interpreter loop is a method that the JIT must not skip.
const JVM: [&str; 6] = [
    "-Xms1g",
    "-Xmx1g",
    "-XX:+UseG1GC",
    "-XX:+AlwaysPreTouch",
    "-XX:-DontCompileHugeMethods",
    "--enable-native-access=ALL-UNNAMED",
];

const WORKLOADS: [&str; 6] = ["following", "idling", "authored", "tree", "tick", "walking"];

#[derive(clap::Args)]
pub struct Options {
    /// Measure only the speedups at 1,000 pets
    #[arg(long)]
    quick: bool,
    /// Run only PetMind on this workload, for a profiler to watch
    #[arg(long, value_name = "WORKLOAD", value_parser = WORKLOADS, conflicts_with = "quick")]
    only: Option<String>,
    /// How many pets --only runs
    #[arg(long, default_value_t = 1000, requires = "only", value_parser = clap::value_parser!(u32).range(10..=20_000))]
    pets: u32,
    /// For how long --only runs
    #[arg(long, default_value_t = 20, requires = "only", value_parser = clap::value_parser!(u32).range(1..=3600))]
    seconds: u32,
    /// With --only, leave every callback to Lua
    #[arg(long, requires = "only")]
    in_lua: bool,
    /// Time ticks by the thread's CPU time, for a machine that is busy with other work
    #[arg(long)]
    thread_time: bool,
}

pub fn run(sh: &Shell, options: &Options) -> Result<()> {
    let gradle = Gradle::find(sh)?;
    let library = natives::for_this_machine(sh, Flavour::Bench)?;
    let jars = natives::target_folder(sh).join("bench");
    gradle.run(&[":bench:gather"], &[("jarFolder", &jars)])?;

    let (java, class_path) = (gradle.java(), env::join_paths([jars.join("*"), library])?);
    let mode = match &options.only {
        Some(workload) if workload == "walking" => {
            vec![workload.clone(), options.pets.to_string(), options.seconds.to_string()]
        }
        Some(workload) => vec![
            "only".into(),
            workload.clone(),
            options.pets.to_string(),
            options.seconds.to_string(),
            (!options.in_lua).to_string(),
        ],
        None => vec![if options.quick { "quick" } else { "full" }.to_owned()],
    };
    let clock = format!("-DthreadTime={}", options.thread_time);
    Ok(cmd!(sh, "{java} {JVM...} {clock} -cp {class_path} dev.petmind.bench.Bench {mode...}").run()?)
}
