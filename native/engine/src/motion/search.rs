//! Path search for walkers and swimmers: a straight line when that is clear, else A* over blocks with a cap.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::space::{FLOAT, Foothold, STEP, Size, Support};
use super::terrain::{Terrain, block_of, floor, level_distance};
use crate::content::Locomotion;
use crate::world::{DVec3, IVec3};

/// The most nodes that one search expands.
const NODE_CAP: u32 = 400;
/// A search ends this far from its start; the next one carries on from there.
const RANGE: f64 = 40.0;
/// The highest ledge that a jump clears.
const JUMP: f64 = 1.2;
/// The longest fall that a walker takes on purpose.
const FALL: f64 = 3.0;
/// How far under a falling body, or a target in the air, the ground is sought.
const LANDING: f64 = 8.0;
/// Overrating the distance left finds nearly as short a path with far fewer nodes.
const GREED: f64 = 1.4;
/// How many blocks of dry detour a walker prefers to one block of water.
const WADING_COST: f64 = 4.0;
/// A target that nothing can stand in is reached from this near.
const BESIDE: f64 = 1.5;
/// How many of a path's first nodes may be cut short by a straight line.
const SHORTCUT: usize = 8;
const SIDES: [(f64, f64); 4] = [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)];

/// The way to a target, or as near to it as was found.
#[derive(Debug)]
pub(super) struct Path {
    /// Last step first. Never empty when new.
    pub steps: Vec<Foothold>,
    /// It ends at the target.
    pub complete: bool,
}

/// One pet's question: how to get from here to there.
pub(super) struct Search<'a, 'w> {
    terrain: &'a mut Terrain<'w>,
    locomotion: Locomotion,
    size: Size,
    from: DVec3,
    target: DVec3,
    /// The place nearest the target that the body can be in.
    goal: Option<Foothold>,
    /// The step into a column from a height, as worked out already. Neighbouring nodes mostly ask the same.
    strides: FxHashMap<(i32, i32, u64), Option<Foothold>>,
}

struct Node {
    hold: Foothold,
    cost: f64,
    parent: Option<usize>,
    expanded: bool,
}

impl<'a, 'w> Search<'a, 'w> {
    pub fn new(terrain: &'a mut Terrain<'w>, locomotion: Locomotion, size: Size, from: DVec3, target: DVec3) -> Self {
        let mut search = Self { terrain, locomotion, size, from, target, goal: None, strides: FxHashMap::default() };
        search.goal = search.settle(target, JUMP).or_else(|| search.settle(search.snap(target), JUMP));
        search
    }

    fn walks(&self) -> bool {
        self.locomotion != Locomotion::Aquatic
    }

    fn dives(&self) -> bool {
        self.locomotion != Locomotion::Grounded
    }

    /// The nearest node position. Bodies that span an even number of blocks travel along block edges.
    fn snap(&self, at: DVec3) -> DVec3 {
        let on_edges = self.size.width.ceil() as i32 % 2 == 0;
        let snap = |value: f64| if on_edges { value.round() } else { value.floor() + 0.5 };
        DVec3::new(snap(at.x), at.y, snap(at.z))
    }

    /// The height at which a swimmer passes through the block that holds a point.
    fn lane(&self, at: DVec3) -> DVec3 {
        at.with_y((at.y + 0.01).floor() + ((1.0 - self.size.height) / 2.0).clamp(0.0, 0.3))
    }

    fn swim(&mut self, at: DVec3) -> Option<Foothold> {
        self.terrain.can_swim(at, self.size).then_some(Foothold { at, support: Support::Water })
    }

    /// Where the body would come to be if it were put at a point.
    fn settle(&mut self, at: DVec3, rise: f64) -> Option<Foothold> {
        let afloat = if self.dives() { self.swim(at).or_else(|| self.swim(self.lane(at))) } else { None };
        afloat.or_else(|| {
            if self.walks() {
                self.terrain.foothold(at, self.size, rise, LANDING)
            } else {
                (1..=2).find_map(|down| self.swim(self.lane(at - DVec3::Y * f64::from(down))))
            }
        })
    }

    fn is_straight(&mut self, to: Foothold) -> bool {
        if to.is_wet() {
            self.dives() && self.terrain.can_swim_straight(self.from, to.at, self.size)
        } else {
            self.terrain.can_walk_straight(self.from, to.at, self.size)
        }
    }

    /// The path of one step, when nothing is in the way.
    pub fn straight(&mut self) -> Option<Path> {
        let goal = self.goal.filter(|goal| goal.at.distance(self.from) <= RANGE)?;
        self.is_straight(goal).then(|| Path { steps: vec![goal], complete: true })
    }

