//! Plain data: numbers, flags, text and tables of those, copied out of Lua as JSON and back in.
//!
//! A list is a JSON array. Any other table is an object, in which a number key is written `#3`, and a text key that
//! starts with `#` gets a second one.

use serde_json::{Map, Value as Json};

use crate::lua::{Scope, Table, Value};

/// How deeply tables may nest.
const MAX_DEPTH: u32 = 8;
/// The counted cost of copying one value, and one byte, in nominal nanoseconds.
const VALUE_COST: u64 = 150;
const BYTE_COST: u64 = 5;
/// Whole numbers up to this are exact, and are written with no fraction.
const EXACT: f64 = 9_007_199_254_740_992.0;

/// The JSON text of a copy. The same data always gives the same text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlainData(pub String);

impl PlainData {
    /// Copies a value whose text takes at most `limit` bytes. An error says what is wrong with it, as "holds …".
    pub fn read<'s>(scope: Scope<'s>, value: Value<'s>, limit: usize) -> Result<Self, String> {
        let mut copy = Copy { scope, room: limit };
        let text = copy.value(value, 0)?.to_string();
        if text.len() > limit { Err(TOO_LARGE.to_owned()) } else { Ok(Self(text)) }
    }

    /// A new Lua value from such a text; nil when it is not one.
    pub fn open<'s>(scope: Scope<'s>, text: &str) -> Value<'s> {
        scope.charge(BYTE_COST * text.len() as u64);
        serde_json::from_str(text).map_or(Value::Nil, |json| build(scope, &json))
    }

    /// Whether a stored text is that of a table.
    pub fn is_table(text: &str) -> bool {
        serde_json::from_str(text).is_ok_and(|json: Json| json.is_array() || json.is_object())
    }
}

const TOO_LARGE: &str = "holds more than there is room for; keep less";

struct Copy<'s> {
    scope: Scope<'s>,
    /// The bytes that may still be written. One table can stand in many places, so this bounds the work too.
    room: usize,
}

impl<'s> Copy<'s> {
    fn value(&mut self, value: Value<'s>, depth: u32) -> Result<Json, String> {
        let bytes = 1 + value.bytes().map_or(0, <[u8]>::len);
        self.room = self.room.checked_sub(bytes).ok_or(TOO_LARGE)?;
        self.scope.charge(VALUE_COST + BYTE_COST * bytes as u64);
        match value {
            Value::Nil => Ok(Json::Null),
            Value::Bool(flag) => Ok(flag.into()),
            Value::Number(number) if number.fract() == 0.0 && number.abs() <= EXACT => Ok((number as i64).into()),
            Value::Number(number) if number.is_finite() => Ok(number.into()),
            Value::Text(_) => value.str().map(Json::from).ok_or_else(|| "holds text that is not UTF-8".to_owned()),
            Value::Table(_) if depth == MAX_DEPTH => {
                Err(format!("holds tables more than {MAX_DEPTH} deep, or a table that holds itself"))
            }
            Value::Table(table) if table.frozen().is_none() => self.table(table, depth + 1),
            _ => Err(format!("holds {}; use only finite numbers, true, false, text and tables", value.describe())),
        }
    }

    fn table(&mut self, table: Table<'s>, depth: u32) -> Result<Json, String> {
        let mut entries = table.entries(self.room / 2).ok_or(TOO_LARGE)?;
        let indices = 1.0..=entries.len() as f64;
        let index = |key: Value<'_>| key.number().filter(|key| key.fract() == 0.0 && indices.contains(key));
        if entries.iter().all(|&(key, _)| index(key).is_some()) {
            entries.sort_by_key(|&(key, _)| index(key).map(|index| index as usize));
            return entries.into_iter().map(|(_, item)| self.value(item, depth)).collect();
        }
        let mut fields = Vec::new();
        for (key, item) in entries {
            let key = match self.value(key, MAX_DEPTH) {
                Ok(Json::String(name)) if !name.starts_with('#') => name,
                Ok(Json::String(name)) => format!("#{name}"),
                Ok(Json::Number(number)) => format!("#{number}"),
                Err(why) if why == TOO_LARGE => return Err(why),
                _ => return Err(format!("holds the key {}; use text or a finite number", key.describe())),
            };
            fields.push((key, self.value(item, depth)?));
        }
        fields.sort_by(|a, b| a.0.cmp(&b.0));
        Ok(Json::Object(Map::from_iter(fields)))
    }
}

fn build<'s>(scope: Scope<'s>, json: &Json) -> Value<'s> {
    scope.charge(VALUE_COST);
    match json {
        Json::Null => Value::Nil,
        Json::Bool(flag) => Value::Bool(*flag),
        Json::Number(number) => number.as_f64().map_or(Value::Nil, Value::Number),
        Json::String(text) => scope.text(text),
        Json::Array(items) => scope.list(items.iter().map(|item| build(scope, item))).into(),
        Json::Object(fields) => {
            let table = scope.table(fields.len().min(255) as u8);
            for (key, item) in fields {
                let marked = key.strip_prefix('#');
                match marked.and_then(|number| number.parse().ok()).filter(|number: &f64| number.is_finite()) {
                    Some(number) => table.set(number, build(scope, item)),
                    None => table.set(marked.unwrap_or(key), build(scope, item)),
                };
            }
            table.into()
        }
    }
}
