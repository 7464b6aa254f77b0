//! Paths for flyers.
//!
//! A node is all the room between a floor and a ceiling, so a flyer searches a house with no more nodes than a walker,
//! and a wall of any height is one move.

use rustc_hash::FxHashMap;
use smallvec::smallvec;

use super::{
    BESIDE, Few, GREED, Graph, LAST_STRIDE, Path, RANGE, SIDES, SQUEEZE_COST, Search, Step, USUAL_NODES, a_star,
    corners, grid_around, key,
};
use crate::motion::footing::Support;
use crate::motion::space::{Matter, Size, TOUCH, blocks, blocks_reaching};
use crate::motion::terrain::{Terrain, floor, level_distance};
use crate::world::{BoundingBox, DVec3, IVec2, IVec3};

/// How far above and below its start a search looks.
const CLIMB: f64 = 24.0;
/// How far from floors and ceilings a flyer keeps where there is room.
const MARGIN: f64 = 0.25;
/// How far above and below a target that is inside a block room is sought.
const LEEWAY: f64 = 1.5;
/// How far a flyer keeps above and below a hazard.
const WARINESS: f64 = 0.1;
/// What a block of flight costs along each axis. Were climbing as dear as the rest, a search would try all the ground
/// before a high wall first.
const EFFORT: DVec3 = DVec3::new(1.0, 0.3, 1.0);

/// The heights that a body's feet can be at, between one obstacle and the next above it.
#[derive(Clone, Copy, Debug)]
struct Gap {
    low: f64,
    high: f64,
}

impl Gap {
    fn around(y: f64, reach: f64) -> Self {
        Self { low: y - reach, high: y + reach }
    }

    fn holds(self, y: f64) -> bool {
        (self.low - TOUCH..=self.high + TOUCH).contains(&y)
    }

    /// The height nearest to `y` that leaves a margin.
    fn nearest(self, y: f64) -> f64 {
        let margin = MARGIN.min((self.high - self.low) / 2.0);
        y.max(self.low + margin).min(self.high - margin)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    at: DVec3,
    gap: Gap,
    /// The corner to go round on the way from the node before.
    via: Option<DVec3>,
}

pub(in crate::motion) struct AirSearch {
    size: Size,
    from: DVec3,
    target: DVec3,
    /// The place nearest the target that the body fits in.
    goal: Option<DVec3>,
    /// For each column met, the y from which it is open to the sky and need not be read.
    skies: FxHashMap<IVec2, i32>,
    /// The gaps found so far over each point. Each is met from up to four sides.
    known: FxHashMap<[u64; 2], Few<Gap>>,
}

impl AirSearch {
    pub fn new(terrain: &mut Terrain<'_>, size: Size, from: DVec3, target: DVec3) -> Self {
        let (skies, known) = Default::default();
        let mut search = Self { size, from, target, goal: Some(target), skies, known };
        if !terrain.fits(target, size) {
            let rooms = search.room_around(terrain, target, [target].into_iter().chain(grid_around(target, size)));
            // Of two that are nearly as good, the one on the pet's side of the wall wins.
            let rank = |at: &DVec3| at.distance(target) + 0.1 * at.distance(from);
            search.goal = rooms.into_iter().min_by(|a, b| rank(a).total_cmp(&rank(b)));
        }
        search
    }

    fn aim(&self) -> DVec3 {
        self.goal.unwrap_or(self.target)
    }

    /// The places that the body fits in at or beside some points, near the height of `at`.
    fn room_around(&mut self, terrain: &mut Terrain<'_>, at: DVec3, points: impl Iterator<Item = DVec3>) -> Vec<DVec3> {
        let (near, mut found) = (Gap::around(at.y, LEEWAY), Vec::new());
        for point in points {
            for spot in self.at_and_aside(terrain, point, near) {
                let gaps = self.gaps(terrain, self.size.at(spot), near).into_iter();
                found.extend(gaps.map(|gap| spot.with_y(at.y.clamp(gap.low, gap.high))));
            }
        }
        found.retain(|spot| terrain.fits(*spot, self.size));
        found
    }

