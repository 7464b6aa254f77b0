//! One world of a replay, seen from above.

use std::collections::BTreeMap;

use petmind_engine::world::{Blocks, IVec3, WorldId};
use serde::Serialize;

use crate::mock::MockWorld;

/// The top of a column: its y, and its block.
type Top = (i32, String);

#[derive(Default, Serialize)]
pub(super) struct Map {
    name: String,
    /// The top of every column that no entry of `columns` covers.
    ground: Top,
    /// `[tick, x, z, top]`, whenever a column's top changes.
    columns: Vec<(u64, i32, i32, Top)>,
    /// `[tick, time of day, whether it is day, whether it rains]`, once a second and on every change.
    sky: Vec<(u64, i64, bool, bool)>,
    #[serde(skip)]
    tops: BTreeMap<(i32, i32), Top>,
    #[serde(skip)]
    edits: u64,
}

impl Map {
    pub fn record(&mut self, world: &MockWorld, id: WorldId) {
        let (tick, dimension, state) = (world.tick(), world.dimension(id), world.worlds()[id.0 as usize]);
        if self.name.is_empty() {
            self.name.clone_from(&dimension.name);
            self.ground = (dimension.blocks.ground, dimension.blocks.topsoil().name().to_owned());
        }
        let (time, day) = (state.full_time.rem_euclid(24_000), state.is_day());
        let changed =
            |last: &(u64, i64, bool, bool)| (time - last.1).abs() >= 20 || (last.2, last.3) != (day, state.storm);
        if self.sky.last().is_none_or(changed) {
            self.sky.push((tick, time, day, state.storm));
        }
        let seen = std::mem::replace(&mut self.edits, dimension.blocks.edits);
        if seen == self.edits {
            return;
        }
        for column in dimension.blocks.columns_changed_since(seen) {
            let y = dimension.topmost(column, |state| !state.name().ends_with("air")).unwrap_or(state.min_y - 1);
            let block = dimension.get(IVec3::new(column.x, y, column.y));
            let out = if block.is_campfire() && !block.block.lit { "unlit " } else { "" };
            let top = (y, format!("{out}{}", block.name()));
            if *self.tops.get(&column.into()).unwrap_or(&self.ground) != top {
                self.tops.insert(column.into(), top.clone());
                self.columns.push((tick, column.x, column.y, top));
            }
        }
    }
}
