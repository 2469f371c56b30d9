//! When a typed letter will do for the one in an answer.

use std::collections::BTreeSet;
use std::sync::Arc;

use icu_properties::props::Script;
use unicode_segmentation::UnicodeSegmentation;

use crate::text::alphabet::{Alphabet, Characters};
use crate::text::language::{Accents, Language};
use crate::text::{is_optional_mark, script_of};

/// How German is typed on a keyboard without these letters. English writes German names so too.
const GERMAN: [(&str, [&str; 2]); 4] = [("ä", ["a", "e"]), ("ö", ["o", "e"]), ("ü", ["u", "e"]), ("ß", ["s", "s"])];
/// Each small kana shares a key with its full-sized form, but spells a different word, so marking keeps them apart.
const SMALL_KANA: &str = "ぁぃぅぇぉっゃゅょゎ";

/// Compares letters as one language does, with lenient or strict accents.
pub(super) struct Speller(Arc<Alphabet>);

/// One letter, digit or sign, in lower case.
struct Letter {
    written: String,
    /// The letter without any accents that may be left out.
    bare: String,
}

impl Letter {
    fn plain(text: String) -> Self {
        Self { written: text.clone(), bare: text }
    }

    fn is_accented(&self) -> bool {
        self.written != self.bare
    }
}

impl Speller {
    pub(super) fn new(language: &Language, accents: Accents) -> Self {
        Self(Alphabet::get(Characters::Letters, language.clone(), accents))
    }

    /// Whether `typed` spells `answer`. Both are [essentials](super::essentials), and their spaces do not count.
    pub(super) fn spells(&self, typed: &str, answer: &str) -> bool {
        let typed = self.letters(typed);
        // An umlaut may have been typed as one letter or as two, so there may be several ways to have got this far.
        let mut reached = BTreeSet::from([0]);
        for due in self.letters(answer) {
            let ends = |at: usize| {
                let as_one = typed.get(at).is_some_and(|letter| self.will_do(letter, &due));
                [as_one.then_some(at + 1), self.is_spelled_out(&typed[at..], &due).then_some(at + 2)]
            };
            reached = reached.into_iter().flat_map(ends).flatten().collect();
        }
        reached.contains(&typed.len())
    }

    /// `essentials` with no spaces, and with none of the accents that may be left out.
    pub(super) fn bare(&self, essentials: &str) -> String {
        self.letters(essentials).into_iter().map(|letter| letter.bare).collect()
    }

    pub(super) fn is_accented(&self, letter: &str) -> bool {
        self.letters(letter).iter().any(Letter::is_accented)
    }

    /// Whether the `typed` letter is accepted for the `due` one. An accent may be left out, but a wrong accent is
    /// refused.
    fn will_do(&self, typed: &Letter, due: &Letter) -> bool {
        let has_the_same_letter = typed.bare == due.bare;
        let is_added = !due.is_accented() && !self.makes_another_word(typed);
        typed.written == due.written || has_the_same_letter && (!typed.is_accented() || is_added)
    }

    /// Whether it is a mistake to add this letter's accent. `schön` is not `schon`, but an English
    /// pack that has `Pele` means `Pelé`, and Russian and Arabic are often written without their marks.
    fn makes_another_word(&self, accented: &Letter) -> bool {
        accented.written.chars().next().is_some_and(|letter| match script_of(letter) {
            Script::Latin => crate::text::letters::written(&self.0.language).contains(&letter),
            Script::Hiragana => true,
            _ => false,
        })
    }

    fn is_spelled_out(&self, typed: &[Letter], due: &Letter) -> bool {
        let starts_with = |parts: &[&str; 2]| typed.iter().take(2).map(|letter| letter.written.as_str()).eq(*parts);
        matches!(self.0.language.code(), "de" | "en")
            && GERMAN.iter().any(|(letter, parts)| *letter == due.written && starts_with(parts))
    }

    fn letters(&self, essentials: &str) -> Vec<Letter> {
        let mut letters = Vec::new();
        for cell in essentials.graphemes(true).filter(|&cell| cell != " ") {
            let written: String = cell.chars().map(|c| self.usual_form(c)).collect();
            let Some(key) = self.0.key_for(&written).filter(|_| !SMALL_KANA.contains(&written)) else {
                letters.push(Letter::plain(written));
                continue;
            };
            let rest_of_ligature = self.0.ligature_tail(&written, key);
            if rest_of_ligature.is_empty() {
                let needed_marks = written.chars().skip(1).filter(|&mark| !is_optional_mark(mark));
                letters.push(Letter { bare: [key].into_iter().chain(needed_marks).collect(), written });
            } else {
                letters.extend([key].into_iter().chain(rest_of_ligature).map(|part| Letter::plain(part.into())));
            }
        }
        letters
    }

    /// Folds letters that have two forms, which matter no more than case does: the Greek final sigma, and katakana when
    /// accents are lenient.
    fn usual_form(&self, letter: char) -> char {
        if letter == 'ς' { 'σ' } else { self.0.fold_katakana(letter) }
    }
}
