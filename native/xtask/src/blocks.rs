//! Writes the simulator's tables of blocks, states, shapes and sounds from the npm package `minecraft-data`.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::Value;
use xshell::{Shell, cmd};

use crate::{natives, tools};

const PACKAGE_VERSION: &str = "3.119.0";
/// The second adds the blocks whose names the first has dropped.
const GAME_VERSIONS: [&str; 2] = ["26.1", "1.21.4"];
/// These have an `age` and are no plants.
const NEVER_GROW: [&str; 2] = ["fire", "frosted_ice"];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Block {
    name: String,
    emit_light: u8,
    min_state_id: usize,
    default_state: usize,
    states: Vec<Property>,
}

#[derive(Deserialize)]
struct Property {
    name: String,
    #[serde(default = "true_then_false")]
    values: Vec<String>,
}

#[derive(Deserialize)]
struct Named {
    name: String,
}

fn true_then_false() -> Vec<String> {
    vec!["true".to_owned(), "false".to_owned()]
}

/// Lines that are written once each, and referred to by their number.
#[derive(Default)]
struct Table(Vec<String>);

impl Table {
    fn number(&mut self, line: String) -> usize {
        self.0.iter().position(|known| *known == line).unwrap_or_else(|| {
            self.0.push(line);
            self.0.len() - 1
        })
    }
}

pub fn run(sh: &Shell) -> Result<()> {
    let npm = tools::on_path("npm").context("npm is missing; install Node.js")?;
    let folder = sh.create_dir(natives::target_folder(sh).join("minecraft-data"))?;
    cmd!(sh, "{npm} pack --silent --pack-destination {folder} minecraft-data@{PACKAGE_VERSION}").run()?;
    let archive = folder.join(format!("minecraft-data-{PACKAGE_VERSION}.tgz"));

    let (mut blocks, mut states, mut shapes) = (Vec::<String>::new(), Table::default(), Table::default());
    for version in GAME_VERSIONS {
        let collisions: Value = serde_json::from_str(&unpack(sh, &archive, version, "blockCollisionShapes")?)?;
        for block in serde_json::from_str::<Vec<Block>>(&unpack(sh, &archive, version, "blocks")?)? {
            if blocks.iter().any(|line| line.split(' ').next() == Some(&block.name)) {
                continue;
            }
            let listed = &collisions["blocks"][&block.name];
            let mut numbers = Vec::new();
            for id in listed.as_array().map_or(std::slice::from_ref(listed), Vec::as_slice) {
                numbers.push(shapes.number(boxes(&collisions["shapes"][id.to_string()])?).to_string());
            }
            if numbers.iter().all(|number| *number == numbers[0]) {
                numbers.truncate(1);
            }
            let line = states.number(format!("{}: {}", properties(&block), numbers.join(" ")));
            let age = block.states.iter().find(|it| it.name == "age" && !NEVER_GROW.contains(&block.name.as_str()));
            let last_stage = age.map_or(0, |age| age.values.len() - 1);
            blocks.push(format!("{} {} {last_stage} {line}", block.name, block.emit_light));
        }
    }

    let credit = format!("From minecraft-data {PACKAGE_VERSION} (see LICENSE-minecraft-data) by `cargo xtask blocks`.");
    let [newest, oldest] = GAME_VERSIONS;
    let write = |name: &str, heading: &str, lines: &[String]| {
        sh.write_file(format!("native/sim/data/{name}.txt"), format!("# {credit}\n{heading}\n{}\n", lines.join("\n")))
    };
    let names = |version, table| -> Result<BTreeSet<String>> {
        let entries: Vec<Named> = serde_json::from_str(&unpack(sh, &archive, version, table)?)?;
        Ok(entries.into_iter().map(|entry| entry.name).collect())
    };
    let sounds = Vec::from_iter(&names(newest, "sounds")? | &names(oldest, "sounds")?);
    write("sounds", &format!("# The sounds of Minecraft {newest} and {oldest}."), &sounds)?;
    let plain = sh.read_file("native/sim/data/particles.txt")?.lines().map(str::to_owned).collect();
    let others = Vec::from_iter(&names(oldest, "particles")? - &plain);
    write("particles_with_data", &format!("# The particles of Minecraft {oldest} that particles.txt lacks."), &others)?;
    let columns = "# name, light given off, last growth stage, row of states.txt (from 0)";
    write("blocks", &format!("# The blocks of Minecraft {newest} and {oldest}.\n{columns}"), &blocks)?;
    let columns = "# Properties, with * before each default. After the colon, the row of shapes.txt (from 0) for all states,\n\
                   # or for each in turn, with the last property changing fastest.";
    write("states", columns, &states.0)?;
    Ok(write("shapes", "# Boxes as x,y,z,x,y,z in 32nds of a block; - is no box.", &shapes.0)?)
}

fn unpack(sh: &Shell, archive: &Path, version: &str, name: &str) -> Result<String> {
    let member = format!("package/minecraft-data/data/pc/{version}/{name}.json");
    Ok(cmd!(sh, "tar -xzOf {archive} {member}").read()?)
}

fn properties(block: &Block) -> String {
    let (mut rest, mut words) = (block.default_state - block.min_state_id, Vec::new());
    for Property { name, values } in block.states.iter().rev() {
        let mut values = values.clone();
        let count = values.len();
        values[rest % count].insert(0, '*');
        rest /= count;
        words.insert(0, format!("{name}={}", values.join(",")));
    }
    words.join(" ")
}

fn boxes(shape: &Value) -> Result<String> {
    let mut words = Vec::new();
    for corners in Vec::<[f64; 6]>::deserialize(shape)? {
        let parts = corners.map(|part| part * 32.0);
        ensure!(parts.iter().all(|part| part.fract() == 0.0), "the box {corners:?} is not in 32nds of a block");
        words.push(parts.map(|part| (part as i32).to_string()).join(","));
    }
    Ok(if words.is_empty() { "-".to_owned() } else { words.join(" ") })
}
