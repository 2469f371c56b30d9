//! Survival: rounds from easy to hard, on one set of lives, until one is lost.

use crate::entries::difficulty::Difficulty;
use crate::entries::entry::Entry;
use crate::play::round::Round;
use crate::play::rules::Rules;

/// A larger deal has more easy rounds than anyone would sit through to reach the hard ones.
const MOST_PLAYED_IN_FULL: usize = 100;
const EASY_ROUNDS: usize = 5;
const MEDIUM_ROUNDS: usize = 10;

/// Sorts `deal` from easy to hard. A large deal starts with only a few easy and medium rounds, and the rest of those
/// are moved after the hard rounds.
pub(crate) fn order(deal: &mut Vec<(Entry, Rules)>) {
    let (mut easy, mut medium, mut hard) = (Vec::new(), Vec::new(), Vec::new());
    let is_large = deal.len() > MOST_PLAYED_IN_FULL;
    for dealt in deal.drain(..) {
        match dealt.0.details().difficulty {
            Some(Difficulty::Easy) => easy.push(dealt),
            Some(Difficulty::Medium) | None => medium.push(dealt),
            Some(Difficulty::Hard) => hard.push(dealt),
        }
    }
    if is_large {
        hard.extend(medium.drain(MEDIUM_ROUNDS.min(medium.len())..));
        hard.extend(easy.drain(EASY_ROUNDS.min(easy.len())..));
    }
    deal.extend([easy, medium, hard].into_iter().flatten());
}

/// How many lives short of full the round after `won` starts. The shortfall is carried over, and not the lives left,
/// because the rounds of a mixed game start with different numbers of lives.
pub(crate) fn lives_behind_after(won: &Round) -> u32 {
    (won.rules.lives - won.lives()).saturating_sub(1)
}
