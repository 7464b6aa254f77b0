//! Wording that the engine's reports share with the simulator's.

/// "1 pet", "2 pets".
pub fn count(how_many: usize, noun: &str) -> String {
    format!("{how_many} {noun}{}", if how_many == 1 { "" } else { "s" })
}
