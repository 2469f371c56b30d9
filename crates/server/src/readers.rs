//! The threads that read the store. Each has a connection of its own, so that reading neither waits
//! for the clerk nor holds it up.

use std::sync::{Arc, Mutex, PoisonError};

use quizzard_messages::Locale;
use quizzard_store::{Store, StoreError};
use quizzard_web::failure::Failure;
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
        let turn = Arc::clone(&self.turns).acquire_owned().await.map_err(|_| Failure::unavailable())?;
        let pool = Arc::clone(&self.idle);
        let locale = Locale::current();
        // The permit moves into the task, because the task runs to its end even if the client hangs up.
        let task = tokio::task::spawn_blocking(move || {
            let idle = || pool.lock().unwrap_or_else(PoisonError::into_inner);
            let store = idle().pop()?;
            let done = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| locale.scope(|| work(&store))));
            idle().push(store);
            drop(turn);
            done.ok()
        });
        task.await.ok().flatten().unwrap_or_else(|| Err(Failure::unavailable()))
    }
}
