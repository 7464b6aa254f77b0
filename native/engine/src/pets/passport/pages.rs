//! Dealing lines onto pages. The game cuts off what does not fit, so the widths here are generous.

use crate::world::{Page, Text};

const ROWS: usize = 14;
/// In pixels.
const WIDTH: usize = 114;
const SPACE: usize = 4;

/// The pages of one chapter. Empty lines, which are messages that were turned off, are left out.
pub(super) fn fill(lines: Vec<Text>) -> Vec<Page> {
    let (mut pages, mut used) = (Vec::<Page>::new(), ROWS);
    for line in lines.into_iter().filter(|line| !line.0.is_empty()) {
        let rows = rows(&line);
        used += rows;
        match pages.last_mut().filter(|_| used <= ROWS) {
            Some(page) => page.lines.push(line),
            None => {
                pages.push(Page { lines: vec![line] });
                used = rows;
            }
        }
    }
    pages
}

/// How many rows a line takes once it is wrapped.
fn rows(line: &Text) -> usize {
    let bold = usize::from(line.0.iter().any(|span| span.style.bold));
    let (mut rows, mut used) = (1, 0);
    for word in line.to_string().split(' ') {
        let width: usize = word.chars().map(|c| bold + if c.is_ascii() { 6 } else { 9 }).sum();
        if used > 0 && used + width > WIDTH {
            (rows, used) = (rows + 1, 0);
        }
        rows += width.saturating_sub(1) / WIDTH;
        used += width.saturating_sub(1) % WIDTH + 1 + SPACE;
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_holds_fourteen_rows_and_a_wrapped_line_takes_several() {
        let sizes = |line: &str| fill(vec![Text::plain(line); 15]).iter().map(|it| it.lines.len()).collect::<Vec<_>>();
        assert_eq!(sizes(&"a".repeat(19)), [14, 1]);
        assert_eq!(sizes(&"a".repeat(20)), [7, 7, 1]);
        assert_eq!(sizes("aaaaaaaaaa bbbbbbbbbb cccccccccc"), [4, 4, 4, 3]);
        assert_eq!(sizes(&"猫".repeat(13)), [7, 7, 1]);
    }
}
