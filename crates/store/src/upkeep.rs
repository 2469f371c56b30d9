//! Work on a whole data folder: backups, restores and deletions, and recovering when one of those is killed.

pub(crate) mod backup;
pub(crate) mod copies;
pub(crate) mod deletion;
pub(crate) mod interruptions;
pub(crate) mod recovery;
pub(crate) mod restore;
pub(crate) mod scratch;
mod swap;
