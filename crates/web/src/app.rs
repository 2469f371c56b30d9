//! What every request handler shares.

use quizzard_questions::Library;
use quizzard_store::Store;

use crate::clerk::Clerk;
use crate::games::Games;
use crate::throttle::Throttle;

pub(crate) struct App {
    pub(crate) library: Library,
    pub(crate) clerk: Clerk<Games>,
    pub(crate) new_games: Throttle,
}

impl App {
    pub(crate) fn new(library: Library, store: Store) -> Self {
        // A whole school may start games at once from one address.
        Self { library, clerk: Clerk::start(store, Games::default()), new_games: Throttle::new(5_000, 10) }
    }
}
