//! A pack's folder, which no picture's path may lead out of.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Fault, Origin, Start};
use crate::Stamp;

/// A pack's folder, with every link in its path resolved.
pub struct Folder(PathBuf);

impl Folder {
    /// The folder at `path`.
    pub fn at(path: &Path) -> io::Result<Self> {
        path.canonicalize().map(Self)
    }

    /// The folder that `file` is really in. A link to a pack finds the pictures beside the pack.
    pub fn of_file(file: &Path) -> Option<Self> {
        let file = file.canonicalize().ok().filter(|file| file.is_file())?;
        Some(Self(file.parent()?.to_owned()))
    }

    /// This folder as a place to read pictures from.
    pub fn shared(self) -> Arc<dyn Origin> {
        Arc::new(self)
    }

    fn path_of(&self, file: &str) -> PathBuf {
        file.split('/').fold(self.0.clone(), |path, part| path.join(part))
    }

    /// Where `file` can be written without replacing anything or leaving this folder.
    pub(super) fn free_path(&self, file: &str) -> Result<PathBuf, Fault> {
        let path = self.path_of(file);
        let nearest = path.ancestors().find_map(|ancestor| ancestor.canonicalize().ok());
        let is_inside = nearest.is_some_and(|nearest| nearest.starts_with(&self.0));
        if is_inside && path.symlink_metadata().is_err() { Ok(path) } else { Err(Fault::InTheWay) }
    }
}

impl Origin for Folder {
    fn read(&self, file: &str, most: usize) -> Result<Start, Fault> {
        let path = self.path_of(file).canonicalize().map_err(unreadable)?;
        if !path.starts_with(&self.0) {
            return Err(Fault::Outside);
        }
        // The file's type is checked before it is opened, because opening a named pipe would wait for a writer.
        let metadata = fs::metadata(&path).map_err(unreadable)?;
        if !metadata.is_file() {
            return Err(Fault::NotAPicture);
        }
        let mut bytes = Vec::with_capacity(metadata.len().min(most as u64) as usize);
        let opened = File::open(&path).map_err(unreadable)?;
        opened.take(most as u64).read_to_end(&mut bytes).map_err(unreadable)?;
        Ok(Start { bytes, whole_length: metadata.len() })
    }

    fn stamp(&self, file: &str) -> Option<Stamp> {
        Stamp::of(&self.path_of(file))
    }
}

fn unreadable(error: io::Error) -> Fault {
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory | ErrorKind::InvalidFilename => Fault::Missing,
        _ => Fault::Unreadable(error.to_string()),
    }
}
