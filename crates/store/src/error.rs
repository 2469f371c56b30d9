//! What can go wrong with a store.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use quizzard_core::RestoreError;
use quizzard_messages::{Message, message};
use rusqlite::ErrorCode;

/// A store that cannot be used. It is never overwritten.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", cause.said_of(&path.to_string_lossy()))]
#[non_exhaustive]
pub struct StoreError {
    /// The store's file.
    pub path: PathBuf,
    /// What is wrong with it.
    pub cause: Cause,
}

/// The kinds of [`StoreError`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// A later release wrote it.
    TooNew,
    /// It is damaged, or is some other program's file.
    Corrupt,
    /// It cannot be read or written now.
    Unavailable(String),
    /// One game or room is damaged past saving. The rest of the store is not.
    Damaged,
    /// The file, or the game in play, has gone since it was opened.
    Deleted,
    /// Another process has restored a backup over it.
    Restored,
    /// Another process has the [`Claim`](crate::Claim) to this room.
    RoomClaimed,
}

impl Cause {
    pub(crate) fn at(self, path: &Path) -> StoreError {
        StoreError { path: path.to_owned(), cause: self }
    }

    /// This is not a `From`, which would make rusqlite's version part of this crate's API.
    pub(crate) fn of_sqlite(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            None | Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown) => Self::Corrupt,
            Some(_) => Self::Unavailable(error.to_string()),
        }
    }

    fn said_of(&self, store: &str) -> Message {
        match self {
            Self::TooNew => message!("store-too-new", store = store),
            Self::Corrupt => message!("store-corrupt", store = store),
            Self::Unavailable(cause) => message!("store-unavailable", store = store, cause = cause),
            Self::Damaged => message!("store-damaged", store = store),
            Self::Deleted => message!("store-deleted", store = store),
            Self::Restored => message!("store-restored", store = store),
            Self::RoomClaimed => message!("store-room-claimed", store = store),
        }
    }
}

/// The sentence of a [`StoreError`], without the file that it is about.
impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.said_of("").to_string().trim())
    }
}

impl std::error::Error for Cause {}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        Self::Unavailable(error.to_string())
    }
}

impl From<RestoreError> for Cause {
    fn from(error: RestoreError) -> Self {
        if matches!(error, RestoreError::TooNew(_)) { Self::TooNew } else { Self::Damaged }
    }
}
