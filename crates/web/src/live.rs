//! The rooms in memory, and who is told what.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::time::{Duration, Instant};

use quizzard_core::{Refusal, Room, RoomView, Verdict, View};
use quizzard_store::{SavedRoom, Store};
use serde::Serialize;
use tokio::sync::mpsc;

use crate::clerk::Desk;
use crate::failure::{Failure, to_json};

/// Tabs for one person. The oldest gives way, because it is most likely dead.
const MOST_TABS: usize = 8;
const IDLE: Duration = Duration::from_secs(600);

/// A player's number, or `None` for the host.
pub(crate) type Who = Option<usize>;
pub(crate) type Line = mpsc::Sender<String>;

pub(crate) fn no_such_room() -> Failure {
    Failure::not_found("There is no room with that code. Check it against the host's screen.")
}

pub(crate) struct Rooms {
    live: HashMap<String, Live>,
    /// Messages that wait for the commit.
    outbox: Vec<(Line, String)>,
    started: Instant,
}

pub(crate) struct Live {
    saved: SavedRoom,
    /// For [`Room`]'s methods.
    pub(crate) now: u64,
    lines: HashMap<Who, Vec<(u64, Line)>>,
    outbox: Vec<(Line, String)>,
    /// What everyone, the host and the lobby were last told.
    told_epoch: u64,
    told_host: (usize, usize),
    told_lobby: usize,
    used: Instant,
}

#[derive(Serialize)]
struct Message<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<Verdict>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<Refusal>,
    #[serde(skip_serializing_if = "Option::is_none")]
    room: Option<RoomView<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    view: Option<View>,
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<u64>,
}

impl Default for Rooms {
    fn default() -> Self {
        Self { live: HashMap::new(), outbox: Vec::new(), started: Instant::now() }
    }
}

impl Desk for Rooms {
    fn settle(&mut self, stored: bool) {
        if !stored {
            // That closes every socket. Each reconnects to the room as it was stored.
            self.live.clear();
            self.outbox.clear();
        }
        for (line, message) in self.outbox.drain(..) {
            let _ = line.try_send(message);
        }
    }
}

impl Rooms {
    /// Runs `work` on the room with this `code`, if there is one; stores what changed, and tells everyone.
    pub(crate) fn change<T>(
        &mut self,
        store: &Store,
        code: &str,
        work: impl FnOnce(&mut Live) -> T,
    ) -> Result<Option<T>, Failure> {
        let code = code.trim().to_ascii_uppercase();
        let live = match self.live.entry(code.clone()) {
            Entry::Occupied(live) => live.into_mut(),
            Entry::Vacant(place) => match store.load_room(&code)? {
                Some(saved) => place.insert(Live::new(saved)),
                None => return Ok(None),
            },
        };
        live.now = self.started.elapsed().as_millis() as u64;
        live.saved.room.tick(live.now);
        let done = work(live);
        live.announce(None);
        if let Err(error) = store.save_room(&mut live.saved) {
            self.live.remove(&code);
            return Err(error.into());
        }
        self.outbox.append(&mut live.outbox);
        Ok(Some(done))
    }

    /// Runs the timers, passes on the news that is only sent now and then, and lets idle rooms go.
    pub(crate) fn tick(&mut self, store: &Store) {
        self.live.retain(|_, live| {
            !live.lines.is_empty() || live.saved.room.is_counting_down() || live.used.elapsed() < IDLE
        });
        for code in self.live.keys().cloned().collect::<Vec<_>>() {
            let _ = self.change(store, &code, Live::pass_on_counts);
        }
    }
}

impl Live {
    fn new(saved: SavedRoom) -> Self {
        let (told_epoch, told_host) = (saved.room.epoch(), saved.room.counts());
        Self {
            saved,
            now: 0,
            lines: HashMap::new(),
            outbox: Vec::new(),
            told_epoch,
            told_host,
            told_lobby: told_host.0,
            used: Instant::now(),
        }
    }

    pub(crate) fn room(&mut self) -> &mut Room {
        &mut self.saved.room
    }

    pub(crate) fn attach(&mut self, who: Who, id: u64, line: Line) {
        let lines = self.lines.entry(who).or_default();
        lines.drain(..lines.len().saturating_sub(MOST_TABS - 1));
        lines.push((id, line));
        self.send(who, |line| line == id, None);
    }

    pub(crate) fn detach(&mut self, who: Who, id: u64) {
        self.used = Instant::now();
        if let Entry::Occupied(mut lines) = self.lines.entry(who) {
            lines.get_mut().retain(|(line, _)| *line != id);
            if lines.get().is_empty() {
                lines.remove();
            }
        }
    }

    /// Answers the socket `id`, and keeps the same player's other tabs in step.
    pub(crate) fn reply(&mut self, who: Who, id: u64, result: Result<Verdict, Refusal>) {
        let changed_own_board = result.is_ok() && who.is_some() && self.told_epoch == self.saved.room.epoch();
        self.send(who, |line| line == id, Some(result));
        if changed_own_board {
            self.send(who, |line| line != id, None);
        }
        // The host's reply has the room in it already.
        self.announce(who.is_none().then_some(id));
    }

    fn announce(&mut self, except: Option<u64>) {
        if std::mem::replace(&mut self.told_epoch, self.saved.room.epoch()) != self.told_epoch {
            self.told_host = self.saved.room.counts();
            self.send_to_all(except);
        }
    }

    fn pass_on_counts(&mut self) {
        let (joined, _) = self.saved.room.counts();
        let host_is_behind = std::mem::replace(&mut self.told_host, self.saved.room.counts()) != self.told_host;
        // Telling everyone of every arrival would cost the square of the room's size.
        if self.saved.room.is_in_lobby() && joined > self.told_lobby && (joined <= 8 || joined >= 2 * self.told_lobby) {
            self.send_to_all(None);
        } else if host_is_behind {
            self.send(None, |_| true, None);
        }
    }

    fn send_to_all(&mut self, except: Option<u64>) {
        self.told_lobby = self.saved.room.counts().0;
        for who in self.lines.keys().copied().collect::<Vec<_>>() {
            self.send(who, |line| Some(line) != except, None);
        }
    }

    /// Sends a reply, or else the state, on those of `who`'s lines that are `wanted`.
    fn send(&mut self, who: Who, wanted: impl Fn(u64) -> bool, reply: Option<Result<Verdict, Refusal>>) {
        let Some(lines) = self.lines.get_mut(&who).filter(|lines| lines.iter().any(|&(id, _)| wanted(id))) else {
            return;
        };
        let room = &self.saved.room;
        let text = to_json(&Message {
            room: (reply.is_none() || who.is_none()).then(|| room.overview(who)),
            result: reply.clone().and_then(Result::ok),
            error: reply.and_then(Result::err),
            view: who.and_then(|player| room.view(player)),
            step: who.map(|player| room.moves(player)),
        });
        self.outbox.extend(lines.iter().filter(|&&(id, _)| wanted(id)).map(|(_, line)| (line.clone(), text.clone())));
    }
}
