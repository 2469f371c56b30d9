//! Small things to remember, by name.

use crate::{Store, StoreError};

/// The name that the host key is [remembered](Store::remember) under. A restore leaves that as it is.
pub const HOST_KEY: &str = "host key";

impl Store {
    /// The value last given to [`remember`](Self::remember) under `name`.
    ///
    /// # Errors
    ///
    /// If the store cannot be read.
    pub fn recall(&self, name: &str) -> Result<Option<String>, StoreError> {
        self.read(|| self.value("SELECT value FROM settings WHERE name = ?", [name]))
    }

    /// Keeps `value` under `name`.
    ///
    /// # Errors
    ///
    /// If the store cannot be written.
    pub fn remember(&self, name: &str, value: &str) -> Result<(), StoreError> {
        self.write(|| self.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", [name, value]).map(drop))
    }
}
