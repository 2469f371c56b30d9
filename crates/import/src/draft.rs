//! A file while it is being imported.

use std::collections::HashSet;

use quizzard_messages::{Message, message};
use quizzard_questions::problem::quoted;
use quizzard_questions::read::Draft;

use crate::Sheet;
use crate::cards::order::Lettered;
use crate::weighing::reading::Reading;

/// The pack that a file is being read into, and what the importers have learnt about the file so far.
#[derive(Default)]
pub(crate) struct ImportDraft {
    pub(crate) pack: Draft,
    /// The ways in which the file could be read, the likeliest first.
    pub(crate) readings: Vec<Reading>,
    /// A workbook's sheets, apart from the empty ones.
    pub(crate) sheets: Vec<Sheet>,
    /// The first texts that a workbook hides, each after the name of its sheet. A hidden sheet has only its name.
    pub(crate) hidden: Vec<(String, String)>,
    /// Even the likeliest reading is in doubt.
    pub(crate) is_unclear: bool,
    /// Where answers were split into alternatives.
    pub(crate) split_at: Vec<usize>,
    /// The questions whose options are lettered or numbered.
    pub(crate) lettered: Lettered,
    /// Whether answers are kept as written, without being split or losing their brackets.
    pub(crate) keeps_whole: bool,
    /// The total bytes of the entries' categories and sections. They count towards the size limit, because a file can
    /// give one once and have every entry repeat it.
    pub(crate) repeated: usize,
    noted: HashSet<Recurring>,
}

impl ImportDraft {
    /// Adds the note for `recurring` the first time that it is met. It may recur at every entry, so its message is
    /// built only once.
    pub(crate) fn note_once(&mut self, recurring: Recurring) {
        if self.pack.has_room_for_notes() && !self.noted.contains(&recurring) {
            self.pack.note(recurring.message());
            self.noted.insert(recurring);
        }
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
