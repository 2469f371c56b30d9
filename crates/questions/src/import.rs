//! Other tools' files. Each reader turns its format into [`card::Card`]s, directly or through a
//! [`table`], and the cards become a draft like any other.

pub(crate) mod anki;
mod card;
mod columns;
mod delimited;
pub(crate) mod gift;
mod headings;
mod html;
pub(crate) mod json;
pub(crate) mod kvtml;
pub(crate) mod lines;
pub(crate) mod nested;
mod object;
mod ods;
mod sheet;
mod table;
pub(crate) mod workbook;
mod xlsx;
mod xml;
