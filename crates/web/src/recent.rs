//! The solo games in memory.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use quizzard_messages::message;
use quizzard_store::{SavedGame, Store};

use crate::Failure;

const MOST_IN_MEMORY: usize = 4_000;

pub(crate) fn no_such_game() -> Failure {
    Failure::not_found(message!("server-no-such-game"))
}

/// The games played lately, so that a guess need not read its game back from the store.
#[derive(Default)]
pub struct RecentGames {
    pub(crate) by_id: HashMap<String, SavedGame>,
    pub(crate) created: usize,
}

impl RecentGames {
    pub(crate) fn get(&mut self, store: &Store, id: &str) -> Result<&mut SavedGame, Failure> {
        Ok(match self.by_id.entry(id.to_owned()) {
            Entry::Occupied(known) if store.is_current(known.get())? => known.into_mut(),
            other => other.insert_entry(store.find(id)?.ok_or_else(no_such_game)?).into_mut(),
        })
    }

    /// Must follow each commit. If that failed, the games here are ahead of the store, so they are dropped.
    pub fn settle(&mut self, committed: bool) {
        if !committed || self.by_id.len() > MOST_IN_MEMORY {
            self.by_id.clear();
        }
    }
}
