//! Path search: a straight line when that is clear, else A* with a cap.
//!
//! Paths keep to a grid of one point for each block. Where a post, a pane or a door stands on such a point, the points
//! just beside it take its place, which is how a body squeezes past.

mod air;
mod ground;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;

pub(super) use air::AirSearch;
pub(super) use ground::GroundSearch;

use super::footing::{Foothold, Support};
use super::space::Size;
use super::terrain::{Terrain, floor};
use crate::world::{DVec3, IVec3};

/// The most nodes that one search expands, and the most blocks that it reads.
const NODE_CAP: u32 = 400;
const READ_CAP: u32 = 2_500;
/// A search starts with room for so many nodes.
const USUAL_NODES: usize = 56;
/// A search ends this far from its start; the next one carries on from there.
const RANGE: f64 = 40.0;
/// Overrating the distance left finds nearly as short a path with far fewer nodes.
const GREED: f64 = 1.4;
/// A target that the body does not fit in is reached from this near.
const BESIDE: f64 = 1.5;
/// A node this near the goal, seen from above, may be the last.
const LAST_STRIDE: f64 = 0.8;
/// How many blocks of detour a pet prefers to squeezing past something, or to balancing on it.
const SQUEEZE_COST: f64 = 1.0;
const SIDES: [DVec3; 4] = [DVec3::X, DVec3::Z, DVec3::NEG_X, DVec3::NEG_Z];

/// A list that is mostly short.
type Few<T> = SmallVec<[T; 8]>;

/// The way to a target, or as near to it as was found.
#[derive(Debug)]
pub(super) struct Path {
    /// Last step first. Never empty when new.
    pub steps: Vec<Step>,
    /// It ends at the target.
    pub complete: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Step {
    pub at: DVec3,
    pub support: Support,
    /// It cannot be walked onto from the step before.
    pub jump: bool,
}

impl Step {
    pub fn is_wet(&self) -> bool {
        self.support == Support::Water
    }
}

impl From<Foothold> for Step {
    fn from(Foothold { at, support }: Foothold) -> Self {
        Self { at, support, jump: false }
    }
}

/// One pet's question: how to get from here to there.
pub(super) trait Search {
    /// The path of one step, when nothing is in the way.
    fn straight(&mut self, terrain: &mut Terrain<'_>) -> Option<Path>;

    /// The best path within the caps; `None` when no step leads nearer. A `careful` one cuts nothing short.
    fn around(&mut self, terrain: &mut Terrain<'_>, careful: bool) -> Option<Path>;
}

/// The places that A* goes through.
trait Graph {
    type Node: Copy;

    fn at(node: &Self::Node) -> DVec3;
    /// Nodes with the same key are the same place.
    fn key(&self, node: &Self::Node) -> IVec3;
    /// How far a node is from the goal. The nearest one ends a partial path.
    fn distance_left(&self, node: &Self::Node) -> f64;
    /// A guess at the cost from a node to the goal.
    fn cost_left(&self, node: &Self::Node) -> f64;
    fn is_goal(&mut self, terrain: &mut Terrain<'_>, node: &Self::Node) -> bool;
    /// The nodes one move away, each with the cost of that move.
    fn neighbours(&mut self, terrain: &mut Terrain<'_>, node: &Self::Node, found: &mut Vec<(Self::Node, f64)>);
}

/// Tells the grid points, and the spots on each side of them, apart.
fn key(at: DVec3, size: Size, layer: i32) -> IVec3 {
    let center = size.snap(at);
    let part = |at: f64, center: f64| floor(center) * 2 + i32::from(at > center);
    let aside = i32::from(at.x != center.x) + 2 * i32::from(at.z != center.z);
    IVec3::new(part(at.x, center.x), layer.wrapping_mul(4) + aside, part(at.z, center.z))
}

/// The two points that lead from one spot to another along the axes.
fn corners(from: DVec3, to: DVec3) -> impl Iterator<Item = DVec3> {
    [from.with_x(to.x), from.with_z(to.z)].into_iter().filter(move |_| from.x != to.x && from.z != to.z)
}

struct Visit<N> {
    node: N,
    cost: f64,
    parent: Option<usize>,
    expanded: bool,
}

/// The nodes from the goal, or from the nearest one to it, back to `start`, and whether the goal was reached.
fn a_star<G: Graph>(graph: &mut G, terrain: &mut Terrain<'_>, start: G::Node) -> (Vec<G::Node>, bool) {
    let (mut visits, mut open) = (Vec::with_capacity(USUAL_NODES), BinaryHeap::with_capacity(USUAL_NODES));
    let mut index_of = FxHashMap::with_capacity_and_hasher(USUAL_NODES, FxBuildHasher);
    visits.push(Visit { node: start, cost: 0.0, parent: None, expanded: false });
    index_of.insert(graph.key(&start), 0);
    // The bits of a positive float sort as the float does.
    open.push(Reverse((0, 0)));
    let (mut best, mut complete, mut expanded) = (0, false, 0);
    let (mut neighbours, last_read) = (Vec::with_capacity(8), terrain.cache.work.saturating_add(READ_CAP));

    while let Some(Reverse((_, index))) = open.pop() {
        if std::mem::replace(&mut visits[index].expanded, true) {
            continue;
        }
        let Visit { node, cost, .. } = visits[index];
        complete = graph.is_goal(terrain, &node);
        if complete || graph.distance_left(&node) < graph.distance_left(&visits[best].node) - 0.01 {
            best = index;
        }
        expanded += 1;
        let spent = expanded >= NODE_CAP || terrain.cache.work >= last_read;
        if complete || spent || G::at(&node).distance(G::at(&start)) > RANGE {
            break;
        }
        graph.neighbours(terrain, &node, &mut neighbours);
        for (next, stride) in neighbours.drain(..) {
            let visit = Visit { node: next, cost: cost + stride, parent: Some(index), expanded: false };
            let (slot, rank) = (*index_of.entry(graph.key(&next)).or_insert(visits.len()), visit.cost);
            match visits.get_mut(slot) {
                Some(known) if known.expanded || known.cost <= visit.cost => continue,
                Some(known) => *known = visit,
                None => visits.push(visit),
            }
            open.push(Reverse(((rank + graph.cost_left(&next)).to_bits(), slot)));
        }
    }
    terrain.cache.nodes += expanded;
    terrain.cache.charge(expanded * 2);

    let trail = std::iter::successors(Some(best), |&index| visits[index].parent);
    (trail.map(|index| visits[index].node).collect(), complete)
}

/// The grid points of a spot's own block and of the eight around it, nearest first.
fn grid_around(at: DVec3, size: Size) -> [DVec3; 9] {
    let mut points: [DVec3; 9] =
        std::array::from_fn(|i| size.snap(at) + DVec3::new((i % 3) as f64 - 1.0, 0.0, (i / 3) as f64 - 1.0));
    points.sort_by(|a, b| a.distance_squared(at).total_cmp(&b.distance_squared(at)));
    points
}
