//! An answer reduced to what is marked: its letters, its digits, and the signs that carry meaning.
//!
//! Most signs always carry meaning, but punctuation does only in some places. The hyphen of `4-2` or `O-` is kept,
//! while the hyphen of `Apollo-11` is read as a space.

use super::signs;
use crate::text::language::Language;
use crate::text::number;
use crate::text::{self, is_letter};

/// Separates two numbers that are written apart, so that `2, 3` is not `23`. It is a control character, because no
/// entry's text can contain one.
pub(super) const APART: char = '\u{1f}';
/// A text that has one of these signs, and no long word, is a formula.
pub(super) const OPERATORS: [char; 7] = ['+', '=', '<', '>', '*', '^', '√'];
/// A formula may contain short function names, such as `sin` or `log`.
const LONGEST_WORD_IN_A_FORMULA: usize = 3;

const AND: [(&str, &str); 16] = [
    ("ar", "و"),
    ("cs", "a"),
    ("da", "og"),
    ("de", "und"),
    ("el", "και"),
    ("es", "y"),
    ("fi", "ja"),
    ("fr", "et"),
    ("it", "e"),
    ("nl", "en"),
    ("pl", "i"),
    ("pt", "e"),
    ("ro", "și"),
    ("ru", "и"),
    ("sv", "och"),
    ("tr", "ve"),
];

/// How digits that have spaces, points or commas among them are read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Digits {
    /// `1,000` is `1000`, and `1, 2` is `1 2`.
    AsNumbers,
    /// Only spaces are ignored, so `1, 2` equals `1,2`, and `020 7946` equals `0207946`.
    AsWritten,
}

/// How to read an answer, and whatever is typed for it.
#[derive(Clone, Copy)]
pub(super) struct Style<'a> {
    pub(super) language: &'a Language,
    /// Every hyphen is a minus, and every bracket counts.
    pub(super) is_formula: bool,
    pub(super) digits: Digits,
    /// The word that `&` stands for.
    pub(super) and: &'static str,
}

impl<'a> Style<'a> {
    pub(super) fn for_answer(answer: &str, language: &'a Language) -> Self {
        let and = AND.iter().find(|(code, _)| *code == language.code()).map_or("and", |(_, word)| word);
        Self { language, is_formula: is_formula(&signs::plain(answer)), digits: Digits::AsNumbers, and }
    }
}

/// `x-2`, `2ab` and `sin(x)+1` are formulas. `X-ray`, `B-52` and `yo-yo` are names and words.
fn is_formula(answer: &str) -> bool {
    let words = || answer.split(|c| !is_letter(c));
    let longest = words().map(|word| word.chars().count()).max().unwrap_or(0);
    if answer.contains(OPERATORS) {
        return longest <= LONGEST_WORD_IN_A_FORMULA;
    }
    let has_digits = answer.contains(|c: char| c.is_ascii_digit());
    let are_variables = words().flat_map(str::chars).all(char::is_lowercase);
    are_variables && longest <= if has_digits || words().count() == 1 { 2 } else { 1 }
}

/// The essentials of `text`, in lower case, with one space between words.
pub(super) fn of(text: &str, style: &Style<'_>) -> String {
    let mut text = style.language.lower_case(&signs::plain(text)).replace('&', &format!(" {} ", style.and));
    if style.digits == Digits::AsNumbers {
        text = number::with_plain_numbers(&text, style.language);
    }
    let characters: Vec<char> = text.chars().collect();
    let mut kept = String::new();
    let mut follows_a_gap = false;
    for at in 0..characters.len() {
        let place = Place { before: &characters[..at], character: characters[at], after: &characters[at + 1..] };
        let Some(character) = place.meaning(style) else {
            follows_a_gap = !kept.is_empty();
            continue;
        };
        if std::mem::take(&mut follows_a_gap) {
            let is_between_numbers = character.is_ascii_digit() && kept.ends_with(|c: char| c.is_ascii_digit());
            let keeps_them_apart = style.digits == Digits::AsNumbers || place.starts_a_fraction();
            kept.push(if is_between_numbers && keeps_them_apart { APART } else { ' ' });
        }
        kept.push(character);
    }
    kept
}

/// A character in its text.
struct Place<'a> {
    before: &'a [char],
    character: char,
    after: &'a [char],
}

impl Place<'_> {
    /// The character to keep, or `None` if in this place it is only a space or a sentence's punctuation.
    fn meaning(&self, style: &Style<'_>) -> Option<char> {
        let (previous, next) = (self.before.last().copied(), self.after.first().copied());
        let is_inside_a_number = is_digit(previous) && is_digit(next);
        let carries_meaning = match self.character {
            ' ' => false,
            'x' if self.is_between_digits() => return Some('*'),
            _ if is_inside_a_number => true,
            '-' => style.is_formula || self.is_a_minus(),
            '/' => style.is_formula || self.word_before() < 2 || self.word_after() < 2,
            ':' => self.is_between_digits(),
            '.' | ',' | ';' if style.digits == Digits::AsWritten && self.is_between_digits() => true,
            // The decimal mark of .5
            '.' | ',' => is_digit(next) && !previous.is_some_and(|c| is_letter(c) || c == self.character),
            // A factorial, or the first half of !=
            '!' => {
                is_digit(self.before.iter().rfind(|&&c| c != ' ').copied())
                    || next == Some('=')
                    || style.is_formula && self.word_before() == 1
            }
            // The bracket of Ca(OH)2
            ')' | ']' if is_digit(next) => true,
            '(' | ')' | '[' | ']' | '{' | '}' | '\'' => style.is_formula && !self.quotes_the_whole(),
            '#' | '%' | '‰' | '@' | '*' | '\\' | '§' => true,
            other => !text::is_punctuation(other),
        };
        carries_meaning.then_some(self.character)
    }

    /// Outside a formula, a hyphen that joins two words stands for a space.
    fn is_a_minus(&self) -> bool {
        let (previous, next) = (self.before.last().copied(), self.after.first().copied());
        let is_at_an_end = previous.is_none_or(|c| c == '(') || next.is_none();
        let starts_a_number = is_digit(next) && !previous.is_some_and(is_letter);
        // As in "O- blood" and "Cl- ion"
        let ends_a_symbol = next == Some(' ') && (1..=2).contains(&self.word_before());
        is_at_an_end || starts_a_number || ends_a_symbol || self.is_between_digits()
    }

    /// Whether the nearest character on each side, ignoring spaces, is a digit.
    fn is_between_digits(&self) -> bool {
        let is_drawn = |c: &&char| **c != ' ';
        is_digit(self.before.iter().rfind(is_drawn).copied()) && is_digit(self.after.iter().find(is_drawn).copied())
    }

    fn quotes_the_whole(&self) -> bool {
        let is_last_of_a_pair = self.after.is_empty() && self.before.first() == Some(&'\'');
        self.character == '\'' && (self.before.is_empty() || is_last_of_a_pair)
    }

    /// Whether this digit begins a fraction, as the second digit of `1 1/2` does.
    fn starts_a_fraction(&self) -> bool {
        self.after.iter().find(|c| !c.is_ascii_digit() && **c != ' ') == Some(&'/')
    }

    /// How many letters the word before has.
    fn word_before(&self) -> usize {
        self.before.iter().rev().skip_while(|&&c| c == ' ').take_while(|&&c| is_letter(c)).count()
    }

    fn word_after(&self) -> usize {
        self.after.iter().skip_while(|&&c| c == ' ').take_while(|&&c| is_letter(c)).count()
    }
}

fn is_digit(character: Option<char>) -> bool {
    character.is_some_and(|c| c.is_ascii_digit())
}
