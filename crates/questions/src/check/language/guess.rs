//! Which language a file in the Latin script is in, when it names none.
//!
//! Ten or twenty words are too few for statistics, so this goes by evidence that a person could
//! name: the answers' letters, spellings and articles, the words of the questions, and the headings.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::LazyLock;

use quizzard_core::Language;
use quizzard_core::text::{is_letter, script_name, tidy};

use crate::Question;
use crate::offensive::words;

/// How many of a file's entries are looked at.
const SAMPLE: usize = 400;
/// If fewer than one answer in this many has an accent, the accented answers are taken for names and borrowed words.
const RAREST_ACCENTS: usize = 20;
const SHORTEST_SENTENCE: usize = 3;
/// English words that keep their accents.
const BORROWED: &str = "café cafés naïve résumé cliché fiancé fiancée façade piñata jalapeño déjà crème brûlée sauté \
    soufflé entrée purée décor protégé touché pokémon";
/// A question that has one of these asks for an English word.
const NAMES_OF_ENGLISH: &str = "englisch englische anglais inglés inglese inglês engels engelska engelsk angielsku";

/// What the file's language seems to be.
#[derive(Default)]
pub(super) struct Guess {
    /// The language that was guessed. If it is `None`, the file is played as English.
    pub(super) language: Option<Language>,
    /// Something speaks against English, but too little to be sure of another language.
    pub(super) is_doubtful: bool,
    pub(super) asks_in_english: bool,
}

/// A line of `signs.txt`.
#[derive(PartialEq)]
struct Signs {
    code: &'static str,
    letters: &'static str,
    articles: &'static str,
    words: &'static str,
    headings: &'static str,
    spellings: &'static str,
}

static SIGNS: LazyLock<Vec<Signs>> = LazyLock::new(|| {
    let signs = |line: &'static str| {
        let [code, letters, articles, words, headings, spellings] = Vec::from_iter(line.split('|').map(str::trim))[..]
        else {
            return None;
        };
        Some(Signs { code, letters, articles, words, headings, spellings })
    };
    include_str!("signs.txt").lines().filter(|line| !line.starts_with('#')).filter_map(signs).collect()
});

fn has(list: &str, word: &str) -> bool {
    !word.is_empty() && list.split(' ').any(|known| known == word)
}

/// The letters of `answer` that English does not write.
fn accents(answer: &str) -> impl Iterator<Item = char> {
    words(answer).filter(|word| !has(BORROWED, word)).flat_map(str::chars).filter(|&c| !c.is_ascii() && is_letter(c))
}

