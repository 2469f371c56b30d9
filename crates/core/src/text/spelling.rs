//! The spelling that a pack is played by.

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

    /// With no `language`, gives all of `answers` in one script the same one, by their letters
    /// together. Otherwise the keyboard would change from word to word, and betray a rare letter.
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
}
