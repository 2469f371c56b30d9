//! The daily game: its rules, and a result that can be shared.

use crate::entries::entry::Entry;
use crate::play::day::Day;
use crate::play::game::Game;
use crate::play::round::Round;
use crate::play::rules::Options;
use crate::play::session::{Session, SessionError};
use crate::view::Outcome;

impl Session {
    /// Starts the game of `day` on its `entries`. Its Hangman rounds have their clues hidden.
    ///
    /// # Errors
    ///
    /// If no entry is for [`Game::Daily`].
    pub fn daily(day: Day, entries: impl IntoIterator<Item = Entry>) -> Result<Self, SessionError> {
        let mut session = Self::new(Game::Daily, entries, &Options { hide_clue: true, ..Options::default() })?;
        session.terms.day = Some(day);
        Ok(session)
    }

    /// The date whose daily game this is.
    pub fn day(&self) -> Option<Day> {
        self.terms.day
    }

    /// A sign for each finished round, which tells nothing of its answer: ⭐ faultless, ✅ won or ❌ lost.
    pub fn marks(&self) -> String {
        let mark = |round: &Round| {
            Some(match round.outcome()? {
                Outcome::Won if round.game().is_faultless(round) => '⭐',
                Outcome::Won => '✅',
                Outcome::Lost => '❌',
            })
        };
        self.rounds().filter_map(mark).collect()
    }
}
