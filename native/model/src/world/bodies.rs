//! Bodies: the disposable mobs that pets wear. A body never acts on its own and is never saved with its chunk.

use super::{DVec3, Facing, Location, PetId, Reins, Text, Uuid};

/// A body's slot. The engine picks it, keeps the numbers dense, and reuses one after [`Bodies::remove`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BodyId(pub u32);

/// A body at the start of this tick, or since the last call that teleported it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Body {
    /// Where its feet are.
    pub location: Location,
    /// What is left of its last movement after gravity and drag, in blocks per tick.
    pub velocity: DVec3,
    pub width: f64,
    pub height: f64,
    /// Its type's movement-speed attribute: 0.3 for a wolf.
    pub base_speed: f64,
    pub health: f64,
    pub on_ground: bool,
    pub in_water: bool,
    /// Its chunk ticks entities. A body elsewhere cannot move.
    pub ticking: bool,
    /// A model is drawn in its place.
    pub modelled: bool,
}

/// What a host lets happen to a body. The host must answer such events at once, so it is told beforehand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Protection {
    /// Cancel damage by players, their projectiles included.
    pub from_players: bool,
    /// Cancel all other damage. Falling, drowning, drying out, suffocating and cramming are always cancelled.
    pub from_the_rest: bool,
    /// Let projectiles fly through it.
    pub from_projectiles: bool,
}

/// The body to spawn.
#[derive(Clone, Debug, PartialEq)]
pub struct BodySpec<'a> {
    /// Written on the body as its tag.
    pub pet: PetId,
    /// The mob type.
    pub kind: &'a str,
    pub at: Location,
    /// The model to draw when one of this name is installed.
    pub model: &'a str,
    pub name: Option<Text>,
    pub scale: f64,
    pub health: f64,
    pub max_health: f64,
    pub gravity: bool,
    pub protection: Protection,
}

/// A change in how a body looks or is treated.
#[derive(Clone, Debug, PartialEq)]
pub enum Look {
    /// The name above it.
    Name(Option<Text>),
    Scale(f64),
    /// The game's glowing outline.
    Outline(bool),
    /// The brightness of its model, 0 to 15; `None` for the world's own light.
    Light(Option<u8>),
    Gravity(bool),
    Silent(bool),
    /// One swing of its arm.
    Swing,
    Protection(Protection),
}

/// Spawning, moving and dressing bodies.
pub trait Bodies {
    /// Spawns a body into a free slot and gives its entity id; `None` when the server refused.
    fn spawn(&mut self, body: BodyId, spec: &BodySpec<'_>) -> Option<Uuid>;

    /// Removes a body for good, also one that is dead, lost or unloaded, and frees its slot.
    fn remove(&mut self, body: BodyId);

    /// `None` once the body has died, been removed by someone else or been unloaded.
    fn body(&self, body: BodyId) -> Option<Body>;

    /// Sets the movement of this tick, in blocks. May be held back until the engine's call returns.
    fn set_velocity(&mut self, body: BodyId, velocity: DVec3);

    /// Turns the body and its head. May be held back until the engine's call returns.
    fn set_facing(&mut self, body: BodyId, facing: Facing);

    /// Moves a body within its world and refreshes [`Bodies::body`]; false when the server refused, or it is ridden.
    fn teleport(&mut self, body: BodyId, to: Location) -> bool;

    /// Changes how a body looks or is treated.
    fn set_look(&mut self, body: BodyId, look: Look);

    /// Shows a module's label. `whole` is all that stands above the body from now on: the name and the label.
    fn set_label(&mut self, body: BodyId, _label: Option<&Text>, whole: Option<&Text>) {
        self.set_look(body, Look::Name(whole.cloned()));
    }

    /// Sets a body's maximum health. Its health stays as it is, unless that is more.
    fn set_max_health(&mut self, body: BodyId, health: f64) {
        _ = (body, health);
    }

    /// Seats a player on a body; false when the server refused.
    fn mount(&mut self, _body: BodyId, _player: Uuid) -> bool {
        false
    }

    /// `None` while nobody sits on the body.
    fn reins(&mut self, _body: BodyId) -> Option<Reins> {
        None
    }

    /// Takes the rider off a body, and leaves them where the game does.
    fn dismount(&mut self, _body: BodyId) {}

    /// Whether other plugins let the rider of a body be carried this much further.
    fn may_carry(&mut self, _body: BodyId, _by: DVec3) -> bool {
        true
    }

    /// Names the place for a body's rider, should they log out or the engine fail. The host must act on those at once.
    fn set_landing(&mut self, _body: BodyId, _at: Location) {}

    /// Plays an animation of the body's model and gives its length in ticks; `None` when there is no such animation.
    fn animate(&mut self, body: BodyId, name: &str, looped: bool) -> Option<u32>;

    /// Ends the animations that [`Bodies::animate`] started.
    fn stop_animation(&mut self, body: BodyId);

    /// Whether the body's model has a bone of this name.
    fn has_bone(&mut self, body: BodyId, name: &str) -> bool;

    /// Whether the body's model has an animation of this name.
    fn has_animation(&mut self, _body: BodyId, _name: &str) -> bool {
        false
    }

    /// Hides or shows a bone of the body's model, with its children; false when there is no such bone, or the renderer
    /// cannot do that.
    fn set_bone_hidden(&mut self, _body: BodyId, _name: &str, _hidden: bool) -> bool {
        false
    }
}
