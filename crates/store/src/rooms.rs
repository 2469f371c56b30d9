//! Saved rooms. They are kept until the store is deleted.

use quizzard_core::Room;

use crate::error::{Cause, StoreError};
use crate::games::LOCAL_TIME;
use crate::open::Store;
use crate::owner::Owner;

/// A room, and its place in a store.
#[derive(Debug)]
pub struct SavedRoom {
    /// The room. Pass this value to [`Store::save_room`] after changing it.
    pub room: Room,
    id: i64,
    steps: i64,
}

impl Store {
    /// Stores a new room under `code`, which must be free.
    ///
    /// # Errors
    ///
    /// If the store cannot be written.
    pub fn create_room(&self, code: &str, room: Room) -> Result<SavedRoom, StoreError> {
        self.write(|| {
            let mut saved = SavedRoom { room, id: self.insert_game(&Owner::host(), Some(code), "room")?, steps: 0 };
            self.append_events(&mut saved).map(|()| saved)
        })
    }

    /// Stores whatever has happened in the room since it was last saved.
    ///
    /// # Errors
    ///
    /// If the store cannot be written, or another process has changed the room. Load it again.
    pub fn save_room(&self, saved: &mut SavedRoom) -> Result<(), StoreError> {
        if saved.room.has_unsaved() { self.write(|| self.append_events(saved)) } else { Ok(()) }
    }

    fn append_events(&self, saved: &mut SavedRoom) -> Result<(), Cause> {
        for event in saved.room.take_unsaved() {
            self.insert_step(saved.id, saved.steps, &event)?;
            saved.steps += 1;
        }
        Ok(())
    }

    /// The room with this `code`.
    ///
    /// # Errors
    ///
    /// If the store or the room cannot be read.
    pub fn load_room(&self, code: &str) -> Result<Option<SavedRoom>, StoreError> {
        self.read(|| {
            let Some((id,)) = self.one("SELECT id FROM games WHERE token = ? AND origin = 'room'", [code])? else {
                return Ok(None);
            };
            let events = self.steps(id)?;
            Ok(Some(SavedRoom { id, steps: events.len() as i64, room: Room::restore(events)? }))
        })
    }

    /// Each room's code and the local time at which it was opened, latest first.
    ///
    /// # Errors
    ///
    /// If the store cannot be read.
    pub fn rooms(&self) -> Result<Vec<(String, String)>, StoreError> {
        self.read(|| {
            self.all(&format!("SELECT token, {LOCAL_TIME} FROM games WHERE origin = 'room' ORDER BY id DESC"), [])
        })
    }
}
