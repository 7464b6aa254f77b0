//! Fits a block to its neighbours where a scene leaves its state open: fences join, and doors turn to their frames.
//!
//! This is worked out each time that a block is asked for, so it follows every change beside it.

use petmind_engine::world::IVec3;

use super::{BlockState, Dimension};

/// Clockwise, seen from above.
pub(super) const SIDES: [(&str, IVec3); 4] =
    [("north", IVec3::NEG_Z), ("east", IVec3::X), ("south", IVec3::Z), ("west", IVec3::NEG_X)];
const NORTH: usize = 0;
const EAST: usize = 1;
const SOUTH: usize = 2;
const WEST: usize = 3;

/// The properties that are left to the neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Unstated {
    /// All four: whoever names one side has said which are joined.
    sides: bool,
    post: bool,
    facing: bool,
    hinge: bool,
}

impl Unstated {
    pub fn of(name: &str) -> Self {
        let ends = |endings: &[&str]| endings.iter().any(|ending| name.ends_with(ending));
        Self {
            sides: ends(&["_fence", "_pane", "_bars", "_wall"]),
            post: ends(&["_wall"]),
            facing: ends(&["door", "fence_gate"]),
            hinge: ends(&["_door"]),
        }
    }

    pub fn state(&mut self, property: &str) {
        match property {
            "north" | "east" | "south" | "west" => self.sides = false,
            "up" => self.post = false,
            "facing" => self.facing = false,
            "hinge" => self.hinge = false,
            _ => {}
        }
    }
}

impl Dimension {
    /// A block as bodies meet it.
    pub fn fitted(&self, at: IVec3) -> BlockState {
        let state = *self.get(at);
        match state.unstated {
            Unstated { sides: true, .. } => self.joined(state, at),
            Unstated { facing: true, .. } | Unstated { hinge: true, .. } => self.framed(state, at),
            _ => state,
        }
    }

    /// How much each neighbour is part of a barrier: 2 for what is too high to step on, 1 for what swings, else 0.
    fn barriers(&self, at: IVec3) -> [u8; 4] {
        SIDES.map(|(_, step)| match self.get(at.wrapping_add(step)) {
            state if state.swings() => u8::from(state.block.top > 0.6 || state.name().ends_with("gate")),
            state => 2 * u8::from(state.block.top > 0.6),
        })
    }

    /// Joins more than the game does, such as a fence to a pane or to leaves, so that a row of blocks has no gaps.
    fn joined(&self, mut state: BlockState, at: IVec3) -> BlockState {
        let joins = self.barriers(at).map(|weight| weight > 0);
        let joined = if state.name().ends_with("_wall") { "low" } else { "true" };
        for ((side, _), _) in SIDES.iter().zip(joins).filter(|(_, joins)| *joins) {
            state = state.with(side, joined);
        }
        let straight = matches!(joins, [true, false, true, false] | [false, true, false, true]);
        if state.unstated.post && straight { state.with("up", "false") } else { state }
    }

    /// Turns it so that it bars the gap when shut, and lies along the way through, against the frame, when open.
    fn framed(&self, mut state: BlockState, at: IVec3) -> BlockState {
        let mut frame = self.barriers(at);
        let halves = [at.wrapping_sub(IVec3::Y), at.wrapping_add(IVec3::Y)].map(|at| (at, self.get(at)));
        let is_door = state.name().ends_with("_door");
        if let Some((other_at, other)) = halves.iter().find(|(_, it)| is_door && it.block.kind == state.block.kind) {
            frame.iter_mut().zip(self.barriers(*other_at)).for_each(|(weight, more)| *weight += more);
            for (key, open) in [("facing", other.unstated.facing), ("hinge", other.unstated.hinge)] {
                let wanted = if key == "facing" { state.unstated.facing } else { state.unstated.hinge };
                if let Some(value) = other.property(key).filter(|_| wanted && !open) {
                    state = state.with(key, value);
                    state.unstated.state(key);
                }
            }
        }
        if state.unstated.facing {
            let runs_north = frame[NORTH] + frame[SOUTH] > frame[EAST] + frame[WEST];
            let runs_east = frame[NORTH] + frame[SOUTH] < frame[EAST] + frame[WEST];
            // An open trapdoor stands at the side that it faces away from.
            let facing = match state.name().ends_with("trapdoor") {
                true if runs_east && frame[WEST] > frame[EAST] => EAST,
                true if runs_east => WEST,
                true if frame[NORTH] > frame[SOUTH] => SOUTH,
                false if runs_north => EAST,
                _ => NORTH,
            };
            state = state.with("facing", SIDES[facing].0);
        }
        let facing = SIDES.iter().position(|(side, _)| state.property("facing") == Some(side)).unwrap_or(NORTH);
        let (left, right) = (frame[(facing + 3) % 4], frame[(facing + 1) % 4]);
        if state.unstated.hinge && right > left { state.with("hinge", "right") } else { state }
    }
}
