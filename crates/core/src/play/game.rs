//! The game of a whole session: which rounds it has, and how many.

use std::sync::LazyLock;

use quizzard_messages::{Locale, Message, message};
use serde::{Deserialize, Serialize};

use crate::entries::entry::Entry;
use crate::entries::mode::Mode;
use crate::play::rules::{Options, Setting};
use crate::play::stakes::Stakes;
use crate::text::named::named;

/// A survival run that lasts this long has been won.
const LONGEST_RUN: usize = 500;

/// The game of a whole session.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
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
}
named!(
    Game,
    "game",
    Hangman = "hangman",
    Wagers = "wagers",
    Mixed = "mixed",
    Estimate = "estimate",
    Daily = "daily",
    Choice = "choice",
    Typed = "typed",
    Quiz = "quiz"
);

impl Game {
    /// Every game, in the order of the variants.
    pub const ALL: &[Self] =
        &[Self::Hangman, Self::Wagers, Self::Mixed, Self::Estimate, Self::Daily, Self::Choice, Self::Typed, Self::Quiz];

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
        }
    }

    /// Whether rounds of `mode` belong in this game.
    pub fn includes(self, mode: Mode) -> bool {
        self.modes().contains(&mode)
    }

    /// How this game would play `entry`, if it deals it at all.
    pub fn mode_for(self, entry: &Entry) -> Option<Mode> {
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

    /// The options that change any of its rounds.
    pub fn settings(self) -> Vec<Setting> {
        if self.is_as_written() {
            return vec![Setting::Accents];
        }
        let mut settings = Vec::new();
        for setting in self.modes().iter().flat_map(|mode| mode.play().settings()) {
            if !settings.contains(setting) {
                settings.push(*setting);
            }
        }
        settings
    }

    /// The game that `entries` are for: mixed if they are for both Hangman and Wagers, and a quiz if for neither.
    pub fn for_entries(entries: &[Entry]) -> Self {
        Self::for_packs_with(|game| entries.iter().any(|entry| game.deals(entry)))
    }

    /// The same, for packs of which it is known whether they have entries for each game.
    pub fn for_packs_with(has_entries_for: impl Fn(Self) -> bool) -> Self {
        match (has_entries_for(Self::Hangman), has_entries_for(Self::Wagers)) {
            (true, true) => Self::Mixed,
            (false, true) => Self::Wagers,
            (false, false) if has_entries_for(Self::Quiz) => Self::Quiz,
            (_, false) => Self::Hangman,
        }
    }

    /// The name that players see.
    pub fn name(self) -> Message {
        message!("game-title", game = self.to_string())
    }

    /// That [`name`](Self::name) in English.
    pub fn title(self) -> &'static str {
        static TITLES: LazyLock<Vec<String>> =
            LazyLock::new(|| Locale::ENGLISH.scope(|| Game::ALL.iter().map(|game| game.name().to_string()).collect()));
        &TITLES[self as usize]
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
        }
    }
}

impl Options {
    /// How many rounds a session of `game` has, given enough entries.
    pub fn rounds_for(&self, game: Game) -> usize {
        match (self.rounds, game) {
            (Some(rounds), _) => rounds,
            (None, _) if self.survival => LONGEST_RUN,
            (None, _) if game.is_as_written() => usize::MAX,
            (None, Game::Wagers) if self.classic => self.fair_to_all(3),
            (None, _) => self.fair_to_all(5),
        }
    }

    /// These options, as `game` takes them.
    pub(crate) fn for_game(&self, game: Game) -> Self {
        let stakes = if game.is_as_written() { Stakes::None } else { self.stakes };
        Self { stakes, as_written: game.is_as_written(), ..self.clone() }
    }
}
