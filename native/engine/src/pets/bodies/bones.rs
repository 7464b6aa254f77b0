//! Hiding the bones that a pet file lists.

use std::collections::BTreeSet;

use crate::pets::server::SpeciesVariant;
use crate::world::{BodyId, Host, Level, Text};

/// The species and bones that the console has been told of.
#[derive(Default)]
pub(super) struct HiddenBones(BTreeSet<(String, String)>);

impl HiddenBones {
    /// For a body that has just been given its model.
    pub fn hide(&mut self, host: &mut dyn Host, body: BodyId, found: &SpeciesVariant) {
        let id = &found.species.id;
        for bone in &found.added.hidden_bones {
            if !host.set_bone_hidden(body, bone, true) && self.0.insert((id.clone(), bone.clone())) {
                let cause =
                    if host.has_bone(body, bone) { "the renderer cannot hide bones" } else { "its model lacks it" };
                let text = format!("'{bone}' in the hiddenBones of {id} has no effect: {cause}.");
                host.log(Level::Info, &Text::plain(&text).to_string());
            }
        }
    }
}
