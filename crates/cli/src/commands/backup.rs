//! `quizzard backup` and `quizzard restore`.

use std::path::Path;

use anyhow::bail;
use quizzard_messages::message;
use quizzard_store::Restored;

use crate::saves;
use crate::terminal::diagnose;

pub(crate) fn back_up(file: &Path) -> anyhow::Result<()> {
    quizzard_store::back_up(&saves::home()?, file)?;
    diagnose(message!("saves-backed-up", file = file.display().to_string()));
    Ok(())
}

pub(crate) fn restore(file: &Path, force: bool) -> anyhow::Result<()> {
    let home = saves::home()?;
    let Restored { changes, copies, .. } =
        quizzard_store::restore(&home, file, |changes| force || !changes.replaces_anything())?;
    changes.sentences().into_iter().for_each(diagnose);
    let Some(copies) = copies else {
        let cause = message!("backup-would-replace", folder = home.display().to_string());
        bail!(message!("saves-pass-force", cause = cause.to_string()));
    };
    diagnose(message!("saves-restored", file = file.display().to_string()));
    for path in copies {
        diagnose(message!("saves-set-aside", file = path.display().to_string()));
    }
    Ok(())
}
