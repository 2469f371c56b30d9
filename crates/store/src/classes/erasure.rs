//! Taking a pupil out of a stored room. The slow part only reads, so that it need not hold up a writer.

use std::collections::BTreeMap;

use quizzard_core::Eraser;

use crate::{Cause, Claim, Store, StoreError};

/// The changes that take a pupil out of one room. It holds the room's claim until it is dropped.
#[derive(Debug)]
pub struct Erasure {
    claim: Claim,
    /// The steps that named the pupil, as they will be, by their numbers.
    rewritten: BTreeMap<i64, String>,
    /// The step to be added, with its number.
    last_step: (i64, String),
    /// The pupil's names, as the room's summary has them.
    names: Vec<String>,
}

impl Store {
    /// Works out how to take whoever has one of these `spellings` out of a room.
    ///
    /// # Errors
    ///
    /// If the store or the room cannot be read.
    pub fn plan_erasure(&self, claim: Claim, spellings: &[String]) -> Result<Erasure, StoreError> {
        self.read(|| {
            let room = claim.id;
            let mut events = self.steps(room);
            let mut eraser = Eraser::new(&mut events, spellings)?;
            let steps = events.finish()?;

            let mut rewritten = BTreeMap::new();
            let mut events = self.steps(room);
            while let Some(row) = events.next() {
                rewritten.extend(eraser.rewrite(&row).map(|new_row| (events.latest_number(), new_row)));
            }
            events.finish()?;
            let summarized: Vec<(String,)> = self.all("SELECT name FROM summary_names WHERE game = ?", [room])?;
            let names = summarized.into_iter().map(|(name,)| name).filter(|name| eraser.is_theirs(name)).collect();
            Ok(Erasure { claim, rewritten, last_step: (steps, eraser.finish()), names })
        })
    }

    /// Carries out an `erasure`. [`finish_deletion`](Self::finish_deletion) then clears what traces are left.
    ///
    /// # Errors
    ///
    /// If the store cannot be written, or the room has changed since it was planned.
    pub fn erase(&self, erasure: &Erasure) -> Result<(), StoreError> {
        if erasure.rewritten.is_empty() {
            return Ok(());
        }
        self.write(|| self.blanking(|| self.write_erasure(erasure)))
    }

    fn write_erasure(&self, Erasure { claim, rewritten, last_step, names }: &Erasure) -> Result<(), Cause> {
        let (room, (last_number, last_step)) = (claim.id, last_step);
        self.insert_step(room, *last_number, last_step)?;
        for (number, step) in rewritten {
            self.run("UPDATE steps SET step = ? WHERE game = ? AND number = ?", (step, room, number))?;
        }
        // This empty summary has no version, so it is made afresh when it is next needed. Until then it stops a
        // summary from before the erasure from being kept.
        self.run("INSERT OR REPLACE INTO summaries VALUES (?, ?, '', '')", (room, last_number + 1))?;
        for name in names {
            self.run("DELETE FROM summary_names WHERE game = ? AND name = ?", (room, name))?;
        }
        self.run("DELETE FROM merges WHERE id IN (SELECT id FROM unused_merges)", []).map(drop)
    }
}
