//! Finding the entries in other tools' JSON and YAML, under whatever wraps them.

use quizzard_questions::fields::is_pack_key;
use quizzard_questions::read::{Node, Value, native};
use quizzard_questions::{Field, Finding};

use super::object::{self, Keys, Objects, texts};
use super::open_trivia;
use crate::cards::{Card, Kind};
use crate::tables::headings::role;
use crate::tables::{Cell, Role, Row, table};
use crate::{Format, ImportDraft, ReadOptions, Recurring};

/// Keys that say nothing about what is listed under them.
const WRAPPERS: [&str; 14] = [
    "data",
    "results",
    "result",
    "items",
    "entries",
    "list",
    "words",
    "wordlist",
    "questions",
    "cards",
    "quiz",
    "categories",
    "records",
    "payload",
];

pub(crate) fn read(document: &Node, options: &ReadOptions, draft: &mut ImportDraft) -> Result<(), Finding> {
    open_trivia::check_response(document)?;
    let keys = Keys::default();
    let objects_only = keys.are_in(document);
    let mut walk = Walk { options, draft, keys, objects: Objects::default(), objects_only, depth: 0 };
    walk.node(document, None)?;
    walk.objects.read(options, draft)
}

struct Walk<'a> {
    options: &'a ReadOptions,
    draft: &'a mut ImportDraft,
    keys: Keys,
    objects: Objects,
    /// Whether the document has objects that are clearly entries. If so, a plain list is taken for tags or the like,
    /// and not for entries.
    objects_only: bool,
    depth: usize,
}

impl Walk<'_> {
    fn node(&mut self, node: &Node, category: Option<&Node>) -> Result<(), Finding> {
        match &node.value {
            Value::Map(pairs) if self.keys.name_an_entry(pairs) => {
                self.objects.add(node, None, category, &self.keys, self.draft)
            }
            Value::Map(pairs) if !self.objects_only && object::are_alike(pairs.iter().map(|(_, value)| value)) => pairs
                .iter()
                .try_for_each(|(name, value)| self.objects.add(value, Some(name), category, &self.keys, self.draft)),
            Value::List(items) if !self.objects_only && object::are_alike(items.iter()) => {
                items.iter().try_for_each(|item| self.objects.add(item, None, category, &self.keys, self.draft))
            }
            Value::Map(pairs) => self.map(pairs, category),
            Value::List(items) if !self.objects_only && is_table(items) => {
                let rows: Vec<_> = items.iter().map(|item| row(item.at, texts(item).unwrap_or_default())).collect();
                table::read(&rows, self.options, self.draft)
            }
            Value::List(items) => items.iter().try_for_each(|item| self.node(item, category)),
            Value::Text(word) => {
                let mut card = Card::new(node.at, Kind::Open);
                card.set(Field::Answer, word, node.at);
                self.add(card, category)
            }
        }
    }

    fn add(&mut self, mut card: Card, category: Option<&Node>) -> Result<(), Finding> {
        if let Some(name) = category.filter(|_| card.entry.details.category.is_none()) {
            card.set(Field::Category, name.as_str(), name.at);
        }
        if self.options.swap {
            card.swap();
        }
        card.add_to(self.draft)
    }

    fn map<'n>(&mut self, pairs: &'n [(Node, Node)], mut category: Option<&'n Node>) -> Result<(), Finding> {
        let is_flat = pairs.iter().all(|(_, value)| value.text().is_some());
        let asks = |key: &Node| key.key().contains('?') || key.key().split(' ').count() > 3;
        let is_trivia = self.options.format == Some(Format::Red)
            || pairs.iter().any(|(key, _)| matches!(key.text(), Some("AUTHOR" | "CONFIG" | "DESCRIPTION")))
            || pairs.iter().filter(|(key, value)| asks(key) && value.text().is_none()).count() * 2
                >= pairs.len().max(1);

        let mut rest = Vec::new();
        for (key, value) in pairs {
            match (key.key().as_str(), value.text()) {
                ("format", Some(version)) if version.parse::<u32>().is_ok() => native::check_format(value)?,
                (name, Some(_)) if names_a_group(name) && self.depth > 0 && !is_flat => category = Some(value),
                (name, Some(_)) if (!is_flat || is_trivia) && self.setting(name, value) => {}
                ("config" | "$schema", _) => self.ignore(key),
                _ => rest.push((key, value)),
            }
        }
        if is_flat && !is_trivia && !self.objects_only {
            let rows: Vec<_> = rest.into_iter().map(|(key, value)| row(key.at, [key, value])).collect();
            return table::read_body(None, &rows, self.options, self.draft);
        }
        self.depth += 1;
        for (key, value) in rest {
            let answers = texts(value).or(value.text().map(|_| std::slice::from_ref(value)));
            let holds_no_entries = || self.objects_only && !self.keys.are_in(value) && key.key() != "words";
            let is_metadata = matches!(key.key().as_str(), "meta" | "metadata");
            match answers {
                Some(answers) if is_trivia => {
                    let mut card = Card::new(key.at, Kind::Open);
                    card.set(Field::Text, key.as_str(), key.at);
                    card.set_answers(answers.iter().map(|answer| (answer.as_str(), answer.at)));
                    self.add(card, category)?;
                }
                _ if value.text().is_some() || is_metadata || holds_no_entries() => self.ignore(key),
                _ if value.pairs().is_some_and(|inner| self.keys.name_an_entry(inner)) => self.node(value, category)?,
                _ => self.node(value, if is_a_wrapper(&key.key()) { category } else { Some(key) })?,
            }
        }
        self.depth -= 1;
        Ok(())
    }

    /// Takes `value` as one of the pack's own settings, if `name` is one and the value suits it.
    fn setting(&mut self, name: &str, value: &Node) -> bool {
        let name = match name {
            "author" => "credit",
            "name" => "title",
            "lang" | "locale" => "language",
            _ => name,
        };
        !matches!(name, "format" | "questions" | "words")
            && is_pack_key(name)
            && native::setting(name, value, &mut self.draft.pack).is_ok()
    }

    fn ignore(&mut self, key: &Node) {
        self.draft.note_once(Recurring::KeyLeftOut(key.as_str().to_owned()));
    }
}

fn is_a_wrapper(key: &str) -> bool {
    WRAPPERS.contains(&key) || !key.contains([' ', '-', '_']) && matches!(role(key), Some(Role::Word | Role::Question))
}

fn names_a_group(key: &str) -> bool {
    ["title", "name", "nombre", "nome", "nom", "titel", "titre", "titulo"].contains(&key)
        || role(key) == Some(Role::Field(Field::Category))
}

/// Whether `items` are short lists of one length, as rows are.
fn is_table(items: &[Node]) -> bool {
    let width = items.first().and_then(texts).map_or(0, <[Node]>::len);
    (2..=8).contains(&width) && items.iter().all(|item| texts(item).is_some_and(|cells| cells.len() == width))
}

fn row<'n>(at: usize, cells: impl IntoIterator<Item = &'n Node>) -> Row {
    Row { at, cells: cells.into_iter().map(Cell::from).collect() }
}
