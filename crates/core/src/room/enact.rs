//! What each event does to a room.

use std::cmp::Reverse;

use super::event::{Event, Plan};
use super::{ClosedRound, PlayerResult, Room, Seat, Stage, Status, name_key};
use crate::round::{Move, Round};
use crate::rules::MAX_SCORE;

const LEADERS: usize = 10;

impl Room {
    /// Gives `None` if the event does not fit the room, which means that a save is damaged.
    pub(super) fn enact(&mut self, event: Event) -> Option<()> {
        match event {
            Event::Tick => return Some(()),
            Event::Join { name, token } => {
                let status = if self.stage == Stage::Lobby { Status::Playing } else { Status::Waiting };
                self.playing += usize::from(status == Status::Playing);
                self.tokens.insert(token, self.seats.len());
                self.names.insert(name_key(&name));
                self.seats.push(Seat { name, status, newcomer: true, score: self.starting_score, ..Seat::default() });
                return Some(());
            }
            Event::Move { player, step } => {
                let seat = self.seats.get_mut(player)?;
                let round = seat.round.as_mut()?;
                step.replay(round).ok()?;
                seat.moves += 1;
                if round.points.is_some() {
                    seat.finished_at = Some(self.elapsed);
                    self.busy = self.busy.checked_sub(1)?;
                }
                return Some(());
            }

            Event::Deal(plan) => self.begin_game(plan)?,
            Event::Admit(player) => self.seats.get_mut(player)?.status = Status::Playing,
            Event::Remove(player) => self.seats.get_mut(player)?.status = Status::Removed,
            Event::SetScore { player, score } => {
                let seat = self.seats.get_mut(player)?;
                (seat.score, seat.newcomer) = (score, false);
            }
            Event::Open { fresh_start, max_stake } => self.open_round(fresh_start, max_stake)?,
            Event::Pause => self.paused = true,
            Event::Unpause => self.paused = false,
            Event::Close => self.close_round()?,
            Event::Void => self.void_round()?,
            Event::Finish => self.stage = Stage::Finished,
        }
        self.epoch += 1;
        self.take_stock();
        Some(())
    }

    fn begin_game(&mut self, Plan { deal, seconds }: Plan) -> Option<()> {
        (_, self.starting_score, self.deal) = deal.open().ok()?;
        (self.seconds, self.stage, self.round) = (seconds, Stage::Lobby, 0);
        self.game += 1;
        for seat in &mut self.seats {
            seat.banked = seat.total();
            (seat.score, seat.millis, seat.newcomer, seat.round) = (self.starting_score, 0, true, None);
        }
        Some(())
    }

    fn open_round(&mut self, fresh_start: u64, max_stake: u64) -> Option<()> {
        let (entry, rules) = self.deal.get(self.round)?;
        let settled = || self.seats.iter().filter(|seat| seat.is_ranked());
        let lowest = settled().map(|seat| seat.score).min().filter(|_| self.round > 0).unwrap_or(self.starting_score);
        let slowest = settled().map(|seat| seat.millis).max().unwrap_or(0);
        for seat in &mut self.seats {
            (seat.round, seat.finished_at) = (None, None);
            if seat.status != Status::Playing {
                continue;
            }
            if std::mem::take(&mut seat.newcomer) {
                (seat.score, seat.millis) = (lowest, slowest);
            }
            let mut round = Round::new(entry.clone(), *rules, seat.score);
            round.opening = if seat.score == 0 { fresh_start } else { seat.score };
            round.stake_cap = max_stake;
            seat.round = Some(round);
        }
        (self.stage, self.elapsed) = (Stage::Open, 0);
        self.round += 1;
        Some(())
    }

    fn close_round(&mut self) -> Option<()> {
        let (entry, _) = self.deal.get(self.round.checked_sub(1)?)?;
        let mut results = Vec::new();
        for (player, seat) in self.seats.iter_mut().enumerate() {
            let millis = seat.finished_at.unwrap_or(self.elapsed);
            seat.millis = seat.millis.saturating_add(millis);
            let Some(round) = &mut seat.round else { continue };
            if round.points.is_none() {
                round.push(Move::GiveUp);
            }
            let before = std::mem::replace(&mut seat.score, round.score());
            results.push(PlayerResult::new(player, &seat.name, round, before, millis)?);
        }
        self.closed.push(ClosedRound::new(self.game, self.round, entry, results));
        (self.stage, self.paused) = (Stage::Closed, false);
        Some(())
    }

    fn void_round(&mut self) -> Option<()> {
        let closed = self.closed.last_mut()?;
        closed.void = true;
        for seat in &mut self.seats {
            seat.millis = seat.millis.saturating_sub(seat.finished_at.unwrap_or(self.elapsed));
        }
        for result in &mut closed.results {
            // By the difference, so that a correction made since the close is kept.
            let seat = self.seats.get_mut(result.player)?;
            seat.score = seat.score.saturating_add(result.before).saturating_sub(result.score).min(MAX_SCORE);
            seat.round.as_mut()?.points = Some(0);
            (result.points, result.score) = (0, result.before);
        }
        Some(())
    }

    fn take_stock(&mut self) {
        self.playing = self.seats.iter().filter(|seat| seat.status == Status::Playing).count();
        self.in_round = self.seats.iter().filter(|seat| seat.is_in_round()).count();
        self.busy = self
            .seats
            .iter()
            .filter(|seat| self.stage == Stage::Open && seat.is_in_round() && seat.finished_at.is_none())
            .count();

        let mut ranked: Vec<_> = (0..self.seats.len()).filter(|&player| self.seats[player].is_ranked()).collect();
        ranked.sort_by_key(|&player| (Reverse(self.seats[player].score), self.seats[player].millis));
        self.seats.iter_mut().for_each(|seat| seat.place = None);
        for (index, &player) in ranked.iter().enumerate() {
            self.seats[player].place = Some(index + 1);
        }
        ranked.truncate(LEADERS);
        self.leaders = ranked;
    }
}

impl Seat {
    fn is_ranked(&self) -> bool {
        self.status == Status::Playing && !self.newcomer
    }

    pub(super) fn total(&self) -> u64 {
        self.banked.saturating_add(if self.newcomer { 0 } else { self.score }).min(MAX_SCORE)
    }
}
