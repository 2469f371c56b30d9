//! What a player types, and the board and keys that show it.

use serde::Serialize;

/// What a player types, which tells a front what controls to offer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, strum::Display)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Input {
    /// The letters of a board, one at a time or all at once.
    #[default]
    Letters,
    /// The digits of a board, likewise. It is drawn left to right in any language.
    Digits,
    /// One number.
    Number,
    /// Any text.
    Text,
    /// One of the [choices](super::QuestionView::choices).
    Choice,
    /// Nothing: the round is only read.
    None,
}

impl Input {
    /// Whether the round has a board, with keys to guess.
    pub fn has_board(self) -> bool {
        match self {
            Self::Letters | Self::Digits => true,
            Self::Number | Self::Text | Self::Choice | Self::None => false,
        }
    }
}

/// One character of the answer, as a reader sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Cell {
    /// Not yet guessed.
    Hidden,
    /// Guessed.
    Revealed {
        /// In the author's spelling and case.
        text: String,
    },
    /// Shown from the start, such as a space or a hyphen.
    Given {
        /// The character.
        text: String,
    },
    /// Still unguessed when the round was lost.
    Missed {
        /// What it was.
        text: String,
    },
}

impl Cell {
    /// The character, unless it is hidden.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Hidden => None,
            Self::Revealed { text } | Self::Given { text } | Self::Missed { text } => Some(text),
        }
    }
}

/// One key of the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Key {
    /// The letter or digit.
    pub key: char,
    /// Whether it has been tried.
    pub state: KeyState,
}

/// Whether a key has been tried, and with what luck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum KeyState {
    /// Not tried.
    Unused,
    /// In the answer.
    Hit,
    /// Not in the answer.
    Miss,
}
