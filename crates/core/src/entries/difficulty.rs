//! How hard an entry is, and the odds that follow from that.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

use crate::text::named::named;

/// How hard an entry is.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    /// Pays 1 in Wagers.
    Easy,
    /// Pays 1.5.
    Medium,
    /// Pays 2.
    Hard,
}
named!(Difficulty, "difficulty");

/// What a faultless win pays for each point staked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    halves: u8,
}

impl Odds {
    pub(crate) fn for_difficulty(difficulty: Option<Difficulty>) -> Self {
        let halves = match difficulty {
            None | Some(Difficulty::Easy) => 2,
            Some(Difficulty::Medium) => 3,
            Some(Difficulty::Hard) => 4,
        };
        Self { halves }
    }

    /// What `stake` wins at these odds, halved `halvings` times and rounded up.
    pub(crate) fn winnings(self, stake: u64, halvings: u32) -> u64 {
        // Scores are under 2^40, so further halvings would round up to 1 all the same.
        stake.saturating_mul(self.halves.into()).div_ceil(2 << halvings.min(60))
    }
}

impl From<Odds> for f64 {
    fn from(odds: Odds) -> Self {
        f64::from(odds.halves) / 2.0
    }
}

impl fmt::Display for Odds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f64::from(*self).fmt(f)
    }
}

impl Serialize for Odds {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.halves.is_multiple_of(2) {
            serializer.serialize_u8(self.halves / 2)
        } else {
            serializer.serialize_f64((*self).into())
        }
    }
}
