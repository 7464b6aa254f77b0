//! What a newer version has stored inside a record's fields: more keys in a spot or a memory, or a new kind of memory.
//!
//! The public types have no room for these, so they travel under one key of [`PetRecord::newer`], and go back to their
//! places when the record is written. That key is never stored.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::record::{KeptMemory, PetRecord};

const KEY: &str = "#nested";
const MEMORIES: &str = "memories";

/// One key that this version does not know, in the object that `path` leads to.
#[derive(Serialize, Deserialize)]
struct Unknown {
    path: Vec<String>,
    key: String,
    value: Value,
}

pub(super) fn read(data: &str) -> Result<PetRecord, serde_json::Error> {
    let stored: Value = serde_json::from_str(data)?;
    let mut readable = stored.clone();
    if let Some(memories) = readable.get_mut(MEMORIES).and_then(Value::as_object_mut) {
        memories.retain(|_, memory| memory.is_object() && KeptMemory::deserialize(&*memory).is_ok());
    }
    let mut record: PetRecord = serde_json::from_value(readable)?;
    let mut unknown = Vec::new();
    collect(&stored, &json_of(&record), &mut Vec::new(), &mut unknown);
    hold(&mut record, unknown);
    Ok(record)
}

pub(super) fn write(record: &PetRecord) -> String {
    if record.newer.contains_key(KEY) {
        return merged(record).0.to_string();
    }
    serde_json::to_string(record).expect("a record has only text keys")
}

/// Lets go of what belonged to a spot or a memory that is gone, so that it does not turn up in the next one.
pub fn drop_orphans(record: &mut PetRecord) {
    if record.newer.contains_key(KEY) {
        let (_, placed) = merged(record);
        hold(record, placed);
    }
}

fn json_of(record: &PetRecord) -> Value {
    serde_json::to_value(record).expect("a record has only text keys")
}

fn hold(record: &mut PetRecord, unknown: Vec<Unknown>) {
    record.newer.remove(KEY);
    if !unknown.is_empty() {
        record.newer.insert(KEY.to_owned(), serde_json::to_value(unknown).expect("it came from JSON"));
    }
}

/// Finds the keys of `stored` that did not survive being read.
fn collect(stored: &Value, known: &Value, path: &mut Vec<String>, unknown: &mut Vec<Unknown>) {
    let (Some(stored), Some(known)) = (stored.as_object(), known.as_object()) else { return };
    for (key, value) in stored {
        if let Some(known) = known.get(key) {
            path.push(key.clone());
            collect(value, known, path, unknown);
            path.pop();
        } else {
            unknown.push(Unknown { path: path.clone(), key: key.clone(), value: value.clone() });
        }
    }
}

/// The record as it is stored, and the unknown keys that still have a place in it.
fn merged(record: &PetRecord) -> (Value, Vec<Unknown>) {
    let mut json = json_of(record);
    let held = json.as_object_mut().and_then(|fields| fields.remove(KEY));
    let mut unknown: Vec<Unknown> = held.and_then(|held| serde_json::from_value(held).ok()).unwrap_or_default();
    unknown.retain(|Unknown { path, key, value }| {
        let place = object_at(&mut json, path).filter(|object| !object.contains_key(key));
        place.map(|object| object.insert(key.clone(), value.clone())).is_some()
    });
    (json, unknown)
}

fn object_at<'a>(json: &'a mut Value, path: &[String]) -> Option<&'a mut Map<String, Value>> {
    path.iter().try_fold(json, |json, key| json.get_mut(key))?.as_object_mut()
}
