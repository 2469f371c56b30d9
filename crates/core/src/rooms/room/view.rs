//! What a room shows to its host and to each player. Nobody is shown another's board, and `reveal.rs`
//! decides what is shown of an entry.

use serde::Serialize;

use super::answers::{Nearest, TypedAnswer};
use super::ledger::{Line, Page, Sums};
use super::settle::fresh_start_taken;
use super::{Room, RoomPhase, SeatStatus, Standing, TeamStanding};
use crate::play::round::{Move, Round};
use crate::view::reveal::SharedQuestion;
use crate::view::{ActionKind, Betting, Outcome, Phase, RoundSummary, View};

const LEADERS: usize = 10;

/// The room as one person sees it. Serialised, it is the protocol's `room`.
#[serde_with::apply(Option => #[serde(default, skip_serializing_if = "Option::is_none")])]
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the protocol's field of that name")]
pub struct RoomView<'a> {
    pub phase: RoomPhase,
    pub game: usize,
    pub round: usize,
    pub rounds: usize,
    pub players: usize,
    pub done: usize,
    /// How many have a board in the open round.
    pub boards: Option<usize>,
    // This field is sent as `null` when no timer is running.
    #[serde_with(skip_apply)]
    pub seconds_left: Option<u64>,
    pub paused: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub locked: bool,
    pub question: Option<RoomQuestion<'a>>,
    /// The bets, for the host only. A player gets them in their own view.
    pub betting: Option<Betting>,
    pub leaderboard: Option<Vec<Standing<'a>>>,
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    pub teams: &'a [TeamStanding],
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub players_choose_teams: bool,
    /// A tie-break has been played in this game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub tie_broken: bool,
    /// For the host, once the round has closed: the typed answers, by how they were marked.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub wrong_answers: Vec<TypedAnswer<'a>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub right_answers: Vec<TypedAnswer<'a>>,
    /// For the host, in a round of Wagers: how many players have staked each amount, the lowest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stakes: Vec<Staked>,
    /// For the host, in the lobby or once a round has closed: the section that the next round begins.
    pub next_section: Option<&'a str>,
    #[serde(flatten)]
    #[serde_with(skip_apply)]
    #[cfg_attr(test, ts(skip))]
    pub own: Option<Standing<'a>>,
    pub roster: Option<Vec<RosterLine<'a>>>,
}

/// A room's question, with how it went once it has closed.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the protocol's field of that name")]
pub struct RoomQuestion<'a> {
    #[serde(flatten)]
    pub shared: SharedQuestion,
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    pub tally: Option<Tally<'a>>,
}

/// How a room did on a closed round.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the protocol's field of that name")]
pub struct Tally<'a> {
    pub void: bool,
    pub won: usize,
    /// The timer closed the round.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub timed_out: bool,
    /// How many gave each of the choices.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chosen: Option<Vec<usize>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub nearest: Vec<Nearest<'a>>,
    /// At a tie-break: the guesses of those who are tied, by their places.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tied: Vec<Nearest<'a>>,
}

/// One amount that has been staked in a room.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the protocol's field of that name")]
pub struct Staked {
    pub points: u64,
    pub players: usize,
}

/// A seat, as the host sees it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the protocol's field of that name")]
pub struct RosterLine<'a> {
    pub player: usize,
    #[serde(flatten)]
    pub standing: Standing<'a>,
    /// The seat waits for a new phone.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub moving: bool,
}

