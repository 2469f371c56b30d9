//! What the host may do, and when. Each command is valid only in certain states, so that a double tap is refused.

use quizzard_messages::message;
use serde::Deserialize;

use super::answers::Ruling;
use super::{Room, RoomPhase, SeatStatus};
use crate::play::name;
use crate::play::protocol::{Refusal, RefusalCode, check_round};
use crate::play::rules::MAX_SCORE;
use crate::play::session::Session;
use crate::rooms::event::{DoorEvent, Event};

/// Something that a room's host does.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "action", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are players' numbers, and a new score, name or team")]
pub enum Command {
    /// Opens the first round.
    Start,
    /// Ends the round, or its first step if bets follow. Whoever has not finished has lost it.
    Close,
    /// Stops the timer and the players.
    Pause,
    /// Lets the timer and the players continue.
    Unpause,
    /// Opens the next round, or finishes the game.
    Next,
    /// Ends the round if it is open, and takes back its points and time. Points that the host has already taken back by
    /// a correction are not taken twice.
    Void,
    /// Lets a newcomer in, or a removed player back.
    Admit { player: usize },
    /// Takes a player out of the game and of the open round, but keeps their score.
    Remove { player: usize },
    /// Corrects a score between rounds.
    SetScore { player: usize, score: u64 },
    /// Lets the void round count again, until the next opens.
    Unvoid,
    /// Finishes the game now. An open round does not count.
    End,
    /// Lets in everyone who is waiting.
    AdmitAll,
    /// Removes all of these players.
    RemoveAll { players: Vec<usize> },
    /// Changes a player's name, in every table and report.
    Rename { player: usize, name: String },
    /// Vouches for a name: see [`Room::knows_name`].
    AllowName { name: String },
    /// Frees a seat from its phone, so that the next phone to join under the player's name takes the seat.
    MoveSeat { player: usize },
    /// Lets nobody new join.
    Lock,
    /// Lets new players join again.
    Unlock,
    /// Lets a typed answer to the closed round count as right, for everyone who gave it. It
    /// is paid the entry's points, unless `points` gives it part of those.
    Accept {
        text: String,
        #[cfg_attr(test, ts(optional))]
        points: Option<u64>,
    },
    /// Undoes an `Accept` of this typed answer.
    Unaccept { text: String },
    /// Has a typed answer that was marked right count as wrong, for everyone who gave it.
    Reject { text: String },
    /// Undoes a `Reject` of this typed answer.
    Unreject { text: String },
    /// Names the room's teams, or removes them if `names` is empty. With `deal` the players are shared out among the
    /// teams, and otherwise they choose their own.
    SetTeams {
        names: Vec<String>,
        #[serde(default)]
        deal: bool,
    },
    /// Moves a player to another team.
    SetTeam { player: usize, team: usize },
}

fn not_now<T>() -> Result<T, Refusal> {
    RefusalCode::WrongPhase.because(message!("refusal-not-now"))
}

impl Room {
    /// Refuses a request that names any `round` but the current one.
    ///
    /// # Errors
    ///
    /// [`RefusalCode::StaleRound`].
    pub fn check_round(&self, round: Option<usize>) -> Result<(), Refusal> {
        check_round(round, self.round.number)
    }

    /// Carries out the host's `command`.
    ///
    /// # Errors
    ///
    /// If it does not fit the room as it stands.
    pub fn command(&mut self, command: &Command, now: u64) -> Result<(), Refusal> {
        self.tick(now);
        if (command, self.stage) == (&Command::Close, RoomPhase::Open) {
            self.hand_in_drafts();
        }
        for event in self.decide(command)? {
            self.record(event);
        }
        self.close_if_all_done();
        Ok(())
    }