pub(super) fn guess(entries: &[Question], headings: &[String]) -> Guess {
    let entries = &entries[..entries.len().min(SAMPLE)];
    let lowered = |text: &str| tidy(text).to_lowercase();
    let mut answers = Vec::from_iter(entries.iter().map(|entry| lowered(&entry.answer)));
    answers.retain(|answer| answer.contains(is_letter));
    let clues = Vec::from_iter(entries.iter().filter_map(|entry| entry.details.text.as_deref()).map(lowered));
    // Core infers the language of any other script, answer by answer.
    if answers.iter().flat_map(|answer| accents(answer)).any(|letter| script_name(letter) != "Latin") {
        return Guess::default();
    }
    let asked_in = language_of_questions(&clues);
    let asks_in_english = asked_in.is_some_and(|signs| signs.code == "en");
    let asks_for_english = clues.iter().filter(|clue| words(clue).any(|word| has(NAMES_OF_ENGLISH, word))).count();
    let asked_in = asked_in.filter(|_| !asks_in_english && asks_for_english * 2 <= clues.len());
    let headings = lowered(&headings.join(" "));
    let headed_in = SIGNS.iter().find(|signs| words(&headings).any(|word| has(signs.headings, word)));
    let headed_in = headed_in.filter(|_| !asks_in_english && asks_for_english * 2 <= clues.len());

    let accented = answers.iter().filter(|answer| accents(answer).next().is_some()).count();
    // In a quiz, half of the answers must have accents, because a quiz in any language has foreign names among its
    // answers.
    let is_a_quiz = asks_in_english || asked_in.is_some();
    let is_frequent = accented * if is_a_quiz { 2 } else { RAREST_ACCENTS } >= answers.len();
    let is_ample = accented > 1 || answers.iter().any(|answer| answer.contains('ß'));
    // One accent is too little to go by, except in a list with no clues, which a voice will read out.
    let has_accents = accented > 0 && is_frequent && (is_ample || clues.is_empty() || headed_in.is_some());
    let letters = BTreeSet::from_iter(answers.iter().filter(|_| has_accents).flat_map(|answer| accents(answer)));
    let mut suited = Vec::from_iter(SIGNS.iter().filter(|signs| letters.iter().all(|&c| signs.letters.contains(c))));
    let with_articles = by_articles(&answers, &suited);
    let has_articles = !with_articles.is_empty();
    if has_articles {
        suited = with_articles;
    }

    let is_sentence = |clue: &&String| clue.ends_with('?') || words(clue).count() >= SHORTEST_SENTENCE;
    let has_questions = asked_in.is_some() || clues.iter().filter(is_sentence).count() * 2 > clues.len();

    let spelt_in = by_spellings(&answers, &suited).filter(|signs| clues.is_empty() && signs.code != "en");

    let (signs, is_sure) = match asked_in.or(headed_in).filter(|signs| suited.contains(signs)) {
        Some(signs) if has_questions || has_accents || has_articles || answers.is_empty() => (Some(signs), true),
        // The headings alone are not proof, because a German teacher heads even a list of English words in German.
        Some(signs) => (Some(signs).filter(|_| clues.is_empty()), false),
        // English has borrowed so many spellings that foreign spellings alone only mark the guess as doubtful.
        None if !has_accents && !has_articles => (None, spelt_in.is_none()),
        None => {
            let is_ample = is_ample || has_articles;
            let likeliest =
                spelt_in.or(suited.first().copied()).filter(|_| !is_a_quiz || is_ample && suited.len() == 1);
            (likeliest, is_ample && suited.len() == 1 && !is_a_quiz)
        }
    };
    let language = signs.filter(|signs| signs.code != "en").and_then(|signs| signs.code.parse().ok());
    Guess { language, is_doubtful: !is_sure, asks_in_english }
}

/// The language whose words are in at least half of the `clues`, if no other's are as frequent.
fn language_of_questions(clues: &[String]) -> Option<&'static Signs> {
    let sentences = clues.iter().map(|clue| Vec::from_iter(words(clue)));
    let sentences = Vec::from_iter(sentences.filter(|words| words.len() >= SHORTEST_SENTENCE));
    let score = |signs: &'static Signs| {
        let hits = sentences.iter().map(|words| words.iter().filter(|word| has(signs.words, word)).count());
        let hits = Vec::from_iter(hits.filter(|&count| count > 0));
        (hits.len() * 2 >= clues.len().max(1)).then(|| (hits.iter().sum::<usize>(), signs))
    };
    let mut scores = Vec::from_iter(SIGNS.iter().filter_map(score));
    scores.sort_by_key(|&(hits, _)| Reverse(hits));
    match scores[..] {
        [(best, _), (next, _), ..] if best == next => None,
        _ => scores.first().map(|&(_, signs)| signs),
    }
}

/// Returns the `suited` languages whose articles start the most `answers`. The result is empty unless that is at least
/// two answers, and more than half of them.
fn by_articles(answers: &[String], suited: &[&'static Signs]) -> Vec<&'static Signs> {
    let first_words = Vec::from_iter(answers.iter().filter_map(|answer| Some(answer.split_once(' ')?.0)));
    let count = |signs: &Signs| first_words.iter().filter(|word| has(signs.articles, word)).count();
    let most = suited.iter().map(|signs| count(signs)).max().unwrap_or(0);
    suited.iter().copied().filter(|signs| count(signs) == most && most > 1 && most * 2 > answers.len()).collect()
}

/// Returns the `suited` language whose typical spellings occur in the most `answers`, provided that they occur in at
/// least three answers and at least a fifth of them.
fn by_spellings(answers: &[String], suited: &[&'static Signs]) -> Option<&'static Signs> {
    let ended = Vec::from_iter(answers.iter().map(|answer| format!("{answer}$")));
    let shows = |signs: &Signs, answer: &str| signs.spellings.split_whitespace().any(|part| answer.contains(part));
    let count = |signs: &Signs| ended.iter().filter(|answer| shows(signs, answer)).count();
    let likeliest = suited.iter().copied().min_by_key(|signs| Reverse(count(signs)))?;
    (count(likeliest) >= 3 && count(likeliest) * 5 >= answers.len()).then_some(likeliest)
}
