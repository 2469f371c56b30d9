//! The game of one round, by name.

use serde::{Deserialize, Serialize};

use crate::play::games;
use crate::play::round::Play;
use crate::play::rules::Options;
use crate::text::named::named;
use crate::text::{digit, is_letter};
use crate::view::Input;

/// The game of one round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[derive(strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Mode {
    /// Guess the letters.
    #[default]
    Hangman,
    /// Stake points, then guess the digits.
    Wagers,
    /// Closest guess: give one number, and score by how close it is.
    Estimate,
    /// Multiple choice: pick the answer from among wrong ones.
    Choice,
    /// Type the whole answer.
    Typed,
    /// In Learn: read a new entry with its answer. No entry is made for it.
    Card,
}
named!(Mode, "mode", except Mode::Card);

impl Mode {
    /// Hangman for an answer with a letter, Wagers for one with digits and no letter.
    pub fn for_answer(answer: &str) -> Option<Self> {
        if answer.chars().any(is_letter) {
            Some(Self::Hangman)
        } else {
            answer.chars().any(|c| digit(c).is_some()).then_some(Self::Wagers)
        }
    }

    /// An entry or a round knows its game only by name, and reaches the rules through this method.
    pub(crate) fn play(self) -> &'static dyn Play {
        match self {
            Self::Hangman => &games::hangman::Hangman,
            Self::Wagers => &games::wagers::Wagers,
            Self::Estimate => &games::estimate::Estimate,
            Self::Choice => &games::choice::Choice,
            Self::Typed => &games::typed::Typed,
            Self::Card => &games::card::Card,
        }
    }

    /// What the player types.
    pub fn input(self) -> Input {
        self.play().input()
    }

    /// The lives that a round starts with, by the standard rules.
    pub fn lives(self) -> u32 {
        self.play().rules(&Options::default()).lives
    }
}
