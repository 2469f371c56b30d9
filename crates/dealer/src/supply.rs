//! What an order is dealt from, and what comes of it.

use std::collections::HashSet;

use crate::Library;
use quizzard_core::{Entry, Session, SessionError, Venue, swapped};
use quizzard_messages::message;
use quizzard_questions::DealError;
use quizzard_store::{Origin, Owner, SavedGame, Store, StoreError};

/// What an order is dealt from.
#[derive(Debug)]
#[non_exhaustive]
pub struct Supply<'a> {
    pub(crate) packs: Packs<'a>,
    pub(crate) history: Option<History<'a>>,
    pub(crate) venue: Venue,
    /// The [identities](Entry::identity) of entries that must not be dealt.
    pub withheld: HashSet<String>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Packs<'a> {
    Entries(&'a [Entry]),
    Library(&'a Library),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct History<'a> {
    pub(crate) owner: &'a Owner,
    pub(crate) store: &'a Store,
}

impl<'a> Supply<'a> {
    /// Just these entries, for a player with no history.
    pub fn of(entries: &'a [Entry]) -> Self {
        Self::new(Packs::Entries(entries))
    }

    /// The packs in `library`, for a player with no history.
    pub fn from_library(library: &'a Library) -> Self {
        Self::new(Packs::Library(library))
    }

    fn new(packs: Packs<'a>) -> Self {
        Self { packs, history: None, venue: Venue::default(), withheld: HashSet::new() }
    }

    /// Sets the `venue` that games are dealt to suit.
    pub fn at(self, venue: Venue) -> Self {
        Self { venue, ..self }
    }

    /// Uses the history of `owner` in `store`, so that entries which they have not seen are dealt first.
    pub fn after(self, owner: &'a Owner, store: &'a Store) -> Self {
        Self { history: Some(History { owner, store }), ..self }
    }

    /// An entry asked the other way round has a withheld answer as its clue, so that is withheld too.
    pub(crate) fn withholds(&self, entry: &Entry) -> bool {
        let is_listed = |entry: &Entry| self.withheld.contains(&entry.identity());
        !self.withheld.is_empty() && (is_listed(entry) || swapped(std::slice::from_ref(entry)).iter().any(is_listed))
    }
}

/// The game that was dealt for an order. Every front end must handle both variants, so no third will be added.
#[derive(Debug)]
pub enum Dealt {
    /// A new game, which has not been stored yet.
    New {
        /// The game.
        session: Session,
        /// Where its answers came from.
        origin: Origin,
    },
    /// The first try at a daily game, which is continued and never dealt again.
    Unfinished(SavedGame),
}

/// Why an order cannot be dealt.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is its message")]
pub enum OrderError {
    #[error("{}", message!("deal-nothing-to-review"))]
    NothingToReview,
    #[error("{}", message!("deal-nothing-to-learn"))]
    NothingToLearn,
    #[error("{}", message!("deal-nothing-to-swap"))]
    NothingToSwap,
    #[error("{}", message!("server-no-such-pack"))]
    NoSuchPack,
    #[error("{}", message!("deal-withheld"))]
    Withheld,
    #[error("{}", message!("terminal-needs-a-browser"))]
    NeedsABrowser,
    #[error(transparent)]
    Deal(#[from] DealError),
    #[error(transparent)]
    Session(#[from] SessionError),
    #[error(transparent)]
    Store(#[from] StoreError),
}
