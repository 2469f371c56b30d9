//! Warnings about entries that can be played, but are probably not what their author meant.

use std::collections::HashSet;

use quizzard_core::text::{is_letter, script_name};
use quizzard_core::{Entry, Mode};

use crate::draft::{DraftEntry, Field};
use crate::offensive::offensive_word;
use crate::problem::{Finding, quoted};
use crate::unit;

/// With more, few guesses can miss; from eight, guessing blindly pays.
const MOST_DISTINCT_DIGITS: usize = 6;

#[derive(Default)]
pub(crate) struct Adviser {
    seen: HashSet<String>,
}

impl Adviser {
    pub(crate) fn review(&mut self, entry: &Entry, written: &DraftEntry, findings: &mut Vec<Finding>) {
        let mut warn = |code, field, message: String, fix: &str| {
            findings.push(Finding::warning(code, written.place(field), message, fix));
        };
        let (answer, details) = (entry.answer(), entry.details());
        let text = details.text.as_deref().unwrap_or_default();

        if !self.seen.insert(entry.identity()) {
            warn(
                "duplicate",
                Field::Answer,
                format!("{} is a duplicate of an earlier entry", quoted(answer)),
                "delete one of them",
            );
        }
        for (field, name, clue) in [(Field::Text, "clue", &details.text), (Field::Hint, "hint", &details.hint)] {
            if clue.as_ref().is_some_and(|clue| gives_away(clue, answer)) {
                warn("giveaway", field, format!("the {name} contains its answer, {}", quoted(answer)), "reword it");
            }
        }
        let texts = [(Field::Text, &details.text), (Field::Hint, &details.hint), (Field::Note, &details.note)];
        for (field, text) in texts
            .into_iter()
            .filter_map(|(field, text)| Some((field, text.as_deref()?)))
            .chain([(Field::Answer, answer)])
        {
            if let Some(word) = offensive_word(text, entry.language()) {
                warn(
                    "offensive",
                    field,
                    format!("{} may be offensive", quoted(&word)),
                    "reword or delete the entry, unless it suits your players",
                );
            }
        }

        if entry.mode() == Mode::Wagers {
            let digits = ('0'..='9').filter(|&digit| entry.cells().any(|(_, key)| key == Some(digit))).count();
            if digits > MOST_DISTINCT_DIGITS {
                let message = format!("the answer has {digits} distinct digits, so few guesses can miss");
                warn("too_many_digits", Field::Answer, message, "ask for a rounder number, with at most six");
            }
            return;
        }
        let mut given = entry.cells().filter(|(_, key)| key.is_none()).filter_map(|(cell, _)| cell.chars().next());
        if let Some(letter) = given.find(|&c| is_letter(c)) {
            let (script, code, language) = (script_name(letter), u32::from(letter), entry.language());
            let message = format!(
                "no key of `{language}` reveals the {script} letter {letter} (U+{code:04X}), so it is shown from the start"
            );
            warn("no_key", Field::Answer, message, "retype it if it is a look-alike, or set the pack's `language`");
        }
        if let Some((number, unit)) = unit::split(answer, text).filter(|_| details.mode.is_none()) {
            let message = format!("{} has a unit, so it is played as Hangman with the number shown", quoted(answer));
            warn(
                "unit_in_answer",
                Field::Answer,
                message,
                &format!("write `answer: {number}` and `unit: {unit}`, or say `mode: hangman`"),
            );
        }
    }
}

/// Whether `answer` stands in `clue` as a word or number of its own.
fn gives_away(clue: &str, answer: &str) -> bool {
    let (clue, answer) = (clue.to_lowercase(), answer.to_lowercase());
    // Scripts with no case are mostly written with no spaces either, or with prefixes joined on.
    let continues = |c: char| c.is_lowercase() || c.is_numeric();
    let number_goes_on = |mut rest: std::str::Chars<'_>| {
        matches!(rest.next(), Some('.' | ',')) && rest.next().is_some_and(char::is_numeric)
    };
    clue.match_indices(&answer).any(|(at, _)| {
        let (before, after) = (&clue[..at], &clue[at + answer.len()..]);
        let in_a_number = number_goes_on(after.chars())
            || before.strip_suffix(['.', ',']).is_some_and(|b| b.ends_with(char::is_numeric));
        !(before.ends_with(continues) || after.starts_with(continues) || in_a_number)
    })
}
