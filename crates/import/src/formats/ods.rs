//! OpenDocument spreadsheets.
//!
//! These are read as XML and not through calamine, which would turn the text that a cell shows
//! into a number (3.10 into 3.1) and expand repeated cells by the hundred million.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use quick_xml::events::BytesStart;
use quizzard_questions::Finding;

use super::scripts::Run;
use super::sheet::{SheetLayout, Sheets};
use super::xml::{self, Step, attribute};
use crate::ImportDraft;

/// Comments, drawings and pronunciations lie inside a cell, but are not its text.
const UNREAD: [&str; 4] = ["annotation", "frame", "custom-shape", "ruby-text"];

#[derive(Default)]
struct Cell {
    columns: Range<usize>,
    height: usize,
    shown: String,
    value: Option<String>,
    number: Option<f64>,
    is_error: bool,
    is_formula: bool,
}

#[derive(Default)]
struct Reader {
    style: String,
    hiding_styles: HashSet<String>,
    /// The formatting of each text style, as a run with no text.
    text_styles: HashMap<String, Run>,
    /// The styles of the spans that are open.
    spans: Vec<String>,
    is_sheet_hidden: bool,
    columns_described: Range<usize>,
    lines: Range<usize>,
    row: Vec<Cell>,
    cell: Cell,
}

pub(crate) fn read(content: &str, sheets: &mut Sheets, draft: &mut ImportDraft) -> Result<(), Finding> {
    let mut reader = Reader::default();
    xml::walk(content, |step, path, _| {
        let is_unread = path.iter().any(|name| UNREAD.contains(name));
        let in_text = path.contains(&"p");
        match (step, path.last().copied().unwrap_or_default()) {
            (Step::Open(element), "table") if !is_unread => reader.open_sheet(element, sheets)?,
            _ if reader.is_sheet_hidden => {}
            (Step::Open(_), "image" | "object") => sheets.has_pictures = true,
            _ if is_unread => {}
            (Step::Open(_), "p" | "s" | "tab" | "line-break") if in_text => reader.cell.shown.push(' '),
            (Step::Open(element), name) => reader.open(element, name, &mut sheets.layout),
            (Step::Text(text), _) if in_text => reader.add_text(text),
            (Step::Close, "span") => drop(reader.spans.pop()),
            (Step::Close, "table-cell") => reader.close_cell(sheets, draft),
            (Step::Close, "table-row") => reader.close_row(sheets)?,
            _ => {}
        }
        Ok(())
    })
}

fn count(element: &BytesStart<'_>, name: &str) -> usize {
    attribute(element, name).and_then(|count| count.parse().ok()).unwrap_or(1).max(1)
}

fn following(range: &Range<usize>, length: usize) -> Range<usize> {
    range.end..range.end.saturating_add(length)
}

/// The alignment that a text position such as `super 58%` or `-33% 58%` stands for.
fn alignment(position: &str) -> &'static str {
    let height = position.split(' ').next().unwrap_or_default();
    let percent = height.trim_end_matches('%').parse::<f32>().unwrap_or(0.0);
    if height == "super" || percent > 0.0 {
        "superscript"
    } else if height == "sub" || percent < 0.0 {
        "subscript"
    } else {
        ""
    }
}

/// Whether the row or column is hidden, either by hand or by a filter.
fn is_hidden(element: &BytesStart<'_>) -> bool {
    attribute(element, "visibility").is_some_and(|visibility| visibility != "visible")
}

impl Reader {
    fn open_sheet(&mut self, element: &BytesStart<'_>, sheets: &mut Sheets) -> Result<(), Finding> {
        let name = attribute(element, "name").unwrap_or_default();
        self.is_sheet_hidden = attribute(element, "style-name")
            .is_some_and(|style| self.hiding_styles.contains(&style))
            && sheets.passes_over_hidden(&name);
        self.lines = 0..0;
        self.columns_described = 0..0;
        if self.is_sheet_hidden {
            return Ok(());
        }
        sheets.start(&name, SheetLayout::default())
    }

