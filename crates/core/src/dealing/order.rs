//! What a player or a host asks for.

use serde::{Deserialize, Serialize};

use crate::dealing::selection::Selection;
use crate::entries::difficulty::Difficulty;
use crate::play::day::Day;
use crate::play::game::Game;
use crate::play::rules::Options;
use crate::play::stakes::Stakes;
use crate::text::language::Accents;

/// A request for a game. Its fields are `play`'s flags, and as JSON it is the body of `POST /api/games`.
/// A [`Plan`](crate::Plan) decides whatever it leaves out.
#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each field is the flag of that name")]
pub struct Order {
    /// The game to play. If this is `None`, the pack's usual game is played.
    pub mode: Option<Game>,
    pub pack: Option<String>,
    pub rounds: Option<usize>,
    pub lives: Option<u32>,
    pub difficulty: Option<Difficulty>,
    pub category: Option<String>,
    pub in_order: Option<bool>,
    #[serde(skip)]
    pub seed: Option<u64>,
    pub classic: Option<bool>,
    pub blind: Option<bool>,
    pub accents: Option<Accents>,
    pub stakes: Option<Stakes>,
    pub nudge: Option<bool>,
    pub hide_clue: Option<bool>,
    /// Whether a room bets in Closest guess. Betting is on unless this is `false`.
    pub betting: Option<bool>,
    pub survival: Option<bool>,
    pub evil: Option<bool>,
    pub review: Option<bool>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<String>,
    /// The date of a [`Game::Daily`], which defaults to today. The only other field that game takes is `language`.
    pub date: Option<Day>,
    /// The code of the language of the built-in packs to use when no pack is named. By default the English packs are
    /// used, and the daily game is in the interface's language.
    pub language: Option<String>,
}

fn is_on(flag: Option<bool>) -> bool {
    flag == Some(true)
}

impl Order {
    /// Whether it asks for a game that a room cannot play.
    pub(crate) fn is_for_one_screen(&self) -> bool {
        let is_special = self.mode == Some(Game::Daily) || is_on(self.evil) || is_on(self.review);
        is_special || is_on(self.survival) || !self.players.is_empty()
    }

    /// The rules that it asks for.
    pub fn options(&self) -> Options {
        Options {
            rounds: self.rounds,
            lives: self.lives,
            classic: is_on(self.classic),
            blind: is_on(self.blind),
            stakes: self.stakes.unwrap_or_default(),
            keeps_chips: self.stakes.is_some(),
            nudge: self.nudge,
            hide_clue: is_on(self.hide_clue),
            survival: is_on(self.survival),
            no_betting: self.betting == Some(false),
            players: self.players.clone(),
            as_written: false,
        }
    }

    /// The category and the difficulty that it asks for, as a selection that keeps the entries' order.
    pub fn filters(&self) -> Selection<'_> {
        Selection { difficulty: self.difficulty, category: self.category.as_deref(), seed: None }
    }
}
