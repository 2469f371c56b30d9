//! Comparing a typed answer with the real one.

use unicode_segmentation::UnicodeSegmentation;

use crate::alphabet::Alphabet;
use crate::entry::Entry;
use crate::text::{digit, is_letter};

pub(crate) enum Attempt {
    Right,
    Wrong,
    WrongLength,
}

/// A text reduced to what a solve compares.
#[derive(Default)]
struct Spelled {
    /// Each guessable cell's key, with the rest of its keys if it is a ligature.
    cells: Vec<(char, Vec<char>)>,
    /// The letters and digits that no key reveals.
    given: Vec<char>,
}

impl Spelled {
    fn of_cells<'a>(cells: impl Iterator<Item = (&'a str, Option<char>)>, alphabet: &Alphabet) -> Self {
        let mut spelled = Self::default();
        for (text, key) in cells {
            match key {
                Some(key) => spelled.cells.push((key, alphabet.ligature_tail(text, key))),
                None => spelled.given.extend(text.chars().next().and_then(plain)),
            }
        }
        spelled
    }

    fn of_text(text: &str, alphabet: &Alphabet) -> Self {
        Self::of_cells(text.graphemes(true).map(|cell| (cell, alphabet.key_for(cell))), alphabet)
    }

    fn in_full(&self) -> Vec<char> {
        self.cells.iter().flat_map(|(key, tail)| std::iter::once(key).chain(tail)).copied().collect()
    }

    /// Whether `typed` has these keys, with each ligature as one key or spelled out.
    fn has_keys(&self, typed: &[char]) -> bool {
        let mut reached = vec![0];
        for (key, tail) in &self.cells {
            reached = (reached.into_iter())
                .filter(|&at| typed.get(at) == Some(key))
                .flat_map(|at| [Some(at + 1), typed[at + 1..].starts_with(tail).then(|| at + 1 + tail.len())])
                .flatten()
                .collect();
            reached.sort_unstable();
            reached.dedup();
        }
        reached.contains(&typed.len())
    }
}

fn plain(c: char) -> Option<char> {
    digit(c).or_else(|| c.to_lowercase().next().filter(|_| is_letter(c)))
}

pub(crate) fn judge(entry: &Entry, text: &str) -> Attempt {
    let alphabet = &entry.board().alphabet;
    let typed = Spelled::of_text(text, alphabet);
    let keys = typed.in_full();

    let mut answer = Spelled::of_cells(entry.cells(), alphabet);
    // The unit stands beside the board, so typing it is no mistake.
    answer.given.extend(entry.details().unit.iter().flat_map(|unit| unit.chars()).filter_map(plain));
    let mut given = answer.given.iter();
    if answer.has_keys(&keys) && typed.given.iter().all(|c| given.any(|g| g == c)) {
        return Attempt::Right;
    }

    let says_something = !keys.is_empty() || !typed.given.is_empty();
    let mut others = entry.details().accept.iter().map(|other| Spelled::of_text(other, alphabet));
    if says_something && others.any(|other| other.has_keys(&keys) && other.given == typed.given) {
        return Attempt::Right;
    }

    // Only the board decides what fits, so that a refusal tells nothing about the alternatives.
    let fits = keys.len() >= answer.cells.len()
        && typed.cells.len() <= answer.in_full().len()
        && typed.given.len() <= answer.given.len();
    if fits { Attempt::Wrong } else { Attempt::WrongLength }
}

/// Whether two typed answers are one and the same attempt.
pub(crate) fn same_attempt(a: &str, b: &str, alphabet: &Alphabet) -> bool {
    let (a, b) = (Spelled::of_text(a, alphabet), Spelled::of_text(b, alphabet));
    a.in_full() == b.in_full() && a.given == b.given
}
