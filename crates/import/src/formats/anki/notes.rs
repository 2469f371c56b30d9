//! The notes of an Anki collection as entries, with their pictures.
//!
//! The notes become one table, which is read as Anki's text export is. Its first two columns are the front and the back
//! of each note's card. The other fields follow, and are left out unless the person gives them a use.

use std::collections::{BTreeSet, HashMap};

use quizzard_core::text::tidy;
use quizzard_questions::limits::Tally;
use quizzard_questions::read::{Source, native};
use quizzard_questions::{Field, Finding, Question};

use super::cloze::Cloze;
use super::collection::{Collection, NoteType, SEPARATOR};
use super::sides::{self, MOST_FIELDS, Side};
use super::{Reader, add_stray_questions, deck_name, field, file_under_decks};
use crate::cards::{Card, Kind};
use crate::formats::html::PICTURE;
use crate::plain_text::delimited::unquoted;
use crate::tables::headings::role;
use crate::tables::key::position;
use crate::tables::{Role, Row, header, table};
use crate::{ImportDraft, ReadOptions};

const SIDE_HEADINGS: [&str; 2] = ["Front", "Back"];
/// A note type's sides are chosen by this many of its notes.
const SAMPLE_NOTES: usize = 200;

/// Where the fields of one note type go in the table.
struct Layout {
    sides: [Side; 2],
    /// The index of each other field, with its column.
    others: Vec<(usize, usize)>,
}

/// The pictures of a note's two sides.
struct Illustration {
    front: Option<String>,
    back: Option<String>,
    /// Where the text of the back is.
    back_at: usize,
}

pub(crate) fn read(
    database: &[u8],
    options: &ReadOptions,
    source: &mut Source,
    draft: &mut ImportDraft,
) -> Result<(), Finding> {
    let collection = Collection::read(database)?;
    let (headings, layouts) = lay_out(&collection);
    let mut reader = Reader { is_html: true, ..Reader::default() };
    let (mut rows, mut decks, mut illustrations) = (Vec::new(), Vec::new(), HashMap::new());
    let mut tally = Tally::default();
    for note in &collection.notes {
        let fields: Vec<_> = note.fields.split(SEPARATOR).take(MOST_FIELDS).collect();
        let layout = &layouts[&note.note_type];
        let row = layout.row(&fields, source);
        let deck = note.deck.and_then(|deck| collection.decks.get(&deck)).map_or("", |path| deck_name(path));
        tally.add(row.cells.len(), deck.len(), row.at)?;
        decks.push((row.at, deck.to_owned()));

        let [front, back] = layout.sides.map(|side| side.picture(&fields));
        if let Some(mut cloze) = fields.iter().find_map(|field| Cloze::of_note(field)) {
            let front = field::picture(&cloze.text);
            illustrations.insert(row.at, Illustration { front, back: None, back_at: usize::MAX });
            cloze.text = field::without_pictures(&cloze.text);
            reader.add_cloze(&cloze, row.at, draft)?;
        } else if let Some(card) = picture_question(&row, front.as_deref(), back.as_deref()) {
            card.add_to(draft)?;
        } else {
            illustrations.insert(row.at, Illustration { front, back, back_at: row.place(1) });
            rows.push(row);
        }
    }
    read_table(headings, rows, options, draft)?;
    draft.pack.entries.sort_by_key(|entry| entry.at);
    for entry in &mut draft.pack.entries {
        if let Some(illustration) = illustrations.remove(&entry.at) {
            reader.lost_picture |= illustration.show_with(entry);
        }
    }
    reader.note_losses(draft);
    match Vec::from_iter(BTreeSet::from_iter(decks.iter().map(|(_, deck)| deck.as_str())))[..] {
        [only] if !only.is_empty() => native::text_setting("title", only, 0, &mut draft.pack)?,
        _ => file_under_decks(&decks, draft),
    }
    Ok(())
}

/// The table's headings, and the layout of each note type that has notes.
fn lay_out(collection: &Collection) -> (Vec<String>, HashMap<i64, Layout>) {
    let (mut samples, mut ids) = (HashMap::<i64, Vec<&str>>::new(), Vec::new());
    for note in &collection.notes {
        let sample = samples.entry(note.note_type).or_default();
        ids.extend(sample.is_empty().then_some(note.note_type));
        sample.extend((sample.len() < SAMPLE_NOTES).then_some(note.fields.as_str()));
    }
    let mut headings = SIDE_HEADINGS.map(String::from).to_vec();
    let (mut layouts, mut side_names) = (HashMap::new(), BTreeSet::new());
    let unknown = NoteType::default();
    for id in ids {
        let note_type = collection.note_types.get(&id).unwrap_or(&unknown);
        let sides = sides::of(note_type, &samples[&id]);
        let name = |side: Side| Some(note_type.fields.get(side.text?)?.name.as_str());
        side_names.insert(sides.map(|side| name(side).filter(|name| sides::is_a_side(role(name)))));
        let mut others = Vec::new();
        for (index, other) in note_type.fields.iter().enumerate().take(MOST_FIELDS) {
            if sides.iter().all(|side| side.text != Some(index)) {
                let known = (2..headings.len()).find(|&column| headings[column] == other.name);
                if known.is_none() && headings.len() < MOST_FIELDS {
                    others.push((index, headings.len()));
                    headings.push(other.name.clone());
                }
                others.extend(known.map(|column| (index, column)));
            }
        }
        layouts.insert(id, Layout { sides, others });
    }
    // Names such as "German" and "English" tell which side is the answer, if every note has the same ones.
    if let [[Some(front), Some(back)]] = Vec::from_iter(side_names)[..] {
        (headings[0], headings[1]) = (front.to_owned(), back.to_owned());
    }
    (headings, layouts)
}

