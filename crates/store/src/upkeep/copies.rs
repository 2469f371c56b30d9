//! The copies that restores have kept of what they replaced.

use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;
use std::{fs, io};

use super::scratch::children;
use crate::disk::{DATABASE_FILES, with_suffix};
use crate::files::if_present;

/// A `before-restore-N.db` in a data folder.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct KeptCopy {
    /// The N of its name.
    pub number: u32,
    /// Its file, which is a backup unless the store was damaged.
    pub path: PathBuf,
}

impl KeptCopy {
    /// Those in `folder`, the latest first.
    pub fn all_in(folder: &Path) -> Vec<Self> {
        let copy = |path: PathBuf| {
            let name = path.file_name()?.to_str()?;
            let number = name.strip_prefix("before-restore-")?.strip_suffix(".db")?.parse().ok()?;
            Some(Self { number, path })
        };
        let mut all: Vec<_> = children(folder).filter_map(copy).collect();
        all.sort_by_key(|copy| std::cmp::Reverse(copy.number));
        all
    }

    /// The names that the next copies can have.
    pub(crate) fn free_names(folder: &Path) -> impl Iterator<Item = String> {
        let latest = Self::all_in(folder).first().map_or(0, |copy| u64::from(copy.number));
        (latest + 1..).map(|number| format!("before-restore-{number}.db"))
    }

    /// When it was made, in seconds since 1970.
    pub fn made(&self) -> Option<u64> {
        let file = fs::metadata(&self.path).ok()?;
        Some(file.created().or_else(|_| file.modified()).ok()?.duration_since(UNIX_EPOCH).ok()?.as_secs())
    }

    /// Deletes it for good.
    ///
    /// # Errors
    ///
    /// If its folder cannot be written.
    pub fn delete(&self) -> io::Result<()> {
        DATABASE_FILES.iter().try_for_each(|suffix| if_present(fs::remove_file(with_suffix(&self.path, suffix))))
    }
}
