//! A dictionary's keys as small numbers, for the letter models.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use crate::board::{Board, GAP};

/// A word's edge, a rare key, or else a key's rank from the commonest down.
pub(crate) type Symbol = usize;

pub(crate) const EDGE: Symbol = 0;
/// Any key too rare to have a symbol of its own.
const RARE: Symbol = 1;
const FIRST_KEY: Symbol = 2;

/// How likely `key` is to be in a board's blanks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Chance {
    pub(crate) key: char,
    pub(crate) chance: f32,
}

/// The chance that `chances` gives to `key`.
pub(crate) fn chance_of(key: char, chances: &[Chance]) -> f32 {
    chances.iter().find(|other| other.key == key).map_or(0.0, |found| found.chance)
}

#[derive(Debug)]
pub(crate) struct Alphabet {
    keys: Vec<char>,
    symbols: FxHashMap<char, Symbol>,
    /// The symbols of the ASCII characters again, because an array is quicker to look up than a map.
    ascii: [Symbol; 128],
}

impl Alphabet {
    /// At most `size` symbols, for keys that occur so many times each.
    pub(crate) fn new(occurrences: &[(char, u32)], size: usize) -> Self {
        let mut occurrences = occurrences.to_vec();
        occurrences.sort_by_key(|&(key, count)| (Reverse(count), key));
        let common = occurrences.into_iter().map(|(key, _)| key).filter(|&key| key != GAP);
        let keys: Vec<char> = [GAP; FIRST_KEY].into_iter().chain(common).take(size).collect();
        let mut symbols: FxHashMap<_, _> = keys.iter().enumerate().map(|(symbol, &key)| (key, symbol)).collect();
        symbols.insert(GAP, EDGE);
        let ascii = std::array::from_fn(|code| symbols.get(&char::from(code as u8)).copied().unwrap_or(RARE));
        Self { keys, symbols, ascii }
    }

    pub(crate) fn size(&self) -> usize {
        self.keys.len()
    }

    pub(crate) fn key(&self, symbol: Symbol) -> char {
        self.keys[symbol]
    }

    pub(crate) fn symbol(&self, key: char) -> Symbol {
        self.ascii.get(key as usize).or_else(|| self.symbols.get(&key)).copied().unwrap_or(RARE)
    }

    /// The symbols that a blank of `board` could hide.
    pub(crate) fn allowed(&self, board: &Board) -> Vec<Symbol> {
        (FIRST_KEY..self.size()).filter(|&symbol| board.allows(self.keys[symbol])).collect()
    }
}
