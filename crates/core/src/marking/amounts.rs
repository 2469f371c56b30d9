//! An answer that is a number, with or without a unit: `90`, `90 minutes`, `ninety mins` or `$90`.

use icu_properties::props::Script;
use rust_decimal::Decimal;

use super::essentials::{self, Style};
use super::units::{self, SHORTEST_ABBREVIATION, Word};
use super::{articles, number_words, signs};
use crate::entries::entry::Entry;
use crate::text::language::Language;
use crate::text::number::{Number, Unreadable};
use crate::text::{is_letter, script_of};

/// What may stand among the digits of one number, fraction, score or time.
const AMONG_DIGITS: &str = ".,'٫٬ /:-";
/// The most words that are read as one number. No number in words is longer, and each extra word costs a reading.
const MOST_WORDS: usize = 12;
/// Units' names that in a question are more often ordinary words.
const ORDINARY_WORDS: [&str; 12] = ["in", "an", "ans", "per", "pro", "par", "por", "/", "ce", "mi", "mo", "كم"];
/// The Chinese and Japanese numerals. These languages have no spaces, so any part of a question counts as one of its
/// words. A typed word with a numeral in it is never excused as merely repeating the question.
const NUMERALS: &str = "〇零一二三四五六七八九十百千万億亿半";
const SCALES: [(&str, i64); 5] =
    [("dozen", 12), ("hundred", 100), ("thousand", 1_000), ("million", 1_000_000), ("billion", 1_000_000_000)];

struct Amount {
    /// The number's [essentials](super::essentials). They are kept as text, so that `2.50` differs from `2.5`.
    number: String,
    /// The words and signs before and after the number.
    before: Vec<Word>,
    after: Vec<Word>,
}

impl Amount {
    /// `text` as an amount, if it has a number in digits.
    fn in_digits(text: &str, language: &Language) -> Option<Self> {
        let text = signs::plain(text);
        let is_digit = |c: char| c.is_ascii_digit();
        let (before, rest) = text.split_at(text.find(is_digit)?);
        let length = rest.find(|c| !is_digit(c) && !AMONG_DIGITS.contains(c)).unwrap_or(rest.len());
        let (digits, after) = rest.split_at(rest[..length].rfind(is_digit)? + 1);
        // A minus or a decimal mark before the digits is part of the number, even with a currency between.
        let minus = "-".repeat(before.matches('-').count());
        let point = if before.ends_with(['.', ',']) && !before.contains(is_letter) { "." } else { "" };
        let number = essentials::of(&[&minus, point, digits].concat(), &Style::for_answer(digits, language));
        let amount = Self { number, before: units::words(before), after: units::words(after) };
        // A text with more than a unit beside its number is a formula or a phrase: `2-x`, `2(x+1)`, `5!` or `8 or 6`.
        let is_a_variable = |word: &Word| word.text.chars().count() == 1 && word.text.chars().all(is_letter);
        let has_more = after.contains(['(', ')', '!'])
            || after.trim_start().starts_with('-')
            || after.trim_end_matches('.').ends_with('-')
            || amount.after.iter().any(|word| word.text.starts_with(is_digit))
            || amount.before.iter().any(is_a_variable);
        (!has_more).then_some(amount)
    }

    /// Every way to read `text` as an amount. "Two million" is both 2000000, and 2 with a unit.
    fn readings(text: &str, language: &Language) -> Vec<Self> {
        if let Some(amount) = Self::in_digits(text, language).filter(|amount| amount.before.len() <= 1) {
            return vec![amount];
        }
        let ends = text.match_indices(' ').map(|(at, _)| at).chain([text.len()]).take(MOST_WORDS);
        let reading = |end: usize| {
            let number = Self::in_digits(&number_words::in_digits(&text[..end], language), language)?;
            let is_only_a_number = number.before.is_empty() && number.after.is_empty();
            is_only_a_number.then(|| Self { after: units::words(&text[end..]), ..number })
        };
        ends.filter_map(reading).collect()
    }