impl Room {
    /// The room as `player` sees it, or with `None` as the host does. Anyone may come with a room's
    /// code, so one who has not been admitted is told nobody's name.
    pub fn overview(&self, player: Option<usize>) -> RoomView<'_> {
        let Some(player) = player else { return self.overview_for_host() };
        let shared = if self.is_admitted(player) { self.overview_for_players() } else { self.overview_without_names() };
        RoomView { own: (player < self.seats.len()).then(|| self.standing(player)), ..shared }
    }

    /// What every admitted player sees, apart from their own standing.
    pub fn overview_for_players(&self) -> RoomView<'_> {
        let leaders = || self.places.ranking.iter().take(LEADERS).map(|&leader| self.standing(leader)).collect();
        let mut view = RoomView {
            leaderboard: matches!(self.stage, RoomPhase::Closed | RoomPhase::Finished).then(leaders),
            teams: self.teams(),
            players_choose_teams: self.teams.players_choose && !self.teams().is_empty(),
            ..self.overview_without_names()
        };
        if let Some(tally) = view.question.as_mut().and_then(|question| question.tally.as_mut()) {
            tally.nearest = self.nearest();
        }
        view
    }

    fn overview_for_host(&self) -> RoomView<'_> {
        let (is_open, is_closed) = (self.stage == RoomPhase::Open, self.stage == RoomPhase::Closed);
        let is_someone = |&player: &usize| !self.seats[player].is_erased();
        let listed =
            |player| RosterLine { player, standing: self.standing(player), moving: self.seats[player].token.is_none() };
        let shared = self.overview_for_players();
        let tally = shared.question.and_then(|question| question.tally);
        let tally = tally.map(|tally| Tally { tied: self.guesses_of_the_tied(), ..tally });
        let begins_a_section = |section: &&str| is_closed || self.stage == RoomPhase::Lobby && !section.is_empty();
        RoomView {
            boards: is_open.then_some(self.counts.in_round),
            question: self.question(true).map(|question| RoomQuestion { tally, ..question }),
            betting: self.betting(None),
            wrong_answers: if is_closed { self.typed_answers(false) } else { Vec::new() },
            right_answers: if is_closed { self.typed_answers(true) } else { Vec::new() },
            stakes: if is_open || is_closed { self.stakes() } else { Vec::new() },
            next_section: self.next_section().filter(begins_a_section),
            roster: Some((0..self.seats.len()).filter(is_someone).map(listed).collect()),
            ..shared
        }
    }

    fn overview_without_names(&self) -> RoomView<'_> {
        let is_open = self.stage == RoomPhase::Open;
        let seconds_left = |limit: u64| limit.saturating_sub(self.clock.elapsed).div_ceil(1_000);
        let mut closed_rounds = self.game.deal.iter().take(self.rounds_closed());
        RoomView {
            phase: self.stage,
            game: self.game.number,
            round: self.round.number,
            rounds: self.game.deal.len(),
            players: self.counts.playing,
            done: self.last_page().map_or(self.counts.in_round - self.counts.busy, |page| page.lines.len()),
            seconds_left: self.time_limit().filter(|_| is_open).map(seconds_left),
            paused: self.clock.paused,
            locked: self.door.locked,
            // In an open round a player has the question in their own view.
            question: if is_open { None } else { self.question(false) },
            tie_broken: closed_rounds.any(|(entry, rules)| rules.is_tie_break(entry)),
            ..RoomView::default()
        }
    }

    /// The round that has closed, until the room moves on from it.
    pub(super) fn last_page(&self) -> Option<&Page> {
        let is_current = |page: &&Page| (page.game, page.round) == (self.game.number, self.round.number);
        self.ledger.pages().last().map(AsRef::as_ref).filter(is_current)
    }

    /// What the round that has just closed added to the score of `player`, if they were in it.
    pub(super) fn last_points(&self, player: usize) -> Option<i64> {
        self.last_page().and_then(|page| Some(page.line_of(player)?.sums(page.void).points))
    }

    /// How many players have staked on the round. The host's view changes with it.
    pub fn stakes_made(&self) -> usize {
        self.boards().filter(|(_, _, round)| round.stake().is_some()).count()
    }

    fn stakes(&self) -> Vec<Staked> {
        let mut stakes = Vec::from_iter(self.boards().filter_map(|(_, _, round)| round.stake()));
        stakes.sort_unstable();
        stakes.chunk_by(u64::eq).map(|alike| Staked { points: alike[0], players: alike.len() }).collect()
    }

    /// The name of the section that the next round begins. It is empty for rounds that are in none.
    fn next_section(&self) -> Option<&str> {
        let section =
            |index: usize| Some(self.game.deal.get(index)?.0.details().section.as_deref().unwrap_or_default());
        section(self.round.number)
            .filter(|&next| self.game.is_as_written && Some(next) != self.round.number.checked_sub(1).and_then(section))
    }

    fn question(&self, with_board: bool) -> Option<RoomQuestion<'_>> {
        let (entry, rules) = self.dealt().filter(|_| self.stage != RoomPhase::Finished)?;
        let timed_out = self.time_limit() == Some(self.guessing_millis());
        let mut round = Round::new(entry.clone(), *rules, 0);
        // Once nobody has a stake left to make, the projector may show what a stake uncovers.
        if with_board && self.boards().all(|(_, _, own)| own.phase() != Phase::Stake) {
            round.moves.extend(self.boards().find_map(|(_, _, own)| own.stake()).map(Move::Stake));
        }
        let shared = SharedQuestion::new(&round, self.stage == RoomPhase::Closed, with_board);
        let tally = self.last_page().map(|page| Tally {
            void: page.void,
            won: page.winners(),
            timed_out,
            chosen: shared.question.choices.as_deref().map(|choices| self.answers().chosen(choices)),
            nearest: Vec::new(),
            tied: Vec::new(),
        });
        Some(RoomQuestion { shared, tally })
    }

    /// `player`'s own board, if they have one.
    pub fn view(&self, player: usize) -> Option<View> {
        let seat = self.seats.get(player).filter(|seat| seat.status == SeatStatus::Playing)?;
        let round = seat.round.as_ref()?;
        let has_finished = round.ending.is_some();
        let is_sealed = self.stage == RoomPhase::Open && round.game().seals_results(round.rules) && round.has_guessed();
        let unjudged = (is_sealed || self.is_betting()).then(|| Round { ending: None, ..round.clone() });
        let round = unjudged.as_ref().unwrap_or(round);
        let score = self.shown_score(player);
        let (number, rounds) = (self.round.number, self.game.deal.len());
        let mut view = match self.stage {
            RoomPhase::Finished => {
                View::finished(round, number, rounds, self.starting_score(player), self.summary(player))
            }
            stage => View::of_round(round, number, rounds, stage == RoomPhase::Closed),
        };
        match (self.stage, round.ending) {
            (RoomPhase::Open, None) => {}
            (RoomPhase::Open, Some(ending)) => {
                view.score = (score + fresh_start_taken(round)).saturating_add_signed(ending.points);
            }
            _ => view.score = score,
        }
        if self.stage == RoomPhase::Closed {
            view.result.cut_short = seat.finished_at.is_none();
            view.result.points = self.last_points(player);
            if self.last_page().is_some_and(|page| !page.void) {
                let counted = self.lines_in_this_game(player).rev().filter(|(page, _)| !page.void);
                view.result.count_streak(counted.map(|(_, line)| line.result.won));
            }
        }
        if let Some(line) = view.result.line.as_mut().filter(|_| round.rules.nearest_wins) {
            line.margin = 0;
        }
        view.betting = self.betting(seat.backed);
        let mut is_waiting = has_finished;
        if self.is_betting() {
            view.phase = Phase::Stake;
            view.actions = vec![ActionKind::Back];
            is_waiting = seat.backed.is_some();
        }
        if self.clock.paused || is_waiting {
            view.actions.clear();
        }
        Some(view)
    }

    fn lines_in_this_game(&self, player: usize) -> impl DoubleEndedIterator<Item = (&Page, &Line)> {
        let pages = self.ledger.pages_from(self.game.number).iter();
        pages.filter_map(move |page| Some((page.as_ref(), page.line_of(player)?)))
    }

    fn starting_score(&self, player: usize) -> u64 {
        let first = self.lines_in_this_game(player).next().filter(|_| self.ledger.has_a_score(player));
        first.map_or_else(|| self.shown_score(player), |(_, line)| line.brought_forward())
    }

    fn summary(&self, player: usize) -> Vec<RoundSummary> {
        let summary = |(page, line): (&Page, &Line)| {
            let Sums { fresh_start, points, correction, .. } = line.sums(page.void);
            let played = RoundSummary::new(&page.entry, page.mode, Outcome::of(line.result.won), points);
            RoundSummary {
                fresh_start,
                correction,
                void: page.void,
                guess: line.given.as_deref().map(String::from),
                ..played
            }
        };
        self.lines_in_this_game(player).map(summary).collect()
    }
}
