//! YAML's traps, in an author's words.

use crate::problem::{Finding, quoted};

const QUOTE: &str = "put the whole text in double quotes";

/// Says what is wrong at `at`, where a parser stopped with `complaint`.
pub(super) fn explain(text: &str, at: usize, complaint: &str) -> Finding {
    let at = text.floor_char_boundary(at);
    let start = text[..at].rfind('\n').map_or(0, |end| end + 1);
    let line = text[start..].lines().next().unwrap_or_default();
    let body = line.trim_start_matches([' ', '\t', '-']);
    let value = body.split_once(": ").map_or("", |(_, value)| value.trim());
    let (message, fix) = if line[..line.len() - body.len()].contains('\t') || complaint.contains("tab") {
        ("this line has a tab where YAML needs spaces".into(), "indent with spaces, two for each level")
    } else if complaint.contains("escape") {
        ("a backslash in double quotes starts an escape".into(), "write it twice, or use single quotes")
    } else if complaint.contains("quot") {
        ("a quote is not closed, or text goes on after it".into(), "put the whole text in single quotes")
    } else if value.starts_with(['*', '&', '!', '%', '@', '`', '|', '>']) {
        (format!("YAML gives a meaning to the first character of {}", quoted(value)), QUOTE)
    } else if complaint.contains("bracket") || complaint.contains("flow") {
        (
            "a [ or { is not closed, or a comma is missing".into(),
            "close it; if it is part of a text, put the text in double quotes",
        )
    } else if value.contains(": ") || value.ends_with(':') {
        ("a colon inside a text is read as the start of a new key".into(), QUOTE)
    } else {
        (
            format!("this is not valid YAML: {complaint}"),
            "line it up with its neighbours, and write each key as `key: value`",
        )
    };
    Finding::error("syntax", at, message, fix)
}

/// Warns if the unquoted value at `start..end` is followed by a `#` that looks like part of it.
pub(super) fn cut_short(text: &str, start: usize, end: usize) -> Option<Finding> {
    let value = text.get(start..end)?;
    let comment = text[end..].strip_prefix(" #")?;
    let key = text[..start].trim_end_matches(' ');
    let is_sentence = ["text:", "question:", "clue:", "hint:", "note:"].iter().any(|name| key.ends_with(name));
    // People leave a space after the # of a comment, and seldom put one in mid-sentence.
    let suspect = !comment.starts_with([' ', '\n']) || is_sentence && !value.ends_with(['?', '.', '!']);
    suspect.then(|| {
        let message = format!("` #` starts a comment, so this value is only {}", quoted(value));
        Finding::warning("cut_short", end + 1, message, format!("{QUOTE}, or put two spaces before a real comment"))
    })
}
