//! What a player knows of a round.

use quizzard_core::{Accents, Cell, Entry, KeyState, Mode, Spelling, Verdict, View};
use quizzard_messages::message;

/// Stands for a given cell, such as a space or a hyphen, in a board or a word.
pub(crate) const GAP: char = ' ';

/// Why a pattern is no board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PatternError {
    /// It holds something that is no letter, blank or separator.
    #[error("{}", message!("solver-pattern-character", character = format!("{_0:?}")))]
    Character(String),
    /// It has no blank, or is longer than any answer.
    #[error("{}", message!("solver-pattern-length"))]
    Length,
    /// One of the wrong letters is no letter.
    #[error("{}", message!("solver-pattern-wrong-letter", character = format!("{_0:?}")))]
    WrongLetter(String),
    /// A letter is both in the pattern and wrong.
    #[error("{}", message!("solver-pattern-contradiction", letter = *_0))]
    Contradiction(char),
}

/// The keys that are showing, the keys that have missed, and the lives left.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) cells: Vec<Option<char>>,
    /// Hits and misses, in order of their codes.
    pub(crate) tried: Vec<char>,
    pub(crate) keyboard: Vec<char>,
    pub(crate) lives: u32,
}

impl Board {
    /// The board in `view`, if it has one.
    pub fn from_view(view: &View) -> Option<Self> {
        let keys = view.board.keys.as_deref()?;
        let hits: Vec<char> = keys.iter().filter(|key| key.state == KeyState::Hit).map(|key| key.key).collect();
        let cells = view.board.cells.as_ref()?.iter().map(|cell| match cell {
            Cell::Hidden | Cell::Missed { .. } => None,
            Cell::Given { .. } => Some(GAP),
            Cell::Revealed { text } => key_among(text, &hits, &view.question.language).or(Some(GAP)),
        });
        let misses = view.board.misses.iter().filter_map(|miss| miss.parse().ok());
        Some(Self::new(cells.collect(), misses, keys.iter().map(|key| key.key).collect(), view.lives))
    }

    /// A round of standard Hangman that shows `pattern`, such as `_a__ma_`, after the `wrong` letters.
    ///
    /// # Errors
    ///
    /// If no round could look like that.
    pub fn parse(pattern: &str, wrong: &str, spelling: &Spelling) -> Result<Self, PatternError> {
        let (pattern, wrong) = (quizzard_core::text::tidy(pattern), quizzard_core::text::tidy(wrong));
        let (keyboard, cut) = spelling.cut(&format!("{pattern} {wrong}"));
        let (mut cells, mut misses, mut length) = (Vec::new(), Vec::new(), 0);
        for (text, key) in cut {
            let in_pattern = length < pattern.len();
            length += text.len();
            match (key, text.as_str()) {
                (Some(key), _) if in_pattern => cells.push(Some(key)),
                (None, "_") if in_pattern => cells.push(None),
                (None, " " | "-" | "'" | "’") if in_pattern => cells.push(Some(GAP)),
                (None, _) if in_pattern => return Err(PatternError::Character(text)),
                (Some(key), _) if cells.contains(&Some(key)) => return Err(PatternError::Contradiction(key)),
                (Some(key), _) if !misses.contains(&key) => misses.push(key),
                (Some(_), _) | (None, " " | ",") => {}
                (None, _) => return Err(PatternError::WrongLetter(text)),
            }
        }
        if !cells.contains(&None) || cells.len() > quizzard_core::text::MAX_ANSWER_CHARS {
            return Err(PatternError::Length);
        }
        let lives = Mode::Hangman.lives().saturating_sub(misses.len() as u32);
        Ok(Self::new(cells, misses, keyboard, lives))
    }

    /// Lives left.
    pub fn lives(&self) -> u32 {
        self.lives
    }

    fn new(cells: Vec<Option<char>>, misses: impl IntoIterator<Item = char>, keyboard: Vec<char>, lives: u32) -> Self {
        let mut tried: Vec<char> = cells.iter().flatten().copied().chain(misses).chain([GAP]).collect();
        tried.sort_unstable();
        tried.dedup();
        Self { cells, tried, keyboard, lives }
    }

    /// Becomes what the next view of a round on `answer` would show, after a guess of `key`.
    pub(crate) fn record(&mut self, key: char, verdict: Verdict, answer: &Entry) {
        if let Err(at) = self.tried.binary_search(&key) {
            self.tried.insert(at, key);
        }
        if verdict == Verdict::Miss {
            self.lives = self.lives.saturating_sub(1);
            return;
        }
        for (cell, (_, hidden)) in self.cells.iter_mut().zip(answer.cells()) {
            if hidden == Some(key) {
                *cell = hidden;
            }
        }
    }

    /// The places where `key` is showing, as bits.
    pub(crate) fn places_of(&self, key: char) -> u64 {
        (0..self.cells.len()).filter(|&at| self.cells[at] == Some(key)).fold(0, |bits, at| bits | place(at))
    }

    pub(crate) fn is_over(&self) -> bool {
        self.lives == 0 || !self.cells.contains(&None)
    }

    /// Whether `word` could be the answer. A hit shows every occurrence, so no blank is a tried key.
    pub(crate) fn fits(&self, word: &[char]) -> bool {
        word.len() == self.cells.len()
            && word
                .iter()
                .zip(&self.cells)
                .all(|(key, cell)| cell.map_or_else(|| !self.tried.contains(key), |shown| shown == *key))
    }

    /// Whether this is the `earlier` board after some more guesses.
    pub(crate) fn follows(&self, earlier: &Self) -> bool {
        let same_cell = |(now, then): (&Option<char>, &Option<char>)| {
            now == then || then.is_none() && now.is_some_and(|key| !earlier.tried.contains(&key))
        };
        self.cells.len() == earlier.cells.len()
            && earlier.tried.iter().all(|key| self.tried.contains(key))
            && self.cells.iter().zip(&earlier.cells).all(same_cell)
    }

    /// Whether `key` is a guess that the rules would take.
    pub(crate) fn allows(&self, key: char) -> bool {
        !self.tried.contains(&key) && (self.keyboard.is_empty() || self.keyboard.contains(&key))
    }

    /// Each word of a phrase as a board of its own.
    pub(crate) fn words(&self) -> impl Iterator<Item = Self> {
        let unfinished = self.cells.split(|cell| *cell == Some(GAP)).filter(|cells| cells.contains(&None));
        unfinished.map(|cells| Self { cells: cells.to_vec(), ..self.clone() })
    }
}

/// The bit for a cell. Past 64 cells two places share a bit, which can only weaken a guess.
pub(crate) fn place(at: usize) -> u64 {
    1 << (at % 64)
}

/// Which of `keys` reveals `text`. With no keyboard, any may.
pub(crate) fn key_among(text: &str, keys: &[char], language: &str) -> Option<char> {
    text.parse().ok().filter(|key| keys.contains(key)).or_else(|| {
        // A view does not say how accents are treated, but only one way gives a key that is there.
        let key = |text: &str, accents| Spelling::new(language.parse().ok(), accents).cut(text).1.first()?.1;
        let is_there = |key: &char| keys.contains(key);
        key(text, Accents::Strict).filter(is_there).or_else(|| {
            let base = key(text, Accents::Lenient)?;
            // A saved game keeps its keyboard, where another letter of the group may be the key.
            let stored = || keys.iter().copied().find(|other| key(&other.to_string(), Accents::Lenient) == Some(base));
            Some(base).filter(is_there).or_else(stored).or(Some(base))
        })
    })
}
