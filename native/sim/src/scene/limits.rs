//! How much one scene may hold. Everything is added up before anything is built.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::path::PathBuf;

use petmind_engine::content::Diagnostic;
use petmind_engine::world::IVec3;

use super::Scene;
use crate::schematic::Schematic;

/// The most blocks that one area or schematic may set.
pub(crate) const MAX_FILL: u64 = 4_000_000;
/// Each takes 8 KB.
const MAX_SECTIONS: i64 = 50_000;
const MAX_SCHEMATICS: usize = 64;
const MAX_CREATURES: u64 = 65_535;
/// For a name that is copied to every pet of a `count`.
const MAX_GROUP_NAME: usize = 100;
const MAX_CLAIMS: u64 = 1_000_000;

/// The files that a scene loads, each read once, and how much of the world it changes.
#[derive(Default)]
pub(crate) struct Builds {
    pub schematics: BTreeMap<PathBuf, Schematic>,
    pub notes: Vec<Diagnostic>,
    /// The columns of blocks that are set, counted once for each area.
    pub columns: i64,
    sections: i64,
}

impl Builds {
    fn add(&mut self, low: IVec3, high: IVec3) -> Result<(), &'static str> {
        // No world has blocks beyond these heights.
        let (low, high) = (low.with_y(low.y.max(-64)), high.with_y(high.y.min(319)));
        let span = |low: IVec3, high: IVec3| (high - low + 1).max(IVec3::ZERO).as_i64vec3();
        self.columns += span(low, high).x * span(low, high).z;
        self.sections += span(low >> 4, high >> 4).element_product();
        if self.sections > MAX_SECTIONS {
            return Err("with this, the scene's areas reach into more than 50,000 sections of 16 by 16 by 16 blocks");
        }
        Ok(())
    }
}

impl Scene {
    /// Reads the schematics, and refuses areas that are too large together.
    pub(crate) fn builds(&self) -> Result<Builds, Diagnostic> {
        let mut builds = Builds::default();
        let cues = self.events.iter().filter(|cue| cue.block.is_some()).map(|cue| (cue.line, cue.area()));
        let areas = self.areas().filter(|area| area.block.is_some()).map(|area| (area.line, area.value.clone()));
        for (line, area) in areas.chain(cues) {
            let (low, mut high) = area.corners().map_err(|why| self.problem(line, why))?;
            if let Some(path) = self.schematic_of(&area) {
                let about = |clause: &str| self.problem(line, format!("{} {clause}", path.display()));
                let full = builds.schematics.len() == MAX_SCHEMATICS;
                let schematic = match builds.schematics.entry(path.clone()) {
                    Entry::Occupied(known) => known.into_mut(),
                    Entry::Vacant(_) if full => return Err(about("is one too many: a scene can load 64 schematics")),
                    Entry::Vacant(new) => {
                        let read = Schematic::read(&path).map_err(|why| about(&why.cause).remedy(why.remedy))?;
                        builds.notes.extend(read.remarks.iter().map(|remark| about(remark).note()));
                        new.insert(read)
                    }
                };
                high = low + schematic.size - 1;
            }
            let remedy = "Use `ground` and `ground_block` for a wide floor, or split the scene";
            builds.add(low, high).map_err(|why| self.problem(line, why).remedy(remedy))?;
        }
        Ok(builds)
    }

    /// Refuses too many pets and mobs, and too many claims about them.
    pub(super) fn check_numbers(&self) -> Result<(), Diagnostic> {
        let placed = self.events.iter().filter_map(|cue| Some((cue.line, cue.place.as_ref()?)));
        let mut creatures = (self.mobs.len() + self.events.iter().filter(|cue| cue.spawn.is_some()).count()) as u64;
        let mut groups = BTreeMap::new();
        for (line, pet) in self.pets.iter().map(|pet| (pet.line, &pet.value)).chain(placed) {
            if pet.count.is_some() && pet.name.chars().count() > MAX_GROUP_NAME {
                return Err(self.problem(line, "a name with a `count` can have 100 characters").remedy("Shorten it"));
            }
            creatures += u64::from(pet.count.unwrap_or(1));
            if creatures > MAX_CREATURES {
                return Err(self
                    .problem(line, "with this, the scene has more than 65,535 pets and mobs")
                    .remedy("Lower `count`"));
            }
            groups.extend(pet.count.map(|count| (pet.name.as_str(), u64::from(count))));
        }
        let mut claims = 0;
        for claim in &self.expect {
            claims += claim.pet.as_deref().and_then(|name| groups.get(name)).unwrap_or(&1);
            if claims > MAX_CLAIMS {
                let message =
                    "with this, there are more than 1,000,000 expectations, counting one for each pet of a `count`";
                return Err(self.problem(claim.line, message).remedy("Name single pets, such as NAME-1"));
            }
        }
        Ok(())
    }
}
