//! Paths for walkers and swimmers.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{
    BESIDE, Few, GREED, Graph, LAST_STRIDE, Path, RANGE, SIDES, SQUEEZE_COST, Search, Step, USUAL_NODES, a_star,
    corners, grid_around, key,
};
use crate::content::Locomotion;
use crate::motion::footing::{self, FLOAT, Foothold, JUMP, STEP, Support};
use crate::motion::space::Size;
use crate::motion::terrain::{Terrain, floor, level_distance};
use crate::world::{DVec3, IVec3};

/// The longest fall that a walker takes on purpose.
const FALL: f64 = 3.0;
/// How far under a falling body, or a target in the air, the ground is sought.
const LANDING: f64 = 8.0;
/// How many blocks of dry detour a walker prefers to one block of water.
const WADING_COST: f64 = 4.0;
/// How many of a path's first steps may be cut short by a straight line.
const SHORTCUT: usize = 8;

/// The footholds at one grid point.
type Holds = SmallVec<[Foothold; 1]>;

pub(in crate::motion) struct GroundSearch {
    locomotion: Locomotion,
    size: Size,
    from: DVec3,
    target: DVec3,
    /// The place nearest the target that the body can be in.
    goal: Option<Foothold>,
    /// Where a step into a column from a height leads, as worked out already. Neighbouring nodes mostly ask the same.
    footholds: FxHashMap<(i32, i32, u64), Holds>,
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    hold: Foothold,
    /// The corner to go round, or the hurdle to go over, on the way from the node before.
    via: Option<Foothold>,
}

impl GroundSearch {
    pub fn new(terrain: &mut Terrain<'_>, locomotion: Locomotion, size: Size, from: DVec3, target: DVec3) -> Self {
        let mut search = Self { locomotion, size, from, target, goal: None, footholds: FxHashMap::default() };
        search.goal = search.settle(terrain, target, JUMP).filter(|goal| !is_hurdle(goal, target)).or_else(|| {
            let holds = search.holds_in(terrain, size.snap(target), JUMP).into_iter();
            holds.min_by(|a, b| a.at.distance_squared(target).total_cmp(&b.at.distance_squared(target)))
        });
        search
    }

    fn walks(&self) -> bool {
        self.locomotion != Locomotion::Aquatic
    }

    fn dives(&self) -> bool {
        self.locomotion != Locomotion::Grounded
    }

    /// The height at which a swimmer passes through the block that holds a point.
    fn lane(&self, at: DVec3) -> DVec3 {
        at.with_y((at.y + 0.01).floor() + ((1.0 - self.size.height) / 2.0).clamp(0.0, 0.3))
    }

    fn swim(&self, terrain: &mut Terrain<'_>, at: DVec3) -> Option<Foothold> {
        terrain.can_swim(at, self.size).then_some(Foothold { at, support: Support::Water })
    }

    /// Where the body would come to be if it were put at a point.
    fn settle(&self, terrain: &mut Terrain<'_>, at: DVec3, rise: f64) -> Option<Foothold> {
        let afloat = [at, self.lane(at)].into_iter().filter(|_| self.dives()).find_map(|at| self.swim(terrain, at));
        afloat.or_else(|| {
            if self.walks() {
                footing::foothold(terrain, at, self.size, rise, LANDING)
            } else {
                (1..=2).find_map(|down| self.swim(terrain, self.lane(at - DVec3::Y * f64::from(down))))
            }
        })
    }

