//! Where guessed numbers stand, beside the answer and beside each other.

use serde::Serialize;

/// Which way the answer lies from a wrong solve.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Nudge {
    /// The solve. If the board has a sign or a point that it lacked, it is written as the board took it.
    pub text: String,
    /// Where to go from there.
    pub go: Way,
}

/// A way along the number line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs)]
pub enum Way {
    Higher,
    Lower,
}

/// A line from -100 to 100 with the answer at 0. A guess's distance from 0 is 100 minus its closeness.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct NumberLine {
    /// From 0 to 100.
    pub closeness: u8,
    /// Where the guess stands: below 0 if it was too low.
    pub offset: i8,
    /// A guess that stands no farther than this from the answer wins.
    pub margin: u8,
}

/// The guesses on show in a room.
#[serde_with::apply(Option => #[serde(default, skip_serializing_if = "Option::is_none")])]
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Betting {
    /// The guesses that may be backed, the lowest first.
    pub guesses: Vec<Offer>,
    /// Once the round has closed: how many of the guesses are below the answer.
    pub below: Option<usize>,
    /// The index in `guesses` of the guess that the player has backed.
    pub backed: Option<usize>,
}

/// A guess that may be backed. Nobody is told whose it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Offer {
    /// The number.
    pub text: String,
    /// The odds on this guess: 2 for the middle guess, and 1 more for each step outward.
    pub odds: u64,
    /// What backing it adds, if it is the nearest.
    pub pays: u64,
    /// Once the round has closed: no guess on show was nearer.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub nearest: bool,
    /// Once the round has closed: it is the answer.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub exact: bool,
    /// Once the round has closed: how many backed it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub backers: Option<usize>,
}
