//! What comes of right-clicks, on its way to the pets and back.

use std::collections::VecDeque;

use super::PetEvent;
use crate::world::{PetId, Uuid};

/// A player, and the body that was clicked.
pub type Click = (Uuid, Uuid);

#[derive(Default)]
pub struct Clicks {
    /// The events that this tick's clicks have led to, in order. A pet may have a new body by the time it hears them.
    pub outcomes: VecDeque<(Click, PetId, PetEvent)>,
    /// Those that were offered to modules, and that none claimed.
    pub unclaimed: Vec<Click>,
}
