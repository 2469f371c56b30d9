//! Reading files of every format, Quizzard's own among them.

mod check;
mod choices;
mod documents;
mod editing;
mod fixtures;
mod formats;
mod import;
mod pictures;
mod properties;
mod quiz_keys;
mod quiz_night;
mod quiz_sheets;
mod readings;
mod results;
mod slips;
mod support;
mod yaml;
