//! Saved rooms. They are kept until their host deletes them.

use std::collections::HashSet;

use quizzard_core::Room;
use serde::Serialize;

use crate::clock::{DAY, LOCAL_TIME, now};
use crate::open::FILE_NAME;
use crate::{Cause, Lock, Owner, Store, StoreError};

/// How long a room that has not moved on still counts as in play.
const IN_PLAY: i64 = DAY;

/// A room, and its place in a store.
#[derive(Debug)]
pub struct SavedRoom {
    /// The room. Pass this value to [`Store::save_room`] after changing it.
    pub room: Room,
    id: i64,
    committed: Progress,
    written: Progress,
    /// The events after those `committed`.
    events: Vec<String>,
}

/// How much of a room the store has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Progress {
    steps: i64,
    entries_played: usize,
    /// The game, and how many of its entries were to come. Unknown for a room just loaded.
    secrets: Option<(usize, usize)>,
}

impl SavedRoom {
    fn new(room: Room, id: i64, stored: Progress) -> Self {
        Self { room, id, committed: stored, written: stored, events: Vec::new() }
    }

    /// Takes note of whether what [`Store::save_room`] wrote was `committed`. If not,
    /// the next save tries the same events again.
    pub fn settle(&mut self, committed: bool) {
        if committed {
            self.events.drain(..(self.written.steps - self.committed.steps) as usize);
            self.committed = self.written;
        } else {
            self.written = self.committed;
        }
    }

    /// Whether anything has happened in the room that is not yet committed.
    pub fn is_ahead_of_store(&self) -> bool {
        !self.events.is_empty() || self.room.has_unsaved()
    }
}

/// A room in a list of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ListedRoom {
    /// What players join it by.
    pub code: String,
    /// The local time at which it was opened.
    pub played: String,
    /// Its latest game's [title](Room::title).
    pub title: String,
    /// The name of its class.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub class: Option<String>,
}

/// The sole right to run or delete a room. It ends when it is dropped, or its process dies.
#[derive(Debug)]
pub struct Claim {
    pub(crate) id: i64,
    _lock: Lock,
}

impl Store {
    /// Stores a new room under `code`, which must be free.
    ///
    /// # Errors
    ///
    /// If the store cannot be written.
    pub fn create_room(&self, code: &str, room: Room) -> Result<SavedRoom, StoreError> {
        let mut saved = self.write(|| {
            let id = self.insert_game(&Owner::host(), Some(code), "room")?;
            self.run("INSERT INTO rooms (game) VALUES (?)", [id])?;
            let mut saved = SavedRoom::new(room, id, Progress::default());
            self.save_room(&mut saved).map_err(|error| error.cause)?;
            Ok(saved)
        })?;
        saved.settle(true);
        Ok(saved)
    }

    /// Writes whatever has happened in the room since it was last saved. Call [`SavedRoom::settle`]
    /// afterwards, or inside a [`batch`](Self::batch) once the outcome of its commit is known.
    ///
    /// # Errors
    ///
    /// If the store cannot be written, or another process has changed the room. Load it again.
    pub fn save_room(&self, saved: &mut SavedRoom) -> Result<(), StoreError> {
        saved.events.append(&mut saved.room.take_unsaved());
        let latest = Progress {
            steps: saved.committed.steps + saved.events.len() as i64,
            entries_played: saved.room.entries_played().len(),
            secrets: Some((saved.room.games(), saved.room.entries_to_come().len())),
        };
        if latest != saved.written {
            self.write(|| self.catch_up(saved, latest))?;
            saved.written = latest;
        }
        Ok(())
    }

    fn catch_up(&self, saved: &SavedRoom, latest: Progress) -> Result<(), Cause> {
        let numbered = (saved.committed.steps..).zip(&saved.events);
        for (number, event) in numbered.filter(|&(number, _)| number >= saved.written.steps) {
            self.insert_step(saved.id, number, event)?;
        }
        if latest.entries_played != saved.written.entries_played {
            for entry in saved.room.entries_played().skip(saved.written.entries_played) {
                self.mark_seen(&Owner::host(), entry)?;
            }
            self.keep_pictures(saved.id, saved.room.entries_played().skip(saved.written.entries_played))?;
            let game = saved.room.games() as i64;
            self.run("INSERT OR IGNORE INTO room_games VALUES (?, ?, ?)", [saved.id, game, now()])?;
        }
        if latest.secrets != saved.written.secrets {
            self.keep_pictures(saved.id, saved.room.entries_to_come())?;
            self.run("UPDATE rooms SET title = ? WHERE game = ?", (saved.room.title(), saved.id))?;
            self.run("DELETE FROM secrets WHERE game = ? OR since < ?", [saved.id, now() - IN_PLAY])?;
            for entry in saved.room.entries_to_come() {
                self.run("INSERT OR IGNORE INTO secrets VALUES (?, ?, ?)", (saved.id, entry.identity(), now()))?;
            }
        }
        Ok(())
    }

