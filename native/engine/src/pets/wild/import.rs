//! Copying the wild pets that FreeMinecraftModels' own pet system keeps in a chunk's data, one on each line.

use std::collections::BTreeSet;

use petmind_model::heritage::Stats;
use petmind_model::record::PetRecord;

use crate::pets::registry::Registry;
use crate::pets::server::Server;
use crate::world::{DVec3, Host, Level, LoadedChunk, Location, PetId, Text, Uuid, WorldId};

const KEY: &str = "freeminecraftmodels:wild_pets";
/// Our own data in the chunk: the numbers of the lines that have been dealt with, so that no pet comes twice.
const DONE_KEY: &str = "petmind:imported_wild_pets";
/// How many lines of one chunk are read.
const MAX_LINES: usize = 256;
/// No world reaches farther.
const MAX_COORDINATE: f64 = 3e7;

/// The pets of a chunk that have not been imported yet. One waits for a later load of its chunk while its species is
/// not loaded, or the store has no room for it. Their data stays where it is.
pub(super) fn take_from(
    host: &mut dyn Host,
    server: &Server,
    registry: &Registry,
    loaded: LoadedChunk,
) -> Vec<PetRecord> {
    let LoadedChunk { world, chunk, .. } = loaded;
    let Some((text, name)) = host.chunk_data(world, chunk, KEY).and_then(|text| Some((text, host.world_name(world)?)))
    else {
        return Vec::new();
    };
    let before = host.chunk_data(world, chunk, DONE_KEY).unwrap_or_default();
    let before: BTreeSet<usize> = before.split(',').filter_map(|number| number.parse().ok()).collect();
    let room = server.config().max_stored_wild_pets.saturating_sub(registry.wild_count());
    let (mut done, mut records) = (before.clone(), Vec::new());
    let lines = (1..=MAX_LINES).zip(text.lines().map(str::trim));
    for (number, line) in lines.filter(|(number, line)| !line.is_empty() && !before.contains(number)) {
        // The same line gives the same id, should a crash lose our data in the chunk.
        let id = PetId(Uuid::new_v5(&name.uuid, format!("{} {} {number} {line}", chunk.x, chunk.y).as_bytes()));
        match read(server, world, id, line) {
            Ok(_) if registry.get(id).is_some() => {}
            Ok(record) if records.len() < room && server.species_of(&record).is_some() => records.push(record),
            Ok(_) => continue,
            Err(cause) => {
                let place = format!("Line {number} of {KEY} in chunk {}, {} of {}", chunk.x, chunk.y, name.name);
                let text = format!("{place} cannot be read, and was not imported: {cause}");
                host.log(Level::Warning, &Text::plain(&text).to_string());
            }
        }
        done.insert(number);
    }
    let numbers: Vec<_> = done.iter().map(ToString::to_string).collect();
    if done == before || !host.set_chunk_data(world, chunk, DONE_KEY, &numbers.join(",")) {
        records.clear();
    }
    records
}

/// `species;model;baby;x;y;z;home x;y;z`, then perhaps `health;birth`, and then perhaps the four stats.
fn read(server: &Server, world: WorldId, id: PetId, line: &str) -> Result<PetRecord, String> {
    let fields: Vec<_> = line.split(';').map(str::trim).collect();
    let [species, model, baby, _, _, _, _, _, _, ..] = fields[..] else {
        return Err(format!("it has {} of at least 9 fields", fields.len()));
    };
    let number = |at: usize| {
        let number = fields[at].parse::<f64>().ok().filter(|number| number.is_finite());
        number.ok_or_else(|| format!("field {} is not a number", at + 1))
    };
    let spot = |first: usize| {
        let at = DVec3::new(number(first)?, number(first + 1)?, number(first + 2)?);
        let spot = server.spot(Location::new(world, at)).filter(|_| at.abs().max_element() <= MAX_COORDINATE);
        spot.ok_or_else(|| format!("the place in field {} is outside the world", first + 1))
    };
    let species = species.to_lowercase();
    let mut record = PetRecord {
        baby: baby.eq_ignore_ascii_case("true") || baby == "1",
        seen: Some(spot(3)?),
        home: Some(spot(6)?),
        ..PetRecord::new(id, &species, if model.is_empty() { &species } else { model }, server.now())
    };
    if fields.len() >= 11 {
        (record.health, record.born_at) = (Some(number(9)?).filter(|health| *health > 0.0), number(10)? as u64);
    }
    if fields.len() >= 15 {
        record.set_stats(Stats::from([number(11)?, number(12)?, number(13)?, number(14)?]));
    }
    Ok(record)
}
