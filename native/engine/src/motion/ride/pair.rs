//! The room that a mount and its rider take up together.

use crate::motion::footing::is_supported;
use crate::motion::space::{Matter, Obstacle, Size, TOUCH};
use crate::motion::terrain::{Terrain, block_of};
use crate::world::{Body, BoundingBox, DVec3, IVec2, IVec3, Player};

const RIDER_WIDTH: f64 = 0.6;
/// How far a sitting player's feet are below the seat, which on most mobs is their top or a little under it.
const LEGS: f64 = 0.6;
/// The most that the seat of any mob is above its top, as a share of its height.
const HIGHEST_SEAT: f64 = 0.4;
/// The highest ledge that a mount walks up, as a horse does.
const STEP: f64 = 1.0;
/// The room that is left at walls and ceilings. A current moves a body a little less than this in a tick.
const MARGIN: f64 = 0.02;
/// A walker keeps out of the air this far above a hazard, so that it does not step onto one.
const ABOVE_HAZARD: f64 = 0.5;

/// A body with its rider.
pub(crate) struct Pair {
    pub body: Body,
    /// The body's box, and the rider's from the body's feet up.
    boxes: [BoundingBox; 2],
    /// Where both must stay.
    limits: BoundingBox,
}

pub(super) struct Slide {
    pub by: DVec3,
    /// It came down on a block.
    pub landed: bool,
    pub stepped: bool,
}

impl Pair {
    /// For a rider who is `seated`, the place where the game has put them counts too.
    pub fn new(terrain: &mut Terrain<'_>, body: Body, rider: &Player, seated: bool) -> Self {
        let (at, usual) = (body.location.at, body.height - LEGS);
        let seen = if seated { rider.location.at.y - at.y } else { usual };
        let top = seen.clamp(usual, usual + body.height * HIGHEST_SEAT).max(0.0) + rider.height;
        let boxes = [Size::exact(body.width, body.height).at(at), Size { width: RIDER_WIDTH, height: top }.at(at)];
        let all = BoundingBox { min: DVec3::MIN, max: DVec3::MAX };
        let (world, border) = (terrain.world, terrain.host.border(terrain.world).unwrap_or(all));
        let heights = terrain.host.worlds().iter().find(|it| it.id == world).map(|it| (it.min_y, it.max_y));
        let (low, high) = heights.unwrap_or((i32::MIN, i32::MAX));
        Self { body, boxes, limits: border.between(low.into(), f64::from(high) + top.max(body.height) + STEP) }
    }

    /// Whether the rider is clear of blocks and hazards.
    pub fn rider_fits(&self, terrain: &mut Terrain<'_>) -> bool {
        terrain.obstacles(self.boxes[1]).is_empty()
    }

    /// Whether the rider's head is in a block that smothers.
    pub fn rider_is_buried(&self, terrain: &mut Terrain<'_>) -> bool {
        let head = self.boxes[1].between(self.boxes[1].max.y - 0.3, self.boxes[1].max.y - 0.1);
        terrain.obstacles(head.grown(DVec3::new(-0.1, 0.0, -0.1))).iter().any(|it| it.matter == Matter::Solid)
    }

    pub fn stands(&self, terrain: &mut Terrain<'_>) -> bool {
        is_supported(terrain, self.body.location.at, Size::exact(self.body.width, self.body.height))
    }

