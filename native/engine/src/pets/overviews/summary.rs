//! One pet as other plugins see it.

use petmind_model::record::PetRecord;

use crate::observe::MemoryValue;
use crate::pets::bodies::Bodies;
use crate::pets::server::Server;
use crate::world::{Host, MemorySummary, PetSummary, Text};

/// How many characters of a memory are shown.
const MEMORY_LIMIT: usize = 256;

pub fn of(host: &dyn Host, server: &Server, bodies: &Bodies, record: &PetRecord) -> PetSummary {
    let (found, slot, minds) = (server.species_of(record), bodies.body_of(record.id), bodies.minds());
    let (body, worn_health) = slot.and_then(|slot| bodies.entity_and_max_health(slot)).unzip();
    let max_health = worn_health.or_else(|| Some(found.as_ref()?.max_health(record))).unwrap_or(0.0);
    let health = slot.and_then(|slot| host.body(slot)).map(|body| body.health).or(record.health);
    let out = record.out && found.is_some();
    let memories = match slot {
        Some(slot) => minds.persistent_memories(slot).map(memory).collect(),
        None if out => record.memories.iter().map(|(name, kept)| memory((name, &kept.value))).collect(),
        None => Vec::new(),
    };
    PetSummary {
        id: record.id,
        species: record.species.clone(),
        variant: record.variant.clone(),
        species_name: found.as_ref().map_or_else(|| record.species.clone(), |found| found.variant().name.to_string()),
        name: record.name.as_deref().map(|name| Text::plain(name).to_string()),
        label: slot.and_then(|slot| minds.label(slot)).map(Text::to_string),
        baby: record.baby,
        out,
        staying: record.stay.is_some(),
        body,
        health: health.unwrap_or(max_health).min(max_health),
        max_health,
        memories,
    }
}

fn memory((name, value): (&str, &MemoryValue)) -> MemorySummary {
    let value = match value {
        MemoryValue::Boolean(flag) => flag.to_string(),
        MemoryValue::Number(number) => number.to_string(),
        MemoryValue::Text(text) => text.chars().take(MEMORY_LIMIT).collect(),
        MemoryValue::Position { world, at } => {
            let block = at.floor().as_ivec3();
            format!("{world} {} {} {}", block.x, block.y, block.z)
        }
    };
    MemorySummary { name: name.to_owned(), value: Text::plain(&value).to_string() }
}
