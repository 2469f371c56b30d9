//! KVTML 1 and 2, the vocabulary files of KHangMan and Parley.

use std::collections::HashMap;

use quick_xml::events::BytesStart;
use quizzard_messages::message;
use quizzard_questions::limits::{self, MAX_ENTRIES};
use quizzard_questions::read::native;
use quizzard_questions::{Field, Finding};

use super::xml::{self, Step, attribute};
use crate::cards::{Card, Kind};
use crate::{ImportDraft, ReadOptions};

/// One language's side of an entry.
#[derive(Default)]
struct Side {
    text: String,
    comment: String,
}

#[derive(Default)]
struct Entry {
    at: usize,
    /// The key by which the entry's lesson is found: the entry's own id, or in version 1 the lesson's number.
    key: String,
    is_deactivated: bool,
    sides: [Side; 2],
}

/// Lessons may follow their entries, so the whole file is read before any card is made.
#[derive(Default)]
struct Document {
    /// The pack's settings by their keys, each with its text and its offset.
    settings: Vec<(&'static str, String, usize)>,
    locales: Vec<String>,
    entries: Vec<Entry>,
    lesson_names: Vec<String>,
    /// For an entry's key, an index into `lesson_names`.
    lessons: HashMap<String, usize>,
    open_lessons: Vec<usize>,
    entry: Entry,
    side: usize,
    content: String,
}

pub(crate) fn read(text: &str, options: &ReadOptions, draft: &mut ImportDraft) -> Result<(), Finding> {
    let mut document = Document::default();
    xml::walk(text, |step, path, at| {
        match (step, path) {
            (Step::Open(_), [root]) if *root != "kvtml" => return Err(xml::unknown_root(root, at)),
            (Step::Open(element), _) => document.open(element, path, at),
            (Step::Text(text), _) => document.text(text, path),
            (Step::Close, _) => document.close(path, at),
        }
        let is_past_limit = document.entries.len().max(document.lesson_names.len()) > MAX_ENTRIES;
        if is_past_limit { Err(limits::too_many_entries(at)) } else { Ok(()) }
    })?;
    document.add_to(usize::from(options.swap), draft)
}

impl Document {
    fn open(&mut self, element: &BytesStart<'_>, path: &[&str], at: usize) {
        let given = |name: &str| attribute(element, name).unwrap_or_default();
        self.content.clear();
        match path {
            [_] => {
                self.setting("title", &given("title"), at);
                self.setting("author", &given("author"), at);
            }
            [_, "entries", "entry"] => self.entry = Entry { at, key: given("id"), ..Entry::default() },
            [_, "entries", "entry", "translation"] => self.side = given("id").parse().unwrap_or(0),
            [_, "lessons", .., "container" | "lesson"] => self.open_lesson(),
            [_, "lessons", .., "entry"] => self.join_lesson(given("id")),
            [_, "e"] => {
                self.entry = Entry { at, key: given("m"), is_deactivated: given("i") == "1", ..Entry::default() };
                self.side = 0;
            }
            [_, "e", name @ ("o" | "t")] => {
                self.side = if *name == "o" { 0 } else { self.side + 1 };
                self.locales.extend(attribute(element, "l"));
                if let Some(side) = self.entry.sides.get_mut(self.side) {
                    side.comment = given("r");
                }
            }
            [_, "lesson", "desc"] => {
                self.open_lesson();
                self.join_lesson(given("no"));
            }
            _ => {}
        }
    }

    fn text(&mut self, text: &str, path: &[&str]) {
        // Conjugations and the like lie deeper, and are no part of the word.
        let target = match (path, self.entry.sides.get_mut(self.side)) {
            ([_, "e", "o" | "t"] | [_, "entries", "entry", "translation", "text"], Some(side)) => &mut side.text,
            ([_, "entries", "entry", "translation", "comment"], Some(side)) => &mut side.comment,
            _ => &mut self.content,
        };
        target.push_str(text);
    }

    fn close(&mut self, path: &[&str], at: usize) {
        let content = std::mem::take(&mut self.content);
        match path {
            [_, "information", name] => self.setting(name, &content, at),
            [.., "identifier", "locale"] => self.locales.push(content),
            [_, "entries", "entry", "deactivated" | "inactive"] => self.entry.is_deactivated = content.trim() == "true",
            [_, "entries", "entry"] | [_, "e"] => self.entries.push(std::mem::take(&mut self.entry)),
            [_, "lessons", .., "name"] | [_, "lesson", "desc"] if let Some(&lesson) = self.open_lessons.last() => {
                self.lesson_names[lesson] = content
            }
            [_, "lessons", .., "entryid"] => self.join_lesson(content.trim().to_owned()),
            [_, "lessons", .., "container" | "lesson"] => _ = self.open_lessons.pop(),
            _ => {}
        }
    }

    fn open_lesson(&mut self) {
        self.open_lessons.push(self.lesson_names.len());
        self.lesson_names.push(String::new());
    }

    fn join_lesson(&mut self, key: String) {
        self.lessons.extend(self.open_lessons.last().map(|&lesson| (key, lesson)));
    }

    fn setting(&mut self, name: &str, text: &str, at: usize) {
        let key = match name {
            "title" => "title",
            "comment" => "description",
            "author" => "credit",
            _ => return,
        };
        self.settings.retain(|(earlier, ..)| *earlier != key);
        self.settings.push((key, text.trim_end_matches(".kvtml").to_owned(), at));
    }

    fn add_to(self, played: usize, draft: &mut ImportDraft) -> Result<(), Finding> {
        for (key, text, at) in &self.settings {
            native::text_setting(key, text, *at, &mut draft.pack)?;
        }
        for entry in self.entries.iter().filter(|entry| !entry.is_deactivated) {
            let lesson = self.lessons.get(&entry.key).map_or("", |&lesson| &self.lesson_names[lesson]);
            let mut card = Card::new(entry.at, Kind::Open);
            card.set(Field::Answer, &entry.sides[played].text, entry.at);
            card.set(Field::Text, &entry.sides[1 - played].text, entry.at);
            card.set(Field::Hint, &entry.sides[played].comment, entry.at);
            card.set(Field::Category, lesson, entry.at);
            card.add_to(draft)?;
        }
        let deactivated = self.entries.iter().filter(|entry| entry.is_deactivated).count();
        if deactivated > 0 {
            draft.pack.note(message!("note-deactivated", count = deactivated));
        }
        // KDE writes a script as a modifier: sr@latin.
        let locale = self.locales.get(played).map(|locale| locale.replace("@latin", "-Latn"));
        draft.pack.spelling.language = locale.and_then(|locale| locale.split('@').next()?.parse().ok());
        Ok(())
    }
}
