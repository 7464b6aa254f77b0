//! Controls: the parts of a pet that only one behavior can hold at a time.

use std::ops::{BitAnd, BitOr};

/// A set of controls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Controls(u8);

impl Controls {
    pub const NAMES: [&str; 7] = ["move", "look", "jump", "target", "attack", "use_item", "action"];

    pub const NONE: Self = Self(0);
    pub const MOVE: Self = Self(1);
    pub const LOOK: Self = Self(1 << 1);
    pub const JUMP: Self = Self(1 << 2);
    pub const TARGET: Self = Self(1 << 3);
    pub const ATTACK: Self = Self(1 << 4);
    pub const ACTION: Self = Self(1 << 6);
    pub const STEERING: Self = Self(Self::MOVE.0 | Self::LOOK.0);

    pub fn named(name: &str) -> Option<Self> {
        Self::NAMES.iter().position(|known| known.eq_ignore_ascii_case(name)).map(|bit| Self(1 << bit))
    }

    pub fn contains(self, other: Self) -> bool {
        self & other == other
    }

    pub fn overlaps(self, other: Self) -> bool {
        self & other != Self::NONE
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Their positions in [`Controls::NAMES`].
    pub fn positions(self) -> impl Iterator<Item = usize> {
        (0..Self::NAMES.len()).filter(move |bit| self.0 & (1 << bit) != 0)
    }

    pub fn names(self) -> impl Iterator<Item = &'static str> {
        self.positions().map(|position| Self::NAMES[position])
    }
}

/// Which of a pet's behaviors holds which control.
#[derive(Default)]
pub struct Holders {
    held: Controls,
    /// By control, the behavior that holds it or last did. A creature has at most 64 modules of 256 behaviors.
    behaviors: [u16; Controls::NAMES.len()],
}

impl Holders {
    /// The first running behavior that holds one of these controls.
    #[inline]
    pub fn first(&self, controls: Controls) -> Option<usize> {
        let held = self.held.overlaps(controls).then_some(self.held & controls)?;
        held.positions().map(|control| usize::from(self.behaviors[control])).min()
    }

    /// Gives a behavior controls that are free.
    pub fn take(&mut self, behavior: usize, controls: Controls) {
        self.held = self.held | controls;
        controls.positions().for_each(|control| self.behaviors[control] = behavior as u16);
    }

    pub fn release(&mut self, controls: Controls) {
        self.held = self.held.without(controls);
    }
}

impl BitOr for Controls {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Controls {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}
