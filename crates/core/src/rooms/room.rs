//! A room: everyone gets the same question at the same time, each on a private board.
//!
//! A room is the sum of its events. The public methods ask the rules and record what they said as
//! an event. Restoring a room enacts the same events again, and asks no rule.

mod answers;
mod betting;
mod door;
mod drafts;
mod enact;
mod erase;
mod host;
mod ledger;
mod lesson;
mod report;
mod restore;
mod settle;
mod standings;
mod teams;
mod view;

use std::sync::{Arc, OnceLock};

pub use answers::{Answerer, Nearest, TypedAnswer};
pub use door::SeatStatus;
pub use erase::Eraser;
pub use host::Command;
pub(crate) use lesson::Asked;
pub use lesson::Lesson;
use quizzard_messages::message;
pub use report::{ClosedRound, PlayerResult};
use serde::Serialize;
pub use standings::Standing;
pub use teams::TeamStanding;
pub use view::{RoomQuestion, RoomView, RosterLine, Tally};

use self::answers::Answers;
use self::betting::Bets;
use self::door::{Door, Seat};
use self::ledger::Ledger;
use self::standings::FinalPlaces;
use self::teams::Teams;
use crate::entries::entry::Entry;
use crate::play::protocol::{Action, Refusal, RefusalCode, Request, Verdict};
use crate::play::rules::Rules;
use crate::play::session::Session;
use crate::saves;
use crate::saves::v2::{self, Event, Stamped};

/// How often a running timer is recorded, and so the most that a restart gives back.
const TICK_MILLIS: u64 = 1_000;

/// Where a room's game stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum RoomPhase {
    /// It has yet to start.
    #[default]
    Lobby,
    /// A round is being played.
    Open,
    /// That round's answer is showing.
    Closed,
    /// It is over.
    Finished,
}

/// These are kept up to date, so that one guess costs the same in any room.
#[derive(Clone, Copy, Debug, Default)]
struct Counts {
    /// Playing or waiting.
    seated: usize,
    playing: usize,
    /// With a board in the open round, and those of them who have not finished its step.
    in_round: usize,
    busy: usize,
}

/// A game for many players and a host. A player is known by the number that [`join`](Self::join) gives.
///
/// It has no clock: `now` is in milliseconds from any fixed moment.
///
/// ```
/// # use quizzard_core::*;
/// let entry = Entry::new("cat", Details::default(), &Spelling::default())?;
/// let mut room = Room::new(&Session::new(Game::Hangman, [entry], &Options::default())?, Some(30));
/// let player = room.join("Ada", "a secret token")?;
/// room.command(&Command::Start, 0)?;
/// room.apply(player, Action::solve("cat").into(), 4_000)?;
/// assert_eq!(room.report()[0].results[0].points, 60);
///
/// let restored = Room::restore(room.take_unsaved())?;
/// assert_eq!(restored.view(player), room.view(player));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Room {
    deal: Vec<(Entry, Rules)>,
    is_as_written: bool,
    seconds: Option<u32>,
    title: String,
    settings: String,
    game: usize,
    round: usize,
    stage: RoomPhase,
    paused: bool,
    bets: Option<Bets>,
    /// Those of the round that has closed, once someone asks. Restoring a room needs none of its earlier rounds'.
    answers: OnceLock<Answers>,
    teams: Teams,
    /// The step's running time, when that was last brought up to date, and what it last was in an event.
    elapsed: u64,
    synced: Option<u64>,
    recorded: u64,
    seats: Vec<Seat>,
    door: Door,
    ledger: Ledger,
    /// The players who have a place, the winner first.
    ranking: Vec<usize>,
    counts: Counts,
    epoch: u64,
    unsaved: Vec<String>,
    earlier_games: Vec<Arc<FinalPlaces>>,
}

impl Room {
    /// A lobby for the game that `session` was dealt, with `seconds` for each round if it is timed.
    pub fn new(session: &Session, seconds: Option<u32>) -> Self {
        let mut room = Self::default();
        room.record_deal(session, seconds);
        room
    }

    /// Gives the game just dealt a `title`, and keeps the front's own `settings` with it.
    pub fn describe(&mut self, title: &str, settings: &str) {
        self.record(Event::Describe { title: title.to_owned(), settings: settings.to_owned() });
    }

    /// What the game was [described](Self::describe) as, or else the title of its first entry's pack.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The settings that the game was [described](Self::describe) with, if any.
    pub fn settings(&self) -> &str {
        &self.settings
    }

    /// The events since the last call, to be stored after those before them.
    pub fn take_unsaved(&mut self) -> Vec<String> {
        std::mem::take(&mut self.unsaved)
    }

