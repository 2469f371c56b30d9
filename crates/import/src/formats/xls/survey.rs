//! What calamine does not tell of an old workbook: its size once expanded, its number formats, its hidden rows and
//! columns, and its raised and lowered text. The records are those of Microsoft's specification MS-XLS.

use std::collections::HashMap;

use quizzard_messages::message;
use quizzard_questions::Finding;
use quizzard_questions::limits::Tally;

use crate::formats::number_format::Style;
use crate::formats::scripts::Run;
use crate::formats::sheet::SheetLayout;

const FORMULA: usize = 0x06;
const END: usize = 0x0A;
const DATE_SYSTEM: usize = 0x22;
const PASSWORD: usize = 0x2F;
const FONT: usize = 0x31;
const CONTINUATION: usize = 0x3C;
const COLUMNS: usize = 0x7D;
const SHEET: usize = 0x85;
const SHORT_NUMBERS: usize = 0xBD;
const CELL_STYLE: usize = 0xE0;
const DRAWINGS: usize = 0xEB;
const STRINGS: usize = 0xFC;
const STRING_CELL: usize = 0xFD;
const NUMBER: usize = 0x203;
const ROW: usize = 0x208;
const ARRAY_FORMULA: usize = 0x221;
const SHORT_NUMBER: usize = 0x27E;
const NUMBER_FORMAT: usize = 0x41E;
const SHARED_FORMULA: usize = 0x4BC;
const BEGIN: usize = 0x809;

#[derive(Default)]
pub(super) struct SheetSurvey {
    pub(super) layout: SheetLayout,
    /// The id of each number's format, by its row and column.
    pub(super) formats: HashMap<(usize, usize), usize>,
    /// The number of each cell's shared string, if that has several fonts.
    pub(super) strings: HashMap<(usize, usize), usize>,
}

struct SharedString {
    length: usize,
    /// Where each font starts, in UTF-16 units, and its number.
    runs: Vec<(usize, usize)>,
}

#[derive(Default)]
pub(super) struct Survey {
    pub(super) sheets: Vec<SheetSurvey>,
    pub(super) has_pictures: bool,
    counts_from_1904: bool,
    /// The code of each number format by its id, and the id that each cell style has.
    codes: HashMap<usize, String>,
    cell_styles: Vec<usize>,
    /// Each font, as a run with no text.
    fonts: Vec<Run>,
    strings: Vec<SharedString>,
    tally: Tally,
}

/// The little-endian number in `length` bytes of `data`. Bytes that are missing count as zero.
fn number(data: &[u8], at: usize, length: usize) -> usize {
    data.iter().skip(at).take(length).rev().fold(0, |number, &byte| number << 8 | usize::from(byte))
}

/// The text that follows a byte which says whether its characters have one byte or two.
fn text(data: &[u8], at: usize) -> String {
    let width = 1 + (number(data, at, 1) & 1);
    let units = data.get(at + 1..).unwrap_or_default().chunks(width).map(|unit| number(unit, 0, 2) as u16);
    String::from_utf16_lossy(&units.collect::<Vec<_>>())
}

/// The kind and the data of each record.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    std::iter::from_fn(move || {
        let (kind, (data, rest)) = (number(stream, 0, 2), stream.get(4..)?.split_at_checked(number(stream, 2, 2))?);
        stream = rest;
        Some((kind, data))
    })
}

impl Survey {
    pub(super) fn of(stream: &[u8]) -> Result<Self, Finding> {
        let mut survey = Self::default();
        let mut starts = Vec::new();
        let mut globals = records(stream).take_while(|&(kind, _)| kind != END).peekable();
        while let Some((kind, data)) = globals.next() {
            survey.tally.add(1, 0, 0)?;
            match kind {
                PASSWORD => {
                    return Err(Finding::error(
                        "wrong_shape",
                        0,
                        message!("finding-old-office"),
                        message!("fix-old-office"),
                    ));
                }
                DATE_SYSTEM => survey.counts_from_1904 = number(data, 0, 2) == 1,
                DRAWINGS => survey.has_pictures |= data.len() > 500,
                SHEET => starts.push(number(data, 0, 4)),
                CELL_STYLE => survey.cell_styles.push(number(data, 2, 2)),
                // Excel 95 writes the code in another way, and its numbers are then shown plainly.
                NUMBER_FORMAT if number(data, 4, 1) <= 1 => survey.codes.extend([(number(data, 0, 2), text(data, 4))]),
                FONT => {
                    let alignment =
                        ["", "superscript", "subscript"].get(number(data, 8, 2)).copied().unwrap_or_default();
                    let font = text(&data[..data.len().min(80)], 15);
                    survey.fonts.push(Run { text: String::new(), alignment: alignment.to_owned(), font });
                }
                STRINGS => {
                    let more = std::iter::from_fn(|| Some(globals.next_if(|&(kind, _)| kind == CONTINUATION)?.1));
                    let mut table = StringTable { part: data.get(8..).unwrap_or_default(), more };
                    survey.strings.clear();
                    while let Some(string) = table.string() {
                        survey.tally.add(1, 0, 0)?;
                        survey.strings.push(string);
                    }
                }
                _ => {}
            }
        }
        for start in starts {
            let sheet = survey.sheet(stream.get(start..).unwrap_or_default())?;
            survey.sheets.push(sheet);
        }
        Ok(survey)
    }

