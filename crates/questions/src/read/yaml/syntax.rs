//! Explaining YAML's syntax errors in words that a pack's author understands.

use std::ops::Range;

use quizzard_messages::{Message, message};

use super::Slip;
use super::line::{self, YamlLine};
use crate::Finding;
use crate::problem::quoted;

/// Says what is wrong in the lines of `span`, where a parser met `slip`.
///
/// A parser stops where it can go no further, which may be a line before or after the cause.
pub(super) fn explain(text: &str, span: Range<usize>, slip: &Slip) -> Finding {
    let at = text.floor_char_boundary(slip.at);
    let complaint = slip.complaint.as_str();
    let mentions = |words: &[&str]| words.iter().any(|word| complaint.contains(word));
    let lines = || line::within(text, span.clone()).filter(YamlLine::has_content);
    let so_far = || lines().take_while(|line| line.at <= at);
    let error = |at, (message, fix): (Message, Message)| Finding::error("syntax", at, message, fix);
    let here = so_far().last();

    let tab_below = || lines().filter(|line| line.at > at).find_map(|line| line.tab());
    let tab = match here.and_then(|line| line.tab()) {
        None if mentions(&["tab"]) => tab_below().or(Some(at)),
        tab => tab,
    };
    if let Some(tab) = tab {
        return error(tab, (message!("finding-yaml-tab"), message!("fix-yaml-tab")));
    }
    if mentions(&["escape"]) {
        return error(at, (message!("finding-yaml-escape"), message!("fix-yaml-escape")));
    }
    let value = here.map_or("", |line| line.value());
    if let Some(fault) = closed_early(value).or_else(|| special_start(value)) {
        return error(at, fault);
    }
    let may_be_open = mentions(&["quot", "bracket", "flow", "expected key", "placement"]);
    let last_open = so_far().filter(|line| may_be_open && left_open(line.value()).is_some()).last();
    if let Some((line, fault)) = last_open.and_then(|line| Some((line, left_open(line.value())?))) {
        return error(at.min(line.at + line.indent() + line.body().len().saturating_sub(line.value().len())), fault);
    }
    let is_plain = !value.starts_with(['"', '\'', '[', '{']);
    let fault = if mentions(&["bracket", "flow"]) {
        (message!("finding-yaml-bracket"), message!("fix-yaml-bracket"))
    } else if is_plain && (value.contains(": ") || value.ends_with(':')) {
        (message!("finding-yaml-colon"), quoting(value))
    } else {
        (message!("finding-yaml-invalid", complaint = complaint), message!("fix-yaml-invalid"))
    };
    error(at, fault)
}

/// How to quote `text` so that YAML reads it as it stands.
fn quoting(text: &str) -> Message {
    match (text.contains(['"', '\\']), text.contains('\'')) {
        (false, _) => message!("fix-double-quotes"),
        (true, false) => message!("fix-yaml-quote"),
        (true, true) => message!("fix-yaml-quote-and-double"),
    }
}

/// What follows the quote or bracket that closes the one that `value` starts with.
fn after_closing(value: &str) -> Option<&str> {
    let mut chars = value.chars();
    let opening = chars.next()?;
    let mut depth = 1;
    while depth > 0 {
        match (opening, chars.next()?) {
            ('"', '\\') => _ = chars.next(),
            ('\'', '\'') if chars.as_str().starts_with('\'') => _ = chars.next(),
            ('"', '"') | ('\'', '\'') | ('[', ']') | ('{', '}') => depth -= 1,
            ('[', '[') | ('{', '{') => depth += 1,
            _ => {}
        }
    }
    Some(chars.as_str().trim_start())
}

/// The fault of a `value` that goes on after its quotes or brackets.
fn closed_early(value: &str) -> Option<(Message, Message)> {
    let goes_on = |rest: &&str| !rest.is_empty() && !rest.starts_with(['#', ',', ']', '}']);
    let rest = after_closing(value).filter(goes_on)?;
    let inside = |quote| value.strip_prefix(quote)?.strip_suffix(quote);
    Some(match (inside('\''), inside('"')) {
        // A quoted key, whose value is at fault.
        _ if rest.starts_with(':') && value.starts_with(['"', '\'']) => return None,
        (Some(text), _) if text.contains(['"', '\\']) => {
            (message!("finding-yaml-apostrophe"), message!("fix-yaml-double-apostrophe"))
        }
        (Some(_), _) => (message!("finding-yaml-apostrophe"), message!("fix-yaml-apostrophe")),
        (_, Some(text)) => (message!("finding-yaml-quote"), quoting(text)),
        _ if value.starts_with(['"', '\'']) => (message!("finding-yaml-quote"), quoting(value)),
        _ => (message!("finding-yaml-first-character", value = quoted(value)), quoting(value)),
    })
}

fn special_start(value: &str) -> Option<(Message, Message)> {
    let is_special = value.starts_with(['*', '&', '!', '%', '@', '`', '|', '>']);
    is_special.then(|| (message!("finding-yaml-first-character", value = quoted(value)), quoting(value)))
}

/// The fault of a `value` whose quote or bracket is not closed on its line.
fn left_open(value: &str) -> Option<(Message, Message)> {
    match value.chars().next()? {
        '"' | '\'' | '[' | '{' if after_closing(value).is_some() => None,
        '"' => Some((message!("finding-yaml-open-quote"), message!("fix-yaml-open-quote"))),
        '\'' => Some((message!("finding-yaml-open-quote"), message!("fix-yaml-open-apostrophe"))),
        '[' | '{' => Some((message!("finding-yaml-bracket"), message!("fix-yaml-bracket"))),
        _ => None,
    }
}
