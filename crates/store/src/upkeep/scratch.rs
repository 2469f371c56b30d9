//! The private folder for unfinished work, and clearing away what killed runs have left.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::Lock;
use crate::files::{create_private_folder, if_present};
use crate::locks::{SCRATCH, wait_for};
use crate::open::{APPLICATION_ID, FILE_NAME};

/// Where `name` is among the unfinished work in the data `folder`.
pub(crate) fn unfinished(folder: &Path, name: &str) -> PathBuf {
    folder.join("unfinished").join(name)
}

/// A private folder that goes when this is dropped, or else at the next start.
#[derive(Debug)]
pub struct Scratch {
    folder: TempDir,
    _in_use: Lock,
}

impl Scratch {
    /// Makes a scratch folder inside `data_folder`.
    pub fn new(data_folder: &Path) -> io::Result<Self> {
        create_private_folder(data_folder)?;
        let in_use = wait_for(|| Ok(Lock::shared(Some(data_folder), SCRATCH))).map_err(io::Error::other)?;
        let all = unfinished(data_folder, "scratch");
        create_private_folder(&all)?;
        Ok(Self { folder: tempfile::tempdir_in(all)?, _in_use: in_use })
    }

    /// The path for a file of this `name` in the folder.
    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }
}

pub(crate) fn clear_leftovers(folder: &Path) -> io::Result<()> {
    let all = unfinished(folder, "scratch");
    if all.exists()
        && let Some(_unused) = Lock::alone(Some(folder), SCRATCH)
    {
        if_present(fs::remove_dir_all(all))?;
    }
    for path in children(folder).filter(|path| is_from_an_earlier_release(path)) {
        if_present(if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) })?;
    }
    Ok(())
}

pub(crate) fn children(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|child| child.path())
}

/// Whether an earlier release left `path` behind. Those releases used names such as `.tmpAb12Cd`, as other programs
/// do, so the content has to be Quizzard's too.
fn is_from_an_earlier_release(path: &Path) -> bool {
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let is_ours = |name: String| name.starts_with(FILE_NAME) || name == "backup.db" || name.starts_with(".tmp");
    if !name(path).starts_with(".tmp") || name(path).len() != ".tmpAb12Cd".len() {
        return false;
    }
    if path.is_dir() {
        return children(path).next().is_some() && children(path).all(|file| file.is_file() && is_ours(name(&file)));
    }
    // An SQLite header has its application's id in the last four of these bytes.
    let mut header = [0; 72];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut header)).is_ok()
        && header.ends_with(&(APPLICATION_ID as u32).to_be_bytes())
}
