//! Telling the name of a quiz's round.

use super::headings::ROUND_WORDS;
use crate::cards::Label;
use crate::weighing::profile::is_question;

/// Whether `text` starts as `Round 2` or `Round two: History` does.
pub(crate) fn is_numbered(text: &str) -> bool {
    let mut words = text.split([' ', ':']);
    let is_among = |word: &str, known: &[&str]| known.iter().any(|known| known.eq_ignore_ascii_case(word));
    let is_a_number = |word: &str| word.starts_with(|c: char| c.is_ascii_digit()) || is_among(word, &NUMBER_WORDS);
    words.next().is_some_and(|word| is_among(word, &ROUND_WORDS)) && words.next().is_some_and(is_a_number)
}

/// Whether `text` is a round's name wherever it stands: `Round 2`, `Picture round` or `Tie-break`.
pub(crate) fn is_name(text: &str) -> bool {
    let ends_in_round = text.rsplit_once(' ').is_some_and(|(_, last)| last.eq_ignore_ascii_case("round"));
    is_numbered(text) || ends_in_round && is_brief(text) || Label::named(text) == Some(Label::TieBreak)
}

pub(crate) fn is_brief(text: &str) -> bool {
    text.split(' ').count() <= MOST_WORDS && !is_question(text)
}

pub(crate) const NUMBER_WORDS: [&str; 10] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

pub(crate) const MOST_WORDS: usize = 6;
