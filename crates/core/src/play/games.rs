//! The games. Each is one file that implements [`Play`](super::round::Play), and nothing else asks which game a round is.

pub(crate) mod choice;
pub(crate) mod estimate;
pub(crate) mod guessing;
pub(crate) mod hangman;
pub(crate) mod typed;
pub(crate) mod wagers;
