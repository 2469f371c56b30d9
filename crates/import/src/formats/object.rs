//! Objects as the rows of one table, so that what their keys mean is decided once for the file.

use std::cmp::Reverse;
use std::collections::HashMap;

use quizzard_questions::read::{Node, Value, native};
use quizzard_questions::{Field, Finding};

use super::open_trivia;
use crate::tables::header::WIDEST;
use crate::tables::headings::role;
use crate::tables::{Cell, Conventions, Parts, Role, Row, Table, markup, table};
use crate::{ImportDraft, ReadOptions};

const MOST_KEYS: usize = 50;
const MOST_OPTIONS: usize = 10;
/// The most wrong answers that are read. This is more than an entry may have, so that an excess is reported and not
/// silently cut off.
const MOST_WRONG: usize = 30;

type Pairs = [(Node, Node)];

/// The items of `node`, if it is a list of nothing but texts.
pub(crate) fn texts(node: &Node) -> Option<&[Node]> {
    node.items().filter(|items| items.iter().all(|item| item.text().is_some()))
}

/// A cache of what each key means. A file has few keys, and repeats them for every entry.
#[derive(Default)]
pub(crate) struct Keys(std::cell::RefCell<HashMap<String, Option<Role>>>);

impl Keys {
    fn role(&self, key: &Node) -> Option<Role> {
        let text = key.text()?;
        if let Some(&known) = self.0.borrow().get(text) {
            return known;
        }
        let found = match text {
            "q" | "Q" | "front" => Some(Role::Question),
            "a" | "back" => Some(Role::Answer),
            // These keys hold lists of entries, and never one entry's text.
            "words" | "questions" | "terms" | "vocabulary" => None,
            _ => role(text),
        };
        self.0.borrow_mut().insert(text.to_owned(), found);
        found
    }

    /// Whether the keys of an object say that it is one entry.
    pub(crate) fn name_an_entry(&self, pairs: &Pairs) -> bool {
        let is_a_side = |(key, value): &(Node, Node)| {
            let is_one = value.text().is_some()
                || value.pairs().is_some_and(|inner| inner.iter().any(|(key, _)| key.text() == Some("text")));
            is_one && matches!(self.role(key), Some(Role::Answer | Role::Correct | Role::Word | Role::Question))
        };
        let holds_entries = |(key, value): &(Node, Node)| {
            let is_plural = matches!(self.role(key), None | Some(Role::Question | Role::Word));
            is_plural && matches!(value.value, Value::List(_)) && self.are_in(value)
        };
        // The number of keys is limited because a large map of words to their meanings may have "word" among its words.
        pairs.len() <= MOST_KEYS && pairs.iter().any(is_a_side) && !pairs.iter().any(holds_entries)
    }

    pub(crate) fn are_in(&self, node: &Node) -> bool {
        match &node.value {
            Value::Text(_) => false,
            Value::List(items) => items.iter().any(|item| self.are_in(item)),
            Value::Map(pairs) => self.name_an_entry(pairs) || pairs.iter().any(|(_, value)| self.are_in(value)),
        }
    }
}

/// Whether `nodes` are objects with the same few keys, as rows are, whatever those keys mean.
pub(crate) fn are_alike<'n>(mut nodes: impl Iterator<Item = &'n Node>) -> bool {
    let (Some(first), Some(second)) = (nodes.next().and_then(Node::pairs), nodes.next().and_then(Node::pairs)) else {
        return false;
    };
    let is_shared = |(key, value): &&(Node, Node)| {
        value.text().is_some() && second.iter().take(MOST_KEYS).any(|(other, _)| other.text() == key.text())
    };
    let holds_a_list = |(key, value): &(Node, Node)| {
        key.key() == "words" || texts(value).is_some_and(|items| items.len() > MOST_OPTIONS)
    };
    let shared = first.iter().take(MOST_KEYS).filter(is_shared).count();
    first.len() <= MOST_KEYS && shared * 2 > first.len() && !first.iter().any(holds_a_list)
}

/// The table of a file's objects, with a column for each key.
#[derive(Default)]
pub(crate) struct Objects {
    headings: Vec<String>,
    table: Table,
}

impl Objects {
    /// `name` is the key that the object stands under, if it is one of a map's.
    pub(crate) fn add(
        &mut self,
        object: &Node,
        name: Option<&Node>,
        category: Option<&Node>,
        keys: &Keys,
        draft: &mut ImportDraft,
    ) -> Result<(), Finding> {
        let pairs = object.pairs().unwrap_or_default();
        let is_repeated =
            |&index: &usize| pairs[..index].iter().any(|(other, _)| other.text() == pairs[index].0.text());
        if let Some(repeated) = (0..pairs.len().min(MOST_KEYS)).find(is_repeated) {
            draft.pack.findings.push(native::twice(&pairs[repeated].0).skipping());
            return draft.pack.check_room(object.at);
        }
        let mut row = Row { at: object.at, cells: Vec::new() };
        if let Some(name) = name {
            self.set(&mut row, "name", name);
        }
        let names_the_right_one = pairs.iter().any(|(key, value)| {
            keys.role(key) == Some(Role::Correct) || keys.role(key) == Some(Role::Answer) && value.text().is_some()
        });
        for (key, value) in pairs.iter().take(MOST_KEYS) {
            let role = keys.role(key);
            let lists_options = match role {
                Some(Role::Option) => true,
                // Aliases and synonyms are right too, but "alternatives" may be either.
                Some(Role::Field(Field::Accept)) => names_the_right_one && key.key().starts_with("alternativ"),
                Some(Role::Answer) | None => names_the_right_one,
                _ => false,
            };
            let heading = match key.as_str() {
                "q" | "Q" | "front" => "question",
                "a" | "back" if !pairs.iter().any(|(key, _)| key.text() == Some("b")) => "answer",
                heading => heading,
            };
            self.add_value(&mut row, heading, role, value, lists_options, keys);
        }
        let has_own_category = || pairs.iter().any(|(key, _)| keys.role(key) == Some(Role::Field(Field::Category)));
        if let Some(category) = category.filter(|_| !has_own_category()) {
            self.set(&mut row, "category", category);
        }
        self.table.push(row)
    }

