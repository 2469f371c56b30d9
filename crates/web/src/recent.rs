//! The solo games in memory.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use quizzard_store::{SavedGame, Store};

use crate::clerk::Desk;
use crate::failure::Failure;

const MOST_IN_MEMORY: usize = 4_000;

/// The games played lately, so that a guess need not read its game back from the store.
#[derive(Default)]
pub(crate) struct Games {
    pub(crate) recent: HashMap<String, SavedGame>,
    pub(crate) created: usize,
}

impl Desk for Games {
    fn settle(&mut self, stored: bool) {
        if !stored || self.recent.len() > MOST_IN_MEMORY {
            self.recent.clear();
        }
    }
}

impl Games {
    pub(crate) fn get(&mut self, store: &Store, id: &str) -> Result<&mut SavedGame, Failure> {
        let gone = || Failure::not_found("There is no such game. It may have expired.");
        Ok(match self.recent.entry(id.to_owned()) {
            Entry::Occupied(known) if store.is_current(known.get())? => known.into_mut(),
            other => other.insert_entry(store.find(id)?.ok_or_else(gone)?).into_mut(),
        })
    }
}
