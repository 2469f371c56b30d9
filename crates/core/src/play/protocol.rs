//! What a player sends and gets back. Every front speaks these same messages.

use quizzard_messages::{Message, message};
use serde::{Deserialize, Deserializer, Serialize};

use crate::play::session::Session;
use crate::view::View;

/// The most bytes in one request.
pub const MAX_REQUEST_BYTES: usize = 16 * 1024;

/// Something that a player does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "action", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// Tries one letter or digit.
    Guess {
        /// The letter or digit.
        text: String,
    },
    /// Tries the whole answer.
    Solve {
        /// The answer.
        text: String,
    },
    /// Buys a hint for a life.
    Hint,
    /// Stakes points on a Wagers question.
    Stake {
        /// How many.
        #[serde(deserialize_with = "whole_number")]
        points: u64,
    },
    /// Loses the round.
    GiveUp,
    /// Moves on from a round that is over.
    Next,
    /// In a room: backs one of the guesses on offer.
    Back {
        /// Its place among the [guesses](crate::Betting::guesses), from 0.
        index: usize,
    },
}

/// Accepts a negative or huge stake by clamping it to `u64`, so that the rules can explain what is wrong with it.
fn whole_number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    match f64::deserialize(deserializer)? {
        number if number.fract() == 0.0 => Ok(number as u64),
        _ => Err(serde::de::Error::custom("`points` must be a whole number")),
    }
}

impl Action {
    /// [`Action::Guess`] with `text`.
    pub fn guess(text: impl Into<String>) -> Self {
        Self::Guess { text: text.into() }
    }

    /// [`Action::Solve`] with `text`.
    pub fn solve(text: impl Into<String>) -> Self {
        Self::Solve { text: text.into() }
    }

    /// [`Action::Stake`] with `points`.
    pub fn stake(points: u64) -> Self {
        Self::Stake { points }
    }
}

/// An action, and optionally the round that it is meant for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Request {
    /// What to do.
    #[serde(flatten)]
    pub action: Action,
    /// When given, the request is refused in any other round.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub round: Option<usize>,
}

impl Request {
    /// Reads a message such as `{"action": "guess", "text": "e"}`.
    ///
    /// # Errors
    ///
    /// [`RefusalCode::BadRequest`] if the message is no action, or is past [`MAX_REQUEST_BYTES`].
    pub fn from_json(message: &[u8]) -> Result<Self, Refusal> {
        if message.len() > MAX_REQUEST_BYTES {
            return RefusalCode::BadRequest.because(message!("refusal-request-too-large"));
        }
        serde_json::from_slice(message).or_else(|error| {
            let cause = crate::text::printable(&error.to_string());
            let example = r#"{"action": "guess", "text": "e"}"#;
            RefusalCode::BadRequest.because(message!("refusal-not-an-action", example = example, cause = cause))
        })
    }

    pub(crate) fn for_round(self, current: usize) -> Result<Action, Refusal> {
        check_round(self.round, current).map(|()| self.action)
    }
}

pub(crate) fn check_round(named: Option<usize>, current: usize) -> Result<(), Refusal> {
    match named.filter(|&round| round != current) {
        Some(round) => {
            RefusalCode::StaleRound.because(message!("refusal-other-round", named = round, current = current))
        }
        None => Ok(()),
    }
}

impl From<Action> for Request {
    fn from(action: Action) -> Self {
        Self { action, round: None }
    }
}

/// What came of an accepted action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// A right guess or solve.
    Hit,
    /// A wrong guess or solve.
    Miss,
    /// Any other action.
    Ok,
}

/// Why an action was refused. A refusal costs nothing and changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[error("{message}")]
#[non_exhaustive]
pub struct Refusal {
    /// The reason, for programs.
    pub code: RefusalCode,
    /// The reason, for players, in the thread's [language](quizzard_messages::Locale).
    pub message: String,
}

/// The kinds of [`Refusal`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RefusalCode {
    /// It has been tried in this round.
    AlreadyGuessed,
    /// The guess matches no key.
    NotGuessable,
    /// The solve does not fit the board.
    WrongLength,
    /// No hint can be had now.
    NoHint,
    /// The stake is under 1, or more than the player may stake.
    StakeOutOfRange,
    /// The action does not belong in this phase.
    WrongPhase,
    /// The request names another round.
    StaleRound,
    /// The message is no action.
    BadRequest,
    /// A player's name is blank, too long or taken.
    BadName,
    /// The room is full.
    Limit,
    /// The host has locked the room.
    Locked,
}

impl RefusalCode {
    /// A refusal with this code, for a `reason` from the catalogue.
    pub fn because<T>(self, reason: Message) -> Result<T, Refusal> {
        Err(Refusal { code: self, message: reason.into() })
    }
}

/// The answer to a request: a `result` or an `error`, and the view after it.
#[serde_with::apply(Option => #[serde(default, skip_serializing_if = "Option::is_none")])]
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Reply {
    /// What came of the action, if it was accepted.
    pub result: Option<Verdict>,
    /// Why not, if it was refused.
    pub error: Option<Refusal>,
    /// What to draw now.
    pub view: View,
    /// The board in words, for a screen reader.
    pub spoken: Option<String>,
    /// The word to read out in a dictated round. It is the answer.
    pub dictate: Option<String>,
    /// The sentence to read out after that word. It holds the answer.
    pub sentence: Option<String>,
}

impl Reply {
    /// Pairs what [`Session::apply`] returned with the view after it.
    pub fn new(result: Result<Verdict, Refusal>, view: View) -> Self {
        Self::from(view).with_result(result)
    }

    /// Adds what came of an action.
    pub fn with_result(self, result: Result<Verdict, Refusal>) -> Self {
        Self { result: result.as_ref().ok().copied(), error: result.err(), ..self }
    }

    /// Adds `spoken`, `dictate` and `sentence`, for a front that can speak. The view must be that of `session`.
    pub fn with_speech(self, session: &Session) -> Self {
        let spoken = self.view.spoken_board().map(String::from);
        let sentence = session.current.dictated().and_then(|entry| entry.details().sentence.clone());
        Self { spoken, dictate: session.dictation().map(String::from), sentence, ..self }
    }
}

/// The reply when no action was asked for, as at the start of a game.
impl From<View> for Reply {
    fn from(view: View) -> Self {
        Self { result: None, error: None, view, spoken: None, dictate: None, sentence: None }
    }
}
