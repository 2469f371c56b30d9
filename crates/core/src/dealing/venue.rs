//! Where a game is played, and what that place can do.

use serde::Deserialize;

/// The most rounds in a browser, a room or homework. A stored game holds its entries in full, so this bounds its size.
/// Asking for this many rounds means "all of them".
pub const MOST_ROUNDS: usize = 500;
/// A learning platform keeps only 4,096 characters of a game. A round's result takes up to 15 of them, and the round in
/// play needs some too.
const MOST_ROUNDS_IN_A_COURSE: usize = 200;

/// Where a game is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Venue {
    /// In a program that embeds the engine.
    #[default]
    Program,
    /// In a terminal, which can neither speak nor show a picture.
    Terminal,
    /// In a browser, alone or at the whiteboard.
    Browser,
    /// In a room, on everyone's own phone.
    Room,
    /// In an exported file, or on a worksheet.
    Homework,
    /// In a package on a learning platform.
    Course,
}

impl Venue {
    /// The longest game that can be played here.
    pub fn most_rounds(self) -> usize {
        match self {
            Self::Program | Self::Terminal => usize::MAX,
            Self::Browser | Self::Room | Self::Homework => MOST_ROUNDS,
            Self::Course => MOST_ROUNDS_IN_A_COURSE,
        }
    }

    /// Whether the game is exported to be played elsewhere, together with the entries that it may deal.
    pub fn is_exported(self) -> bool {
        matches!(self, Self::Homework | Self::Course)
    }
}
