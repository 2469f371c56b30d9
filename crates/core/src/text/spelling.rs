//! The spelling that a pack is played by.

use unicode_segmentation::UnicodeSegmentation;

use crate::text::alphabet::{Alphabet, Characters};
use crate::text::infer::ScriptLanguages;
use crate::text::language::{Accents, Language};

/// What decides which key reveals which letter.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spelling {
    /// When absent, an answer in the Latin script is English, and any other is in the commonest
    /// language that has its letters.
    pub language: Option<Language>,
    /// How accented letters are treated.
    pub accents: Accents,
    inferred: ScriptLanguages,
}

impl Spelling {
    /// The spelling of `language`, with `accents`.
    pub fn new(language: Option<Language>, accents: Accents) -> Self {
        Self { language, accents, inferred: ScriptLanguages::default() }
    }

    /// If no `language` is set, infers one language for each script from the letters of all the `answers` together.
    /// Otherwise the keyboard would change from word to word, and give away a rare letter.
    ///
    /// ```
    /// # use quizzard_core::{Details, Entry, Spelling};
    /// let mut spelling = Spelling::default();
    /// spelling.infer_from(["їжак", "вода"]);
    /// assert_eq!(Entry::new("вода", Details::default(), &spelling)?.language().code(), "uk");
    /// # Ok::<(), quizzard_core::EntryError>(())
    /// ```
    pub fn infer_from<'a>(&mut self, answers: impl IntoIterator<Item = &'a str>) {
        if self.language.is_none() {
            self.inferred = ScriptLanguages::of(answers);
        }
    }

    /// The language that `answer` is played in.
    pub fn language_of(&self, answer: &str) -> Language {
        self.language.clone().unwrap_or_else(|| self.inferred.language_of(answer))
    }

    /// Hangman's keyboard for `text`, and each of its characters with the key that reveals it.
    pub fn cut(&self, text: &str) -> (Vec<char>, Vec<(String, Option<char>)>) {
        let alphabet = Alphabet::get(Characters::Letters, self.language_of(text), self.accents);
        (alphabet.keys.clone(), text.graphemes(true).map(|cell| (cell.to_owned(), alphabet.key_for(cell))).collect())
    }

    /// Whether Hangman has a key for any letter of `text`.
    pub fn fits(&self, text: &str) -> bool {
        let alphabet = Alphabet::get(Characters::Letters, self.language_of(text), self.accents);
        text.graphemes(true).any(|cell| alphabet.key_for(cell).is_some())
    }
}
