//! What a player or a host asks for.

use serde::{Deserialize, Serialize};

use crate::dealing::deal::Selection;
use crate::entries::difficulty::Difficulty;
use crate::entries::entry::Entry;
use crate::play::day::Day;
use crate::play::game::Game;
use crate::play::rules::Options;
use crate::play::session::{Session, SessionError};
use crate::play::stakes::Stakes;
use crate::text::language::Accents;

/// A request for a game. Its fields are `play`'s flags, and as JSON it is the body of `POST /api/games`.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each field is the flag of that name")]
pub struct Order {
    /// With none, the game that the pack is for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mode: Option<Game>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pack: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rounds: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lives: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Difficulty>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub category: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub in_order: Option<bool>,
    #[serde(skip)]
    pub seed: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub classic: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub blind: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub accents: Option<Accents>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stakes: Option<Stakes>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nudge: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hide_clue: Option<bool>,
    /// For a room, which has it unless this is `false`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub betting: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub survival: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub evil: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub review: Option<bool>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<String>,
    /// For [`Game::Daily`], which is today's without it, and takes no other field but the next.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub date: Option<Day>,
    /// For [`Game::Daily`]: the code of its language, which is otherwise the interface's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
}

fn is_on(flag: Option<bool>) -> bool {
    flag == Some(true)
}

impl Order {
    /// What menus and pages start from for `game`: chips and nudges, where `play` has the balance.
    pub fn recommended(game: Option<Game>) -> Self {
        let mut order = Self { mode: game, ..Self::default() };
        order.set_stakes(Stakes::Chips);
        order
    }

    /// Sets the stakes as a menu does. Nudges go with the chips, so that the balance is the whole of the old game.
    pub fn set_stakes(&mut self, stakes: Stakes) {
        self.stakes = Some(stakes);
        self.nudge = Some(stakes == Stakes::Chips);
    }

    /// Whether it asks for a game that a room cannot play.
    pub fn is_for_one_screen(&self) -> bool {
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
            nudge: is_on(self.nudge),
            hide_clue: is_on(self.hide_clue),
            survival: is_on(self.survival),
            no_betting: self.betting == Some(false),
            players: self.players.clone(),
            as_written: false,
        }
    }

    /// Which entries it takes. They are shuffled by `chance`, unless it has a seed or keeps their order.
    #[doc(hidden)]
    pub fn selection(&self, chance: u64) -> Selection<'_> {
        let seed = if is_on(self.in_order) { None } else { Some(self.seed.unwrap_or(chance)) };
        Selection { difficulty: self.difficulty, category: self.category.as_deref(), seed }
    }

    /// Starts `game` on the entries that have been `dealt` for it.
    ///
    /// # Errors
    ///
    /// As for [`Session::new`].
    pub fn start(&self, game: Game, dealt: Vec<Entry>) -> Result<Session, SessionError> {
        let respell = |entry: Entry| self.accents.map_or_else(|| entry.clone(), |accents| entry.with_accents(accents));
        Session::new(game, dealt.into_iter().map(respell), &self.options())
    }
}
