//! A scene's events about riding.

use petmind_engine::world::{BoundingBox, DVec3, Reins, Uuid, WorldId};

use crate::mock::{MockWorld, riding};
use crate::scene::FullCue;
use crate::trace::Happening;
use crate::words::number;

pub(super) fn ride(world: &mut MockWorld, rider: Uuid, name: &str, cue: &FullCue) {
    if let Some(keys) = cue.ride {
        let (forward, strafe, jump) = (keys.forward, keys.strafe, keys.jump);
        world.riding.keys.insert(rider, Reins { rider, forward, strafe, jump });
        let all = [
            (forward > 0.0, "forward"),
            (forward < 0.0, "back"),
            (strafe > 0.0, "left"),
            (strafe < 0.0, "right"),
            (jump, "jump"),
        ];
        let held: Vec<_> = all.into_iter().filter_map(|(held, key)| held.then_some(key)).collect();
        let text = match held.is_empty() {
            true => format!("{name} lets go of the keys"),
            false => format!("{name} presses {}", held.join(" and ")),
        };
        world.record(None, Happening::Scene { text });
    }
    if cue.dismount && !riding::get_off(world, rider) {
        world.record(None, Happening::Scene { text: format!("{name} has nothing to get off") });
    }
}

pub(super) fn move_border(world: &mut MockWorld, id: WorldId, cue: &FullCue) {
    if let Some(width) = cue.border {
        let center = cue.at.map_or(DVec3::ZERO, |at| at.0);
        world.riding.borders.insert(id, BoundingBox { min: center - width / 2.0, max: center + width / 2.0 });
        world.record(None, Happening::Scene { text: format!("The world border is now {} wide", number(width)) });
    }
}
