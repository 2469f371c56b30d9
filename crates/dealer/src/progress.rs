//! How much of a pack a player has won, and so how much is left to achieve.

use std::collections::HashMap;

use quizzard_core::Game;
use serde::Serialize;

use crate::{Library, PackInfo};

/// How many of a pack's entries a player has won at least once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the protocol's field of that name")]
pub struct Progress {
    pub title: String,
    pub won: usize,
    pub count: usize,
}

impl Progress {
    /// The progress in the pack called `name`, given the player's
    /// [`entries_won`](quizzard_store::Store::entries_won).
    pub fn of(library: &Library, name: &str, entries_won: &HashMap<String, usize>) -> Option<Self> {
        let info = library.info(name)?;
        // An own pack may have lost entries since they were won.
        let won = |pack: &PackInfo| {
            entries_won.get(&pack.shown_title()).map_or(0, |&won| won.min(pack.summary.count(Game::Quiz)))
        };
        let won = library.members(name).map(won).sum();
        Some(Self { title: info.shown_title(), won, count: info.summary.count(Game::Quiz) })
    }
}
