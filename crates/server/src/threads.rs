//! The server's [`Runner`], which gives each of the routes' jobs to the right thread.

use std::sync::Arc;
use std::time::Duration;

use axum::response::Response;
use futures_util::FutureExt;
use quizzard_store::{Claim, Store, StoreError};
use quizzard_web::runner::{FileJob, Output, Pending, ReadJob, Runner, WriteContent, WriteJob};
use quizzard_web::{Failure, Kind, RecentGames};
use tokio::sync::Semaphore;

use crate::clerk::{Clerk, Memory};
use crate::live::{Code, LiveRoom, LiveRooms};
use crate::readers::{Readers, in_turn};
use crate::streaming;

pub(crate) struct Threads {
    /// This has one permit, so that one job at a time works on files.
    file_work: Arc<Semaphore>,
    quick_readers: Readers,
    slow_readers: Readers,
    pub(crate) clerk: Arc<Clerk<InPlay>>,
}

/// The games and the rooms that the clerk keeps in memory.
pub(crate) struct InPlay {
    games: RecentGames,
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
        self.games.settle(false);
        self.rooms.by_code.clear();
    }
}

impl Threads {
    pub(crate) fn start(store: Store, rooms: LiveRooms) -> Result<Self, StoreError> {
        Ok(Self {
            file_work: Arc::new(Semaphore::new(1)),
            quick_readers: Readers::open(&store)?,
            slow_readers: Readers::open(&store)?,
            clerk: Arc::new(Clerk::start(store, InPlay { games: RecentGames::default(), rooms })),
        })
    }
}

impl Runner for Threads {
    fn write(&self, job: WriteJob) -> Pending<'_, Output> {
        Box::pin(self.clerk.write(|store, in_play| job(store, &mut in_play.games)))
    }

    fn read_quick(&self, job: ReadJob) -> Pending<'_, Output> {
        Box::pin(self.quick_readers.run(job))
    }

    fn read_slow(&self, job: ReadJob) -> Pending<'_, Output> {
        Box::pin(self.slow_readers.run(job))
    }

    fn work_on_files(&self, job: FileJob) -> Pending<'_, Output> {
        Box::pin(in_turn(&self.file_work, job))
    }

    fn finish(&self, work: Pending<'static, Output>) -> Pending<'_, Output> {
        Box::pin(async { tokio::spawn(work).await.map_err(|_| Failure::unavailable())? })
    }

    fn download(&self, kind: Kind, write: WriteContent) -> Pending<'_, Response> {
        Box::pin(streaming::stream(kind, write))
    }

    fn sleep(&self, duration: Duration) -> Pending<'_, ()> {
        Box::pin(tokio::time::sleep(duration).map(Ok))
    }

    fn rooms_at_rest(&self) -> Pending<'_, Vec<String>> {
        let at_rest = |(code, live): (&Code, &LiveRoom)| live.check_is_at_rest(code).map(|()| code.0.clone());
        let codes = self.clerk.ask(move |in_play| in_play.rooms.by_code.iter().map(at_rest).collect::<Result<_, _>>());
        Box::pin(async { codes.await? })
    }

    fn release_room(&self, code: String) -> Pending<'_, Option<Claim>> {
        Box::pin(self.clerk.write(move |store, in_play| in_play.rooms.release(store, &Code(code))))
    }
}
