//! A pack while it is being read.

use std::str::FromStr;

use quizzard_core::{Language, Mode, Spelling};
use quizzard_messages::{Message, message};

use super::decimal_marks::MachineNumbers;
use super::printable;
use crate::edit::item::LeftOut;
use crate::limits::{self, MAX_ENTRIES};
use crate::problem::quoted;
use crate::{Finding, Question};

const MOST_NOTES: usize = 50;

/// A pack that has not been checked yet. Every format is read into one. A position in it is a byte offset
/// into the [`Source`](super::source::Source).
#[derive(Default)]
pub struct Draft {
    /// The title, if the file gives one.
    pub title: Option<String>,
    pub(crate) description: Option<String>,
    pub(crate) credit: Option<String>,
    pub(crate) hide_clue: bool,
    /// The language and the rule for accents.
    pub spelling: Spelling,
    pub(crate) text_language: Option<Language>,
    /// Where the file names its language.
    pub language_at: usize,
    /// The headings of its tables, which may tell its language.
    pub headings: Vec<String>,
    /// The questions are in English, whatever the language of the answers.
    pub(crate) asks_in_english: bool,
    /// The numbers whose decimal mark is known whatever the language.
    pub machine_numbers: MachineNumbers,
    /// The file is in Quizzard's own format, where `points` has a default that authors rely on.
    pub(crate) is_a_pack: bool,
    /// The points that were given to each entry for which the file gave none.
    pub filled_points: u32,
    /// The game for entries that name none.
    pub mode: Option<Mode>,
    /// The questions, in the file's order.
    pub entries: Vec<Question>,
    /// Once the draft is checked, where each entry of the pack starts.
    pub playable_at: Vec<usize>,
    /// What is wrong with the file.
    pub findings: Vec<Finding>,
    /// What was read of the entries that cannot be played, if that was asked for.
    pub left_out: Vec<LeftOut>,
    /// What was decided where the file was silent.
    pub notes: Vec<String>,
}

impl Draft {
    /// Adds a note, unless it has been made already or there are too many.
    pub fn note(&mut self, note: Message) {
        let note = printable(&note.to_string());
        if self.has_room_for_notes() && !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Whether another note would be kept.
    pub fn has_room_for_notes(&self) -> bool {
        self.notes.len() < MOST_NOTES
    }

    /// Stops a reader that has met more entries than a pack may hold, playable or not.
    pub fn check_room(&self, at: usize) -> Result<(), Finding> {
        let full = self.entries.len() > MAX_ENTRIES || self.findings.len() > 2 * MAX_ENTRIES;
        if full { Err(limits::too_many_entries(at)) } else { Ok(()) }
    }
}

/// Yes or no, as YAML and spreadsheets write them.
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