    /// The best path within the caps; `None` when no step leads nearer. A `careful` one starts from the middle of
    /// the body's own block and cuts nothing short.
    pub fn around(&mut self, careful: bool) -> Option<Path> {
        let aim = self.goal.map_or(self.target, |goal| goal.at);
        let mut nodes = vec![Node { hold: self.start()?, cost: 0.0, parent: None, expanded: false }];
        let mut index_of = FxHashMap::from_iter([(block_of(nodes[0].hold.at), 0)]);
        // The bits of a positive float sort as the float does.
        let mut open = BinaryHeap::from([Reverse((0, 0))]);
        let (mut best, mut complete, mut expanded) = (0, false, 0);
        let mut neighbours = Vec::new();

        while let Some(Reverse((_, index))) = open.pop() {
            if std::mem::replace(&mut nodes[index].expanded, true) {
                continue;
            }
            let Node { hold, cost, .. } = nodes[index];
            complete = self.is_goal(hold);
            if complete || hold.at.distance(aim) < nodes[best].hold.at.distance(aim) - 0.01 {
                best = index;
            }
            expanded += 1;
            if complete || expanded >= NODE_CAP || hold.at.distance(self.from) > RANGE {
                break;
            }
            self.neighbours(hold, &mut neighbours);
            for next in neighbours.drain(..) {
                let effort = if next.is_wet() && !self.dives() { WADING_COST } else { 1.0 };
                let cost = cost + next.at.distance(hold.at) * effort;
                let node = Node { hold: next, cost, parent: Some(index), expanded: false };
                let slot = *index_of.entry(block_of(next.at)).or_insert(nodes.len());
                match nodes.get_mut(slot) {
                    Some(known) if known.expanded || known.cost <= cost => continue,
                    Some(known) => *known = node,
                    None => nodes.push(node),
                }
                open.push(Reverse(((cost + next.at.distance(aim) * GREED).to_bits(), slot)));
            }
        }
        self.terrain.survey.nodes += expanded;
        self.terrain.survey.charge(expanded * 2);

        let trail = std::iter::successors(Some(best), |&index| nodes[index].parent);
        let mut steps: Vec<_> = trail.map(|index| nodes[index].hold).collect();
        match self.goal {
            Some(goal) if complete => steps.insert(0, goal),
            _ if steps.len() == 1 => return None,
            _ => {}
        }
        if !careful {
            self.cut_short(&mut steps);
        }
        Some(Path { steps, complete })
    }

    /// The node that the body is in. Beside a fence or on an edge, that is the nearest one that it fits in.
    fn start(&mut self) -> Option<Foothold> {
        if !self.walks() && !self.terrain.is_water(self.lane(self.from)) {
            return None;
        }
        let own = self.snap(self.from);
        let mut spots: Vec<_> = (0..9).map(|i| own + IVec3::new(i % 3 - 1, 0, i / 3 - 1).as_dvec3()).collect();
        spots.sort_by(|a, b| a.distance_squared(self.from).total_cmp(&b.distance_squared(self.from)));
        let holds: Vec<_> = spots
            .into_iter()
            .take(4)
            .filter_map(|spot| {
                let afloat = if self.dives() { self.swim(self.lane(spot)) } else { None };
                afloat.or_else(|| self.settle(spot, STEP))
            })
            .collect();
        // A body whose middle is over a hole may still be standing on the edge of it.
        let reach = DVec3::new((1.0 + self.size.width) / 2.0, STEP, (1.0 + self.size.width) / 2.0);
        holds.iter().find(|hold| (hold.at - self.from).abs().cmplt(reach).all()).or(holds.first()).copied()
    }

    fn is_goal(&self, hold: Foothold) -> bool {
        match self.goal {
            Some(goal) => level_distance(hold.at, self.snap(goal.at)) < 0.1 && (hold.at.y - goal.at.y).abs() < 0.8,
            None => hold.at.distance(self.target) <= BESIDE,
        }
    }

    fn neighbours(&mut self, from: Foothold, found: &mut Vec<Foothold>) {
        if from.is_wet() && self.dives() {
            let lane = self.lane(from.at);
            found.extend([1.0, -1.0].into_iter().filter_map(|up| self.swim(lane + DVec3::Y * up)));
        }
        let sides = SIDES.map(|(x, z)| self.stride(from, x, z));
        found.extend(sides.iter().flatten());
        // A corner is cut only on the level, with both of its sides open.
        let level = |hold: &Foothold| (hold.at.y - from.at.y).abs() <= STEP && hold.is_wet() == from.is_wet();
        for (a, b) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
            if sides[a].as_ref().is_some_and(level) && sides[b].as_ref().is_some_and(level) {
                found.extend(self.stride(from, SIDES[a].0 + SIDES[b].0, SIDES[a].1 + SIDES[b].1).filter(level));
            }
        }
    }

    /// Where one block's move sideways leads.
    fn stride(&mut self, from: Foothold, x: f64, z: f64) -> Option<Foothold> {
        let at = from.at + DVec3::new(x, 0.0, z);
        let diving = from.is_wet() && self.dives();
        if diving && let Some(next) = self.swim(self.lane(at)) {
            return Some(next);
        }
        if !self.walks() {
            return None;
        }
        // An amphibian climbs out from the surface, as a walker does.
        let surfaced = diving && !self.terrain.is_water(from.at + DVec3::Y);
        let from = if surfaced { from.at.with_y(from.at.y.floor() + FLOAT) } else { from.at };
        let at = at.with_y(from.y);
        let next = *self
            .strides
            .entry((floor(at.x), floor(at.z), at.y.to_bits()))
            .or_insert_with(|| self.terrain.foothold(at, self.size, JUMP, FALL));
        let next = next.filter(|next| next.at.y <= from.y + JUMP)?;
        let headroom = next.at.y <= from.y || self.terrain.fits(from.with_y(next.at.y), self.size);
        headroom.then_some(next)
    }

    /// Drops the first steps of a path of two or more, as far as a straight line can replace them.
    fn cut_short(&mut self, steps: &mut Vec<Foothold>) {
        let first = steps.len() - 1;
        let farthest = (first.saturating_sub(SHORTCUT)..first).find(|&index| self.is_straight(steps[index]));
        // Going back to the middle of its own block at each new search would make a pet stutter.
        let under_way = is_between(self.from, steps[first].at, steps[first - 1].at).then_some(first - 1);
        steps.truncate(farthest.or(under_way).unwrap_or(first) + 1);
    }
}

/// Whether a point is close to the line from `a` to `b`, seen from above.
fn is_between(at: DVec3, a: DVec3, b: DVec3) -> bool {
    let along = (b - a).with_y(0.0).normalize_or_zero();
    let offset = (at - a).with_y(0.0);
    (offset - along * offset.dot(along)).length() < 0.2
}
