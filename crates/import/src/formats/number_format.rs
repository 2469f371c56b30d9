//! A number as an Excel format code shows it.

use ssfmt::{DateSystem, FormatOptions, NumberFormat};

use crate::{ImportDraft, Recurring};

/// The longest format code, which is Excel's own limit.
const LONGEST_CODE: usize = 255;
/// Excel keeps fifteen digits, and past them the library's integers would overflow.
const MOST_DIGITS: usize = 15;
const TOO_LARGE: f64 = 1e15;
/// How many digits the `General` format shows, however wide the column is.
const GENERAL_DIGITS: usize = 10;
const SMALLEST_GENERAL: f64 = 1e-4;
/// The first day of the year 10000, which Excel cannot show.
const END_OF_CALENDAR: f64 = 2_958_466.0;
/// The most digits in a part of a fraction, or after the point in a time.
const MOST_DIGITS_IN_A_PART: usize = 8;

/// A format code, parsed once for all of its cells.
pub(crate) struct Style {
    format: Option<NumberFormat>,
    options: FormatOptions,
    /// Whether the file leaves the order of day and month to the computer that opens it.
    pub(crate) is_local_date: bool,
}

impl Style {
    /// `id` is the number by which a file names one of Excel's own formats.
    pub(crate) fn new(id: Option<u32>, code: &str, counts_from_1904: bool) -> Self {
        let local_date = match id {
            Some(14 | 27..=31 | 34..=36 | 50..=58) => Some("yyyy-mm-dd"),
            Some(22) => Some("yyyy-mm-dd h:mm"),
            _ => None,
        };
        let is_missing = code.is_empty() || code.eq_ignore_ascii_case("general");
        let code = local_date.or(id.filter(|_| is_missing).and_then(ssfmt::format_code_from_id)).unwrap_or(code);
        let date_system = if counts_from_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
        Self {
            format: parsed(code),
            options: FormatOptions { date_system, ..FormatOptions::default() },
            is_local_date: local_date.is_some(),
        }
    }

    /// Shows a cell's `number`, and tells `draft` if it is a date in a local format or a number that a program wrote.
    pub(crate) fn show_in(&self, draft: &mut ImportDraft, number: f64) -> String {
        if self.is_local_date {
            draft.note_once(Recurring::Date);
        }
        let shown = self.show(number);
        if !self.is_date() {
            draft.pack.machine_numbers.add(&shown);
        }
        shown
    }

    pub(crate) fn is_date(&self) -> bool {
        self.format.iter().flat_map(NumberFormat::sections).any(|section| section.has_date_parts())
    }

    pub(crate) fn show(&self, number: f64) -> String {
        let shown = self.format.as_ref().filter(|format| fits(number, format));
        let shown = shown.and_then(|format| format.try_format(nudged(number), &self.options).ok());
        // Formats pad with spaces to line up a column.
        let words: Vec<_> = shown.iter().flat_map(|shown| shown.split_whitespace()).collect();
        if words.is_empty() { general(number) } else { words.join(" ") }
    }
}

/// Shows `number` as the `General` format does, but writes the digits out where Excel would use an exponent for lack of
/// room.
fn general(number: f64) -> String {
    let whole_digits = number.abs().trunc().to_string().len();
    let rounded = if (SMALLEST_GENERAL..TOO_LARGE).contains(&number.abs()) {
        format!("{number:.*}", GENERAL_DIGITS.saturating_sub(whole_digits))
    } else {
        format!("{number:.*e}", MOST_DIGITS - 1)
    };
    rounded.parse().unwrap_or(number).to_string()
}

/// Moves a fractional number very slightly away from zero, so that it rounds as in Excel. For example, 1.005 is stored
/// as a little less, yet Excel rounds it up as it was typed.
fn nudged(number: f64) -> f64 {
    if number.fract() == 0.0 { number } else { number * (1.0 + 2.0 * f64::EPSILON) }
}

fn parsed(code: &str) -> Option<NumberFormat> {
    let is_general = code.is_empty() || code == "@" || code.eq_ignore_ascii_case("general");
    if is_general || code.len() > LONGEST_CODE {
        return None;
    }
    let format = NumberFormat::parse(code).ok()?;
    let has_parts = code.contains('/') || format.sections().iter().any(|section| section.has_date_parts());
    let most = if has_parts { MOST_DIGITS_IN_A_PART } else { MOST_DIGITS };
    let longest = code.split(|c: char| !c.is_ascii_digit() && !"#?".contains(c)).map(str::len).max();
    (longest <= Some(most)).then_some(format)
}

fn fits(number: f64, format: &NumberFormat) -> bool {
    let parts = || format.sections().iter().flat_map(|section| &section.parts);
    if parts().any(|part| part.is_date_part()) {
        return (0.0..END_OF_CALENDAR).contains(&number);
    }
    let is_scientific = parts().any(|part| matches!(part, ssfmt::ast::FormatPart::Scientific { .. }));
    number.abs() < TOO_LARGE || is_scientific && number.is_finite()
}
