//! The words that the computer knows.

use std::hash::{Hash, Hasher};
use std::sync::OnceLock;
use std::thread;

use quizzard_core::Entry;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::board::{Board, GAP, place};
use crate::model::{Counts, Direction};
use crate::triples::Triples;

/// SCOWL's lower-case words up to size 50, less offensive ones, in three parts from the commonest
/// down. The first part has nothing grim in it either.
pub(crate) static ENGLISH: &str = include_str!("english.txt");

/// Words of this length or more are taken to be spelt alike.
const LONG_WORD: usize = 12;
/// Words whose lengths differ by no more than this are also taken to be spelt alike.
const SIMILAR_LENGTH: usize = 1;

/// A list of words, with the likeliest first.
#[derive(Debug, Default)]
pub struct Dictionary {
    pub(crate) words: Vec<Word>,
    by_length: FxHashMap<usize, Vec<u32>>,
    /// Every key that occurs, and how often.
    pub(crate) keys: Vec<(char, u32)>,
    numbers: FxHashMap<char, u32>,
    counts: OnceLock<[Counts; 2]>,
    /// The letter triples, for words of each length.
    triples: [OnceLock<Triples>; LONG_WORD + 1],
}

#[derive(Debug)]
pub(crate) struct Word {
    /// As it was written, unless that is just its keys.
    spelling: Option<Box<str>>,
    pub(crate) keys: Box<[char]>,
    /// The number of each key in it, and the places where that stands, as bits.
    pub(crate) places: Box<[(u32, u64)]>,
}

/// An entry, compared by its keys. Keeping a copy of them would double a dictionary's memory.
struct Keys<'a>(&'a Entry);

impl Keys<'_> {
    fn iter(&self) -> impl Iterator<Item = char> {
        self.0.cells().map(|(_, key)| key.unwrap_or(GAP))
    }
}

impl PartialEq for Keys<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for Keys<'_> {}

impl Hash for Keys<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.iter().for_each(|key| key.hash(state));
    }
}

impl Dictionary {
    /// The built-in English list.
    pub fn english() -> Self {
        Self::of_plain_words(ENGLISH.split_whitespace())
    }

    /// The answers of `entries`.
    pub fn new(entries: &[Entry]) -> Self {
        let mut dictionary = Self::default();
        dictionary.words.reserve_exact(entries.len());
        #[expect(clippy::mutable_key_type, reason = "an entry's keys never change; only its alphabet's cache does")]
        let mut seen = FxHashSet::default();
        for entry in entries.iter().filter(|&entry| seen.insert(Keys(entry))) {
            let mut keys = Vec::with_capacity(entry.cells().count());
            keys.extend(Keys(entry).iter());
            let is_plain = entry.answer().chars().eq(keys.iter().copied());
            dictionary.add(keys.into(), (!is_plain).then(|| entry.answer().into()));
        }
        dictionary
    }

    pub(crate) fn of_plain_words<'a>(words: impl Iterator<Item = &'a str>) -> Self {
        let mut dictionary = Self::default();
        words.for_each(|word| dictionary.add(word.chars().collect(), None));
        dictionary
    }

    fn add(&mut self, keys: Box<[char]>, spelling: Option<Box<str>>) {
        let mut places: Vec<(u32, u64)> = Vec::with_capacity(keys.len());
        for (at, &key) in keys.iter().enumerate() {
            let number = *self.numbers.entry(key).or_insert_with(|| {
                self.keys.push((key, 0));
                self.keys.len() as u32 - 1
            });
            self.keys[number as usize].1 += 1;
            match places.iter_mut().find(|(known, _)| *known == number) {
                Some((_, bits)) => *bits |= place(at),
                None => places.push((number, place(at))),
            }
        }
        self.by_length.entry(keys.len()).or_default().push(self.words.len() as u32);
        self.words.push(Word { spelling, keys, places: places.into() });
    }

    pub(crate) fn word(&self, index: u32) -> &Word {
        &self.words[index as usize]
    }

    pub(crate) fn number(&self, key: char) -> Option<u32> {
        self.numbers.get(&key).copied()
    }

    /// Those of `among`, or else of all the words, that fit `board`.
    pub(crate) fn fitting(&self, board: &Board, among: Option<&[u32]>) -> Vec<u32> {
        let among = among.or(self.by_length.get(&board.cells.len()).map(Vec::as_slice)).unwrap_or_default();
        among.iter().copied().filter(|&index| board.fits(&self.word(index).keys)).collect()
    }

    /// The letter counts in both directions. They are made when first needed, and a known word never needs them.
    pub(crate) fn counts(&self) -> &[Counts; 2] {
        let count = |direction| Counts::new(self.words.iter().map(|word| &*word.keys), &self.keys, direction);
        self.counts.get_or_init(|| {
            thread::scope(|scope| {
                // A player is waiting. A thread that cannot be started costs only time.
                let other = thread::Builder::new().spawn_scoped(scope, || count(Direction::Backward));
                let forward = count(Direction::Forward);
                let backward = other.ok().and_then(|other| other.join().ok());
                [forward, backward.unwrap_or_else(|| count(Direction::Backward))]
            })
        })
    }

    /// Learnt from the words of about this `length`, when first needed.
    pub(crate) fn triples(&self, length: usize) -> &Triples {
        let length = length.min(LONG_WORD);
        self.triples[length].get_or_init(|| {
            let is_similar = |keys: &&[char]| keys.len().min(LONG_WORD).abs_diff(length) <= SIMILAR_LENGTH;
            Triples::new(self.words.iter().map(|word| &*word.keys).filter(is_similar), &self.keys)
        })
    }

    pub(crate) fn key(&self, number: u32) -> char {
        self.keys[number as usize].0
    }

    /// How often the key with this number occurs.
    pub(crate) fn occurrences(&self, number: u32) -> u32 {
        self.keys[number as usize].1
    }
}

impl Word {
    pub(crate) fn text(&self) -> String {
        self.spelling.as_deref().map_or_else(|| self.keys.iter().collect(), str::to_owned)
    }

    pub(crate) fn places_of(&self, number: u32) -> u64 {
        self.places.iter().find(|(known, _)| *known == number).map_or(0, |&(_, bits)| bits)
    }
}
