//! Other tools' files. Each reader turns its format into [`card::Card`]s, directly or through a
//! [`table`], and the cards become a draft like any other.
//!
//! A table rarely says what it is. So each way to cut it into rows ([`layout`]) and to use its
//! columns ([`columns`]) is a [`candidate`], [`evidence`] judges each as a whole, and the best is
//! taken unless even that is not believable.

pub(crate) mod anki;
mod answers;
mod archive;
mod candidate;
mod card;
mod choices;
mod columns;
mod delimited;
pub(crate) mod docx;
mod evidence;
pub(crate) mod gift;
mod grid;
mod habits;
mod header;
mod headings;
mod html;
pub(crate) mod json;
mod key;
pub(crate) mod kvtml;
mod label;
mod layout;
pub(crate) mod lines;
pub(crate) mod literal;
mod marks;
mod mend;
pub(crate) mod moodle;
pub(crate) mod nested;
mod number_format;
mod numerical;
mod object;
mod ods;
mod open_trivia;
mod option_columns;
mod profile;
mod question_bank;
mod quiz_columns;
mod records;
mod round_name;
mod rounds;
mod row_reader;
mod sample;
mod scripts;
mod sheet;
mod table;
mod truth;
pub(crate) mod workbook;
mod xlsx;
mod xlsx_layout;
mod xml;
