//! Taking a player out of a room's stored events, as if they had never come.
//!
//! Their seat stays, empty, so that the others keep their numbers. The others' results are stored
//! facts, and so stay as they were.

use std::collections::{HashMap, HashSet};

use super::Room;
use crate::name;
use crate::save::v2::{DoorEvent, Event, Stamped};
use crate::save::{self, RestoreError, Version};

/// Rewrites a room's stored events, one at a time and in order, without one person.
#[derive(Debug)]
#[doc(hidden)]
pub struct Eraser {
    /// As it was up to the event in hand, but for the moves that were passed over.
    room: Room,
    seats: HashSet<usize>,
    /// In lower case.
    spellings: Vec<String>,
    /// The keys of the `spellings`.
    keys: HashSet<String>,
    /// The keys of every name that the `seats` have had.
    former_keys: HashSet<String>,
}

impl Eraser {
    /// Finds in all of a room's `events` the seats that go by one of these `spellings`.
    ///
    /// # Errors
    ///
    /// If any event is from a later release.
    pub fn new(events: impl IntoIterator<Item = impl AsRef<str>>, spellings: &[String]) -> Result<Self, RestoreError> {
        let mut room = Room::default();
        let mut names_had = HashMap::<usize, Vec<String>>::new();
        for row in events.into_iter().filter(|row| MoveRow::of(row.as_ref()).is_none()) {
            let Some(stamped) = unless_damaged(room.read(row.as_ref()))? else { continue };
            if let Event::Door(DoorEvent::Join { player, name, .. } | DoorEvent::Rename { player, name }) =
                &stamped.event
            {
                names_had.entry(*player).or_default().push(name.clone());
            }
            unless_damaged(room.enact(stamped))?;
        }
        let keys: HashSet<_> = spellings.iter().flat_map(|spelling| name::keys(spelling)).collect();
        let is_theirs = |&player: &usize| is_among(&room.seats[player].name, &keys);
        let seats: HashSet<_> = (0..room.seats.len()).filter(is_theirs).collect();
        let former_names = seats.iter().filter_map(|player| names_had.get(player)).flatten();
        let former_keys = former_names.flat_map(|name| name::keys(name)).collect();
        let spellings = spellings.iter().map(|spelling| spelling.to_lowercase()).collect();
        Ok(Self { room: Room::default(), seats, spellings, keys, former_keys })
    }

    /// What is to be stored in place of the next `row`, if it must change.
    pub fn rewrite(&mut self, row: &str) -> Option<String> {
        let may_name_them = || {
            let text = row.to_lowercase();
            text.is_empty() || self.spellings.iter().any(|spelling| text.contains(spelling))
        };
        if let Some(made) = MoveRow::of(row).filter(|made| !self.seats.contains(&made.player) && !may_name_them()) {
            self.room.elapsed = made.at;
            return None;
        }
        let Ok(stamped) = self.room.read(row) else {
            return may_name_them().then(String::new);
        };
        let is_old = || matches!(Version::of(row), Ok(Version::One));
        let replacement = match &stamped.event {
            // Version 1 worked out a latecomer's score from the others', so it has to be written down now.
            Event::Open(opening) if !self.seats.is_empty() && is_old() => Some(Event::Open(opening.clone())),
            // It also worked out the results from the boards, and an empty seat has none.
            Event::Close(_) if is_old() => None,
            event => self.without_them(event),
        };
        let Stamped { version, game, round, at, .. } = stamped;
        // One that does not fit the room may name them all the same.
        let _ = self.room.enact(stamped);
        replacement.map(|event| save::write(&Stamped { version, game, round, at, event }))
    }

    /// Whether `name` is one of their spellings.
    pub fn is_theirs(&self, name: &str) -> bool {
        is_among(name, &self.keys)
    }

    /// An event that does nothing, to be stored after the last. By it, whoever has read the room
    /// before can tell that it has changed.
    pub fn finish(self) -> String {
        save::write(&self.room.stamp(Event::Tick))
    }

