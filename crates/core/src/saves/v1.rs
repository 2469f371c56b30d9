//! Version 1 of the saved types. Released: its stored shape never changes.
//!
//! A name that this release does not know, such as a later game's, reads as `Unknown`.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub(crate) struct Deal {
    pub(super) game: Game,
    pub(super) score: u64,
    pub(super) rounds: Vec<Dealt>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Dealt {
    pub(super) lives: u32,
    pub(super) repeats_cost: bool,
    pub(super) even_money: bool,
    pub(super) blind: bool,
    pub(super) entry: Entry,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Entry {
    pub(super) mode: Mode,
    pub(super) language: String,
    pub(super) accents: Accents,
    pub(super) keyboard: String,
    pub(super) cells: Vec<(String, Option<char>)>,
    pub(super) accept: Vec<String>,
    pub(super) text: Option<String>,
    pub(super) hint: Option<String>,
    pub(super) note: Option<String>,
    pub(super) source: Option<String>,
    pub(super) category: Option<String>,
    pub(super) unit: Option<String>,
    pub(super) pack: Option<Arc<str>>,
    pub(super) difficulty: Option<Difficulty>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Game {
    Hangman,
    Wagers,
    Mixed,
    #[serde(other)]
    Unknown,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Mode {
    Hangman,
    Wagers,
    #[serde(other)]
    Unknown,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Accents {
    Lenient,
    Strict,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Difficulty {
    Easy,
    Medium,
    Hard,
}

/// The only row that was stored without a version.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Step {
    Move {
        made: Made,
        /// Present if the move ended its round.
        points: Option<i64>,
        /// Present if the move was made on another entry than the one dealt.
        secret: Option<Box<Entry>>,
    },
    Next {
        score: u64,
    },
    Finish,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Made {
    Stake(u64),
    Guess(char),
    Solved,
    WrongSolve(String),
    ShowHint,
    Uncover(char),
    GiveUp,
}

/// A row of a room.
#[derive(Deserialize)]
pub(crate) struct Stamped {
    /// The round's running time, in milliseconds.
    pub(crate) at: u64,
    pub(crate) event: Event,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Event {
    Deal { deal: Deal, seconds: Option<u32> },
    Join { name: String, token: String },
    Admit(usize),
    Remove(usize),
    SetScore { player: usize, score: u64 },
    Open { fresh_start: u64, max_stake: u64 },
    Move { player: usize, step: Step },
    Tick,
    Pause,
    Unpause,
    Close,
    Void,
    Finish,
}
