//! How to read a file.

use std::collections::BTreeMap;

use quizzard_core::{Accents, Language};
use quizzard_questions::read::Progress;

use crate::Format;

/// How to read a file. The default goes by what the file holds.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Overrides the file's language.
    pub language: Option<Language>,
    /// Overrides the file's treatment of accents.
    pub accents: Option<Accents>,
    /// Overrides the format that the file seems to have.
    pub format: Option<Format>,
    /// Exchanges the answers and the clues of another tool's list.
    pub swap: bool,
    /// A table's answer column: its heading, its letter or its number from 1.
    pub answer_column: Option<String>,
    /// A table's clue column: its heading, its letter, its number from 1, or `none`.
    pub text_column: Option<String>,
    /// For a table's other columns, by their numbers from 1, the key of an entry that each fills,
    /// such as `hint`. `answer` makes a column a further list of answers, and `option` makes it one of a question's
    /// options. With any other text the column is left out.
    pub other_columns: BTreeMap<usize, String>,
    /// The name of a text file's encoding, such as `windows-1250`.
    pub encoding: Option<String>,
    /// What stands between a line's cells: the text itself, `tab`, `space` (the last one in the
    /// line) or `script` (where the alphabet changes).
    pub separator: Option<String>,
    /// How many lines of a text make one entry, such as 2 for a word with its clue below it.
    pub lines_per_entry: Option<usize>,
    /// The names of the workbook's sheets to read. If it is empty, a sheet that is unlike the rest is left out.
    pub sheets: Vec<String>,
    /// Whether a table's first row is a header.
    pub header: Option<bool>,
    /// The number by which the file knows a question's first option: 0 or 1.
    pub first_option: Option<usize>,
    /// Leaves an answer such as `big, large` whole, and its brackets in it.
    pub keep_whole: bool,
    /// Keeps the pictures in memory, so that the pack no longer needs their files.
    pub hold_pictures: bool,
    /// Also warns of entries that are played as they are written, but are probably mistakes.
    pub advise: bool,
    /// Also keeps what was read of the entries that cannot be played, as [`Report::left_out`](crate::Report::left_out).
    pub keep_left_out: bool,
    /// Also finds the words that went into no entry, as [`Report::left_over`](crate::Report::left_over).
    pub find_left_over: bool,
    pub(crate) progress: Progress,
}

impl ReadOptions {
    /// These options, with `watch` told from time to time what percentage of the work is done.
    pub fn with_progress(&self, watch: impl Fn(u8) + Send + Sync + 'static) -> Self {
        Self { progress: Progress::new(watch), ..self.clone() }
    }

    /// These options, with [`advise`](Self::advise) on.
    pub fn with_advice(&self) -> Self {
        Self { advise: true, ..self.clone() }
    }

    /// Says what columns hold, by their numbers from 1 and with the keys of [`other_columns`](Self::other_columns).
    /// Unless those are named already, the first `answer` is the answer column, and the first `text` the clue column.
    pub fn name_columns(&mut self, mut keys: BTreeMap<usize, String>) {
        for (side, name) in [(&mut self.answer_column, "answer"), (&mut self.text_column, "text")] {
            let first = keys.iter().find(|(_, key)| *key == name).map(|(&number, _)| number);
            if let Some(number) = first.filter(|_| side.is_none()) {
                *side = Some(number.to_string());
                keys.remove(&number);
            }
        }
        self.other_columns.extend(keys);
    }

    /// Whether the person has said how the file is laid out. If so, the file is read that way even if the result looks
    /// odd.
    pub(crate) fn settles_layout(&self) -> bool {
        let names_a_column = self.answer_column.is_some() || self.text_column.is_some();
        let names_a_cut = self.separator.is_some() || self.lines_per_entry.is_some();
        names_a_column || names_a_cut || self.format.is_some() || self.first_option.is_some()
    }
}
