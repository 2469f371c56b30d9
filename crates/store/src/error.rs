//! What can go wrong with a store.

use std::path::PathBuf;

use quizzard_core::RestoreError;
use rusqlite::ErrorCode;

/// A store that cannot be used. It is never overwritten.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{} {cause}", path.display())]
#[non_exhaustive]
pub struct StoreError {
    /// The store's file.
    pub path: PathBuf,
    /// What is wrong with it.
    pub cause: Cause,
}

/// The kinds of [`StoreError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// A later release wrote it.
    #[error("is from a newer version of Quizzard, and was left as it is; upgrade Quizzard to use it")]
    TooNew,
    /// It is damaged, or is some other program's file.
    #[error("is corrupt, and was left as it is; restore a backup, or move it away to start afresh")]
    Corrupt,
    /// It cannot be read or written now.
    #[error("cannot be used ({0}); free some space, check its permissions, or set QUIZZARD_HOME to another folder")]
    Unavailable(String),
}

impl From<rusqlite::Error> for Cause {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            None | Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown) => Self::Corrupt,
            Some(_) => Self::Unavailable(error.to_string()),
        }
    }
}

impl From<RestoreError> for Cause {
    fn from(error: RestoreError) -> Self {
        if matches!(error, RestoreError::TooNew(_)) { Self::TooNew } else { Self::Corrupt }
    }
}
