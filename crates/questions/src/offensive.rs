//! Words that have no place in a classroom.
//!
//! The list is by language and matches whole words, because a word that offends in one language is
//! often plain in another, and filters that look inside words flag Scunthorpe and cockatoos.

use std::sync::LazyLock;

use quizzard_core::Language;

/// The language and pattern of each listed word, filed by its first two bytes. A `*` stands for any letters.
static PATTERNS: LazyLock<Vec<Vec<(&str, &str)>>> = LazyLock::new(|| {
    let mut drawers = vec![Vec::new(); DRAWERS];
    for (language, patterns) in include_str!("offensive.txt").lines().filter_map(|line| line.split_once(' ')) {
        for pattern in patterns.split(' ') {
            drawers[drawer(pattern.trim_start_matches('*').as_bytes())].push((language, pattern));
        }
    }
    drawers
});

const DRAWERS: usize = 1024;

fn drawer(start: &[u8]) -> usize {
    (usize::from(start[0]) * 32 + usize::from(start[1])) % DRAWERS
}

/// The first word of `text` that is offensive in `language`, in lower case. No list catches everything.
///
/// ```
/// # use quizzard_core::Language;
/// # use quizzard_questions::offensive_word;
/// assert_eq!(offensive_word("Oh, CRAP!", &Language::ENGLISH).as_deref(), Some("crap"));
/// assert_eq!(offensive_word("A cockatoo in Scunthorpe", &Language::ENGLISH), None);
/// ```
pub fn offensive_word(text: &str, language: &Language) -> Option<String> {
    let listed_from = |word: &[u8], at: usize| {
        let rest = &word[at..];
        PATTERNS[drawer(rest)].iter().any(|&(listed_for, pattern)| {
            let (open_start, open_end) = (pattern.starts_with('*'), pattern.ends_with('*'));
            let letters = &pattern.as_bytes()[usize::from(open_start)..pattern.len() - usize::from(open_end)];
            (at == 0 || open_start)
                && if open_end { rest.starts_with(letters) } else { rest == letters }
                && (listed_for == "all" || listed_for == language.code())
        })
    };
    let text = text.to_lowercase();
    let mut words = text.split(|c: char| !c.is_alphabetic());
    words.find(|word| (0..word.len().saturating_sub(2)).any(|at| listed_from(word.as_bytes(), at))).map(str::to_owned)
}
