//! Time, in microseconds since 1970.

use std::time::SystemTime;

use crate::{Cause, Store};

pub(crate) const HOUR: i64 = 3_600 * 1_000_000;
pub(crate) const DAY: i64 = 24 * HOUR;

/// A game's `played` as people read it.
pub(crate) const LOCAL_TIME: &str =
    "coalesce(strftime('%Y-%m-%d %H:%M', played / 1000000, 'unixepoch', 'localtime'), '')";

pub(crate) fn now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_micros() as i64)
}

impl Store {
    /// The time for putting things in order: later than any given before, even if the computer's
    /// clock has been set back.
    pub(crate) fn next_moment(&self) -> Result<i64, Cause> {
        // `RETURNING` would cost more than both statements, since it makes a temporary table.
        self.run("UPDATE state SET clock = max(clock + 1, ?)", [now()])?;
        Ok(self.value("SELECT clock FROM state", [])?.unwrap_or_else(now))
    }
}