    /// The room with this `code`. Loading it writes nothing.
    ///
    /// # Errors
    ///
    /// If the store or the room cannot be read.
    pub fn load_room(&self, code: &str) -> Result<Option<SavedRoom>, StoreError> {
        self.read(|| {
            let Some(id) = self.room_id(code)? else { return Ok(None) };
            let mut events = self.steps(id);
            let salvaged = Room::salvage(&mut events);
            let steps = events.finish()?;
            let room = self.salvaged(salvaged?);
            let stored = Progress { steps, entries_played: room.entries_played().len(), secrets: None };
            Ok(Some(SavedRoom::new(room, id, stored)))
        })
    }

    pub(crate) fn room_id(&self, code: &str) -> Result<Option<i64>, Cause> {
        self.value("SELECT id FROM games WHERE token = ? AND origin = 'room'", [code])
    }

    /// Claims the room with this `code`, if there is one. Load it afterwards, to have its latest state.
    ///
    /// # Errors
    ///
    /// [`Cause::RoomClaimed`], or if the store cannot be read.
    pub fn claim_room(&self, code: &str) -> Result<Option<Claim>, StoreError> {
        self.read(|| {
            let Some(id) = self.room_id(code)? else { return Ok(None) };
            // Where no lock can be had, the rows' numbers still keep two servers from both writing.
            // A kept copy's rooms are never in play, and their ids mean other rooms in the store.
            let folder = self.folder().filter(|_| self.place.path().ends_with(FILE_NAME));
            let lock = Lock::alone(folder, &format!("room-{id}")).ok_or(Cause::RoomClaimed)?;
            Ok(Some(Claim { id, _lock: lock }))
        })
    }

    /// Deletes a room, with its names and results. [`finish_deletion`](Self::finish_deletion) then
    /// clears what traces are left.
    ///
    /// # Errors
    ///
    /// If the store cannot be written.
    pub fn delete_room(&self, claim: &Claim) -> Result<(), StoreError> {
        self.write(|| self.blanking(|| self.run("DELETE FROM games WHERE id = ?", [claim.id]).map(drop)))
    }

    /// Blanks the rows that `work` deletes, in case there is no space to write the file afresh.
    pub(crate) fn blanking(&self, work: impl FnOnce() -> Result<(), Cause>) -> Result<(), Cause> {
        self.run_script("PRAGMA secure_delete = ON")?;
        let done = work();
        self.run_script("PRAGMA secure_delete = OFF")?;
        done
    }

    /// The secret that goes with the room's `code` in its QR code, if there is such a room.
    ///
    /// # Errors
    ///
    /// If the store cannot be read.
    pub fn room_pass(&self, code: &str) -> Result<Option<String>, StoreError> {
        let sql =
            "SELECT coalesce(pass, '') FROM games LEFT JOIN rooms ON game = id WHERE token = ? AND origin = 'room'";
        self.read(|| self.value(sql, [code]))
    }

    /// The [identities](quizzard_core::Entry::identity) of the entries that rooms have yet to
    /// close, unless a room has stood still for a day.
    ///
    /// # Errors
    ///
    /// If the store cannot be read.
    pub fn room_secrets(&self) -> Result<HashSet<String>, StoreError> {
        let rows = self.read(|| self.all("SELECT identity FROM secrets WHERE since >= ?", [now() - IN_PLAY]))?;
        Ok(rows.into_iter().map(|(identity,)| identity).collect())
    }

    /// Every room, latest first.
    ///
    /// # Errors
    ///
    /// If the store cannot be read.
    pub fn list_rooms(&self) -> Result<Vec<ListedRoom>, StoreError> {
        let sql = format!(
            "SELECT token, {LOCAL_TIME}, coalesce(title, ''), (SELECT name FROM classes WHERE classes.id = class)
             FROM games LEFT JOIN rooms ON game = id WHERE origin = 'room' ORDER BY id DESC"
        );
        let rows = self.read(|| self.all(&sql, []))?;
        Ok(rows.into_iter().map(|(code, played, title, class)| ListedRoom { code, played, title, class }).collect())
    }
}