    fn decide(&self, command: &Command) -> Result<Vec<Event>, Refusal> {
        let is_void = self.ledger.pages().last().is_some_and(|page| page.void);
        let can_overrule = self.stage == RoomPhase::Closed && !is_void;
        let event = match (command, self.stage) {
            (Command::Start, RoomPhase::Lobby) | (Command::Next, RoomPhase::Closed) => {
                match self.game.deal.get(self.round.number) {
                    Some(&(_, rules)) => {
                        return Ok(self.placement().into_iter().chain([Event::Open(self.opening(rules))]).collect());
                    }
                    None => Event::Finish,
                }
            }
            (Command::End, RoomPhase::Lobby | RoomPhase::Open | RoomPhase::Closed) => Event::Finish,
            (Command::Close, RoomPhase::Open) => self.end_of_step(),
            (Command::Pause, RoomPhase::Open) if !self.clock.paused => Event::Pause,
            (Command::Unpause, RoomPhase::Open) if self.clock.paused => Event::Unpause,
            (Command::Void, RoomPhase::Open) => {
                return Ok(vec![Event::Close(self.results()), Event::Void { refunded: Vec::new() }]);
            }
            (Command::Void, RoomPhase::Closed) if !is_void => Event::Void { refunded: self.ledger.refunds() },
            (Command::Unvoid, RoomPhase::Closed) if is_void => Event::Unvoid,
            (&Command::SetScore { player, score }, stage) => {
                self.status(player)?;
                if stage == RoomPhase::Open {
                    return RefusalCode::WrongPhase.because(message!("refusal-correct-later"));
                }
                Event::SetScore { player, score: score.min(MAX_SCORE) }
            }
            (Command::Accept { text, points }, _) if can_overrule => {
                return self.decide_ruling(text, Ruling::Accept(*points));
            }
            (Command::Unaccept { text }, _) if can_overrule => return self.decide_ruling(text, Ruling::Unaccept),
            (Command::Reject { text }, _) if can_overrule => return self.decide_ruling(text, Ruling::Reject),
            (Command::Unreject { text }, _) if can_overrule => return self.decide_ruling(text, Ruling::Unreject),
            (Command::SetTeams { names, deal }, _) => return self.decide_teams(names, *deal),
            (&Command::SetTeam { player, team }, _) => {
                self.status(player)?;
                self.check_team(team)?;
                Event::Place(vec![(player, team)])
            }
            (&Command::Remove { player }, _) => return self.removal(&[player]),
            (Command::RemoveAll { players }, _) => return self.removal(players),
            _ => Event::Door(self.decide_at_door(command)?),
        };
        Ok(vec![event])
    }

    fn decide_at_door(&self, command: &Command) -> Result<DoorEvent, Refusal> {
        match *command {
            Command::Admit { player } => match self.status(player)? {
                SeatStatus::Playing => not_now(),
                SeatStatus::Waiting => Ok(DoorEvent::Admit(vec![player])),
                SeatStatus::Removed => self.check_space().map(|()| DoorEvent::Admit(vec![player])),
            },
            Command::AdmitAll => self.admission().map_or_else(not_now, Ok),
            Command::Rename { player, ref name } => {
                self.status(player)?;
                let name = name::checked(name)?;
                self.check_name_is_free(&name, Some(player))?;
                Ok(DoorEvent::Rename { player, name })
            }
            Command::AllowName { ref name } => Ok(DoorEvent::AllowName(name::checked(name)?)),
            Command::MoveSeat { player } => {
                self.status(player)?;
                let is_free = self.seats[player].token.is_none();
                if is_free { not_now() } else { Ok(DoorEvent::Reseat { player, token: None }) }
            }
            Command::Lock if !self.door.locked => Ok(DoorEvent::Lock(true)),
            Command::Unlock if self.door.locked => Ok(DoorEvent::Lock(false)),
            _ => not_now(),
        }
    }

    fn status(&self, player: usize) -> Result<SeatStatus, Refusal> {
        match self.seats.get(player).filter(|seat| !seat.is_erased()) {
            Some(seat) => Ok(seat.status),
            None => RefusalCode::BadRequest.because(message!("refusal-no-such-player")),
        }
    }

    fn removal(&self, players: &[usize]) -> Result<Vec<Event>, Refusal> {
        let mut leaving = Vec::new();
        for &player in players {
            if self.status(player)? != SeatStatus::Removed {
                leaving.push(player);
            }
        }
        if leaving.is_empty() {
            return not_now();
        }
        let withdrawal = (self.stage == RoomPhase::Open).then(|| Event::Withdraw(leaving.clone()));
        Ok([Event::Door(DoorEvent::Remove(leaving))].into_iter().chain(withdrawal).collect())
    }

    /// Lets in everyone who is waiting, if anyone is.
    fn admission(&self) -> Option<DoorEvent> {
        let waiting: Vec<_> = self.players_who_are(SeatStatus::Waiting).collect();
        (!waiting.is_empty()).then_some(DoorEvent::Admit(waiting))
    }

    /// Opens the lobby of a new game, as [`new`](Self::new) does, with the same players and their
    /// totals. Those who were waiting come in, unless the room is locked.
    ///
    /// # Errors
    ///
    /// Unless the last game has finished.
    pub fn again(&mut self, session: &Session, seconds: Option<u32>) -> Result<(), Refusal> {
        if self.stage != RoomPhase::Finished {
            return RefusalCode::WrongPhase.because(message!("refusal-game-unfinished"));
        }
        self.record_deal(session, seconds);
        if let Some(admission) = self.admission().filter(|_| !self.door.locked) {
            self.record(Event::Door(admission));
        }
        Ok(())
    }
}