    /// How far both get. Nothing but a block holds up what `falls`.
    pub(super) fn slide(&self, terrain: &mut Terrain<'_>, wanted: DVec3, falls: bool, steps: bool) -> Slide {
        let wanted = self.within_limits(terrain, wanted, falls);
        let both = self.boxes[0].union(self.boxes[1]);
        let reach = both.union(both.moved(wanted)).grown(DVec3::splat(MARGIN));
        let reach = reach.between(reach.min.y - ABOVE_HAZARD, reach.max.y + if steps { STEP } else { 0.0 });
        let obstacles = terrain.obstacles(reach);

        let plain = self.cut(obstacles, wanted, falls);
        let across = |by: DVec3| by.with_y(0.0).length();
        if steps && across(plain) < across(wanted) - TOUCH {
            let tops = obstacles.iter().filter(|it| matches!(it.matter, Matter::Solid | Matter::Narrow));
            let mut ledges: Vec<_> = tops.map(|it| it.bounds.max.y - self.body.location.at.y).collect();
            ledges.retain(|ledge| *ledge > plain.y.max(0.0) + TOUCH && *ledge <= STEP + TOUCH);
            ledges.sort_by(f64::total_cmp);
            ledges.dedup();
            let mut steps = ledges.into_iter().map(|ledge| self.cut(obstacles, wanted.with_y(ledge + TOUCH), falls));
            if let Some(by) = steps.find(|by| across(*by) > across(plain) + MARGIN) {
                return Slide { by, landed: false, stepped: true };
            }
        }
        let under = self.boxes[0].moved(DVec3::Y * (plain.y - 2.0 * TOUCH));
        let on_block = obstacles.iter().any(|it| it.matter != Matter::Hazard && it.bounds.overlaps(&under));
        Slide { by: plain, landed: wanted.y < 0.0 && on_block, stepped: false }
    }

    /// Keeps inside the world and its border, and out of chunks where a body would be frozen.
    fn within_limits(&self, terrain: &mut Terrain<'_>, wanted: DVec3, falls: bool) -> DVec3 {
        let both = self.boxes[0].union(self.boxes[1]).grown(DVec3::new(MARGIN, 0.0, MARGIN));
        let (low, high) =
            ((self.limits.min - both.min).min(DVec3::ZERO), (self.limits.max - both.max).max(DVec3::ZERO));
        let by = wanted.clamp(if falls { low.with_y(f64::MIN) } else { low }, high);
        let chunk = |at: DVec3| {
            let section: IVec3 = block_of(at) >> 4;
            IVec2::new(section.x, section.z)
        };
        let (now, next) = (chunk(self.body.location.at), chunk(self.body.location.at + by));
        if now == next || terrain.host.chunk_ticks(terrain.world, next) { by } else { DVec3::Y * by.y }
    }

    /// Goes along y and then along the longer and the shorter level axis, as the game does.
    fn cut(&self, obstacles: &[Obstacle], wanted: DVec3, falls: bool) -> DVec3 {
        let by = self.cut_in_order(obstacles, wanted, falls);
        // The game orders the axes by what is left of them.
        if (by.x.abs() < by.z.abs()) == (wanted.x.abs() < wanted.z.abs()) {
            by
        } else {
            self.cut_in_order(obstacles, by, falls)
        }
    }

    fn cut_in_order(&self, obstacles: &[Obstacle], wanted: DVec3, falls: bool) -> DVec3 {
        let mut by = DVec3::ZERO;
        for axis in if wanted.x.abs() < wanted.z.abs() { [1, 2, 0] } else { [1, 0, 2] } {
            let mut far = wanted[axis].abs();
            for Obstacle { bounds, matter } in obstacles {
                let bounds = match matter {
                    Matter::Hazard if falls && axis == 1 && wanted.y < 0.0 => continue,
                    Matter::Hazard if falls => bounds.between(bounds.min.y, bounds.max.y + ABOVE_HAZARD),
                    _ => *bounds,
                };
                let gaps = self.boxes.iter().filter_map(|own| gap(own.moved(by), bounds, axis, wanted[axis] > 0.0));
                far = gaps.fold(far, f64::min);
            }
            by[axis] = far.copysign(wanted[axis]);
        }
        by
    }
}

/// How far a box can go up or down an axis before another stops it; `None` when that is not in its way. One that it
/// has been pushed into only keeps it from going deeper.
fn gap(own: BoundingBox, other: BoundingBox, axis: usize, up: bool) -> Option<f64> {
    let depths = (own.max - other.min).min(other.max - own.min);
    let gap = if up { other.min[axis] - own.max[axis] } else { own.min[axis] - other.max[axis] };
    let in_line = depths[(axis + 1) % 3] > 0.0 && depths[(axis + 2) % 3] > 0.0;
    let ahead = gap >= 0.0 || (depths[axis] > 0.0 && -gap <= depths.min_element());
    (in_line && ahead).then(|| (gap - if axis == 1 && !up { TOUCH } else { MARGIN }).max(0.0))
}