    fn at_and_aside(&mut self, terrain: &mut Terrain<'_>, center: DVec3, gap: Gap) -> Few<DVec3> {
        let sky = f64::from(self.sky(terrain, IVec2::new(floor(center.x), floor(center.z))));
        let (low, high) = (gap.low + TOUCH, (gap.high + self.size.height).min(sky) - TOUCH);
        let aside = if low < high { terrain.spots_aside(center, self.size, low, high) } else { Vec::new() };
        [center].into_iter().chain(aside).collect()
    }

    fn sky(&mut self, terrain: &mut Terrain<'_>, column: IVec2) -> i32 {
        let highest = floor(self.from.y + CLIMB + self.size.height);
        *self.skies.entry(column).or_insert_with(|| {
            terrain.cache.charge(1);
            // Fire and carpets lie on the surface, and are not part of it.
            let above = terrain.host.surface(terrain.world, column).map_or(highest, |surface| surface + 1);
            (above..highest).find(|&y| terrain.cell(IVec3::new(column.x, y, column.y)).is_open()).unwrap_or(highest + 1)
        })
    }

    /// The parts of a range of heights in which the body can be anywhere over an area, lowest first.
    fn gaps(&mut self, terrain: &mut Terrain<'_>, area: BoundingBox, within: Gap) -> Few<Gap> {
        let region = area.between(within.low + TOUCH, within.high + self.size.height - TOUCH);
        let (low, high) = blocks_reaching(region);
        let columns = blocks(low, high.with_y(low.y));
        let tops: Few<_> = columns.map(|at| at.with_y(self.sky(terrain, IVec2::new(at.x, at.z)) - 1)).collect();
        let unsure = tops.into_iter().map(|top| (top.with_y(low.y), top.min(high)));
        let taken = terrain.obstacles_among(unsure, region).iter().map(|obstacle| {
            let wary = if obstacle.matter == Matter::Hazard { WARINESS } else { 0.0 };
            (obstacle.bounds.min.y - self.size.height - wary, obstacle.bounds.max.y + wary)
        });
        let mut taken: Few<_> = taken.chain([(within.high, f64::MAX)]).collect();
        taken.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (mut low, mut gaps) = (within.low, Few::new());
        for (from, to) in taken {
            gaps.extend((from >= low).then_some(Gap { low, high: from }));
            low = low.max(to);
        }
        gaps
    }

    /// The node at a point that the body fits in. Its gap is sought a little at a time, to read no block beyond it.
    fn node(&mut self, terrain: &mut Terrain<'_>, at: DVec3, via: Option<DVec3>) -> Option<Node> {
        let point = [at.x, at.z].map(f64::to_bits);
        if let Some(&gap) = self.known.get(&point).into_iter().flatten().find(|gap| gap.holds(at.y)) {
            return Some(Node { at, gap, via });
        }
        let (limit, mut within) = (Gap::around(self.from.y, CLIMB), Gap::around(at.y, 1.0));
        loop {
            let gap = self.gaps(terrain, self.size.at(at), within).into_iter().find(|gap| gap.holds(at.y))?;
            let deeper = gap.low == within.low && gap.low > limit.low;
            let higher = gap.high == within.high && gap.high < limit.high;
            if !deeper && !higher {
                self.known.entry(point).or_default().push(gap);
                return Some(Node { at, gap, via });
            }
            let further = within.high - within.low;
            within.low = if deeper { (within.low - further).max(limit.low) } else { within.low };
            within.high = if higher { (within.high + further).min(limit.high) } else { within.high };
        }
    }

    /// The nearest node that the body can fly straight to.
    fn start(&mut self, terrain: &mut Terrain<'_>) -> Option<Node> {
        let from = self.from;
        let mut spots = self.room_around(terrain, from, grid_around(from, self.size).into_iter().take(4));
        spots.sort_by(|a, b| a.distance_squared(from).total_cmp(&b.distance_squared(from)));
        let at = spots.into_iter().find(|spot| terrain.is_clear(from, *spot, self.size)).unwrap_or(from);
        self.node(terrain, at, None)
    }

