//! The rounds of a quiz in a table: named in a column, or by rows of their own.

use quizzard_questions::Field;
use quizzard_questions::read::unit::is_number;

use super::round_name::{is_brief, is_name, is_numbered};
use super::uses::{self, Use};
use super::{Columns, Row, TableSummary, headings};

/// A column that names rounds, and what it last said.
struct RoundColumn<'a> {
    index: usize,
    /// What its heading calls a round, to put before a bare number.
    noun: Option<String>,
    current: &'a str,
}

/// Follows a table down, and knows which round it has reached.
pub(crate) struct Rounds<'a> {
    columns: Vec<RoundColumn<'a>>,
    answer: usize,
    has_questions: bool,
    /// The column of the lone cell that opens the table, if there is one. Other lone cells in that column are taken as
    /// headings too.
    headings_in: Option<usize>,
    /// Whether a round's name carries on to the rows below it. A spreadsheet names a round once for all its rows,
    /// whereas a program names it in every row.
    fills_down: bool,
    heading: String,
}

impl<'a> Rounds<'a> {
    pub(crate) fn new(
        summary: &TableSummary<'_>,
        columns: &Columns,
        body: &[Row],
        fills_down: bool,
        uses: &[Use],
    ) -> Self {
        let round_column =
            |index| RoundColumn { index, noun: headings::round_noun(summary.heading(index)), current: "" };
        let has_questions = columns.text.is_some_and(|text| summary.holds_questions(text));
        let opening = body.first().filter(|row| has_questions && !row.is_wide() && is_brief(row.first_text()));
        // `Animals:` and the like are categories, whatever stands below them.
        let opening = opening.filter(|row| row.section().is_none_or(is_name));
        let headings_in = opening.and_then(|row| row.filled().next());
        let are_several =
            |column: &usize| body.iter().filter(|row| !row.is_wide() && !row.get(*column).is_empty()).nth(1).is_some();
        Self {
            columns: uses::filling(uses, Field::Section).map(round_column).collect(),
            answer: columns.answer,
            has_questions,
            headings_in: headings_in.filter(are_several),
            fills_down,
            heading: String::new(),
        }
    }

    fn reads(&self, column: usize) -> bool {
        self.columns.iter().any(|round| round.index == column)
    }

    /// The name in `row`, if it is no question but only heads a round.
    pub(crate) fn heading_in(&self, row: &Row) -> Option<String> {
        if !self.has_questions || !self.fills_down {
            return None;
        }
        let (text, filled) = (row.first_text(), Vec::from_iter(row.filled().take(3)));
        match filled[..] {
            // A lone cell among the answers is more likely an answer, such as "Merry go round".
            [only] if only == self.answer => is_numbered(text).then(|| text.to_owned()),
            [only] => {
                let is_like_the_first = self.headings_in == Some(only) && is_brief(text) && !is_number(text);
                (self.reads(only) || is_name(text) || is_like_the_first).then(|| text.to_owned())
            }
            [_, second] if second != self.answer && is_numbered(text) && is_brief(row.get(second)) => {
                Some(format!("{}: {}", text.trim_end_matches(':'), row.get(second)))
            }
            _ => None,
        }
    }

    /// Starts the part that `row` heads. In a list of words, `Animals:` is a category and not a round.
    pub(crate) fn start(&mut self, name: &str, row: &'a Row) {
        for column in &mut self.columns {
            column.current = if row.is_wide() { "" } else { row.get(column.index) };
        }
        let is_a_round = is_name(name) || self.headings_in.is_some();
        self.heading = if is_a_round { name.to_owned() } else { String::new() };
    }

    /// The row above the header may be the first round's name, or the title of them all.
    pub(crate) fn start_above_header(&mut self, name: &str) {
        if is_name(name) {
            name.clone_into(&mut self.heading);
        }
    }

    /// Moves on to the entry in `row`.
    pub(crate) fn enter(&mut self, row: &'a Row) {
        let changes = |column: &RoundColumn<'_>| !["", column.current].contains(&row.get(column.index));
        if !self.fills_down || self.columns.iter().any(changes) {
            for column in &mut self.columns {
                column.current = row.get(column.index);
            }
        }
    }

    /// The round that `column` names for the current row, which may have been carried down from a row above.
    pub(crate) fn cell(&self, column: usize) -> Option<&'a str> {
        self.columns.iter().find(|round| round.index == column).map(|round| round.current)
    }

    /// The current round's name, which is empty if there is none.
    pub(crate) fn name(&self) -> String {
        let named = self.columns.iter().filter(|column| !column.current.is_empty());
        let parts: Vec<_> = named.map(RoundColumn::name).collect();
        let heading_says_more = matches!(&parts[..], [only] if self.heading.starts_with(&format!("{only}:")));
        if parts.is_empty() || heading_says_more { self.heading.clone() } else { parts.join(": ") }
    }
}

impl RoundColumn<'_> {
    fn name(&self) -> String {
        match &self.noun {
            Some(noun) if is_number(self.current) => format!("{noun} {}", self.current),
            _ => self.current.to_owned(),
        }
    }
}
