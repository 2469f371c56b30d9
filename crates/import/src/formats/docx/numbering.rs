//! Word's automatic numbers, letters and bullets, which a document holds as rules and not as text.

use std::collections::HashMap;

use quizzard_questions::Finding;

use super::styles::Formatting;
use super::value;
use crate::formats::xml::{self, Step, attribute};
use crate::plain_text::records::styled;

const LEVELS: usize = 9;
/// The bullets that are ticks: two from Wingdings, and their Unicode forms.
const TICKS: [char; 5] = ['\u{f0fc}', '\u{f0fe}', '✓', '✔', '☑'];

/// What Word shows before a paragraph.
#[derive(Clone, Copy)]
pub(super) enum Label {
    None,
    Heading(usize),
    Bullet {
        level: usize,
        is_tick: bool,
    },
    Number {
        level: usize,
        number: u32,
    },
    Letter {
        level: usize,
        letter: char,
    },
    /// A Roman numeral below the top level, which numbers the statements inside a question.
    Roman(u32),
}

impl Label {
    /// `text` with this label typed before it.
    pub(super) fn before(self, text: &str) -> String {
        const ROMAN: [&str; 10] = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"];
        let indent = |level: usize| "  ".repeat(level);
        match self {
            _ if text.is_empty() => String::new(),
            Self::None => text.to_owned(),
            Self::Heading(level) => format!("{} {text}", "#".repeat(level)),
            Self::Bullet { level, is_tick: false } => format!("{}- {text}", indent(level)),
            Self::Bullet { level, is_tick: true } => {
                let ticked = |c| styled::switched(c).map_or(c, |looks| styled::switch(looks | styled::TICKED));
                format!("{}- {}", indent(level), text.chars().map(ticked).collect::<String>())
            }
            Self::Number { level, number } => format!("{}{number}. {text}", indent(level)),
            Self::Letter { level, letter } => format!("{}{letter}) {text}", indent(level)),
            Self::Roman(number) => match ROMAN.iter().zip(1..).find(|&(_, value)| value == number) {
                Some((numeral, _)) => format!("  - {numeral}. {text}"),
                None => format!("  - {text}"),
            },
        }
    }
}

#[derive(Clone, Copy, Default)]
enum Format {
    #[default]
    Bullet,
    Unlabelled,
    Number,
    Roman,
    /// Letters that count from this one.
    Letters(char),
}

#[derive(Clone, Copy, Default)]
struct Level {
    format: Option<Format>,
    start: Option<u32>,
    is_tick: bool,
}

/// A list, which takes its levels from a definition and may override them.
#[derive(Default)]
struct List {
    definition: u32,
    overrides: HashMap<usize, Level>,
}

#[derive(Default)]
pub(super) struct Numbering {
    definitions: HashMap<(u32, usize), Level>,
    lists: HashMap<u32, List>,
    /// The last number at each level. Lists with the same definition count on from one another.
    counts: HashMap<u32, [Option<u32>; LEVELS]>,
}

impl Numbering {
    pub(super) fn read(xml: &str) -> Result<Self, Finding> {
        let mut numbering = Self::default();
        let (mut id, mut depth) = (0, 0);
        // A definition may only name a list style, whose own definition has the levels.
        let (mut links, mut styles) = (HashMap::new(), HashMap::new());
        xml::walk(xml, |step, path, _| {
            let Step::Open(element) = step else { return Ok(()) };
            let number = |name: &str| attribute(element, name).and_then(|text| text.parse::<u32>().ok()).unwrap_or(0);
            match path {
                [_, "abstractNum"] => id = number("abstractNumId"),
                [_, "num"] => id = number("numId"),
                [_, "abstractNum", "lvl"] | [_, "num", "lvlOverride"] => depth = number("ilvl") as usize,
                [_, "abstractNum", "numStyleLink"] => links.extend([(id, value(element))]),
                [_, "abstractNum", "styleLink"] => styles.extend([(value(element), id)]),
                [_, "num", "abstractNumId"] => numbering.lists.entry(id).or_default().definition = number("val"),
                [_, "abstractNum", "lvl", .., name] => {
                    numbering.definitions.entry((id, depth)).or_default().set(name, &value(element));
                }
                [_, "num", "lvlOverride", .., name] => {
                    let overrides = &mut numbering.lists.entry(id).or_default().overrides;
                    overrides.entry(depth).or_default().set(name, &value(element));
                }
                _ => {}
            }
            Ok(())
        })?;
        for list in numbering.lists.values_mut() {
            list.definition =
                *links.get(&list.definition).and_then(|style| styles.get(style)).unwrap_or(&list.definition);
        }
        Ok(numbering)
    }

    /// Counts a paragraph with this `formatting`, and returns its label.
    pub(super) fn next(&mut self, formatting: &Formatting) -> Label {
        // A list id of 0 removes the numbering that the paragraph's style gave it.
        let Some(id) = formatting.list.filter(|&id| id != 0) else { return Label::None };
        let level = formatting.level.unwrap_or(0).min(LEVELS - 1);
        let Some(list) = self.lists.get_mut(&id) else { return Label::Bullet { level, is_tick: false } };
        let defined = self.definitions.get(&(list.definition, level)).copied().unwrap_or_default();
        let own = list.overrides.entry(level).or_default();
        let counts = self.counts.entry(list.definition).or_default();
        // A list's own start applies once, at its first paragraph.
        let counted = counts[level].map(|last| last.saturating_add(1));
        let number = own.start.take().or(counted).or(defined.start).unwrap_or(1);
        counts[level] = Some(number);
        counts[level + 1..].fill(None);
        match own.format.or(defined.format).unwrap_or_default() {
            Format::Unlabelled => Label::None,
            Format::Roman if level > 0 => Label::Roman(number),
            Format::Number | Format::Roman => Label::Number { level, number },
            Format::Letters(first) if let Some(letter) = letter(first, number) => Label::Letter { level, letter },
            Format::Letters(_) | Format::Bullet => Label::Bullet { level, is_tick: own.is_tick || defined.is_tick },
        }
    }
}

fn letter(first: char, number: u32) -> Option<char> {
    let index = number.checked_sub(1)? as usize;
    if first.is_ascii() { (first..).take(26).nth(index) } else { crate::plain_text::marks::letter_at(first, index) }
}

impl Level {
    fn set(&mut self, name: &str, value: &str) {
        match name {
            "start" | "startOverride" => self.start = value.parse().ok(),
            "lvlText" => self.is_tick = value.starts_with(TICKS),
            "numFmt" => {
                self.format = Some(match value {
                    "bullet" => Format::Bullet,
                    "none" => Format::Unlabelled,
                    "lowerRoman" | "upperRoman" => Format::Roman,
                    "lowerLetter" => Format::Letters('a'),
                    "upperLetter" => Format::Letters('A'),
                    "russianLower" | "russianUpper" => Format::Letters('а'),
                    "arabicAbjad" | "arabicAlpha" => Format::Letters('أ'),
                    "hebrew1" | "hebrew2" => Format::Letters('א'),
                    "thaiLetters" => Format::Letters('ก'),
                    "aiueo" | "aiueoFullWidth" => Format::Letters('ア'),
                    "ganada" => Format::Letters('가'),
                    _ => Format::Number,
                });
            }
            _ => {}
        }
    }
}
