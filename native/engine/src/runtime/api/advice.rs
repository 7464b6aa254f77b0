//! Advice for Lua's own errors about a name that stands for nothing.

use std::collections::BTreeMap;

use super::catalog::method_names;
use crate::content::nearest;

/// What to do about an error such as "attempt to call method 'steerTo' (a nil value)". `checked` has the advice that
/// checking the module gave, by name. Without any, a call is compared with all methods of the API.
pub fn advice(message: &str, checked: &BTreeMap<String, String>) -> Option<String> {
    let (attempt, name) = message.strip_suffix("' (a nil value)")?.rsplit_once(" '")?;
    let is_call = attempt.ends_with("attempt to call method") || attempt.ends_with("attempt to call field");
    let similar = || nearest(name, method_names()).filter(|similar| is_call && *similar != name);
    checked.get(name).cloned().or_else(|| Some(format!("Did you mean '{}'?", similar()?)))
}
