//! The article before an answer.

use crate::text::language::Language;

/// Each language's articles. An article that ends in a space is a separate word, and the rest join their noun.
const ARTICLES: [(&str, &[&str]); 14] = [
    ("ar", &["ال"]),
    ("ca", &["el ", "la ", "l'", "els ", "les ", "un ", "una "]),
    ("da", &["en ", "et "]),
    ("de", &["der ", "die ", "das ", "den ", "dem ", "ein ", "eine ", "einen "]),
    ("el", &["ο ", "η ", "το ", "οι ", "τα ", "ένας ", "μια ", "μία ", "ένα "]),
    ("en", &["the ", "a ", "an "]),
    ("es", &["el ", "la ", "los ", "las ", "un ", "una ", "unos ", "unas "]),
    ("fr", &["le ", "la ", "l'", "les ", "un ", "une ", "des "]),
    ("it", &["il ", "lo ", "la ", "l'", "i ", "gli ", "le ", "un ", "uno ", "una ", "un'"]),
    ("nb", &["en ", "ei ", "et "]),
    ("nl", &["de ", "het ", "een "]),
    ("pt", &["o ", "a ", "os ", "as ", "um ", "uma ", "uns ", "umas "]),
    ("ro", &["un ", "o "]),
    ("sv", &["en ", "ett "]),
];

/// Before these words, A is the name of a note, a blood group or a choice.
const AFTER_THE_LETTER_A: [&str; 11] =
    ["major", "minor", "sharp", "flat", "natural", "positive", "negative", "plus", "minus", "and", "or"];

pub(super) struct Split<'a> {
    pub(super) article: Option<&'static str>,
    pub(super) rest: &'a str,
}

/// `text` as its article, if it starts with one, and the rest.
pub(super) fn split<'a>(text: &'a str, language: &Language) -> Split<'a> {
    let articles = ARTICLES.iter().filter(|(code, _)| *code == language.code()).flat_map(|(_, articles)| *articles);
    let after = |article: &&'static str| {
        let (end, _) = text.char_indices().nth(article.chars().count())?;
        let (start, rest) = text.split_at(end);
        let is_there = start.to_lowercase().replace(super::signs::APOSTROPHES, "'") == *article;
        (is_there && is_a_noun(rest, article)).then_some(Split { article: Some(article), rest })
    };
    articles.into_iter().find_map(after).unwrap_or(Split { article: None, rest: text })
}

/// Whether `rest` can be a noun after `article`. In `A B` and `A minor`, the A is part of the answer.
fn is_a_noun(rest: &str, article: &str) -> bool {
    let first_word = rest.split([' ', '-']).next().unwrap_or_default().to_lowercase();
    let is_the_letter = article == "a " && AFTER_THE_LETTER_A.contains(&first_word.as_str());
    rest.starts_with(char::is_alphanumeric)
        && rest.chars().filter(|c| c.is_alphanumeric()).count() >= 2
        && !is_the_letter
}

/// The articles that any of `texts` puts before `noun`.
pub(super) fn given_for<'a>(
    noun: &str,
    texts: impl Iterator<Item = &'a String>,
    language: &Language,
) -> Vec<&'static str> {
    let noun = language.lower_case(noun);
    let splits = texts.map(|text| split(text, language));
    splits
        .filter(|split| language.lower_case(split.rest).starts_with(&noun))
        .filter_map(|split| split.article)
        .collect()
}
