//! The threads that read the store. Each has a connection of its own, so that reading neither waits
//! for the clerk nor holds it up.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use parking_lot::Mutex;
use quizzard_messages::Locale;
use quizzard_store::{Store, StoreError};
use quizzard_web::Failure;
use tokio::sync::Semaphore;

/// How many pieces of work one set of readers does at once.
pub(crate) const AT_ONCE: usize = 2;

pub(crate) struct Readers {
    idle: Arc<Mutex<Vec<Store>>>,
    turns: Arc<Semaphore>,
}

impl Readers {
    pub(crate) fn open(store: &Store) -> Result<Self, StoreError> {
        let stores = (0..AT_ONCE).map(|_| store.open_again()).collect::<Result<_, _>>()?;
        Ok(Self { idle: Arc::new(Mutex::new(stores)), turns: Arc::new(Semaphore::new(AT_ONCE)) })
    }

    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Store) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let idle = Arc::clone(&self.idle);
        let read = in_turn(&self.turns, move || {
            let store = idle.lock().pop()?;
            let done = catch_unwind(AssertUnwindSafe(|| work(&store)));
            idle.lock().push(store);
            done.ok()
        });
        read.await?.ok_or_else(Failure::unavailable)?
    }
}

/// Waits for one of the `turns`, and then runs `work` in the request's language on a thread that may block.
pub(crate) async fn in_turn<T: Send + 'static>(
    turns: &Arc<Semaphore>,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, Failure> {
    let turn = Arc::clone(turns).acquire_owned().await.map_err(|_| Failure::unavailable())?;
    let locale = Locale::current();
    let task = tokio::task::spawn_blocking(move || {
        // The permit moves into the task, because the task runs to its end even if the client hangs up.
        let _held_to_the_end = turn;
        locale.scope(work)
    });
    task.await.map_err(|_| Failure::unavailable())
}
