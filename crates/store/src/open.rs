//! Opening a store, and upgrading it.

use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use rusqlite::{ErrorCode, Transaction, TransactionBehavior};

use crate::disk::{self, FileId, Journal};
use crate::error::{Cause, StoreError};
use crate::store::{PATIENCE, Place, Store};

pub(crate) const FILE_NAME: &str = "quizzard.db";
/// Step `n` turns version `n` into version `n + 1`. A released step never changes.
const UPGRADES: [&str; 3] = [include_str!("schema-1.sql"), include_str!("schema-2.sql"), include_str!("schema-3.sql")];
/// "Quiz", which marks the file as ours.
pub(crate) const APPLICATION_ID: i64 = 0x5175_697a;

impl Store {
    /// Opens the store in `folder`, making or upgrading it as needed.
    ///
    /// # Errors
    ///
    /// If it is corrupt, is from a later release, or cannot be written.
    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        let path = folder.join(FILE_NAME);
        disk::create_private(folder, &path).map_err(|error| Cause::from(error).at(&path))?;
        Self::open_file(path, Journal::for_folder(folder))
    }

    pub(crate) fn open_file(path: PathBuf, journal: Journal) -> Result<Self, StoreError> {
        let id = FileId::of(&path).map_err(|error| Cause::from(error).at(&path))?;
        Self::open_at(Place::File { path, id, journal })
    }

    /// Like [`open`](Self::open), but gives `None` rather than make a new store.
    ///
    /// # Errors
    ///
    /// As for `open`.
    pub fn open_existing(folder: &Path) -> Result<Option<Self>, StoreError> {
        folder.join(FILE_NAME).exists().then(|| Self::open(folder)).transpose()
    }

    /// A store that lasts only as long as this value, and those [opened](Self::open_again) from it.
    ///
    /// # Errors
    ///
    /// If memory runs out.
    pub fn in_memory() -> Result<Self, StoreError> {
        static MADE: AtomicU64 = AtomicU64::new(0);
        let name = format!("file:/quizzard-{}?vfs=memdb", MADE.fetch_add(1, Ordering::Relaxed));
        Self::open_at(Place::Memory { name })
    }

    /// The same store, for another thread. Its reads do not wait for this one's work.
    ///
    /// # Errors
    ///
    /// As for [`open`](Self::open).
    pub fn open_again(&self) -> Result<Self, StoreError> {
        Self::open_at(self.place.clone())
    }

    /// The data folder that it is in, unless it is in memory.
    pub fn folder(&self) -> Option<&Path> {
        match &self.place {
            Place::File { path, .. } => path.parent(),
            Place::Memory { .. } => None,
        }
    }

    fn open_at(place: Place) -> Result<Self, StoreError> {
        let connection = place.connect().map_err(|error| Cause::of_sqlite(error).at(place.path()))?;
        let store = Self {
            flusher: None,
            connection,
            place,
            generation: RefCell::default(),
            batch: RefCell::default(),
            skipped_rows: Cell::new(0),
        };
        let version = store.read(|| {
            store.connection.busy_timeout(PATIENCE).map_err(Cause::of_sqlite)?;
            store.connection.set_prepared_statement_cache_capacity(64);
            // Nothing is written before the file is known to be ours, and not too new.
            let version = store.version()?;
            store.configure().map_err(Cause::of_sqlite)?;
            Ok(version)
        })?;
        if version < UPGRADES.len() {
            store.read(|| store.upgrade())?;
        }
        store.accept_restore()?;
        Ok(store)
    }

    fn version(&self) -> Result<usize, Cause> {
        let number = |sql| self.value::<i64>(sql, []).map(Option::unwrap_or_default);
        // Another process may be making the store, so these are read in one transaction.
        self.read_together(|| match (number("PRAGMA user_version")?, number("PRAGMA application_id")?) {
            (0, 0) if number("SELECT count(*) FROM sqlite_schema")? == 0 => Ok(0),
            (version, APPLICATION_ID) if version > UPGRADES.len() as i64 => Err(Cause::TooNew),
            (version @ 1.., APPLICATION_ID) => Ok(version as usize),
            _ => Err(Cause::Corrupt),
        })
    }

    fn configure(&self) -> rusqlite::Result<()> {
        // On macOS a plain fsync leaves the data in the drive's cache. Elsewhere `fullfsync` does nothing.
        self.connection.execute_batch("PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON")?;
        let settings = match self.place {
            Place::File { journal: Journal::WriteAhead, .. } => {
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL"
            }
            Place::File { journal: Journal::Rollback, .. } => "PRAGMA journal_mode = DELETE; PRAGMA synchronous = FULL",
            Place::Memory { .. } => return Ok(()),
        };
        // SQLite does not wait for others when it changes the journal mode, so this does.
        let start = Instant::now();
        loop {
            let done = self.connection.execute_batch(settings);
            let is_busy = done.as_ref().is_err_and(|error| error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy));
            if !is_busy || start.elapsed() > PATIENCE {
                return done;
            }
            thread::sleep(Duration::from_millis(2));
        }
    }

    fn upgrade(&self) -> Result<(), Cause> {
        let transaction =
            Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate).map_err(Cause::of_sqlite)?;
        // Another process may have upgraded it meanwhile.
        for upgrade in &UPGRADES[self.version()?..] {
            self.run_script(upgrade)?;
        }
        let version = UPGRADES.len();
        self.run_script(&format!("PRAGMA user_version = {version}; PRAGMA application_id = {APPLICATION_ID}"))?;
        transaction.commit().map_err(Cause::of_sqlite)
    }

    /// Whether the store is still the one that was opened. Every write asks this first.
    ///
    /// # Errors
    ///
    /// [`Cause::Deleted`] or [`Cause::Restored`], or if it cannot be read.
    pub fn check(&self) -> Result<(), StoreError> {
        self.read(|| self.check_is_unchanged())
    }

    pub(crate) fn check_is_unchanged(&self) -> Result<(), Cause> {
        if let Place::File { path, id, .. } = &self.place {
            match FileId::of(path) {
                Ok(found) if found == *id => {}
                Err(error) if error.kind() != std::io::ErrorKind::NotFound => return Err(error.into()),
                _ => return Err(Cause::Deleted),
            }
        }
        if self.stored_generation()? == *self.generation.borrow() { Ok(()) } else { Err(Cause::Restored) }
    }

    /// Goes on after [`Cause::Restored`]. Drop every game and room that was loaded before.
    ///
    /// # Errors
    ///
    /// If the store cannot be read, or is now from a later release.
    pub fn accept_restore(&self) -> Result<(), StoreError> {
        self.read(|| {
            self.version()?;
            self.generation.replace(self.stored_generation()?);
            Ok(())
        })
    }

    fn stored_generation(&self) -> Result<String, Cause> {
        let (generation,) = self.one("SELECT generation FROM state", [])?.unwrap_or_default();
        Ok(generation)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_store_that_turns_out_to_be_on_a_network_keeps_its_data_and_gives_up_its_log() {
        let folder = tempfile::tempdir().unwrap();
        Store::open(folder.path()).unwrap().remember("kept", "yes").unwrap();

        let store = Store::open_file(folder.path().join(FILE_NAME), Journal::Rollback).unwrap();
        store.open_again().unwrap().remember("added", "too").unwrap();
        assert_eq!(["kept", "added"].map(|name| store.recall(name).unwrap().unwrap()), ["yes", "too"]);
        assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1, "no -wal and no -shm");
        assert_eq!(store.one("PRAGMA fullfsync", []).unwrap(), Some((true,)));
    }
}
