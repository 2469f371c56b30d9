//! A room: everyone gets the same question at the same time, each on a private board.
//!
//! A room is the sum of its events. The public methods check the rules and record an event, and
//! restoring a room enacts the same events again.

mod enact;
mod event;
mod host;
mod report;
mod view;

use std::collections::{HashMap, HashSet};

pub use host::Command;
pub use report::{ClosedRound, PlayerResult};
use serde::Serialize;
use unicode_segmentation::UnicodeSegmentation;
pub use view::RoomView;

use self::event::{Event, Plan, Stamped};
use crate::entry::Entry;
use crate::protocol::{Action, Refusal, RefusalCode, Request, Verdict};
use crate::round::Round;
use crate::rules::Rules;
use crate::save::{self, RestoreError, v1};
use crate::session::Session;
use crate::text;

const MAX_PLAYERS: usize = 2_000;
const MAX_NAME_CHARS: usize = 24;
/// So that doubling cannot settle the evening.
const MAX_STAKE: u64 = 200;
/// How often a running timer is recorded, and so the most that a restart gives back.
const TICK_MILLIS: u64 = 1_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Stage {
    #[default]
    Lobby,
    Open,
    Closed,
    Finished,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Status {
    #[default]
    Playing,
    Waiting,
    Removed,
}

#[derive(Clone, Debug, Default)]
struct Seat {
    name: String,
    status: Status,
    /// Has not had a round of this game yet.
    newcomer: bool,
    /// As of the last closed round.
    score: u64,
    /// The scores of the room's earlier games.
    banked: u64,
    millis: u64,
    place: Option<usize>,
    round: Option<Round>,
    finished_at: Option<u64>,
    moves: u64,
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
    starting_score: u64,
    seconds: Option<u32>,
    game: usize,
    round: usize,
    stage: Stage,
    paused: bool,
    /// The round's running time, and when that was last brought up to date.
    elapsed: u64,
    synced: Option<u64>,
    recorded: u64,
    seats: Vec<Seat>,
    tokens: HashMap<String, usize>,
    names: HashSet<String>,
    closed: Vec<ClosedRound>,
    /// These four are kept up to date, so that one guess costs the same in any room.
    leaders: Vec<usize>,
    playing: usize,
    in_round: usize,
    busy: usize,
    epoch: u64,
    unsaved: Vec<String>,
}

impl Room {
    /// A lobby for the game that `session` was dealt, with `seconds` for each round if it is timed.
    pub fn new(session: &Session, seconds: Option<u32>) -> Self {
        let mut room = Self::default();
        room.record(Event::Deal(Plan::new(session, seconds)));
        room
    }

    /// The events since the last call, to be stored after those before them.
    pub fn take_unsaved(&mut self) -> Vec<String> {
        std::mem::take(&mut self.unsaved)
    }

    /// Whether [`take_unsaved`](Self::take_unsaved) has anything to give.
    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// Continues a room from all its stored events. A running timer comes back paused.
    ///
    /// # Errors
    ///
    /// If they are damaged, or from a later release.
    pub fn restore(events: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, RestoreError> {
        let mut room = Self::default();
        for event in events {
            let Stamped { at, event } = save::read_versioned(event.as_ref())?;
            room.elapsed = at;
            room.enact(event).ok_or(RestoreError::Corrupt)?;
        }
        if room.deal.is_empty() {
            return Err(RestoreError::Corrupt);
        }
        if room.is_counting_down() {
            room.record(Event::Pause);
        }
        Ok(room)
    }

    /// Seats a player who will be known by `token`, or finds the one who already is.
    /// After the start, a newcomer waits for the host.
    ///
    /// # Errors
    ///
    /// If the name is blank, too long or taken, or the room is full.
    pub fn join(&mut self, name: &str, token: &str) -> Result<usize, Refusal> {
        if let Some(player) = self.player(token) {
            return Ok(player);
        }
        let name = text::tidy(name);
        if self.seats.len() >= MAX_PLAYERS {
            RefusalCode::Limit.refuse("This room is at its limit of 2,000 players.")
        } else if name.graphemes(true).count() > MAX_NAME_CHARS || name.len() > 12 * MAX_NAME_CHARS {
            RefusalCode::BadName.refuse("That name is past the limit of 24 characters. Could you shorten it?")
        } else if name_key(&name).is_empty() || name.contains(text::is_control) {
            RefusalCode::BadName.refuse("Please type a name that the others can read.")
        } else if self.names.contains(&name_key(&name)) {
            RefusalCode::BadName.refuse("Someone here already has that name. Try adding an initial.")
        } else {
            self.record(Event::Join { name, token: token.to_owned() });
            Ok(self.seats.len() - 1)
        }
    }

    /// The player who joined with `token`.
    pub fn player(&self, token: &str) -> Option<usize> {
        self.tokens.get(token).copied()
    }

    /// Plays a request on `player`'s own board.
    ///
    /// # Errors
    ///
    /// If the rules do not allow it.
    pub fn apply(&mut self, player: usize, request: Request, now: u64) -> Result<Verdict, Refusal> {
        self.tick(now);
        let action = request.for_round(self.round)?;
        let seat = self.seats.get_mut(player).filter(|seat| seat.status == Status::Playing);
        let round = match seat.and_then(|seat| seat.round.as_mut()) {
            _ if action == Action::Next => return RefusalCode::WrongPhase.refuse("The host moves the room on."),
            _ if self.paused => return RefusalCode::WrongPhase.refuse("The host has paused the game."),
            Some(round) if self.stage == Stage::Open => round,
            _ => return RefusalCode::WrongPhase.refuse("Wait for the host to open a round for you."),
        };
        // Tried on a copy, because the room itself changes only through events.
        let mut trial = round.clone();
        let verdict = trial.apply(&action)?;
        if let Some(made) = trial.moves.last() {
            self.record(Event::Move { player, step: v1::Step::of_move(made, &trial, &trial.entry) });
        }
        self.close_if_all_done();
        Ok(verdict)
    }

    /// Lets time pass, and closes the round if its time is up.
    pub fn tick(&mut self, now: u64) {
        let passed = self.synced.replace(now).map_or(0, |then| now.saturating_sub(then));
        if self.stage == Stage::Open && !self.paused {
            self.elapsed = self.elapsed.saturating_add(passed).min(self.time_limit().unwrap_or(u64::MAX));
        }
        if self.is_counting_down() && Some(self.elapsed) == self.time_limit() {
            self.record(Event::Close);
        } else if self.is_counting_down() && self.elapsed >= self.recorded + TICK_MILLIS {
            self.record(Event::Tick);
        }
    }

    /// Whether a timer is running, and so needs [`tick`](Self::tick).
    pub fn is_counting_down(&self) -> bool {
        self.stage == Stage::Open && !self.paused && self.seconds.is_some()
    }

    /// Whether the game has yet to start.
    pub fn is_in_lobby(&self) -> bool {
        self.stage == Stage::Lobby
    }

    /// A number that changes whenever the room moves on for everyone.
    pub fn epoch(&self) -> u64 {
        self.epoch
    }

    /// How many have ever joined, and how many are still playing the round. These change without
    /// the [`epoch`](Self::epoch).
    pub fn counts(&self) -> (usize, usize) {
        (self.seats.len(), self.busy)
    }

    /// How many of `player`'s actions have been accepted.
    pub fn moves(&self, player: usize) -> u64 {
        self.seats.get(player).map_or(0, |seat| seat.moves)
    }

    fn time_limit(&self) -> Option<u64> {
        self.seconds.map(|seconds| u64::from(seconds) * 1_000)
    }

    fn close_if_all_done(&mut self) {
        if self.stage == Stage::Open && self.busy == 0 && self.in_round > 0 {
            self.record(Event::Close);
        }
    }

    fn record(&mut self, event: Event) {
        let stamped = Stamped { at: self.elapsed, event };
        self.unsaved.push(save::write_versioned(&stamped));
        let enacted = self.enact(stamped.event);
        debug_assert!(enacted.is_some(), "the rules allowed an event that does not fit the room");
        self.recorded = self.elapsed;
    }
}

impl Seat {
    fn is_in_round(&self) -> bool {
        self.status == Status::Playing && self.round.is_some()
    }
}

/// What makes two names look the same: neither case, nor spaces, nor characters that draw nothing.
fn name_key(name: &str) -> String {
    let invisible = icu_properties::CodePointSetData::new::<icu_properties::props::DefaultIgnorableCodePoint>();
    name.to_lowercase().replace(|c: char| c == ' ' || c == '\u{2800}' || invisible.contains(c), "")
}
