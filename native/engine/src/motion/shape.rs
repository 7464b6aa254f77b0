//! Collision shapes, and the arithmetic of boxes.

use crate::world::{Block, BoundingBox, DVec3};

/// A shape whose boxes cover less than this share of its block, seen from above, may leave room to pass.
const NARROW: f64 = 0.75;

/// The collision shape of a block, measured from its lowest corner.
#[derive(Debug, Default)]
pub(super) struct Shape {
    pub boxes: Vec<BoundingBox>,
    /// A post, a pane, a door or the like, as opposed to a floor or a wall.
    pub narrow: bool,
    /// It keeps to the sides of its block, as a door or a ladder does.
    pub sheet: bool,
}

impl Shape {
    pub fn new(boxes: Vec<BoundingBox>) -> Self {
        let area: f64 = boxes.iter().map(|part| (part.max.x - part.min.x) * (part.max.z - part.min.z)).sum();
        let narrow = !boxes.is_empty() && area < NARROW;
        let core = BoundingBox { min: DVec3::new(0.25, f64::MIN, 0.25), max: DVec3::new(0.75, f64::MAX, 0.75) };
        Self { sheet: narrow && !boxes.iter().any(|part| part.overlaps(&core)), narrow, boxes }
    }
}

/// The box of a block whose shape is not known.
pub(super) fn column(block: &Block) -> BoundingBox {
    BoundingBox { min: DVec3::Y * f64::from(block.bottom), max: DVec3::new(1.0, block.top.into(), 1.0) }
}

impl BoundingBox {
    pub(crate) fn overlaps(&self, other: &Self) -> bool {
        self.min.cmplt(other.max).all() && self.max.cmpgt(other.min).all()
    }

    pub(crate) fn moved(self, by: DVec3) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    pub(crate) fn grown(self, by: DVec3) -> Self {
        Self { min: self.min - by, max: self.max + by }
    }

    /// The least box that holds both.
    pub(crate) fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// The same box seen from above, between two other heights.
    pub(crate) fn between(self, low: f64, high: f64) -> Self {
        Self { min: self.min.with_y(low), max: self.max.with_y(high) }
    }

    /// The share of `way` after which a point that sets out from `from` is inside; `None` when it never is.
    pub(crate) fn entered(&self, from: DVec3, way: DVec3) -> Option<f64> {
        let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
        for axis in 0..3 {
            let (low, high) = (self.min[axis] - from[axis], self.max[axis] - from[axis]);
            if way[axis] != 0.0 {
                let (a, b) = (low / way[axis], high / way[axis]);
                (enters, leaves) = (enters.max(a.min(b)), leaves.min(a.max(b)));
            } else if low > 0.0 || high <= 0.0 {
                return None;
            }
        }
        (enters < leaves).then_some(enters)
    }

    /// Whether this box runs into another on its way.
    pub(crate) fn hits(&self, way: DVec3, other: &Self) -> bool {
        Self { min: other.min - (self.max - self.min), max: other.max }.entered(self.min, way).is_some()
    }
}
