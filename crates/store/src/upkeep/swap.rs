//! Putting a backup's packs and store in place, all or nothing.
//!
//! The new packs are written out first, and then a plan. The packs go into place by renaming, which
//! can be undone even on a full disk. The store changes last, in one step, so its generation tells
//! whoever finds the plan whether to keep the rest or to undo it.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::interruptions::may_stop_here;
use super::scratch::{children, unfinished};
use crate::disk::{DATABASE_FILES, with_suffix};
use crate::files::{PARTIAL, folder_of, if_present, packs_folder, replace_file};
use crate::locks::{TURN, wait_for};
use crate::open::FILE_NAME;
use crate::{Cause, Lock, Store, StoreError};

const PLAN: &str = "restore.json";

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Plan {
    /// The generation that the store has once it is restored.
    pub(crate) generation: String,
    /// The files to be written, by their names in the packs folder.
    pub(crate) packs: Vec<String>,
    /// The name of the backup that is made of what is replaced.
    pub(crate) copy: Option<String>,
    /// The name that a store which cannot be read is moved to.
    pub(crate) damaged: Option<String>,
}

/// The folder where packs wait during a restore. It is among the packs, because they may be on another disk
/// than the store.
pub(crate) fn staging(folder: &Path) -> PathBuf {
    packs_folder(folder).join(format!("{PARTIAL}restore"))
}

/// Where the plan's pack with this `index` waits to be put in place.
pub(crate) fn incoming(folder: &Path, index: usize) -> PathBuf {
    staging(folder).join(format!("new-{index}"))
}

fn outgoing(folder: &Path, index: usize) -> PathBuf {
    staging(folder).join(format!("old-{index}"))
}

impl Plan {
    pub(crate) fn record(&self, folder: &Path) -> io::Result<()> {
        may_stop_here();
        replace_file(&unfinished(folder, PLAN), &serde_json::to_vec(self)?)?;
        sync_folder(&staging(folder));
        sync_folder(&unfinished(folder, ""));
        may_stop_here();
        Ok(())
    }

    pub(crate) fn place_packs(&self, folder: &Path) -> io::Result<()> {
        for (index, name) in self.packs.iter().enumerate() {
            let place = packs_folder(folder).join(name);
            if place.is_dir() {
                return Err(io::Error::new(io::ErrorKind::IsADirectory, place.display().to_string()));
            }
            fs::create_dir_all(folder_of(&place))?;
            if_present(rename(&place, &outgoing(folder, index)))?;
            rename(&incoming(folder, index), &place)?;
        }
        sync_folder(&staging(folder));
        Ok(())
    }

    /// Moves a store that cannot be read out of the way, and the file `restored` into its place.
    pub(crate) fn replace_damaged_store(&self, folder: &Path, restored: &Path) -> io::Result<()> {
        if let Some(name) = &self.damaged {
            move_database(&folder.join(FILE_NAME), &folder.join(name))?;
        }
        rename(restored, &folder.join(FILE_NAME))
    }

    /// Puts back the old packs and a damaged store. This can be stopped and run again at any point.
    fn undo(&self, folder: &Path) -> io::Result<()> {
        let planned = fs::metadata(unfinished(folder, PLAN))?.modified()?;
        // If someone has removed the old packs, the new ones are all that there is.
        let packs = if staging(folder).exists() { self.packs.as_slice() } else { &[] };
        for (index, name) in packs.iter().enumerate().rev() {
            let place = packs_folder(folder).join(name);
            if !incoming(folder, index).exists() {
                if fs::metadata(&place).and_then(|file| file.modified()).is_ok_and(|changed| changed > planned) {
                    keep_edit(&place)?;
                }
                if_present(rename(&place, &incoming(folder, index)))?;
                // Even if the pack has gone meanwhile, this shows that its place is the old one's again.
                File::options().append(true).create(true).open(incoming(folder, index))?;
            }
            if outgoing(folder, index).symlink_metadata().is_ok() {
                fs::create_dir_all(folder_of(&place))?;
                rename(&outgoing(folder, index), &place)?;
            }
        }
        self.damaged.iter().try_for_each(|name| move_database(&folder.join(name), &folder.join(FILE_NAME)))
    }
}

/// Someone has edited a restored pack since the restore was stopped, so it stays under another name.
fn keep_edit(pack: &Path) -> io::Result<()> {
    let name = pack.file_name().unwrap_or_default().to_string_lossy();
    let mut others = (1..).map(|number| pack.with_file_name(format!("edited-{number}-{name}")));
    rename(pack, &others.find(|other| !other.exists()).unwrap_or_default())
}

fn move_database(from: &Path, to: &Path) -> io::Result<()> {
    DATABASE_FILES.iter().try_for_each(|end| if_present(rename(&with_suffix(from, end), &with_suffix(to, end))))
}

fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to).inspect(|()| may_stop_here())
}

/// Makes the names in `folder` outlast a power cut, on the systems that can.
fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// Plans that were stopped while they were being written. That of a deletion may have a pupil's name.
fn partial_plans(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let is_partial = |path: &PathBuf| path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(PARTIAL));
    children(&unfinished(folder, "")).filter(is_partial)
}

pub(crate) fn is_unsettled(folder: &Path) -> bool {
    unfinished(folder, PLAN).exists() || staging(folder).exists() || partial_plans(folder).next().is_some()
}

/// Waits for the sole right to back up, restore or delete, in a folder that no restore has left half done.
pub(crate) fn take_turn(folder: &Path) -> Result<Lock, StoreError> {
    let turn = wait_for(|| Ok(Lock::alone(Some(folder), TURN))).map_err(|cause| cause.at(folder))?;
    settle(folder, &turn).map(|()| turn)
}

/// Undoes the last restore unless it got as far as the store, and clears up after it.
pub(crate) fn settle(folder: &Path, _turn: &Lock) -> Result<(), StoreError> {
    let failed = |error: io::Error| Cause::from(error).at(folder);
    partial_plans(folder).try_for_each(fs::remove_file).map_err(failed)?;
    let file = unfinished(folder, PLAN);
    if file.exists() {
        let plan: Plan = fs::read(&file).and_then(|text| Ok(serde_json::from_slice(&text)?)).map_err(failed)?;
        let generation = match Store::open_existing(folder) {
            Ok(store) => store.map(|store| store.generation.take()),
            Err(error) if matches!(error.cause, Cause::Corrupt | Cause::TooNew) => None,
            Err(error) => return Err(error),
        };
        if generation.as_ref() != Some(&plan.generation) {
            plan.undo(folder).map_err(failed)?;
            // If the store or the old packs have been lost since, the copy is all that is left of them.
            let has_store = generation.is_some() || plan.damaged.is_some();
            let has_packs = plan.packs.is_empty() || staging(folder).exists();
            if let Some(copy) = plan.copy.filter(|_| has_store && has_packs) {
                if_present(fs::remove_file(folder.join(copy))).map_err(failed)?;
            }
        }
        fs::remove_file(file).map_err(failed)?;
        sync_folder(&unfinished(folder, ""));
        may_stop_here();
    }
    if staging(folder).exists() { fs::remove_dir_all(staging(folder)).map_err(failed) } else { Ok(()) }
}
