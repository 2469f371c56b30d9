//! What a player may see. A view is built field by field, never filtered from the state.

mod board;
mod difference;
mod numbers;
mod parts;
pub(crate) mod reveal;
mod spoken;

use serde::Serialize;

pub use self::board::{Cell, Input, Key, KeyState};
pub use self::difference::{Piece, PieceKind};
pub use self::numbers::{Betting, Nudge, NumberLine, Offer, Way};
pub use self::parts::{BoardView, QuestionView, ResultView, SittingView, StakeView};
use crate::entries::mode::Mode;

/// All that a screen draws, so that no front works out a rule. What does not apply is `None`.
///
/// In JSON, the fields of its four parts stand beside its own, in one flat object.
#[serde_with::apply(Option => #[serde(default, skip_serializing_if = "Option::is_none")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct View {
    /// How the round is asked.
    #[serde(flatten)]
    pub question: QuestionView,
    /// What the player has tried and found.
    #[serde(flatten)]
    pub board: BoardView,
    /// What may be staked, or has been.
    #[serde(flatten)]
    pub staking: StakeView,
    /// What the round came to.
    #[serde(flatten)]
    pub result: ResultView,
    /// What is due.
    pub phase: Phase,
    /// This round's number, from 1.
    pub round: usize,
    /// How many rounds were dealt.
    pub rounds: usize,
    /// The score, which changes when a round ends.
    pub score: u64,
    /// The clue or question.
    pub text: Option<String>,
    /// The topic.
    pub category: Option<String>,
    /// What the number counts or measures.
    pub unit: Option<String>,
    /// The [cells](BoardView::cells) as one string, with `_` for each hidden one.
    pub mask: Option<String>,
    /// Lives left.
    pub lives: u32,
    /// Lives at the start of the round.
    pub max_lives: u32,
    /// The actions allowed now.
    pub actions: Vec<ActionKind>,
    /// Wagers: the chips that may be staked, the lowest first.
    pub chips: Option<Vec<u64>>,
    /// In a room: the guesses to back.
    pub betting: Option<Betting>,
    /// Survival: the rounds won so far.
    pub run: Option<usize>,
    /// Learn: how far the sitting has come. Its `rounds` are those that it will have if no more are missed.
    pub sitting: Option<SittingView>,
    /// The players who take turns at one screen. If there are any, `score` is the score of the player whose turn it is,
    /// or the best score once the game has finished.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<Player>,
    /// Whose turn it is, as an index into `players`.
    pub turn: Option<usize>,
    /// How the round ended.
    pub outcome: Option<Outcome>,
    /// The round is over, and no other round follows.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub last: bool,
    /// The game ends early, because nothing is left to stake.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub out_of_points: bool,
    /// Every round's result, once the session has finished.
    pub summary: Option<Vec<RoundSummary>>,
    /// With the summary: the score before the first round.
    pub starting_score: Option<u64>,
}

/// What is due in a session.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// A stake, or in a room a bet.
    Stake,
    /// A guess, a solve or a hint.
    #[default]
    Guess,
    /// [`Action::Next`](crate::Action::Next).
    RoundOver,
    /// Nothing: the session has ended.
    Finished,
}

/// How a round ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The answer was found.
    Won,
    /// The lives ran out, or the player gave up.
    #[default]
    Lost,
}

impl Outcome {
    pub(crate) fn of(won: bool) -> Self {
        if won { Self::Won } else { Self::Lost }
    }
}

/// A player or a team who takes turns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Player {
    pub name: String,
    pub score: u64,
    /// The player's place, from 1. Players share a place if their scores are equal and no tie-break separates them.
    pub place: usize,
    /// Their guess at a tie-break, while that is the round.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub guess: Option<String>,
    /// Once all have guessed: no guess was nearer than theirs.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub nearest: bool,
}

/// One line of a finished session's summary.
#[serde_with::apply(Option => #[serde(default, skip_serializing_if = "Option::is_none")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct RoundSummary {
    /// The round's game.
    pub mode: Mode,
    /// Its clue or question.
    pub text: Option<String>,
    /// Its answer.
    pub answer: String,
    /// The answer's unit.
    pub unit: Option<String>,
    /// Whose score its points went to, as an index into the [players](View::players).
    pub scorer: Option<usize>,
    /// What the player typed or chose, in a game with no board. Several tries have ` | ` between them.
    pub guess: Option<String>,
    /// How it ended.
    pub outcome: Outcome,
    /// What it added to the score, or took from it.
    pub points: i64,
    /// The points that the player was given to stake because their score was 0.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub fresh_start: u64,
    /// In a room: what the host added.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub correction: i64,
    /// In a room: the host took the round back.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub void: bool,
}

pub(crate) fn is_zero<T: Default + PartialEq>(number: &T) -> bool {
    *number == T::default()
}

/// The name of an [`Action`](crate::Action), as a view lists it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum ActionKind {
    Guess,
    Solve,
    Hint,
    Stake,
    GiveUp,
    Next,
    Back,
}
