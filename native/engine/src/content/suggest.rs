//! Suggestions for misspelt names.

/// The known name closest to `word`, ignoring case: within two edits, or one for a word of up to four characters.
/// Swapping two neighbours is one edit. The first of equally close names wins.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase();
    let length = word.chars().count();
    let reach = if length <= 4 { 1 } else { 2 };
    known
        .into_iter()
        .filter(|name| name.chars().count().abs_diff(length) <= reach)
        .map(|name| (strsim::osa_distance(&word, &name.to_lowercase()), name))
        .filter(|&(edits, _)| edits <= reach)
        .min_by_key(|&(edits, _)| edits)
        .map(|(_, name)| name)
}

/// A remedy for a name that is not known: the nearest one, or else all of them.
pub fn suggestion<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<_> = known.into_iter().collect();
    match nearest(word, known.iter().copied()) {
        Some(name) => format!("Did you mean '{name}'?"),
        None if known.is_empty() => "Remove it".to_owned(),
        None => format!("Use one of: {}", known.join(", ")),
    }
}
