//! The lines that a daily game ends with.

use quizzard_core::{Day, Phase, Session};
use quizzard_messages::message;
use quizzard_store::{SavedGame, Store, StoreError};
use serde::Serialize;

/// What a daily game ends with. It gives no answer away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Share {
    /// The date, a mark for each round, and the score with any streak.
    pub lines: Vec<String>,
    /// Whether the game was a later try at that day. If so, the lines describe the first try.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub replayed: bool,
}

impl Share {
    /// The lines to share, if `session` is a daily game that has finished. They have no streak.
    pub fn of_unsaved(session: &Session) -> Option<Self> {
        Some(Self::new(finished_day(session)?, session.marks(), session.view().score, 0))
    }

    /// The lines to share, if the stored `game` is a finished daily game. They describe its owner's first try that day,
    /// and include the owner's streak.
    ///
    /// # Errors
    ///
    /// Fails if the store cannot be read.
    pub fn of_saved(game: &SavedGame, store: &Store) -> Result<Option<Self>, StoreError> {
        let Some(day) = finished_day(game.session()) else { return Ok(None) };
        let Some(first) = store.first_try(game.owner(), day)? else { return Ok(Self::of_unsaved(game.session())) };
        Ok(Some(Self { replayed: first.game != game.id(), ..Self::new(day, first.marks, first.score, first.streak) }))
    }

    fn new(day: Day, marks: String, score: u64, streak: usize) -> Self {
        let title = message!("daily-share-title", date = day.to_string());
        let total = message!("daily-share-total", score = score, streak = streak);
        Self { lines: vec![title.into(), marks, total.into()], replayed: false }
    }
}

fn finished_day(session: &Session) -> Option<Day> {
    session.day().filter(|_| session.view().phase == Phase::Finished)
}
