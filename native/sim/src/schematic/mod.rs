//! Builds saved by WorldEdit: Sponge schematics of versions 1 to 3.

mod file;
mod palette;

use std::path::Path;

use petmind_engine::world::IVec3;

use crate::mock::BlockState;
use crate::scene::MAX_FILL;
use crate::words::count;

/// The blocks of a build. Its entities, biomes and the contents of its chests are not read.
pub(crate) struct Schematic {
    pub size: IVec3,
    /// `None` leaves the world's own block.
    pub palette: Vec<Option<BlockState>>,
    /// Places in the palette, with x changing fastest, then z.
    cells: Vec<u16>,
    /// What had to be replaced or ignored, as clauses.
    pub remarks: Vec<String>,
}

/// Why a file cannot be used.
pub(crate) struct Unusable {
    /// A clause that follows the file's name.
    pub cause: String,
    pub remedy: &'static str,
}

impl Unusable {
    fn damaged(how: impl std::fmt::Display) -> Self {
        Self { cause: format!("is damaged or cut short ({how})"), remedy: "Save it or copy it again" }
    }

    fn too_large(cause: String) -> Self {
        Self { cause, remedy: "Save a smaller part of the build" }
    }
}

impl Schematic {
    pub fn read(path: &Path) -> Result<Self, Unusable> {
        let saved = file::read(path)?;
        let [x, y, z] = saved.size;
        let volume = saved.size.iter().map(|side| u64::from(*side)).product::<u64>();
        if volume > MAX_FILL {
            return Err(Unusable::too_large(format!("is {x} by {y} by {z} blocks, and the limit is 4,000,000 in all")));
        }
        if volume == 0 {
            return Err(Unusable::damaged("it holds no blocks"));
        }
        let (palette, remarks) = palette::translate(saved.palette.keys().map(String::as_str));
        let mut places = vec![None; usize::from(u16::MAX) + 1];
        for (number, place) in saved.palette.values().zip(0..=u16::MAX) {
            let slot = usize::try_from(*number).ok().and_then(|number| places.get_mut(number));
            *slot.ok_or_else(|| Unusable::damaged(format!("its palette has the number {number}")))? = Some(place);
        }
        let cells = cells(&saved.data, &places, volume as usize)?;
        Ok(Self { size: IVec3::new(x.into(), y.into(), z.into()), palette, cells, remarks })
    }

    /// The place in the palette of a block, counted from the build's lowest corner.
    pub fn cell(&self, at: IVec3) -> usize {
        self.cells[((at.y * self.size.z + at.z) * self.size.x + at.x) as usize].into()
    }
}

/// Each block is a number in groups of seven bits, lowest first, with the eighth bit set on all but the last.
fn cells(data: &[i8], places: &[Option<u16>], volume: usize) -> Result<Vec<u16>, Unusable> {
    let place = |bytes: &[i8]| {
        let number = bytes.iter().rev().fold(0_usize, |sum, byte| sum.saturating_mul(128) | (byte & 0x7f) as usize);
        places.get(number).copied().flatten().ok_or_else(|| Unusable::damaged("a block is not in its palette"))
    };
    let cells: Vec<_> = data.split_inclusive(|byte| *byte >= 0).take(volume).map(place).collect::<Result<_, _>>()?;
    if cells.len() < volume {
        return Err(Unusable::damaged(format!("it has {} of {}", cells.len(), count(volume, "block"))));
    }
    Ok(cells)
}
