//! The line that a march has walked, as far back as its members stand.

use std::collections::VecDeque;

use crate::world::DVec3;

/// Points nearer to each other than this are not both kept.
const GRAIN: f64 = 0.25;

pub struct Trail {
    /// Where the leader should be.
    head: DVec3,
    /// The newest first.
    points: VecDeque<DVec3>,
    most: usize,
}

impl Trail {
    /// `behind` leads away from the head. `length` is how much of the trail is needed.
    pub fn new(head: DVec3, behind: Vec<DVec3>, length: f64) -> Self {
        Self { head, points: [head].into_iter().chain(behind).collect(), most: (length / GRAIN) as usize + 2 }
    }

    pub fn head(&self) -> DVec3 {
        self.head
    }

    pub fn extend(&mut self, to: DVec3) {
        self.head = to;
        if self.points[0].distance(to) >= GRAIN {
            self.points.truncate(self.most);
            self.points.push_front(to);
        }
    }

    /// The point this far behind the head, or the end of a trail that is shorter.
    pub fn behind(&self, mut distance: f64) -> DVec3 {
        let mut last = self.head;
        for &point in &self.points {
            let gap = last.distance(point);
            if distance < gap {
                return last.lerp(point, distance / gap);
            }
            (distance, last) = (distance - gap, point);
        }
        last
    }
}
