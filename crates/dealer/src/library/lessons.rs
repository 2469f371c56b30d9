//! Putting the clues of the everyday lessons into the player's own language.
//!
//! Every language's lessons have the same concepts in the same order. So the clue in German is the word that the German
//! lessons have in the same place.

use quizzard_core::{Entry, PackKind};
use quizzard_messages::Locale;
use quizzard_questions::Pack;

use super::{Library, PackInfo};

impl Library {
    /// The everyday lessons of the language with this `code`, if it has any.
    pub(crate) fn lessons_in(&self, code: &str) -> Option<&PackInfo> {
        self.packs().find(|pack| pack.summary.kind == PackKind::Lessons && pack.language == code)
    }

    /// Gives the `entries` of `lessons` their clues and categories in the interface's language. If that is the language
    /// being learnt, they get those of the language that the clues were written in.
    pub(super) fn translate_lessons(&self, entries: &mut [Entry], lessons: &Pack, info: &PackInfo) {
        let spoken = Some(Locale::current().tag()).filter(|&tag| tag != info.language);
        let code = spoken.or(lessons.text_language().map(|language| language.code()));
        let Some(glossary) = code.and_then(|code| self.find(&self.lessons_in(code)?.name)) else { return };
        let (glossary, title) = (glossary.to_play(), info.shown_title());
        for (entry, word) in entries.iter_mut().zip(glossary.entries()) {
            let mut details = entry.details().clone();
            if details.text_language.as_ref() != Some(word.language()) {
                details.text = Some(taught_form(word).to_owned());
                details.text_language = Some(word.language().clone());
            }
            let forms = [word.answer().to_owned()].into_iter().chain(word.details().accept.clone());
            details.text_synonyms = forms.filter(|form| Some(form) != details.text.as_ref()).collect();
            details.category.clone_from(&word.details().category);
            details.pack = Some(title.as_str().into());
            if let Ok(translated) = Entry::new(entry.answer(), details, lessons.spelling()) {
                *entry = translated;
            }
        }
    }
}

/// A word with its article, as its note teaches it, but without a gender in brackets.
fn taught_form(word: &Entry) -> &str {
    word.details().note.as_deref().and_then(|note| note.split(" (").next()).unwrap_or(word.answer())
}
