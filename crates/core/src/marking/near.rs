//! Which wrong answers are almost right.

use super::essentials::{self, Style};
use super::letters::Speller;
use super::{amounts, articles};
use crate::entries::entry::Entry;
use crate::text::is_letter;
use crate::text::language::Accents;

/// An answer with at least this many letters may have two slips and still be almost right.
const LONG: usize = 7;
/// The fewest characters that count as a recognisable part of an answer.
const SHORTEST_PART: usize = 3;

/// The one of `forms` that `typed` is nearest to, if it is almost any of them.
pub(super) fn nearest<'a>(typed: &str, forms: &'a [String], entry: &Entry) -> Option<&'a str> {
    let near = forms.iter().filter(|form| is_near(typed, form, entry));
    near.min_by_key(|form| strsim::osa_distance(&typed.to_lowercase(), &form.to_lowercase())).map(String::as_str)
}

fn is_near(typed: &str, form: &str, entry: &Entry) -> bool {
    let language = entry.language();
    // Compare leniently even where accents are strict, so that a missing accent does not use up one of the slips.
    let speller = Speller::new(language, Accents::Lenient);
    let style = Style::for_answer(form, language);
    let words = |text: &str| {
        let essentials = essentials::of(text, &style);
        let words = essentials.split([' ', essentials::APART]).filter(|word| !word.is_empty());
        Vec::from_iter(words.map(|word| speller.bare(word)))
    };
    let words_of_noun = |text: &str| words(articles::split(text, language).rest);
    let (typed_noun, noun) = (words_of_noun(typed), words_of_noun(form));
    is_misspelt(&words(typed).concat(), &words(form).concat())
        || is_misspelt(&typed_noun.concat(), &noun.concat())
        || has_all_words_of(&typed_noun, &noun)
        || has_all_words_of(&noun, &typed_noun)
        || amounts::is_near(typed, form, entry)
}

/// Whether `typed` is within a slip or two of `answer`. A slip is a letter or sign that is added, dropped or changed,
/// or two that are swapped. The digits must match, because a different digit makes a different answer.
fn is_misspelt(typed: &str, answer: &str) -> bool {
    let slips_allowed = match answer.chars().filter(|&c| is_letter(c)).count() {
        0 | 1 => return false,
        LONG.. => 2,
        _ => 1,
    };
    let digits = |text: &str| text.replace(|c: char| !c.is_ascii_digit(), "");
    digits(typed) == digits(answer) && strsim::osa_distance(typed, answer) <= slips_allowed
}

/// Whether `whole` has every word of `part`, in any order, as `Jane Austen` has `Austen` and `June 6` has `6 June`.
fn has_all_words_of(whole: &[String], part: &[String]) -> bool {
    part.concat().chars().count() >= SHORTEST_PART && part.iter().all(|word| whole.contains(word))
}