    fn open(&mut self, element: &BytesStart<'_>, name: &str, layout: &mut SheetLayout) {
        match name {
            "style" => self.style = attribute(element, "name").unwrap_or_default(),
            "table-properties" if attribute(element, "display").as_deref() == Some("false") => {
                self.hiding_styles.insert(std::mem::take(&mut self.style));
            }
            "text-properties" => {
                let font = attribute(element, "font-name").unwrap_or_default().chars().take(40).collect();
                let alignment = alignment(&attribute(element, "text-position").unwrap_or_default()).to_owned();
                self.text_styles.insert(self.style.clone(), Run { text: String::new(), alignment, font });
            }
            "span" => self.spans.push(attribute(element, "style-name").unwrap_or_default()),
            "table-column" => {
                self.columns_described = following(&self.columns_described, count(element, "number-columns-repeated"));
                if is_hidden(element) {
                    layout.hidden_columns.push(self.columns_described.clone());
                }
            }
            "table-row" => {
                self.lines = following(&self.lines, count(element, "number-rows-repeated"));
                self.cell = Cell::default();
                if is_hidden(element) {
                    layout.hidden_rows.push(self.lines.clone());
                }
            }
            "table-cell" | "covered-table-cell" => {
                // LibreOffice gives a second type, in a namespace of its own.
                let mut attributes = element.attributes();
                let mut types = attributes.with_checks(false).flatten();
                self.cell = Cell {
                    columns: following(&self.cell.columns, count(element, "number-columns-repeated")),
                    height: count(element, "number-rows-spanned"),
                    shown: String::new(),
                    value: attribute(element, "value").or_else(|| attribute(element, "string-value")),
                    number: attribute(element, "value").and_then(|value| value.parse().ok()),
                    is_error: types.any(|kind| kind.key.local_name().as_ref() == "value-type" && kind.value == "error"),
                    is_formula: attribute(element, "formula").is_some(),
                };
            }
            _ => {}
        }
    }

    fn add_text(&mut self, text: &str) {
        match self.spans.last().and_then(|style| self.text_styles.get(style)) {
            Some(style) => self.cell.shown += &Run { text: text.to_owned(), ..style.clone() }.written(),
            None => self.cell.shown += text,
        }
    }

    fn close_cell(&mut self, sheets: &mut Sheets, draft: &mut ImportDraft) {
        let emptied = Cell { columns: self.cell.columns.clone(), ..Cell::default() };
        let mut cell = std::mem::replace(&mut self.cell, emptied);
        // A column that is too narrow shows ###.
        let is_unreadable = cell.shown.trim_matches(['#', ' ']).is_empty();
        let text = cell.value.as_ref().filter(|_| is_unreadable).unwrap_or(&cell.shown);
        cell.shown = text.trim().to_owned();
        if let Some(number) = cell.number {
            draft.pack.machine_numbers.add_shown(&cell.shown, number);
        }
        let looks_failed =
            cell.shown.starts_with("Err:") || cell.shown.starts_with('#') && cell.shown.ends_with(['!', '?']);
        if cell.is_error || cell.is_formula && (looks_failed || cell.shown == "#N/A") {
            sheets.errors.insert(cell.shown.clone());
        }
        if cell.height > 1 {
            let last_line = self.lines.start.saturating_add(cell.height - 1);
            sheets.layout.merged.insert((self.lines.start, cell.columns.start), last_line);
        }
        if !cell.shown.is_empty() && !cell.columns.is_empty() {
            self.row.push(cell);
        }
    }

    fn close_row(&mut self, sheets: &mut Sheets) -> Result<(), Finding> {
        let row = std::mem::take(&mut self.row);
        for line in self.lines.clone().take_while(|_| !row.is_empty()) {
            for cell in &row {
                for column in cell.columns.clone() {
                    sheets.put(line, column, &cell.shown)?;
                }
            }
        }
        Ok(())
    }
}
