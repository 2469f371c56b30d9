//! Tells an answer that lists several right ones from a single answer that has a comma or a slash in it.

use quizzard_questions::Question;

use super::answers::{is_ending, is_grammar};
use crate::plain_text::separators::{COMMAS, parts_a_list};

const MOST_WORDS: usize = 4;
/// Expressions whose slash is their own.
const FIXED: &str = "and/or und/oder et/ou и/или either/or input/output read/write yes/no true/false on/off";
/// After a slash, each of these is the second half of a unit, or a feminine ending.
const AFTER_A_SLASH: &str = "second sec minute min hour day week year litre liter metre meter mile gallon mol \
    in innen euse trice triz ère ne se ve";
/// A question with one of these words asks for several things, or for a name that may have a slash of its own.
const ASKING_FOR_ALL: &str = "two three both pair colours colors unit units film movie song album band title stand \
    zwei beiden deux dos due dois duas";
/// Words that start a clause, so that the comma before them is a sentence's.
const CLAUSE_OPENERS: &str = "i you he she it we they but because ich du er sie es wir dass weil aber wenn ob \
    je tu nous vous mais pero porque perché что но потому";
/// Words that a comma follows within one phrase, as in `Yes, please` and `No, thank you`.
const REPLIES: &str = "yes no ja nein oui non sí sì sim não да нет";
const COURTESIES: &str = "please thanks thank bitte danke merci gracias grazie obrigado obrigada спасибо пожалуйста";
/// British spellings, each with what American spelling has in its place, and the shortest word that it holds for.
const SPELLINGS: [(&str, &str, usize); 14] = [
    ("our", "or", 5),
    ("tre", "ter", 5),
    ("bre", "ber", 5),
    ("is", "iz", 6),
    ("ys", "yz", 6),
    ("ell", "el", 8),
    ("ae", "e", 6),
    ("oe", "e", 6),
    ("ogue", "og", 7),
    ("mme", "m", 8),
    ("ence", "ense", 7),
    ("grey", "gray", 4),
    ("ould", "old", 5),
    ("pyj", "paj", 6),
];

fn is_among(word: &str, list: &str) -> bool {
    let word = word.to_lowercase();
    list.split_whitespace().any(|listed| listed == word)
}

fn first_word(text: &str) -> &str {
    text.split_whitespace().next().unwrap_or_default()
}

/// Splits `answer`, which is `entry`'s, into the alternatives that it lists. The result is empty if it is a single
/// answer.
pub(super) fn split<'a>(answer: &'a str, entry: &Question, is_vocabulary: bool) -> Vec<&'a str> {
    let clue = entry.details.text.as_deref();
    let at_slashes = || answer.split('/').map(str::trim).collect::<Vec<_>>();
    let parts = if is_vocabulary && answer.contains(parts_a_list) {
        let parts: Vec<_> = answer.split(parts_a_list).map(str::trim).collect();
        // Washington, DC is one name, in any list.
        let is_place = |last: &&str| answer.contains(',') && last.len() <= 3 && last.chars().all(char::is_uppercase);
        let is_a_sentence = answer.contains(COMMAS)
            && (has_clauses(answer) || is_capitalised_as_one(&parts) || clue.is_some_and(has_clauses));
        (!is_a_sentence && !parts.last().is_some_and(is_place)).then_some(parts)
    } else if answer.contains(" / ") {
        Some(answer.split(" / ").map(str::trim).collect())
    } else if is_vocabulary {
        // In "to make/do" the slash separates just two words.
        Some(at_slashes()).filter(|parts| !answer.contains(' ') && !has_own_slash(answer, parts))
    } else if let Some(question) = clue {
        let asks_for_all = || question.split(|c: char| !c.is_alphabetic()).any(|word| is_among(word, ASKING_FOR_ALL));
        let is_name = |part: &&str| part.chars().count() > 2 && part.split(' ').count() <= 2;
        // An answer that is shown among options stays as it is written.
        Some(at_slashes()).filter(|parts| {
            parts.iter().all(is_name)
                && !has_own_slash(answer, parts)
                && entry.details.wrong.is_empty()
                && !asks_for_all()
        })
    } else {
        // With no clue, "their, there" are two words to learn, and only another spelling is the same word.
        let parts: Vec<_> = answer.split([',', '/']).map(str::trim).collect();
        matches!(parts[..], [one, other] if is_british_for(one, other) || is_british_for(other, one)).then_some(parts)
    };
    let is_answer = |part: &&str| {
        let is_whole = part.matches('(').count() == part.matches(')').count()
            && !part.contains(['.', '?', '!', '。', '？', '！', '؟']);
        let is_word =
            (part.chars().count() > 1 || !part.is_ascii()) && !part.contains(char::is_numeric) && !is_ending(part);
        is_whole && is_word && part.split(' ').count() <= MOST_WORDS
    };
    parts.filter(|parts| parts.len() > 1 && parts.iter().all(is_answer)).unwrap_or_default()
}

/// Whether the slash between `parts` belongs to the `answer`, as in `AC/DC`, `miles/hour`, `and/or` and `Lehrer/in`.
fn has_own_slash(answer: &str, parts: &[&str]) -> bool {
    let is_initials = |part: &&str| first_word(part).chars().filter(|c| c.is_uppercase()).count() > 1;
    parts.iter().any(is_initials)
        || answer.contains(['<', '>', '=', ':'])
        || answer.split(' ').any(|word| is_among(word, FIXED))
        || parts.last().is_some_and(|last| is_among(last, AFTER_A_SLASH))
}

/// Whether a comma in `text` is followed by a clause, or stands between a reply and a courtesy.
fn has_clauses(text: &str) -> bool {
    let opening = first_word(text).trim_end_matches(COMMAS);
    text.split(COMMAS).skip(1).map(str::trim).any(|part| {
        let word = first_word(part);
        // "I go, I walk" gives two ways to say one thing.
        let is_clause = part.contains(' ') && is_among(word, CLAUSE_OPENERS) && !word.eq_ignore_ascii_case(opening);
        is_clause || is_among(opening, REPLIES) && is_among(word, COURTESIES)
    })
}

/// Whether only the first of `parts` has a capital, and several words follow it, as in a sentence.
fn is_capitalised_as_one(parts: &[&str]) -> bool {
    let [first, second, ..] = parts else { return false };
    let (one, other) = (first_word(first).to_lowercase(), first_word(second));
    let start_alike = one == other || is_grammar(&one) && is_grammar(other);
    first.starts_with(char::is_uppercase)
        && second.starts_with(char::is_lowercase)
        && second.contains(' ')
        && !start_alike
}

fn is_british_for(british: &str, american: &str) -> bool {
    let (british, american) = (british.to_lowercase(), american.to_lowercase());
    let differs_by = |&(ours, theirs, shortest): &(&str, &str, usize)| {
        british.len() >= shortest && british.contains(ours) && british.replace(ours, theirs) == american
    };
    SPELLINGS.iter().any(differs_by)
}
