//! Glossaries in which each word is a heading or a numbered item, with its meaning on the line below.

use super::line::{Line, Start};
use super::words;
use crate::tables::Row;

pub(super) const HEADINGS: [&str; 3] = ["word", "definition", "category"];
const FEWEST_TERMS: usize = 3;

#[derive(Default)]
pub(super) struct Glossary {
    pub(super) title: Option<Row>,
    pub(super) rows: Vec<Row>,
    pub(super) asides: Vec<Row>,
}

/// Gives `None` unless nearly all of `lines` are words, each with one line of meaning.
pub(super) fn cut(lines: &[Line]) -> Option<Glossary> {
    let deepest = lines.iter().map(|line| line.level).max().filter(|&level| level > 0);
    let by_headings = deepest.and_then(|level| cut_at(lines, |line| line.level == level));
    let is_item = |line: &Line| matches!(line.start, Start::Number(_) | Start::Bullet) && line.level == 0;
    by_headings.or_else(|| {
        let first = lines.iter().find(|line| is_item(line))?;
        let is_like_first = |line: &Line| (line.start == Start::Bullet) == (first.start == Start::Bullet);
        cut_at(lines, |line| is_item(line) && is_like_first(line) && line.indent <= first.indent + 1)
    })
}

fn cut_at(lines: &[Line], is_term: impl Fn(&Line) -> bool) -> Option<Glossary> {
    let mut glossary = Glossary::default();
    let (mut category, mut others) = ("", 0);
    for group in lines.chunk_by(|_, next| next.level == 0 && !is_term(next)) {
        match group {
            [term, meaning] if is_term(term) && defines(term, meaning) => {
                let meaning = if meaning.start == Start::Plain && meaning.label.is_none()
                    || matches!(meaning.start, Start::BareNumber(_))
                {
                    &meaning.whole
                } else {
                    &meaning.text
                };
                glossary.rows.push(Row::of(term.at, [term.text.text.trim_end_matches(':'), &meaning.text, category]));
            }
            [first, rest @ ..] if !is_term(first) => {
                if first.at == lines[0].at && words::could_be_title(&first.whole.text) {
                    glossary.title = Some(first.as_aside());
                } else if first.level > 0 {
                    category = &first.whole.text[..first.whole.text.floor_char_boundary(200)];
                } else {
                    glossary.asides.push(first.as_aside());
                }
                glossary.asides.extend(rest.iter().map(Line::as_aside));
            }
            _ => {
                others += 1;
                glossary.asides.extend(group.iter().map(Line::as_aside));
            }
        }
    }
    let terms = glossary.rows.len();
    (terms >= FEWEST_TERMS && terms >= others * 9 && terms >= glossary.asides.len()).then_some(glossary)
}

fn defines(term: &Line, meaning: &Line) -> bool {
    let (word, text) = (term.text.text.trim_end_matches(':'), meaning.text.text.as_str());
    let has_own_meaning = word.contains(['\t', ':', '=', '–', '—']) || word.contains(" - ");
    // A heading above "cat, dog, cow" names a list, and a sentence that has the word in it is an example.
    let is_a_list = text.split([',', ';']).count() * 2 > words::count(text) && text.contains([',', ';']);
    let is_an_example = word.len() > 2 && text.to_lowercase().contains(&word.to_lowercase()) && term.level == 0;
    let is_a_part = Row::of(0, [word]).section().is_some() || words::heads_a_part(word);
    words::is_brief(word) && !(word.is_empty() || has_own_meaning || is_a_list || is_an_example || is_a_part)
}
