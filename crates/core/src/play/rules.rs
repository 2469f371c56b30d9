//! The options of a session, and the rules that they give each round.

use serde::Serialize;

use crate::entries::entry::Entry;
use crate::entries::mode::Mode;
use crate::learning::schedule::USUAL_NEW;
use crate::play::game::Game;
use crate::play::stakes::Stakes;

/// The highest possible score. Winnings are capped so that no score exceeds it.
pub const MAX_SCORE: u64 = 999_999_999_999;
/// The most lives that a round can start with.
pub const MAX_LIVES: u32 = 999;
const USUAL_ROUNDS: usize = 5;
const CLASSIC_WAGERS_ROUNDS: usize = 3;
/// A survival run that lasts this long has been won.
const LONGEST_RUN: usize = 500;

/// The settings of a session. The default is the standard game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The most rounds to play.
    pub rounds: Option<usize>,
    /// Lives in each round, from 1 to [`MAX_LIVES`].
    pub lives: Option<u32>,
    /// Hangman charges a repeated miss; Wagers has 3 rounds, 2 lives, even money, and a balance in place of chips.
    pub classic: bool,
    /// Stakes are made on the category and odds alone.
    pub blind: bool,
    /// What is staked on a Wagers round.
    pub stakes: Stakes,
    /// In Wagers a wrong solve also says which way the answer lies. Unless this says otherwise, it does so when
    /// the stakes are chips.
    pub nudge: Option<bool>,
    /// In Hangman the clue is the first hint, and so costs a life.
    pub hide_clue: bool,
    /// Rounds go on, from easy to hard, until one is lost. Lives carry over, and a win gives one back.
    /// A [`Room`](crate::Room) does not play it.
    pub survival: bool,
    /// In a room, Closest guess has no second step in which players back a guess.
    pub no_betting: bool,
    /// The names of two to eight players or teams who take turns at one screen. A [`Room`](crate::Room) has its own.
    pub players: Vec<String>,
    /// The order chose its stakes explicitly, so `classic` must not replace chips with a balance.
    pub(crate) keeps_chips: bool,
    /// The game is a quiz.
    pub(crate) as_written: bool,
}

impl Options {
    /// Rounds `rounds` up to a multiple of the number of players, so that each player starts equally many.
    pub fn fair_to_all(&self, rounds: usize) -> usize {
        rounds.next_multiple_of(self.players.len().max(1))
    }

    /// How many rounds a session of `game` has, given enough entries.
    pub fn rounds_for(&self, game: Game) -> usize {
        match (self.rounds, game) {
            (Some(rounds), _) => rounds,
            (None, Game::Learn) => USUAL_NEW,
            (None, _) if self.survival => LONGEST_RUN,
            (None, _) if game.is_as_written() => usize::MAX,
            (None, Game::Wagers) if self.classic => self.fair_to_all(CLASSIC_WAGERS_ROUNDS),
            (None, _) => self.fair_to_all(USUAL_ROUNDS),
        }
    }

    /// These options, as `game` takes them.
    pub(crate) fn for_game(&self, game: Game) -> Self {
        let stakes = match self.stakes {
            _ if game.is_as_written() => Stakes::None,
            Stakes::Chips if self.classic && !self.keeps_chips => Stakes::Balance,
            stakes => stakes,
        };
        Self { stakes, as_written: game.is_as_written(), ..self.clone() }
    }

    pub(crate) fn has_nudges(&self) -> bool {
        self.nudge.unwrap_or(self.stakes == Stakes::Chips)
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
    New,
}

/// The rules of one round. Each game sets only those that it has.
#[derive(Clone, Copy, Debug, Default)]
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Scoring {
    /// Only how well it was played.
    #[default]
    Merit,
    /// The entry's points.
    Points,
    /// A stake from the score.
    Balance,
    Chips,
    /// Nothing: the round is practice.
    Nothing,
}

impl Scoring {
    pub(crate) fn is_staked(self) -> bool {
        matches!(self, Self::Balance | Self::Chips)
    }
}

type IsOn = fn(&Rules) -> bool;

/// The rules that make a score incomparable with one made without them, by the names that best scores are stored under.
pub(crate) const NAMED_TWISTS: &[(&str, IsOn)] = &[
    ("nudge", |rules| rules.nudge),
    ("hide-clue", |rules| rules.hide_clue),
    ("blind", |rules| rules.blind),
    ("classic", |rules| rules.repeats_cost || rules.even_money),
];

impl Rules {
    pub(crate) fn is_tie_break(self, entry: &Entry) -> bool {
        self.nearest_wins && entry.points() == 0
    }

    /// A round with no stake and no twist.
    pub(crate) fn plain(mode: Mode, lives: u32, options: &Options) -> Self {
        let scoring = if options.stakes == Stakes::None { Scoring::Points } else { Scoring::Merit };
        Self { mode, lives, scoring, ..Self::default() }
    }
}
