//! What each learner remembers.

use std::collections::HashSet;

use quizzard_core::{Memory, Schedule, Session};

use crate::clock::now;
use crate::{Cause, Owner, Store, StoreError};

const SELECT: &str = "SELECT item, stability, difficulty, reviewed, due, known FROM memories WHERE owner = ?";
type Row = (String, f64, f64, String, String, bool);

/// An entry whose row cannot be read is taught again as a new one.
fn as_schedule(rows: Vec<Row>) -> Schedule {
    let read = |(item, stability, difficulty, reviewed, due, known): Row| {
        Some((item, Memory { stability, difficulty, reviewed: reviewed.parse().ok()?, due: due.parse().ok()?, known }))
    };
    Schedule(rows.into_iter().filter_map(read).collect())
}

impl Store {
    /// All that `owner` has begun to learn.
    ///
    /// # Errors
    ///
    /// If the store cannot be read.
    pub fn schedule(&self, owner: &Owner) -> Result<Schedule, StoreError> {
        self.read(|| self.all(SELECT, [&owner.0])).map(as_schedule)
    }

    /// The titles of the packs that `owner` has learnt from.
    ///
    /// # Errors
    ///
    /// If the store cannot be read.
    pub fn packs_begun(&self, owner: &Owner) -> Result<HashSet<String>, StoreError> {
        let rows = self.read(|| self.all("SELECT DISTINCT pack FROM memories WHERE owner = ?", [&owner.0]))?;
        Ok(rows.into_iter().map(|(title,)| title).collect())
    }

    /// Sets the next date of the current entry of a sitting, if its first typed try has just ended.
    pub(crate) fn record_review(&self, owner: &Owner, sitting: &Session) -> Result<(), Cause> {
        let Some(review) = sitting.review() else { return Ok(()) };
        let mut before = as_schedule(self.all(&format!("{SELECT} AND item = ?"), (&owner.0, &review.key))?);
        let Memory { stability, difficulty, reviewed, due, known } = before.note(&review);
        let pack = sitting.entry().details().pack.as_deref().unwrap_or_default();
        let (reviewed, due) = (reviewed.to_string(), due.to_string());
        let row = (&owner.0, &review.key, pack, stability, difficulty, reviewed, due, known, now());
        self.run("INSERT OR REPLACE INTO memories VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row).map(drop)
    }
}
