//! Version 2 of the saved types, in which a finished round is stored with its result.
//!
//! A name that this release does not know, such as a later game's, reads as `Unknown`.

use serde::{Deserialize, Serialize};

pub(super) use super::names::{Game, Mode, Scoring, Twist};
use super::v1;

#[derive(Serialize, Deserialize)]
pub(crate) struct Deal {
    pub(super) game: Game,
    pub(super) score: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) survival: bool,
    /// The date of a daily game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) day: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) players: Vec<String>,
    pub(super) rounds: Vec<Dealt>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Dealt {
    pub(super) mode: Mode,
    pub(super) lives: u32,
    pub(super) scoring: Scoring,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) twists: Vec<Twist>,
    pub(super) entry: Entry,
}

#[serde_with::skip_serializing_none]
#[derive(Serialize, Deserialize)]
pub(crate) struct Entry {
    /// Its `mode` says only whether the board is of letters or of digits.
    #[serde(flatten)]
    pub(super) board: v1::Entry,
    pub(super) made_for: Mode,
    pub(super) points: Option<u32>,
    pub(super) within: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) exact: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) wrong: Vec<String>,
    pub(super) section: Option<String>,
    pub(super) image: Option<Image>,
    pub(super) image_text: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Image {
    pub(super) file: String,
    pub(super) id: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Made {
    Stake(u64),
    Guess(char),
    Solved,
    WrongSolve(String),
    /// In ASCII digits, with a point.
    Estimate(String),
    Answer(String),
    ShowClue,
    ShowHint,
    Uncover(char),
    GiveUp,
}

/// A row of a session.
#[derive(Serialize, Deserialize)]
pub(crate) struct Row {
    pub(crate) version: u32,
    pub(crate) step: Step,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Step {
    Move(Move),
    Next { score: u64 },
    Finish,
}

#[serde_with::skip_serializing_none]
#[derive(Serialize, Deserialize)]
pub(crate) struct Move {
    pub(super) made: Made,
    /// Present if the move ended its round.
    pub(super) ending: Option<Ending>,
    /// Present if the move was made on another entry than the one dealt.
    pub(super) secret: Option<Box<Entry>>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Ending {
    pub(super) won: bool,
    pub(super) points: i64,
}

/// A row of a room. It says where the room stood, so that it finds its place even if a row before
/// it is lost.
#[derive(Serialize, Deserialize)]
pub(crate) struct Stamped {
    pub(crate) version: u32,
    pub(crate) game: usize,
    pub(crate) round: usize,
    /// The round's running time, in milliseconds.
    pub(crate) at: u64,
    pub(crate) event: Event,
}

/// The events of a room. `rooms/event.rs` says what each one means.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Event {
    Deal { deal: Deal, seconds: Option<u32> },
    Describe { title: String, settings: String },
    Door(DoorEvent),
    Open(Opening),
    Move { player: usize, made: Move },
    Withdraw(Vec<usize>),
    Offer(Offers),
    Back { player: usize, index: usize },
    Tick,
    Pause,
    Unpause,
    Close(Vec<RoundResult>),
    Void { refunded: Vec<(usize, i64)> },
    Unvoid,
    Appeal { players: Vec<usize>, points: Option<u64> },
    Teams { names: Vec<String>, players_choose: bool },
    Place(Vec<(usize, usize)>),
    ChooseTeam { player: usize, team: usize },
    SetScore { player: usize, score: u64 },
    Finish,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum DoorEvent {
    Join { player: usize, name: String, token: String },
    Admit(Vec<usize>),
    Remove(Vec<usize>),
    Rename { player: usize, name: String },
    AllowName(String),
    Reseat { player: usize, token: Option<String> },
    Lock(bool),
    Erased { player: usize },
}

/// The terms on which a round opens.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Opening {
    /// What a player at 0 has to stake.
    pub(crate) fresh_start: u64,
    pub(crate) max_stake: u64,
    /// The score of a player whose first round this is.
    pub(crate) entry_score: u64,
}

/// The guesses that players may back, the lowest first.
#[derive(Serialize, Deserialize)]
pub(crate) struct Offers {
    pub(crate) guesses: Vec<Offer>,
    /// How many of the guesses are below the answer.
    pub(crate) below: usize,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Offer {
    pub(crate) text: String,
    pub(crate) odds: u64,
    pub(crate) pays: u64,
    pub(crate) nearest: bool,
    pub(crate) exact: bool,
}

/// What one player made of a round. A room stores a thousand at once, so zeros are left out.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct RoundResult {
    pub(crate) player: usize,
    /// Their score as the round opened.
    pub(crate) before: u64,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) fresh_start: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) points: i64,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) won: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) misses: u32,
    pub(crate) millis: u32,
    /// The time that counts in a tie.
    pub(crate) ranked_millis: u32,
    /// The player made no guess.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) untried: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) gave_up: bool,
    /// The chip that the round cost the player.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) chip: u8,
    /// In a tie-break, 1 for the nearest guess, 2 for the next, and so on.
    #[serde(skip_serializing_if = "is_default")]
    pub(crate) nearness: u32,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
