//! What happened in the game since the last tick.

use super::{BodyId, Item, Uuid};

/// How a menu slot was clicked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuClick {
    Plain,
    ShiftRight,
}

/// A fact that the host queues and hands over with the next tick, in order of occurrence.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A player came online. Also sent for each player who is online when the engine starts.
    Joined {
        player: Uuid,
        name: String,
    },
    Left {
        player: Uuid,
    },
    /// A player right-clicked a body with the main hand. The game's own reaction was cancelled.
    Clicked {
        player: Uuid,
        body: Uuid,
        holding: Option<Item>,
    },
    /// A living entity took damage. For a projectile, the attacker is who shot it.
    Hurt {
        victim: Uuid,
        attacker: Option<Uuid>,
    },
    /// A body was killed, as opposed to being removed or unloaded. `entity` tells it from a later body in its slot.
    Died {
        body: BodyId,
        entity: Uuid,
    },
    MenuClicked {
        player: Uuid,
        slot: u8,
        click: MenuClick,
    },
    MenuClosed {
        player: Uuid,
    },
}
