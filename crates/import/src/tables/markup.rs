//! HTML in a table's cells: `<b>lion</b>` is `lion`, but "What does <br> make?" is a question about a tag.

use quizzard_messages::message;

use super::Row;
use super::columns::SAMPLE_ROWS;
use crate::ImportDraft;
use crate::formats::html;
use crate::weighing::profile::is_question;

/// The elements that only lay text out. Anything else in angle brackets, such as `List<String>`, is part of the text.
const FORMATTING: &str =
    "a b big br code div em font i img li mark ol p pre rb rp rt ruby s small span strong sub sup u ul";
/// The elements that have no end tag.
const EMPTY: [&str; 2] = ["br", "img"];
const WORDS_FOR_TAGS: [&str; 7] = ["html", "xml", "tag", "tags", "markup", "balise", "etiqueta"];
/// If more than one row in this many is about tags, the whole table is a lesson on them.
const ROWS_PER_MENTION: usize = 10;

struct Tag<'t> {
    /// The element's name, in lower case.
    name: String,
    closes: bool,
    /// The tag has no attributes, and stands between spaces as a word does.
    is_like_a_word: bool,
    after: &'t str,
}

fn tags(cell: &str) -> impl Iterator<Item = Tag<'_>> {
    /// A longer cell is refused later in any case, and searching it from each bracket would take long.
    const LOOKED_AT: usize = 4_000;
    let cell = &cell[..cell.floor_char_boundary(LOOKED_AT)];
    cell.match_indices('<').filter_map(move |(at, _)| {
        let (inside, after) = cell[at + 1..].split_once('>').filter(|(inside, _)| !inside.contains('<'))?;
        let name = inside.trim_start_matches('/').split([' ', '/']).next()?;
        let is_a_name = name.starts_with(char::is_alphabetic) && name.chars().all(|c| c.is_ascii_alphanumeric());
        let is_like_a_word = !inside.contains('=')
            && !cell[..at].ends_with(|c: char| !c.is_whitespace())
            && !after.starts_with(|c: char| c.is_alphanumeric() || c == '<');
        is_a_name.then(|| Tag {
            name: name.to_ascii_lowercase(),
            closes: inside.starts_with('/'),
            is_like_a_word,
            after,
        })
    })
}

/// Whether every tag in `cell` is formatting, and is closed if it needs to be.
fn is_formatted(cell: &str) -> bool {
    let mut open = Vec::new();
    let mut has_tags = false;
    for tag in tags(cell) {
        has_tags |= tag.name != "img";
        let is_formatting = FORMATTING.split(' ').any(|name| name == tag.name);
        if !is_formatting || tag.closes && open.pop().as_ref() != Some(&tag.name) {
            return false;
        }
        if !tag.closes && !EMPTY.contains(&tag.name.as_str()) {
            open.push(tag.name);
        }
    }
    has_tags && open.is_empty()
}

/// Whether `cell` uses a tag as a word: one that is never closed, or a `<br>` in the middle of a question.
fn mentions_a_tag(cell: &str) -> bool {
    tags(cell).filter(|tag| tag.is_like_a_word && !tag.closes).any(|tag| {
        if EMPTY.contains(&tag.name.as_str()) {
            is_question(cell) && tag.after.trim_start().starts_with(|c: char| c.is_lowercase() || c == '?')
        } else {
            !tag.after.to_ascii_lowercase().contains(&format!("</{}", tag.name))
        }
    })
}

fn has_tags(row: &Row) -> bool {
    row.cells.iter().any(|cell| tags(&cell.text).next().is_some())
}

fn is_about_tags(row: &Row) -> bool {
    let asks_about_them = |cell: &str| {
        let is_a_word_for_tags = |word: &str| WORDS_FOR_TAGS.iter().any(|known| known.eq_ignore_ascii_case(word));
        is_question(cell) && html::to_text(cell).split([' ', '?', ',', '-']).any(is_a_word_for_tags)
    };
    let is_answered_by_a_tag = || match Vec::from_iter(row.filled().take(3).map(|column| row.get(column)))[..] {
        [question, answer] => is_question(question) && html::to_text(answer).trim().is_empty(),
        _ => false,
    };
    let speaks_of_them = || row.cells.iter().any(|cell| mentions_a_tag(&cell.text) || asks_about_them(&cell.text));
    has_tags(row) && (speaks_of_them() || is_answered_by_a_tag())
}

/// Whether `rows` teach HTML, so that every tag in them is meant to be seen.
pub(crate) fn is_a_lesson(rows: &[Row]) -> bool {
    let rows = &rows[..rows.len().min(SAMPLE_ROWS)];
    rows.iter().filter(|row| is_about_tags(row)).count() * ROWS_PER_MENTION > rows.len()
}

pub(crate) fn is_in(rows: &[Row]) -> bool {
    rows.iter().any(has_tags)
}

/// Takes the formatting out of the cells of `rows`, except where its tags are the subject.
pub(crate) fn remove(rows: &mut [Row], draft: &mut ImportDraft) {
    if is_a_lesson(rows) {
        return;
    }
    let mut is_changed = false;
    let formatted = rows.iter_mut().filter(|row| has_tags(row) && !is_about_tags(row));
    for cell in formatted.flat_map(|row| &mut row.cells).filter(|cell| is_formatted(&cell.text)) {
        let text = html::to_lines(&cell.text);
        // A cell that is nothing but a tag, such as the answer `<br>`, is not formatted text.
        if !text.trim().is_empty() {
            cell.text = text.trim().to_owned();
            is_changed = true;
        }
    }
    if is_changed {
        draft.pack.note(message!("note-markup"));
    }
}
