//! The guess that loses the fewest of a set of words.
//!
//! What a set loses depends only on its words and the lives left, because a key that has been
//! tried no longer tells any of them apart. So results are remembered by set, and shared by every
//! game and every order of guessing that reaches it.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use crate::dictionary::Dictionary;

/// The largest sets that get each [`Effort`].
const MOST_FOR_THOROUGH: usize = 1_000;
const MOST_FOR_ROUGH: usize = 10_000;
/// How many of the commonest keys are tried on a set of more than `SMALL_SET` words.
const BREADTH: usize = 3;
const SMALL_SET: usize = 160;
/// How many a thorough search tries on a small set. A rough one takes the commonest.
const THOROUGH_BREADTH: usize = 4;
/// The search forgets what it has worked out past this many sets, which take about 13 MB.
const MOST_KNOWN: usize = 400_000;

/// How widely to search. It is set by the size of the set that a guess is wanted for, and not by a
/// clock or by what is remembered, so that a board always gets the same guess.
#[derive(Clone, Copy)]
enum Effort {
    Thorough,
    Rough,
    /// Every key at every step.
    #[cfg(test)]
    Exhaustive,
}

impl Effort {
    /// The effort for a set of so many `words`, or `None` if there are too many to search.
    fn for_set(words: usize) -> Option<Self> {
        if words <= MOST_FOR_THOROUGH {
            Some(Self::Thorough)
        } else if words <= MOST_FOR_ROUGH {
            Some(Self::Rough)
        } else {
            None
        }
    }

    /// How many of the commonest keys are tried on a set of so many words.
    fn breadth(self, words: usize) -> usize {
        match self {
            #[cfg(test)]
            Self::Exhaustive => usize::MAX,
            _ if words > SMALL_SET => BREADTH,
            Self::Thorough => THOROUGH_BREADTH,
            Self::Rough => 1,
        }
    }
}

#[derive(Clone, Copy)]
struct Known {
    /// With no `key`, the search was cut off, and at least this many are lost.
    lost: u32,
    key: Option<u32>,
}

/// How a key stands in a set of words.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    /// Its number in the dictionary.
    pub(crate) key: u32,
    /// How many of the words have it.
    pub(crate) words: u32,
    /// The places where it stands in any of those, and in all of them.
    in_any: u64,
    in_all: u64,
}

#[derive(Clone, Copy)]
struct Hit {
    places: u64,
    word: u32,
}

pub(crate) struct Search<'a> {
    dictionary: &'a Dictionary,
    effort: Effort,
    known: FxHashMap<u64, Known>,
    /// One for each key, all empty between uses.
    tallies: Vec<Tally>,
}

impl<'a> Search<'a> {
    pub(crate) fn new(dictionary: &'a Dictionary) -> Self {
        Self {
            dictionary,
            effort: Effort::Thorough,
            known: FxHashMap::default(),
            tallies: vec![Tally::default(); dictionary.keys.len()],
        }
    }

    /// The number of the best key among those that tell `words` apart.
    pub(crate) fn best_key(&mut self, words: &[u32], lives: u32) -> Option<u32> {
        let searched = Effort::for_set(words.len()).and_then(|effort| {
            self.effort = effort;
            self.search(words, lives, u32::MAX).key
        });
        searched.or_else(|| self.telling_keys(words, 1).first().map(|tally| tally.key))
    }

    /// Whether guessing `key` loses no more of `words`, a small set, than the best key does.
    pub(crate) fn is_as_good(&mut self, key: u32, words: &[u32], lives: u32) -> bool {
        self.effort = Effort::Thorough;
        let too_many = self.search(words, lives, u32::MAX).lost + 1;
        self.lost_after(key, words, lives, too_many) < too_many
    }

    /// The best key for `words`, and how many of them it loses. The result is exact only if that is under `bound`.
    fn search(&mut self, words: &[u32], lives: u32, bound: u32) -> Known {
        let count = words.len() as u32;
        // Each miss can be made to rule out a word, so as many words as lives are all won.
        if lives == 0 || count <= lives {
            return Known { lost: if lives == 0 { count } else { 0 }, key: None };
        }
        let fingerprint = self.fingerprint(words, lives);
        if let Some(&known) = self.known.get(&fingerprint).filter(|known| known.key.is_some() || known.lost >= bound) {
            return known;
        }

        let mut best = Known { lost: bound, key: None };
        for tally in self.telling_keys(words, self.effort.breadth(words.len())) {
            let missing = count - tally.words;
            // On the last life every word without the key is lost, and the later keys are in fewer.
            if lives == 1 && missing >= best.lost {
                break;
            }
            let lost = self.lost_after(tally.key, words, lives, best.lost);
            if lost < best.lost {
                best = Known { lost, key: Some(tally.key) };
            }
            // Nothing beats losing no word, or a key that cannot miss.
            if best.lost == 0 || missing == 0 {
                break;
            }
        }
        if self.known.len() >= MOST_KNOWN {
            self.known.clear();
        }
        self.known.insert(fingerprint, best);
        best
    }

