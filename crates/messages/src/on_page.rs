//! Wording a message for someone who sees fields and buttons, and not keys and flags.
//!
//! The catalogue puts whatever is typed in a terminal or a file between backticks. For a page, a clause that names a
//! flag or a command is dropped, because the page has a control for it, and a key gets the name of its field. Only the
//! catalogue's own punctuation counts, so a text that is quoted from a file stays as it is.

use crate::message;

/// Stands in for the catalogue's backticks. Like `CLAUSE_END`, it is a noncharacter, which no text should hold.
const TICK: char = '\u{fdd0}';
/// Follows each of the catalogue's semicolons.
const CLAUSE_END: char = '\u{fdd1}';
/// A message whose id has this ending takes the place of the one without it.
pub(crate) const OWN_WORDING: &str = "-on-page";

/// Marks the punctuation in a message's Fluent `source`, so that [`finish`] can tell it from that of the arguments.
pub(crate) fn mark(source: &str) -> String {
    let mut marked = String::with_capacity(source.len());
    for c in source.chars() {
        match c {
            '`' => marked.push(TICK),
            ';' | '؛' => marked.extend([c, CLAUSE_END]),
            _ => marked.push(c),
        }
    }
    marked
}

/// The words for a page, from those of a message whose source was [marked](mark).
pub(crate) fn finish(marked: &str) -> String {
    let is_for_a_terminal = |typed: &str| typed.starts_with("--") || typed.starts_with("quizzard ");
    let suits_a_page = |clause: &&str| !clause.split(TICK).skip(1).step_by(2).any(is_for_a_terminal);
    let clauses = Vec::from_iter(marked.split(CLAUSE_END).filter(suits_a_page));
    let mut kept = clauses.concat();
    if marked.rsplit(CLAUSE_END).next().is_some_and(|last| !suits_a_page(&last)) {
        kept.truncate(kept.trim_end_matches([';', '؛']).trim_end().len());
    }
    let piece = |(index, text): (usize, &str)| if index % 2 == 0 { text.to_owned() } else { as_field(text) };
    kept.split(TICK).enumerate().map(piece).collect()
}

/// Turns `answer` or `answer: 5` into the name of that field, in quotes.
fn as_field(typed: &str) -> String {
    let (key, rest) = typed.split_at(typed.find(':').unwrap_or(typed.len()));
    message!("finding-field", text = format!("{}{rest}", message!("key-name", key = key))).into()
}
