//! An answer cut into cells, and its mask.

use std::sync::Arc;

use unicode_segmentation::UnicodeSegmentation;

use crate::entries::cut::Cut;
use crate::text::alphabet::{Alphabet, Characters};
use crate::text::language::{Accents, Language};
use crate::text::{digit, tidy_answer};
use crate::view::Cell;

#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub(crate) answer: String,
    pub(crate) alphabet: Arc<Alphabet>,
    cuts: Box<[Cut]>,
}

impl Board {
    pub(crate) fn cut(answer: String, alphabet: Arc<Alphabet>) -> Self {
        let cut = |cell: &str| Cut::new(cell, alphabet.key_for(cell));
        let cuts = if answer.is_ascii() {
            (0..answer.len()).map(|at| cut(&answer[at..=at])).collect()
        } else {
            answer.graphemes(true).map(cut).collect()
        };
        Self { answer, alphabet, cuts }
    }

    pub(crate) fn from_cells(cells: &[(String, Option<char>)], alphabet: Arc<Alphabet>) -> Self {
        let answer = cells.iter().map(|(text, _)| text.as_str()).collect();
        Self { answer, alphabet, cuts: cells.iter().map(|(text, key)| Cut::new(text, *key)).collect() }
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = (&str, Option<char>)> {
        self.cuts.iter().scan(self.answer.as_str(), |rest, cut| {
            let (text, after) = cut.split(rest)?;
            *rest = after;
            Some((text, cut.key()))
        })
    }

    /// The key of each hidden cell, in order.
    pub(crate) fn keys(&self) -> impl Iterator<Item = char> {
        self.cuts.iter().filter_map(|cut| cut.key())
    }

    /// The cells as a player sees them. `unguessed` decides how to show each cell whose key has not been guessed.
    pub(crate) fn show(&self, guessed: impl Fn(char) -> bool, unguessed: impl Fn(&str) -> Cell) -> Vec<Cell> {
        (self.cells())
            .map(|(text, key)| match key {
                None => Cell::Given { text: text.to_owned() },
                Some(key) if guessed(key) => Cell::Revealed { text: text.to_owned() },
                Some(_) => unguessed(text),
            })
            .collect()
    }
}

pub(crate) fn mask(cells: &[Cell]) -> String {
    cells.iter().map(|cell| cell.text().unwrap_or("_")).collect()
}

/// `answer` as Numerical Wagers shows it once `guessed` have been tried.
///
/// ```
/// assert_eq!(quizzard_core::mask_digits("-89.2", &['9']), "-_9._");
/// ```
pub fn mask_digits(answer: &str, guessed: &[char]) -> String {
    let board = Board::cut(tidy_answer(answer), Alphabet::get(Characters::Digits, Language::ENGLISH, Accents::Lenient));
    mask(&board.show(|key| guessed.iter().any(|&guess| digit(guess) == Some(key)), |_| Cell::Hidden))
}
