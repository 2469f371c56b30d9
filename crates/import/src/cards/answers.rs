//! Separates a cell's answer from what is written beside it: other right answers, and remarks that a player should not
//! have to guess.

use quizzard_questions::Question;

use super::alternatives;
use crate::plain_text::separators::parts_a_list;
use crate::weighing::profile::is_question;
use crate::{ImportDraft, Recurring};

/// In brackets or after a comma, each of these is a remark on the word.
const GRAMMAR: &str = "m f n nm nf nt mf pl sg sing plur masc fem neut adj adv v vt vi prep conj noun verb adjective \
    adverb der die das le la el il het";
/// In brackets, each of these comes before another right answer.
const ACCEPTING: [&str; 6] = ["also accept ", "accept: ", "accept ", "also ", "or ", "aka "];
/// Signs that a teacher puts beside a word to single it out.
const SIGNS: [char; 12] = ['*', '•', '●', '·', '†', '‡', '★', '☆', '⭐', '✓', '✔', '\u{fe0f}'];

/// Moves remarks to the note and alternatives to `accept`. A comma separates answers only in a vocabulary list.
pub(crate) fn tidy(entry: &mut Question, is_vocabulary: bool, draft: &mut ImportDraft) {
    if !entry.answer.contains(|c| ['(', '[', '{', '/'].contains(&c) || parts_a_list(c) || SIGNS.contains(&c)) {
        return;
    }
    let written = std::mem::take(&mut entry.answer);
    let mut remarks = Vec::new();
    let mut accepted = Vec::new();
    let mut answer = written.trim();
    if !entry.details.text.as_deref().is_some_and(is_question) {
        answer = without_signs(answer);
    }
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
    if let [first, others @ ..] = alternatives::split(answer, entry, is_vocabulary).as_slice() {
        // A bare slash in the answer to a question may yet be part of one name, so the whole stays right.
        if !is_vocabulary && entry.details.text.is_some() && !answer.contains(" / ") {
            accepted.push(answer);
        }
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

/// `answer` without the signs around it. They stay in `A*` and `M*A*S*H`, where they are not beside a whole word.
fn without_signs(answer: &str) -> &str {
    let word = answer.trim_matches(|c| c == ' ' || SIGNS.contains(&c));
    let last = word.rsplit(' ').next().unwrap_or_default();
    let is_word = last.chars().filter(|c| c.is_alphabetic()).count() > 1 || !last.is_ascii();
    if is_word && !word.contains(SIGNS) { word } else { answer }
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

pub(super) fn is_grammar(text: &str) -> bool {
    let mut words = text.split([' ', '.', ',', '/']).filter(|word| !word.is_empty()).peekable();
    words.peek().is_some() && words.all(|word| GRAMMAR.split(' ').any(|known| known == word))
}

/// A plural's ending or a gender, as in `die Lampe, -n` and `Hund, der`.
pub(super) fn is_ending(text: &str) -> bool {
    let is_suffix = text.starts_with(['-', '–', '¨', '"', '~']) || text.chars().count() <= 3 && text.contains('-');
    is_suffix || is_grammar(text) || matches!(text, "e" | "en" | "er" | "s" | "nen" | "a")
}