    /// Every kind of event is named, so that a new one cannot be forgotten.
    fn without_them(&self, event: &Event) -> Option<Event> {
        match event {
            Event::Door(event) => self.at_door_without_them(event),
            Event::Move { player, .. }
            | Event::Back { player, .. }
            | Event::ChooseTeam { player, .. }
            | Event::SetScore { player, .. } => self.seats.contains(player).then_some(Event::Tick),
            Event::Withdraw(players) => self.others(players, |&player| player).map(Event::Withdraw),
            Event::Close(results) => self.others(results, |result| result.player).map(Event::Close),
            Event::Place(placed) => self.others(placed, |&(player, _)| player).map(Event::Place),
            Event::Void { refunded } => {
                self.others(refunded, |&(player, _)| player).map(|refunded| Event::Void { refunded })
            }
            Event::Appeal { players, points } => {
                self.others(players, |&player| player).map(|players| Event::Appeal { players, points: *points })
            }
            Event::Teams { names, players_choose } => {
                let renamed: Vec<_> = names.iter().enumerate().map(|(team, name)| self.hidden(name, team)).collect();
                (renamed != *names).then_some(Event::Teams { names: renamed, players_choose: *players_choose })
            }
            Event::Deal { .. }
            | Event::Describe { .. }
            | Event::Open(_)
            | Event::Offer(_)
            | Event::Tick
            | Event::Pause
            | Event::Unpause
            | Event::Unvoid
            | Event::Finish => None,
        }
    }

    fn at_door_without_them(&self, event: &DoorEvent) -> Option<Event> {
        let changed = match *event {
            DoorEvent::Join { player, .. } if self.seats.contains(&player) => DoorEvent::Erased { player },
            DoorEvent::Rename { player, .. } | DoorEvent::Reseat { player, .. } if self.seats.contains(&player) => {
                return Some(Event::Tick);
            }
            DoorEvent::AllowName(ref name) => {
                return (is_among(name, &self.keys) || is_among(name, &self.former_keys)).then_some(Event::Tick);
            }
            // Someone else had the name for a while.
            DoorEvent::Join { player, ref name, ref token } if is_among(name, &self.keys) => {
                DoorEvent::Join { player, name: self.hidden(name, player), token: token.clone() }
            }
            DoorEvent::Rename { player, ref name } if is_among(name, &self.keys) => {
                DoorEvent::Rename { player, name: self.hidden(name, player) }
            }
            DoorEvent::Admit(ref players) => DoorEvent::Admit(self.others(players, |&player| player)?),
            DoorEvent::Remove(ref players) => DoorEvent::Remove(self.others(players, |&player| player)?),
            DoorEvent::Join { .. }
            | DoorEvent::Rename { .. }
            | DoorEvent::Reseat { .. }
            | DoorEvent::Lock(_)
            | DoorEvent::Erased { .. } => return None,
        };
        Some(Event::Door(changed))
    }

    /// The `items` that are about other players, unless all are.
    fn others<T: Clone>(&self, items: &[T], player_of: impl Fn(&T) -> usize) -> Option<Vec<T>> {
        let kept: Vec<_> = items.iter().filter(|item| !self.seats.contains(&player_of(item))).cloned().collect();
        (kept.len() < items.len()).then_some(kept)
    }

    /// `name`, or a number in its place if it is theirs.
    fn hidden(&self, name: &str, index: usize) -> String {
        if is_among(name, &self.keys) { name::by_number(index) } else { name.to_owned() }
    }
}

/// A move of version 2, known by how its row starts. Nearly all of a room's rows are moves, and since
/// results are stored, no later row depends on one. So the other players' need not be parsed or replayed.
struct MoveRow {
    at: u64,
    player: usize,
}

impl MoveRow {
    fn of(row: &str) -> Option<Self> {
        let mut rest = row;
        let mut number_after = |label: &str| {
            let text = rest.strip_prefix(label)?;
            let (digits, after) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
            rest = after;
            digits.parse::<u64>().ok()
        };
        number_after(r#"{"version":2,"game":"#)?;
        number_after(r#","round":"#)?;
        let at = number_after(r#","at":"#)?;
        let player = number_after(r#","event":{"move":{"player":"#)?.try_into().ok()?;
        Some(Self { at, player })
    }
}

fn is_among(name: &str, keys: &HashSet<String>) -> bool {
    name::keys(name).iter().any(|key| keys.contains(key))
}

fn unless_damaged<T>(result: Result<T, RestoreError>) -> Result<Option<T>, RestoreError> {
    match result {
        Err(RestoreError::Corrupt) => Ok(None),
        result => result.map(Some),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Action, Command, Details, Entry, Game, Options, Session, Spelling};

    #[test]
    fn moves_and_no_other_rows_are_known_by_how_they_start() {
        let entry = Entry::new("cat", Details::default(), &Spelling::default()).unwrap();
        let mut room = Room::new(&Session::new(Game::Hangman, [entry], &Options::default()).unwrap(), None);
        let [_, ben] = ["Ada", "Ben"].map(|name| room.join(name, name).unwrap());
        room.command(&Command::Start, 0).unwrap();
        room.apply(ben, Action::guess("a").into(), 345).unwrap();
        let rows = room.take_unsaved();
        let moves: Vec<_> = rows.iter().filter_map(|row| MoveRow::of(row)).map(|made| (made.at, made.player)).collect();
        assert_eq!(moves, [(345, ben)]);
    }
}
