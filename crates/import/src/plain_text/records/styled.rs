//! A line of text that remembers which of its parts stand out.

use crate::formats::html::PICTURE;

/// The ways in which text stands out, one bit each.
pub(crate) type Looks = u8;

pub(crate) const TICKED: Looks = 1;
pub(crate) const BOLD: Looks = 1 << 1;
pub(crate) const HIGHLIGHTED: Looks = 1 << 2;
pub(crate) const UNDERLINED: Looks = 1 << 3;
pub(crate) const ITALIC: Looks = 1 << 4;
pub(crate) const RED: Looks = 1 << 5;
pub(crate) const GREEN: Looks = 1 << 6;
pub(crate) const BLUE: Looks = 1 << 7;

/// The first of 256 private-use characters, each of which switches to one combination of looks.
const SWITCHES: u32 = 0x10_E000;
const MARKUP: [(&str, &str, Looks); 7] = [
    ("**", "**", BOLD),
    ("==", "==", HIGHLIGHTED),
    ("<b>", "</b>", BOLD),
    ("<strong>", "</strong>", BOLD),
    ("<mark>", "</mark>", HIGHLIGHTED),
    ("<u>", "</u>", UNDERLINED),
    ("<ins>", "</ins>", UNDERLINED),
];
/// The tags with which Markdown folds an answer away.
const FOLDS: [&str; 4] = ["<details>", "</details>", "<summary>", "</summary>"];
/// Markup is looked for only in lines up to this long, because each opening mark searches the rest of its line.
const LONGEST_MARKED_UP: usize = 4_000;

/// The character that gives these `looks` to the rest of its line.
pub(crate) fn switch(looks: Looks) -> char {
    char::from_u32(SWITCHES + u32::from(looks)).unwrap_or(' ')
}

/// The looks that `c` switches to, if it is a [`switch`].
pub(crate) fn switched(c: char) -> Option<Looks> {
    u32::from(c).checked_sub(SWITCHES)?.try_into().ok()
}

/// Whether `line` has text, and nearly all of that is bold.
pub(crate) fn is_bold(line: &str) -> bool {
    let styled = Styled::parse(line);
    !styled.text.trim().is_empty() && styled.looks() & BOLD != 0
}

#[derive(Clone, Default)]
pub(super) struct Styled {
    pub(super) text: String,
    /// The looks of each byte.
    looks: Vec<Looks>,
}

impl Styled {
    /// Takes the switches and Markdown's emphasis out of `line`.
    pub(super) fn parse(line: &str) -> Self {
        let mut styled = Self::default();
        let (mut rest, mut formatting, mut is_code) = (line, 0, false);
        let mut open: Vec<(&str, Looks)> = Vec::new();
        while let Some(c) = rest.chars().next() {
            if matches!(c, '*' | '=' | '<' | '!') && !is_code && line.len() <= LONGEST_MARKED_UP {
                let is_in_a_word = styled.text.ends_with(|c: char| c.is_ascii_alphanumeric());
                if let Some((close, _)) = open.pop_if(|(close, _)| rest.starts_with(*close)) {
                    rest = &rest[close.len()..];
                    continue;
                } else if let Some((start, close, looks)) = opening(rest).filter(|_| !is_in_a_word) {
                    open.push((close, looks));
                    rest = &rest[start.len()..];
                    continue;
                } else if let Some(after) = after_fold(rest, line) {
                    rest = after;
                    continue;
                } else if let Some(after) = after_picture(rest) {
                    styled.push(PICTURE, 0);
                    rest = after;
                    continue;
                }
            }
            is_code ^= c == '`';
            match switched(c) {
                Some(looks) => formatting = looks,
                None => styled.push(c, open.iter().fold(formatting, |all, (_, looks)| all | looks)),
            }
            rest = &rest[c.len_utf8()..];
        }
        styled
    }

    fn push(&mut self, c: char, looks: Looks) {
        self.text.push(c);
        self.looks.resize(self.text.len(), looks);
    }

    /// `piece`, which is a slice of this text, with its looks and without the spaces around it.
    pub(super) fn part(&self, piece: &str) -> Self {
        let piece = piece.trim();
        let start = piece.as_ptr().addr().checked_sub(self.text.as_ptr().addr());
        let looks = start.and_then(|start| self.looks.get(start..)?.get(..piece.len()));
        Self { text: piece.to_owned(), looks: looks.map_or_else(|| vec![0; piece.len()], <[_]>::to_vec) }
    }

    /// The looks that most of the text has. One stressed word does not make a sentence bold.
    pub(super) fn looks(&self) -> Looks {
        let visible = || self.text.char_indices().filter(|(_, c)| !c.is_whitespace() && !".,;".contains(*c));
        let all = visible().count();
        let is_usual = |bit: &Looks| visible().filter(|&(at, _)| self.looks[at] & bit != 0).count() * 5 > all * 3;
        let present = self.looks.iter().fold(0, |all, looks| all | looks);
        (0..Looks::BITS).map(|place| present & (1 << place)).filter(|bit| *bit != 0 && is_usual(bit)).sum()
    }

    /// Splits off the end of the text, if it has a look that nothing before it has. Italics do not count, because
    /// titles are written in them.
    pub(super) fn emphasised_ending(&self) -> Option<(&str, &str)> {
        let (last, _) = self.text.char_indices().rfind(|(_, c)| c.is_alphanumeric())?;
        let (first, _) = self.text.char_indices().find(|(_, c)| c.is_alphanumeric())?;
        let own = self.looks[last] & !self.looks[first] & !ITALIC;
        let (start, _) = self.text.char_indices().find(|&(at, _)| self.looks[at] & own != 0)?;
        let (before, ending) = self.text.split_at(start);
        (self.part(ending).looks() & own != 0).then(|| (before.trim(), ending.trim()))
    }
}

/// The markup that opens at the start of `text`, if it closes later with something in between.
fn opening(text: &str) -> Option<(&'static str, &'static str, Looks)> {
    MARKUP.into_iter().find(|(start, close, _)| {
        let inside = text.strip_prefix(start).and_then(|rest| rest.split_once(close));
        inside.is_some_and(|(inside, _)| !inside.starts_with([' ', '=']) && inside.contains(char::is_alphanumeric))
    })
}

fn after_fold<'a>(text: &'a str, line: &str) -> Option<&'a str> {
    let is_markup = line.trim_start().starts_with('<') || line.contains("</");
    FOLDS.iter().find_map(|tag| text.strip_prefix(tag)).filter(|_| is_markup)
}

fn after_picture(text: &str) -> Option<&str> {
    Some(text.strip_prefix("![")?.split_once("](")?.1.split_once(')')?.1)
}
