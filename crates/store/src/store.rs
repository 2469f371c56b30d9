//! A store, and where it is.

use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, mpsc};
use std::thread::JoinHandle;
use std::time::Duration;

use quizzard_messages::message;
use rusqlite::{Connection, OpenFlags};

use crate::disk::{FileId, Journal};
use crate::error::Cause;

/// An open store. Once the last one on a file is dropped, that file is the whole of it.
#[derive(Debug)]
pub struct Store {
    /// Dropped first, so that the connection below is the last to close, and removes the log.
    pub(crate) flusher: Option<Flusher>,
    pub(crate) connection: Connection,
    pub(crate) place: Place,
    /// What `state.generation` was when all that the caller holds was read.
    pub(crate) generation: RefCell<String>,
    pub(crate) batch: RefCell<Batch>,
    pub(crate) skipped_rows: Cell<usize>,
}

#[derive(Clone, Debug)]
pub(crate) enum Place {
    File { path: PathBuf, id: FileId, journal: Journal },
    Memory { name: String },
}

impl Place {
    /// What an error calls it.
    pub(crate) fn path(&self) -> &Path {
        static TEMPORARY: LazyLock<String> = LazyLock::new(|| message!("store-temporary").into());
        match self {
            Self::File { path, .. } => path,
            Self::Memory { .. } => Path::new(&*TEMPORARY),
        }
    }

    pub(crate) fn connect(&self) -> rusqlite::Result<Connection> {
        match self {
            // Never made here: a file that has gone is not to be replaced by an empty one.
            Self::File { path, .. } => {
                Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX)
            }
            Self::Memory { name } => Connection::open(name),
        }
    }
}

/// How long to wait for other processes' writes.
pub(crate) const PATIENCE: Duration = Duration::from_secs(10);

/// Where the writes that are to share one commit stand.
#[derive(Clone, Debug, Default)]
pub(crate) enum Batch {
    #[default]
    None,
    NothingWritten,
    Begun,
    /// The transaction could not begin, or SQLite has rolled it back. No later write may succeed alone.
    Failed(Cause),
}

/// The thread that copies the log. Dropping this waits for it to close its connection.
#[derive(Debug)]
pub(crate) struct Flusher {
    pub(crate) stop: mpsc::Sender<()>,
    pub(crate) thread: Option<JoinHandle<()>>,
}

impl Drop for Flusher {
    fn drop(&mut self) {
        let _ = self.stop.send(());
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
