//! What each pet's mind is doing now, worked out from the trace so far.

use std::collections::BTreeMap;

use petmind_engine::observe::MemoryValue;

use crate::trace::{Entry, Happening, Standing};

/// One pet's mind.
#[derive(Debug, Default)]
pub(crate) struct Mind {
    pub running: Vec<String>,
    /// The tick of each behavior's last start. One that ended in the same tick still ran in it.
    pub started: BTreeMap<String, u64>,
    pub standings: BTreeMap<String, Standing>,
    pub memories: BTreeMap<String, MemoryValue>,
}

/// Minds by scene name.
#[derive(Debug, Default)]
pub(crate) struct Minds(BTreeMap<String, Mind>);

/// Whether a behavior or memory is the one meant: `drift` stands for `fmm:pet/drift`.
pub(crate) fn is_called(id: &str, wanted: &str) -> bool {
    id.strip_suffix(wanted).is_some_and(|rest| rest.is_empty() || rest.ends_with(['/', ':']))
}

/// A behavior's id without the usual prefix.
pub(crate) fn short(id: &str) -> &str {
    id.strip_prefix(petmind_engine::content::MODULE_ID_PREFIX).unwrap_or(id)
}

impl Minds {
    pub fn get(&self, pet: &str) -> Option<&Mind> {
        self.0.get(pet)
    }

    pub fn note(&mut self, entry: &Entry) {
        let Some(pet) = entry.pet.as_ref().filter(|_| !matches!(entry.event, Happening::Position { .. })) else {
            return;
        };
        let mind = self.0.entry(pet.clone()).or_default();
        match &entry.event {
            Happening::Remove => *mind = Mind::default(),
            Happening::Start { behavior } => {
                mind.running.push(behavior.clone());
                mind.started.insert(behavior.clone(), entry.tick);
            }
            Happening::Stop { behavior, .. } => mind.running.retain(|running| running != behavior),
            Happening::Standing(standing) => drop(mind.standings.insert(standing.behavior.clone(), standing.clone())),
            Happening::Memory { name, value: Some(value) } => drop(mind.memories.insert(name.clone(), value.clone())),
            Happening::Memory { name, value: None } => drop(mind.memories.remove(name)),
            _ => {}
        }
    }
}
