//! Numbered, lettered and bulleted lists: their items, and the headings and notes among those.

use crate::tables::Row;

const BULLETS: [char; 11] = ['-', '*', '+', '•', '·', '–', '▪', '◦', '●', '○', '\u{f0b7}'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mark {
    Bullet,
    /// `1.` or `1)`.
    Number(u32),
    /// A number with only a space after it. It counts as a mark only if the list's numbers count up.
    BareNumber(u32),
    Letter(char),
}

/// The mark that `line` starts with, and what follows it.
pub(crate) fn split(line: &str) -> Option<(Mark, &str)> {
    let line = line.trim_start();
    let digits = line.trim_start_matches('(');
    let after_digits = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = digits[..digits.len() - after_digits.len()].parse().ok();
    let (mark, rest) = match (number, line.chars().next()?) {
        (Some(number), _) => match after_digits.strip_prefix(['.', ')', '、']) {
            Some(rest) if !rest.starts_with(|c: char| c.is_ascii_digit()) => (Mark::Number(number), rest),
            _ => (Mark::BareNumber(number), after_digits.strip_prefix(' ')?),
        },
        (None, '•' | '●') => (Mark::Bullet, line.trim_start_matches(['•', '●'])),
        (None, bullet) if BULLETS.contains(&bullet) => {
            (Mark::Bullet, line[bullet.len_utf8()..].strip_prefix([' ', '\t'])?)
        }
        (None, letter) if letter.is_ascii_alphabetic() => {
            (Mark::Letter(letter.to_ascii_lowercase()), line[1..].strip_prefix(['.', ')'])?.strip_prefix([' ', '\t'])?)
        }
        _ => return None,
    };
    let rest = rest.trim_start();
    let rest = ["[ ] ", "[x] "].iter().find_map(|tick| rest.strip_prefix(tick)).unwrap_or(rest);
    Some((mark, rest))
}

/// Which marks a file uses for its items.
#[derive(Clone, Copy)]
pub(crate) struct Style {
    bare_numbers: bool,
    letters: bool,
}

impl Style {
    /// Gives `None` unless `lines` are a marked list: two items or more, and over a third of the lines.
    pub(crate) fn of(lines: &[&str]) -> Option<Self> {
        let marks: Vec<_> = lines.iter().filter_map(|line| Some(split(line)?.0)).collect();
        let counts_up =
            |pair: &[Mark]| matches!(pair, [Mark::BareNumber(a), Mark::BareNumber(b)] if a.checked_add(1) == Some(*b));
        let style = Self {
            bare_numbers: marks.windows(2).filter(|pair| counts_up(pair)).count() * 3
                >= marks.len().saturating_sub(1) * 2,
            letters: marks.windows(2).any(|pair| pair == [Mark::Letter('a'), Mark::Letter('b')]),
        };
        let items = lines.iter().filter(|line| style.item(line).is_some()).count();
        let others =
            lines.iter().filter(|line| style.item(line).is_none() && Row::of(0, [**line]).section().is_none()).count();
        (items >= 2 && items * 2 > others).then_some(style)
    }

    /// What follows `line`'s mark, if it is an item.
    pub(crate) fn item(self, line: &str) -> Option<&str> {
        match split(line)? {
            (Mark::BareNumber(_), _) if !self.bare_numbers => None,
            (Mark::Letter(_), _) if !self.letters => None,
            (_, rest) => Some(rest).filter(|rest| !rest.is_empty()),
        }
    }
}

/// `text` without Markdown's emphasis and links.
pub(crate) fn plain(text: &str) -> String {
    let mut plain = text.replace("**", "");
    while let Some((before, rest)) = plain.split_once("](")
        && let (Some((start, label)), Some((_, after))) = (before.rsplit_once('['), rest.split_once(')'))
        && plain.len() < 4_000
    {
        plain = format!("{start}{label}{after}");
    }
    plain
}

/// `cell` without the marks of code or emphasis around all of it.
pub(crate) fn unwrapped(cell: &str) -> &str {
    let cell = cell.trim();
    let inside = |mark: char| cell.strip_prefix(mark)?.strip_suffix(mark).filter(|inside| !inside.contains(mark));
    ['`', '*', '_'].into_iter().find_map(inside).unwrap_or(cell)
}
