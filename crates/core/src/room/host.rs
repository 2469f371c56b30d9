//! What the host may do, and when. Each command fits one phase, so that a doubled tap is refused.

use serde::Deserialize;

use super::event::{Event, Plan};
use super::{MAX_STAKE, Room, Stage, Status};
use crate::protocol::{Refusal, RefusalCode, check_round};
use crate::rules::{MAX_SCORE, opening_score};
use crate::session::Session;

/// Something that a room's host does.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(tag = "action", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are a player's number and their new score")]
pub enum Command {
    /// Opens the first round.
    Start,
    /// Ends the round. Whoever has not finished has lost it.
    Close,
    /// Stops the timer and the players.
    Pause,
    /// Starts them again.
    Unpause,
    /// Opens the next round, or finishes the game.
    Next,
    /// Ends the round if it is open, and takes back its points and time.
    Void,
    /// Lets a newcomer in, or a removed player back.
    Admit { player: usize },
    /// Takes a player out of the game, but keeps their score.
    Remove { player: usize },
    /// Corrects a score between rounds.
    SetScore { player: usize, score: u64 },
}

impl Room {
    /// Refuses a request that names any `round` but the current one.
    ///
    /// # Errors
    ///
    /// [`RefusalCode::StaleRound`].
    pub fn check_round(&self, round: Option<usize>) -> Result<(), Refusal> {
        check_round(round, self.round)
    }

    /// Carries out the host's `command`.
    ///
    /// # Errors
    ///
    /// If it does not fit the room as it stands.
    pub fn command(&mut self, command: &Command, now: u64) -> Result<(), Refusal> {
        self.tick(now);
        let status = |player: usize| self.seats.get(player).map(|seat| seat.status);
        let event = match (command, self.stage) {
            (Command::Start, Stage::Lobby) | (Command::Next, Stage::Closed) => match self.deal.get(self.round) {
                Some((entry, _)) => Event::Open { fresh_start: opening_score(entry.mode(), 0), max_stake: MAX_STAKE },
                None => Event::Finish,
            },
            (Command::Close, Stage::Open) => Event::Close,
            (Command::Pause, Stage::Open) if !self.paused => Event::Pause,
            (Command::Unpause, Stage::Open) if self.paused => Event::Unpause,
            (Command::Void, Stage::Open) => {
                self.record(Event::Close);
                Event::Void
            }
            (Command::Void, Stage::Closed) if self.closed.last().is_some_and(|closed| !closed.void) => Event::Void,
            (&(Command::Admit { player } | Command::Remove { player } | Command::SetScore { player, .. }), _)
                if status(player).is_none() =>
            {
                return RefusalCode::BadRequest.refuse("There is no such player.");
            }
            (&Command::Admit { player }, _) if status(player) != Some(Status::Playing) => Event::Admit(player),
            (&Command::Remove { player }, _) if status(player) != Some(Status::Removed) => Event::Remove(player),
            (Command::SetScore { .. }, Stage::Open) => {
                return RefusalCode::WrongPhase.refuse("Correct scores once the round has closed.");
            }
            (&Command::SetScore { player, score }, _) => Event::SetScore { player, score: score.min(MAX_SCORE) },
            _ => return RefusalCode::WrongPhase.refuse("That has been done already, or cannot be done now."),
        };
        self.record(event);
        self.close_if_all_done();
        Ok(())
    }

    /// Opens the lobby of a new game, as [`new`](Self::new) does, with the same players and their totals.
    ///
    /// # Errors
    ///
    /// Unless the last game has finished.
    pub fn again(&mut self, session: &Session, seconds: Option<u32>) -> Result<(), Refusal> {
        if self.stage != Stage::Finished {
            return RefusalCode::WrongPhase.refuse("Finish this game first.");
        }
        self.record(Event::Deal(Plan::new(session, seconds)));
        Ok(())
    }
}
