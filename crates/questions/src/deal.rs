//! Drawing a game's entries from a pack. This is where chance comes in, of which core has none.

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
    /// Only entries in this category, whatever its case and spacing. An entry with none is in the
    /// one named after its pack, as the player sees it. A blank name chooses them all.
    pub category: Option<String>,
}

impl Dealing {
    /// Up to `count` of `entries` for `game`, none of them twice. A shuffled mixed game takes
    /// the two kinds in turn while both last. A quiz takes them as they come.
    ///
    /// # Errors
    ///
    /// If no entry suits.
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
/// If the system has none to give.
pub fn random_seed() -> Result<u64, DealError> {
    SysRng.try_next_u64().map_err(|_| DealError::Randomness)
}
