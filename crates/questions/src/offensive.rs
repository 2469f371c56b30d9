//! Words that have no place in a classroom.
//!
//! The list is by language and matches whole words, because a word that offends in one language is
//! often plain in another, and filters that look inside words flag Scunthorpe and cockatoos.

use std::collections::HashSet;
use std::sync::LazyLock;

use quizzard_core::Language;

/// One line of the list. In it, `*` stands for any letters.
struct List {
    language: &'static str,
    words: HashSet<&'static str>,
    starts: Vec<&'static str>,
    parts: Vec<&'static str>,
}

static LISTS: LazyLock<Vec<List>> = LazyLock::new(|| {
    let list = |(language, patterns): (_, &'static str)| {
        let (parts, rest): (Vec<_>, Vec<_>) = patterns.split(' ').partition(|pattern| pattern.starts_with('*'));
        let (starts, words): (Vec<_>, Vec<_>) = rest.into_iter().partition(|pattern| pattern.ends_with('*'));
        let bare =
            |patterns: Vec<&'static str>| patterns.into_iter().map(|pattern| pattern.trim_matches('*')).collect();
        List { language, words: words.into_iter().collect(), starts: bare(starts), parts: bare(parts) }
    };
    include_str!("offensive.txt").lines().filter_map(|line| line.split_once(' ')).map(list).collect()
});

/// The first word of `text` that is offensive in `language`, in lower case. No list catches everything.
///
/// ```
/// # use quizzard_core::Language;
/// # use quizzard_questions::offensive_word;
/// assert_eq!(offensive_word("Oh, CRAP!", &Language::ENGLISH).as_deref(), Some("crap"));
/// assert_eq!(offensive_word("A cockatoo in Scunthorpe", &Language::ENGLISH), None);
/// ```
pub fn offensive_word(text: &str, language: &Language) -> Option<String> {
    let (text, tag) = (text.to_lowercase(), language.to_string());
    let words = || text.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 2);
    let mut lists = LISTS.iter().filter(|list| list.language == "all" || tag.split('-').next() == Some(list.language));
    let found = lists.find_map(|list| {
        let part = list.parts.iter().find(|part| text.contains(*part));
        words().find(|word| {
            list.words.contains(word)
                || list.starts.iter().any(|start| start.as_bytes()[0] == word.as_bytes()[0] && word.starts_with(start))
                || part.is_some_and(|part| word.contains(part))
        })
    });
    found.map(str::to_owned)
}