    /// Adds a node for each gap that leads from a node to a spot in the next column.
    fn cross(&mut self, terrain: &mut Terrain<'_>, from: &Node, to: DVec3, found: &mut Vec<(Node, f64)>) {
        let size = self.size;
        let over = |a: DVec3, b: DVec3| size.at(a).union(size.at(b));
        for via in corners(from.at, to).map(Some).chain((from.at.x == to.x || from.at.z == to.z).then_some(None)) {
            let turn = via.unwrap_or(from.at);
            let first =
                if via.is_some() { self.gaps(terrain, over(from.at, turn), from.gap) } else { smallvec![from.gap] };
            let gaps: Few<_> = first.into_iter().flat_map(|gap| self.gaps(terrain, over(turn, to), gap)).collect();
            for y in gaps.into_iter().map(|gap| gap.nearest(from.at.y)) {
                // Only this reads the blocks above the surface, where there can be a cobweb or a portal.
                if !terrain.fits(to.with_y(y), size) {
                    continue;
                }
                let squeeze = if size.snap(to) == to { 0.0 } else { SQUEEZE_COST };
                let cost = (to.with_y(y) - from.at).abs().dot(EFFORT) + squeeze;
                found.extend(self.node(terrain, to.with_y(y), via.map(|via| via.with_y(y))).map(|node| (node, cost)));
            }
        }
    }
}

impl Search for AirSearch {
    fn straight(&mut self, terrain: &mut Terrain<'_>) -> Option<Path> {
        let in_range = self.from + (self.aim() - self.from).clamp_length_max(RANGE);
        terrain.is_clear(self.from, in_range, self.size).then(|| Path { steps: vec![step(self.aim())], complete: true })
    }

    fn around(&mut self, terrain: &mut Terrain<'_>, _: bool) -> Option<Path> {
        self.skies.reserve(USUAL_NODES);
        self.known.reserve(USUAL_NODES);
        let start = self.start(terrain)?;
        let (nodes, complete) = a_star(self, terrain, start);
        let goal = self.goal.filter(|_| complete);
        if goal.is_none() && nodes.len() == 1 {
            return None;
        }
        // Each move is a climb or a descent in one column, and then a level flight to the next.
        let mut points = Vec::from_iter(goal);
        let mut y = goal.map_or(nodes[0].gap.nearest(self.aim().y), |goal| goal.y);
        for node in nodes {
            points.extend([node.at.with_y(y), node.at].into_iter().chain(node.via));
            y = node.at.y;
        }
        points.dedup();
        Some(Path { steps: points.into_iter().map(step).collect(), complete })
    }
}

impl Graph for AirSearch {
    type Node = Node;

    fn at(node: &Node) -> DVec3 {
        node.at
    }

    fn key(&self, node: &Node) -> IVec3 {
        key(node.at, self.size, floor(node.gap.low * 2.0))
    }

    fn distance_left(&self, node: &Node) -> f64 {
        node.at.with_y(self.aim().y.clamp(node.gap.low, node.gap.high)).distance(self.aim())
    }

    fn cost_left(&self, node: &Node) -> f64 {
        let best = node.at.with_y(self.aim().y.clamp(node.gap.low, node.gap.high));
        // The straight distance breaks the many ties, in favour of paths that a straight line can cut short.
        ((best - node.at).abs() + (self.aim() - best).abs() * GREED).dot(EFFORT)
            + 0.1 * level_distance(best, self.aim())
    }

    fn is_goal(&mut self, terrain: &mut Terrain<'_>, node: &Node) -> bool {
        let Some(goal) = self.goal else { return self.distance_left(node) <= BESIDE };
        level_distance(node.at, goal) <= LAST_STRIDE
            && node.gap.holds(goal.y)
            && terrain.is_clear(node.at.with_y(goal.y), goal, self.size)
    }

    fn neighbours(&mut self, terrain: &mut Terrain<'_>, node: &Node, found: &mut Vec<(Node, f64)>) {
        for center in SIDES.map(|side| self.size.snap(node.at) + side) {
            for spot in self.at_and_aside(terrain, center, node.gap) {
                self.cross(terrain, node, spot, found);
            }
        }
    }
}

fn step(at: DVec3) -> Step {
    Step { at, support: Support::Air, jump: false }
}
