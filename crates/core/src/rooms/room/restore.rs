//! Restoring a room from its stored events, of any version.
//!
//! Only this file and the eraser, which rewrites stored rows, see a room's events in their stored form.

use super::Room;
use super::settle::narrow;
use crate::play::round::Ending;
use crate::rooms::event;
use crate::saves::v3::{DoorEvent, Event, Opening, RoundResult, Stamped};
use crate::saves::{self, RestoreError, Salvaged, Version, v1, v2};
use crate::view::Outcome;

impl Room {
    /// Continues a room from all its stored events. A running timer comes back paused.
    ///
    /// # Errors
    ///
    /// If they are damaged, or from a later release.
    pub fn restore(events: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, RestoreError> {
        Self::salvage(events)?.whole()
    }

    /// Like [`restore`](Self::restore), but skips and counts a damaged event instead of failing.
    ///
    /// # Errors
    ///
    /// If no game's deal can be read, or any event is from a later release.
    pub fn salvage(events: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Salvaged<Self>, RestoreError> {
        let mut salvaged = Salvaged::new(Self::default());
        for row in events {
            let replayed = salvaged.value.replay(row.as_ref());
            salvaged.count(replayed)?;
        }
        let room = &mut salvaged.value;
        if room.game.number == 0 {
            return Err(RestoreError::Corrupt);
        }
        if room.is_counting_down() {
            room.record(event::Event::Pause);
        }
        Ok(salvaged)
    }

    pub(super) fn replay(&mut self, row: &str) -> Result<(), RestoreError> {
        let stamped = self.read(row)?;
        self.enact_stored(stamped)
    }

    pub(super) fn enact_stored(&mut self, Stamped { game, round, at, event, .. }: Stamped) -> Result<(), RestoreError> {
        self.clock.elapsed = at;
        self.enact(game, round, event.try_into()?).ok_or(RestoreError::Corrupt)
    }

    /// Wraps `event` in a row that records the room's current game, round and time.
    pub(super) fn stamp(&self, event: Event) -> Stamped {
        Stamped {
            version: saves::VERSION,
            game: self.game.number,
            round: self.round.number,
            at: self.clock.elapsed,
            event,
        }
    }

    /// The next `row` as an event of the latest version, which must then be enacted.
    pub(super) fn read(&mut self, row: &str) -> Result<Stamped, RestoreError> {
        Ok(match Version::of(row)? {
            Version::Three => saves::read(row)?,
            Version::Two => saves::read::<v2::Stamped>(row)?.into(),
            Version::One => {
                let v1::Stamped { at, event } = saves::read(row)?;
                self.clock.elapsed = at;
                let event = self.upgrade(event)?;
                self.stamp(event)
            }
        })
    }

    /// Spells out what a version 1 event meant in the release that wrote it.
    fn upgrade(&mut self, event: v1::Event) -> Result<Event, RestoreError> {
        Ok(match event {
            v1::Event::Deal { deal, seconds } => Event::Deal { deal: v2::Deal::from(deal).into(), seconds },
            v1::Event::Join { name, token } => Event::Door(DoorEvent::Join { player: self.seats.len(), name, token }),
            v1::Event::Admit(player) => Event::Door(DoorEvent::Admit(vec![player])),
            v1::Event::Remove(player) => Event::Door(DoorEvent::Remove(vec![player])),
            v1::Event::SetScore { player, score } => Event::SetScore { player, score },
            v1::Event::Open { fresh_start, max_stake } => {
                let last = self.places.ranking.last().filter(|_| self.round.number > 0);
                let entry_score = last.map_or(self.ledger.starting_score(), |&last| self.ledger.score(last));
                Event::Open(Opening { fresh_start, max_stake, entry_score })
            }
            v1::Event::Move { player, step } => {
                let round = self.seats.get(player).and_then(|seat| seat.round.as_ref()).ok_or(RestoreError::Corrupt)?;
                Event::Move { player, made: v2::Move::upgrade(step, round)?.into() }
            }
            v1::Event::Tick => Event::Tick,
            v1::Event::Pause => Event::Pause,
            v1::Event::Unpause => Event::Unpause,
            v1::Event::Close => {
                let results = self.version_1_results();
                // Version 1 reports show a row without later corrections. Those move to the next row, so the report
                // matches.
                for result in &results {
                    self.ledger.carry_correction_forward(result.player);
                }
                Event::Close(results)
            }
            v1::Event::Void => Event::Void { refunded: Vec::new() },
            v1::Event::Finish => Event::Finish,
        })
    }

    /// Version 1 stored no results. These are its rules for them, which must never change.
    fn version_1_results(&self) -> Vec<RoundResult> {
        let mut results = Vec::new();
        for (player, seat) in self.seats.iter().enumerate() {
            let Some(round) = &seat.round else { continue };
            let stake = round.stake().unwrap_or(0);
            let ending = round.ending.unwrap_or(Ending::new(false, 0_i64.saturating_sub_unsigned(stake)));
            let before = self.ledger.score(player);
            let millis = narrow(seat.finished_at.unwrap_or(self.clock.elapsed));
            results.push(RoundResult {
                player,
                before,
                fresh_start: narrow(round.opening.saturating_sub(before)),
                points: ending.points,
                won: ending.outcome == Outcome::Won,
                misses: narrow(round.misses().count() as u64),
                millis,
                ranked_millis: millis,
                ..RoundResult::default()
            });
        }
        results
    }
}