    /// Every record counts towards the limits, since many sheets may name the same records. So does each copy that
    /// calamine will make of a shared string or a shared formula.
    fn sheet(&mut self, stream: &[u8]) -> Result<SheetSurvey, Finding> {
        let mut sheet = SheetSurvey::default();
        let (mut depth, mut formulas, mut longest_formula) = (0_usize, 0_usize, 0);
        for (kind, data) in records(stream) {
            self.tally.add(1, data.len(), 0)?;
            let place = (number(data, 0, 2), number(data, 2, 2));
            let format = |style: usize| self.cell_styles.get(style).copied().filter(|&id| id != 0);
            match kind {
                BEGIN => depth += 1,
                END if depth <= 1 => break,
                END => depth -= 1,
                // These are the records of a chart inside the sheet.
                _ if depth > 1 => {}
                ROW if number(data, 12, 1) & 0x20 != 0 => sheet.layout.hidden_rows.push(place.0..place.0 + 1),
                COLUMNS if number(data, 8, 1) & 1 != 0 => sheet.layout.hidden_columns.push(place.0..place.1 + 1),
                NUMBER | SHORT_NUMBER | FORMULA => {
                    formulas += usize::from(kind == FORMULA);
                    sheet.formats.extend(format(number(data, 4, 2)).map(|id| (place, id)));
                }
                SHORT_NUMBERS => {
                    let cells = data.get(4..).unwrap_or_default().chunks_exact(6).zip(place.1..);
                    sheet.formats.extend(
                        cells.filter_map(|(cell, column)| Some(((place.0, column), format(number(cell, 0, 2))?))),
                    );
                    self.tally.add(data.len() / 6, 0, 0)?;
                }
                SHARED_FORMULA | ARRAY_FORMULA => longest_formula = data.len().max(longest_formula),
                STRING_CELL if let Some(string) = self.strings.get(number(data, 6, 4)) => {
                    self.tally.add(string.runs.len(), string.length, 0)?;
                    sheet.strings.extend((!string.runs.is_empty()).then_some((place, number(data, 6, 4))));
                }
                _ => {}
            }
        }
        self.tally.add(0, formulas.saturating_mul(longest_formula), 0)?;
        Ok(sheet)
    }

    pub(super) fn style(&self, format: usize) -> Style {
        Style::new(
            u32::try_from(format).ok(),
            self.codes.get(&format).map_or("", String::as_str),
            self.counts_from_1904,
        )
    }

    /// `text`, which is the shared string of this `number`, as its fonts show it.
    pub(super) fn written(&self, text: &str, number: usize) -> String {
        let mut units: Vec<_> = text.encode_utf16().collect();
        let mut pieces = Vec::new();
        for &(start, font) in self.strings[number].runs.iter().rev() {
            let text = String::from_utf16_lossy(&units.split_off(start.min(units.len())));
            // No font has the number 4.
            let font = self.fonts.get(font - usize::from(font > 4)).cloned().unwrap_or_default();
            pieces.push(Run { text, ..font }.written());
        }
        pieces.push(String::from_utf16_lossy(&units));
        pieces.into_iter().rev().collect()
    }
}

/// The table of shared strings, which runs on over many records.
struct StringTable<'a, I> {
    part: &'a [u8],
    more: I,
}

impl<'a, I: Iterator<Item = &'a [u8]>> StringTable<'a, I> {
    fn number(&mut self, length: usize) -> Option<usize> {
        let mut number = 0;
        for place in 0..length {
            while self.part.is_empty() {
                self.part = self.more.next()?;
            }
            number |= usize::from(self.part[0]) << (8 * place);
            self.part = &self.part[1..];
        }
        Some(number)
    }

    fn string(&mut self) -> Option<SharedString> {
        let (length, mut flags) = (self.number(2)?, self.number(1)?);
        let runs = if flags & 8 != 0 { self.number(2)? } else { 0 };
        let phonetics = if flags & 4 != 0 { self.number(4)? } else { 0 };
        for _ in 0..length {
            // Each further record starts by saying again how wide the characters are.
            if self.part.is_empty() {
                flags = self.number(1)?;
            }
            self.number(1 + (flags & 1))?;
        }
        let runs = (0..runs).map(|_| self.number(2).zip(self.number(2))).collect::<Option<_>>()?;
        (0..phonetics).try_for_each(|_| self.number(1).map(drop))?;
        Some(SharedString { length, runs })
    }
}
