//! A pet's passport: a book of who it is, its stats, its family and its babies.

mod pages;

use petmind_model::heritage::{Origin, Relative};
use petmind_model::record::{DAY, PetRecord};

use crate::pets::health::whole_points;
use crate::pets::messages::{Message, message};
use crate::pets::registry::Registry;
use crate::pets::server::{Server, SpeciesVariant};
use crate::world::{Host, PetId, Sender, Text, Uuid};

const MINUTE: u64 = 60_000;
const HOUR: u64 = 60 * MINUTE;

/// Opens it for a player.
pub fn show(host: &mut dyn Host, server: &Server, registry: &Registry, reader: Uuid, id: PetId) -> Result<(), Message> {
    let Some(record) = registry.get(id) else { return Ok(()) };
    let found = server.species_of(record).ok_or_else(|| message!(Unavailable, pet = server.name_of(record)))?;
    let owner = record.owner.and_then(|owner| host.entity(owner)).map(|owner| owner.name);
    let passport = Passport { server, registry, record, found };
    let chapters = [passport.identity(owner), passport.stats(), passport.family(), passport.babies()];
    let messages = server.messages_for(host, Sender::Player(reader));
    let lines = |chapter: Vec<Message>| chapter.iter().map(|line| messages.text(line)).collect();
    host.show_book(reader, &chapters.into_iter().map(lines).flat_map(pages::fill).collect::<Vec<_>>());
    Ok(())
}

struct Passport<'a> {
    server: &'a Server,
    registry: &'a Registry,
    record: &'a PetRecord,
    found: SpeciesVariant,
}

/// The colours of names are chosen for chat, and many cannot be read on paper.
fn uncoloured(name: &Text) -> String {
    name.to_string()
}

fn percent(factor: f64) -> u64 {
    (factor * 100.0).round() as u64
}

impl Passport<'_> {
    fn identity(&self, owner: Option<String>) -> Vec<Message> {
        let Self { server, record, found, .. } = self;
        let mut lines = vec![
            message!(PassportName, pet = uncoloured(&server.name_of(record))),
            message!(PassportSpecies, species = uncoloured(&found.species.name)),
            message!(PassportVariant, variant = self.variant_name(&record.variant)),
            self.rarity(),
        ];
        lines.extend(owner.map(|owner| message!(PassportOwner, player = owner)));
        lines.extend(match record.origin() {
            _ if record.owner.is_none() => Some(message!(PassportWild)),
            Some(Origin::Tamed) => Some(message!(PassportTamed)),
            Some(Origin::Bred) => Some(message!(PassportBred)),
            Some(Origin::Mutated) => Some(message!(PassportMutated)),
            Some(Origin::Given) => Some(message!(PassportGiven)),
            _ => None,
        });
        lines.push(message!(PassportGeneration, generation = u64::from(record.generation())));
        // An imported pet may have no date of birth.
        lines.extend((record.born_at > 0).then(|| match server.now().saturating_sub(record.born_at) {
            age @ DAY.. => message!(PassportDays, days = age / DAY),
            age @ HOUR.. => message!(PassportHours, hours = age / HOUR),
            age => message!(PassportMinutes, minutes = age / MINUTE),
        }));
        lines.push(message!(PassportId, id = &record.id.0.to_string()[..8]));
        lines
    }

    /// Its own name, if the pet file gives it one, or else its model in words.
    fn variant_name(&self, model: &str) -> String {
        let species = &self.found.species;
        let name = species.variant_index(model).map(|index| &species.variants[index].name);
        name.filter(|name| **name != species.name).map_or_else(|| model.replace('_', " "), uncoloured)
    }

    fn rarity(&self) -> Message {
        let top = self.found.species.variants.iter().map(|variant| variant.weight).fold(0.0, f64::max);
        match self.found.variant().weight / top {
            0.5.. => message!(PassportCommon),
            0.2.. => message!(PassportUncommon),
            _ => message!(PassportRare),
        }
    }

    fn stats(&self) -> Vec<Message> {
        let Some(stats) = self.found.grown_stats(self.record) else { return Vec::new() };
        let max = whole_points(self.found.max_health(self.record));
        let mut lines = vec![
            message!(PassportStats),
            message!(PassportHealth, percent = percent(stats.health), max = max),
            message!(PassportSpeed, percent = percent(stats.speed)),
            message!(PassportSting, percent = percent(stats.sting)),
            message!(PassportPoison, percent = percent(stats.poison)),
            message!(PassportSize, percent = percent(self.found.size(self.record))),
        ];
        lines.extend(self.record.baby.then(|| message!(PassportBaby)));
        lines
    }

    fn family(&self) -> Vec<Message> {
        let mut lines = Vec::new();
        for parent in self.record.family() {
            lines.push(message!(PassportRelative, pet = self.name_of(&parent)));
            lines.extend(parent.parents.iter().map(|it| message!(PassportGrandparent, pet = self.name_of(it))));
        }
        if lines.is_empty() {
            lines.extend(self.record.parents().iter().map(|name| message!(PassportRelative, pet = name)));
        }
        headed(message!(PassportFamily), lines)
    }

    fn babies(&self) -> Vec<Message> {
        let babies = self.record.babies();
        let lines = babies.iter().rev().map(|baby| message!(PassportRelative, pet = self.name_of(baby))).collect();
        headed(message!(PassportBabies, count = babies.len()), lines)
    }

    /// What a relative is called today, if it is here, or else what it was called at the birth.
    fn name_of(&self, relative: &Relative) -> String {
        let here = relative.id.and_then(|id| self.registry.get(PetId(id)));
        let name = here.map_or(&relative.name, |record| &record.name).clone();
        let variant = || relative.model.as_ref().map(|model| self.variant_name(model));
        name.or_else(variant).unwrap_or_else(|| uncoloured(&self.found.species.name))
    }
}

/// Nothing, when there are no lines.
fn headed(heading: Message, lines: Vec<Message>) -> Vec<Message> {
    (!lines.is_empty()).then_some(heading).into_iter().chain(lines).collect()
}
