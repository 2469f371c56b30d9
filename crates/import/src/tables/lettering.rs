//! Whether a table letters or numbers a question's options, so that they keep their order.

use quizzard_questions::read::draft::Switch;

use super::{Columns, Conventions, Key, Role, Row, TableSummary, choices};

/// A column whose heading has one of these stems says whether its row's options are to be shuffled.
const SHUFFLING: [&str; 8] = ["shuffle", "random", "misch", "mélang", "mezcl", "mescol", "embaralh", "aleat"];

pub(super) struct Lettering {
    /// The headings or the answers show that every row's options are lettered or numbered.
    is_throughout: bool,
    shuffle_column: Option<usize>,
}

impl Lettering {
    pub(super) fn new(summary: &TableSummary<'_>, columns: &Columns, conventions: Conventions) -> Self {
        // A program's list of options gets its lettered headings from us, and not from the file.
        let is_headed =
            |&column: &usize| summary.headed(column) == Some(Role::Option) && !conventions.is_from_a_program;
        let are_headed = columns.options.len() > 1 && columns.options.iter().all(is_headed);
        let is_about_shuffling = |&column: &usize| {
            let heading = summary.heading(column).to_lowercase();
            SHUFFLING.iter().any(|stem| heading.contains(stem))
        };
        Self {
            is_throughout: are_headed || columns.key.is_some_and(|key| key != Key::InFull),
            shuffle_column: summary.used.iter().copied().find(is_about_shuffling),
        }
    }

    /// Whether the options of `row` are lettered or numbered, and are not to be shuffled.
    pub(super) fn holds_for(&self, row: &Row, columns: &Columns) -> bool {
        let says_yes = |cell: &str| !cell.is_empty() && !matches!(cell.parse(), Ok(Switch(false)));
        let is_no = |cell: &str| ["n", "nein", "non", "não", "nee"].contains(&cell.to_lowercase().as_str());
        if self.shuffle_column.map(|column| row.get(column)).is_some_and(|cell| says_yes(cell) && !is_no(cell)) {
            return false;
        }
        let options = choices::in_row(row, &columns.options);
        // Options that are in no column were found in the question, by their letters.
        let are_in_the_question = choices::count(&options) == 0;
        let has_lost_a_letter = columns.options.first().zip(options.first());
        let has_lost_a_letter = has_lost_a_letter.is_some_and(|(&column, first)| !row.get(column).starts_with(first));
        self.is_throughout || are_in_the_question || has_lost_a_letter
    }
}
