//! Finishing or undoing what a killed run left half done.

use std::path::{Path, PathBuf};

use super::{deletion, scratch, swap};
use crate::locks::TURN;
use crate::{Cause, Lock, Store, StoreError};

/// Call this at the start, before anything in `folder` is read. It finishes or undoes a restore,
/// finishes deletions and clears leftovers, unless another process is still at that work. With nothing
/// to do, it opens no store and writes nothing.
///
/// Gives the kept copies that a deletion could not reach, because they cannot be read.
///
/// # Errors
///
/// If the folder cannot be written. The work is then left for the next start.
pub fn recover(folder: &Path) -> Result<Vec<PathBuf>, StoreError> {
    // Leftovers are cleared first, because that frees space for the rest.
    let cleared = scratch::clear_leftovers(folder).map_err(|error| Cause::from(error).at(folder));
    recover_from_restore(folder)?;
    if deletion::is_unfinished(folder)
        && let Some(turn) = Lock::alone(Some(folder), TURN)
        && let Some(store) = Store::open_existing(folder)?
    {
        return cleared.and(store.resume_deletions(&turn));
    }
    cleared.map(|()| Vec::new())
}

/// The part of [`recover`] that a running server needs, since a restore may be killed beside it.
pub fn recover_from_restore(folder: &Path) -> Result<(), StoreError> {
    let turn = swap::is_unsettled(folder).then(|| Lock::alone(Some(folder), TURN)).flatten();
    turn.map_or(Ok(()), |turn| swap::settle(folder, &turn))
}
