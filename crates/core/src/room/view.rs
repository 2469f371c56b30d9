//! What a room shows to its host and to each player. Nobody is shown another's board.

use serde::Serialize;

use super::{ClosedRound, Room, Seat, Stage, Status};
use crate::rules::Mode;
use crate::view::{RoundSummary, View};

/// The room as one person sees it, to be serialised as the protocol's `room`.
#[derive(Debug, Serialize)]
pub struct RoomView<'a> {
    phase: Stage,
    game: usize,
    round: usize,
    rounds: usize,
    players: usize,
    done: usize,
    seconds_left: Option<u64>,
    paused: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    question: Option<Question<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    leaderboard: Option<Vec<Standing<'a>>>,
    #[serde(flatten)]
    own: Option<Standing<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    roster: Option<Vec<Listed<'a>>>,
}

#[derive(Debug, Serialize)]
struct Question<'a> {
    mode: Mode,
    language: String,
    category: Option<&'a str>,
    text: Option<&'a str>,
    unit: Option<&'a str>,
    #[serde(flatten)]
    solution: Option<Solution<'a>>,
}

#[derive(Debug, Serialize)]
struct Solution<'a> {
    answer: &'a str,
    note: Option<&'a str>,
    source: Option<&'a str>,
    void: bool,
    won: usize,
}

#[derive(Debug, Serialize)]
struct Standing<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<usize>,
    name: &'a str,
    status: Status,
    score: u64,
    total: u64,
}

#[derive(Debug, Serialize)]
struct Listed<'a> {
    player: usize,
    #[serde(flatten)]
    standing: Standing<'a>,
}

impl Seat {
    fn standing(&self) -> Standing<'_> {
        Standing { place: self.place, name: &self.name, status: self.status, score: self.score, total: self.total() }
    }
}

impl Room {
    /// The room as `player` sees it, or with `None` as the host does. Both are fit for a projector.
    pub fn overview(&self, player: Option<usize>) -> RoomView<'_> {
        let is_open = self.stage == Stage::Open;
        let leaders = || self.leaders.iter().map(|&leader| self.seats[leader].standing()).collect();
        let roster = || {
            self.seats.iter().enumerate().map(|(player, seat)| Listed { player, standing: seat.standing() }).collect()
        };
        RoomView {
            phase: self.stage,
            game: self.game,
            round: self.round,
            rounds: self.deal.len(),
            players: self.playing,
            done: self.in_round - self.busy,
            seconds_left: self
                .time_limit()
                .filter(|_| is_open)
                .map(|limit| limit.saturating_sub(self.elapsed).div_ceil(1_000)),
            paused: self.paused,
            // In an open round a player has the question in their own view.
            question: self.question().filter(|_| player.is_none() || !is_open),
            leaderboard: matches!(self.stage, Stage::Closed | Stage::Finished).then(leaders),
            own: player.and_then(|player| self.seats.get(player)).map(Seat::standing),
            roster: player.is_none().then(roster),
        }
    }

    fn question(&self) -> Option<Question<'_>> {
        let (entry, rules) = self.deal.get(self.round.checked_sub(1)?).filter(|_| self.stage != Stage::Finished)?;
        let details = entry.details();
        let solution = self.closed.last().filter(|_| self.stage == Stage::Closed).map(|closed| Solution {
            answer: entry.answer(),
            note: details.note.as_deref(),
            source: details.source.as_deref(),
            void: closed.void,
            won: closed.results.len() - closed.lost,
        });
        let shown = solution.is_some() || !(rules.blind && entry.mode() == Mode::Wagers);
        Some(Question {
            mode: entry.mode(),
            language: entry.language().to_string(),
            category: details.topic(),
            text: details.text.as_deref().filter(|_| shown),
            unit: details.unit.as_deref().filter(|_| shown),
            solution,
        })
    }

    /// `player`'s own board, if they have one.
    pub fn view(&self, player: usize) -> Option<View> {
        let seat = self.seats.get(player).filter(|seat| seat.status == Status::Playing)?;
        let (round, rounds) = (seat.round.as_ref()?, self.deal.len());
        let mut view = match self.stage {
            Stage::Finished => {
                let this_game = self.closed.iter().filter(|closed| closed.game == self.game);
                View::finished(
                    round,
                    self.round,
                    rounds,
                    this_game.filter_map(|closed| summary(closed, player)).collect(),
                )
            }
            stage => View::of_round(round, self.round, rounds, stage == Stage::Closed),
        };
        if self.stage != Stage::Open {
            view.score = seat.score;
        }
        if self.paused || round.points.is_some() {
            view.actions.clear();
        }
        Some(view)
    }
}

fn summary(closed: &ClosedRound, player: usize) -> Option<RoundSummary> {
    let result = &closed.results[closed.results.binary_search_by_key(&player, |result| result.player).ok()?];
    Some(RoundSummary::new(&closed.entry, result.outcome, result.points))
}
