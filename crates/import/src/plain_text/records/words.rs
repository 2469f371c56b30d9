//! The words and marks by which a written quiz says what a line is.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use crate::plain_text::marks;
use crate::tables::round_name;
use crate::weighing::profile::is_question;

pub(super) const QUESTION_MARKS: [char; 3] = ['?', '？', '؟'];
pub(super) const COLONS: [char; 2] = [':', '：'];

/// The words of `words.txt`, by their use.
static WORDS: LazyLock<HashMap<&str, HashSet<&str>>> = LazyLock::new(|| {
    let lists = include_str!("words.txt").lines().filter_map(|line| line.split_once(": "));
    lists.map(|(name, words)| (name, words.split(", ").collect())).collect()
});

/// Whether `phrase` is in the `list` of that name.
pub(super) fn is(list: &str, phrase: &str) -> bool {
    WORDS.get(list).is_some_and(|words| words.contains(phrase.trim().to_lowercase().as_str()))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}

/// Whether `text` is a question, or a sentence with a gap to fill.
pub(super) fn asks(text: &str) -> bool {
    const GAPS: [&str; 7] = ["...", "…", "__", "( )", "（ ）", "（）", "（  ）"];
    is_question(text) || GAPS.iter().any(|gap| text.contains(gap))
}

/// How many words `text` has. In a script without spaces, two characters count as a word.
pub(super) fn count(text: &str) -> usize {
    let unspaced = text.chars().filter(|c| matches!(c, '\u{e00}'..='\u{e7f}' | '\u{3040}'..='\u{9fff}')).count();
    text.split_whitespace().count().max(unspaced / 2)
}

pub(super) fn is_brief(text: &str) -> bool {
    count(text) <= round_name::MOST_WORDS && !asks(text)
}

pub(super) fn could_be_title(text: &str) -> bool {
    count(text) <= 2 * round_name::MOST_WORDS && !asks(text) && !text.ends_with(['.', ':']) && !is_form(text)
}

/// Whether `line` is for a pupil to fill in, as `Name: ______ Date: ______` is.
pub(crate) fn is_form(line: &str) -> bool {
    let has_blanks = ["__", "...", "…"].iter().any(|blank| line.contains(blank)) || line.matches(COLONS).count() > 1;
    has_blanks && words(line).next().is_some() && words(line).all(|word| is("form", word))
}

/// Whether `text` speaks of a picture, and so cannot be asked without it.
pub(crate) fn points_at_picture(text: &str) -> bool {
    let signs = text.matches(|c: char| c > '\u{3040}');
    words(text).chain(signs).any(|word| is("picture", word))
}

/// Whether `text` heads a part of a quiz, as `Round 2`, `Part B: Verbs` and `二、选择题` do.
pub(super) fn heads_a_part(text: &str) -> bool {
    let mut words = text.split([' ', ':', '.']);
    let is_ordinal = |word: &str| {
        let is_letter = word.len() == 1 && word.starts_with(char::is_uppercase);
        is_letter || word.starts_with(char::is_numeric) || !word.is_empty() && word.chars().all(|c| "IVX".contains(c))
    };
    let is_part = words.next().is_some_and(|word| is("part", word)) && words.next().is_some_and(is_ordinal);
    let has_han_number = text.starts_with(|c| marks::HAN_NUMERALS.contains(c)) && marks::split(text).is_some();
    (is_part || has_han_number || round_name::is_numbered(text)) && !asks(text)
}

/// Whether `text` heads an answer key, as `Answers` and `Round 1 answer key` do.
pub(super) fn heads_a_key(text: &str) -> bool {
    if !is_brief(text) || text.ends_with('.') {
        return false;
    }
    let words: Vec<_> = words(text).collect();
    // "Key words" heads no key, and neither does "Choose the correct answers".
    let is_instruction = words.iter().any(|word| ["the", "your"].contains(word));
    let opens = |length: usize| words.get(..length).is_some_and(|words| is("key", &words.join(" ")));
    let closes = |length: usize| words.len() >= length && is("key", &words[words.len() - length..].join(" "));
    let opens_with_key = words.first().is_some_and(|word| word.eq_ignore_ascii_case("key"));
    is("answer", &words.join(" "))
        || opens(2)
        || opens(1) && !opens_with_key
        || (closes(1) || closes(2)) && !is_instruction
}
