//! Reading files of every format, Quizzard's own among them.

mod cells;
mod anki_packages;
mod check;
mod choices;
mod column_keys;
mod editing;
mod fixtures;
mod formats;
mod import;
mod lists;
mod pictures;
mod position;
mod properties;
mod quiz_keys;
mod quiz_night;
mod quiz_sheets;
mod readings;
mod results;
mod side_by_side;
mod slips;
mod support;
mod unsupported;
mod yaml;
