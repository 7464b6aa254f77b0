//! Keeps one pet's path: when to reuse it, when to search again, and when not to bother.

use super::footing::{self, Support};
use super::path::{AirSearch, GroundSearch, Path, Search, Step};
use super::space::{CLEARANCE, Size};
use super::terrain::{Terrain, block_of, level_distance};
use crate::content::Locomotion;
use crate::world::{Body, DVec3, IVec3};

/// A path is reused for this many ticks.
const REUSE_TICKS: u64 = 20;
/// How far the target may move before a path to it is out of date.
const REUSE_WITHIN: f64 = 1.0;
/// The same for a path that stops short. Such searches cost the most, and a small move seldom changes their result.
const PARTIAL_WITHIN: f64 = 3.0;
/// The wait after a failed search. It doubles with each failure in a row, up to the second value.
const BACK_OFF: (u64, u64) = (10, 80);
/// One pet's share of a tick's searches.
const SEARCHES_PER_TICK: u32 = 3;
/// How near a path's last step counts as its end.
const END: f64 = 0.2;
/// A whole path is kept over a new one that stops short, while it ends this near the target.
const KEEP_WITHIN: f64 = 6.0;
/// How far ahead on its path a flyer looks for a straight line, how many steps it tries in a tick, and how much room it
/// wants on each side of that line.
const CUT_REACH: f64 = 8.0;
const CUTS_PER_TICK: usize = 6;
const CUT_MARGIN: f64 = 0.05;

#[derive(Debug, Default)]
pub(super) struct Navigator {
    plan: Option<Plan>,
    setback: Option<Setback>,
    /// The tick of its last search, and how many it made in that tick.
    searches: (u64, u32),
    /// The last block ahead that was looked at for a hazard.
    minded: IVec3,
}

#[derive(Debug)]
struct Plan {
    path: Path,
    target: DVec3,
    made: u64,
    /// It was made for a body that was already stuck.
    careful: bool,
    /// How many steps it had at first.
    length: usize,
}

/// A search that found nothing.
#[derive(Clone, Copy, Debug)]
struct Setback {
    from: DVec3,
    target: DVec3,
    tick: u64,
    wait: u64,
}

/// Whether a pet can head for its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Way {
    Open,
    /// This tick's searches are used up. The next tick will tell.
    Unknown,
    Closed,
}

impl Navigator {
    /// Makes sure that the path leads to `target`. A `snagged` body gets a careful path in place of a quick one.
    pub fn aim(
        &mut self,
        terrain: &mut Terrain<'_>,
        locomotion: Locomotion,
        body: &Body,
        target: DVec3,
        snagged: bool,
    ) -> Way {
        let (tick, from) = (terrain.cache.tick, body.location.at);
        if let Some(plan) = &self.plan {
            let within = if plan.path.complete { REUSE_WITHIN } else { PARTIAL_WITHIN };
            let sound = plan.target.distance(target) <= within && (plan.careful || !snagged);
            let airborne = locomotion != Locomotion::Flying && !body.on_ground && !body.in_water;
            // A jump or a fall is seen through before the path changes.
            if (sound && tick < plan.made + REUSE_TICKS) || (airborne && tick < plan.made + 2 * REUSE_TICKS) {
                return Way::Open;
            }
        }
        let setback = self.setback.filter(|failed| failed.from.distance(from) <= REUSE_WITHIN);
        let waiting = setback.filter(|failed| tick < failed.tick + failed.wait);
        if self.plan.is_none() && waiting.is_some_and(|failed| failed.target.distance(target) <= REUSE_WITHIN) {
            return Way::Closed;
        }

        let searches = if self.searches.0 == tick { self.searches.1 } else { 0 };
        let may_search = searches < SEARCHES_PER_TICK && terrain.cache.may_search();
        let search: &mut dyn Search = match locomotion {
            Locomotion::Flying => &mut AirSearch::new(terrain, Size::of(body), from, target),
            _ => &mut GroundSearch::new(terrain, locomotion, Size::of(body), from, target),
        };
        let careful = snagged && self.plan.is_some();
        let mut path = if careful { None } else { search.straight(terrain) };
        if path.is_none() {
            if !may_search {
                return if self.plan.is_some() { Way::Open } else { Way::Unknown };
            }
            self.searches = (tick, searches + 1);
            path = search.around(terrain, careful);
        }
        // Halfway through a detour, a new search may run into its cap where the first did not.
        if let Some(plan) = self.plan.as_mut().filter(|plan| plan.path.complete && !snagged)
            && plan.path.steps[0].at.distance(target) <= KEEP_WITHIN
            && path.as_ref().is_none_or(|path| !path.complete)
        {
            (plan.target, plan.made) = (target, tick);
            return Way::Open;
        }
        // A path that ends where the body is, under a target in the air for one, leads nowhere.
        let path = path.filter(|path| !is_at_end(from, path.steps[0]));
        self.plan = path.map(|path| Plan { length: path.steps.len(), path, target, made: tick, careful: snagged });
        if self.plan.is_some() {
            self.setback = None;
            return Way::Open;
        }
        let wait = setback.map_or(BACK_OFF.0, |failed| (failed.wait * 2).min(BACK_OFF.1));
        self.setback = Some(Setback { from, target, tick, wait });
        Way::Closed
    }