    /// How many of `words` are lost by guessing `key` first. Exact if fewer than `bound`.
    fn lost_after(&mut self, key: u32, words: &[u32], lives: u32, bound: u32) -> u32 {
        let mut misses = Vec::with_capacity(words.len());
        let mut hits = Vec::with_capacity(words.len());
        for &word in words {
            match self.dictionary.word(word).places_of(key) {
                0 => misses.push(word),
                places => hits.push(Hit { places, word }),
            }
        }
        // The misses come first. They lose the most, and so end a poor try soonest.
        let mut lost = self.search(&misses, lives - 1, bound).lost;
        if lost >= bound {
            return lost;
        }
        hits.sort_unstable_by_key(|hit| hit.places);
        for family in hits.chunk_by(|a, b| a.places == b.places).filter(|family| family.len() > lives as usize) {
            let family: Vec<_> = family.iter().map(|hit| hit.word).collect();
            lost += self.search(&family, lives, bound - lost).lost;
            if lost >= bound {
                break;
            }
        }
        lost
    }

    fn fingerprint(&self, words: &[u32], lives: u32) -> u64 {
        let terms = (self.effort as u64) << u32::BITS | u64::from(lives);
        words.iter().fold(mix(!terms), |sum, &word| sum.wrapping_add(mix(word.into())))
    }

    /// Every key in `words`.
    pub(crate) fn tally(&mut self, words: &[u32]) -> Vec<Tally> {
        let mut present = Vec::with_capacity(32);
        for &word in words {
            for &(key, places) in &self.dictionary.word(word).places {
                let tally = &mut self.tallies[key as usize];
                if tally.words == 0 {
                    present.push(key);
                    *tally = Tally { key, words: 0, in_any: places, in_all: places };
                }
                tally.words += 1;
                tally.in_any |= places;
                tally.in_all &= places;
            }
        }
        present.into_iter().map(|key| std::mem::take(&mut self.tallies[key as usize])).collect()
    }

    /// Up to `most` keys that tell some of `words` apart from the others. The keys that are in most words come first.
    fn telling_keys(&mut self, words: &[u32], most: usize) -> Vec<Tally> {
        let mut tallies = self.tally(words);
        tallies.retain(|tally| tally.in_any != tally.in_all || (tally.words as usize) < words.len());
        let rank = |tally: &Tally| (Reverse((tally.words, self.dictionary.occurrences(tally.key))), tally.key);
        if tallies.len() > most {
            tallies.select_nth_unstable_by_key(most - 1, rank);
            tallies.truncate(most);
        }
        tallies.sort_unstable_by_key(rank);
        tallies
    }
}

/// SplitMix64's scrambling, so that a sum of these identifies a set.
pub(crate) fn mix(value: u64) -> u64 {
    let mut bits = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use rand::{RngExt, SeedableRng};

    use super::*;

    /// The fewest words lost, trying every one of `keys` at every step.
    fn brute_force(words: &[&str], keys: &str, lives: u32) -> u32 {
        let after = |key: char| {
            let mut families = BTreeMap::<Vec<_>, Vec<_>>::new();
            words.iter().for_each(|word| families.entry(word.match_indices(key).collect()).or_default().push(*word));
            families
                .iter()
                .map(|(places, family)| {
                    brute_force(family, &keys.replace(key, ""), lives - u32::from(places.is_empty()))
                })
                .sum()
        };
        match (lives, words.len()) {
            (0, count) => count as u32,
            (_, 1) => 0,
            _ => keys.chars().map(after).min().unwrap(),
        }
    }

    #[test]
    fn at_full_breadth_the_search_loses_what_brute_force_does() {
        let (rng, mut total) = (&mut rand_chacha::ChaCha8Rng::seed_from_u64(8), 0);
        for _ in 0..60 {
            let words: BTreeSet<String> =
                (0..25).map(|_| (0..3).map(|_| rng.random_range('a'..='f')).collect()).collect();
            let words: Vec<_> = words.iter().map(String::as_str).collect();
            let dictionary = Dictionary::of_plain_words(words.iter().copied());
            let all: Vec<_> = (0..words.len() as u32).collect();
            let mut narrow = Search::new(&dictionary);
            let mut full = Search { effort: Effort::Exhaustive, ..Search::new(&dictionary) };
            for lives in 1..=3 {
                let least = brute_force(&words, "abcdef", lives);
                assert_eq!(full.search(&all, lives, u32::MAX).lost, least, "{words:?}");
                assert!(narrow.search(&all, lives, u32::MAX).lost >= least);
                total += least;
            }
        }
        assert!(total > 0);
    }
}
