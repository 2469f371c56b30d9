//! The hidden rows, hidden columns and merged cells of an Excel sheet, which calamine's cells do not show.

use std::collections::HashMap;

use quick_xml::events::BytesStart;
use quizzard_questions::Finding;
use quizzard_questions::limits::{self, MAX_BYTES};

use super::archive::Archive;
use super::sheet::SheetLayout;
use super::xlsx_text::{Cells, SharedTexts};
use super::xml::{self, Step, attribute};

/// Where in the archive each sheet is.
pub(crate) struct Parts {
    by_sheet: HashMap<String, String>,
    targets: HashMap<String, String>,
    /// The bytes of sheets read so far. The total is limited, because any number of sheets may name the same large
    /// part.
    bytes_read: usize,
    shared_texts: SharedTexts,
    pub(crate) has_pictures: bool,
}

impl Parts {
    pub(crate) fn read(archive: &mut Archive<'_>) -> Result<Self, Finding> {
        let workbook = archive.text("xl/workbook.xml")?.unwrap_or_default();
        let relations = archive.text("xl/_rels/workbook.xml.rels")?.unwrap_or_default();
        Ok(Self {
            by_sheet: pairs(&workbook, "sheet", "name", "id")?,
            targets: pairs(&relations, "Relationship", "Id", "Target")?,
            bytes_read: 0,
            shared_texts: SharedTexts::read(&archive.text("xl/sharedStrings.xml")?.unwrap_or_default())?,
            has_pictures: archive.has_folder("xl/media/"),
        })
    }

    /// The layout of `sheet`, and the cells whose text depends on their formatting.
    pub(crate) fn sheet(&mut self, sheet: &str, archive: &mut Archive<'_>) -> Result<(SheetLayout, Cells), Finding> {
        let Some(target) = self.by_sheet.get(sheet).and_then(|id| self.targets.get(id)) else {
            return Ok(Default::default());
        };
        let name = target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), str::to_owned);
        let text = archive.text(&name)?.unwrap_or_default();
        self.bytes_read += text.len();
        if self.bytes_read > MAX_BYTES {
            return Err(limits::too_large(0));
        }
        // Most sheets have no hidden or merged cells, and need not be parsed a second time.
        let has_layout = text.contains("hidden=") || text.contains("mergeCell");
        Ok((if has_layout { layout(&text)? } else { SheetLayout::default() }, self.shared_texts.cells(&text)?))
    }
}

/// Maps the `key` attribute to the `value` attribute of each element called `name`.
fn pairs(xml: &str, name: &str, key: &str, value: &str) -> Result<HashMap<String, String>, Finding> {
    let mut pairs = HashMap::new();
    xml::walk(xml, |step, path, _| {
        if let Step::Open(element) = step
            && path.last() == Some(&name)
        {
            pairs.extend(attribute(element, key).zip(attribute(element, value)));
        }
        Ok(())
    })?;
    Ok(pairs)
}

fn layout(sheet: &str) -> Result<SheetLayout, Finding> {
    let number = |element: &BytesStart<'_>, name: &str| attribute(element, name)?.parse::<usize>().ok();
    let is_hidden = |element: &BytesStart<'_>| matches!(attribute(element, "hidden").as_deref(), Some("1" | "true"));
    let mut layout = SheetLayout::default();
    let mut row = 0_usize;
    xml::walk(sheet, |step, path, _| {
        match (step, path) {
            (Step::Open(element), [_, "sheetData", "row"]) => {
                row = number(element, "r").unwrap_or(row.saturating_add(1));
                if is_hidden(element) {
                    layout.hidden_rows.push(row.saturating_sub(1)..row);
                }
            }
            (Step::Open(element), [_, "cols", "col"]) if is_hidden(element) => {
                let columns = number(element, "min").zip(number(element, "max"));
                layout.hidden_columns.extend(columns.map(|(first, last)| first.saturating_sub(1)..last));
            }
            (Step::Open(element), [_, "mergeCells", "mergeCell"]) => {
                layout.merged.extend(attribute(element, "ref").and_then(|area| merged(&area)));
            }
            _ => {}
        }
        Ok(())
    })?;
    Ok(layout)
}

/// The first cell and the last row of an area such as `A2:A4`.
fn merged(area: &str) -> Option<((usize, usize), usize)> {
    let (first, last) = area.split_once(':')?;
    Some((place(first)?, place(last)?.0))
}

/// The row and the column of a cell such as `AB12`, from 0.
pub(crate) fn place(name: &str) -> Option<(usize, usize)> {
    let (letters, row) = name.split_at(name.find(|c: char| !c.is_ascii_uppercase())?);
    let next = |column: usize, letter: u8| column.checked_mul(26)?.checked_add(usize::from(letter - b'A') + 1);
    let column = letters.bytes().try_fold(0, next)?;
    Some((row.parse::<usize>().ok()?.checked_sub(1)?, column.checked_sub(1)?))
}
