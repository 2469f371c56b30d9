//! The one unchecked shape that every format is read into.

use std::collections::HashSet;
use std::str::FromStr;

use quizzard_core::{Details, Mode, Spelling};
use quizzard_messages::{Message, message};

use crate::decimal_marks::MachineNumbers;
use crate::halves::Halves;
use crate::item::LeftOut;
use crate::limits::{self, MAX_ENTRIES};
use crate::problem::{Finding, quoted};
use crate::reading::Reading;
use crate::source::{printable, restore};

const MOST_NOTES: usize = 50;

#[derive(Default)]
pub(crate) struct Draft {
    pub(crate) title: Option<String>,
    pub(crate) description: Option<String>,
    pub(crate) credit: Option<String>,
    pub(crate) spelling: Spelling,
    /// Where the file names its language.
    pub(crate) language_at: usize,
    /// The headings of its tables, which may tell its language.
    pub(crate) headings: Vec<String>,
    pub(crate) asks_in_english: bool,
    pub(crate) machine_numbers: MachineNumbers,
    /// It is in Quizzard's own format, where `points` has a default that authors rely on.
    pub(crate) is_a_pack: bool,
    /// What an entry with no points came to be worth.
    pub(crate) filled_points: u32,
    pub(crate) mode: Option<Mode>,
    pub(crate) entries: Vec<DraftEntry>,
    pub(crate) findings: Vec<Finding>,
    pub(crate) left_out: Vec<LeftOut>,
    /// What was decided where the file was silent.
    pub(crate) notes: Vec<String>,
    /// The ways in which the file could be read, the likeliest first, and whether even that is in doubt.
    pub(crate) readings: Vec<Reading>,
    pub(crate) is_unclear: bool,
    /// Where answers were split into alternatives.
    pub(crate) split_at: Vec<usize>,
    /// No answer is to be split, or to lose its brackets.
    pub(crate) keeps_whole: bool,
    noted: HashSet<Recurring>,
    /// The bytes of categories that the file gives once and each entry repeats.
    pub(crate) repeated: usize,
}

impl Draft {
    pub(crate) fn note(&mut self, note: Message) {
        let note = printable(&note.to_string());
        if self.notes.len() < MOST_NOTES && !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Notes what may be met at every entry, and words it only the first time.
    pub(crate) fn note_once(&mut self, recurring: Recurring) {
        if self.notes.len() < MOST_NOTES && !self.noted.contains(&recurring) {
            self.note(recurring.message());
            self.noted.insert(recurring);
        }
    }

    /// Stops a reader that has met more entries than a pack may hold, playable or not.
    pub(crate) fn check_room(&self, at: usize) -> Result<(), Finding> {
        let full = self.entries.len() > MAX_ENTRIES || self.findings.len() > 2 * MAX_ENTRIES;
        if full { Err(limits::too_many_entries(at)) } else { Ok(()) }
    }
}

/// A note that any number of healthy entries may give rise to.
#[derive(PartialEq, Eq, Hash)]
pub(crate) enum Recurring {
    KeyLeftOut(String),
    UnitSplit,
    Annotation,
    Section,
    Date,
    FailedFormula,
}

impl Recurring {
    fn message(&self) -> Message {
        match self {
            Self::KeyLeftOut(key) => message!("note-key-left-out", key = quoted(key)),
            Self::UnitSplit => message!("note-unit-split"),
            Self::Annotation => message!("note-annotation"),
            Self::Section => message!("note-section"),
            Self::Date => message!("note-date"),
            Self::FailedFormula => message!("note-failed-formula"),
        }
    }
}

/// A key of an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Text,
    Answer,
    Accept,
    Unit,
    Hint,
    Note,
    Source,
    Category,
    Difficulty,
    Points,
    Within,
    Exact,
    Wrong,
    Section,
    Image,
    ImageText,
    Mode,
}

/// Every key that an entry may have.
pub(crate) const ENTRY_KEYS: [(&str, Field); 20] = [
    ("text", Field::Text),
    ("answer", Field::Answer),
    ("accept", Field::Accept),
    ("unit", Field::Unit),
    ("hint", Field::Hint),
    ("note", Field::Note),
    ("source", Field::Source),
    ("category", Field::Category),
    ("difficulty", Field::Difficulty),
    ("points", Field::Points),
    ("within", Field::Within),
    ("exact", Field::Exact),
    ("wrong", Field::Wrong),
    ("section", Field::Section),
    ("image", Field::Image),
    ("image_text", Field::ImageText),
    ("mode", Field::Mode),
    ("question", Field::Text),
    ("clue", Field::Text),
    ("word", Field::Answer),
];

