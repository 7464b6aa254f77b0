//! Collision shapes.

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
    /// It fills its block, and no more.
    pub whole: bool,
}

impl Shape {
    pub fn new(boxes: Vec<BoundingBox>) -> Self {
        let area: f64 = boxes.iter().map(|part| (part.max.x - part.min.x) * (part.max.z - part.min.z)).sum();
        let narrow = !boxes.is_empty() && area < NARROW;
        let core = BoundingBox { min: DVec3::new(0.25, f64::MIN, 0.25), max: DVec3::new(0.75, f64::MAX, 0.75) };
        let whole = matches!(boxes[..], [only] if only.min == DVec3::ZERO && only.max == DVec3::ONE);
        Self { sheet: narrow && !boxes.iter().any(|part| part.overlaps(&core)), narrow, whole, boxes }
    }
}

/// The box of a block whose shape is not known.
pub(super) fn column(block: &Block) -> BoundingBox {
    BoundingBox { min: DVec3::Y * f64::from(block.bottom), max: DVec3::new(1.0, block.top.into(), 1.0) }
}
