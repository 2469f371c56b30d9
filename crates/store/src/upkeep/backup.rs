//! Making a backup: one SQLite file with the store and the own packs, made while others play.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use quizzard_messages::message;
use rusqlite::{Connection, MAIN_DB};

use super::swap::take_turn;
use crate::files::{PARTIAL, folder_of, packs_folder, persist_as_new};
use crate::open::FILE_NAME;
use crate::{Store, StoreError};

/// Why a backup was not made or restored.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BackupError {
    /// The folder has no store and no packs.
    #[error("{}", message!("backup-nothing-stored", folder = _0.display().to_string()))]
    NothingStored(PathBuf),
    /// A backup never takes the place of a file.
    #[error("{}", message!("backup-exists", file = _0.display().to_string()))]
    Exists(PathBuf),
    /// The file is damaged, or is some other file.
    #[error("{}", message!("backup-not-a-backup", file = _0.display().to_string()))]
    NotABackup(PathBuf),
    /// A restore would drop the moves of a game that is being played.
    #[error("{}", message!("backup-in-play"))]
    InPlay,
    /// A file cannot be read or written.
    #[error("{}", message!("backup-file-unusable", file = path.display().to_string(), cause = cause.to_string()))]
    File {
        /// The file.
        path: PathBuf,
        /// Why not.
        cause: io::Error,
    },
    /// The store, or the backup as a store, cannot be used.
    #[error(transparent)]
    Store(#[from] StoreError),
}

pub(crate) fn at(path: &Path) -> impl FnOnce(io::Error) -> BackupError {
    |cause| BackupError::File { path: path.to_owned(), cause }
}

/// Writes the store and the packs in `folder` to the new file `backup`. It appears whole or not at all.
///
/// # Errors
///
/// If `backup` exists or cannot be written, or the store cannot be read.
pub fn back_up(folder: &Path, backup: &Path) -> Result<(), BackupError> {
    if backup.symlink_metadata().is_ok() {
        return Err(BackupError::Exists(backup.to_owned()));
    }
    let _turn = take_turn(folder)?;
    if !folder.join(FILE_NAME).exists() && pack_files(folder)?.is_empty() {
        return Err(BackupError::NothingStored(folder.to_owned()));
    }
    let path = std::path::absolute(backup).map_err(at(backup))?;
    write_backup(&Store::open(folder)?, folder, folder_of(&path), backup)
}

/// Writes `store` and the packs in `folder` to a private file in `workplace`, and then moves that to `backup`.
pub(crate) fn write_backup(store: &Store, folder: &Path, workplace: &Path, backup: &Path) -> Result<(), BackupError> {
    let partial = tempfile::Builder::new().prefix(PARTIAL).tempfile_in(workplace).map_err(at(backup))?.into_temp_path();
    let failed = |error: rusqlite::Error| at(backup)(io::Error::other(error));

    let name = partial.as_os_str().as_encoded_bytes();
    store.connection.execute("VACUUM INTO CAST(? AS TEXT)", [name]).map_err(failed)?;
    let mut copy = Connection::open(&partial).map_err(failed)?;
    // A file that fails is thrown away, so it needs no journal beside it.
    copy.execute_batch("PRAGMA fullfsync = ON; PRAGMA journal_mode = MEMORY").map_err(failed)?;
    let adding = copy.transaction().map_err(failed)?;
    adding.execute_batch("CREATE TABLE pack_files (name TEXT, content BLOB)").map_err(failed)?;
    for (name, path) in pack_files(folder)? {
        let file = File::open(&path).map_err(at(&path))?;
        let length = file.metadata().map_err(at(&path))?.len();
        adding.execute("INSERT INTO pack_files VALUES (?, zeroblob(?))", (name, length as i64)).map_err(failed)?;
        let row = adding.last_insert_rowid();
        let mut content = adding.blob_open(MAIN_DB, "pack_files", "content", row, false).map_err(failed)?;
        if io::copy(&mut file.take(length), &mut content).map_err(at(backup))? < length {
            return Err(at(&path)(io::ErrorKind::UnexpectedEof.into()));
        }
    }
    adding.commit().map_err(failed)?;
    drop(copy);
    persist_as_new(partial, backup).map_err(at(backup))
}

/// Each file among the packs of the data `folder`, with its name from there.
pub(crate) fn pack_files(folder: &Path) -> Result<Vec<(String, PathBuf)>, BackupError> {
    let mut files = Vec::new();
    list_files(&packs_folder(folder), "", &mut files).map(|()| files)
}

/// Adds each file below `folder`, with its name from there.
fn list_files(folder: &Path, prefix: &str, files: &mut Vec<(String, PathBuf)>) -> Result<(), BackupError> {
    if !folder.is_dir() {
        return Ok(());
    }
    for child in fs::read_dir(folder).map_err(at(folder))? {
        let child = child.map_err(at(folder))?;
        let name = format!("{prefix}{}", child.file_name().to_string_lossy());
        if child.file_name().to_string_lossy().starts_with(PARTIAL) {
            continue;
        }
        // A link to a folder is not followed: it may lead in a circle.
        if child.file_type().map_err(at(folder))?.is_dir() {
            list_files(&child.path(), &format!("{name}/"), files)?;
        } else if child.path().is_file() {
            files.push((name, child.path()));
        }
    }
    Ok(())
}
