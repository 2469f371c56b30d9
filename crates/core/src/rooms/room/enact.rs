//! What each event does to a room.

use super::ledger::Line;
use super::{Counts, Room, RoomPhase, SeatStatus};
use crate::play::round::{Ending, Round};
use crate::play::rules::Scoring;
use crate::play::stakes::Chips;
use crate::saves::v2::{DoorEvent, Event, Move, Opening, RoundResult, Stamped};
use crate::saves::{Opened, RestoreError};

impl Room {
    /// Fails only for an event from a save: a damaged one does not fit the room.
    pub(super) fn enact(&mut self, Stamped { game, round, at, event, .. }: Stamped) -> Result<(), RestoreError> {
        let is_news_for_all = !matches!(
            event,
            Event::Tick
                | Event::Move { .. }
                | Event::Back { .. }
                | Event::ChooseTeam { .. }
                | Event::Door(DoorEvent::Join { .. })
        );
        self.elapsed = at;
        let enacted = match event {
            Event::Deal { deal, seconds } => self.begin_game(game.saturating_add(1), deal.open()?, seconds),
            Event::Door(event) => self.enact_at_door(event),
            Event::Teams { names, players_choose } => {
                self.set_teams(names, players_choose);
                Some(())
            }
            Event::Place(placed) => self.place(&placed),
            Event::ChooseTeam { player, team } => self.place(&[(player, team)]),

            _ if game != self.game => None,
            Event::Describe { title, settings } => {
                self.title = title;
                self.settings = settings;
                Some(())
            }
            Event::Open(opening) => self.open_round(round.saturating_add(1), &opening),
            Event::Close(results) => self.close_round(round, results),
            Event::SetScore { player, score } => {
                (player < self.seats.len()).then(|| self.ledger.correct(player, score))
            }
            Event::Finish => {
                self.finish();
                Some(())
            }

            _ if round != self.round => None,
            event => self.enact_in_round(event),
        };
        if is_news_for_all {
            self.epoch += 1;
            self.take_stock();
        }
        enacted.ok_or(RestoreError::Corrupt)
    }

    fn enact_in_round(&mut self, event: Event) -> Option<()> {
        match (event, self.stage) {
            (Event::Tick, _) => {}
            (Event::Pause, RoomPhase::Open) => self.paused = true,
            (Event::Unpause, RoomPhase::Open) => self.paused = false,
            (Event::Move { player, made }, RoomPhase::Open) => self.play(player, made)?,
            (Event::Offer(offers), RoomPhase::Open) if self.bets.is_none() => self.open_bets(offers),
            (Event::Back { player, index }, RoomPhase::Open) => self.back(player, index)?,
            (Event::Withdraw(players), RoomPhase::Open) => {
                for player in players {
                    self.seats.get_mut(player)?.round = None;
                }
            }
            (Event::Void { refunded }, RoomPhase::Closed) => self.ledger.set_void(true, &refunded)?,
            (Event::Appeal { players, points }, RoomPhase::Closed) => self.enact_appeal(&players, points)?,
            (Event::Unvoid, RoomPhase::Closed) => self.ledger.set_void(false, &[])?,
            _ => return None,
        }
        Some(())
    }

    fn begin_game(&mut self, game: usize, deal: Opened, seconds: Option<u32>) -> Option<()> {
        self.keep_final_places();
        self.ledger.begin_game(deal.terms.starting_score);
        self.title = deal.rounds.first()?.0.details().pack.as_deref().unwrap_or_default().to_owned();
        self.settings.clear();
        self.deal = deal.rounds;
        self.is_as_written = deal.terms.game.is_as_written();
        self.seconds = seconds;
        self.game = game;
        self.round = 0;
        self.stage = RoomPhase::Lobby;
        self.bets = None;
        self.paused = false;
        for seat in &mut self.seats {
            seat.round = None;
        }
        Some(())
    }

