//! Excel workbooks from before 2007, with each number as its cell shows it.

mod survey;

use std::collections::HashMap;
use std::io::{Cursor, Read};

use calamine::{Data, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions};
use quizzard_messages::message;
use quizzard_questions::Finding;
use quizzard_questions::limits::{self, MAX_BYTES, MAX_VALUES};
use quizzard_questions::problem::quoted;

use self::survey::Survey;
use super::archive::damaged;
use super::sheet::Sheets;
use crate::ImportDraft;

/// Whether `bytes` are an old Office file that holds a workbook, and not a document or an encrypted file.
pub(crate) fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\xd0\xcf\x11\xe0") && workbook_stream(bytes).is_some()
}

fn workbook_stream(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).ok()?;
    let stream = file.open_stream("Workbook").or_else(|_| file.open_stream("Book")).ok()?;
    let mut content = Vec::new();
    stream.take(MAX_BYTES as u64 + 1).read_to_end(&mut content).ok()?;
    Some(content).filter(|content| content.len() <= MAX_BYTES)
}

pub(crate) fn read(bytes: &[u8], sheets: &mut Sheets, draft: &mut ImportDraft) -> Result<(), Finding> {
    // Calamine loads the whole workbook at once, so the survey first checks that it is within the limits.
    let mut survey = Survey::of(&workbook_stream(bytes).unwrap_or_default())?;
    let mut options = XlsOptions::default();
    options.max_cells = MAX_VALUES;
    let mut workbook = Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
        XlsError::CellLimitExceeded { .. } => limits::too_many_values(0),
        other => damaged(other),
    })?;
    sheets.has_pictures = survey.has_pictures;
    let mut styles = HashMap::new();
    let surveyed = std::mem::take(&mut survey.sheets);
    let mut names = std::collections::HashSet::new();
    for (sheet, mut surveyed) in workbook.sheets_metadata().to_vec().into_iter().zip(surveyed) {
        if sheet.typ != SheetType::WorkSheet || !names.insert(sheet.name.clone()) {
            draft.pack.note(message!("note-sheet-hidden", sheet = quoted(&sheet.name)));
            continue;
        }
        if sheet.visible != SheetVisible::Visible && sheets.passes_over_hidden(&sheet.name) {
            continue;
        }
        let merged = workbook.merge_cells_by_sheet_name(&sheet.name).map_err(damaged)?.into_iter();
        surveyed.layout.merged =
            merged.map(|area| ((area.start.0 as usize, area.start.1 as usize), area.end.0 as usize)).collect();
        sheets.start(&sheet.name, surveyed.layout)?;
        let range = workbook.worksheet_range(&sheet.name).map_err(damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (line, column, value) in range.used_cells() {
            let place = (top as usize + line, left as usize + column);
            let mut show = |number: f64| {
                let format = surveyed.formats.get(&place).copied().unwrap_or(0);
                let style = styles.entry(format).or_insert_with(|| survey.style(format));
                style.show_in(draft, number)
            };
            let text = match value {
                Data::Float(number) => show(*number),
                Data::Int(number) => show(*number as f64),
                Data::DateTime(moment) => show(moment.as_f64()),
                Data::String(text) if let Some(&number) = surveyed.strings.get(&place) => survey.written(text, number),
                Data::Error(error) => {
                    sheets.errors.insert(error.to_string());
                    error.to_string()
                }
                other => other.to_string(),
            };
            sheets.put(place.0, place.1, &text)?;
        }
    }
    Ok(())
}
