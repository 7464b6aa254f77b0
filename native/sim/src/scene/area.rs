//! The entries of a world's `blocks`.

use std::path::{Path, PathBuf};

use petmind_engine::world::IVec3;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Chunks, Lined, Point, Scene};

/// Marks a file's path in [`Area::block`]. No block's name begins like this.
const SCHEMATIC: &str = "schematic:";

/// One block (`at`) or a box (`from` and `to`), and what it becomes.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(try_from = "Keys")]
pub struct Area {
    pub at: Option<Point>,
    pub from: Option<Point>,
    pub to: Option<Point>,
    /// A block with its state, or `schematic:` and a path, which [`Area::schematic`] reads.
    pub block: Option<String>,
    pub biome: Option<String>,
    /// The state of every chunk that the area touches.
    pub chunks: Option<Chunks>,
}

/// An area as it is written. [`Area`] has no field for `schematic`, so that programs can go on building it by its fields.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(inline)]
struct Keys {
    at: Option<Point>,
    from: Option<Point>,
    to: Option<Point>,
    /// A Minecraft block, with its state if need be: 'campfire[lit=false]'.
    block: Option<String>,
    /// A .schem file from WorldEdit, relative to the scene file. `at` is its lowest north-west corner.
    schematic: Option<String>,
    biome: Option<String>,
    /// The state of every chunk that the area touches.
    chunks: Option<Chunks>,
}

impl TryFrom<Keys> for Area {
    type Error = &'static str;

    fn try_from(Keys { at, from, to, block, schematic, biome, chunks }: Keys) -> Result<Self, Self::Error> {
        if schematic.is_some() && (block.is_some() || at.is_none() || from.or(to).is_some()) {
            return Err(
                "`schematic` needs `at`, for its lowest north-west corner, and goes without `from`, `to` and `block`",
            );
        }
        Ok(Self { at, from, to, block: schematic.map(|file| format!("{SCHEMATIC}{file}")).or(block), biome, chunks })
    }
}

impl Area {
    /// The file that it takes its blocks from, as the scene names it.
    pub fn schematic(&self) -> Option<&Path> {
        self.block.as_deref()?.strip_prefix(SCHEMATIC).map(Path::new)
    }

    /// Its lowest and highest blocks. A schematic's are known only once it is read.
    pub(crate) fn corners(&self) -> Result<(IVec3, IVec3), String> {
        match (self.at, self.from, self.to) {
            (Some(at), None, None) => Ok((at.cell(), at.cell())),
            (None, Some(from), Some(to)) => Ok((from.cell().min(to.cell()), from.cell().max(to.cell()))),
            _ => Err("say where: either `at`, or both `from` and `to`".to_owned()),
        }
    }
}

impl Scene {
    /// The areas of all its worlds.
    pub(crate) fn areas(&self) -> impl Iterator<Item = &Lined<Area>> {
        self.world.iter().chain(self.worlds.values()).flat_map(|world| &world.blocks)
    }

    /// The schematic files that it loads.
    pub fn schematics(&self) -> impl Iterator<Item = PathBuf> {
        self.areas().filter_map(|area| self.schematic_of(area))
    }

    pub(crate) fn schematic_of(&self, area: &Area) -> Option<PathBuf> {
        Some(Path::new(&self.source.path).parent().unwrap_or(Path::new("")).join(area.schematic()?))
    }
}
