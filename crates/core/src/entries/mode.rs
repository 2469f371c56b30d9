//! The game of one round, by name.

use serde::{Deserialize, Serialize};

use crate::text::named::named;
use crate::text::{digit, is_letter};

/// The game of one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Mode {
    /// Guess the letters.
    Hangman,
    /// Stake points, then guess the digits.
    Wagers,
    /// Closest guess: give one number, and score by how close it is.
    Estimate,
    /// Multiple choice: pick the answer from among wrong ones.
    Choice,
    /// Type the whole answer.
    Typed,
}
named!(Mode, "mode", Hangman = "hangman", Wagers = "wagers", Estimate = "estimate", Choice = "choice", Typed = "typed");

impl Mode {
    /// Hangman for an answer with a letter, Wagers for one with digits and no letter.
    pub fn for_answer(answer: &str) -> Option<Self> {
        if answer.chars().any(is_letter) {
            Some(Self::Hangman)
        } else {
            answer.chars().any(|c| digit(c).is_some()).then_some(Self::Wagers)
        }
    }
}
