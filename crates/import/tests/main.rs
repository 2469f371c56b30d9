//! Reading files of every format, Quizzard's own among them.

mod anki_packages;
mod cells;
mod check;
mod choices;
mod column_keys;
mod documents;
mod editing;
mod fixtures;
mod formats;
mod import;
mod left_over;
mod lists;
mod pictures;
mod position;
mod properties;
mod quiz_keys;
mod quiz_night;
mod quiz_sheets;
mod readings;
mod results;
mod sheets;
mod side_by_side;
mod slips;
mod support;
mod unsupported;
mod yaml;
