//! The games. Each is one file that implements [`Play`](super::round::Play), so that no other code needs to ask which
//! game a round belongs to.

pub(crate) mod card;
pub(crate) mod choice;
pub(crate) mod estimate;
pub(crate) mod guessing;
pub(crate) mod hangman;
pub(crate) mod typed;
pub(crate) mod wagers;
