//! Boxes, and their arithmetic.

use super::DVec3;

/// A box with its sides along the axes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BoundingBox {
    pub min: DVec3,
    pub max: DVec3,
}

impl BoundingBox {
    #[inline]
    pub fn overlaps(&self, other: &Self) -> bool {
        self.min.cmplt(other.max).all() && self.max.cmpgt(other.min).all()
    }

    #[inline]
    pub fn moved(self, by: DVec3) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    #[inline]
    pub fn grown(self, by: DVec3) -> Self {
        Self { min: self.min - by, max: self.max + by }
    }

    /// The least box that holds both.
    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// The same box seen from above, between two other heights.
    #[inline]
    pub fn between(self, low: f64, high: f64) -> Self {
        Self { min: self.min.with_y(low), max: self.max.with_y(high) }
    }

    /// The share of `way` after which a point that sets out from `from` is inside; `None` when it never is.
    #[inline]
    pub fn entered(&self, from: DVec3, way: DVec3) -> Option<f64> {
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
    #[inline]
    pub fn hits(&self, way: DVec3, other: &Self) -> bool {
        Self { min: other.min - (self.max - self.min), max: other.max }.entered(self.min, way).is_some()
    }
}
