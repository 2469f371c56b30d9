//! Cutting text into cells at a separator.

use std::io::{Cursor, SeekFrom};

use csv::{Position, Reader, ReaderBuilder, StringRecord};
use quizzard_questions::Finding;
use quizzard_questions::limits::{self, MAX_VALUES};

use super::separators::parts_a_list;
use crate::tables::{Cell, Row, Table};

/// Each line of `text` from the offset `from` on, with its own offset.
pub(crate) fn lines(text: &str, from: usize) -> impl Iterator<Item = (usize, &str)> {
    text[from..].split('\n').scan(from, |at, line| Some((std::mem::replace(at, *at + line.len() + 1), line)))
}

/// The [`lines`] that have anything on them.
pub(crate) fn filled_lines(text: &str, from: usize) -> impl Iterator<Item = (usize, &str)> {
    lines(text, from).filter(|(_, line)| !line.trim().is_empty())
}

pub(crate) fn split(text: &str, from: usize, separator: &str) -> Result<Table, Finding> {
    if text.matches(separator).nth(MAX_VALUES).is_some() {
        return Err(limits::too_many_values(from));
    }
    let mut table = Table::default();
    let &[byte] = separator.as_bytes() else {
        // A separator of several bytes, such as a word or a dash, is typed by hand with no quoting. So a line is split
        // only at the first one. Another script's comma or semicolon parts as many columns as every line has.
        let widths = filled_lines(text, from).map(|(_, line)| line.split(separator).count()).filter(|&width| width > 1);
        let width = if separator.chars().all(parts_a_list) { widths.min().unwrap_or(2) } else { 2 };
        for (at, line) in filled_lines(text, from) {
            table.push(unquoted(line.splitn(width, separator), at, separator.len()))?;
        }
        return Ok(table);
    };
    let mut reader =
        ReaderBuilder::new().has_headers(false).flexible(true).delimiter(byte).from_reader(Cursor::default());
    if quoted(&text[from..], from, &mut reader, &mut table)? {
        return Ok(table);
    }
    // The text is not valid CSV. A stray quote would swallow the lines after it, so each line is now parsed on its own.
    table = Table::default();
    for (at, line) in filled_lines(text, from) {
        let unpadded = line.trim_start_matches(' ').replace(&format!("{separator} \""), &format!("{separator}\""));
        if !(line.contains('"') && quoted(&unpadded, at, &mut reader, &mut table)?) {
            table.push(unquoted(line.split(separator), at, 1))?;
        }
    }
    Ok(table)
}

pub(crate) fn unquoted<'a>(pieces: impl Iterator<Item = &'a str>, at: usize, gap: usize) -> Row {
    let cells = pieces
        .scan(at, |at, text| Some(Cell { at: std::mem::replace(at, *at + text.len() + gap), text: text.to_owned() }));
    Row { at, cells: cells.collect() }
}

/// Reads `text` as CSV. Gives `false` at the first row whose quotes are not as CSV has them.
fn quoted(text: &str, offset: usize, reader: &mut Reader<Cursor<Vec<u8>>>, table: &mut Table) -> Result<bool, Finding> {
    // A CSV reader is slow to build, so the same one is reused for every line.
    *reader.get_mut() = Cursor::new(text.into());
    if reader.seek_raw(SeekFrom::Start(0), Position::new()).is_err() {
        return Ok(false);
    }
    let mut record = StringRecord::new();
    while reader.read_record(&mut record).unwrap_or(false) {
        let start = record.position().map_or(0, |position| position.byte() as usize);
        let mut at = text.len() - text.get(start..).unwrap_or_default().trim_start_matches('\n').len();
        let mut row = Row { at: offset + at, cells: Vec::new() };
        for field in &record {
            let Some(length) = written_length(text.get(at..).unwrap_or_default(), field) else { return Ok(false) };
            row.cells.push(Cell { at: offset + at, text: field.to_owned() });
            at += length + 1;
        }
        table.push(row)?;
    }
    Ok(true)
}

/// Returns how many bytes `field` takes up at the start of `source`, or `None` if it is quoted improperly.
fn written_length(source: &str, field: &str) -> Option<usize> {
    if !source.starts_with('"') {
        return (!field.trim_start().starts_with('"')).then_some(field.len());
    }
    let spells = |content: &str| source.starts_with(&format!("\"{}\"", content.replace('"', "\"\"")));
    (spells(field) || spells(field.trim_end())).then(|| field.len() + field.matches('"').count() + 2)
}
