//! Suggestions for misspelt names.

/// The known name closest to `word`, ignoring case: within two edits, or one for a word of up to four characters.
/// Swapping two neighbours is one edit. The first of equally close names wins.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: Vec<char> = word.to_lowercase().chars().collect();
    let reach = if word.len() <= 4 { 1 } else { 2 };
    known
        .into_iter()
        .filter(|name| name.chars().count().abs_diff(word.len()) <= reach)
        .filter_map(|name| {
            let letters: Vec<char> = name.to_lowercase().chars().collect();
            (0..=reach).find(|&edits| is_within(edits, &word, &letters)).map(|edits| (edits, name))
        })
        .min_by_key(|&(edits, _)| edits)
        .map(|(_, name)| name)
}

/// Whether so many edits turn one word into the other. For few edits this takes linear time, where the full distance
/// takes quadratic time, and modules choose both the number of names and their length.
fn is_within(edits: usize, a: &[char], b: &[char]) -> bool {
    let same = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let (a, b) = (&a[same..], &b[same..]);
    if a.is_empty() || b.is_empty() || edits == 0 {
        return a.len() + b.len() <= edits;
    }
    let swapped = matches!((a, b), ([p, q, ..], [r, s, ..]) if p == s && q == r);
    let rest = |from_a, from_b| is_within(edits - 1, &a[from_a..], &b[from_b..]);
    rest(1, 1) || rest(1, 0) || rest(0, 1) || (swapped && rest(2, 2))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bounded_search_agrees_with_the_full_distance() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..20_000 {
            let mut word = || (0..rng.usize(..7)).map(|_| ['a', 'b', 'é'][rng.usize(..3)]).collect::<Vec<_>>();
            let (a, b) = (word(), word());
            let distance = strsim::osa_distance(&String::from_iter(&a), &String::from_iter(&b));
            assert!((0..=2).all(|edits| is_within(edits, &a, &b) == (distance <= edits)), "{a:?} {b:?}");
        }
    }

    #[test]
    fn names_too_long_for_the_full_distance_are_compared() {
        let name = "ab".repeat(500_000);
        assert!(nearest(&format!("x{name}x"), [name.as_str()]).is_some());
    }
}
