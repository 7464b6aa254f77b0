//! The mock world's console, registries and faults, and the recording of what minds report.

use petmind_engine::observe::{Detail, Observation};
use petmind_engine::world::{
    Announcement, Host, Incident, IncidentKind, Level, Location, Milestone, Overview, PetId, RegionFlag, Registry, Uuid,
};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{MockWorld, Refusal};
use crate::game;
use crate::trace::{Effect, Happening, Node, Score, Standing};

/// A call of the host interface, or a family of them, that can be made to fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Call {
    Act,
    Animate,
    Block,
    Campfires,
    ChunkTicks,
    Climate,
    EntitiesNear,
    Entity,
    Grow,
    Inventory,
    Particles,
    Permissions,
    PlayerData,
    Potion,
    Section,
    SetLook,
    ShowMenu,
    Sound,
    Spawn,
    Surface,
    Teleport,
    Tell,
}

impl MockWorld {
    /// `None`, with the cause kept for [`Host::take_fault`], when this call is set to fail.
    pub(super) fn attempt(&mut self, call: Call) -> Option<()> {
        if !self.faults.contains(&call) {
            return Some(());
        }
        self.fault.get_or_insert_with(|| format!("the scene made the host call {call:?} fail"));
        None
    }

    /// The scene name of the entity with this id, or else the text itself.
    pub(crate) fn scene_name(&self, text: &str) -> String {
        text.parse().ok().and_then(|id| self.by_id(id)).map_or(text, |creature| &creature.name).to_owned()
    }
}

impl Host for MockWorld {
    fn log(&mut self, level: Level, text: &str) {
        let text = text.to_owned();
        match level {
            Level::Info => self.record(None, Happening::Console { text }),
            Level::Warning => self.record(None, Happening::Warning { text }),
        }
    }

    fn recent_warnings(&mut self) -> Vec<String> {
        self.trace.warnings().into_iter().map(str::to_owned).collect()
    }

    fn versions(&mut self) -> Vec<String> {
        vec!["The simulator's mock world".to_owned()]
    }

    fn names(&mut self, registry: Registry) -> Vec<String> {
        game::names(registry).map(str::to_owned).collect()
    }

    fn sounds(&mut self) -> Vec<String> {
        game::sounds().map(str::to_owned).collect()
    }

    fn particles_with_data(&mut self) -> Vec<String> {
        game::particles_with_data().map(str::to_owned).collect()
    }

    fn has_regions(&mut self) -> bool {
        !self.regions.list.is_empty()
    }

    fn region_denies(&mut self, flag: RegionFlag, at: Location, player: Option<Uuid>) -> bool {
        self.regions.questions += 1;
        self.regions.deny(flag, at, player)
    }

    fn waive_mob_spawning(&mut self, pet: PetId) {
        self.regions.waived = Some(pet);
    }

    fn announce(&mut self, announcement: Announcement<'_>) -> bool {
        let (refusal, pet, species, variant, owner) = match announcement {
            Announcement::Spawn { pet, species, variant, owner, .. } => {
                (Refusal::PetSpawnEvent, pet, species, variant, owner)
            }
            Announcement::Tame { pet, species, variant, player, .. } => {
                (Refusal::Tame, pet, species, variant, Some(player))
            }
            Announcement::Reloaded => {
                self.reloads_announced += 1;
                return true;
            }
        };
        let allowed = !self.refusals.contains(&refusal);
        if allowed {
            let known = self.known_pet(pet, species);
            (known.species, known.variant, known.owner) = (species.to_owned(), variant.to_owned(), owner);
        }
        allowed
    }

    fn announce_mount(&mut self, _: PetId, _: &str, _: &str, _: Uuid, _: Uuid) -> bool {
        !self.riding.mount_event_cancelled
    }

    fn report(&mut self, pet: PetId, species: &str, _variant: &str, milestone: Milestone<'_>) -> bool {
        let what = match milestone {
            Milestone::Naming { name, .. } => &format!("named {name}"),
            Milestone::Release { .. } => "released",
            Milestone::Death { permanent: true, .. } => "died for good",
            Milestone::Death { permanent: false, .. } => "died",
        };
        let line = format!("{}: {what}", self.known_pet(pet, species).name);
        self.plugins.heard.push(line);
        self.plugins.object
    }

    fn show_overview(&mut self, player: Uuid, overview: Option<&Overview>) {
        self.plugins.overviews_shown += 1;
        self.plugins.overviews.remove(&player);
        self.plugins.overviews.extend(overview.map(|overview| (player, overview.clone())));
    }

    fn confirm_gift(&mut self, given: PetId, stored: PetId) {
        self.plugins.gifts.push((given, stored));
    }

    fn take_fault(&mut self) -> Option<String> {
        self.fault.take()
    }

    fn listen(&mut self, kinds: &[IncidentKind]) {
        self.incidents.kinds = kinds.to_vec();
        self.incidents.queue.retain(|incident| kinds.contains(&incident.kind));
    }

    fn take_incidents(&mut self) -> Vec<Incident> {
        self.incidents.fetches += 1;
        std::mem::take(&mut self.incidents.queue)
    }

    fn observe_heard(&mut self, pet: PetId, event: &str) {
        self.record(Some(pet), Happening::Effect(Effect::new("heard").named(event)));
    }

    fn observe_detail(&mut self, pet: PetId, detail: Detail<'_>) {
        if let Some(event) = petmind_replay::Event::of_detail(detail, &mut |id| self.scene_name(id)) {
            let name = self.known_pet(pet, "pet").name.clone();
            self.details.push(self.tick, name, event);
        }
    }

    fn observe(&mut self, pet: PetId, observation: Observation<'_>) {
        // What a module prints while it is being loaded comes from no pet.
        let pet = (!pet.0.is_nil()).then_some(pet);
        let event = match observation {
            Observation::Turn { begins } => return self.acting = pet.filter(|_| begins),
            Observation::Start { behavior } => Happening::Start { behavior: behavior.into() },
            Observation::Stop { behavior, reason } => {
                Happening::Stop { behavior: behavior.into(), reason: reason.name() }
            }
            Observation::Standing { behavior, priority, standing } => {
                Happening::Standing(Standing::new(behavior, priority, standing))
            }
            Observation::Print { text } => Happening::Print { text: text.into() },
            Observation::Failure { callback, message } => {
                Happening::Failure { callback: callback.into(), message: message.into() }
            }
            Observation::Memory { name, value } => Happening::Memory { name: name.into(), value: value.cloned() },
            Observation::Outline { behavior, nodes } => {
                let nodes = nodes.iter().cloned();
                let nodes = nodes.map(|it| Node { path: it.path, parent: it.parent, kind: it.kind, name: it.name });
                Happening::Outline { behavior: behavior.into(), nodes: nodes.collect() }
            }
            Observation::Node { behavior, path, name, status } => {
                Happening::Node { behavior: behavior.into(), path: path.into(), name: name.into(), status }
            }
            Observation::Scores { behavior, path, options } => {
                let options = options.iter().map(|option| Score {
                    name: option.name.clone(),
                    target: option.target.as_deref().map(|target| self.scene_name(target)),
                    score: option.score,
                });
                Happening::Scores { behavior: behavior.into(), path: path.into(), options: options.collect() }
            }
        };
        self.record(pet, event);
    }
}