    /// What `hold` gives at a grid point and, where something narrow is in the way, beside that.
    fn at_or_aside(
        &self,
        terrain: &mut Terrain<'_>,
        center: DVec3,
        hold: impl Fn(&mut Terrain<'_>, DVec3) -> Option<Foothold>,
    ) -> Holds {
        let mut holds = Holds::from_iter(hold(terrain, center));
        if holds.first().is_none_or(|hold| hold.support == Support::Narrow) {
            let spots = terrain.spots_aside(center, self.size, center.y - 0.5, center.y + JUMP + 0.1);
            holds.extend(spots.into_iter().filter_map(|spot| hold(terrain, spot)));
        }
        holds
    }

    /// The nodes that the body would come to be in if it were put near a grid point.
    fn holds_in(&self, terrain: &mut Terrain<'_>, center: DVec3, rise: f64) -> Holds {
        self.at_or_aside(terrain, center, |terrain, spot| {
            let afloat = if self.dives() { self.swim(terrain, self.lane(spot)) } else { None };
            afloat.or_else(|| self.settle(terrain, spot, rise))
        })
    }

    fn is_straight(&self, terrain: &mut Terrain<'_>, to: Step) -> bool {
        if to.is_wet() {
            self.dives() && footing::can_swim_straight(terrain, self.from, to.at, self.size)
        } else {
            footing::can_walk_straight(terrain, self.from, to.at, self.size)
        }
    }

    /// The node that the body is in. Beside a fence or on an edge, that is the nearest one that it can get to.
    fn start(&self, terrain: &mut Terrain<'_>) -> Option<Foothold> {
        if !self.walks() && !terrain.is_water(self.lane(self.from)) {
            return None;
        }
        let points = grid_around(self.from, self.size).into_iter().take(4);
        let holds: Few<_> = points.flat_map(|center| self.holds_in(terrain, center, STEP)).collect();
        // A body whose middle is over a hole may still be standing on the edge of it.
        let reach = DVec3::new((1.0 + self.size.width) / 2.0, STEP, (1.0 + self.size.width) / 2.0);
        let mut rank = |hold: &Foothold| {
            (
                !footing::can_cross(terrain, self.from, hold.at, self.size),
                !(hold.at - self.from).abs().cmplt(reach).all(),
            )
        };
        holds.into_iter().min_by_key(|hold| rank(hold))
    }

    /// Adds the nodes that one block's move sideways leads to.
    fn stride(&mut self, terrain: &mut Terrain<'_>, from: Foothold, side: DVec3, found: &mut Vec<(Node, f64)>) {
        let (center, before) = (self.size.snap(from.at) + side, found.len());
        let diving = from.is_wet() && self.dives();
        if diving {
            let lanes = self.at_or_aside(terrain, self.lane(center), |terrain, spot| self.swim(terrain, spot));
            found.extend(lanes.into_iter().filter_map(|to| self.link(terrain, from, to)));
        }
        if found.len() > before || !self.walks() {
            return;
        }
        // An amphibian climbs out from the surface, as a walker does.
        let surfaced = diving && !terrain.is_water(from.at + DVec3::Y);
        let from = if surfaced { Foothold { at: from.at.with_y(from.at.y.floor() + FLOAT), ..from } } else { from };
        let (column, center) = ((floor(center.x), floor(center.z), from.at.y.to_bits()), center.with_y(from.at.y));
        if !self.footholds.contains_key(&column) {
            let hold = |terrain: &mut Terrain<'_>, spot| footing::foothold(terrain, spot, self.size, JUMP, FALL);
            self.footholds.insert(column, self.at_or_aside(terrain, center, hold));
        }
        let in_reach = self.footholds[&column].iter().filter(|to| to.at.y <= from.at.y + JUMP);
        found.extend(in_reach.filter_map(|&to| self.link(terrain, from, to)));
    }

    /// The move between two neighbouring nodes and its cost: straight, round a corner, or over a hurdle.
    fn link(&self, terrain: &mut Terrain<'_>, from: Foothold, to: Foothold) -> Option<(Node, f64)> {
        let size = self.size;
        let mut via = None;
        if !footing::can_cross(terrain, from.at, to.at, size) {
            let squeezes = size.snap(from.at) != from.at || size.snap(to.at) != to.at;
            let turns = corners(from.at, to.at).filter(|_| squeezes).map(|corner| (corner, STEP));
            via = Some(turns.chain([(from.at.midpoint(to.at).with_y(from.at.y), JUMP)]).find_map(|(spot, rise)| {
                let afloat = if from.is_wet() { self.swim(terrain, spot) } else { None };
                let via =
                    afloat.or_else(|| footing::foothold(terrain, spot, size, rise, STEP).filter(|_| self.walks()))?;
                (footing::can_cross(terrain, from.at, via.at, size) && footing::can_cross(terrain, via.at, to.at, size))
                    .then_some(via)
            })?);
        }
        let effort = if to.is_wet() && !self.dives() { WADING_COST } else { 1.0 };
        let awkward = via.is_some() || to.support == Support::Narrow || size.snap(to.at) != to.at;
        Some((Node { hold: to, via }, to.at.distance(from.at) * effort + if awkward { SQUEEZE_COST } else { 0.0 }))
    }

    /// Drops the first steps of a path of two or more, as far as a straight line can replace them.
    fn cut_short(&self, terrain: &mut Terrain<'_>, steps: &mut Vec<Step>) {
        let first = steps.len() - 1;
        let farthest = (first.saturating_sub(SHORTCUT)..first).find(|&index| self.is_straight(terrain, steps[index]));
        // Going back to the middle of its own block at each new search would make a pet stutter.
        let under_way = is_between(self.from, steps[first].at, steps[first - 1].at)
            && footing::can_cross(terrain, self.from, steps[first - 1].at, self.size);
        steps.truncate(farthest.or(under_way.then_some(first - 1)).unwrap_or(first) + 1);
        steps.iter_mut().skip(farthest.unwrap_or(usize::MAX)).for_each(|step| step.jump = false);
    }
}

impl Search for GroundSearch {
    fn straight(&mut self, terrain: &mut Terrain<'_>) -> Option<Path> {
        let goal = self.goal.filter(|goal| goal.at.distance(self.from) <= RANGE)?.into();
        self.is_straight(terrain, goal).then(|| Path { steps: vec![goal], complete: true })
    }

