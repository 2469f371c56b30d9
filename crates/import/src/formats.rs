//! One reader for each format that can be recognised by its content. Each makes [cards](crate::cards), directly or
//! through a [table](crate::tables).

pub(crate) mod anki;
pub(crate) mod archive;
pub(crate) mod docx;
pub(crate) mod gift;
pub(crate) mod html;
pub(crate) mod json;
pub(crate) mod kvtml;
pub(crate) mod literal;
pub(crate) mod moodle;
mod multilang;
pub(crate) mod nested;
pub(crate) mod number_format;
pub(crate) mod numerical;
pub(crate) mod object;
pub(crate) mod ods;
pub(crate) mod open_trivia;
pub(crate) mod question_bank;
pub(crate) mod scripts;
pub(crate) mod sheet;
pub(crate) mod symbols;
pub(crate) mod workbook;
pub(crate) mod xls;
pub(crate) mod xlsx;
pub(crate) mod xlsx_layout;
pub(crate) mod xlsx_text;
pub(crate) mod xml;
