//! What a room's steps come to for its class. A year has a million steps, so this is cached.

use quizzard_core::Lesson;

use crate::{Cause, Store, StoreError};

/// A room's lessons, as of one moment.
#[derive(Clone, Debug)]
pub struct Summary {
    pub(super) room: i64,
    pub(super) code: String,
    pub(super) steps: i64,
    pub(super) lessons: Vec<Lesson>,
}

impl Store {
    /// Replays the room with this `code`, if there is one. That writes nothing.
    ///
    /// # Errors
    ///
    /// If the store or the room cannot be read.
    pub fn summarize_room(&self, code: &str) -> Result<Option<Summary>, StoreError> {
        self.read(|| {
            let Some(room) = self.room_id(code)? else { return Ok(None) };
            // Counted first, so that if a name is erased meanwhile, this summary is never kept.
            let steps = self.stored_steps(room)?;
            let mut events = self.steps(room);
            let lessons = Lesson::all_in(&mut events);
            events.finish()?;
            Ok(Some(Summary { room, code: code.to_owned(), steps, lessons: lessons? }))
        })
    }

    /// Keeps `summary` for the next [`load_class`](Self::load_class), unless its room has gone or
    /// has had a name erased since.
    ///
    /// # Errors
    ///
    /// If the store cannot be written.
    pub fn keep_summary(&self, summary: &Summary) -> Result<(), StoreError> {
        self.write(|| self.write_summary(summary))
    }

    fn write_summary(&self, Summary { room, steps, lessons, .. }: &Summary) -> Result<(), Cause> {
        // An erasure adds a step and leaves an empty summary, which is then the later one.
        let kept = self.value("SELECT steps FROM summaries WHERE game = ?", [room])?;
        if kept > Some(*steps) || self.stored_steps(*room)? < *steps {
            return Ok(());
        }
        let text = serde_json::to_string(lessons).expect("a lesson's only keys are texts and numbers");
        self.run("INSERT OR REPLACE INTO summaries VALUES (?, ?, ?, ?)", (room, steps, Lesson::VERSION, text))?;
        self.run("DELETE FROM summary_names WHERE game = ?", [room])?;
        for name in lessons.iter().flat_map(|lesson| lesson.names.values()) {
            self.run("INSERT OR IGNORE INTO summary_names VALUES (?, ?)", (room, name))?;
        }
        Ok(())
    }

    /// The room's stored summary, unless it is missing, out of date or damaged.
    pub(super) fn kept_summary(&self, room: i64, code: String) -> Result<Option<Summary>, Cause> {
        let steps = self.stored_steps(room)?;
        let sql = "SELECT CAST(lessons AS BLOB) FROM summaries WHERE game = ? AND steps = ? AND version = ?";
        let kept: Option<Vec<u8>> = self.value(sql, (room, steps, Lesson::VERSION))?;
        let lessons = kept.and_then(|text| serde_json::from_slice(&text).ok());
        Ok(lessons.map(|lessons| Summary { room, code, steps, lessons }))
    }
}
