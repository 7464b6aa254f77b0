//! One recording while it is made: a pet and its nearest fellows, and the world around the pet.

use petmind_replay::{ActorId, Event, Heading, Pose, Recording, Role, Tone};

use super::blocks::Surroundings;
use super::entities::{Bystanders, RADIUS};
use crate::pets::bodies::Bodies;
use crate::pets::registry::Registry;
use crate::pets::server::Server;
use crate::runtime::Watched;
use crate::world::{Body, Host, PetId};

/// How many minds are recorded, so that a scene between pets shows whole.
const MAX_PETS: usize = 8;
/// The most memory that a recording takes.
const MAX_BYTES: usize = 16 << 20;
/// For how many ticks the pet may be without a body, as it is in a reload or between worlds.
const PATIENCE: u64 = 100;

pub(super) enum Ending {
    Time,
    Size,
    PetGone,
}

pub(super) struct Take {
    /// Its heading counts the ticks so far.
    recording: Recording,
    /// The pet that was asked for comes first.
    pets: Vec<(Watched, ActorId)>,
    surroundings: Surroundings,
    bystanders: Bystanders,
    length: u64,
    /// The last tick at which the pet had a body.
    seen: u64,
}

fn body_of(host: &dyn Host, bodies: &Bodies, pet: PetId) -> Option<Body> {
    host.body(bodies.body_of(pet)?)
}

impl Take {
    pub fn start(
        host: &mut dyn Host,
        server: &Server,
        registry: &Registry,
        bodies: &mut Bodies,
        pet: PetId,
        length: u64,
    ) -> Self {
        let here = body_of(host, bodies, pet).unwrap_or_default().location;
        let distance = |other: PetId| {
            let there = body_of(host, bodies, other)?.location;
            let distance = if other == pet { -1.0 } else { there.at.distance(here.at) };
            (there.world == here.world && distance <= RADIUS).then_some(distance)
        };
        let mut near: Vec<_> =
            bodies.iter().filter_map(|(_, id, _)| Some((distance(id)?, registry.get(id)?))).collect();
        near.sort_by(|a, b| a.0.total_cmp(&b.0));

        let about = format!("Recorded on a server, from its tick {}.", server.tick());
        let mut recording = Recording::new(Heading { title: String::new(), about, ticks: 0 });
        let mut pets: Vec<(Watched, ActorId)> = Vec::new();
        for (_, record) in near.into_iter().take(MAX_PETS) {
            let plain = server.name_of(record).to_string();
            let mut names = std::iter::once(plain.clone()).chain((2..).map(|number| format!("{plain} {number}")));
            let name = names.find(|name| pets.iter().all(|(other, _)| other.name != *name)).unwrap_or_default();
            let actor = recording.add_actor(&name, Role::Pet, &record.species);
            pets.push((Watched { pet: record.id, name }, actor));
        }
        recording.heading.title = pets.first().map(|(pet, _)| pet.name.clone()).unwrap_or_default();
        let (surroundings, bystanders) = Default::default();
        let mut take = Self { recording, pets, surroundings, bystanders, length, seen: 0 };
        take.look(host, server, bodies);
        take
    }

    pub fn title(&self) -> &str {
        &self.recording.heading.title
    }

    /// Gives the reason when this tick was the last.
    pub fn tick(&mut self, host: &mut dyn Host, server: &Server, bodies: &mut Bodies) -> Option<Ending> {
        self.recording.heading.ticks += 1;
        self.look(host, server, bodies);
        match self.recording.heading.ticks {
            _ if self.recording.bytes() >= MAX_BYTES => Some(Ending::Size),
            tick if tick >= self.length => Some(Ending::Time),
            tick => (tick - self.seen > PATIENCE).then_some(Ending::PetGone),
        }
    }

    pub fn finish(self, host: &mut dyn Host, bodies: &mut Bodies) -> Recording {
        bodies.minds_mut().watch(host, Vec::new());
        self.recording
    }

    fn look(&mut self, host: &mut dyn Host, server: &Server, bodies: &mut Bodies) {
        let tick = self.recording.heading.ticks;
        for (index, (watched, actor)) in self.pets.iter().enumerate() {
            let body = body_of(host, bodies, watched.pet);
            let pose = body.map(|Body { location, width, height, .. }| Pose { location, width, height });
            self.recording.place(tick, *actor, pose);
            if let Some(Pose { location, .. }) = pose.filter(|_| index == 0) {
                self.seen = tick;
                let is_watched = |id| bodies.pet_of(id).is_some_and(|pet| self.pets.iter().any(|it| it.0.pet == pet));
                self.bystanders.record(host, &mut self.recording, location, is_watched);
                self.surroundings.record(host, &mut self.recording.land, tick, location);
            }
        }
        let events = bodies.minds_mut().take_watched().unwrap_or_else(|| self.meet_minds(host, server, bodies));
        for (pet, event) in events {
            if self.recording.bytes() < MAX_BYTES {
                self.recording.note(tick, self.actor_of(pet), &event);
            }
        }
    }

    /// Starts to watch the minds of this load of the content.
    fn meet_minds(&mut self, host: &mut dyn Host, server: &Server, bodies: &mut Bodies) -> Vec<(PetId, Event)> {
        let tick = self.recording.heading.ticks;
        let reloaded = (tick > 0).then(|| Event::Line { tone: Tone::Scene, text: "The content is reloaded".into() });
        let warnings = server.content().warnings().map(|it| Event::Line { tone: Tone::Warning, text: it.to_string() });
        reloaded.into_iter().chain(warnings).for_each(|event| self.recording.note(tick, None, &event));
        let minds = bodies.minds_mut();
        minds.watch(host, self.pets.iter().map(|(watched, _)| watched.clone()).collect());
        minds.take_watched().unwrap_or_default()
    }

    fn actor_of(&self, pet: PetId) -> Option<ActorId> {
        self.pets.iter().find(|(watched, _)| watched.pet == pet).map(|(_, actor)| *actor)
    }
}
