//! A tie-break at one screen. Each player who is level with another guesses in turn, and among
//! equal scores the nearer guess takes the higher place.
//!
//! It is one round with a move for each of them: a guess, or giving up.

use rust_decimal::Decimal;

use crate::play::protocol::{Action, Refusal, Verdict};
use crate::play::round::{Ending, Move, Round};
use crate::play::session::Session;
use crate::view::View;

/// One player's go at a tie-break.
struct Guess {
    player: usize,
    /// The guess as it was read, or `None` if the player gave up.
    text: Option<String>,
    distance: Decimal,
}

impl Session {
    /// The players who guess in the round at `index`, in order. The list is empty unless that round is a tie-break in a
    /// game for several players.
    fn contenders(&self, index: usize, round: &Round) -> Vec<usize> {
        if self.seats() == 1 || !round.rules.is_tie_break(&round.entry) {
            return Vec::new();
        }
        let scores = self.scores_after(index);
        let is_level = |&player: &usize| scores.iter().filter(|&&score| score == scores[player]).count() > 1;
        let level: Vec<usize> = (0..self.seats()).filter(is_level).collect();
        // While there are points still to be won, anyone may yet end up level.
        let is_settled = self.deal.iter().skip(index).all(|(entry, rules)| rules.is_tie_break(entry));
        if is_settled && !level.is_empty() { level } else { (0..self.seats()).collect() }
    }

    pub(super) fn is_tie_break_under_way(&self) -> bool {
        self.current.ending.is_none() && !self.contenders(self.past.len(), &self.current).is_empty()
    }

    pub(super) fn guess_at_tie_break(&mut self, action: &Action) -> Result<Verdict, Refusal> {
        let contenders = self.contenders(self.past.len(), &self.current).len();
        let round = &mut self.current;
        round.apply(action)?;
        round.ending = (round.moves.len() >= contenders).then(|| Ending::new(round.has_guessed(), 0));
        Ok(Verdict::Ok)
    }

    /// The guesses so far. A save may hold a tie-break that ended before every contender had guessed, and the guesses
    /// of such a tie-break do not count.
    fn guesses(&self, index: usize, round: &Round) -> Vec<Guess> {
        let contenders = self.contenders(index, round);
        if round.ending.is_some() && round.moves.len() < contenders.len() {
            return Vec::new();
        }
        let guess = |(player, made): (usize, &Move)| match (made, round.entry.number()) {
            (&Move::Estimate(number), Some(answer)) => {
                Guess { player, text: Some(number.written_for(&round.entry)), distance: number.distance(answer) }
            }
            _ => Guess { player, text: None, distance: Decimal::MAX },
        };
        contenders.into_iter().zip(&round.moves).map(guess).collect()
    }

    /// Each player's distance from the answer in each finished tie-break. The lists are compared in order, so a later
    /// tie-break only separates players who were still tied after the earlier ones.
    pub(super) fn tie_break_ranks(&self) -> Vec<Vec<Decimal>> {
        let mut ranks = vec![Vec::new(); self.seats()];
        for (index, round) in self.rounds().enumerate().filter(|(_, round)| round.ending.is_some()) {
            for Guess { player, distance, .. } in self.guesses(index, round) {
                ranks[player].push(distance);
            }
        }
        ranks
    }

    /// Gives each player in `view` their own guess, in place of the one guess that a round usually has.
    pub(super) fn show_tie_break(&self, view: &mut View) {
        let (index, round) = (self.past.len(), &self.current);
        let guesses = self.guesses(index, round);
        if let Some(&next) = self.contenders(index, round).get(guesses.len()).filter(|_| round.ending.is_none()) {
            view.turn = Some(next);
        }
        if guesses.is_empty() {
            return;
        }
        view.board.guess = None;
        view.result.line = None;
        view.board.misses.clear();
        for guess in &guesses {
            let player = &mut view.players[guess.player];
            player.guess.clone_from(&guess.text);
            player.nearest = round.ending.is_some()
                && guess.text.is_some()
                && guesses.iter().all(|other| other.distance >= guess.distance);
        }
    }
}
