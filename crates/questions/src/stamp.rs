//! Telling that a file has changed, without reading it.

use std::fs;
use std::path::Path;
use std::time::SystemTime;

/// When a file was last changed, and its length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stamp {
    /// When the file was last changed, or `None` on a system that does not record it.
    pub modified: Option<SystemTime>,
    /// The file's length in bytes.
    pub length: u64,
}

impl Stamp {
    /// The stamp of the file at `path`, if that is a file.
    pub fn of(path: &Path) -> Option<Self> {
        let metadata = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
        Some(Self { modified: metadata.modified().ok(), length: metadata.len() })
    }
}
