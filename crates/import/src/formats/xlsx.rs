//! Excel workbooks, with each number as its cell shows it.

use std::collections::HashMap;
use std::io::Cursor;

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Xlsx};
use quizzard_messages::message;
use quizzard_questions::Finding;
use quizzard_questions::problem::quoted;

use super::archive::{Archive, damaged};
use super::number_format::Style;
use super::sheet::Sheets;
use super::xlsx_layout::Parts;
use crate::ImportDraft;

pub(crate) fn read(
    bytes: &[u8],
    archive: &mut Archive<'_>,
    sheets: &mut Sheets,
    draft: &mut ImportDraft,
) -> Result<(), Finding> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let counts_from_1904 = workbook.has_1904_epoch();
    let mut parts = Parts::read(archive)?;
    sheets.has_pictures = parts.has_pictures;
    let mut styles = HashMap::new();
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.typ != SheetType::WorkSheet {
            draft.pack.note(message!("note-sheet-hidden", sheet = quoted(&sheet.name)));
            continue;
        }
        if sheet.visible != SheetVisible::Visible && sheets.passes_over_hidden(&sheet.name) {
            continue;
        }
        let (layout, formatted) = parts.sheet(&sheet.name, archive)?;
        sheets.start(&sheet.name, layout)?;
        // The sheet is read cell by cell, because loading it whole would allocate every cell up to its farthest corner.
        let mut cells = workbook.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        while let Some((cell, style_id)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let format = cells.styles().get(style_id).and_then(|style| style.number_format.as_ref());
            // Styles that differ only in their looks share one entry.
            let key = format.map(|format| format.format_id.ok_or(style_id));
            let style = styles.entry(key).or_insert_with(|| {
                let code = format.map_or("", |format| &format.format_code);
                Style::new(format.and_then(|format| format.format_id), code, counts_from_1904)
            });
            let mut show = |number: f64| style.show_in(draft, number);
            let (line, column) = cell.get_position();
            let text = match cell.get_value() {
                _ if let Some(text) = formatted.get(&(line as usize, column as usize)) => text.to_string(),
                DataRef::Float(number) => show(*number),
                DataRef::Int(number) => show(*number as f64),
                DataRef::DateTime(moment) => show(moment.as_f64()),
                DataRef::Error(error) => {
                    sheets.errors.insert(error.to_string());
                    error.to_string()
                }
                other => Data::from(other.clone()).to_string(),
            };
            sheets.put(line as usize, column as usize, &text)?;
        }
    }
    Ok(())
}