    fn add_value(
        &mut self,
        row: &mut Row,
        heading: &str,
        role: Option<Role>,
        value: &Node,
        lists_options: bool,
        keys: &Keys,
    ) {
        let is_about_answers = matches!(role, Some(Role::Answer | Role::Option));
        match (&value.value, texts(value)) {
            (Value::Text(_), _) => self.set(row, heading, value),
            (_, Some(options)) if lists_options => self.set_options(row, options.iter()),
            (_, Some(wrong)) if role == Some(Role::Wrong) => {
                for (number, answer) in wrong.iter().take(MOST_WRONG).enumerate() {
                    self.set(row, &format!("wrong {number}"), answer);
                }
            }
            (_, Some([first, others @ ..])) => {
                self.set(row, heading, first);
                let (column, joint) = match role {
                    Some(Role::Answer | Role::Correct | Role::Word) => ("accept", "|"),
                    Some(Role::Field(Field::Accept)) => (heading, "|"),
                    _ => (heading, ", "),
                };
                if !others.is_empty()
                    && let Some(cell) = self.cell(row, column)
                {
                    cell.text.extend(others.iter().flat_map(|other| [joint, other.as_str()]));
                }
            }
            (Value::List(items), None) if is_about_answers => {
                let options: Vec<_> =
                    items.iter().filter_map(Node::pairs).filter_map(|option| marked_option(option, keys)).collect();
                self.set_options(row, options.iter().map(|&(text, _)| text));
                if let Some(&(right, _)) = options.iter().find(|(_, is_right)| *is_right) {
                    self.set(row, "correct answer", right);
                }
            }
            (Value::List(items), None) => {
                items.iter().take(1).for_each(|first| self.add_value(row, heading, role, first, false, keys))
            }
            (Value::Map(inner), _) if is_about_answers && inner.len() > 1 && lists_options => {
                self.set_options(row, inner.iter().map(|(_, option)| option))
            }
            (Value::Map(inner), _) => {
                for (key, value) in inner.iter().take(MOST_KEYS).filter(|(_, value)| value.text().is_some()) {
                    let own = format!("{heading} {}", key.key());
                    self.set(row, if key.key() == "text" { heading } else { &own }, value);
                }
            }
            (_, Some([])) => {}
        }
    }

    fn set_options<'n>(&mut self, row: &mut Row, options: impl Iterator<Item = &'n Node>) {
        for (option, letter) in options.zip('a'..).take(MOST_OPTIONS) {
            self.set(row, &format!("option {letter}"), option);
        }
    }

    fn cell<'r>(&mut self, row: &'r mut Row, heading: &str) -> Option<&'r mut Cell> {
        let known = self.headings.iter().position(|known| known == heading);
        if known.is_none() && self.headings.len() < WIDEST {
            self.headings.push(heading.to_owned());
        }
        let column = known.or(self.headings.iter().rposition(|added| added == heading))?;
        if row.cells.len() <= column {
            row.cells.resize(column + 1, Cell { at: row.at, text: String::new() });
        }
        row.cells.get_mut(column)
    }

    fn set(&mut self, row: &mut Row, heading: &str, value: &Node) {
        if let Some(cell) = self.cell(row, heading) {
            *cell = value.into();
        }
    }

    pub(crate) fn read(mut self, options: &ReadOptions, draft: &mut ImportDraft) -> Result<(), Finding> {
        let header = Row::of(0, self.headings);
        markup::remove(&mut self.table.rows, draft);
        open_trivia::decode(&header, &mut self.table.rows);
        let conventions = Conventions { is_from_a_program: true, ..Conventions::default() };
        table::read_parts(Parts::new(Some(&header), &self.table.rows), conventions, options, draft)
    }
}

/// The text of an option such as `{"text": "Lima", "correct": true}`, and whether it is marked as right.
fn marked_option<'n>(option: &'n Pairs, keys: &Keys) -> Option<(&'n Node, bool)> {
    let is_flag = |value: &Node| matches!(value.key().as_str(), "true" | "false");
    let is_right = option.iter().any(|(key, value)| {
        keys.role(key) == Some(Role::Correct) && matches!(value.key().as_str(), "true" | "1" | "yes")
    });
    let could_be_text = |(key, value): &&(Node, Node)| {
        keys.role(key) != Some(Role::Correct) && key.key() != "id" && value.text().is_some()
    };
    let names_a_text = |key: &Node| matches!(keys.role(key), Some(Role::Question | Role::Answer | Role::Option));
    let texts = option.iter().filter(could_be_text);
    let (_, text) =
        texts.min_by_key(|(key, value)| (!names_a_text(key), is_flag(value), Reverse(value.key().len())))?;
    Some((text, is_right))
}
