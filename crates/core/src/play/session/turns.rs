//! Several players at one screen. They share each round's board and lives, and each has a score.

use std::cmp::Reverse;

use crate::play::name;
use crate::play::protocol::Verdict;
use crate::play::round::Round;
use crate::play::rules::MAX_SCORE;
use crate::play::session::{Session, SessionError};
use crate::text::alphabet::{Alphabet, Characters};
use crate::text::language::Accents;
use crate::view::{Input, Player, View};

const PLAYERS: std::ops::RangeInclusive<usize> = 2..=8;

/// The `names` of the players who take turns, as they will be shown. An empty list means a game for one player.
///
/// # Errors
///
/// [`SessionError::Players`].
pub fn checked_players(names: &[String]) -> Result<Vec<String>, SessionError> {
    let is_allowed = names.is_empty() || PLAYERS.contains(&names.len());
    name::checked_apart(names).ok().filter(|_| is_allowed).ok_or(SessionError::Players)
}

impl Session {
    /// How many share the screen: one, unless they are named.
    pub(crate) fn seats(&self) -> usize {
        self.terms.players.len().max(1)
    }

    /// The player who starts the round at `index`, and who makes its stake. The players take turns to start.
    fn starter(&self, index: usize) -> usize {
        index % self.seats()
    }

    /// Whose turn it is after the first `moves` of a round. Each miss passes the turn to the next player.
    fn turn_after(&self, index: usize, round: &Round, moves: usize) -> usize {
        self.starter(index + round.moves[..moves].iter().filter(|made| round.verdict(made) == Verdict::Miss).count())
    }

    /// The player whose score the round changes: whoever ended the round, or its starter if a stake was lost.
    fn scorer(&self, index: usize, round: &Round) -> Option<usize> {
        let finisher = self.turn_after(index, round, round.moves.len().saturating_sub(1));
        round.ending.map(|ending| if ending.points < 0 { self.starter(index) } else { finisher })
    }

    fn scores(&self) -> Vec<u64> {
        self.scores_after(usize::MAX)
    }

    /// Each player's score after so many `rounds`.
    pub(super) fn scores_after(&self, rounds: usize) -> Vec<u64> {
        let mut scores = vec![self.terms.starting_score; self.seats()];
        for (index, round) in self.rounds().enumerate().take(rounds) {
            scores[self.starter(index)] = round.opening;
            if let Some((scorer, ending)) = self.scorer(index, round).zip(round.ending) {
                scores[scorer] = scores[scorer].saturating_add_signed(ending.points).min(MAX_SCORE);
            }
        }
        scores
    }

    /// The score of whoever starts the next round.
    pub(crate) fn next_starters_score(&self) -> u64 {
        self.scores()[self.starter(self.past.len() + 1)]
    }

    pub(crate) fn add_players(&self, view: &mut View) {
        if self.terms.players.is_empty() {
            return;
        }
        let (index, scores) = (self.past.len(), self.scores());
        let turn = self.turn_after(index, &self.current, self.current.moves.len());
        let ranks: Vec<_> = scores.iter().map(Reverse).zip(self.tie_break_ranks()).collect();
        let player = |(seat, name): (usize, &String)| Player {
            name: name.clone(),
            score: scores[seat],
            place: 1 + ranks.iter().filter(|&other| *other < ranks[seat]).count(),
            guess: None,
            nearest: false,
        };
        view.players = self.terms.players.iter().enumerate().map(player).collect();
        let Some(summary) = &mut view.summary else {
            view.turn = Some(turn);
            view.board.letters = (view.question.input == Input::Text).then(|| {
                let language = self.entry().language().clone();
                String::from_iter(&Alphabet::get(Characters::Letters, language, Accents::Strict).keys)
            });
            view.result.scorer = self.scorer(index, &self.current);
            self.show_tie_break(view);
            view.score = scores[view.turn.unwrap_or(turn)];
            return;
        };
        let scorers = self.rounds().enumerate().filter_map(|(index, round)| self.scorer(index, round));
        for (line, scorer) in summary.iter_mut().zip(scorers) {
            line.scorer = Some(scorer);
        }
        view.score = scores.iter().copied().max().unwrap_or(0);
    }
}
