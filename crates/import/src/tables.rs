//! From rows and cells to cards: finding the header, and what each column is for.

pub(crate) mod choices;
pub(crate) mod columns;
pub(crate) mod conventions;
pub(crate) mod grid;
pub(crate) mod header;
pub(crate) mod headings;
pub(crate) mod key;
pub(crate) mod option_columns;
pub(crate) mod quiz_columns;
pub(crate) mod round_name;
pub(crate) mod rounds;
pub(crate) mod row_reader;
pub(crate) mod table;
