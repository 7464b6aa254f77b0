//! The blocks around whoever runs the self-test, and the places among them where a check can be tried.
//!
//! A body goes only where every block is known to leave it alone and to be left alone by it. The engine's own picture of
//! the terrain is not used, so that a check compares the server's shapes with the server's physics and nothing else.

use rustc_hash::FxHashMap;

use super::movement::WALK;
use super::trial::{SIZE, Setup};
use crate::pets::server::ticks_at;
use crate::world::{BoundingBox, DVec3, Host, IVec2, IVec3, Location, Sender, WorldId};

const REACH: IVec3 = IVec3::new(6, 4, 6);
/// With nobody online, how many chunks from 0, 0 are searched for one that ticks.
const CHUNK_REACH: i32 = 12;
const SIDES: [IVec3; 4] = [IVec3::X, IVec3::Z, IVec3::NEG_X, IVec3::NEG_Z];
const WHOLE: BoundingBox = BoundingBox { min: DVec3::ZERO, max: DVec3::ONE };

/// The ends of the names of blocks that a body passes through unhindered.
const OPEN: [&str; 4] = ["air", "_grass", "fern", "torch"];
/// The ends of the names of partial blocks that only stand in the way.
const PARTIAL: [&str; 12] =
    ["_slab", "_stairs", "_fence", "_gate", "_wall", "_pane", "_bars", "door", "_carpet", "chest", "_path", "lantern"];
/// Parts of the names of whole blocks that slide, bounce, stick, burn or notice a step.
const UNUSUAL: [&str; 7] = ["ice", "slime", "honey", "magma", "redstone_ore", "sculk", "powder_snow"];

enum Cell {
    Open,
    Water,
    /// With its boxes, from its lowest corner.
    Solid(String, Vec<BoundingBox>),
}

pub(super) struct Site {
    world: WorldId,
    /// Without the blocks to keep away from.
    cells: FxHashMap<IVec3, Cell>,
    /// The keys of `cells`, nearest first.
    order: Vec<IVec3>,
}

/// The sender's place, or else any player's, or else the ground of a chunk that ticks.
fn centre(host: &mut dyn Host, sender: Sender) -> Option<Location> {
    let players = host.players();
    if let Some(player) = players.iter().find(|player| Sender::Player(player.id) == sender).or(players.first()) {
        return Some(player.location);
    }
    let reach = -CHUNK_REACH..=CHUNK_REACH;
    let mut chunks: Vec<_> = reach.clone().flat_map(|x| reach.clone().map(move |z| IVec2::new(x, z))).collect();
    chunks.sort_by_key(|chunk| chunk.length_squared());
    let world = host.worlds().first()?.id;
    let column = chunks.into_iter().find(|chunk| host.chunk_ticks(world, *chunk))? * 16 + 8;
    Some(Location::new(world, IVec3::new(column.x, host.surface(world, column)? + 1, column.y).as_dvec3()))
}

fn read(host: &mut dyn Host, world: WorldId, at: IVec3, names: &mut FxHashMap<u16, String>) -> Option<Cell> {
    let (block, shape) = host.shaped_block(world, at).filter(|(block, _)| !block.waterlogged)?;
    let name = names.entry(block.kind.0).or_insert_with(|| host.block_name(block.kind));
    let ends = |endings: &[&str]| endings.iter().any(|ending| name.ends_with(ending));
    if block.top <= block.bottom {
        return if name == "water" { Some(Cell::Water) } else { ends(&OPEN).then_some(Cell::Open) };
    }
    let column = BoundingBox { min: DVec3::Y * f64::from(block.bottom), max: DVec3::ONE.with_y(block.top.into()) };
    let boxes = shape.and_then(|shape| host.shape(shape)).unwrap_or_else(|| vec![column]);
    let plain = boxes == [WHOLE] && !UNUSUAL.iter().any(|part| name.contains(part));
    (plain || ends(&PARTIAL)).then(|| Cell::Solid(name.clone(), boxes))
}

impl Site {
    pub fn around(host: &mut dyn Host, sender: Sender) -> Option<Self> {
        let Location { world, at: centre, .. } = centre(host, sender)?;
        let heights = host.worlds().iter().find(|it| it.id == world).map(|it| it.min_y..it.max_y)?;
        let (middle, mut names) = (centre.floor().as_ivec3(), FxHashMap::default());
        let mut site = Self { world, cells: FxHashMap::default(), order: Vec::new() };
        for (x, z) in (-REACH.x..=REACH.x).flat_map(|x| (-REACH.z..=REACH.z).map(move |z| (x, z))) {
            let column = middle.saturating_add(IVec3::new(x, 0, z));
            if ticks_at(host, Location::new(world, column.as_dvec3())) {
                let cells = (-REACH.y..=REACH.y).map(|y| column.saturating_add(IVec3::Y * y));
                let cells = cells.filter(|at| heights.contains(&at.y));
                site.cells.extend(cells.filter_map(|at| Some((at, read(host, world, at, &mut names)?))));
            }
        }
        // Three blocks off comes first: in sight, and not inside the player.
        site.order = site.cells.keys().copied().collect();
        site.order.sort_by_key(|at| (((*at - middle).length_squared() - 9).abs(), at.to_array()));
        Some(site)
    }

