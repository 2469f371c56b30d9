//! Small things to remember, by name.

use crate::error::StoreError;
use crate::store::Store;

/// The name that the host key is [remembered](Store::remember) under. A restore leaves that as it is.
pub const HOST_KEY: &str = "host key";

impl Store {
    /// The value last given to [`remember`](Self::remember) under `name`.
    ///
    /// # Errors
    ///
    /// If the store cannot be read.
    pub fn recall(&self, name: &str) -> Result<Option<String>, StoreError> {
        self.read(|| Ok(self.one("SELECT value FROM settings WHERE name = ?", [name])?.map(|(value,)| value)))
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
