//! Survival: rounds from easy to hard, on one set of lives, until one is lost.

use crate::entries::difficulty::Difficulty;
use crate::entries::entry::Entry;
use crate::play::round::Round;
use crate::play::rules::Rules;

/// A larger deal has more easy rounds than anyone would sit through to reach the hard ones.
const MOST_PLAYED_IN_FULL: usize = 100;
const EASY_ROUNDS: usize = 5;
const MEDIUM_ROUNDS: usize = 10;

/// Puts `deal` in order of difficulty. What a large one passes over on its way to the hard rounds comes after them.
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

/// How many lives short the round after `won` starts. It is counted from the top, because a mixed
/// game's rounds do not all have as many.
pub(crate) fn lives_behind_after(won: &Round) -> u32 {
    (won.rules.lives - won.lives()).saturating_sub(1)
}