    /// Whether [`take_unsaved`](Self::take_unsaved) has anything to give.
    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// Plays a request on `player`'s own board.
    ///
    /// # Errors
    ///
    /// If the rules do not allow it.
    pub fn apply(&mut self, player: usize, request: Request, now: u64) -> Result<Verdict, Refusal> {
        self.tick(now);
        let action = request.for_round(self.round)?;
        let seat = self.seats.get(player).filter(|seat| seat.status == SeatStatus::Playing);
        let round = match seat.and_then(|seat| seat.round.as_ref()) {
            _ if action == Action::Next => return RefusalCode::WrongPhase.because(message!("refusal-host-moves-on")),
            _ if self.paused => return RefusalCode::WrongPhase.because(message!("refusal-paused")),
            Some(round) if self.stage == RoomPhase::Open => round,
            _ => return RefusalCode::WrongPhase.because(message!("refusal-no-board")),
        };
        let mut verdict = Verdict::Ok;
        if let Some(bets) = &self.bets {
            self.record(self.decide_bet(bets, player, &action)?);
        } else {
            // Tried on a copy, because the room itself changes only through events.
            let mut trial = round.clone();
            let judged = trial.apply(&action)?;
            if !trial.game().seals_results(trial.rules) {
                verdict = judged;
            }
            if let Some(made) = v2::Move::latest(&trial, &trial.entry) {
                self.record(Event::Move { player, made });
            }
        }
        self.close_if_all_done();
        Ok(verdict)
    }

    /// Lets time pass, and ends the step if its time is up.
    pub fn tick(&mut self, now: u64) {
        let passed = self.synced.replace(now).map_or(0, |then| now.saturating_sub(then));
        if self.stage == RoomPhase::Open && !self.paused {
            self.elapsed = self.elapsed.saturating_add(passed).min(self.time_limit().unwrap_or(u64::MAX));
        }
        if self.is_counting_down() && Some(self.elapsed) == self.time_limit() {
            self.hand_in_drafts();
            self.record(self.end_of_step());
        } else if self.is_counting_down() && self.elapsed >= self.recorded + TICK_MILLIS {
            self.record(Event::Tick);
        }
    }

    /// Whether a timer is running, and so needs [`tick`](Self::tick).
    pub fn is_counting_down(&self) -> bool {
        self.stage == RoomPhase::Open && !self.paused && self.seconds.is_some()
    }

    /// Whether the game has yet to start.
    pub fn is_in_lobby(&self) -> bool {
        self.stage == RoomPhase::Lobby
    }

    /// A number that changes whenever the room moves on for everyone.
    pub fn epoch(&self) -> u64 {
        self.epoch
    }

    /// How many have ever joined, and how many are still playing the round. These change without
    /// the [`epoch`](Self::epoch).
    pub fn counts(&self) -> (usize, usize) {
        (self.seats.len(), self.counts.busy)
    }

    /// How many of `player`'s actions have been accepted.
    pub fn moves(&self, player: usize) -> u64 {
        self.seats.get(player).map_or(0, |seat| seat.moves)
    }

    /// The entries of every game's closed rounds, in order.
    pub fn entries_played(&self) -> impl ExactSizeIterator<Item = &Entry> {
        self.ledger.pages().iter().map(|page| &page.entry)
    }

    /// The entries of the rounds that have yet to close. Their answers are secret.
    pub fn entries_to_come(&self) -> impl ExactSizeIterator<Item = &Entry> {
        self.deal.iter().skip(self.rounds_closed()).map(|(entry, _)| entry)
    }

    /// The word for the host's page to read out, while a [dictated](crate::View::dictated) round is open. It is the answer.
    pub fn dictation(&self) -> Option<&str> {
        let (entry, rules) = self.deal.get(self.round.checked_sub(1)?).filter(|_| self.stage == RoomPhase::Open)?;
        rules.mode.play().dictates(entry).then(|| entry.answer())
    }

    fn rounds_closed(&self) -> usize {
        self.round - usize::from(self.stage == RoomPhase::Open)
    }

    fn time_limit(&self) -> Option<u64> {
        self.seconds.map(|seconds| u64::from(seconds) * 1_000)
    }

    fn close_if_all_done(&mut self) {
        if self.stage == RoomPhase::Open && self.counts.busy == 0 && self.counts.in_round > 0 {
            self.record(self.end_of_step());
        }
    }

    fn record_deal(&mut self, session: &Session, seconds: Option<u32>) {
        let deal = v2::Deal::new(&session.terms, &session.deal);
        self.record(Event::Deal { deal, seconds });
    }

    fn record(&mut self, event: Event) {
        let stamped = self.stamp(event);
        self.unsaved.push(saves::write(&stamped));
        let enacted = self.enact(stamped);
        debug_assert!(enacted.is_ok(), "the rules allowed an event that does not fit the room");
        self.recorded = self.elapsed;
    }

    fn stamp(&self, event: Event) -> Stamped {
        Stamped { version: saves::VERSION, game: self.game, round: self.round, at: self.elapsed, event }
    }
}
