//! A saddle is either a flag in its pet's record or an item in the game, and changes from one to the other here.

use crate::pets::registry::Registry;
use crate::world::{BodyId, Host, Location, PetId};

pub const SADDLE: &str = "saddle";

/// Drops a pet's saddle for its owner, at their feet, where neither lava nor distance can keep it from them. `place`
/// is for an owner who has just left. False when the pet has a saddle still, because the server refused.
pub fn drop_saddle(host: &mut dyn Host, registry: &mut Registry, id: PetId, place: Option<Location>) -> bool {
    let Some(owner) = registry.get(id).filter(|record| record.saddled()).and_then(|record| record.owner) else {
        return true;
    };
    // While a player's pets are being loaded afresh, a change to one would not be saved.
    let at = host.entity(owner).map(|owner| owner.location).or(place).filter(|_| can_save(registry, id));
    let dropped = at.is_some_and(|at| host.drop_gift(owner, SADDLE, 1, at));
    if dropped {
        registry.update(id, |record| record.set_saddled(false));
        registry.note_change(id);
    }
    dropped
}

/// Shows or hides the bone that a model has for its saddle.
pub fn show_saddle(host: &mut dyn Host, body: BodyId, saddled: bool) {
    if host.body(body).is_some_and(|body| body.modelled) {
        host.set_bone_hidden(body, SADDLE, !saddled);
    }
}

pub fn can_save(registry: &Registry, id: PetId) -> bool {
    registry.is_placed(id) || registry.get(id).and_then(|it| it.owner).is_some_and(|owner| registry.is_loaded(owner))
}
