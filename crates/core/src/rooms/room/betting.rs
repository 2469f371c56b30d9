//! The second step of Closest guess: some of the guesses go on show, and everyone backs one.

use quizzard_messages::message;

use super::door::Seat;
use super::{Room, RoomPhase};
use crate::play::protocol::{Action, Refusal, RefusalCode};
use crate::rooms::event::{self, Event, Offers};
use crate::text::number::Number;
use crate::view::{Betting, Offer};

const MOST_OFFERS: usize = 7;
const MIDDLE_ODDS: u64 = 2;
/// What every player bets, at no cost.
const BET: u64 = 20;

/// The second step of the round, from its start until the next round opens.
#[derive(Clone, Debug)]
pub(super) struct Bets {
    offers: Offers,
    /// How long the first step took.
    pub(super) guessing_millis: u64,
    /// How many backed each guess, once the round has closed.
    backers: Vec<usize>,
}

impl Room {
    /// Whether the open round is in its second step, in which players back a guess.
    pub fn is_betting(&self) -> bool {
        self.stage == RoomPhase::Open && self.round.bets.is_some()
    }

    /// What follows the open step: the bets, if the round has them and the guesses differ, or else its results.
    pub(super) fn end_of_step(&self) -> Event {
        self.offers().map_or_else(|| Event::Close(self.results()), Event::Offer)
    }

    fn offers(&self) -> Option<Offers> {
        let (entry, _) = self.dealt().filter(|(_, rules)| rules.betting)?;
        let mut guesses: Vec<Number> = self.boards().filter_map(|(_, _, round)| round.estimate()).collect();
        guesses.sort_unstable();
        guesses.dedup();
        if self.round.bets.is_some() || guesses.len() < 2 {
            return None;
        }
        let shown = spread_evenly(&guesses);
        let answer = entry.number()?;
        let distance = |guess: &Number| guess.distance(answer);
        let least = shown.iter().map(distance).min()?;
        let offer = |(index, guess): (usize, &Number)| {
            // An even number of guesses has two in the middle.
            let steps_outward = (2 * index).abs_diff(shown.len() - 1) / 2;
            let odds = MIDDLE_ODDS + steps_outward as u64;
            let text = guess.written_for(entry);
            event::Offer { text, odds, pays: BET * odds, nearest: distance(guess) == least, exact: *guess == answer }
        };
        let below = shown.partition_point(|guess| *guess < answer);
        Some(Offers { guesses: shown.iter().enumerate().map(offer).collect(), below })
    }

    pub(super) fn decide_bet(&self, bets: &Bets, player: usize, action: &Action) -> Result<Event, Refusal> {
        let count = bets.offers.guesses.len();
        match *action {
            _ if self.seats[player].backed.is_some() => {
                RefusalCode::WrongPhase.because(message!("refusal-already-backed"))
            }
            Action::Back { index } if index < count => Ok(Event::Back { player, index }),
            Action::Back { .. } => {
                RefusalCode::StakeOutOfRange.because(message!("refusal-no-such-guess", count = count))
            }
            _ => RefusalCode::WrongPhase.because(message!("refusal-back-a-guess")),
        }
    }

    pub(super) fn open_bets(&mut self, offers: Offers) {
        self.round.bets = Some(Bets { offers, guessing_millis: self.clock.elapsed, backers: Vec::new() });
        self.clock.paused = false;
        self.clock.elapsed = 0;
    }

    pub(super) fn back(&mut self, player: usize, index: usize) -> Option<()> {
        self.round.bets.as_ref()?.offers.guesses.get(index)?;
        let seat = self.seats.get_mut(player).filter(|seat| seat.round.is_some() && seat.backed.is_none())?;
        seat.backed = Some(index);
        seat.moves += 1;
        self.counts.busy = self.counts.busy.saturating_sub(1);
        Some(())
    }

    pub(super) fn count_backers(&mut self) {
        let Some(bets) = &mut self.round.bets else { return };
        let backed = || self.seats.iter().filter(|seat| seat.round.is_some()).filter_map(|seat| seat.backed);
        bets.backers = (0..bets.offers.guesses.len()).map(|index| backed().filter(|&i| i == index).count()).collect();
    }

    /// What the player's bet adds.
    pub(super) fn winnings(&self, seat: &Seat) -> u64 {
        let backed = self.round.bets.as_ref().zip(seat.backed).and_then(|(bets, index)| bets.offers.guesses.get(index));
        backed.filter(|offer| offer.nearest).map_or(0, |offer| offer.pays)
    }

    /// How long the players have had to guess.
    pub(super) fn guessing_millis(&self) -> u64 {
        self.round.bets.as_ref().map_or(self.clock.elapsed, |bets| bets.guessing_millis)
    }

    /// The guesses on show, with where the answer lies among them only once the round has closed.
    pub(super) fn betting(&self, backed: Option<usize>) -> Option<Betting> {
        let bets = self.round.bets.as_ref().filter(|_| matches!(self.stage, RoomPhase::Open | RoomPhase::Closed))?;
        let closed = self.stage == RoomPhase::Closed;
        let offer = |(index, offer): (usize, &event::Offer)| Offer {
            text: offer.text.clone(),
            odds: offer.odds,
            pays: offer.pays,
            nearest: closed && offer.nearest,
            exact: closed && offer.exact,
            backers: bets.backers.get(index).copied(),
        };
        let guesses = bets.offers.guesses.iter().enumerate().map(offer).collect();
        Some(Betting { guesses, below: closed.then_some(bets.offers.below), backed })
    }
}

/// The lowest and the highest of two or more `sorted` guesses, and those at even ranks between them.
fn spread_evenly(sorted: &[Number]) -> Vec<Number> {
    let gaps = sorted.len().min(MOST_OFFERS) - 1;
    (0..=gaps).map(|step| sorted[(step * (sorted.len() - 1) + gaps / 2) / gaps]).collect()
}
