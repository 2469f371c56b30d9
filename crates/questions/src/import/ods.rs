//! OpenDocument spreadsheets.
//!
//! These are read as XML and not through calamine, which would turn the text that a cell shows
//! into a number (3.10 into 3.1) and expand repeated cells by the hundred million.

use super::sheet::Sheets;
use super::xml::{self, Step, attribute};
use crate::problem::Finding;

pub(super) fn read(content: &str, sheets: &mut Sheets) -> Result<(), Finding> {
    let (mut line, mut column) = (0_usize, 0_usize);
    let (mut row_repeats, mut cell_repeats) = (1, 1);
    let (mut cells, mut shown, mut value) = (Vec::new(), String::new(), None);
    let repeats = |element: &quick_xml::events::BytesStart<'_>, name: &str| {
        attribute(element, name).and_then(|count| count.parse().ok()).unwrap_or(1_usize)
    };
    xml::walk(content, |step, path, _| {
        let in_text = path.contains(&"p") && !path.contains(&"annotation");
        match (step, path.last().copied().unwrap_or_default()) {
            (Step::Open(element), "table") => {
                sheets.start(&attribute(element, "name").unwrap_or_default())?;
                line = 0;
            }
            (Step::Open(element), "table-row") => (row_repeats, column) = (repeats(element, "number-rows-repeated"), 0),
            (Step::Open(element), "table-cell" | "covered-table-cell") => {
                cell_repeats = repeats(element, "number-columns-repeated");
                value = attribute(element, "value").or_else(|| attribute(element, "string-value"));
                shown.clear();
            }
            (Step::Open(_), "p" | "s" | "tab" | "line-break") if in_text && !shown.is_empty() => shown.push(' '),
            (Step::Text(text), _) if in_text => shown.push_str(text),
            (Step::Close, "table-cell" | "covered-table-cell") => {
                // A column that is too narrow shows ###.
                let text = if shown.trim_matches(['#', ' ']).is_empty() {
                    value.take().unwrap_or_default()
                } else {
                    shown.clone()
                };
                let end = column.saturating_add(cell_repeats);
                if !text.trim().is_empty() && column < end {
                    cells.push((column..end, text));
                }
                column = end;
            }
            (Step::Close, "table-row") => {
                let end = line.saturating_add(row_repeats);
                for line in (line..end).take_while(|_| !cells.is_empty()) {
                    for (columns, text) in &cells {
                        columns.clone().try_for_each(|column| sheets.put(line, column, text))?;
                    }
                }
                line = end;
                cells.clear();
            }
            _ => {}
        }
        Ok(())
    })
}