    /// The step to head for, after dropping those that the body has reached, and whether to stop on it.
    pub fn next_step(&mut self, terrain: &mut Terrain<'_>, body: &Body, pace: f64) -> Option<(Step, bool)> {
        let (at, size) = (body.location.at, Size::of(body));
        let steps = &mut self.plan.as_mut()?.path.steps;
        while let Some(&step) = steps.last() {
            let (reached, exact) = match steps.iter().nth_back(1) {
                None => (is_at_end(at, step), true),
                Some(_) if level_distance(at, step.at) > pace.max(0.1) => (false, false),
                Some(next) => {
                    // A ledge behind a stair is in reach only from the stair's upper half.
                    let too_low = next.jump && !step.is_wet() && (!body.on_ground || at.y < step.at.y - 0.01);
                    // Beside a door or a post there is no room to cut the corner.
                    let tight = too_low || !footing::can_cross(terrain, at, next.at, size);
                    let near = if tight { CLEARANCE / 2.0 } else { (pace * 0.6).clamp(0.1, 0.4) };
                    (!too_low && is_within(at, step, near), tight)
                }
            };
            if !reached {
                return Some((step, exact));
            }
            steps.pop();
        }
        self.plan = None;
        None
    }

    /// Looks at the block that a walker is about to enter. If lava or fire has come there since the path was planned, it
    /// drops the path and gives false.
    pub fn mind_the_step(&mut self, terrain: &mut Terrain<'_>, body: &Body, step: Step, pace: f64) -> bool {
        let at = body.location.at;
        let ahead = block_of(at + (step.at - at).with_y(0.0).clamp_length_max(body.width / 2.0 + 2.0 * pace));
        let safe = std::mem::replace(&mut self.minded, ahead) == ahead
            || !terrain.cell(ahead).is_hazard()
            || terrain.cell(block_of(at)).is_hazard();
        if !safe {
            terrain.forget_around(ahead);
            self.clear();
        }
        safe
    }

    /// The point for a flyer to head for, which is as far along its path as it can go straight, and whether it is the last.
    pub fn next_waypoint(&mut self, terrain: &mut Terrain<'_>, body: &Body) -> Option<(DVec3, bool)> {
        let (at, size) = (body.location.at, Size::of(body));
        let Plan { path: Path { steps, .. }, careful, .. } = self.plan.as_mut()?;
        for _ in 0..CUTS_PER_TICK {
            let [.., next, step] = steps[..] else { break };
            let cuts =
                !*careful && next.at.distance(at) <= CUT_REACH && terrain.is_clear_by(CUT_MARGIN, at, next.at, size);
            if !cuts && (step.at - at).abs().max_element() > CLEARANCE / 2.0 {
                break;
            }
            steps.pop();
        }
        let waypoint = steps.last().filter(|step| steps.len() > 1 || !is_at_end(at, **step));
        let waypoint = waypoint.map(|step| (step.at, steps.len() == 1));
        self.plan.take_if(|_| waypoint.is_none());
        waypoint
    }

    /// The point that progress is measured toward. Stepping back for another try is not progress.
    pub fn milestone(&self) -> Option<DVec3> {
        let plan = self.plan.as_ref()?;
        let steps = &plan.path.steps;
        let stepping_back = plan.careful && steps.len() == plan.length && steps.len() > 1;
        steps.iter().nth_back(usize::from(stepping_back)).map(|step| step.at)
    }

    /// The points of the path, nearest first.
    pub fn points(&self) -> Vec<DVec3> {
        self.plan.iter().flat_map(|plan| plan.path.steps.iter().rev()).map(|step| step.at).collect()
    }

    pub fn has_path(&self) -> bool {
        self.plan.is_some()
    }

    /// Drops the path. A failed search is still remembered, so that stopping and starting does not repeat it.
    pub fn clear(&mut self) {
        self.plan = None;
    }
}

fn is_at_end(at: DVec3, step: Step) -> bool {
    // A body that is still held up by the slab next door has to go right to the spot to come down.
    let held_up = (at.y - step.at.y).abs() > 2.0 * END;
    is_within(at, step, if held_up { 0.02 } else { END })
}

fn is_within(at: DVec3, step: Step, near: f64) -> bool {
    let above = at.y - step.at.y;
    // On land a body may still be in its jump, or on the lower half of a stair.
    let level = above.abs() <= if matches!(step.support, Support::Water | Support::Air) { near.max(0.1) } else { 0.55 };
    level && level_distance(at, step.at) <= near
}