    fn around(&mut self, terrain: &mut Terrain<'_>, careful: bool) -> Option<Path> {
        self.footholds.reserve(USUAL_NODES);
        let start = Node { hold: self.start(terrain)?, via: None };
        let (nodes, complete) = a_star(self, terrain, start);
        let holds = nodes.into_iter().flat_map(|node| [Some(node.hold), node.via]).flatten();
        let mut steps: Vec<Step> = self.goal.filter(|_| complete).into_iter().chain(holds).map(Step::from).collect();
        // Getting a little nearer is not worth a drop that it cannot climb again, when the target is up above.
        let is_trap = |pair: &[Step]| pair[0].at.y + JUMP < pair[1].at.y.min(self.target.y) && !pair[0].is_wet();
        steps.drain(..steps.windows(2).rposition(is_trap).filter(|_| !complete).map_or(0, |drop| drop + 1));
        if steps.len() == 1 {
            return None;
        }
        // Stairs are a whole block high too, but are walked up from the front.
        for index in 0..steps.len() {
            let (from, to) = (steps.get(index + 1).map_or(self.from, |step| step.at), steps[index].at);
            steps[index].jump = to.y - from.y > STEP && !footing::can_walk_straight(terrain, from, to, self.size);
        }
        if !careful {
            self.cut_short(terrain, &mut steps);
        }
        Some(Path { steps, complete })
    }
}

impl Graph for GroundSearch {
    type Node = Node;

    fn at(node: &Node) -> DVec3 {
        node.hold.at
    }

    fn key(&self, node: &Node) -> IVec3 {
        key(node.hold.at, self.size, floor(node.hold.at.y))
    }

    fn distance_left(&self, node: &Node) -> f64 {
        node.hold.at.distance(self.goal.map_or(self.target, |goal| goal.at))
    }

    fn cost_left(&self, node: &Node) -> f64 {
        self.distance_left(node) * GREED
    }

    fn is_goal(&mut self, terrain: &mut Terrain<'_>, &Node { hold, .. }: &Node) -> bool {
        let Some(goal) = self.goal else { return hold.at.distance(self.target) <= BESIDE };
        level_distance(hold.at, goal.at) <= LAST_STRIDE
            && (hold.at.y - goal.at.y).abs() <= if hold.is_wet() || goal.is_wet() { 0.8 } else { JUMP }
            && footing::can_cross(terrain, hold.at, goal.at, self.size)
            && terrain.is_clear(goal.at.with_y(hold.at.y.max(goal.at.y)), goal.at, self.size)
    }

    fn neighbours(&mut self, terrain: &mut Terrain<'_>, &Node { hold: from, .. }: &Node, found: &mut Vec<(Node, f64)>) {
        if from.is_wet() && self.dives() {
            for to in [1.0, -1.0].map(|up| self.lane(from.at) + DVec3::Y * up) {
                let hold = self.swim(terrain, to).filter(|_| terrain.is_clear(from.at, to, self.size));
                found.extend(hold.map(|hold| (Node { hold, via: None }, from.at.distance(to))));
            }
        }
        // A corner is cut only on the level, with both of its sides open.
        let is_plain = |(node, _): &(Node, f64), size: Size| {
            let Node { hold, via } = node;
            (hold.at.y - from.at.y).abs() <= STEP
                && hold.support == from.support
                && via.is_none()
                && size.snap(hold.at) == hold.at
        };
        let open = SIDES.map(|side| {
            let before = found.len();
            self.stride(terrain, from, side, found);
            found.get(before).is_some_and(|link| is_plain(link, self.size))
        });
        for (a, b) in [(0, 1), (1, 2), (2, 3), (3, 0)].into_iter().filter(|&(a, b)| open[a] && open[b]) {
            let before = found.len();
            self.stride(terrain, from, SIDES[a] + SIDES[b], found);
            found.truncate(before + usize::from(found.get(before).is_some_and(|link| is_plain(link, self.size))));
        }
    }
}

/// Whether a body that was put at a point has ended up on top of something thin that stands there.
fn is_hurdle(hold: &Foothold, at: DVec3) -> bool {
    hold.support == Support::Narrow && hold.at.y > at.y + STEP
}

/// Whether a point is close to the line from `a` to `b`, seen from above.
fn is_between(at: DVec3, a: DVec3, b: DVec3) -> bool {
    let along = (b - a).with_y(0.0).normalize_or_zero();
    let offset = (at - a).with_y(0.0);
    (offset - along * offset.dot(along)).length() < 0.2
}
