//! Numbers that are written in words.

use chrono::Month;

use super::signs;
use crate::text::language::Language;

const MINUS: [&str; 6] = ["minus", "negative", "moins", "menos", "meno", "سالب"];
/// The parts that English divides a whole into, from 2 up.
const PARTS: [&str; 9] = ["half", "third", "quarter", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

/// `text` with its numbers in digits: `Apollo 11` for `Apollo eleven`, and `4 July` for `the fourth of July`.
pub(super) fn in_digits(text: &str, language: &Language) -> String {
    let (sign, rest) = match text.split_once(' ') {
        Some((first, rest)) if MINUS.contains(&first.to_lowercase().as_str()) => ("-", rest),
        _ => ("", text),
    };
    let converted = match language.code() {
        "en" => fraction(rest).unwrap_or_else(|| as_a_date(as_a_year(whole_numbers(rest, language), rest))),
        _ => whole_numbers(rest, language),
    };
    if sign.is_empty() || converted.starts_with(|c: char| c.is_ascii_digit()) {
        format!("{sign}{converted}")
    } else {
        text.to_owned()
    }
}

fn whole_numbers(text: &str, language: &Language) -> String {
    match text2num::get_interpreter_for(language.code()) {
        // The threshold is 0, because text2num leaves a lone number as a word if it is below the threshold.
        Some(interpreter) => text2num::replace_numbers_in_text(text, &interpreter, 0.0),
        None => small_number(text, language).map_or_else(|| text.to_owned(), |number| number.to_string()),
    }
}

fn small_number(text: &str, language: &Language) -> Option<usize> {
    let wanted = language.lower_case(text).replace(signs::APOSTROPHES, "'").replace(' ', "_");
    let lines = include_str!("number_words.txt").lines().filter_map(|line| line.split_once(' '));
    let (_, numbers) = lines.into_iter().find(|(code, _)| *code == language.code())?;
    numbers.split(' ').position(|forms| forms.split('/').any(|form| form == wanted))
}

/// `3/4` for "three quarters", and `1 1/2` for "one and a half". "A third" is a fraction, but "third" is an ordinal.
fn fraction(text: &str) -> Option<String> {
    let text = text.to_lowercase().replace('-', " ");
    let (whole, part) = text.split_once(" and ").unwrap_or(("", &text));
    let (count, name) = part.rsplit_once(' ').or((part == "half").then_some(("a", part)))?;
    let parts = 2 + PARTS.iter().position(|&known| known == name.trim_end_matches('s'))?;
    let number = |words: &str| whole_numbers(words, &Language::ENGLISH).parse::<u32>().ok();
    let count = if matches!(count, "a" | "an") {
        1
    } else {
        number(count).filter(|&count| count == 1 || name.ends_with('s'))?
    };
    let whole = if whole.is_empty() { String::new() } else { format!("{} ", number(whole)?) };
    Some(format!("{whole}{count}/{parts}"))
}

/// Joins the two halves of a spoken year, so that "nineteen sixty-nine" is 1969. "One two" does not become twelve.
fn as_a_year(converted: String, words: &str) -> String {
    let halves = converted.split_once(' ').filter(|(_, rest)| rest.len() == 2 && rest.parse::<u8>().is_ok());
    let is_a_year =
        halves.is_some_and(|(century, _)| century.parse().is_ok_and(|century: u8| (10..=20).contains(&century)));
    if is_a_year && converted != words { converted.replace(' ', "") } else { converted }
}

/// In a date, "6th of June" is "6 June".
fn as_a_date(text: String) -> String {
    // chrono also reads a month's abbreviation, which may be an ordinary word, as `mar` is.
    let is_a_month = |word: &str| word.parse().is_ok_and(|month: Month| month.name().eq_ignore_ascii_case(word));
    if !text.split(' ').any(|word| is_a_month(word.trim_end_matches(','))) {
        return text;
    }
    let without_ending = |word: &str| {
        let ending = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_ordinal =
            ending != word && ["st", "nd", "rd", "th"].contains(&ending.trim_end_matches(',').to_lowercase().as_str());
        if is_ordinal { word[..word.len() - ending.len()].to_owned() } else { word.to_owned() }
    };
    let has_a_day = text.contains(|c: char| c.is_ascii_digit());
    Vec::from_iter(text.split(' ').filter(|&word| !(has_a_day && word == "of")).map(without_ending)).join(" ")
}
