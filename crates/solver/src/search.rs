//! The guess that loses the fewest of a set of words.
//!
//! What a set loses depends only on its words and the lives left, because a key that has been
//! tried no longer tells any of them apart. So results are remembered by set, and shared by every
//! game and every order of guessing that reaches it.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use crate::dictionary::Dictionary;

/// How many of the commonest keys are tried at each step.
const BREADTH: usize = 3;

#[derive(Clone, Copy)]
struct Known {
    /// With no `key`, the search was cut off, and at least this many are lost.
    lost: usize,
    key: Option<u32>,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    words: usize,
    places: u64,
    varies: bool,
}

pub(crate) struct Search<'a> {
    dictionary: &'a Dictionary,
    breadth: usize,
    known: FxHashMap<u64, Known>,
    tallies: Vec<Tally>,
}

impl<'a> Search<'a> {
    pub(crate) fn new(dictionary: &'a Dictionary) -> Self {
        Self {
            dictionary,
            breadth: BREADTH,
            known: FxHashMap::default(),
            tallies: vec![Tally::default(); dictionary.keys.len()],
        }
    }

    /// The number of the best key among those that tell `words` apart.
    pub(crate) fn best_key(&mut self, words: &[u32], lives: usize) -> Option<u32> {
        self.search(words, lives, usize::MAX).key.or_else(|| self.telling_keys(words).first().copied())
    }

    /// Exact if fewer than `bound` words are lost.
    fn search(&mut self, words: &[u32], lives: usize, bound: usize) -> Known {
        // Each miss can be made to rule out a word, so as many words as lives are all won.
        if lives == 0 || words.len() <= lives {
            return Known { lost: if lives == 0 { words.len() } else { 0 }, key: None };
        }
        let fingerprint = words.iter().fold(mix(!(lives as u64)), |sum, &word| sum.wrapping_add(mix(word.into())));
        if let Some(&known) = self.known.get(&fingerprint).filter(|known| known.key.is_some() || known.lost >= bound) {
            return known;
        }

        let mut best = Known { lost: bound, key: None };
        for key in self.telling_keys(words) {
            let (mut misses, mut hits) = (Vec::with_capacity(words.len()), Vec::with_capacity(words.len()));
            for &word in words {
                match self.dictionary.word(word).places_of(key) {
                    0 => misses.push(word),
                    places => hits.push((places, word)),
                }
            }
            // The misses come first. They lose the most, and so end a poor try soonest.
            let mut lost = self.search(&misses, lives - 1, best.lost).lost;
            if lost >= best.lost {
                continue;
            }
            hits.sort_unstable_by_key(|&(places, _)| places);
            for family in hits.chunk_by(|a, b| a.0 == b.0).filter(|family| family.len() > lives) {
                if lost < best.lost {
                    let family: Vec<_> = family.iter().map(|&(_, word)| word).collect();
                    lost += self.search(&family, lives, best.lost - lost).lost;
                }
            }
            if lost < best.lost {
                best = Known { lost, key: Some(key) };
            }
            if best.lost == 0 {
                break;
            }
        }
        self.known.insert(fingerprint, best);
        best
    }

    /// The keys that do not stand alike in all of `words`: those in the most words first.
    fn telling_keys(&mut self, words: &[u32]) -> Vec<u32> {
        let mut present = Vec::with_capacity(32);
        for &(key, places) in words.iter().flat_map(|&word| &self.dictionary.word(word).places) {
            let tally = &mut self.tallies[key as usize];
            if tally.words == 0 {
                present.push(key);
                tally.places = places;
            }
            tally.words += 1;
            tally.varies |= tally.places != places;
        }
        let tallies = present.into_iter().map(|key| (key, std::mem::take(&mut self.tallies[key as usize])));
        let mut telling: Vec<_> = tallies.filter(|(_, tally)| tally.varies || tally.words < words.len()).collect();
        telling
            .sort_unstable_by_key(|&(key, tally)| (Reverse((tally.words, self.dictionary.keys[key as usize].1)), key));
        telling.into_iter().take(self.breadth).map(|(key, _)| key).collect()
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
    fn brute_force(words: &[&str], keys: &str, lives: usize) -> usize {
        let after = |key: char| {
            let mut families = BTreeMap::<Vec<_>, Vec<_>>::new();
            words.iter().for_each(|word| families.entry(word.match_indices(key).collect()).or_default().push(*word));
            families
                .iter()
                .map(|(places, family)| {
                    brute_force(family, &keys.replace(key, ""), lives - usize::from(places.is_empty()))
                })
                .sum()
        };
        match (lives, words.len()) {
            (0, count) => count,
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
            let (mut narrow, mut full) = (Search::new(&dictionary), Search { breadth: 6, ..Search::new(&dictionary) });
            for lives in 1..=3 {
                let least = brute_force(&words, "abcdef", lives);
                assert_eq!(full.search(&all, lives, usize::MAX).lost, least, "{words:?}");
                assert!(narrow.search(&all, lives, usize::MAX).lost >= least);
                total += least;
            }
        }
        assert!(total > 0);
    }
}
