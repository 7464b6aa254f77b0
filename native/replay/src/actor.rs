//! Someone on the map: where they were, and where they meant to go.

use petmind_model::world::{DVec3, Location};
use serde::Serialize;

/// Positions are kept in twentieths of a block, and directions in steps of five degrees.
const STEPS_PER_BLOCK: f64 = 20.0;
const DEGREES_PER_STEP: f32 = 5.0;
/// The points of a plan are kept in quarters of a block.
const PLAN_STEPS_PER_BLOCK: f64 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// One whose mind is recorded.
    Pet,
    Player,
    Mob,
    Item,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub location: Location,
    pub width: f64,
    pub height: f64,
}

/// The world, the width and the height.
type Stay = (u32, f32, f32);

#[derive(Serialize)]
pub(crate) struct Actor {
    name: String,
    role: Role,
    kind: String,
    stays: Vec<(u64, Option<Stay>)>,
    /// Columns of tick, x, y, z and yaw, each number as its difference from the one before.
    moves: [Vec<i64>; 5],
    /// Columns of each plan's tick and length, and of its points' x, y and z. All but the lengths are differences.
    plans: [Vec<i64>; 5],
    #[serde(skip)]
    last_move: [i64; 5],
    #[serde(skip)]
    last_plan: [i64; 5],
}

fn push_difference(column: &mut Vec<i64>, last: &mut i64, value: i64) {
    column.push(value.wrapping_sub(std::mem::replace(last, value)));
}

impl Actor {
    pub fn new(name: &str, role: Role, kind: &str) -> Self {
        let (stays, moves, plans, last_move, last_plan) = Default::default();
        Self { name: name.to_owned(), role, kind: kind.to_owned(), stays, moves, plans, last_move, last_plan }
    }

    /// Gives the bytes that it took.
    pub fn place(&mut self, tick: u64, pose: Option<Pose>) -> usize {
        let mut bytes = 0;
        let stay = pose.map(|pose| (pose.location.world.0, pose.width as f32, pose.height as f32));
        if self.stays.last().and_then(|last| last.1) != stay {
            self.stays.push((tick, stay));
            bytes += size_of::<(u64, Option<Stay>)>();
        }
        let Some(Pose { location, .. }) = pose else { return bytes };
        let at = (location.at * STEPS_PER_BLOCK).round().as_i64vec3();
        let row = [tick as i64, at.x, at.y, at.z, (location.facing.yaw / DEGREES_PER_STEP).round() as i64];
        if self.moves[0].is_empty() || row[1..] != self.last_move[1..] {
            for ((column, last), value) in self.moves.iter_mut().zip(&mut self.last_move).zip(row) {
                push_difference(column, last, value);
            }
            bytes += size_of_val(&row);
        }
        bytes
    }

    /// Gives the bytes that it took.
    pub fn plan(&mut self, tick: u64, points: &[DVec3]) -> usize {
        push_difference(&mut self.plans[0], &mut self.last_plan[0], tick as i64);
        self.plans[1].push(points.len() as i64);
        for point in points {
            for (value, column) in (*point * PLAN_STEPS_PER_BLOCK).round().as_i64vec3().to_array().into_iter().zip(2..)
            {
                push_difference(&mut self.plans[column], &mut self.last_plan[column], value);
            }
        }
        size_of::<i64>() * (2 + 3 * points.len())
    }
}
