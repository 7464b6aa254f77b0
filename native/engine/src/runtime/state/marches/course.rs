//! Where the head of a march goes: out and back along straight runs, or by a path to one place.

use std::collections::VecDeque;

use fastrand::Rng;

use crate::motion::runs::{self, LONGEST, STRIDE};
use crate::motion::{Needs, Terrain};
use crate::world::DVec3;

/// The straight run that a march needs in order to set out.
const FIRST_RUN: f64 = 6.0;
/// With no longer run ahead than this, it turns for home early.
const LATER_RUN: f64 = 3.0;
const SIDESTEP: f64 = 4.0;
/// A waypoint this near has been passed.
const PASSED: f64 = 1.5;

pub struct Course {
    needs: Needs,
    /// The points to pass, nearest first.
    ahead: VecDeque<DVec3>,
    /// The places to go through after those, the next one last. The first is where the march ends.
    waypoints: Vec<DVec3>,
    heading: DVec3,
    /// It has yet to turn for home.
    outward: bool,
    /// A centre, and how far from it the runs may lead.
    leash: Option<(DVec3, f64)>,
    rng: Rng,
}

impl Course {
    /// `None` when there is no room to set out.
    pub(crate) fn out_and_back(
        terrain: &mut Terrain<'_>,
        needs: Needs,
        from: DVec3,
        leash: Option<(DVec3, f64)>,
        rng: Rng,
    ) -> Option<Self> {
        let (ahead, waypoints, heading) = (VecDeque::new(), Vec::new(), DVec3::ZERO);
        let mut course = Self { needs, ahead, waypoints, heading, outward: true, leash, rng };
        course.run_on(terrain, from, FIRST_RUN).then_some(course)
    }

    /// `None` when no step leads nearer.
    pub(crate) fn to(terrain: &mut Terrain<'_>, needs: Needs, from: DVec3, to: DVec3) -> Option<Self> {
        let ahead = VecDeque::from(runs::path(terrain, needs, from, to));
        let heading = (*ahead.front()? - from).with_y(0.0).normalize_or_zero();
        Some(Self { needs, ahead, waypoints: vec![to], heading, outward: false, leash: None, rng: Rng::with_seed(0) })
    }

    /// Where the march ends, once it is heading there.
    pub fn end(&self) -> Option<DVec3> {
        self.waypoints.first().copied().filter(|_| !self.outward)
    }

    /// The ground behind the start, on which the members line up.
    pub fn lining_up(&self, terrain: &mut Terrain<'_>, from: DVec3, length: f64) -> Vec<DVec3> {
        self.walk(terrain, from, -self.heading * (length + STRIDE))
    }

    fn walk(&self, terrain: &mut Terrain<'_>, from: DVec3, way: DVec3) -> Vec<DVec3> {
        let allowed = |at: DVec3| self.leash.is_none_or(|(center, reach)| center.distance(at) <= reach);
        runs::walk(terrain, self.needs.size, from, way, allowed)
    }

    /// Takes the longest straight run that does not lead back, and of equal ones the straightest.
    fn run_on(&mut self, terrain: &mut Terrain<'_>, from: DVec3, least: f64) -> bool {
        let mut ways: Vec<_> = runs::directions(&mut self.rng).filter(|way| way.dot(self.heading) > -0.01).collect();
        ways.sort_by(|a, b| b.dot(self.heading).total_cmp(&a.dot(self.heading)));
        let length = |run: &Vec<DVec3>| run.len() as f64 * STRIDE;
        let mut best = (Vec::new(), self.heading);
        for way in ways {
            let run = self.walk(terrain, from, way * LONGEST);
            if run.len() > best.0.len() {
                best = (run, way);
            }
            if length(&best.0) >= LONGEST {
                break;
            }
        }
        let found = length(&best.0) >= least;
        if found {
            (self.ahead, self.heading) = (best.0.into(), best.1);
            self.waypoints.push(from);
        }
        found
    }

    /// Steps aside, so that the way home passes the file and not through it.
    pub fn turn(&mut self, terrain: &mut Terrain<'_>, head: DVec3) {
        if !std::mem::take(&mut self.outward) {
            return;
        }
        let side = self.heading.cross(DVec3::Y) * SIDESTEP;
        let [left, right] = [side, -side].map(|side| (self.walk(terrain, head, side), side));
        let (run, side) = if right.0.len() > left.0.len() { right } else { left };
        self.ahead = run.into();
        for index in 1..self.waypoints.len() {
            let shifted = self.walk(terrain, self.waypoints[index], side).last().copied();
            self.waypoints[index] = shifted.unwrap_or(self.waypoints[index]);
        }
    }

    /// Forgets the points ahead, because the leader cannot get to them.
    pub fn give_up_leg(&mut self, terrain: &mut Terrain<'_>, head: DVec3) {
        self.turn(terrain, head);
        self.ahead.clear();
        self.waypoints.truncate((self.waypoints.len() - 1).max(1));
    }

    pub fn needs_a_leg(&self) -> bool {
        self.ahead.is_empty()
    }

    pub fn plan_leg(&mut self, terrain: &mut Terrain<'_>, head: DVec3) {
        if self.outward {
            if !self.run_on(terrain, head, LATER_RUN) {
                self.turn(terrain, head);
            }
            return;
        }
        while self.waypoints.len() > 1 && self.waypoints.pop_if(|next| next.distance(head) <= PASSED).is_some() {}
        let next = self.waypoints[self.waypoints.len() - 1];
        self.ahead = runs::path(terrain, self.needs, head, next).into();
    }

    /// Where a head gets to that goes this far along the leg.
    pub fn advance(&mut self, mut head: DVec3, mut distance: f64) -> DVec3 {
        while let Some(&next) = self.ahead.front() {
            let gap = head.distance(next);
            if distance < gap {
                return head.lerp(next, distance / gap);
            }
            (head, distance) = (next, distance - gap);
            self.ahead.pop_front();
        }
        head
    }
}
