//! What a player or a host asks for.

use std::collections::HashSet;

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
    /// More packs, which are played together with `pack`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub more_packs: Vec<String>,
    pub swap: Option<bool>,
    pub new: Option<usize>,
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
    /// The date of a [`Game::Daily`] or of a sitting of [`Game::Learn`], which defaults to today. The only other field
    /// that the daily game takes is `language`.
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
        let is_special = matches!(self.mode, Some(Game::Daily | Game::Learn)) || is_on(self.evil) || is_on(self.review);
        is_special || is_on(self.survival) || !self.players.is_empty()
    }

    /// Whether it asks for its packs' entries the other way round.
    pub fn swaps(&self) -> bool {
        is_on(self.swap)
    }

    /// The name of each pack that it asks for, once.
    pub fn packs(&self) -> impl Iterator<Item = &str> {
        let mut named = HashSet::new();
        self.pack.iter().chain(&self.more_packs).map(String::as_str).filter(move |&name| named.insert(name))
    }

    /// Whether it plays something other than one pack as it is written.
    pub fn remakes_its_pack(&self) -> bool {
        self.swaps() || !self.more_packs.is_empty()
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
