//! Finding campfires and named blocks. Where they are is cached and shared; what they are now is asked afresh.

use rustc_hash::FxHashMap;

use super::cell::Class;
use super::terrain::{Terrain, block_of};
use crate::world::{BlockKind, DVec3, IVec2, IVec3, WorldId};

/// The longest that a chunk's campfires are kept, in ticks.
const FIRES_KEPT: u64 = 1_200;
/// How long a section's blocks are kept, and so how late `nearest_block` may notice a new one.
const SECTIONS_KEPT: u64 = 40;
const FIRE_REACH: f64 = 32.0;
const BLOCK_REACH: f64 = 16.0;
/// The cost of these steps, in block queries.
const CHUNK_WORK: u32 = 20;
const SCAN_WORK: u32 = 20;
/// The server looks up each of a section's 4,096 blocks, at about an eighth of the cost of a call from here.
const SECTION_WORK: u32 = 512;

/// A lit campfire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fire {
    pub at: IVec3,
    pub soul: bool,
}

#[derive(Default)]
pub(super) struct Landmarks {
    /// The campfires of each chunk, and the tick they were listed in.
    fires: FxHashMap<(WorldId, IVec2), (u64, Vec<IVec3>)>,
    sections: FxHashMap<(WorldId, IVec3), Section>,
}

struct Section {
    read: u64,
    kinds: Vec<BlockKind>,
    /// Each kind in it, once.
    palette: Vec<BlockKind>,
}

impl Landmarks {
    /// Now and then, frees what has grown too old for anyone to use.
    pub fn sweep(&mut self, tick: u64) {
        if tick.is_multiple_of(SECTIONS_KEPT) {
            self.fires.retain(|_, (listed, _)| tick < *listed + FIRES_KEPT);
            self.sections.retain(|_, section| tick < section.read + SECTIONS_KEPT);
        }
    }
}

fn center(block: IVec3) -> DVec3 {
    block.as_dvec3() + 0.5
}

impl Terrain<'_> {
    /// The campfire that holds a point, if there is one and it is lit.
    pub fn lit_campfire(&mut self, at: DVec3) -> Option<Fire> {
        let at = block_of(at);
        let cell = self.cell(at);
        let is_fire = matches!(cell.class, Class::Campfire | Class::SoulCampfire);
        (is_fire && cell.block.lit).then_some(Fire { at, soul: cell.class == Class::SoulCampfire })
    }

    /// The nearest lit campfire that `accept` takes, with its centre within `radius`. A chunk is searched again when
    /// its list is `keep_ticks` old.
    pub fn nearest_campfire(
        &mut self,
        from: DVec3,
        radius: f64,
        keep_ticks: u32,
        mut accept: impl FnMut(Fire) -> bool,
    ) -> Option<Fire> {
        let radius = radius.min(FIRE_REACH);
        let (low, high): (IVec3, IVec3) = (block_of(from - radius) >> 4, block_of(from + radius) >> 4);
        let mut near = Vec::new();
        for x in low.x..=high.x {
            for z in low.z..=high.z {
                let fires = self.fires_in(IVec2::new(x, z), keep_ticks.into()).iter();
                near.extend(fires.map(|&at| (center(at).distance(from), at)).filter(|fire| fire.0 <= radius));
            }
        }
        near.sort_by(|a, b| a.0.total_cmp(&b.0).then_with(|| a.1.to_array().cmp(&b.1.to_array())));
        near.into_iter().find_map(|(_, at)| self.lit_campfire(center(at)).filter(|&fire| accept(fire)))
    }

    fn fires_in(&mut self, chunk: IVec2, keep_ticks: u64) -> &[IVec3] {
        let (key, tick) = ((self.world, chunk), self.cache.tick);
        if self.cache.landmarks.fires.get(&key).is_none_or(|(listed, _)| tick >= listed + keep_ticks) {
            self.cache.charge(CHUNK_WORK);
            let Some(fires) = self.host.campfires(self.world, chunk) else { return &[] };
            self.cache.landmarks.fires.insert(key, (tick, fires));
        }
        &self.cache.landmarks.fires[&key].1
    }

    /// The nearest block with one of these names, with its centre within `radius`. Names are as the host gives them.
    pub fn nearest_block(&mut self, from: DVec3, radius: f64, names: &[impl AsRef<str>]) -> Option<IVec3> {
        let mut reach = radius.min(BLOCK_REACH);
        let (low, high): (IVec3, IVec3) = (block_of(from - reach) >> 4, block_of(from + reach) >> 4);
        let mut sections = Vec::new();
        for x in low.x..=high.x {
            for y in low.y..=high.y {
                for z in low.z..=high.z {
                    let section = IVec3::new(x, y, z);
                    let first = center(section * 16);
                    sections.push((from.clamp(first, first + 15.0).distance(from), section));
                }
            }
        }
        sections.sort_by(|a, b| a.0.total_cmp(&b.0));

        let mut nearest = None;
        for (gap, section) in sections {
            if gap > reach {
                break;
            }
            let mut found = self.nearest_in(section, from, names);
            if found.is_some_and(|(at, kind)| self.is_no_longer(at, kind)) {
                self.cache.landmarks.sections.remove(&(self.world, section));
                found = self.nearest_in(section, from, names);
            }
            if let Some((at, _)) = found.filter(|(at, _)| center(*at).distance(from) <= reach) {
                reach = center(at).distance(from);
                nearest = Some(at);
            }
        }
        nearest
    }

    fn is_no_longer(&mut self, at: IVec3, kind: BlockKind) -> bool {
        let cell = self.cell(at);
        !cell.is_loaded() || cell.block.kind != kind
    }

    fn nearest_in(&mut self, section: IVec3, from: DVec3, names: &[impl AsRef<str>]) -> Option<(IVec3, BlockKind)> {
        let mut wanted = self.section(section)?.palette.clone();
        wanted.retain(|&kind| {
            let name = &*self.kind(kind).0;
            names.iter().any(|wanted| wanted.as_ref() == name)
        });
        if wanted.is_empty() {
            return None;
        }
        self.cache.charge(SCAN_WORK);
        let corner = section * 16;
        let offset = center(corner) - from;
        let mut nearest = None;
        let mut least = f64::INFINITY;
        for (index, kind) in (0..).zip(&self.section(section)?.kinds).filter(|(_, kind)| wanted.contains(kind)) {
            let within = IVec3::new(index & 15, index >> 8, (index >> 4) & 15);
            let distance = (offset + within.as_dvec3()).length_squared();
            if distance < least {
                (least, nearest) = (distance, Some((corner + within, *kind)));
            }
        }
        nearest
    }

    fn section(&mut self, section: IVec3) -> Option<&Section> {
        let (key, tick) = ((self.world, section), self.cache.tick);
        if self.cache.landmarks.sections.get(&key).is_none_or(|kept| tick >= kept.read + SECTIONS_KEPT) {
            self.cache.charge(SECTION_WORK);
            let kinds = self.host.section(self.world, section)?;
            let mut palette = kinds.clone();
            palette.dedup();
            palette.sort_unstable_by_key(|kind| kind.0);
            palette.dedup();
            palette.shrink_to_fit();
            self.cache.landmarks.sections.insert(key, Section { read: tick, kinds, palette });
        }
        self.cache.landmarks.sections.get(&key)
    }
}
