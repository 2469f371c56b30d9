//! Evil Hangman: changing the word to dodge each guess.

use std::collections::BTreeMap;

use quizzard_core::{Action, ActionKind, Details, Entry, Refusal, Request, Session, Spelling, Verdict};
use quizzard_messages::message;

use crate::board::{Board, key_among};
use crate::dictionary::{Dictionary, ENGLISH};
use crate::search::mix;

/// The setter in Evil Hangman. It uses only common, inoffensive English words, and only proposes
/// each change: the engine decides whether it fits.
#[derive(Debug)]
pub struct Setter(Dictionary);

impl Default for Setter {
    fn default() -> Self {
        let common = ENGLISH.lines().take_while(|word| !word.is_empty());
        Self(Dictionary::of_plain_words(common.filter(|word| (5..=9).contains(&word.len()))))
    }
}

impl Setter {
    /// The words to deal from. Each is only a round's first word, and so sets its length.
    pub fn entries(&self) -> Vec<Entry> {
        let mut details = Details::with_text(message!("solver-evil-clue"));
        details.category = Some(message!("solver-evil-title").into());
        (0..self.0.words.len() as u32).filter_map(|word| self.entry(word, &details)).collect()
    }

    fn entry(&self, word: u32, details: &Details) -> Option<Entry> {
        Entry::new(&self.0.word(word).text(), details.clone(), &Spelling::default()).ok()
    }

    /// Like [`Session::apply`], but first moves to the word that does the player least good.
    ///
    /// # Errors
    ///
    /// If the rules refuse the request. The word is then unchanged.
    pub fn apply(&self, session: &mut Session, request: Request) -> Result<Verdict, Refusal> {
        let verdict = session.clone().apply(request.clone())?;
        let view = session.view();
        if let Some(board) = Board::from_view(&view).filter(|_| view.actions.contains(&ActionKind::Guess)) {
            let mut words = self.0.fitting(&board, None);
            // Scrambled by the present word, so that the same guesses do not always end on the same one.
            let salt = session.entry().answer().bytes().fold(0, |salt, byte| mix(salt ^ u64::from(byte)));
            words.sort_by_key(|&word| mix(salt ^ u64::from(word)));
            let escapes = match &request.action {
                Action::Guess { text } => {
                    self.largest_family(words, key_among(text.trim(), &board.keyboard, &view.question.language))
                }
                Action::Solve { .. } if verdict == Verdict::Hit => {
                    words.retain(|&word| self.0.word(word).text() != session.entry().answer());
                    words
                }
                _ => Vec::new(),
            };
            // The game keeps the words that it was dealt in, or the player could tell of the change.
            let details = session.entry().details().clone();
            for entry in escapes.into_iter().filter_map(|word| self.entry(word, &details)) {
                if session.replace_secret(entry) {
                    break;
                }
            }
        }
        session.apply(request)
    }

    /// The most of `words` that have `key` in the same places. On a tie, the fewest places.
    fn largest_family(&self, words: Vec<u32>, key: Option<char>) -> Vec<u32> {
        let Some(key) = key.and_then(|key| self.0.number(key)) else { return Vec::new() };
        let mut families = BTreeMap::<u64, Vec<u32>>::new();
        words.into_iter().for_each(|word| families.entry(self.0.word(word).places_of(key)).or_default().push(word));
        families
            .into_iter()
            .max_by_key(|(places, family)| (family.len(), places.count_zeros()))
            .map(|(_, family)| family)
            .unwrap_or_default()
    }
}
