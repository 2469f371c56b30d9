//! Version 1 of a room's saved events.

use serde::{Deserialize, Serialize};

use crate::save::v1::{Deal, Step};
use crate::session::Session;

#[derive(Serialize, Deserialize)]
pub(super) struct Stamped {
    /// The round's running time, in milliseconds.
    pub(super) at: u64,
    pub(super) event: Event,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Event {
    Deal(Plan),
    Join {
        name: String,
        token: String,
    },
    Admit(usize),
    Remove(usize),
    SetScore {
        player: usize,
        score: u64,
    },
    /// Opens the next round, in which a player at 0 has `fresh_start`.
    Open {
        fresh_start: u64,
        max_stake: u64,
    },
    Move {
        player: usize,
        step: Step,
    },
    Tick,
    Pause,
    Unpause,
    Close,
    Void,
    Finish,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Plan {
    pub(super) deal: Deal,
    pub(super) seconds: Option<u32>,
}

impl Plan {
    pub(super) fn new(session: &Session, seconds: Option<u32>) -> Self {
        Self { deal: Deal::new(session.game, session.game.starting_score(), &session.deal), seconds }
    }
}
