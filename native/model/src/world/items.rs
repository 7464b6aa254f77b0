//! Dropped items, which pets carry and give.

use super::{Location, Uuid};

/// What decides who may take a dropped stack.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct DroppedItem {
    pub location: Location,
    /// Whoever threw it, which can also be a mob.
    pub thrower: Option<Uuid>,
    /// The only player who can take it.
    pub reserved_for: Option<Uuid>,
    /// False for one that is only for show, as in a shop.
    pub collectable: bool,
    /// A body that is still in the world carries it.
    pub carried: bool,
}
