//! What may be staked on a round, and what has been.

use quizzard_messages::message;

use super::{Move, Round};
use crate::play::protocol::{Refusal, RefusalCode};
use crate::play::rules::{Rules, Scoring};
use crate::play::stakes::Chips;
use crate::view::View;

/// The points that a player with a balance of 0 is given to stake, in a game that does not end at 0.
const FRESH_START: u64 = 10;

/// The score that a round opens with.
pub(crate) fn opening_score(rules: Rules, score: u64) -> u64 {
    if rules.scoring == Scoring::Balance && score == 0 { FRESH_START } else { score }
}

impl Round {
    pub(crate) fn stake(&self) -> Option<u64> {
        match self.moves.first() {
            Some(&Move::Stake(points)) => Some(points),
            _ => None,
        }
    }

    pub(crate) fn decide_stake(&self, points: u64) -> Result<Move, Refusal> {
        if self.rules.scoring == Scoring::Chips {
            if self.chips.held().any(|chip| chip == points) {
                return Ok(Move::Stake(points));
            }
            let held: Vec<_> = self.chips.held().map(|chip| chip.to_string()).collect();
            RefusalCode::StakeOutOfRange.because(message!("refusal-chip-not-held", chips = held.join(", ")))
        } else if (1..=self.max_stake()).contains(&points) {
            Ok(Move::Stake(points))
        } else {
            RefusalCode::StakeOutOfRange.because(message!("refusal-stake-range", most = self.max_stake()))
        }
    }

    /// The chip that the round costs. A player who gives up without staking spends their lowest chip.
    pub(crate) fn chip_spent(&self) -> Option<u64> {
        self.stake().or_else(|| self.chips.held().next()).filter(|_| self.rules.scoring == Scoring::Chips)
    }

    pub(crate) fn chips_left(&self) -> Chips {
        self.chip_spent().map_or(self.chips, |chip| self.chips.without(chip))
    }

    pub(crate) fn fresh_start(&self) -> u64 {
        self.opening.saturating_sub(self.before)
    }

    /// Adds what may be staked to `view`.
    pub(crate) fn offer_stakes(&self, view: &mut View) {
        if self.rules.scoring == Scoring::Chips {
            view.chips = Some(self.chips.held().collect());
            view.staking.suggested_stake = self.chips.held().next();
        } else {
            view.staking.max_stake = Some(self.max_stake());
            view.staking.suggested_stake = Some(self.max_stake().div_ceil(10));
            view.staking.fresh_start = Some(self.fresh_start()).filter(|&points| points > 0);
        }
    }

    fn max_stake(&self) -> u64 {
        self.opening.min(self.stake_cap)
    }
}
