//! A request for a game.

use std::sync::Arc;

use quizzard_core::{Difficulty, Entry, Game, Options};
use quizzard_questions::{Dealing, Library, Order as Sequence};
use serde::Deserialize;

use crate::app::App;
use crate::failure::Failure;

/// A stored game holds its entries in full, so this bounds its size.
const MOST_ROUNDS: usize = 500;

#[derive(Deserialize)]
pub(crate) struct Order {
    mode: Option<Game>,
    pack: Option<String>,
    rounds: Option<usize>,
    lives: Option<u32>,
    difficulty: Option<Difficulty>,
    in_order: Option<bool>,
    classic: Option<bool>,
    blind: Option<bool>,
}

/// An order with its pack read.
pub(crate) struct Stock {
    pub(crate) game: Game,
    pub(crate) options: Options,
    dealing: Dealing,
    entries: Vec<Entry>,
}

impl Order {
    /// With no pack named, a room plays the host's own: by default every row, in order.
    pub(crate) fn or_own_pack(mut self, library: &Library) -> Self {
        if let (None, Some(own)) = (&self.pack, library.packs().find(|pack| pack.own)) {
            self.pack = Some(own.name.clone());
            self.rounds.get_or_insert(MOST_ROUNDS);
            self.in_order.get_or_insert(true);
        }
        self
    }

    pub(crate) async fn stock(self, app: &Arc<App>) -> Result<Stock, Failure> {
        let (app, name) = (Arc::clone(app), self.pack.clone());
        let wanted = self.mode.unwrap_or(if name.is_some() { Game::Mixed } else { Game::Hangman });
        let entries =
            tokio::task::spawn_blocking(move || app.library.entries(name.as_deref().unwrap_or("all"), wanted)).await;
        let entries = entries
            .ok()
            .flatten()
            .ok_or_else(|| Failure::not_found("There is no such pack. /api/packs lists them."))?;

        let (mut options, mut dealing) = (Options::default(), Dealing::default());
        (options.rounds, options.lives) = (self.rounds, self.lives);
        (options.classic, options.blind) = (self.classic == Some(true), self.blind == Some(true));
        dealing.difficulty = self.difficulty;
        dealing.order = if self.in_order == Some(true) { Sequence::InOrder } else { Sequence::Random };
        Ok(Stock { game: self.mode.unwrap_or_else(|| Game::for_entries(&entries)), options, dealing, entries })
    }
}

impl Stock {
    pub(crate) fn deal(&self, last_seen: impl FnMut(&str) -> Option<i64>) -> Result<Vec<Entry>, Failure> {
        let count = self.options.rounds_for(self.game).min(MOST_ROUNDS + 1);
        let dealt = self.dealing.deal_after(&self.entries, self.game, count, last_seen).map_err(cannot_start)?;
        if dealt.len() > MOST_ROUNDS {
            return Err(Failure::bad_request(format_args!("That is past the limit of {MOST_ROUNDS} rounds.")));
        }
        Ok(dealt)
    }
}

pub(crate) fn cannot_start(cause: impl std::fmt::Display) -> Failure {
    Failure::bad_request(format_args!("The game cannot start: {cause}."))
}
