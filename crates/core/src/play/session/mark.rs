//! A game as a mark out of 100, for a teacher who has to compare unlike games.

use crate::entries::entry::Entry;
use crate::play::round::{FULL_MARKS, Round};
use crate::play::rules::{Rules, Scoring};
use crate::play::session::Session;

impl Session {
    /// How much of the whole deal has been got right so far, from 0 to 100. Where rounds are played
    /// for their entries' points they weigh by those, and Closest guess counts its closeness. Stakes
    /// and lives left make no difference.
    pub fn mark(&self) -> u64 {
        let possible: u64 = self.deal.iter().map(|(entry, rules)| possible(entry, *rules)).sum();
        let earned: u64 = self.rounds().map(earned).sum();
        let rounded = (FULL_MARKS * earned + possible / 2).checked_div(possible).unwrap_or(0);
        if earned < possible { rounded.min(FULL_MARKS - 1) } else { rounded }
    }
}

/// What a round weighs in the mark.
pub(super) fn possible(entry: &Entry, rules: Rules) -> u64 {
    if rules.scoring == Scoring::Points { entry.points() } else { FULL_MARKS }
}

/// How much of its weight a round has earned.
pub(super) fn earned(round: &Round) -> u64 {
    let Some(ending) = round.ending else { return 0 };
    let credit = match round.rules.scoring {
        Scoring::Points => ending.points.unsigned_abs(),
        Scoring::Merit | Scoring::Balance | Scoring::Chips | Scoring::Nothing => round.game().credit(ending),
    };
    credit.min(possible(&round.entry, round.rules))
}
