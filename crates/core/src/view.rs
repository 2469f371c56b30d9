//! What a player may see. A view is built field by field, never filtered from the state.

mod board;
mod difference;
mod numbers;
pub(crate) mod reveal;
pub(crate) mod spoken;

use serde::Serialize;

pub use self::board::{Cell, Input, Key, KeyState};
pub use self::difference::{Piece, PieceKind};
pub use self::numbers::{Betting, Nudge, NumberLine, Offer, Way};
use crate::entries::difficulty::Odds;
use crate::entries::mode::Mode;
use crate::text::language::Direction;

/// All that a screen draws, so that no front works out a rule. What does not apply is `None`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// This round's game.
    pub mode: Mode,
    /// What the player types in it.
    pub input: Input,
    /// What is due.
    pub phase: Phase,
    /// This round's number, from 1.
    pub round: usize,
    /// How many rounds were dealt.
    pub rounds: usize,
    /// It changes when a round ends.
    pub score: u64,
    /// The clue or question.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// There is a clue, which the next hint buys.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub clue_hidden: bool,
    /// The topic.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub category: Option<String>,
    /// The part of a quiz that the round is in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub section: Option<String>,
    /// The [id](crate::Image::id) of the question's picture.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub image: Option<String>,
    /// What that shows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub image_text: Option<String>,
    /// There is no question: the answer is [read out](crate::Session::dictation).
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub dictated: bool,
    /// Multiple choice: the texts that a solve may be.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub choices: Option<Vec<String>>,
    /// What to put before each of those.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub labels: Vec<String>,
    /// What a win adds, where that is the entry's points.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub worth: Option<u64>,
    /// The round has no points. In a room, it parts those who are level.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub tie_break: bool,
    /// What the number counts or measures.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unit: Option<String>,
    /// The hint, once it has been bought.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
    /// The entry's language, as a BCP 47 tag.
    pub language: String,
    /// Which way that language is written.
    pub direction: Direction,
    /// The board; absent while staking.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cells: Option<Vec<Cell>>,
    /// The cells as one string, with `_` for each hidden one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mask: Option<String>,
    /// The keyboard. It is empty for languages whose characters are typed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub keys: Option<Vec<Key>>,
    /// Lives left.
    pub lives: u32,
    /// Lives at the start of the round.
    pub max_lives: u32,
    /// How much of the picture to draw: 0 with all lives, 6 with none.
    pub stage: u8,
    /// The wrong guesses and solves in order, in lower case.
    pub misses: Vec<String>,
    /// The actions allowed now.
    pub actions: Vec<ActionKind>,
    /// Wagers: what a faultless win pays for each point staked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub odds: Option<Odds>,
    /// Wagers: the chips that may be staked, the lowest first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chips: Option<Vec<u64>>,
    /// Wagers: the most that may be staked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_stake: Option<u64>,
    /// Wagers: the stake to offer first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub suggested_stake: Option<u64>,
    /// Wagers: the points that a player at 0 has been given to stake, while staking.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fresh_start: Option<u64>,
    /// Wagers: the stake, once made.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stake: Option<u64>,
    /// Wagers: what a win would add now.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pays: Option<u64>,
    /// Wagers: a wrong solve will get a nudge.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub nudges_on: bool,
    /// Wagers: which way the answer lies from each wrong solve.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub nudges: Vec<Nudge>,
    /// The player's one answer, in a game with no board. A number is as it was read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guess: Option<String>,
    /// The latest typed answer was nearly right, but not right.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub almost: bool,
    /// Beside the `answer`: how such an answer differs from it, or which accents a right one lacked.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub difference: Vec<Piece>,
    /// Closest guess: where that stands beside the answer, once the round has closed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<NumberLine>,
    /// In a room: the guesses to back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub betting: Option<Betting>,
    /// Survival: the rounds won so far.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub run: Option<usize>,
    /// Those who take turns at one screen. `score` is then that of the one whose turn it is, and at the end the best.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<Player>,
    /// Whose turn it is, as an index into those.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn: Option<usize>,
    /// Whose score the round's `points` went to, likewise.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scorer: Option<usize>,
    /// How the round ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
    /// In a room: the round closed before the player had finished it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub cut_short: bool,
    /// The round is over, and no other follows.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub last: bool,
    /// The game ends early, because nothing is left to stake.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub out_of_points: bool,
    /// What the round added to the score, or took from it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<i64>,
    /// The answer, once the round is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
    /// The entry's note, once the round is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// The entry's source, once the round is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    /// Every round's result, once the session has finished.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub summary: Option<Vec<RoundSummary>>,
    /// With the summary: the score that its rounds add to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub starting_score: Option<u64>,
}

/// What is due in a session.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// A stake, or in a room a bet.
    Stake,
    /// A guess, a solve or a hint.
    Guess,
    /// [`Action::Next`](crate::Action::Next).
    RoundOver,
    /// Nothing: the session has ended.
    Finished,
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// The answer was found.
    Won,
    /// The lives ran out, or the player gave up.
    Lost,
}

impl Outcome {
    pub(crate) fn of(won: bool) -> Self {
        if won { Self::Won } else { Self::Lost }
    }
}

/// A player or a team who takes turns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Player {
    pub name: String,
    pub score: u64,
    /// From 1. Equal scores share one.
    pub place: usize,
    /// Their guess at a tie-break, while that is the round.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guess: Option<String>,
    /// Once all have guessed: no guess was nearer than theirs.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub nearest: bool,
}

/// One line of a finished session's summary.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RoundSummary {
    /// The round's game.
    pub mode: Mode,
    /// Its clue or question.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// Its answer.
    pub answer: String,
    /// The answer's unit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unit: Option<String>,
    /// Whose score its points went to, as an index into the [players](View::players).
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scorer: Option<usize>,
    /// What the player typed or chose, in a game with no board. Several tries have ` | ` between them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guess: Option<String>,
    /// How it ended.
    pub outcome: Outcome,
    /// What it added to the score, or took from it.
    pub points: i64,
    /// What the player was given to stake, being at 0.
    #[serde(skip_serializing_if = "is_zero")]
    pub fresh_start: u64,
    /// In a room: what the host added.
    #[serde(skip_serializing_if = "is_zero")]
    pub correction: i64,
    /// In a room: the host took the round back.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub void: bool,
}

pub(crate) fn is_zero<T: Default + PartialEq>(number: &T) -> bool {
    *number == T::default()
}

/// The name of an [`Action`](crate::Action), as a view lists it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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
