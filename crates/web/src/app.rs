//! What every request handler shares.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use quizzard_dealer::Library;
use quizzard_messages::{Locale, message};
use quizzard_store::{Store, StoreError};
use tokio::sync::{Mutex, Semaphore};

use crate::clerk::{Clerk, Memory};
use crate::failure::Failure;
use crate::join_address::JoinAddress;
use crate::live::LiveRooms;
use crate::own_packs::Packs;
use crate::readers::Readers;
use crate::recent::RecentGames;
use crate::stopper::Stopper;
use crate::throttle::Throttle;
use crate::{headers, token};

const MOST_SOCKETS: usize = 20_000;
/// Each holds a copy of its room until it is sent.
const MOST_REPORTS: usize = 2;

pub(crate) struct App {
    pub(crate) packs: Packs,
    /// There is a home page, and solo play is for the host alone.
    pub(crate) has_home: bool,
    pub(crate) stopper: Stopper,
    /// One turn, for work on files.
    file_work: Arc<Semaphore>,
    /// For a row or a game.
    pub(crate) quick_readers: Readers,
    /// For a deal or a whole room, which may take seconds.
    pub(crate) slow_readers: Readers,
    pub(crate) clerk: Clerk<InPlay>,
    pub(crate) room_loading: Mutex<()>,
    /// One deletion at a time, so that none takes up a reader just to wait for another.
    pub(crate) deleting: Mutex<()>,
    pub(crate) any_room_unsaved: Arc<AtomicBool>,
    pub(crate) new_games: Throttle,
    pub(crate) wrong_codes: Throttle,
    pub(crate) renames: Throttle,
    pub(crate) sockets: Semaphore,
    pub(crate) reports: Arc<Semaphore>,
    pub(crate) address: JoinAddress,
    host_key: String,
}

pub(crate) struct InPlay {
    pub(crate) games: RecentGames,
    pub(crate) rooms: LiveRooms,
}

impl Memory for InPlay {
    fn write(&mut self, store: &Store) {
        self.rooms.write(store);
    }

    fn settle(&mut self, store: &Store, committed: bool) {
        self.games.settle(committed);
        self.rooms.settle(store, committed);
    }

    fn forget(&mut self) {
        self.games.by_id.clear();
        self.rooms.forget();
    }
}

/// Proof that a request carries the host key.
pub(crate) struct Host;

impl FromRequestParts<Arc<App>> for Host {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Failure> {
        match headers::text(&parts.headers, "authorization").and_then(|value| value.split_once(' ')) {
            Some((scheme, key)) if scheme.eq_ignore_ascii_case("bearer") && app.is_host(key) => Ok(Self),
            _ => Err(Failure::unauthorized(message!("server-needs-key"))),
        }
    }
}

impl App {
    pub(crate) fn new(
        packs: Packs,
        store: Store,
        address: SocketAddr,
        host_key: String,
        stopper: Stopper,
    ) -> Result<Self, StoreError> {
        let any_room_unsaved = Arc::default();
        let in_play = InPlay { games: RecentGames::default(), rooms: LiveRooms::new(Arc::clone(&any_room_unsaved)) };
        Ok(Self {
            address: JoinAddress::new(address, &store),
            has_home: packs.can_change(),
            packs,
            stopper,
            file_work: Arc::new(Semaphore::new(1)),
            quick_readers: Readers::open(&store)?,
            slow_readers: Readers::open(&store)?,
            clerk: Clerk::start(store, in_play),
            room_loading: Mutex::default(),
            deleting: Mutex::default(),
            any_room_unsaved,
            // A whole school may share one address, and start games or mistype codes all at once.
            new_games: Throttle::new(5_000, 10),
            // More than fingers can type, yet trying all 191 million codes would take seven months.
            wrong_codes: Throttle::new(120, 10),
            renames: Throttle::new(60, 1),
            sockets: Semaphore::new(MOST_SOCKETS),
            reports: Arc::new(Semaphore::new(MOST_REPORTS)),
            host_key,
        })
    }

    /// Runs `work` on a thread of its own, which no game and no room waits for.
    pub(crate) async fn beside_games<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Failure> {
        let turn = Arc::clone(&self.file_work).acquire_owned().await.map_err(|_| Failure::unavailable())?;
        let locale = Locale::current();
        let task = tokio::task::spawn_blocking(move || {
            let _held_to_the_end = turn;
            locale.scope(work)
        });
        task.await.map_err(|_| Failure::unavailable())
    }

    /// The packs, with whatever has changed in their folder.
    pub(crate) async fn latest_library(self: &Arc<Self>) -> Result<Arc<Library>, Failure> {
        if self.has_home {
            let own = Arc::clone(self);
            self.beside_games(move || own.packs.in_folder(|_| ())).await?;
        }
        Ok(self.packs.library())
    }

    pub(crate) fn is_host(&self, key: &str) -> bool {
        token::matches(key, &self.host_key)
    }
}
