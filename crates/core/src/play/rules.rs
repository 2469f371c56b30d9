//! The options of a session, and the rules that they give each round.

use serde::Serialize;

use crate::entries::entry::Entry;
use crate::entries::mode::Mode;
use crate::play::stakes::Stakes;

/// A score stops here.
pub const MAX_SCORE: u64 = 999_999_999_999;
/// The most lives that a round can start with.
pub const MAX_LIVES: u32 = 999;

/// The settings of a session. The default is the standard game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The most rounds to play.
    pub rounds: Option<usize>,
    /// Lives in each round, from 1 to [`MAX_LIVES`].
    pub lives: Option<u32>,
    /// Hangman charges a repeated miss; Wagers has 3 rounds, 2 lives and even money.
    pub classic: bool,
    /// Stakes are made on the category and odds alone.
    pub blind: bool,
    /// What is staked on a Wagers round.
    pub stakes: Stakes,
    /// In Wagers a wrong solve also says which way the answer lies.
    pub nudge: bool,
    /// In Hangman the clue is the first hint, and so costs a life.
    pub hide_clue: bool,
    /// Rounds go on, from easy to hard, until one is lost. Lives carry over, and a win gives one back.
    /// A [`Room`](crate::Room) does not play it.
    pub survival: bool,
    /// In a room, Closest guess has no second step in which players back a guess.
    #[doc(hidden)]
    pub no_betting: bool,
    /// The names of two to eight players or teams who take turns at one screen. A [`Room`](crate::Room) has its own.
    pub players: Vec<String>,
    pub(crate) as_written: bool,
}

impl Options {
    /// Enough `rounds` for every player to start as many.
    pub fn fair_to_all(&self, rounds: usize) -> usize {
        rounds.next_multiple_of(self.players.len().max(1))
    }
}

/// An option that only some games have. A menu offers those of the [game](crate::Game::settings) chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the option of that name")]
pub enum Setting {
    Lives,
    Classic,
    Accents,
    HideClue,
    Stakes,
    Nudge,
    Blind,
    Betting,
}

/// The rules of one round. Each game sets only those that it has.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rules {
    pub(crate) mode: Mode,
    pub(crate) lives: u32,
    pub(crate) scoring: Scoring,
    pub(crate) repeats_cost: bool,
    pub(crate) even_money: bool,
    pub(crate) blind: bool,
    pub(crate) nudge: bool,
    pub(crate) hide_clue: bool,
    pub(crate) betting: bool,
    /// In a room, the round is won by those whose guess is nearest.
    pub(crate) nearest_wins: bool,
}

/// What a round's points depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scoring {
    /// Only how well it was played.
    Merit,
    /// The entry's points.
    Points,
    /// A stake from the score.
    Balance,
    Chips,
}

impl Scoring {
    pub(crate) fn is_staked(self) -> bool {
        matches!(self, Self::Balance | Self::Chips)
    }
}

impl Rules {
    pub(crate) fn is_tie_break(self, entry: &Entry) -> bool {
        self.nearest_wins && entry.points() == 0
    }

    /// A round with no stake and no twist.
    pub(crate) fn plain(mode: Mode, lives: u32, options: &Options) -> Self {
        Self {
            mode,
            lives,
            scoring: if options.stakes == Stakes::None { Scoring::Points } else { Scoring::Merit },
            repeats_cost: false,
            even_money: false,
            blind: false,
            nudge: false,
            hide_clue: false,
            betting: false,
            nearest_wins: false,
        }
    }
}