impl Field {
    pub(crate) fn key(self) -> &'static str {
        ENTRY_KEYS.iter().find(|&&(_, field)| field == self).map_or("", |&(name, _)| name)
    }

    /// Whether a bad value costs only this key. Older releases passed over these keys, so packs
    /// that use them for something else must still open whole.
    pub(crate) fn is_dispensable(self) -> bool {
        matches!(
            self,
            Self::Points | Self::Within | Self::Exact | Self::Wrong | Self::Section | Self::Image | Self::ImageText
        )
    }

    pub(crate) fn for_key(key: &str) -> Option<Self> {
        ENTRY_KEYS.iter().find(|(name, _)| *name == key).map(|&(_, field)| field)
    }
}

pub(crate) struct DraftEntry {
    pub(crate) at: usize,
    pub(crate) answer: String,
    pub(crate) details: Details,
    /// Its points as they are written. `details` gets them once the whole file's are known.
    pub(crate) worth: Option<Halves>,
    /// The file shows how to read the point or the comma in its answer, whatever the language.
    pub(crate) has_sure_number: bool,
    /// The file that `image` names, not yet read.
    pub(crate) picture: Option<Box<str>>,
    /// Another tool's question that points at its picture, and is nothing without it.
    pub(crate) needs_picture: bool,
    /// The mode comes from a label such as "Tie-break", and gives way if the answer does not suit it.
    pub(crate) mode_is_inferred: bool,
    places: [Option<u32>; Field::Mode as usize + 1],
}

impl DraftEntry {
    pub(crate) fn new(at: usize) -> Self {
        Self {
            at,
            answer: String::new(),
            details: Details::default(),
            worth: None,
            has_sure_number: false,
            picture: None,
            needs_picture: false,
            mode_is_inferred: false,
            places: Default::default(),
        }
    }

    /// Where `field` was given, or else where the entry starts.
    pub(crate) fn place(&self, field: Field) -> usize {
        self.places[field as usize].map_or(self.at, |at| at as usize)
    }

    /// Sets `field` to `value`, a piece of the source at `at`. `accept` and `wrong` collect their values.
    pub(crate) fn set(&mut self, field: Field, value: &str, at: usize) -> Result<(), Finding> {
        self.places[field as usize] = u32::try_from(at).ok();
        let details = &mut self.details;
        let text = restore(value).into_owned();
        match field {
            Field::Answer => self.answer = text,
            Field::Accept => details.accept.push(text),
            Field::Text => details.text = Some(text),
            Field::Unit => details.unit = Some(text),
            Field::Hint => details.hint = Some(text),
            Field::Note => details.note = Some(text),
            Field::Source => details.source = Some(text),
            Field::Category => details.category = Some(text),
            Field::Difficulty => details.difficulty = choice("difficulty", value, at)?,
            Field::Points => self.worth = choice("points", value, at)?,
            Field::Within => details.within = Some(text),
            Field::Exact => details.exact = choice("exact", value, at)?.is_some_and(|Switch(is_on)| is_on),
            Field::Wrong => details.wrong.push(text),
            Field::Section => details.section = Some(text),
            Field::Image => self.picture = Some(text.into()).filter(|_| value.trim() != "null"),
            Field::ImageText => details.image_text = Some(text),
            Field::Mode => details.mode = choice("mode", value, at)?,
        }
        Ok(())
    }
}

/// Yes or no, as YAML and spreadsheets write them.
#[doc(hidden)]
pub struct Switch(pub bool);

impl FromStr for Switch {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text.to_ascii_lowercase().as_str() {
            "true" | "yes" | "on" | "x" | "1" => Ok(Self(true)),
            "false" | "no" | "off" | "0" => Ok(Self(false)),
            _ => Err(()),
        }
    }
}

/// Reads a value that is not free text, such as one of a few names.
pub(crate) fn choice<T: FromStr>(key: &str, value: &str, at: usize) -> Result<Option<T>, Finding> {
    if matches!(value.trim(), "" | "~" | "null") {
        return Ok(None);
    }
    value.trim().parse().map(Some).map_err(|_| {
        let fix = message!("fix-bad-value", key = key);
        Finding::error("bad_value", at, message!("finding-bad-value", key = key, value = quoted(value)), fix)
    })
}
