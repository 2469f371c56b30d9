//! Version 2 of the saved types, in which a finished round is stored with its result.
//!
//! A name that this release does not know, such as a later game's, reads as `Unknown`.

use serde::{Deserialize, Serialize};

pub(super) use super::names::{Game, Mode, Twist};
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

#[derive(Serialize, Deserialize)]
pub(crate) struct Entry {
    /// Its `mode` says only whether the board is of letters or of digits.
    #[serde(flatten)]
    pub(super) board: v1::Entry,
    pub(super) made_for: Mode,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) points: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) within: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) exact: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) wrong: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) section: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) image: Option<Image>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) image_text: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Image {
    pub(super) file: String,
    pub(super) id: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Scoring {
    Merit,
    Points,
    Balance,
    Chips,
    #[serde(other)]
    Unknown,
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

#[derive(Serialize, Deserialize)]
pub(crate) struct Move {
    pub(super) made: Made,
    /// Present if the move ended its round.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) ending: Option<Ending>,
    /// Present if the move was made on another entry than the one dealt.
    #[serde(skip_serializing_if = "Option::is_none")]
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

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Event {
    Deal {
        deal: Deal,
        seconds: Option<u32>,
    },
    /// What the front has to say of the game just dealt.
    Describe {
        title: String,
        settings: String,
    },
    Door(DoorEvent),
    Open(Opening),
    Move {
        player: usize,
        made: Move,
    },
    /// Takes these players' boards away, so that they are no part of the open round.
    Withdraw(Vec<usize>),
    /// Ends the guessing, and starts the clock again for the bets.
    Offer(Offers),
    Back {
        player: usize,
        index: usize,
    },
    Tick,
    Pause,
    Unpause,
    Close(Vec<RoundResult>),
    /// Voids the closed round. `refunded` is what the host had already undone by hand for each player.
    Void {
        refunded: Vec<(usize, i64)>,
    },
    Unvoid,
    /// The host's ruling on these players' typed answer. With `points` they win the closed round, and without they
    /// lose.
    Appeal {
        players: Vec<usize>,
        points: Option<u64>,
    },
    /// Replaces the room's teams. Nobody is in one yet.
    Teams {
        names: Vec<String>,
        players_choose: bool,
    },
    /// Puts each of these players in a team.
    Place(Vec<(usize, usize)>),
    /// Puts one player in the team that they chose.
    ChooseTeam {
        player: usize,
        team: usize,
    },
    SetScore {
        player: usize,
        score: u64,
    },
    /// Ends the game after the last closed round.
    Finish,
}

/// A change to who is in a room.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum DoorEvent {
    Join {
        player: usize,
        name: String,
        token: String,
    },
    Admit(Vec<usize>),
    Remove(Vec<usize>),
    Rename {
        player: usize,
        name: String,
    },
    AllowName(String),
    /// Gives the seat to another phone's token. Without a token, the seat waits for a new phone.
    Reseat {
        player: usize,
        token: Option<String>,
    },
    Lock(bool),
    /// Replaces the `Join` of a player who has been erased, so that later players keep their numbers.
    Erased {
        player: usize,
    },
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
