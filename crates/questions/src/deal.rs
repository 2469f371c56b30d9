//! Drawing a game's entries from a pack. Randomness comes in here, because the core crate has none.

use quizzard_core::{DealError, Difficulty, Entry, Game, Selection};
use rand::TryRng;
use rand::rngs::SysRng;

/// The order in which entries are dealt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Order {
    /// Different every time.
    #[default]
    Random,
    /// Shuffled alike on every platform.
    Seeded(u64),
    /// As in the file.
    InOrder,
}

/// Which entries to deal, and in what order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dealing {
    /// Only entries with this difficulty.
    pub difficulty: Option<Difficulty>,
    /// Their order.
    pub order: Order,
    /// Only entries in this category, ignoring case and spacing. An entry with no category counts as being in one named
    /// after its pack, which is how the player sees it. A blank name matches every entry.
    pub category: Option<String>,
}

impl Dealing {
    /// Up to `count` of `entries` for `game`, none of them twice. A shuffled mixed game takes
    /// the two kinds in turn while both last. A quiz takes them as they come.
    ///
    /// # Errors
    ///
    /// Fails if no entry suits the game and the filters.
    pub fn deal(&self, entries: &[Entry], game: Game, count: usize) -> Result<Vec<Entry>, DealError> {
        let seed = match self.order {
            Order::Random => Some(random_seed()?),
            Order::Seeded(seed) => Some(seed),
            Order::InOrder => None,
        };
        let selection = Selection { difficulty: self.difficulty, category: self.category.as_deref(), seed };
        selection.deal(entries, game, count, |_| None)
    }
}

/// A seed from the system, for a shuffle that is different every time.
///
/// # Errors
///
/// Fails if the system cannot supply random numbers.
pub fn random_seed() -> Result<u64, DealError> {
    SysRng.try_next_u64().map_err(|_| DealError::Randomness)
}
