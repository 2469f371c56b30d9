//! Staking: from a balance at odds, or with five chips.

use serde::{Deserialize, Serialize};

use crate::text::named::named;

pub(crate) const STARTING_BALANCE: u64 = 200;
const CHIPS: [u64; 5] = [10, 20, 30, 40, 50];

/// What a player stakes on a Wagers round.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Stakes {
    /// Any part of a score that starts at 200. A loss costs the stake.
    Balance,
    /// One of five chips, which all come back once they are spent. A loss costs nothing more.
    #[default]
    Chips,
    /// Nothing: a round of any game that is won adds its entry's points.
    None,
}
named!(Stakes, "stakes");

/// A player's chips. At least one is always left, because spending the last chip brings them all back.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Chips {
    spent: [bool; CHIPS.len()],
}

impl Chips {
    /// The chips that have not been spent, the lowest first.
    pub(crate) fn held(self) -> impl Iterator<Item = u64> {
        CHIPS.into_iter().zip(self.spent).filter(|&(_, spent)| !spent).map(|(chip, _)| chip)
    }

    pub(crate) fn without(mut self, chip: u64) -> Self {
        if let Some(index) = CHIPS.iter().position(|&each| each == chip) {
            self.spent[index] = true;
        }
        if self.held().next().is_some() { self } else { Self::default() }
    }
}
