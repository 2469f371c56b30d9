//! The terminal player's store. If it fails, there is one warning and the game goes on without it.

use std::cell::{Cell, OnceCell};
use std::env;
use std::path::PathBuf;
use std::rc::Rc;

use anyhow::Context;
use quizzard_store::{Store, StoreError};

use crate::terminal;

/// The folder that holds all stored data.
pub(crate) fn home() -> anyhow::Result<PathBuf> {
    let chosen = env::var_os("QUIZZARD_HOME").filter(|path| !path.is_empty());
    let folder = chosen.map(PathBuf::from).or_else(|| Some(dirs::data_dir()?.join("quizzard")));
    folder.context("this system has no data folder; set QUIZZARD_HOME to one")
}

/// The store, for a command that cannot do without it. With nothing stored yet, it is empty.
pub(crate) fn existing() -> anyhow::Result<Store> {
    Ok(Store::open_existing(&home()?)?.map_or_else(Store::in_memory, Ok)?)
}

#[derive(Default)]
pub(crate) struct Saves {
    /// Opened when first needed, so that a command that fails early leaves no trace.
    store: OnceCell<Option<Store>>,
    failed: Cell<bool>,
}

impl Saves {
    pub(crate) fn new(wanted: bool) -> Rc<Self> {
        Rc::new(if wanted { Self::default() } else { Self::of(None) })
    }

    pub(crate) fn of(store: Option<Store>) -> Self {
        Self { store: store.into(), failed: Cell::new(false) }
    }

    pub(crate) fn store(&self) -> Option<&Store> {
        let open = || home().and_then(|home| Ok(Store::open(&home)?)).map_err(|error| self.fail(error)).ok();
        self.store.get_or_init(open).as_ref().filter(|_| !self.failed.get())
    }

    /// What `work` gives, unless there is no store or it fails.
    pub(crate) fn with<T>(&self, work: impl FnOnce(&Store) -> Result<T, StoreError>) -> Option<T> {
        work(self.store()?).map_err(|error| self.fail(error)).ok()
    }

    pub(crate) fn fail(&self, error: impl std::fmt::Display) {
        if !self.failed.replace(true) {
            terminal::diagnose(format_args!("warning: playing on without saving, because {error}"));
        }
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.failed.get()
    }
}
