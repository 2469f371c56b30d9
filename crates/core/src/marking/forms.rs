//! The texts that an entry's author has said are right.

use std::ops::Range;

use super::essentials::OPERATORS;
use super::{number_in, signs};
use crate::entries::entry::Entry;
use crate::text::is_letter;
use crate::text::number::Number;

const BRACKETS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('（', '）')];
/// Each optional part doubles the number of forms, so only this many may be left out. Later parts must be typed.
const MOST_OPTIONAL_PARTS: usize = 4;
/// Brackets after one of these names hold the function's argument, so they are not an optional ending.
const FUNCTIONS: [&str; 9] = ["sin", "cos", "tan", "cot", "sec", "log", "ln", "exp", "sqrt"];

/// The answer and those in `accept`, each with and without its optional parts in brackets.
pub(super) fn of(entry: &Entry) -> Vec<String> {
    [entry.answer()].into_iter().chain(accepted_texts(entry)).flat_map(with_and_without_brackets).collect()
}

/// The texts in the entry's `accept` list, apart from ranges of numbers.
pub(crate) fn accepted_texts(entry: &Entry) -> impl Iterator<Item = &str> {
    entry.details().accept.iter().map(String::as_str).filter(|other| range(other, entry).is_none())
}

/// Whether `typed` is a number within an `accept` such as `3.13..3.15`.
pub(super) fn is_in_an_accepted_range(typed: &str, entry: &Entry) -> bool {
    let mut ranges = entry.details().accept.iter().filter_map(|other| range(other, entry));
    ranges.any(|(low, high)| number_in(typed, entry).is_ok_and(|number| (low..=high).contains(&number)))
}

fn range(text: &str, entry: &Entry) -> Option<(Number, Number)> {
    let (low, high) = text.split_once("..")?;
    let read = |end| Number::read(end, entry.language()).ok();
    read(low).zip(read(high)).filter(|_| !high.starts_with('.'))
}

fn with_and_without_brackets(answer: &str) -> Vec<String> {
    let mut forms = vec![answer.to_owned()];
    // From the last part to the first, so that leaving one out does not move those before it.
    for part in optional_parts(answer).into_iter().take(MOST_OPTIONAL_PARTS).rev() {
        let without = |form: &String| [&form[..part.start], &form[part.end..]].concat();
        forms.extend(Vec::from_iter(forms.iter().map(without)));
    }
    forms
        .iter()
        .map(|form| crate::text::tidy(form))
        .filter(|form| form.contains(char::is_alphanumeric) || form == answer)
        .collect()
}

fn optional_parts(answer: &str) -> Vec<Range<usize>> {
    let mut parts: Vec<Range<usize>> = Vec::new();
    for (start, character) in answer.char_indices() {
        let Some(&(_, close)) = BRACKETS.iter().find(|(open, _)| *open == character) else { continue };
        let Some(length) = answer[start..].find(close) else { continue };
        let end = start + length + close.len_utf8();
        let inside = &answer[start + character.len_utf8()..start + length];
        if parts.last().is_none_or(|last| last.end <= start) && is_optional(&answer[..start], inside, &answer[end..]) {
            parts.push(start..end);
        }
    }
    parts
}

/// Whether the brackets hold something that may be left out: a remark, as in `to book (a table)` or `Titanic (1997)`,
/// or an ending, as in `ami(e)`. The brackets of `sin(x)`, `Ca(OH)2`, `2 (x + 1)` and `(020) 7946` are required.
fn is_optional(before: &str, inside: &str, after: &str) -> bool {
    let outside = [before, after].concat();
    let has_a_word = |text: &str| text.split(|c| !is_letter(c)).any(|word| word.chars().count() >= 2);
    let has_an_operator = |text: &str| signs::plain(text).contains(OPERATORS);
    let word_before = before.rsplit(|c| !is_letter(c)).next().unwrap_or_default();
    if has_an_operator(inside) || FUNCTIONS.contains(&word_before.to_lowercase().as_str()) {
        return false;
    }
    if before.ends_with(char::is_alphanumeric) || after.starts_with(char::is_alphanumeric) {
        let is_an_ending = inside.chars().all(|c| is_letter(c) && !c.is_uppercase() || c == '-');
        let is_a_reading = !inside.is_ascii() && inside.chars().all(is_letter);
        is_an_ending && has_a_word(&outside) || is_a_reading
    } else {
        has_a_word(&outside) || has_a_word(inside)
    }
}
