//! The server's [`Runner`], which gives each of the routes' jobs to the right thread.

use std::sync::Arc;
use std::time::Duration;

use axum::http::StatusCode;
use axum::response::Response;
use quizzard_messages::{Locale, message};
use quizzard_store::{Claim, Store, StoreError};
use quizzard_web::download::Kind;
use quizzard_web::failure::Failure;
use quizzard_web::recent::RecentGames;
use quizzard_web::runner::{FileJob, Output, Pending, ReadJob, Runner, WriteContent, WriteJob};
use tokio::sync::Semaphore;

use crate::clerk::{Clerk, Memory};
use crate::live::{Code, LiveRooms};
use crate::readers::Readers;
use crate::streaming;

pub(crate) struct Threads {
    /// It has one permit, so that one job at a time works on files.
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
        self.rooms.forget();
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
        Box::pin(async {
            let turn = Arc::clone(&self.file_work).acquire_owned().await.map_err(|_| Failure::unavailable())?;
            let locale = Locale::current();
            let task = tokio::task::spawn_blocking(move || {
                let _held_to_the_end = turn;
                locale.scope(job)
            });
            task.await.map_err(|_| Failure::unavailable())
        })
    }

    fn finish(&self, work: Pending<'static, Output>) -> Pending<'_, Output> {
        Box::pin(async { tokio::spawn(work).await.map_err(|_| Failure::unavailable())? })
    }

    fn download(&self, kind: Kind, write: WriteContent) -> Pending<'_, Response> {
        Box::pin(streaming::stream(kind, write))
    }

    fn sleep(&self, duration: Duration) -> Pending<'_, ()> {
        Box::pin(async move {
            tokio::time::sleep(duration).await;
            Ok(())
        })
    }

    fn rooms_at_rest(&self) -> Pending<'_, Vec<String>> {
        let codes = self.clerk.ask(|in_play| match in_play.rooms.one_in_play() {
            Some(code) => Err(room_in_play(code)),
            None => Ok(in_play.rooms.codes()),
        });
        Box::pin(async { codes.await? })
    }

    fn release_room(&self, code: String) -> Pending<'_, Option<Claim>> {
        let code = Code(code);
        Box::pin(self.clerk.write(move |store, in_play| match in_play.rooms.get(&code) {
            Some(live) if live.is_in_play() => Err(room_in_play(&code)),
            _ => in_play.rooms.release(store, &code),
        }))
    }
}

fn room_in_play(Code(code): &Code) -> Failure {
    Failure::new(StatusCode::CONFLICT, "in_play", message!("server-class-room-in-play", code = code))
}