    fn unit(&self) -> Vec<Word> {
        // "$5 million" is "5 million dollars".
        [&self.after[..], &self.before[..]].concat()
    }

    /// The amount's value, with any fraction worked out, and any word such as "million" multiplied in.
    fn value(&self) -> Option<Decimal> {
        let read = |text: &str| Decimal::from_str_exact(text).ok();
        let number = self.number.replace(' ', "");
        let value = match number.split_once('/') {
            Some((above, below)) => {
                let (whole, above) = above.split_once(essentials::APART).unwrap_or(("0", above));
                read(whole)?.checked_add(read(above)?.checked_div(read(below)?)?)?
            }
            None => read(&number)?,
        };
        let is_followed_by = |unit: &str| self.after.first().is_some_and(|word| word.is(unit));
        if is_followed_by("%") {
            return value.checked_div(Decimal::ONE_HUNDRED);
        }
        let scale = SCALES.iter().find(|(name, _)| is_followed_by(name));
        scale.map_or(Some(value), |&(_, scale)| value.checked_mul(scale.into()))
    }
}

/// The readings of a right `form`. Its words are read as a number only in answer to a question.
fn readings_of_answer(form: &str, entry: &Entry) -> Vec<Amount> {
    let has_digits = Amount::in_digits(form, entry.language()).is_some();
    if !has_digits && !entry.is_asked_as_a_question() {
        return Vec::new();
    }
    // "Apollo 11" and "12 Angry Men" are names, and not amounts.
    let is_an_amount = |amount: &Amount| amount.before.iter().chain(amount.after.first()).all(Word::is_a_unit);
    Amount::readings(form, entry.language()).into_iter().filter(is_an_amount).collect()
}

/// Whether `typed` has the number of `form`, and says nothing beside it that changes its meaning.
pub(super) fn is_the_same(typed: &str, form: &str, entry: &Entry) -> bool {
    let answers = readings_of_answer(form, entry);
    let is_right = |typed: &Amount| {
        answers.iter().any(|answer| answer.number == typed.number && has_a_right_unit(typed, &answer.unit(), entry))
    };
    let has_a_right_reading = |text: &str| Amount::readings(text, entry.language()).iter().any(is_right);
    !answers.is_empty() && (has_a_right_reading(typed) || after_unit(typed, entry).is_some_and(has_a_right_reading))
}

/// What follows the entry's own unit, if `typed` starts with that, as `R$2,50` does.
fn after_unit<'a>(typed: &'a str, entry: &Entry) -> Option<&'a str> {
    let unit = entry.details().unit.as_deref()?;
    let (start, rest) = typed.split_at_checked(unit.len())?;
    (start.to_lowercase() == unit.to_lowercase()).then_some(rest.trim_start())
}

/// Whether `typed` has the number of `form` with another unit, or its value in another form.
pub(super) fn is_near(typed: &str, form: &str, entry: &Entry) -> bool {
    let answers = readings_of_answer(form, entry);
    let is_near = |typed: &Amount| {
        let has_its_value = |answer: &Amount| answer.value().is_some_and(|value| typed.value() == Some(value));
        answers.iter().any(|answer| answer.number == typed.number || has_its_value(answer))
    };
    !answers.is_empty() && Amount::readings(typed, entry.language()).iter().any(is_near)
}

/// The value of a number that a player has typed for `entry`, with or without its unit.
pub(crate) fn number_in(typed: &str, entry: &Entry) -> Result<Number, Unreadable> {
    let typed = after_unit(typed, entry).unwrap_or(typed);
    Number::read(typed, entry.language()).or_else(|unreadable| {
        let amount = Amount::in_digits(typed, entry.language()).filter(|amount| has_a_right_unit(amount, &[], entry));
        let value = amount.and_then(|amount| Decimal::from_str_exact(&amount.number).ok());
        value.map(|value| Number(value.normalize())).ok_or(unreadable)
    })
}