    fn open_round(&mut self, number: usize, opening: &Opening) -> Option<()> {
        let (entry, rules) = self.deal.get(number - 1)?;
        let is_newcomer =
            |&player: &usize| self.seats[player].status == SeatStatus::Playing && !self.ledger.has_entered(player);
        let newcomers: Vec<_> = (0..self.seats.len()).filter(is_newcomer).collect();
        self.ledger.enter(&newcomers, opening.entry_score, &self.ranking);
        for (player, seat) in self.seats.iter_mut().enumerate() {
            let score = self.ledger.score(player);
            seat.finished_at = None;
            seat.draft.clear();
            seat.backed = None;
            seat.round = (seat.status == SeatStatus::Playing).then(|| Round {
                opening: if score == 0 { opening.fresh_start } else { score },
                stake_cap: opening.max_stake,
                chips: if rules.scoring == Scoring::Chips {
                    self.ledger.chips(self.game, player)
                } else {
                    Chips::default()
                },
                ..Round::new(entry.clone(), *rules, score)
            });
        }
        self.round = number;
        self.stage = RoomPhase::Open;
        self.bets = None;
        self.paused = false;
        self.elapsed = 0;
        Some(())
    }

    fn play(&mut self, player: usize, made: Move) -> Option<()> {
        let seat = self.seats.get_mut(player)?;
        let round = seat.round.as_mut()?;
        made.replay(round).ok()?;
        seat.moves += 1;
        if round.ending.is_some() {
            seat.finished_at = Some(self.elapsed);
            self.counts.busy = self.counts.busy.saturating_sub(1);
        }
        Some(())
    }

    fn close_round(&mut self, number: usize, results: Vec<RoundResult>) -> Option<()> {
        let (entry, rules) = self.deal.get(number.checked_sub(1)?)?.clone();
        if !results.is_sorted_by(|earlier, later| earlier.player < later.player) {
            return None;
        }
        self.replace_lost_seats(results.last().map_or(0, |last| last.player.saturating_add(1)))?;
        let mut results_left = results.iter().peekable();
        for (player, seat) in self.seats.iter_mut().enumerate() {
            // A board is kept only if it is this round's, and counts.
            match (results_left.next_if(|result| result.player == player), &mut seat.round) {
                (Some(result), Some(round)) if number == self.round => {
                    round.ending = Some(Ending::new(result.won, result.points));
                }
                _ => seat.round = None,
            }
        }
        self.bets.take_if(|_| number != self.round);
        self.count_backers();
        self.answers.take();
        let line = |result: RoundResult| {
            let seat = &self.seats[result.player];
            Line::new(result, seat.round.as_ref().and_then(Round::given), seat.team)
        };
        let lines = results.into_iter().map(line).collect();
        self.ledger.close([self.game, number], (entry, rules.mode), self.guessing_millis(), lines);
        self.round = number;
        self.stage = RoomPhase::Closed;
        self.paused = false;
        Some(())
    }

    fn finish(&mut self) {
        self.ledger.end_game(self.stage != RoomPhase::Lobby);
        self.round = self.rounds_closed();
        self.deal.truncate(self.round);
        self.stage = RoomPhase::Finished;
        self.paused = false;
    }

    fn take_stock(&mut self) {
        self.counts = Counts::default();
        self.ranking.clear();
        for (player, seat) in self.seats.iter_mut().enumerate() {
            let is_playing = seat.status == SeatStatus::Playing;
            let is_in_round = is_playing && seat.round.is_some() && self.stage == RoomPhase::Open;
            self.counts.seated += usize::from(seat.status != SeatStatus::Removed);
            self.counts.playing += usize::from(is_playing);
            self.counts.in_round += usize::from(is_in_round);
            let has_finished = if self.bets.is_some() { seat.backed.is_some() } else { seat.finished_at.is_some() };
            self.counts.busy += usize::from(is_in_round && !has_finished);
            seat.place = None;
            if is_playing && self.ledger.has_entered(player) {
                self.ranking.push(player);
            }
        }
        self.ledger.rank(&mut self.ranking);
        for (index, &player) in self.ranking.iter().enumerate() {
            self.seats[player].place = Some(index + 1);
        }
        self.rank_teams();
    }
}
