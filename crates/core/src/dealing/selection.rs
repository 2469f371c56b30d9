//! Choosing a session's entries. All chance comes from a seed.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};
use std::hash::Hash;

use quizzard_messages::message;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::dealing::dealable::Dealable;
use crate::dealing::distractors::{is_a_plain_list, with_choices};
use crate::dealing::venue::Venue;
use crate::entries::category::{self, category_names};
use crate::entries::difficulty::Difficulty;
use crate::entries::entry::Entry;
use crate::play::game::Game;
use crate::play::session::SessionError;
use crate::text::{printable, quoted};

/// Why nothing could be dealt.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DealError {
    /// No entry is for this game.
    #[error("{}", message!("deal-no-entries", game = _0.name()))]
    Game(Game),
    /// No entry for the game has this difficulty.
    #[error("{}", message!("deal-no-difficulty", difficulty = _0.to_string()))]
    Difficulty(Difficulty),
    /// The system could not supply a random seed.
    #[error("{}", message!("deal-no-randomness"))]
    Randomness,
    /// No entry for the game is in this category.
    #[error("{}", message!(
        "deal-no-category", name = quoted(&printable(name)), count = known.len(), categories = category::listed(known)
    ))]
    Category {
        /// What was asked for.
        name: String,
        /// The categories that the game's entries have.
        known: Vec<String>,
    },
    /// The game is longer than this venue allows.
    #[error("{}", if _0.is_exported() {
        message!("export-too-many-rounds", most = _0.most_rounds())
    } else {
        message!("deal-too-many-rounds", most = _0.most_rounds())
    })]
    TooManyRounds(Venue),
    /// A room was asked for a game that only one screen can play.
    #[error("{}", message!("server-for-one-screen"))]
    ForOneScreen,
    /// A course was asked for a game with several players.
    #[error("{}", message!("export-one-pupil"))]
    OnePupil,
    /// A sitting was asked to bring no new entries, and none has been begun.
    #[error("{}", message!("deal-nothing-begun"))]
    NothingBegun,
    /// Learn was asked for in a course, or with several players.
    #[error("{}", message!("deal-one-learner"))]
    OneLearner,
    /// An option is out of range.
    #[error(transparent)]
    Session(#[from] SessionError),
}

/// Which entries a game takes, and in what order.
#[derive(Clone, Copy, Debug)]
pub struct Selection<'a> {
    /// Only entries of this difficulty.
    pub difficulty: Option<Difficulty>,
    /// Only entries in this category, whatever its case and spacing. A blank name takes them all.
    pub category: Option<&'a str>,
    /// The seed for shuffling the entries. Without a seed, they keep their order.
    pub seed: Option<u64>,
}

impl Selection<'_> {
    /// The `entries` that `game` can deal and that match this selection, in their original order.
    ///
    /// # Errors
    ///
    /// If no entry suits the game, the category and the difficulty.
    pub fn pool<'a, T: Dealable>(&self, entries: &'a [T], game: Game) -> Result<Vec<&'a T>, DealError> {
        let mut pool: Vec<&T> = entries.iter().filter(|entry| entry.mode_in(game).is_some()).collect();
        if pool.is_empty() {
            return Err(DealError::Game(game));
        }
        if let Some(name) = self.category.filter(|name| !name.trim().is_empty()) {
            pool = in_category(&pool, name)?;
        }
        if let Some(difficulty) = self.difficulty {
            pool.retain(|entry| entry.difficulty() == Some(difficulty));
            if pool.is_empty() {
                return Err(DealError::Difficulty(difficulty));
            }
        }
        Ok(pool)
    }

    /// Up to `count` of `entries` for `game`, none of them twice. A shuffle takes unseen entries first, and then those
    /// seen longest ago. `last_seen` gives that time, in any unit, for an [identity](crate::Entry::identity).
    ///
    /// # Errors
    ///
    /// If no entry suits.
    pub fn deal<T: Dealable>(
        &self,
        entries: &[T],
        game: Game,
        count: usize,
        last_seen: impl FnMut(&str) -> Option<i64>,
    ) -> Result<Vec<T>, DealError> {
        let mut pool = self.pool(entries, game)?;
        if game.is_as_written() {
            return Ok(pool.into_iter().take(count).cloned().collect());
        }
        if let Some(seed) = self.seed {
            pool = shuffle(pool, game, seed, count, last_seen);
        }
        let mut dealt = HashSet::new();
        let is_new = |entry: &&T| dealt.insert((entry.identity(), entry.wording()));
        Ok(pool.into_iter().filter(is_new).take(count).cloned().collect())
    }

    /// As [`deal`](Self::deal), but Multiple choice deals a plain list of pairs too, with other answers of the list as
    /// each entry's wrong choices.
    ///
    /// # Errors
    ///
    /// If no entry suits.
    pub fn deal_with_choices(
        &self,
        entries: &[Entry],
        game: Game,
        count: usize,
        last_seen: impl FnMut(&str) -> Option<i64>,
    ) -> Result<Vec<Entry>, DealError> {
        if game != Game::Choice || !is_a_plain_list(entries) {
            return self.deal(entries, game, count, last_seen);
        }
        let pairs = Vec::from_iter(entries.iter().filter(|entry| entry.is_a_pair()).cloned());
        Ok(self.deal(&pairs, Game::Typed, count, last_seen)?.iter().map(|entry| with_choices(entry, &pairs)).collect())
    }
}

fn in_category<'a, T: Dealable>(pool: &[&'a T], name: &str) -> Result<Vec<&'a T>, DealError> {
    let wanted = category::folded(name);
    let is_wanted = |entry: &&T| entry.topic().is_some_and(|topic| category::folded(topic) == wanted);
    let chosen: Vec<_> = pool.iter().copied().filter(is_wanted).collect();
    if chosen.is_empty() {
        let known = category_names(pool.iter().copied()).into_iter().map(str::to_owned).collect();
        return Err(DealError::Category { name: name.to_owned(), known });
    }
    Ok(chosen)
}

fn shuffle<T: Dealable>(
    pool: Vec<&T>,
    game: Game,
    seed: u64,
    count: usize,
    mut last_seen: impl FnMut(&str) -> Option<i64>,
) -> Vec<&T> {
    // rand's own shuffle has changed between versions. Sorting by raw ChaCha8 output keeps a seed's order stable.
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut drawn = BinaryHeap::from_iter((0..pool.len()).map(|index| Reverse((rng.next_u64(), index))));

    let (mut answers, mut kinds, mut ranked) = (HashMap::new(), HashMap::new(), Vec::new());
    while let Some(Reverse((_, index))) = drawn.pop() {
        let (entry, kind) = (pool[index], pool[index].mode_in(game));
        // Once a kind of round has enough unseen entries to fill the game, later entries of that kind cannot be dealt.
        let is_filled = |kind| kinds.get(&(0, None, kind)).is_some_and(|&turn| turn + 1 >= count);
        if game.modes().iter().all(|&mode| is_filled(Some(mode))) {
            break;
        } else if is_filled(kind) {
            continue;
        }
        let identity = entry.identity();
        let seen = last_seen(&identity);
        // An answer that comes up again with a second clue is ranked after the first appearance of every answer.
        let repeat = next_turn(&mut answers, identity);
        ranked.push(((repeat, seen, next_turn(&mut kinds, (repeat, seen, kind))), entry));
    }
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().map(|(_, entry)| entry).collect()
}

fn next_turn<K: Eq + Hash>(turns: &mut HashMap<K, usize>, key: K) -> usize {
    *turns.entry(key).and_modify(|turn| *turn += 1).or_default()
}
