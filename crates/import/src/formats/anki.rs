//! Anki's text export, of notes or of cards.

mod cloze;
mod field;
mod header;

use quizzard_messages::message;
use quizzard_questions::read::{native, restore};
use quizzard_questions::{Field, Finding};

use self::cloze::Cloze;
use self::header::Header;
pub(crate) use self::header::has_header;
use crate::cards::{Card, Kind, unplayable};
use crate::plain_text::delimited::{self, unquoted};
use crate::tables::{Row, table};
use crate::{ImportDraft, ReadOptions};

/// The deck that Anki starts with, which says nothing of what is in it.
const DEFAULT_DECK: &str = "Default";

/// Reads the fields of notes, and remembers what it left out.
#[derive(Default)]
struct Reader {
    is_html: bool,
    lost_picture: bool,
    lost_deletion: bool,
}

pub(crate) fn read(text: &str, options: &ReadOptions, draft: &mut ImportDraft) -> Result<(), Finding> {
    let header = Header::read(text);
    let mut reader = Reader { is_html: header.is_html, ..Reader::default() };
    let mut decks = Vec::new();
    let mut notes = Vec::new();
    let mut has_comments = false;
    for mut row in delimited::split(text, header.end, header.separator)?.rows {
        // A line that starts with # is a comment, unless it starts with a note's id, whose random characters can
        // include #.
        let starts_with_id = header.guid_column == Some(0) && row.cells.len() > 1;
        if text.as_bytes().get(row.at) == Some(&b'#') && !starts_with_id {
            has_comments = true;
            continue;
        }
        decks.extend(header.deck_column.map(|column| (row.at, deck_name(row.get(column)).to_owned())));
        for &column in &header.bookkeeping {
            if let Some(cell) = row.cells.get_mut(column) {
                cell.text.clear();
            }
        }
        // A cloze deletion is the answer whichever column it is in, so such notes take no part in choosing the columns.
        match reader.cloze(&mut row) {
            Some(cloze) => reader.add_cloze(&cloze, row.at, draft)?,
            None => notes.push(row),
        }
    }
    let names = header.names.map(|(at, names)| unquoted(names.split(header.separator), at, 1));
    if names.is_none() {
        add_stray_questions(&mut notes, draft)?;
    }
    table::read_body(names.as_ref(), &notes, options, draft)?;
    draft.pack.entries.sort_by_key(|entry| entry.at);
    file_under_decks(&decks, draft);
    if let Some(deck) = header.deck.map(deck_name).filter(|deck| !deck.is_empty()) {
        native::text_setting("title", deck, 0, &mut draft.pack)?;
    }
    if has_comments {
        draft.pack.note(message!("note-anki-comments"));
    }
    if reader.lost_picture {
        draft.pack.note(message!("note-picture-beside-text"));
    }
    if reader.lost_deletion {
        draft.pack.note(message!("note-first-deletion"));
    }
    Ok(())
}

/// Turns a note's fields into plain text, without the sounds and pictures that go with them.
pub(crate) fn clean(row: &mut Row, is_html: bool) {
    Reader { is_html, ..Reader::default() }.clean(row);
}

impl Reader {
    fn plain(&mut self, field: &str) -> String {
        let plain = field::plain(field, self.is_html);
        self.lost_picture |= plain.lost_picture;
        plain.text
    }

    fn clean(&mut self, row: &mut Row) {
        for cell in row.cells.iter_mut().filter(|cell| !cell.text.is_empty()) {
            cell.text = self.plain(&cell.text);
        }
    }

    /// Returns the cloze deletion that `row` asks for. A row with no marked deletion has its fields turned into plain
    /// text.
    fn cloze(&mut self, row: &mut Row) -> Option<Cloze> {
        let marked =
            row.cells.iter().find_map(|cell| Cloze::of_note(&cell.text).or_else(|| Cloze::of_front(&cell.text)));
        marked.or_else(|| {
            self.clean(row);
            let (front, back) = sides(row)?;
            Cloze::of_sides(front, back)
        })
    }

    fn add_cloze(&mut self, cloze: &Cloze, at: usize, draft: &mut ImportDraft) -> Result<(), Finding> {
        if cloze.is_occlusion() {
            draft.pack.findings.push(unplayable(at, message!("finding-image-occlusion")));
            return Ok(());
        }
        self.lost_deletion |= cloze.has_others;
        let mut card = Card::new(at, Kind::Open);
        card.set(Field::Answer, &self.plain(&cloze.answer), at);
        card.set(Field::Text, &self.plain(&cloze.text), at);
        card.set(Field::Hint, &self.plain(&cloze.hint), at);
        card.add_to(draft)
    }
}

fn sides(row: &Row) -> Option<(&str, &str)> {
    let mut fields = row.filled().map(|column| row.get(column));
    fields.next().zip(fields.next())
}

/// Adds the few questions in a list of word pairs as cards, and removes them from `notes`. A collection can mix decks,
/// and a question can be asked only one way round, so questions must not affect which side of the pairs is the answer.
fn add_stray_questions(notes: &mut Vec<Row>, draft: &mut ImportDraft) -> Result<(), Finding> {
    let is_question = |row: &Row| sides(row).is_some_and(|(front, back)| front.ends_with('?') && !back.ends_with('?'));
    let are_few = notes.iter().filter(|row| is_question(row)).count() * 2 < notes.len();
    for row in notes.extract_if(.., |row| are_few && is_question(row)) {
        let (question, answers) = sides(&row).unwrap_or_default();
        let mut card = Card::new(row.at, Kind::Open);
        card.set(Field::Text, question, row.at);
        card.set_answers(answers.split(" / ").map(|answer| (answer, row.at)));
        card.add_to(draft)?;
    }
    Ok(())
}

/// The last part of a path such as `German::Animals`.
fn deck_name(path: &str) -> &str {
    if path == DEFAULT_DECK { "" } else { path.rsplit("::").next().unwrap_or_default().trim() }
}

/// Gives each entry that has no category its deck's name as one. `decks` has each row's offset and deck, in order.
fn file_under_decks(decks: &[(usize, String)], draft: &mut ImportDraft) {
    for entry in draft.pack.entries.iter_mut().filter(|entry| entry.details.category.is_none()) {
        let row = decks[..decks.partition_point(|(at, _)| *at <= entry.at)].last();
        let deck = row.map(|(_, deck)| deck).filter(|deck| !deck.is_empty());
        entry.details.category = deck.map(|deck| restore(deck).into_owned());
    }
}
