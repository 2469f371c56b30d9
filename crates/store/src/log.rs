//! The write-ahead log: copying it into the store's file, and emptying it.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::disk::Journal;
use crate::locks::wait_for;
use crate::store::{Flusher, Place};
use crate::{Store, StoreError};

const FLUSH_INTERVAL: Duration = Duration::from_millis(100);

impl Store {
    /// Leaves it to another thread to copy the write-ahead log into the file, which waits for the
    /// disk, so that a busy server's commits seldom have to. The thread ends with the store.
    pub fn flush_in_background(&mut self) {
        if !matches!(self.place, Place::File { journal: Journal::WriteAhead, .. }) {
            return;
        }
        let Ok(other) = self.open_again() else { return };
        // The log starts afresh only once a commit finds it wholly copied, so a bound is still needed.
        let _ = self.connection.pragma_update(None, "wal_autocheckpoint", 20_000);
        // A server mostly appends, so SQLite's usual 2 MB of cache would only hold pages that are done with.
        for connection in [&self.connection, &other.connection] {
            let _ = connection.pragma_update(None, "cache_size", -512);
        }
        // Otherwise, after one write that changes 64 KB, the rest of its batch copies every page to a temporary file.
        let _ = self.connection.pragma_update(None, "temp_store", "MEMORY");
        let (stop, stopped) = mpsc::channel();
        let thread = thread::spawn(move || {
            while stopped.recv_timeout(FLUSH_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                let _ = other.connection.execute_batch("PRAGMA wal_checkpoint(PASSIVE)");
            }
        });
        self.flusher = Some(Flusher { stop, thread: Some(thread) });
    }

    /// Copies the whole log into the file and empties it, for a program that must end without
    /// dropping its store.
    ///
    /// # Errors
    ///
    /// If the file cannot be written, or others keep it busy.
    pub fn empty_log(&self) -> Result<(), StoreError> {
        // SQLite waits for readers and writers, but not for another checkpoint.
        let attempt = || {
            let outcome: Option<(bool, i64, i64)> = self.one("PRAGMA wal_checkpoint(TRUNCATE)", [])?;
            Ok(outcome.is_none_or(|(is_busy, ..)| !is_busy).then_some(()))
        };
        self.read(|| wait_for(attempt))
    }

    /// Writes the file afresh, so that no trace of what was deleted stays in it or its log. Other
    /// writers wait meanwhile.
    pub(crate) fn erase_deleted(&self) -> Result<(), StoreError> {
        self.read(|| self.run_script("VACUUM"))?;
        self.empty_log()
    }
}