impl Layout {
    /// Makes the row of a note with these `fields`, and writes it as a line of the `source`.
    fn row(&self, fields: &[&str], source: &mut Source) -> Row {
        let text = |index: Option<usize>| {
            let html = index.and_then(|index| fields.get(index)).copied().unwrap_or_default();
            field::plain(&field::without_pictures(html), true).text.replace(char::is_control, " ")
        };
        let mut cells = self.sides.map(|side| text(side.text)).to_vec();
        for &(index, column) in &self.others {
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text(Some(index)).replace(PICTURE, "");
        }
        let row = unquoted(cells.iter().map(String::as_str), source.text.len(), "\t".len());
        source.text.extend([cells.join("\t").as_str(), "\n"]);
        row
    }
}

/// The card of a note that asks about a picture. Such a note can be asked only one way round.
fn picture_question(row: &Row, front: Option<&str>, back: Option<&str>) -> Option<Card> {
    let [question, answer] = [0, 1].map(|column| row.get(column).trim_end_matches(PICTURE));
    let is_about_it = question.is_empty() || field::asks_about_a_picture(question);
    let (file, text, answer) = match (front, back) {
        (Some(file), _) if is_about_it && !answer.is_empty() => (file, question, answer),
        // A name whose back is only a picture is asked by that picture.
        (_, Some(file)) if answer.is_empty() && !question.is_empty() && !question.ends_with('?') => {
            (file, "", question)
        }
        _ => return None,
    };
    let mut card = Card::new(row.at, Kind::Open);
    card.set(Field::Text, text, row.at);
    card.set(Field::Answer, answer, row.at);
    card.set(Field::Image, &tidy(file), row.at);
    card.entry.needs_picture = true;
    Some(card)
}

fn read_table(
    headings: Vec<String>,
    mut rows: Vec<Row>,
    options: &ReadOptions,
    draft: &mut ImportDraft,
) -> Result<(), Finding> {
    let header = Row::of(0, headings);
    let mut options = options.clone();
    let mut has_options = false;
    let sides = [options.answer_column.clone(), options.text_column.clone()];
    let is_a_side = |column: usize| {
        let names_it = |name: &String| name.eq_ignore_ascii_case(header.get(column)) || position(name) == Some(column);
        sides.iter().flatten().any(names_it)
    };
    for (column, role) in header::roles(&header).into_iter().enumerate().skip(SIDE_HEADINGS.len()) {
        if matches!(role, Some(Role::Option | Role::Wrong)) {
            has_options = true;
        } else if !is_a_side(column) {
            options.other_columns.entry(column + 1).or_default();
        }
    }
    if !has_options && options.answer_column.is_none() && options.text_column.is_none() {
        add_stray_questions(&mut rows, draft)?;
        if let Some([answers, clues]) = evident_sides(&header, &rows, &options) {
            (options.answer_column, options.text_column) = (Some(answers.to_string()), Some(clues.to_string()));
        }
    }
    table::read_body(Some(&header), &rows, &options, draft)
}

/// The numbers of the columns of answers and of clues, where the cards show more than weighing the table would: a front
/// that asks is the clue, and a card with two sides always has one.
fn evident_sides(header: &Row, rows: &[Row], options: &ReadOptions) -> Option<[usize; 2]> {
    let sample = &rows[..rows.len().min(SAMPLE_NOTES)];
    let are_most = |test: fn(&&Row) -> bool| sample.iter().filter(test).count() * 2 > sample.len();
    if are_most(|row| row.get(0).ends_with('?') && !row.get(1).ends_with('?')) {
        return Some([2, 1]);
    }
    let mut trial = ImportDraft::default();
    table::read_body(Some(header), sample, options, &mut trial).ok()?;
    let entries = &trial.pack.entries;
    let has_lost_its_clues = entries.iter().all(|entry| entry.text().is_empty())
        && are_most(|row| !row.get(0).is_empty() && !row.get(1).is_empty());
    let first = entries.first().filter(|_| has_lost_its_clues)?;
    Some(if first.place(Field::Answer) == first.at { [1, 2] } else { [2, 1] })
}

impl Illustration {
    /// Gives `entry` the picture of the side that is its clue. The other side's could give the answer away, so it is
    /// left out. Returns whether there was such a picture.
    fn show_with(self, entry: &mut Question) -> bool {
        let is_reversed = entry.place(Field::Text) == self.back_at;
        let (shown, hidden) = if is_reversed { (self.back, self.front) } else { (self.front, self.back) };
        if let Some(file) = shown {
            entry.picture = Some(tidy(&file).into());
        }
        hidden.is_some()
    }
}
