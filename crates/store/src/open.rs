//! Opening a store, upgrading it, and its transactions.

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::{Duration, Instant, SystemTime};
use std::{fs, thread};

use rusqlite::{Connection, ErrorCode, OptionalExtension, Params, Row};

use crate::error::{Cause, StoreError};

const FILE_NAME: &str = "quizzard.db";
/// Step `n` turns version `n` into version `n + 1`. A released step never changes.
const UPGRADES: [&str; 1] = [include_str!("schema-1.sql")];
/// "Quiz", which marks the file as ours.
const APPLICATION_ID: i64 = 0x5175_697a;
/// How long to wait for other processes' writes.
const PATIENCE: Duration = Duration::from_secs(10);

/// An open store.
#[derive(Debug)]
pub struct Store {
    connection: Connection,
    path: PathBuf,
    flusher: Option<mpsc::Sender<()>>,
}

impl Store {
    /// Opens the store in `folder`, making or upgrading it as needed.
    ///
    /// # Errors
    ///
    /// If it is corrupt, is from a later release, or cannot be written.
    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        let path = folder.join(FILE_NAME);
        let connect = || {
            create_private(folder, &path).map_err(|error| Cause::Unavailable(error.to_string()))?;
            Ok(Connection::open(&path)?)
        };
        Self::prepare(connect(), path.clone())
    }

    /// Like [`open`](Self::open), but gives `None` rather than make a new store.
    ///
    /// # Errors
    ///
    /// As for `open`.
    pub fn open_existing(folder: &Path) -> Result<Option<Self>, StoreError> {
        folder.join(FILE_NAME).exists().then(|| Self::open(folder)).transpose()
    }

    /// A store that lasts only as long as this value.
    ///
    /// # Errors
    ///
    /// If memory runs out.
    pub fn in_memory() -> Result<Self, StoreError> {
        Self::prepare(Connection::open_in_memory().map_err(Cause::from), "the temporary store".into())
    }

    fn prepare(connection: Result<Connection, Cause>, path: PathBuf) -> Result<Self, StoreError> {
        let store = Self {
            connection: connection.map_err(|cause| StoreError { path: path.clone(), cause })?,
            path,
            flusher: None,
        };
        let is_current = store.read(|| {
            store.connection.busy_timeout(PATIENCE)?;
            store.connection.set_prepared_statement_cache_capacity(32);
            // Nothing is written before the file is known to be ours, and not too new.
            let version = store.version()?;
            store.use_write_ahead_log()?;
            store.connection.execute_batch("PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON")?;
            Ok(version == UPGRADES.len())
        })?;
        if !is_current {
            store.write(|| {
                // Another process may have upgraded it meanwhile.
                UPGRADES[store.version()?..].iter().try_for_each(|upgrade| store.connection.execute_batch(upgrade))?;
                let marks =
                    format!("PRAGMA user_version = {}; PRAGMA application_id = {APPLICATION_ID}", UPGRADES.len());
                Ok(store.connection.execute_batch(&marks)?)
            })?;
        }
        Ok(store)
    }

    fn version(&self) -> Result<usize, Cause> {
        let sql = "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version, pragma_application_id";
        match self.connection.query_row(sql, [], |row| <(i64, i64, i64)>::try_from(row))? {
            (0, 0, 0) => Ok(0),
            (version, APPLICATION_ID, _) if version > UPGRADES.len() as i64 => Err(Cause::TooNew),
            (version @ 1.., APPLICATION_ID, _) => Ok(version as usize),
            _ => Err(Cause::Corrupt),
        }
    }

    /// SQLite does not wait for others when it changes the journal mode, so this does.
    fn use_write_ahead_log(&self) -> rusqlite::Result<()> {
        let start = Instant::now();
        loop {
            match self.connection.query_row("PRAGMA journal_mode = WAL", [], |_| Ok(())) {
                Err(error)
                    if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) && start.elapsed() < PATIENCE =>
                {
                    thread::sleep(Duration::from_millis(2));
                }
                done => return done,
            }
        }
    }

    /// Leaves it to another thread to copy the write-ahead log into the file, which waits for the
    /// disk, so that a busy server's commits seldom have to. The thread ends with the store.
    pub fn flush_in_background(&mut self) {
        let Some(Ok(connection)) = self.connection.path().filter(|path| !path.is_empty()).map(Connection::open) else {
            return;
        };
        // The log starts afresh only once a commit finds it wholly copied, so a bound is still needed.
        let _ = self.connection.pragma_update(None, "wal_autocheckpoint", 20_000);
        let (alive, ended) = mpsc::channel();
        self.flusher = Some(alive);
        thread::spawn(move || {
            while ended.recv_timeout(Duration::from_millis(100)) == Err(mpsc::RecvTimeoutError::Timeout) {
                let _ = connection.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(()));
            }
        });
    }

    /// Runs `work` with all its writes in one commit, which is much faster than one each.
    ///
    /// # Errors
    ///
    /// If the commit fails. None of the writes is then stored.
    pub fn batch<T>(&self, work: impl FnOnce() -> T) -> Result<T, StoreError> {
        self.write(|| Ok(work()))
    }

    pub(crate) fn read<T>(&self, work: impl FnOnce() -> Result<T, Cause>) -> Result<T, StoreError> {
        work().map_err(|cause| StoreError { path: self.path.clone(), cause })
    }

    /// Stores all that `work` writes, or none of it.
    pub(crate) fn write<T>(&self, work: impl FnOnce() -> Result<T, Cause>) -> Result<T, StoreError> {
        let (begin, commit, undo) = if self.connection.is_autocommit() {
            ("BEGIN IMMEDIATE", "COMMIT", "ROLLBACK")
        } else {
            ("SAVEPOINT part", "RELEASE part", "ROLLBACK TO part; RELEASE part")
        };
        self.read(|| {
            self.run(begin, [])?;
            let done = work().and_then(|value| self.run(commit, []).map(|_| value));
            if done.is_err() {
                // After some failures SQLite has rolled back by itself, and this one fails too.
                let _ = self.connection.execute_batch(undo);
            }
            done
        })
    }

    pub(crate) fn run(&self, sql: &str, values: impl Params) -> Result<usize, Cause> {
        Ok(self.connection.prepare_cached(sql)?.execute(values)?)
    }

    pub(crate) fn one<T: FromRow>(&self, sql: &str, values: impl Params) -> Result<Option<T>, Cause> {
        Ok(self.connection.prepare_cached(sql)?.query_row(values, |row| T::try_from(row)).optional()?)
    }

    pub(crate) fn all<T: FromRow>(&self, sql: &str, values: impl Params) -> Result<Vec<T>, Cause> {
        Ok(self.connection.prepare_cached(sql)?.query_map(values, |row| T::try_from(row))?.collect::<Result<_, _>>()?)
    }
}

/// A tuple of columns.
pub(crate) trait FromRow: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error> {}
impl<T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>> FromRow for T {}

/// The store holds answers and keys, so only its owner may read it.
fn create_private(folder: &Path, file: &Path) -> std::io::Result<()> {
    // Closing any handle to a database drops this process's locks on it, so an existing one is left alone.
    if file.exists() {
        return Ok(());
    }
    fs::create_dir_all(folder)?;
    let mut options = fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).create(true).open(file).map(drop)
}

/// In the unit of [`now`].
pub(crate) const DAY: i64 = 24 * 3_600 * 1_000_000;

pub(crate) fn now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_micros() as i64)
}
