//! From an editable pack to YAML, knowing which line is which.

use quizzard_core::text::printable;
use serde::Serialize;

use super::{Content, EditablePack, Item};
use crate::Field;
use crate::fields::{ValueKind, pack_key_names};
use crate::read::yaml::scalar;

/// An editable pack as text.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Written {
    /// The pack. Whatever is blank is left out.
    pub yaml: String,
    /// Where each line of `yaml` comes from.
    places: Vec<Place>,
}

/// Where in an editable pack a line comes from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Place {
    /// The index of the line's entry, or `None` if the line holds no entry's key.
    pub entry: Option<usize>,
    /// The key that the line holds, if any.
    pub key: Option<String>,
}

impl EditablePack {
    /// Writes the pack as an author would.
    pub fn write(&self) -> Written {
        let mut out = Written::default();
        out.comments("", &self.head.comments);
        for (key, content) in in_order(&self.head, &Vec::from_iter(pack_key_names())) {
            out.pair("", "", None, key, content);
        }
        let usual_keys = Vec::from_iter(Field::names());
        let entries: Vec<_> = self.entries.iter().map(|entry| (entry, in_order(entry, &usual_keys))).collect();
        let is_a_word = |keys: &[(&str, &Content)]| matches!(keys, [] | [("answer", Content::Text(_))]);
        let are_words = entries.iter().all(|(_, keys)| is_a_word(keys));
        out.line(if are_words { "words:" } else { "questions:" }, Place::default());
        for (index, (entry, keys)) in entries.into_iter().enumerate() {
            out.comments("  ", &entry.comments);
            for (number, (key, content)) in keys.into_iter().enumerate() {
                if are_words {
                    out.line(&format!("  - {}", inline(key, content)), Place::of(Some(index), key));
                } else {
                    out.pair(if number == 0 { "  - " } else { "    " }, "    ", Some(index), key, content);
                }
            }
            out.comments("    ", &entry.remarks);
        }
        out.comments("", &self.closing);
        out
    }
}

/// The keys of `item` that say anything: the `usual` ones in their order, and then the others.
fn in_order<'a>(item: &'a Item, usual: &[&str]) -> Vec<(&'a str, &'a Content)> {
    let filled = item.keys.iter().filter(|(_, content)| !content.is_blank());
    let mut keys: Vec<_> = filled.map(|(key, content)| (key.as_str(), content)).collect();
    keys.sort_by_key(|(key, _)| usual.iter().position(|name| name == key).unwrap_or(usual.len()));
    keys
}

/// `content` on one line. JSON is YAML too, and needs no indenting.
fn inline(key: &str, content: &Content) -> String {
    let as_json = || serde_json::to_string(content).unwrap_or_default();
    let Content::Text(text) = content else { return as_json() };
    let is_no_text = match Field::for_key(key).map(|field| field.about().kind) {
        kind if matches!(kind, Some(ValueKind::Points | ValueKind::Place)) || key == "format" => {
            text.bytes().all(|byte| byte.is_ascii_digit())
        }
        Some(ValueKind::YesOrNo) => text == "true" || text == "false",
        _ => false,
    };
    if is_no_text {
        return text.clone();
    }
    Some(scalar(text)).filter(|written| !written.contains(char::is_control)).unwrap_or_else(as_json)
}

impl Place {
    fn of(entry: Option<usize>, key: &str) -> Self {
        Self { entry, key: Some(key.to_owned()) }
    }
}

impl Written {
    /// Where this `line`, from 1, comes from.
    pub fn place(&self, line: usize) -> Place {
        line.checked_sub(1).and_then(|index| self.places.get(index)).cloned().unwrap_or_default()
    }

    fn line(&mut self, text: &str, place: Place) {
        self.yaml.push_str(text);
        self.yaml.push('\n');
        self.places.push(place);
    }

    fn comments(&mut self, indent: &str, comments: &[String]) {
        for comment in comments {
            self.line(&format!("{indent}#{}", printable(&comment.replace('\t', " "))), Place::default());
        }
    }

    fn pair(&mut self, lead: &str, indent: &str, entry: Option<usize>, key: &str, content: &Content) {
        let name = inline("", &Content::Text(key.to_owned()));
        let Content::List(items) = content else {
            return self.line(&format!("{lead}{name}: {}", inline(key, content)), Place::of(entry, key));
        };
        self.line(&format!("{lead}{name}:"), Place::of(entry, key));
        for item in items.iter().filter(|item| !item.is_blank()) {
            self.line(&format!("{indent}  - {}", inline("", item)), Place::of(entry, key));
        }
    }
}
