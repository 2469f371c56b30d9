//! Numbered, lettered and bulleted lists: their items, and the headings and notes among those.

use crate::tables::Row;

const BULLETS: [char; 11] = ['-', '*', '+', '•', '·', '–', '▪', '◦', '●', '○', '\u{f0b7}'];
/// The digit 0 in the Latin, Arabic, Persian, Devanagari, Bengali, Tamil, Thai and Burmese scripts, and at full width.
const ZEROS: [char; 9] = ['0', '٠', '۰', '०', '০', '௦', '๐', '၀', '０'];
pub(crate) const HAN_NUMERALS: &str = "一二三四五六七八九十";
/// The letters with which other scripts count items, in that order.
const ALPHABETS: [&str; 10] = [
    "абвгдежзиклмнопрстуфхцчшщ",
    "αβγδεζηθικλμ",
    "أبجدهوزحطيكلمن",
    "אבגדהוזחטי",
    "ａｂｃｄｅｆｇｈ",
    "कखगघङ",
    "কখগঘঙ",
    "กขคงจ",
    "アイウエオ",
    "가나다라마",
];
const DIRECTION_MARKS: [char; 2] = ['\u{200e}', '\u{200f}'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mark {
    Bullet,
    /// `1.` or `1)`.
    Number(u32),
    /// A number with only a space or a hyphen after it. It counts as a mark only if the list's numbers count up.
    BareNumber(u32),
    /// A letter of any script, as the Latin letter that has the same place.
    Letter(char),
}

/// The place of `letter` among the letters with which its script counts items, from 0.
pub(crate) fn letter_index(letter: char) -> Option<usize> {
    if letter.is_ascii() {
        return letter.is_ascii_alphabetic().then(|| usize::from(letter.to_ascii_lowercase() as u8 - b'a'));
    }
    let letter = if letter == 'ا' { 'أ' } else { letter.to_lowercase().next()? };
    ALPHABETS.iter().find_map(|alphabet| alphabet.chars().position(|other| other == letter))
}

/// The letter at `index` of the alphabet that starts with `first`, in a script other than the Latin one.
pub(crate) fn letter_at(first: char, index: usize) -> Option<char> {
    ALPHABETS.iter().find(|alphabet| alphabet.starts_with(first))?.chars().nth(index)
}

/// The number that `text` starts with, in the digits of any common script, and what follows it.
pub(crate) fn leading_number(text: &str) -> Option<(u32, &str)> {
    let digit =
        |c: char| ZEROS.iter().find_map(|&zero| u32::from(c).checked_sub(zero.into()).filter(|&value| value < 10));
    let rest = text.trim_start_matches(|c| digit(c).is_some());
    let mut digits = text[..text.len() - rest.len()].chars().filter_map(digit);
    let first = digits.next()?;
    Some((digits.try_fold(first, |number, digit| number.checked_mul(10)?.checked_add(digit))?, rest))
}

/// The number of an item that starts with `①` or `十二、`, and what follows it.
fn sign_number(line: &str) -> Option<(u32, &str)> {
    let first = line.chars().next()?;
    if ('①'..='⑳').contains(&first) {
        return Some((u32::from(first) - u32::from('①') + 1, &line[first.len_utf8()..]));
    }
    let rest = line.trim_start_matches(|c| !char::is_ascii(&c) && HAN_NUMERALS.contains(c));
    let numerals = line[..line.len() - rest.len()].chars().take(3);
    let values = numerals.filter_map(|c| HAN_NUMERALS.chars().zip(1..).find(|&(numeral, _)| numeral == c));
    let number =
        values.fold(0, |number: u32, (_, value)| if value == 10 { number.max(1) * 10 } else { number + value });
    Some((number, rest.strip_prefix('、')?)).filter(|_| number > 0)
}

/// The mark that `line` starts with, and what follows it.
pub(crate) fn split(line: &str) -> Option<(Mark, &str)> {
    let line = line.trim_start_matches(|c: char| c.is_whitespace() || DIRECTION_MARKS.contains(&c));
    let unbracketed = line.trim_start_matches(['(', '（']);
    let (mark, rest) = match (leading_number(unbracketed), line.chars().next()?) {
        (Some((number, after)), _) => match after.strip_prefix(['.', ')', '、', '．', '）', '।']) {
            Some(rest) if !rest.starts_with(char::is_numeric) || after.starts_with(['、', '）']) => {
                (Mark::Number(number), rest)
            }
            _ => (Mark::BareNumber(number), ["- ", "ـ ", " "].iter().find_map(|gap| after.strip_prefix(gap))?),
        },
        (None, '•' | '●') => (Mark::Bullet, line.trim_start_matches(['•', '●'])),
        (None, bullet) if BULLETS.contains(&bullet) => {
            (Mark::Bullet, line[bullet.len_utf8()..].strip_prefix([' ', '\t'])?)
        }
        _ if let Some((number, rest)) = sign_number(line) => (Mark::Number(number), rest),
        _ => {
            let mut chars = unbracketed.chars();
            let letter = chars.next()?;
            let closes = |c: char| matches!(c, '.' | ')') || c == '-' && !letter.is_ascii();
            let rest = chars.as_str().strip_prefix(closes)?.strip_prefix([' ', '\t'])?;
            (Mark::Letter(('a'..='z').nth(letter_index(letter)?)?), rest)
        }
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
