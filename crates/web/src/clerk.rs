//! The one thread that touches the store.
//!
//! It takes all the jobs that are waiting, runs them in one transaction, and only after the commit
//! lets their replies out. So nothing is acknowledged before it is stored, the async threads never
//! wait for the disk, and the busier the server, the more actions share a commit.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc;
use std::thread;

use quizzard_store::{Store, StoreError};
use tokio::sync::oneshot;

use crate::failure::Failure;

/// Bounds how long the first job of a batch waits for the last.
const BATCH: usize = 256;

/// What the clerk keeps in memory beside the store.
pub(crate) trait Desk: Send + 'static {
    /// Called after each batch. If it was not `stored`, memory is ahead of the store and must be dropped.
    fn settle(&mut self, stored: bool);
}

type Answer = Box<dyn FnOnce(Option<&StoreError>)>;
type Job<D> = Box<dyn FnOnce(&Store, &mut D) -> Answer + Send>;

pub(crate) struct Clerk<D>(mpsc::Sender<Job<D>>);

impl<D: Desk> Clerk<D> {
    pub(crate) fn start(mut store: Store, mut desk: D) -> Self {
        store.flush_in_background();
        let (sender, jobs) = mpsc::channel::<Job<D>>();
        thread::spawn(move || {
            while let Ok(first) = jobs.recv() {
                let mut batch = [first].into_iter().chain(jobs.try_iter()).take(BATCH);
                let mut answers = Vec::new();
                let mut run = |job: Job<D>| match panic::catch_unwind(AssertUnwindSafe(|| job(&store, &mut desk))) {
                    Ok(answer) => answers.push(answer),
                    // One faulty job fails its own request, and not every later one.
                    Err(_) => desk.settle(false),
                };
                // If the transaction cannot even begin, the jobs still run: those that only read succeed.
                let mut began = false;
                let committed = store.batch(|| {
                    began = true;
                    batch.by_ref().for_each(&mut run);
                });
                if !began {
                    batch.for_each(&mut run);
                }
                let fault = committed.err().filter(|_| began);
                desk.settle(fault.is_none());
                answers.into_iter().for_each(|answer| answer(fault.as_ref()));
            }
        });
        Self(sender)
    }

    /// What `job` gives, once all that it wrote is committed.
    pub(crate) async fn ask<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Store, &mut D) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let (sender, reply) = oneshot::channel();
        let _ = self.0.send(Box::new(move |store, desk| {
            let done = job(store, desk);
            Box::new(move |fault| drop(sender.send(fault.map_or(done, |fault| Err(fault.clone().into())))))
        }));
        reply.await.unwrap_or_else(|_| Err(Failure::unavailable()))
    }
}
