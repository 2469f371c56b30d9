//! The game of a whole session: which rounds it has, and how many.

use quizzard_messages::{Message, message};
use serde::{Deserialize, Serialize};

use crate::entries::entry::Entry;
use crate::entries::mode::Mode;
use crate::play::rules::Setting;
use crate::text::named::named;

/// The game of a whole session.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Game {
    /// Hangman rounds only.
    Hangman,
    /// Wagers rounds only.
    Wagers,
    /// Both kinds, on one score.
    Mixed,
    /// Closest guess rounds only.
    Estimate,
    /// Hangman and Closest guess, as in the [daily game](crate::Session::daily).
    Daily,
    /// Multiple choice rounds only.
    Choice,
    /// Typed answers only.
    Typed,
    /// A quiz as written: every entry in its own game, for its own points.
    Quiz,
    /// A [sitting](crate::Session::sitting), in which entries are taught and then asked on the days that they are due.
    Learn,
}
named!(Game, "game");

impl Game {
    /// Every game, in the order of the variants.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// The games that a pack can be played in. The daily game chooses its own entries.
    pub fn for_packs() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().copied().filter(|&game| game != Self::Daily)
    }

    /// The games of its rounds.
    pub fn modes(self) -> &'static [Mode] {
        match self {
            Self::Hangman => &[Mode::Hangman],
            Self::Wagers => &[Mode::Wagers],
            Self::Mixed => &[Mode::Hangman, Mode::Wagers],
            Self::Estimate => &[Mode::Estimate],
            Self::Daily => &[Mode::Hangman, Mode::Estimate],
            Self::Choice => &[Mode::Choice],
            Self::Typed => &[Mode::Typed],
            Self::Quiz => &[Mode::Choice, Mode::Typed, Mode::Hangman, Mode::Wagers, Mode::Estimate],
            Self::Learn => &[Mode::Card, Mode::Choice, Mode::Typed, Mode::Hangman],
        }
    }

    /// Whether rounds of `mode` belong in this game.
    pub fn includes(self, mode: Mode) -> bool {
        self.modes().contains(&mode)
    }

    /// How this game would play `entry`, if it deals it at all.
    pub fn mode_for(self, entry: &Entry) -> Option<Mode> {
        if self == Self::Learn {
            return Some(Mode::Card).filter(|card| card.play().deals(entry));
        }
        let own = entry.details().mode.filter(|_| self.is_as_written());
        own.or_else(|| self.modes().iter().copied().find(|mode| mode.play().deals(entry)))
    }

    /// Whether it plays all of a pack in order, with no stakes.
    pub fn is_as_written(self) -> bool {
        matches!(self, Self::Quiz)
    }

    /// Whether this game would have the answer of `entry` read out, which not every front can do.
    pub fn dictates(self, entry: &Entry) -> bool {
        self.mode_for(entry).is_some_and(|mode| mode.play().dictates(entry))
    }

    /// Whether this game deals `entry`.
    pub fn deals(self, entry: &Entry) -> bool {
        self.mode_for(entry).is_some()
    }

    /// Whether this game deals `entry`, or would once the other answers of its list had given it choices.
    pub fn could_deal(self, entry: &Entry) -> bool {
        self.deals(entry) || self == Self::Choice && entry.is_a_pair()
    }

    /// The options that change any of its rounds.
    pub fn settings(self) -> Vec<Setting> {
        match self {
            Self::Quiz => return vec![Setting::Accents],
            Self::Learn => return vec![Setting::New, Setting::Accents],
            _ => {}
        }
        let mut settings = Vec::new();
        for setting in self.modes().iter().flat_map(|mode| mode.play().settings()) {
            if !settings.contains(setting) {
                settings.push(*setting);
            }
        }
        settings
    }

    /// The name that players see.
    pub fn name(self) -> Message {
        message!("game-title", game = self.to_string())
    }
}

impl From<Mode> for Game {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Hangman => Self::Hangman,
            Mode::Wagers => Self::Wagers,
            Mode::Estimate => Self::Estimate,
            Mode::Choice => Self::Choice,
            Mode::Typed => Self::Typed,
            Mode::Card => Self::Learn,
        }
    }
}
