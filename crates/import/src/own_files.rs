//! Decides which files in a folder are packs, and what each is called. Every front end uses these rules.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use quizzard_core::text::printable;
use quizzard_questions::Stamp;

use crate::Format;

/// A pack in a folder of own packs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OwnFile {
    /// Where it is.
    pub path: PathBuf,
    /// The name that it is played by.
    pub name: String,
    /// The file's stamp at the time when the folder was listed.
    pub stamp: Stamp,
}

/// Lists the packs in `folder`, most recently changed first. A pack is named after its file, without the extension. If
/// several files would share a name, the newest gets it, and the others keep their extensions.
pub fn own_files(folder: &Path) -> Vec<OwnFile> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|file| file.path());
    let mut files: Vec<_> =
        paths.filter(|path| Format::is_likely(path)).filter_map(|path| Some((Stamp::of(&path)?, path))).collect();
    // Files that are equally old are put in reverse alphabetical order, so that YAML comes before any other format.
    files.sort_by(|(one, one_path), (other, other_path)| (other.modified, other_path).cmp(&(one.modified, one_path)));

    let mut taken = HashSet::new();
    let named = |(stamp, path): (Stamp, PathBuf)| {
        let names = [path.file_stem()?, path.file_name()?].map(|name| printable(&name.to_string_lossy()));
        let name = names.into_iter().find(|name| taken.insert(name.clone()))?;
        Some(OwnFile { path, name, stamp })
    };
    files.into_iter().filter_map(named).collect()
}
