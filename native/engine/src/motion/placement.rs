//! The one rule for where a pet may be put: its whole body has room, in its own medium, out of harm's way.

use super::footing::{self, STEP, Support};
use super::space::{Matter, Size};
use super::terrain::{Terrain, block_of, level_distance};
use crate::content::Locomotion;
use crate::world::{Body, BoundingBox, DVec3, IVec2, IVec3};

/// How far a walker that was in the air is set down.
const SETTING_DOWN: f64 = 4.0;
/// How far from a place that no longer suits a pet another is sought.
const NEARBY: f64 = 4.0;
/// The heights that a search tries in each column, relative to its centre.
const FLOORS: [f64; 5] = [0.0, -2.0, 2.0, -4.0, 4.0];
const LEVELS: [f64; 7] = [0.0, -0.5, 1.0, -1.0, 2.0, -2.0, -3.0];

/// What a body needs of a place.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Needs {
    pub locomotion: Locomotion,
    pub size: Size,
}

/// What a place does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lack {
    Ground,
    Water,
    Room,
}

impl Needs {
    pub fn are_met(self, terrain: &mut Terrain<'_>, at: DVec3) -> bool {
        let in_medium = match self.locomotion {
            Locomotion::Flying => true,
            Locomotion::Aquatic => terrain.can_swim(at, self.size),
            _ => {
                terrain.can_swim(at, self.size)
                    || footing::foothold(terrain, at, self.size, 0.0, 0.0).is_some_and(|it| !it.is_wet())
            }
        };
        let chunk: IVec3 = block_of(at) >> 4;
        in_medium
            && !is_under_the_world(terrain, at)
            && terrain.fits(at, self.size)
            && terrain.host.chunk_ticks(terrain.world, IVec2::new(chunk.x, chunk.z))
    }

    /// The place itself, or for a walker the ground a little under it, if the body can live there.
    pub fn settle(self, terrain: &mut Terrain<'_>, at: DVec3) -> Option<DVec3> {
        if self.are_met(terrain, at) {
            return Some(at);
        }
        footing::foothold(terrain, at, self.size, STEP, SETTING_DOWN)
            .map(|hold| hold.at)
            .filter(|&at| self.are_met(terrain, at))
    }

    /// [`Needs::settle`], or else the nearest place within a few blocks.
    pub fn at_or_near(self, terrain: &mut Terrain<'_>, at: DVec3) -> Option<DVec3> {
        self.settle(terrain, at).or_else(|| self.nearest(terrain, at, NEARBY, |_, _| true))
    }

    /// The place to live that `accept` takes in the nearest column that has one. Walkers are kept dry.
    pub fn nearest(
        self,
        terrain: &mut Terrain<'_>,
        center: DVec3,
        radius: f64,
        mut accept: impl FnMut(&mut Terrain<'_>, DVec3) -> bool,
    ) -> Option<DVec3> {
        let reach = radius.ceil() as i32;
        let offsets = (-reach..=reach).flat_map(|x| (-reach..=reach).map(move |z| DVec3::new(x.into(), 0.0, z.into())));
        let mut columns: Vec<_> = offsets.map(|offset| self.size.snap(center) + offset).collect();
        columns.retain(|column| level_distance(*column, center) <= radius);
        columns.sort_by(|a, b| a.distance_squared(center).total_cmp(&b.distance_squared(center)));
        let walks = !matches!(self.locomotion, Locomotion::Flying | Locomotion::Aquatic);
        let floats = !matches!(self.locomotion, Locomotion::Grounded | Locomotion::Stationary);
        columns.into_iter().find_map(|column| {
            let floors = FLOORS.into_iter().filter(|_| walks).map(|up| (up, true));
            floors.chain(LEVELS.into_iter().filter(|_| floats).map(|up| (up, false))).find_map(|(up, stands)| {
                let at = column + DVec3::Y * up;
                let at = if stands { self.dry_floor(terrain, at)? } else { at };
                (self.are_met(terrain, at) && accept(terrain, at)).then_some(at)
            })
        })
    }

    fn dry_floor(self, terrain: &mut Terrain<'_>, near: DVec3) -> Option<DVec3> {
        let hold = footing::foothold(terrain, near, self.size, 1.0, 1.0)?;
        (hold.support == Support::Floor && !terrain.is_water(hold.at)).then_some(hold.at)
    }

    /// Why nothing was found around a point.
    pub fn lack(self, terrain: &mut Terrain<'_>, at: DVec3) -> Lack {
        match self.locomotion {
            Locomotion::Aquatic if !terrain.is_water(at) => Lack::Water,
            Locomotion::Aquatic | Locomotion::Flying => Lack::Room,
            _ if terrain.obstacles(self.size.at(at)).iter().any(|it| it.matter != Matter::Hazard) => Lack::Room,
            _ => Lack::Ground,
        }
    }
}

/// Whether a body must be taken out of where it is: it is buried, in lava or falling into the void, or it has just
/// been `hurt` in some other hazard.
pub(crate) fn endangers(terrain: &mut Terrain<'_>, body: &Body, hurt: bool) -> bool {
    body.ticking
        && body.health > 0.0
        && (is_under_the_world(terrain, body.location.at)
            || is_engulfed(terrain, body)
            || (hurt && touches_hazard(terrain, body)))
}

fn is_under_the_world(terrain: &Terrain<'_>, at: DVec3) -> bool {
    terrain.host.worlds().iter().any(|world| world.id == terrain.world && at.y < f64::from(world.min_y))
}

/// Whether a body is buried or in lava, going by the blocks at its middle and at its eyes.
fn is_engulfed(terrain: &mut Terrain<'_>, body: &Body) -> bool {
    let points = [0.5, 0.85].map(|share| body.location.at + DVec3::Y * body.height * share);
    !terrain.is_air(block_of(points[0]), block_of(points[1]))
        && points.into_iter().any(|point| {
            let (block, speck) = (block_of(point), BoundingBox { min: point, max: point + 1e-6 });
            let cell = terrain.cell(block);
            cell.is_lava()
                || (cell.is_loaded() && !cell.narrow && terrain.boxes(&cell, block).any(|it| it.overlaps(&speck)))
        })
}

/// Whether a body is in a hazard, or stands on one.
fn touches_hazard(terrain: &mut Terrain<'_>, body: &Body) -> bool {
    let region = Size::exact(body.width, body.height).at(body.location.at);
    let region = region.between(region.min.y - 0.01, region.max.y);
    terrain.obstacles(region).iter().any(|obstacle| obstacle.matter == Matter::Hazard)
}
