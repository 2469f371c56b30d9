//! Which language answers are in when their pack does not say.

use std::collections::BTreeSet;

use icu_locale::{LanguageIdentifier, langid};
use icu_normalizer::ComposingNormalizerBorrowed;
use icu_properties::PropertyNamesShort;
use icu_properties::props::Script;

use crate::text::alphabet::{Alphabet, Characters};
use crate::text::language::{Accents, Language};
use crate::text::letters;
use crate::text::{is_letter, script_of};

/// The languages that share a script but not an alphabet, from the commonest down. A language is left out if a commoner
/// one has all its letters, as Russian has all of Bulgarian's, because it could never be chosen.
static RIVALS: [(Script, &[LanguageIdentifier]); 3] = [
    (
        Script::Cyrillic,
        &[
            langid!("ru"),
            langid!("uk"),
            langid!("kk"),
            langid!("sr"),
            langid!("tg"),
            langid!("be"),
            langid!("tt"),
            langid!("mk"),
            langid!("uz-Cyrl"),
        ],
    ),
    (
        Script::Arabic,
        &[langid!("ar"), langid!("fa"), langid!("ur"), langid!("ps"), langid!("sd"), langid!("ckb"), langid!("ug")],
    ),
    (Script::Bengali, &[langid!("bn"), langid!("as")]),
];

/// Persian is often typed with these in place of ی, ک and هٔ, which should not make it Pashto.
const PERSIAN_STAND_INS: &str = "يىكۀ";

/// One language for each script, other than Latin, that some answers are written in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ScriptLanguages(Vec<(Script, Language)>);

impl ScriptLanguages {
    pub(crate) fn of<'a>(answers: impl IntoIterator<Item = &'a str>) -> Self {
        let mut characters = BTreeSet::new();
        for answer in answers.into_iter().filter(|answer| !answer.is_ascii()) {
            characters.extend(ComposingNormalizerBorrowed::new_nfc().normalize(answer).chars());
        }
        let letters: BTreeSet<char> =
            characters.into_iter().filter(|&c| is_letter(c)).flat_map(char::to_lowercase).collect();
        let scripts = letters.iter().map(|&letter| script_of(letter));
        let mut languages = Self::default();
        for script in scripts.filter(|&script| script != Script::Latin) {
            if languages.get(script).is_none() {
                languages.0.push((script, language_holding(&letters, script)));
            }
        }
        languages
    }

    /// The language of `answer`, which its own letters decide if no other answer had its script.
    pub(crate) fn language_of(&self, answer: &str) -> Language {
        let Some(script) = main_script(answer).filter(|&script| script != Script::Latin) else {
            return Language::ENGLISH;
        };
        self.get(script).or_else(|| Self::of([answer]).get(script)).unwrap_or(Language::ENGLISH)
    }

    fn get(&self, script: Script) -> Option<Language> {
        self.0.iter().find(|(known, _)| *known == script).map(|(_, language)| language.clone())
    }
}

/// The script that most of `answer` is written in.
fn main_script(answer: &str) -> Option<Script> {
    if answer.is_ascii() {
        return Some(Script::Latin);
    }
    let mut counts: Vec<(Script, usize)> = Vec::new();
    for script in answer.chars().filter(|&c| is_letter(c)).map(script_of) {
        match counts.iter_mut().find(|(known, _)| *known == script) {
            Some((_, count)) => *count += 1,
            None => counts.push((script, 1)),
        }
    }
    // Japanese and Korean mix in Chinese characters, so a single kana or Hangul letter decides the script.
    let rank = |&(script, count): &(Script, usize)| {
        (is_kana(script), script == Script::Hangul, count, script == Script::Latin)
    };
    counts.into_iter().max_by_key(rank).map(|(script, _)| script)
}

fn is_kana(script: Script) -> bool {
    script == Script::Hiragana || script == Script::Katakana
}

/// The commonest language whose alphabet has all the `letters` that are in `script`, or else the one with most.
fn language_holding(letters: &BTreeSet<char>, script: Script) -> Language {
    let scripts = || letters.iter().map(|&letter| script_of(letter));
    let is_shared_han = |with: fn(Script) -> bool| script == Script::Han && scripts().any(with);
    if is_kana(script) || is_shared_han(is_kana) {
        return Language(langid!("ja"));
    }
    if script == Script::Hangul || is_shared_han(|other| other == Script::Hangul) {
        return Language(langid!("ko"));
    }
    let own: Vec<char> = letters.iter().copied().filter(|&letter| script_of(letter) == script).collect();
    let rivals = RIVALS.iter().filter(|(shared, _)| *shared == script).flat_map(|(_, rivals)| *rivals);
    let rivals = rivals.cloned().map(Language);
    let holding_all = rivals.clone().find(|language| count_foreign(&own, language) == 0);
    (holding_all)
        .or_else(|| rivals.min_by_key(|language| (count_keyless(&own, language), count_foreign(&own, language))))
        .or_else(|| PropertyNamesShort::new().get_locale_script(script).map(Language::of_script))
        .unwrap_or(Language::ENGLISH)
}

fn count_foreign(letters: &[char], language: &Language) -> usize {
    let mut written = letters::written(language);
    if language.code() == "fa" {
        written.extend(PERSIAN_STAND_INS.chars());
    }
    letters.iter().filter(|letter| !written.contains(letter)).count()
}

fn count_keyless(letters: &[char], language: &Language) -> usize {
    let alphabet = Alphabet::get(Characters::Letters, language.clone(), Accents::Lenient);
    letters.iter().filter(|letter| alphabet.key_for(letter.encode_utf8(&mut [0; 4])).is_none()).count()
}
