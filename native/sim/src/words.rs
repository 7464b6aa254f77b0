//! Small pieces of the messages that people read.

use petmind_engine::content::nearest;
pub use petmind_engine::words::count;
use petmind_engine::world::DVec3;

/// "; did you mean …?" for a near miss, and otherwise nothing.
pub(crate) fn suggestion<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    nearest(word, known).map_or_else(String::new, |name| format!("; did you mean `{name}`?"))
}

/// A number with at most two decimals.
pub(crate) fn number(value: f64) -> String {
    ((value * 100.0).round() / 100.0 + 0.0).to_string()
}

pub(crate) fn point(at: DVec3) -> String {
    let [x, y, z] = at.to_array().map(|part| (part * 10.0).round() / 10.0 + 0.0);
    format!("[{x}, {y}, {z}]")
}
