//! A question's options, whether each has a cell or they share one.

use quizzard_questions::read::unit::is_between_digits;

use super::Row;
use super::key::without_letter;

/// The separators between options that share a cell, the most reliable first.
const SEPARATORS: [&str; 4] = ["\n", "|", ";", " / "];
/// The fewest options that are recognised inside a question's text. With only `A)` and `B)`, they are as likely to be
/// parts of the question.
const FEWEST_IN_A_QUESTION: usize = 3;

/// The options in these `columns` of `row`. An empty one keeps its place, because answers name them by place.
pub(crate) fn in_row<'r>(row: &'r Row, columns: &[usize]) -> Vec<&'r str> {
    let options = match columns {
        [only] => in_cell(row.get(*only)),
        _ => columns.iter().map(|&column| row.get(column)).collect(),
    };
    let are_lettered = options.iter().all(|option| option.is_empty() || without_letter(option) != *option);
    if are_lettered { options.into_iter().map(without_letter).collect() } else { options }
}

/// Whether `row` is marked as a question to type the answer to. Blooket and Quizizz list the right answers of such a
/// question where another has its options.
pub(crate) fn is_typed(row: &Row) -> bool {
    const MARKS: [&str; 4] = ["typing", "fill-in-the-blank", "fill in the blank", "fill in the blanks"];
    row.cells.iter().any(|cell| MARKS.iter().any(|mark| mark.eq_ignore_ascii_case(cell.text.trim())))
}

pub(crate) fn count(options: &[&str]) -> usize {
    options.iter().filter(|option| !option.is_empty()).count()
}

/// The options in `Io; Mars`, `Io, Mars` or `A) Io B) Mars`.
pub(crate) fn in_cell(cell: &str) -> Vec<&str> {
    if let Some(("", options)) = lettered(cell) {
        return options;
    }
    match SEPARATORS.into_iter().find(|separator| cell.contains(separator)) {
        Some(separator) => cell.split(separator).map(str::trim).collect(),
        None => between_commas(cell),
    }
}

/// Whether `cell` is like `A) Io B) Mars`.
pub(crate) fn are_lettered_in(cell: &str) -> bool {
    matches!(lettered(cell), Some(("", _)))
}

/// The question and the options in `Which is red? A) Io B) Mars C) Titan`.
pub(crate) fn in_question(text: &str) -> Option<(&str, Vec<&str>)> {
    lettered(text).filter(|(question, options)| !question.is_empty() && options.len() >= FEWEST_IN_A_QUESTION)
}

/// Splits `cell` at its commas, except for a comma between two digits.
fn between_commas(cell: &str) -> Vec<&str> {
    let mut options = Vec::new();
    let mut start = 0;
    for (at, _) in cell.match_indices(',').filter(|&(at, _)| !is_between_digits(cell, at)) {
        options.push(cell[start..at].trim());
        start = at + 1;
    }
    options.push(cell[start..].trim());
    options
}

/// What stands before a run of two or more lettered options, and those without their letters.
fn lettered(text: &str) -> Option<(&str, Vec<&str>)> {
    const STYLES: [(&str, &str); 4] = [("(", ")"), ("", ")"), ("", ". "), ("", ": ")];
    let mut styles = STYLES.into_iter().filter(|(_, close)| text.contains(close));
    styles.find_map(|style| lettered_as(text, 'A', style).or_else(|| lettered_as(text, 'a', style)))
}

fn lettered_as<'t>(text: &'t str, first: char, (open, close): (&str, &str)) -> Option<(&'t str, Vec<&'t str>)> {
    const MOST: usize = 10;
    let mut pieces = Vec::new();
    let mut rest = text;
    for letter in (first..).take(MOST) {
        let mark = format!("{open}{letter}{close}");
        let starts_a_word = |&at: &usize| at == 0 || rest[..at].ends_with(char::is_whitespace);
        let Some(at) = rest.match_indices(&mark).map(|(at, _)| at).find(starts_a_word) else { break };
        pieces.push(&rest[..at]);
        rest = &rest[at + mark.len()..];
    }
    pieces.push(rest);
    let (before, options) = pieces.split_first()?;
    let options: Vec<_> =
        options.iter().map(|option| option.trim().trim_end_matches([',', ';', '|', '/', ' '])).collect();
    (count(&options) > 1).then(|| (before.trim(), options))
}
