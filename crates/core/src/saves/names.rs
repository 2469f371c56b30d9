//! The names under which games and rules are saved.
//!
//! A release may add to these lists without a new version, but never renames or removes a name. An earlier release
//! reads a name that it does not know as `Unknown`, and refuses that save as too new.

use serde::{Deserialize, Serialize};

use super::RestoreError;
use super::convert::UNKNOWN_GAME;
use crate::play::rules::{self, Rules};

/// Declares the saved twin of a live enum, which has the same variants, and converts between the two.
macro_rules! saved_twin {
    ($name:ident for $live:ty: $($variant:ident),+) => {
        #[derive(Clone, Copy, Serialize, Deserialize)]
        #[serde(rename_all = "lowercase")]
        pub(super) enum $name {
            $($variant,)+
            #[serde(other)]
            Unknown,
        }

        impl From<$live> for $name {
            fn from(live: $live) -> Self {
                match live { $(<$live>::$variant => Self::$variant,)+ }
            }
        }

        impl TryFrom<$name> for $live {
            type Error = RestoreError;

            fn try_from(saved: $name) -> Result<Self, RestoreError> {
                match saved { $($name::$variant => Ok(Self::$variant),)+ $name::Unknown => Err(UNKNOWN_GAME) }
            }
        }
    };
}

saved_twin!(Game for crate::Game: Hangman, Wagers, Mixed, Estimate, Daily, Choice, Typed, Quiz, Learn);
saved_twin!(Mode for crate::Mode: Hangman, Wagers, Estimate, Choice, Typed, Card);
saved_twin!(Scoring for rules::Scoring: Merit, Points, Balance, Chips, Nothing);

/// Declares [`Twist`] from the switches of [`Rules`]. The compiler asks for any switch that is left out.
macro_rules! twists {
    ($($variant:ident: $switch:ident),+) => {
        /// A rule that is either on or off.
        #[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub(super) enum Twist {
            $($variant,)+
            #[serde(other)]
            Unknown,
        }

        impl Twist {
            pub(super) fn of(rules: Rules) -> Vec<Self> {
                let Rules { mode: _, lives: _, scoring: _, $($switch),+ } = rules;
                Self::those_on(&[$((Self::$variant, $switch)),+])
            }

            /// `rules` with the switches of `twists` on, and the others off.
            pub(super) fn switch(twists: &[Self], rules: Rules) -> Rules {
                Rules { $($switch: twists.contains(&Self::$variant),)+ ..rules }
            }
        }
    };
}

twists!(
    RepeatsCost: repeats_cost,
    EvenMoney: even_money,
    Blind: blind,
    Nudge: nudge,
    HideClue: hide_clue,
    Betting: betting,
    NearestWins: nearest_wins
);

impl Twist {
    pub(super) fn those_on(switches: &[(Self, bool)]) -> Vec<Self> {
        switches.iter().filter(|(_, is_on)| *is_on).map(|&(twist, _)| twist).collect()
    }
}
