//! Counts the steps that Lua's pattern matcher would take, by making the same search with a limit.
//!
//! Lua's matcher backtracks and cannot be interrupted: `.-.-.-.-b` on 100 letters takes seconds. Results and errors
//! still come from Lua, which runs only when the count was affordable.

/// How much of the subject a call searches.
#[derive(Clone, Copy)]
pub(super) enum Reach {
    /// Up to the first match at or after an offset.
    First { from: usize },
    /// The same for one step of `gmatch`, which takes a leading `^` as an ordinary character.
    Next { from: usize },
    /// Every match.
    All,
}

/// Lua gives up at this depth of recursion, and at this many captures.
const MAX_DEPTH: u32 = 200;
const MAX_CAPTURES: usize = 32;

/// The search ends early: the steps are used up, or Lua raises an error at this point.
struct Halt;

/// The end of the match, if there is one.
type Found = Result<Option<usize>, Halt>;

#[derive(Clone, Copy, PartialEq)]
enum Capture {
    Open(usize),
    Closed(usize, usize),
    Position,
}

struct Search<'a> {
    subject: &'a [u8],
    pattern: &'a [u8],
    captures: Vec<Capture>,
    steps: u64,
    allowed: u64,
}

/// The steps of a whole call, or just over `allowed` when it needs more.
pub(super) fn steps(subject: &[u8], pattern: &[u8], reach: Reach, per_match: u64, allowed: u64) -> u64 {
    let (mut at, all, anchors) = match reach {
        Reach::First { from } => (from, false, true),
        Reach::Next { from } => (from, false, false),
        Reach::All => (0, true, true),
    };
    let anchored = anchors && pattern.first() == Some(&b'^');
    let mut search =
        Search { subject, pattern: &pattern[usize::from(anchored)..], captures: Vec::new(), steps: 0, allowed };
    while at <= subject.len() {
        search.captures.clear();
        let Ok(found) = search.rest(at, 0, 0) else { break };
        search.steps += if found.is_some() { per_match } else { 0 };
        if anchored || (found.is_some() && !all) {
            break;
        }
        at = found.unwrap_or(at).max(at + 1);
    }
    search.steps
}

fn in_class(byte: u8, class: u8) -> bool {
    let member = match class.to_ascii_lowercase() {
        b'a' => byte.is_ascii_alphabetic(),
        b'c' => byte.is_ascii_control(),
        b'd' => byte.is_ascii_digit(),
        b'g' => byte.is_ascii_graphic(),
        b'l' => byte.is_ascii_lowercase(),
        b'p' => byte.is_ascii_punctuation(),
        b's' => byte.is_ascii_whitespace() || byte == 0x0B,
        b'u' => byte.is_ascii_uppercase(),
        b'w' => byte.is_ascii_alphanumeric(),
        b'x' => byte.is_ascii_hexdigit(),
        b'z' => byte == 0,
        _ => return byte == class,
    };
    member != class.is_ascii_uppercase()
}

/// `set` is what stands between the brackets.
fn in_set(byte: u8, set: &[u8]) -> bool {
    let (mut rest, wanted) = set.strip_prefix(b"^").map_or((set, true), |rest| (rest, false));
    loop {
        let (member, length) = match *rest {
            [] => return !wanted,
            [b'%', class, ..] => (in_class(byte, class), 2),
            [b'%'] => (byte == b']', 1),
            [low, b'-', high, ..] => ((low..=high).contains(&byte), 3),
            [literal, ..] => (byte == literal, 1),
        };
        if member {
            return wanted;
        }
        rest = &rest[length..];
    }
}

