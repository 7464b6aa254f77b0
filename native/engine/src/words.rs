//! Wording that the engine's reports share with the simulator's.

/// "1 pet", "2 pets".
pub fn count(how_many: usize, noun: &str) -> String {
    format!("{how_many} {noun}{}", if how_many == 1 { "" } else { "s" })
}

/// A sentence that ends in one stop, question mark or exclamation mark.
pub fn with_stop(sentence: &str) -> String {
    format!("{sentence}{}", if sentence.ends_with(['.', '?', '!']) { "" } else { "." })
}
