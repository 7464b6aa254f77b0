//! The stats, origin, family and saddle of a pet that is imported.

use petmind_model::heritage::{MAX_BABIES, Origin, Relative, Stats};
use petmind_model::record::PetRecord;
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::content::MAX_ID_CHARS;
use crate::pets::care::naming::imported_name;
use crate::pets::server::Server;

/// Copies each of these fields that the record lacks, and the babies that it lacks. Gives the names of the fields that
/// cannot be read.
pub(super) fn fill_in(server: &Server, record: &mut PetRecord, old: &Map<String, Value>) -> Vec<String> {
    let is_wanted = |key: &str| key == "babies" || !record.newer.contains_key(key);
    let wanted: Vec<_> = old.iter().filter(|(key, value)| !value.is_null() && is_wanted(key)).collect();
    let unread = wanted.into_iter().filter(|(key, value)| copy(server, record, key, value).is_none());
    unread.map(|(key, _)| key.clone()).collect()
}

fn copy(server: &Server, record: &mut PetRecord, key: &str, value: &Value) -> Option<()> {
    match key {
        "stats" => record.set_stats(Stats::deserialize(value).ok()?),
        "generation" => record.set_generation(u32::deserialize(value).ok()?.max(1)),
        "origin" => record.set_origin(Origin::deserialize(Value::from(value.as_str()?.to_lowercase())).ok()?),
        "saddled" => record.set_saddled(value.as_bool()?),
        "parents" => {
            let names = value.as_array()?.iter().take(2).filter_map(|name| imported_name(server, name.as_str()?));
            record.set_parents(&names.collect::<Vec<_>>());
        }
        "family" => record.set_family(&parents(server, value.as_array()?, true)),
        "babies" => {
            let babies = value.as_array()?;
            let latest = &babies[babies.len().saturating_sub(MAX_BABIES)..];
            record.add_earlier_babies(&latest.iter().map(|baby| relative(server, baby)).collect::<Vec<_>>());
        }
        _ => {}
    }
    Some(())
}

fn parents(server: &Server, list: &[Value], with_theirs: bool) -> Vec<Relative> {
    let parent = |old: &Value| {
        let mut parent = relative(server, old);
        if let Some(theirs) = old["parents"].as_array().filter(|_| with_theirs) {
            parent.parents = parents(server, theirs, false);
        }
        parent
    };
    list.iter().take(2).map(parent).collect()
}

/// From `{id, name, model}`, or from a name alone.
fn relative(server: &Server, old: &Value) -> Relative {
    let mut relative = Relative::default();
    relative.id = old["id"].as_str().and_then(|id| id.parse().ok());
    relative.name = old["name"].as_str().or(old.as_str()).and_then(|name| imported_name(server, name));
    relative.model = old["model"].as_str().map(|model| model.chars().take(MAX_ID_CHARS).collect());
    relative
}