impl Search<'_> {
    fn spend(&mut self, steps: usize) -> Result<(), Halt> {
        self.steps += steps as u64;
        if self.steps > self.allowed { Err(Halt) } else { Ok(()) }
    }

    /// The end of the single-character item that starts at `p`.
    fn item_end(&self, p: usize) -> Result<usize, Halt> {
        match self.pattern[p] {
            b'%' => self.pattern.get(p + 1).map(|_| p + 2).ok_or(Halt),
            b'[' => {
                let mut end = p + 1 + usize::from(self.pattern.get(p + 1) == Some(&b'^'));
                loop {
                    end += if *self.pattern.get(end).ok_or(Halt)? == b'%' { 2 } else { 1 };
                    if self.pattern.get(end) == Some(&b']') {
                        return Ok(end + 1);
                    }
                }
            }
            _ => Ok(p + 1),
        }
    }

    fn item_matches(&mut self, at: usize, p: usize, end: usize) -> Result<bool, Halt> {
        self.spend((end - p).div_ceil(2))?;
        Ok(self.subject.get(at).is_some_and(|&byte| match self.pattern[p] {
            b'.' => true,
            b'%' => in_class(byte, self.pattern[p + 1]),
            b'[' => in_set(byte, &self.pattern[p + 1..end - 1]),
            literal => byte == literal,
        }))
    }

    /// Matches the pattern from `p` on against the subject from `at` on.
    fn rest(&mut self, mut at: usize, mut p: usize, depth: u32) -> Found {
        if depth > MAX_DEPTH {
            return Err(Halt);
        }
        loop {
            self.spend(1)?;
            let next = match self.pattern[p..] {
                [] => return Ok(Some(at)),
                [b'$'] => return Ok((at == self.subject.len()).then_some(at)),
                [b'(', b')', ..] => return self.open(Capture::Position, at, p + 2, depth),
                [b'(', ..] => return self.open(Capture::Open(at), at, p + 1, depth),
                [b')', ..] => return self.close(at, p + 1, depth),
                [b'%', b'b', open, close, ..] => self.balanced(at, open, close)?.map(|end| (end, p + 4)),
                [b'%', b'f', b'[', ..] => self.frontier(at, p + 2)?.map(|p| (at, p)),
                [b'%', b'b' | b'f', ..] => return Err(Halt),
                [b'%', digit @ b'0'..=b'9', ..] => self.repeated(at, digit)?.map(|end| (end, p + 2)),
                _ => {
                    let end = self.item_end(p)?;
                    match (self.item_matches(at, p, end)?, self.pattern.get(end)) {
                        (false, Some(b'*' | b'?' | b'-')) => Some((at, end + 1)),
                        (false, _) => None,
                        (true, Some(b'?')) => match self.rest(at + 1, end + 1, depth + 1)? {
                            None => Some((at, end + 1)),
                            found => return Ok(found),
                        },
                        (true, Some(b'+')) => return self.longest(at + 1, p, end, depth),
                        (true, Some(b'*')) => return self.longest(at, p, end, depth),
                        (true, Some(b'-')) => return self.shortest(at, p, end, depth),
                        (true, _) => Some((at + 1, end)),
                    }
                }
            };
            let Some(next) = next else { return Ok(None) };
            (at, p) = next;
        }
    }

    fn longest(&mut self, at: usize, p: usize, end: usize, depth: u32) -> Found {
        let mut last = at;
        while self.item_matches(last, p, end)? {
            last += 1;
        }
        (at..=last).rev().find_map(|at| self.rest(at, end + 1, depth + 1).transpose()).transpose()
    }

    fn shortest(&mut self, mut at: usize, p: usize, end: usize, depth: u32) -> Found {
        loop {
            let found = self.rest(at, end + 1, depth + 1)?;
            if found.is_some() || !self.item_matches(at, p, end)? {
                return Ok(found);
            }
            at += 1;
        }
    }

    fn open(&mut self, capture: Capture, at: usize, p: usize, depth: u32) -> Found {
        if self.captures.len() == MAX_CAPTURES {
            return Err(Halt);
        }
        self.captures.push(capture);
        let found = self.rest(at, p, depth + 1)?;
        if found.is_none() {
            self.captures.pop();
        }
        Ok(found)
    }

    fn close(&mut self, at: usize, p: usize, depth: u32) -> Found {
        let innermost = self.captures.iter().enumerate().rev().find_map(|(index, capture)| match capture {
            Capture::Open(start) => Some((index, *start)),
            _ => None,
        });
        let (index, start) = innermost.ok_or(Halt)?;
        self.captures[index] = Capture::Closed(start, at);
        let found = self.rest(at, p, depth + 1)?;
        if found.is_none() {
            self.captures[index] = Capture::Open(start);
        }
        Ok(found)
    }

    fn balanced(&mut self, at: usize, open: u8, close: u8) -> Found {
        if self.subject.get(at) != Some(&open) {
            return Ok(None);
        }
        let mut unclosed = 1;
        let length = self.subject[at + 1..].iter().position(|&byte| {
            unclosed += if byte == close { -1 } else { i32::from(byte == open) };
            unclosed == 0
        });
        self.spend(length.unwrap_or(self.subject.len() - at))?;
        Ok(length.map(|length| at + length + 2))
    }

    /// Gives the end of the set in the pattern, when the subject enters that set at `at`.
    fn frontier(&mut self, at: usize, p: usize) -> Found {
        let end = self.item_end(p)?;
        self.spend(end - p)?;
        let inside = |at: Option<usize>| {
            in_set(at.and_then(|at| self.subject.get(at)).copied().unwrap_or(0), &self.pattern[p + 1..end - 1])
        };
        Ok((!inside(at.checked_sub(1)) && inside(Some(at))).then_some(end))
    }

    fn repeated(&mut self, at: usize, digit: u8) -> Found {
        match self.captures.get(usize::from(digit).wrapping_sub(usize::from(b'1'))) {
            Some(&Capture::Closed(start, end)) => {
                self.spend((end - start) / 16)?;
                Ok(self.subject[at..].starts_with(&self.subject[start..end]).then_some(at + end - start))
            }
            Some(Capture::Position) => Ok(None),
            _ => Err(Halt),
        }
    }
}
