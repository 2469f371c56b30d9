//! Teams of several phones. Everyone still plays their own board, and each round adds to a team's
//! score the mean points of the players who played that round for the team.

use std::cmp::Reverse;

use quizzard_messages::message;
use serde::Serialize;

use super::door::Seat;
use super::door::SeatStatus::Playing;
use super::ledger::{Page, Sums};
use super::{Room, RoomPhase};
use crate::play::name;
use crate::play::protocol::{Refusal, RefusalCode};
use crate::rooms::event::Event;

const MOST_TEAMS: usize = 50;

#[derive(Clone, Debug, Default)]
pub(super) struct Teams {
    names: Vec<String>,
    pub(super) players_choose: bool,
    /// The teams' standings, the winner first.
    table: Vec<TeamStanding>,
}

/// Where one team stands.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct TeamStanding {
    /// Its number, from 0, in the order that the host named the teams.
    pub team: usize,
    /// Its name.
    pub name: String,
    /// How many of those playing are in it.
    pub members: usize,
    /// The team's place, from 1, once any of its players has been in a round.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<usize>,
    /// The sum of each round's mean, to one decimal place.
    pub score: f64,
}

impl Teams {
    /// For each current team, its index among the new `names`. A team keeps its name if that is still listed, and
    /// otherwise counts as renamed if a new name has its position.
    fn successors(&self, names: &[String]) -> Vec<Option<usize>> {
        let successor = |(team, old): (usize, &String)| {
            let is_renamed = names.get(team).is_some_and(|new| !self.names.contains(new));
            names.iter().position(|new| new == old).or(is_renamed.then_some(team))
        };
        self.names.iter().enumerate().map(successor).collect()
    }

    /// What `page` adds to each team that anyone played it for.
    fn means(&self, page: &Page) -> Vec<Option<f64>> {
        let mut totals = vec![(0.0, 0.0); self.names.len()];
        for line in &page.lines {
            let Some((sum, count)) = line.team.and_then(|team| totals.get_mut(team)) else { continue };
            let Sums { fresh_start, points, correction, .. } = line.sums(page.void);
            *sum += fresh_start as f64 + points as f64 + correction as f64;
            *count += 1.0;
        }
        totals.into_iter().map(|(sum, count)| (count > 0.0).then(|| sum / count)).collect()
    }
}

impl Room {
    /// The teams in order of place, followed by the teams with no place. Most rooms have no teams.
    pub fn teams(&self) -> &[TeamStanding] {
        &self.teams.table
    }

    /// Puts `player` in the `team` of their choice. Once the game has started, only the host can move them.
    ///
    /// # Errors
    ///
    /// If there is no such team, or the choice is not theirs.
    pub fn choose_team(&mut self, player: usize, team: usize) -> Result<(), Refusal> {
        self.check_team(team)?;
        let is_free = self.seats.get(player).is_some_and(|seat| seat.team.is_none() || self.stage == RoomPhase::Lobby);
        if !self.teams.players_choose || !is_free {
            return RefusalCode::WrongPhase.because(message!("refusal-team-is-fixed"));
        }
        self.record(Event::ChooseTeam { player, team });
        Ok(())
    }

    pub(super) fn check_team(&self, team: usize) -> Result<(), Refusal> {
        if team < self.teams.names.len() {
            Ok(())
        } else {
            RefusalCode::BadRequest.because(message!("refusal-no-such-team"))
        }
    }

    pub(super) fn decide_teams(&self, names: &[String], deal: bool) -> Result<Vec<Event>, Refusal> {
        if names.len() == 1 || names.len() > MOST_TEAMS {
            return RefusalCode::BadRequest.because(message!("refusal-team-count", most = MOST_TEAMS));
        }
        let names = name::checked_apart(names)?;
        let mut events = vec![Event::Teams { names: names.clone(), players_choose: !deal }];
        if deal && !names.is_empty() {
            events.push(Event::Place(self.players_who_are(Playing).zip((0..names.len()).cycle()).collect()));
        } else {
            let successors = self.teams.successors(&names);
            let stays = |(player, seat): (usize, &Seat)| Some((player, successors[seat.team?]?));
            let staying: Vec<_> = self.seats.iter().enumerate().filter_map(stays).collect();
            events.extend((!staying.is_empty()).then_some(Event::Place(staying)));
        }
        Ok(events)
    }

