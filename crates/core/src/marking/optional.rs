//! The parts of an answer that a solve may leave out.

use std::ops::Range;

use crate::text::alphabet::{Alphabet, Characters};

const BRACKETS: [(&str, &str); 3] = [("(", ")"), ("[", "]"), ("（", "）")];
const ENGLISH_ARTICLES: [&str; 3] = ["the", "a", "an"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Needed,
    Bracketed,
    Article,
}

/// Cuts an answer's `cells` into consecutive runs, each with one role.
pub(crate) fn runs(cells: &[&str], alphabet: &Alphabet) -> Vec<(Role, Range<usize>)> {
    // Every digit of a number counts, as in (020) 7946.
    if alphabet.characters == Characters::Digits {
        return vec![(Role::Needed, 0..cells.len())];
    }
    let mut runs = Vec::new();
    let mut at = 0;
    while at < cells.len() {
        let article = (at == 0 && alphabet.language.code() == "en").then(|| article_length(cells)).flatten();
        let (role, length) = match (article, bracketed_length(&cells[at..])) {
            (Some(length), _) => (Role::Article, length),
            (None, Some(length)) => (Role::Bracketed, length),
            (None, None) => (Role::Needed, 1),
        };
        match runs.last_mut() {
            Some((Role::Needed, Range { end, .. })) if role == Role::Needed => *end += length,
            _ => runs.push((role, at..at + length)),
        }
        at += length;
    }
    runs
}

fn article_length(cells: &[&str]) -> Option<usize> {
    let length = cells.iter().position(|&cell| cell == " ")?;
    let first_word = cells[..length].concat();
    ENGLISH_ARTICLES.iter().any(|article| article.eq_ignore_ascii_case(&first_word)).then_some(length)
}

/// How far the bracket that opens `cells` reaches, if there is one and it closes.
fn bracketed_length(cells: &[&str]) -> Option<usize> {
    let &(open, close) = BRACKETS.iter().find(|(open, _)| cells.first() == Some(open))?;
    let mut depth = 0_usize;
    for (at, &cell) in cells.iter().enumerate() {
        if cell == open {
            depth += 1;
        } else if cell == close {
            depth -= 1;
        }
        if depth == 0 {
            return Some(at + 1);
        }
    }
    None
}
