//! The one thread that writes to the store, and owns all that is in play.
//!
//! It takes all the jobs that are waiting, runs them in one transaction, and only after the commit
//! lets their replies out. So nothing is acknowledged before it is stored, the async threads never
//! wait for the disk, and the busier the server, the more actions share a commit. Every guess waits
//! for this thread, so anything slow belongs with the [readers](crate::readers).

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc;
use std::thread::{self, JoinHandle};

use quizzard_messages::Locale;
use quizzard_store::{Cause, Store, StoreError};
use quizzard_web::{Failure, warn_once};
use tokio::sync::oneshot;

/// The most jobs in one transaction, which bounds how long the first job waits for the last.
const BATCH: usize = 256;

/// What the clerk keeps in memory beside the store.
pub(crate) trait Memory: Send + 'static {
    /// Writes what the batch's jobs have changed, just before its commit.
    fn write(&mut self, store: &Store);
    /// Is called after the commit, whether or not that succeeded.
    fn settle(&mut self, store: &Store, committed: bool);
    /// Drops everything, because it can no longer be trusted.
    fn forget(&mut self);
}

/// Gives a job's reply, once it is known whether its batch is stored.
type SendReply = Box<dyn FnOnce(&Result<(), StoreError>)>;
type Job<M> = Box<dyn FnOnce(&Store, &mut M) -> SendReply + Send>;

/// Dropping it waits for the jobs that are left, and closes the store.
pub(crate) struct Clerk<M> {
    jobs: Option<mpsc::Sender<Job<M>>>,
    thread: Option<JoinHandle<()>>,
}

impl<M: Memory> Clerk<M> {
    pub(crate) fn start(mut store: Store, mut memory: M) -> Self {
        store.flush_in_background();
        let (sender, jobs) = mpsc::channel::<Job<M>>();
        let thread = thread::spawn(move || {
            while let Ok(first) = jobs.recv() {
                run_batch(&store, &mut memory, [first].into_iter().chain(jobs.try_iter()).take(BATCH));
            }
        });
        Self { jobs: Some(sender), thread: Some(thread) }
    }

    /// Gives the result of `job` once all that it wrote is committed. A failed commit is an error.
    pub(crate) async fn write<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Store, &mut M) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let (done, stored) = self.run(job).await?;
        stored?;
        done
    }

    /// Gives the result of `job` after the commit, even a failed one. Rooms use this, because they play
    /// on in memory while the store cannot be written.
    pub(crate) async fn ask<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut M) -> T + Send + 'static,
    ) -> Result<T, Failure> {
        let (done, _) = self.run(|_, memory| job(memory)).await?;
        Ok(done)
    }

    async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Store, &mut M) -> T + Send + 'static,
    ) -> Result<(T, Result<(), StoreError>), Failure> {
        let (sender, reply) = oneshot::channel();
        let locale = Locale::current();
        let job: Job<M> = Box::new(move |store, memory| {
            let done = locale.scope(|| job(store, memory));
            Box::new(move |stored| drop(sender.send((done, stored.clone()))))
        });
        if let Some(jobs) = &self.jobs {
            let _ = jobs.send(job);
        }
        reply.await.map_err(|_| Failure::unavailable())
    }
}

fn run_batch<M: Memory>(store: &Store, memory: &mut M, jobs: impl Iterator<Item = Job<M>>) {
    match store.check() {
        Err(error) if error.cause == Cause::Restored => {
            memory.forget();
            store.accept_restore().unwrap_or_else(|error| warn_once(&error));
        }
        Err(error) => warn_once(&error),
        Ok(()) => {}
    }
    let mut replies = Vec::new();
    let ((), stored) = store.batch(|| {
        for job in jobs {
            match panic::catch_unwind(AssertUnwindSafe(|| job(store, memory))) {
                Ok(send_reply) => replies.push(send_reply),
                // One faulty job fails its own request, and not every later one.
                Err(_) => memory.forget(),
            }
        }
        memory.write(store);
    });
    if let Err(error) = &stored {
        // A restore has happened or is under way. It would discard this batch's moves, so no reply is sent.
        if error.cause == Cause::Restored || store.hold_off_restores().is_none() {
            return memory.forget();
        }
        warn_once(error);
    }
    if panic::catch_unwind(AssertUnwindSafe(|| memory.settle(store, stored.is_ok()))).is_err() {
        memory.forget();
    }
    for send_reply in replies {
        send_reply(&stored);
    }
}

impl<M> Drop for Clerk<M> {
    fn drop(&mut self) {
        self.jobs = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether each batch was committed.
    #[derive(Default)]
    struct Commits(Vec<bool>);

    impl Memory for Commits {
        fn write(&mut self, _: &Store) {}
        fn settle(&mut self, _: &Store, committed: bool) {
            self.0.push(committed);
            assert!(self.0.len() < 100, "a fault while settling");
        }
        fn forget(&mut self) {
            self.0.clear();
        }
    }

    #[tokio::test]
    async fn a_fault_after_the_commit_costs_only_what_is_in_memory() {
        let clerk = Clerk::start(Store::in_memory().unwrap(), Commits(vec![true; 100]));
        clerk.write(|store, _| Ok(store.remember("kept", "x")?)).await.unwrap();
        let after = clerk.write(|store, commits| Ok((store.recall("kept")?, commits.0.len()))).await.unwrap();
        assert_eq!(after, (Some("x".into()), 0));
    }

    #[tokio::test]
    async fn a_move_that_a_restore_overtakes_gets_no_reply() {
        /// Like the rooms, this stores its moves in `write`, and plays on in memory if that fails.
        struct Rooms;
        impl Memory for Rooms {
            fn write(&mut self, store: &Store) {
                let _ = store.remember("move", "made");
            }
            fn settle(&mut self, _: &Store, _: bool) {}
            fn forget(&mut self) {}
        }
        let folder = tempfile::tempdir().unwrap();
        let (data, backup) = (folder.path().to_owned(), folder.path().join("backup.db"));
        let clerk = Clerk::start(Store::open(&data).unwrap(), Rooms);
        quizzard_store::back_up(&data, &backup).unwrap();
        let overtaken = clerk.ask(move |_| quizzard_store::restore(&data, &backup, |_| true).is_ok());
        assert_eq!(overtaken.await.unwrap_err().code, "unavailable");
        clerk.ask(|_| ()).await.unwrap();
    }

    #[tokio::test]
    async fn a_write_whose_commit_fails_is_not_acknowledged_and_the_next_one_is() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(folder.path()).unwrap();
        // A deferred constraint lets the write succeed, and refuses only its commit.
        let trap = "CREATE TABLE trap (game REFERENCES games DEFERRABLE INITIALLY DEFERRED);
                    CREATE TRIGGER spring AFTER INSERT ON settings WHEN new.name = 'doomed'
                    BEGIN INSERT INTO trap VALUES (99); END";
        rusqlite::Connection::open(folder.path().join("quizzard.db")).unwrap().execute_batch(trap).unwrap();
        let reader = store.open_again().unwrap();
        let clerk = Clerk::start(store, Commits::default());

        let write = |name: &'static str| clerk.write(move |store, _| Ok(store.remember(name, "x").is_ok()));
        assert_eq!(write("doomed").await.unwrap_err().code, "unavailable");
        assert!(write("sound").await.unwrap());
        assert_eq!(clerk.ask(|commits| commits.0.clone()).await.unwrap(), [false, true]);
        assert_eq!(["doomed", "sound"].map(|name| reader.recall(name).unwrap().is_some()), [false, true]);
    }
}