    /// The event that puts each player without a team in the smallest team, or `None` if there is nobody to place.
    pub(super) fn placement(&self) -> Option<Event> {
        let mut sizes = vec![0; self.teams.names.len()];
        for standing in &self.teams.table {
            sizes[standing.team] = standing.members;
        }
        let mut placed = Vec::new();
        for player in self.players_who_are(Playing).filter(|&player| self.seats[player].team.is_none()) {
            let smallest = (0..sizes.len()).min_by_key(|&team| sizes[team])?;
            sizes[smallest] += 1;
            placed.push((player, smallest));
        }
        (!placed.is_empty()).then_some(Event::Place(placed))
    }

    pub(super) fn set_teams(&mut self, names: Vec<String>, players_choose: bool) {
        let successors = self.teams.successors(&names);
        self.ledger.change_teams(self.game.number, |line| successors.get(line.team?).copied()?);
        self.teams = Teams { names, players_choose, table: Vec::new() };
        for seat in &mut self.seats {
            seat.team = None;
        }
    }

    pub(super) fn place(&mut self, placed: &[(usize, usize)]) -> Option<()> {
        for &(player, team) in placed {
            self.seats.get_mut(player)?.team = Some(team).filter(|&team| team < self.teams.names.len());
        }
        // A round played without a team, such as one before teams were set, counts for the player's first team.
        self.ledger.change_teams(self.game.number, |line| line.team.or(self.seats[line.result.player].team));
        self.rank_teams();
        Some(())
    }

    pub(super) fn team_name(&self, player: usize) -> Option<&str> {
        self.seats[player].team.map(|team| self.teams.names[team].as_str())
    }

    /// Each team's score in this game, once anyone has played a round for it.
    fn team_scores(&self) -> Vec<Option<f64>> {
        let mut scores = vec![None; self.teams.names.len()];
        for page in self.ledger.pages_from(self.game.number).iter().filter(|_| !self.teams.names.is_empty()) {
            for (score, mean) in scores.iter_mut().zip(self.teams.means(page)) {
                if let Some(mean) = mean {
                    *score = Some(score.unwrap_or(self.ledger.starting_score() as f64) + mean);
                }
            }
        }
        scores
    }

    /// Teams with the same score are ranked as their best players are.
    pub(super) fn rank_teams(&mut self) {
        let rank = |(team, (name, score)): (usize, (&String, Option<f64>))| {
            let is_member = |&player: &usize| self.seats[player].team == Some(team);
            let members: Vec<_> = self.players_who_are(Playing).filter(is_member).collect();
            let is_in_game = members.iter().any(|&player| self.seats[player].place.is_some());
            let score = score.or(is_in_game.then(|| self.ledger.starting_score() as f64)).map(|score| score.max(0.0));
            let tiebreak = members.iter().map(|&player| self.ledger.tiebreak(player)).min();
            // The score is rounded first, because equal sums of thirds may differ in their last bits.
            let order =
                (Reverse(score.map(|score| (score * 1e6).round() as i64)), tiebreak.filter(|_| score.is_some()));
            let shown = (score.unwrap_or(0.0) * 10.0).round() / 10.0;
            let standing = TeamStanding { team, name: name.clone(), members: members.len(), place: None, score: shown };
            (order, score.is_some(), standing)
        };
        let mut ranked: Vec<_> = self.teams.names.iter().zip(self.team_scores()).enumerate().map(rank).collect();
        ranked.sort_by_key(|&(order, ..)| order);
        let with_place = |((_, has_a_place, standing), place): ((_, bool, _), usize)| TeamStanding {
            place: has_a_place.then_some(place),
            ..standing
        };
        self.teams.table = ranked.into_iter().zip(1..).map(with_place).collect();
    }
}
