//! The games. Each is one file that implements [`Play`], and nothing else asks which game a round is.

mod choice;
mod estimate;
mod guessing;
mod hangman;
mod typed;
mod wagers;

use crate::entries::mode::Mode;
use crate::play::round::Play;
use crate::play::rules::Options;
use crate::view::Input;

impl Mode {
    /// An entry or a round knows its game only by name, and reaches the rules through this.
    pub(crate) fn play(self) -> &'static dyn Play {
        match self {
            Self::Hangman => &hangman::Hangman,
            Self::Wagers => &wagers::Wagers,
            Self::Estimate => &estimate::Estimate,
            Self::Choice => &choice::Choice,
            Self::Typed => &typed::Typed,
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
