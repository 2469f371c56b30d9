//! From rows and cells to cards: finding the header, and what each column is for.

mod asides;
mod choices;
pub(crate) mod columns;
mod grid;
pub(crate) mod header;
pub(crate) mod headings;
pub(crate) mod key;
mod lettering;
pub(crate) mod markup;
mod option_columns;
mod quiz_columns;
pub(crate) mod round_name;
mod rounds;
mod row_reader;
mod side_by_side;
pub(crate) mod table;
mod uses;

pub(crate) use columns::{Columns, TableSummary};
pub(crate) use grid::{Cell, Row, Table};
pub(crate) use header::Parts;
pub(crate) use headings::Role;
pub(crate) use key::Key;

/// What the kind of file that a table comes from says about how to read it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Conventions {
    /// Cells after the answer are other right answers, as in a trivia bot's file.
    pub(crate) lists_alternatives: bool,
    /// Whether a program wrote the file. People count options from 1, but programs count from 0 just as readily.
    pub(crate) is_from_a_program: bool,
}