    fn is_open(&self, at: IVec3) -> bool {
        // A fence or a wall reaches into the block above it.
        matches!(self.cells.get(&at), Some(Cell::Open)) && self.boxes(at - IVec3::Y).iter().all(|it| it.max.y <= 1.0)
    }

    fn boxes(&self, at: IVec3) -> &[BoundingBox] {
        if let Some(Cell::Solid(_, boxes)) = self.cells.get(&at) { boxes } else { &[] }
    }

    /// The open cells that have another above them.
    fn rooms(&self) -> impl Iterator<Item = IVec3> {
        self.order.iter().copied().filter(|at| self.is_open(*at) && self.is_open(*at + IVec3::Y))
    }

    fn floors(&self) -> impl Iterator<Item = IVec3> {
        self.rooms().filter(|at| self.boxes(*at - IVec3::Y) == [WHOLE])
    }

    fn setup(&self, cell: IVec3, offset: DVec3, gravity: bool) -> Setup {
        Setup::new(Location::new(self.world, cell.as_dvec3() + offset), gravity)
    }

    /// This, the floor and the water leave room to move east within the block.
    pub fn air(&self) -> Option<Setup> {
        Some(self.setup(self.rooms().next()?, DVec3::new(0.25, 1.0, 0.5), false))
    }

    pub fn floor(&self) -> Option<Setup> {
        Some(self.setup(self.floors().next()?, DVec3::new(0.25, 0.0, 0.5), true))
    }

    /// With water on every side, so that it has no current.
    pub fn water(&self) -> Option<Setup> {
        let around = || SIDES.into_iter().chain([IVec3::ZERO, IVec3::Y, IVec3::NEG_Y]);
        let deep = |at: &&IVec3| around().all(|step| matches!(self.cells.get(&(**at + step)), Some(Cell::Water)));
        Some(self.setup(*self.order.iter().find(deep)?, DVec3::new(0.25, 0.25, 0.5), false))
    }

    /// The top of a block's boxes under a body at this point of it.
    fn top(&self, cell: IVec3, point: DVec3) -> Option<f64> {
        let under = |it: &&BoundingBox| {
            [0, 2].into_iter().all(|axis| (it.min[axis] - SIZE / 2.0..it.max[axis] + SIZE / 2.0).contains(&point[axis]))
        };
        self.boxes(cell).iter().filter(under).map(|it| it.max.y).reduce(f64::max)
    }

    /// A walk from the middle of a floor into the block beside it, when `end` says how far it gets.
    fn walk(&self, end: impl Fn(IVec3, DVec3) -> Option<DVec3>) -> Option<Setup> {
        self.floors().flat_map(|at| SIDES.map(|side| (at, side))).find_map(|(at, side)| {
            let setup = self.setup(at, DVec3::new(0.5, 0.0, 0.5), true);
            Some(Setup { goal: setup.at.at + end(at + side, side.as_dvec3())?, ..setup })
        })
    }

    pub fn ledge(&self) -> Option<Setup> {
        self.walk(|cell, ahead| {
            let top = self.top(cell, DVec3::splat(0.5) + ahead * (WALK - 1.0))?;
            (top == 0.5 && self.is_open(cell + IVec3::Y)).then(|| (ahead * WALK).with_y(top))
        })
    }

    pub fn wall(&self) -> Option<Setup> {
        self.walk(|cell, ahead| (self.boxes(cell) == [WHOLE]).then(|| ahead * (0.5 - SIZE / 2.0)))
    }

    /// For each shape, a drop to each height that its boxes give at its middle and corners. One that misses the boxes
    /// ends on the floor below, and so shows where the shape is not.
    pub fn landings(&self) -> Vec<(String, Setup)> {
        let points = [(0.5, 0.5), (0.125, 0.125), (0.875, 0.875), (0.125, 0.875), (0.875, 0.125)];
        let (mut tried, mut landings) = (Vec::new(), Vec::new());
        for &at in &self.order {
            let Some(Cell::Solid(name, boxes)) = self.cells.get(&at) else { continue };
            if !matches!(self.cells.get(&(at + IVec3::Y)), Some(Cell::Open)) {
                continue;
            }
            let floor = (self.boxes(at - IVec3::Y) == [WHOLE]).then_some(0.0);
            for point in points.map(|(x, z)| DVec3::new(x, 1.625, z)) {
                let Some(height) = self.top(at, point).or(floor).filter(|it| !tried.contains(&(boxes, *it))) else {
                    continue;
                };
                tried.push((boxes, height));
                let setup = self.setup(at, point, false);
                let name = format!("{name} at {} {} {}", at.x, at.y, at.z);
                landings.push((name, Setup { goal: setup.at.at.with_y(f64::from(at.y) + height), ..setup }));
            }
        }
        landings
    }
}
