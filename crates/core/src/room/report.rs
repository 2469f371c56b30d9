//! The results of a room's closed rounds.

use serde::Serialize;

use super::Room;
use crate::entry::Entry;
use crate::round::Round;
use crate::view::Outcome;

/// A round that has closed, and how everyone did.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ClosedRound {
    /// Which of the room's games it was in, from 1.
    pub game: usize,
    /// Its number in that game, from 1.
    pub round: usize,
    /// The clue or question.
    pub text: String,
    /// The answer.
    pub answer: String,
    /// Whether the host took it back.
    pub void: bool,
    /// How many players lost it.
    pub lost: usize,
    /// One for each player who had a board, in the order that they joined.
    pub results: Vec<PlayerResult>,
    #[serde(skip)]
    pub(super) entry: Entry,
}

/// One player's result in one round.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct PlayerResult {
    /// The player's number.
    pub player: usize,
    /// Their name.
    pub name: String,
    /// How their round ended.
    pub outcome: Outcome,
    /// What it added to their score, or took from it.
    pub points: i64,
    /// Their wrong guesses and solves.
    pub misses: usize,
    /// How long they took.
    pub seconds: u64,
    /// Their score after it.
    pub score: u64,
    #[serde(skip)]
    pub(super) before: u64,
}

impl ClosedRound {
    pub(super) fn new(game: usize, round: usize, entry: &Entry, results: Vec<PlayerResult>) -> Self {
        let (text, answer) = (entry.details().text.clone().unwrap_or_default(), entry.answer().to_owned());
        let lost = results.iter().filter(|result| result.outcome == Outcome::Lost).count();
        Self { game, round, text, answer, void: false, lost, results, entry: entry.clone() }
    }
}

impl PlayerResult {
    pub(super) fn new(player: usize, name: &str, round: &Round, before: u64, millis: u64) -> Option<Self> {
        let (outcome, points, misses, score) = (round.outcome()?, round.points?, round.misses().count(), round.score());
        Some(Self {
            player,
            name: name.to_owned(),
            outcome,
            points,
            misses,
            seconds: millis.div_ceil(1_000),
            score,
            before,
        })
    }
}

impl Room {
    /// Every closed round of every game played here. It is for the host's eyes.
    pub fn report(&self) -> &[ClosedRound] {
        &self.closed
    }
}
