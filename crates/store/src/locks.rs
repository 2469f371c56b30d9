//! The locks by which the processes that share a data folder keep out of each other's way.

use std::fs::{self, File, TryLockError};
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use quizzard_messages::message;

use crate::store::PATIENCE;
use crate::{Cause, Store};

/// Held alone by whoever backs up, restores or deletes, or finishes such work.
pub(crate) const TURN: &str = "data";
/// Shared by the servers that have a game in play, and held alone by a restore.
pub(crate) const PLAY: &str = "play";
/// Shared by those who have a scratch folder, and held alone to clear such folders away.
pub(crate) const SCRATCH: &str = "scratch";

/// A lock on a file in the data folder. It ends when it is dropped, or its process dies. Where files
/// cannot be locked, as in a read-only folder, every attempt to lock succeeds.
#[derive(Debug)]
pub struct Lock {
    _file: Option<File>,
}

impl Lock {
    pub(crate) fn alone(folder: Option<&Path>, name: &str) -> Option<Self> {
        Self::take(folder, name, File::try_lock)
    }

    pub(crate) fn shared(folder: Option<&Path>, name: &str) -> Option<Self> {
        Self::take(folder, name, File::try_lock_shared)
    }

    fn take(folder: Option<&Path>, name: &str, lock: fn(&File) -> Result<(), TryLockError>) -> Option<Self> {
        let file = folder.and_then(|folder| {
            let locks = folder.join("locks");
            // Not `create_dir_all`, which would bring back a data folder that has been deleted.
            let _ = fs::create_dir(&locks);
            File::options().read(true).write(true).create(true).truncate(false).open(locks.join(name)).ok()
        });
        match file.as_ref().map(lock) {
            Some(Err(TryLockError::WouldBlock)) => None,
            _ => Some(Self { _file: file }),
        }
    }
}

/// Tries `attempt` until it gives something, or another program has been in the way for too long.
pub(crate) fn wait_for<T>(mut attempt: impl FnMut() -> Result<Option<T>, Cause>) -> Result<T, Cause> {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        if let Some(value) = attempt()? {
            return Ok(value);
        }
        thread::sleep(Duration::from_millis(5));
    }
    Err(Cause::Unavailable(message!("store-cause-busy").into()))
}

impl Store {
    /// Makes every restore refuse for as long as the lock is kept. Gives `None` if a restore has begun.
    pub fn hold_off_restores(&self) -> Option<Lock> {
        Lock::shared(self.folder(), PLAY)
    }
}
