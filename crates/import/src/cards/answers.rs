//! Separates a cell's answer from what is written beside it: other right answers, and remarks that a player should not
//! have to guess.

use quizzard_questions::Question;

use crate::{ImportDraft, Recurring};

/// In brackets or after a comma, each of these is a remark on the word.
const GRAMMAR: &str = "m f n nm nf nt mf pl sg sing plur masc fem neut adj adv v vt vi prep conj noun verb adjective \
    adverb der die das le la el il het";
/// In brackets, each of these comes before another right answer.
const ACCEPTING: [&str; 6] = ["also accept ", "accept: ", "accept ", "also ", "or ", "aka "];
const MOST_WORDS: usize = 4;

/// Moves remarks to the note and alternatives to `accept`. A comma separates answers only in a vocabulary list.
pub(crate) fn tidy(entry: &mut Question, is_vocabulary: bool, draft: &mut ImportDraft) {
    if !entry.answer.contains(['(', '[', '{', ',', ';', '/', '，', '；', '、']) {
        return;
    }
    let written = std::mem::take(&mut entry.answer);
    let mut remarks = Vec::new();
    let mut accepted = Vec::new();
    let mut answer = written.trim();
    while let Some((before, inside)) = last_brackets(answer) {
        if let Some(others) = ACCEPTING.iter().find_map(|word| strip_word(inside, word)) {
            let others = others.split([';', '/']).flat_map(|other| other.split(" or "));
            accepted.extend(others.map(|other| other.trim_matches([' ', '"'])));
        } else if is_grammar(inside) {
            remarks.push(inside);
        } else {
            break;
        }
        answer = before;
    }
    if is_vocabulary
        && let Some((word, ending)) = answer.rsplit_once(',').filter(|(_, ending)| is_ending(ending.trim()))
    {
        remarks.push(ending.trim());
        answer = word;
    }
    let is_annotated = answer.len() < written.trim().len();
    if is_annotated {
        draft.note_once(Recurring::Annotation);
    }
    if let [first, others @ ..] = alternatives(answer, is_vocabulary).as_slice() {
        answer = first;
        accepted.extend(others);
        draft.split_at.push(entry.at);
    }
    if !remarks.is_empty() {
        let note = &mut entry.details.note;
        *note = Some(note.take().map_or_else(|| written.clone(), |note| format!("{written}: {note}")));
    }
    entry.details.accept.extend(accepted.into_iter().map(str::to_owned));
    entry.answer = answer.trim().to_owned();
}

/// The text before the brackets that end `answer`, and what is in them.
fn last_brackets(answer: &str) -> Option<(&str, &str)> {
    let (before, inside) = answer.strip_suffix([')', ']', '}'])?.rsplit_once(['(', '[', '{'])?;
    // Brackets with no space before them, as in f(n) or ami(e), are part of the word.
    (before.ends_with(' ') && !before.trim().is_empty()).then(|| (before.trim_end(), inside.trim()))
}

/// Whether `text`, in brackets after an answer, is about the answer rather than a clue to it.
pub(crate) fn is_remark(text: &str) -> bool {
    is_grammar(text) || ACCEPTING.iter().any(|word| strip_word(text, word).is_some())
}

fn strip_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    text.split_at_checked(word.len()).filter(|(start, _)| start.eq_ignore_ascii_case(word)).map(|(_, rest)| rest)
}

fn is_grammar(text: &str) -> bool {
    let mut words = text.split([' ', '.', ',', '/']).filter(|word| !word.is_empty()).peekable();
    words.peek().is_some() && words.all(|word| GRAMMAR.split(' ').any(|known| known == word))
}

/// A plural's ending or a gender, as in `die Lampe, -n` and `Hund, der`.
fn is_ending(text: &str) -> bool {
    let is_suffix = text.starts_with(['-', '–', '¨', '"', '~']) || text.chars().count() <= 3 && text.contains('-');
    is_suffix || is_grammar(text) || matches!(text, "e" | "en" | "er" | "s" | "nen" | "a")
}

/// Splits `answer` into the alternatives that it lists. The result is empty if it is a single answer.
fn alternatives(answer: &str, is_vocabulary: bool) -> Vec<&str> {
    // An answer with a capital and no spaces, such as AC/DC, is one name, so it is not split at a slash.
    let parts: Vec<_> = match is_vocabulary {
        true if answer.contains(char::is_uppercase) && !answer.contains(' ') => answer.split([',', ';']).collect(),
        true if answer.contains([',', ';', '，', '；', '、']) => {
            answer.split([',', ';', '，', '；', '、']).collect()
        }
        // A bare slash separates answers only if the text has no spaces. In "to make/do" it separates just two words.
        true if !answer.contains(' ') => answer.split('/').collect(),
        _ => answer.split(" / ").collect(),
    };
    let parts: Vec<_> = parts.into_iter().map(str::trim).collect();
    let is_answer = |part: &&str| {
        let is_whole = part.matches('(').count() == part.matches(')').count() && !part.contains(['.', '?', '!']);
        let is_word =
            (part.chars().count() > 1 || !part.is_ascii()) && !part.contains(char::is_numeric) && !is_ending(part);
        is_whole && is_word && part.split(' ').count() <= MOST_WORDS
    };
    // Washington, DC and Paris, Texas are one name each, in any list.
    let is_place = |last: &&str| answer.contains(',') && last.len() <= 3 && last.chars().all(char::is_uppercase);
    let are_answers = parts.len() > 1 && parts.iter().all(is_answer) && !parts.last().is_some_and(is_place);
    if are_answers { parts } else { Vec::new() }
}
