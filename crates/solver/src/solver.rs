//! Choosing a guess.

use std::collections::BTreeMap;
use std::rc::Rc;

use quizzard_core::Mode;
use rustc_hash::FxHashMap;

use crate::board::Board;
use crate::dictionary::Dictionary;
use crate::model::Model;
use crate::search::Search;

/// A board is remembered if more words than this had to be looked through to reach it.
const WORTH_REMEMBERING: usize = 16;

#[derive(Clone)]
struct Decision {
    words: Rc<[u32]>,
    guess: Option<char>,
}

/// A player with a dictionary. The same board always gets the same guess; what it remembers only
/// saves time, so that many games share one decision tree.
pub struct Solver<'a> {
    dictionary: &'a Dictionary,
    search: Search<'a>,
    model: Option<Model<'a>>,
    decided: FxHashMap<Board, Decision>,
    last: Option<(Board, Rc<[u32]>)>,
}

impl<'a> Solver<'a> {
    /// A player that knows `dictionary` and nothing else.
    pub fn new(dictionary: &'a Dictionary) -> Self {
        Self { dictionary, search: Search::new(dictionary), model: None, decided: FxHashMap::default(), last: None }
    }

    /// The known words that fit `board`, likeliest first.
    pub fn words(&self, board: &Board) -> Vec<String> {
        self.dictionary.fitting(board, None).into_iter().map(|word| self.dictionary.word(word).text()).collect()
    }

    /// The best key to try, unless none is left that it knows of.
    pub fn guess(&mut self, board: &Board) -> Option<char> {
        let decision = self.decided.get(board).cloned().unwrap_or_else(|| {
            let earlier = self.last.take().filter(|(earlier, _)| board.follows(earlier)).map(|(_, words)| words);
            let words: Rc<[u32]> = self.dictionary.fitting(board, earlier.as_deref()).into();
            let guess = self.among(&words, board).filter(|&key| board.allows(key)).or_else(|| self.by_chance(board));
            let decision = Decision { words, guess };
            if earlier.is_none_or(|words| words.len() > WORTH_REMEMBERING) {
                self.decided.insert(board.clone(), decision.clone());
            }
            decision
        });
        self.last = Some((board.clone(), decision.words));
        decision.guess
    }

    fn among(&mut self, words: &[u32], board: &Board) -> Option<char> {
        let dictionary = self.dictionary;
        let in_all = |&key: &u32| words.iter().all(|&word| dictionary.word(word).places_of(key) != 0);
        let untried = dictionary
            .word(*words.first()?)
            .places
            .iter()
            .map(|&(key, _)| key)
            .filter(|&key| board.allows(dictionary.keys[key as usize].0));
        // A key that every word has is free. The commonest is the likeliest to be in an unknown word too.
        let free = untried.filter(in_all).max_by_key(|&key| dictionary.keys[key as usize].1);
        // With more lives than usual, the search would take longer and gain little.
        let key = free.or_else(|| self.search.best_key(words, board.lives.clamp(1, Mode::Hangman.lives()) as usize))?;
        Some(dictionary.keys[key as usize].0)
    }

    /// The key least likely to miss in every word of the board.
    fn by_chance(&mut self, board: &Board) -> Option<char> {
        let dictionary = self.dictionary;
        let mut missing = BTreeMap::<char, f32>::new();
        for word in board.words() {
            let known = if word.cells.len() < board.cells.len() { dictionary.fitting(&word, None) } else { Vec::new() };
            let chances = if known.is_empty() {
                self.model.get_or_insert_with(|| Model::new(dictionary.counts())).chances(&word)
            } else {
                let places = known.iter().flat_map(|&word| &dictionary.word(word).places);
                let mut shares = BTreeMap::new();
                places.for_each(|&(key, _)| {
                    *shares.entry(dictionary.keys[key as usize].0).or_default() += 1.0 / known.len() as f32
                });
                shares.into_iter().collect()
            };
            for (key, chance) in chances.into_iter().filter(|&(key, _)| board.allows(key)) {
                *missing.entry(key).or_insert(1.0) *= (1.0 - chance).max(1e-4);
            }
        }
        let likeliest = missing.into_iter().min_by(|a, b| a.1.total_cmp(&b.1)).map(|(key, _)| key);
        likeliest.or_else(|| board.keyboard.iter().copied().find(|&key| board.allows(key)))
    }
}