/// `written` is the unit that the answer has in its own text, as `90 minutes` does.
fn has_a_right_unit(typed: &Amount, written: &[Word], entry: &Entry) -> bool {
    let asked = asked_unit(entry);
    let is_right = |unit: &[Word]| match (unit.is_empty(), written.is_empty()) {
        (true, true) => true,
        (true, false) => written.iter().all(Word::is_a_unit) && units::is_the_same(written, &asked),
        (false, true) => {
            units::is_short_for(unit, &asked) || matches!(unit, [era] if era.is("ad") && is_a_year_ad(entry))
        }
        (false, false) => units::is_the_same(unit, written),
    };
    // Words from the question may follow the number, as in "8 legs" or "2.5 million people".
    let question = units::words(entry.details().text.as_deref().unwrap_or_default());
    let from_the_question =
        typed.after.iter().rev().take_while(|word| is_from(&question, word, entry.language())).count();
    (0..=from_the_question)
        .any(|dropped| is_right(&[&typed.after[..typed.after.len() - dropped], &typed.before].concat()))
}

fn is_a_year_ad(entry: &Entry) -> bool {
    entry.is_a_year() && !asked_unit(entry).iter().any(|word| word.is("bc"))
}

/// Whether `word` repeats a word of the `question` that is neither a unit nor a number.
fn is_from(question: &[Word], word: &Word, language: &Language) -> bool {
    let is_plain = |word: &Word| !word.is_a_unit() && !is_a_number(word, language);
    if word.text.chars().all(is_written_without_spaces) {
        return !word.text.contains(|c| NUMERALS.contains(c))
            && question.iter().any(|text| text.text.contains(&word.text));
    }
    let is_long_enough = word.text.chars().count() >= SHORTEST_ABBREVIATION;
    is_long_enough && is_plain(word) && question.iter().any(|whole| word.abbreviates(whole) && is_plain(whole))
}

fn is_written_without_spaces(letter: char) -> bool {
    matches!(script_of(letter), Script::Han | Script::Hiragana | Script::Katakana)
}

fn is_a_number(word: &Word, language: &Language) -> bool {
    number_words::in_digits(&word.text, language).contains(|c: char| c.is_ascii_digit())
}

/// The entry's `unit`, or else the one that its question asks for. In "In a leap year, how many
/// days are there?" and "How many minutes are in 2 hours?", that is the first after "how many" which
/// does not follow a number or an article.
fn asked_unit(entry: &Entry) -> Vec<Word> {
    if let Some(unit) = &entry.details().unit {
        return units::words(unit);
    }
    let (before, asking) = entry.split_at_request_for_amount();
    let words = units::words(&format!("{asking} {before}"));
    let is_named = |word: &Word| {
        let is_a_single_letter = word.text.chars().count() == 1 && word.text.chars().all(char::is_alphabetic);
        word.is_a_unit() && !is_a_single_letter && !ORDINARY_WORDS.contains(&word.text.as_str())
    };
    let is_given = |at: usize| {
        let is_an_article =
            |word: &Word| articles::split(&format!("{} noun", word.text), entry.language()).article.is_some();
        let quantity = words[..at].iter().rfind(|word| !is_named(word));
        quantity.is_some_and(|word| is_a_number(word, entry.language()) || is_an_article(word))
    };
    let Some(start) = (0..words.len()).find(|&at| is_named(&words[at]) && !is_given(at)) else { return Vec::new() };
    let continues_it = |(at, word): &(usize, &Word)| {
        is_named(word)
            || word.is("/")
            || at.checked_sub(1).is_some_and(|before| words[before].is("/") && word.is_a_unit())
    };
    let unit = words.iter().enumerate().skip(start).take_while(continues_it).map(|(_, word)| word.clone());
    match Vec::from_iter(unit).as_slice() {
        // "In what year BC…?"
        [year, era] if year.is("y") && era.is("bc") => vec![era.clone()],
        unit => unit.to_vec(),
    }
}
