//! A workbook's cells as rows, and as text with a line for each row, for positions to refer to.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use quizzard_messages::message;
use quizzard_questions::Finding;
use quizzard_questions::limits::{self, MAX_BYTES, Tally};
use quizzard_questions::problem::quoted;
use quizzard_questions::read::is_within;

use super::workbook::is_among;
use crate::ImportDraft;
use crate::tables::{Cell, Row, Table};

/// The most columns in a sheet, which is Excel's own limit.
const MAX_COLUMNS: usize = 16_384;

/// The most hidden cells whose texts are kept, to be shown as left over.
const MOST_HIDDEN: usize = 500;

/// Where a sheet starts in the text, and its name.
type Start = (usize, String);

/// What a sheet says of its cells besides their values. Rows and columns count from 0, and are listed in order.
#[derive(Default)]
pub(crate) struct SheetLayout {
    pub(crate) hidden_rows: Vec<Range<usize>>,
    pub(crate) hidden_columns: Vec<Range<usize>>,
    /// For the row and column of a merged cell, the last row that it covers.
    pub(crate) merged: BTreeMap<(usize, usize), usize>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Hidden {
    Rows,
    Columns,
}

/// A merged cell, which also stands in the rows below it.
struct Tall {
    last_line: usize,
    text: String,
}

#[derive(Default)]
pub(crate) struct Sheets {
    /// The layout of the sheet that is being read.
    pub(crate) layout: SheetLayout,
    /// What failed formulas show, such as `#N/A`.
    pub(crate) errors: BTreeSet<String>,
    pub(crate) has_pictures: bool,
    /// The names of the sheets that the person has asked for.
    asked_for: Vec<String>,
    /// The names of the hidden sheets, whether or not they are read.
    pub(crate) hidden_sheets: Vec<String>,
    /// The first hidden cells, each after the name of its sheet.
    hidden_cells: Vec<(String, String)>,
    text: String,
    starts: Vec<Start>,
    table: Table,
    line: usize,
    /// The line's cells, by column.
    cells: BTreeMap<usize, String>,
    tall: BTreeMap<usize, Tall>,
    /// The sheets, numbered from 1, in which hidden rows or columns were left out.
    left_out: BTreeSet<(usize, Hidden)>,
    /// Hidden cells count towards the limits too, because a small file can repeat any cell without end.
    tally: Tally,
}

impl Sheets {
    pub(crate) fn new(asked_for: &[String]) -> Self {
        Self { asked_for: asked_for.to_vec(), ..Self::default() }
    }

    /// Records that the sheet called `name` is hidden, and says whether to pass over its cells. They are read only if
    /// the person has asked for that sheet.
    pub(crate) fn passes_over_hidden(&mut self, name: &str) -> bool {
        self.hidden_sheets.push(name.to_owned());
        !is_among(name, &self.asked_for)
    }

    fn leave_out(&mut self, hidden: Hidden, text: &str) {
        self.left_out.insert((self.starts.len(), hidden));
        if let Some((_, sheet)) = self.starts.last().filter(|_| self.hidden_cells.len() < MOST_HIDDEN) {
            self.hidden_cells.push((sheet.clone(), text.to_owned()));
        }
    }

    pub(crate) fn start(&mut self, name: &str, layout: SheetLayout) -> Result<(), Finding> {
        self.go_to(self.line + usize::from(!self.starts.is_empty()))?;
        self.starts.push((self.text.len(), name.to_owned()));
        self.line = 0;
        self.layout = layout;
        self.tall.clear();
        Ok(())
    }

    /// Adds a cell. Rows must come in order.
    pub(crate) fn put(&mut self, line: usize, column: usize, text: &str) -> Result<(), Finding> {
        if text.trim().is_empty() {
            return Ok(());
        }
        self.go_to(line)?;
        self.tally.add(1, text.len(), 0)?;
        if column >= MAX_COLUMNS {
            return Err(limits::too_large(0));
        }
        if is_within(&self.layout.hidden_columns, column) {
            self.leave_out(Hidden::Columns, text);
            return Ok(());
        }
        if let Some(&last_line) = self.layout.merged.get(&(line, column)) {
            self.tall.insert(column, Tall { last_line, text: text.to_owned() });
        }
        if is_within(&self.layout.hidden_rows, line) {
            self.leave_out(Hidden::Rows, text);
        } else {
            self.cells.insert(column, text.to_owned());
        }
        Ok(())
    }

    fn go_to(&mut self, line: usize) -> Result<(), Finding> {
        let gap = line.saturating_sub(self.line);
        if self.text.len().saturating_add(gap) > MAX_BYTES {
            return Err(limits::too_large(0));
        }
        if gap > 0 && !self.cells.is_empty() {
            self.end_row()?;
        }
        self.text.extend(std::iter::repeat_n('\n', gap));
        self.line += gap;
        Ok(())
    }

    fn end_row(&mut self) -> Result<(), Finding> {
        let mut cells = std::mem::take(&mut self.cells);
        self.tall.retain(|_, tall| tall.last_line >= self.line);
        for (&column, tall) in &self.tall {
            cells.entry(column).or_insert_with(|| tall.text.clone());
        }
        let mut row = Row { at: self.text.len(), cells: Vec::new() };
        for (column, text) in cells {
            row.cells.resize(column, Cell { at: self.text.len(), text: String::new() });
            self.text.push_str(if self.text.len() > row.at { " | " } else { "" });
            let at = self.text.len();
            self.text.push_str(&text.replace('\n', " "));
            row.cells.push(Cell { at, text });
        }
        self.table.push(row)
    }

    pub(crate) fn finish(mut self, draft: &mut ImportDraft) -> Result<(String, Vec<Start>, Vec<Row>), Finding> {
        self.go_to(self.line + 1)?;
        for (number, hidden) in &self.left_out {
            let sheet = quoted(self.starts[..*number].last().map_or("", |(_, name)| name));
            draft.pack.note(match hidden {
                Hidden::Rows => message!("note-rows-hidden", sheet = sheet),
                Hidden::Columns => message!("note-columns-hidden", sheet = sheet),
            });
        }
        draft.hidden = self.hidden_cells;
        if self.has_pictures {
            draft.pack.note(message!("note-pictures-left-out"));
        }
        Ok((self.text, self.starts, self.table.rows))
    }
}
