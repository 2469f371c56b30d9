//! From a YAML pack's text to its manuscript.

use std::collections::{BTreeMap, HashSet};

use super::{Content, Item, Manuscript};
use crate::draft::{Draft, Field};
use crate::limits::MAX_BYTES;
use crate::options::ReadOptions;
use crate::pack::Pack;
use crate::source::{Source, restore};
use crate::tree::{Node, Value};
use crate::{encoding, native, yaml};

impl Manuscript {
    /// The manuscript of `file`, if that is one of Quizzard's own packs, in a format that this release knows.
    pub fn read(file: &[u8]) -> Option<Self> {
        let options = ReadOptions::default();
        let decoded =
            encoding::decode(file, &options, &mut Draft::default()).ok().filter(|_| file.len() <= MAX_BYTES)?;
        let text = Source::new(&decoded).text;
        let mut slips = Vec::new();
        let mut documents = yaml::parse(&text, &mut slips, &options).ok()?;
        let mut reader = Reader::default();
        let mut rejoined = Vec::new();
        for document in &mut documents {
            yaml::cuts::rejoin(document, "", &text, &mut rejoined);
        }
        reader.manuscript.is_partial = !slips.is_empty();
        for document in &documents {
            reader.add_document(Some(document).filter(|document| native::claims(document))?)?;
        }
        reader.add_comments(&text, &rejoined.iter().map(|rest| rest.end).collect());
        Some(reader.manuscript)
    }

    /// The manuscript of what is playable in a file of any format.
    pub fn of_pack(pack: &Pack) -> Self {
        Self::read(pack.to_yaml().as_bytes()).unwrap_or_default()
    }
}

#[derive(Default)]
struct Reader {
    manuscript: Manuscript,
    /// Where each entry is in the text.
    starts: Vec<usize>,
}

impl Reader {
    fn add_document(&mut self, document: &Node) -> Option<()> {
        let Value::Map(pairs) = &document.value else { return self.add_entries(document) };
        for (key, value) in pairs {
            match key.key().as_str() {
                "questions" | "words" if value.is_empty() => {}
                "questions" | "words" => self.manuscript.is_partial |= self.add_entries(value).is_none(),
                name => {
                    if name == "format" {
                        native::check_format(value).ok()?;
                    }
                    let mut keys = std::mem::take(&mut self.manuscript.head.keys);
                    self.insert(&mut keys, name, value);
                    self.manuscript.head.keys = keys;
                }
            }
        }
        Some(())
    }

    fn add_entries(&mut self, list: &Node) -> Option<()> {
        let Value::List(items) = &list.value else { return None };
        for item in items {
            let mut keys = BTreeMap::new();
            if let Value::Map(pairs) = &item.value {
                for (key, value) in pairs {
                    let usual = Field::for_key(&key.key()).map(Field::key);
                    self.insert(&mut keys, usual.or(key.text()).unwrap_or_default(), value);
                }
            } else {
                self.insert(&mut keys, Field::Answer.key(), item);
            }
            self.starts.push(item.at);
            self.manuscript.entries.push(Item { keys, comments: Vec::new() });
        }
        Some(())
    }

    /// Of two values for one key, the first is kept.
    fn insert(&mut self, keys: &mut BTreeMap<String, Content>, name: &str, value: &Node) {
        let content = match &value.value {
            _ if value.is_empty() => Content::Text(String::new()),
            _ => self.content(value),
        };
        self.manuscript.is_partial |= *keys.entry(restore(name).into()).or_insert_with(|| content.clone()) != content;
    }

    fn content(&mut self, node: &Node) -> Content {
        match &node.value {
            Value::Text(text) => Content::Text(restore(text).into()),
            Value::List(items) => Content::List(items.iter().map(|item| self.content(item)).collect()),
            Value::Map(pairs) => {
                let mut keys = BTreeMap::new();
                for (key, value) in pairs {
                    self.insert(&mut keys, key.text().unwrap_or_default(), value);
                }
                Content::Map(keys)
            }
        }
    }

    /// A comment on a line of its own goes with the entry that it stands above, and any other with
    /// the entry that it is in. Those that end at one of `text_ends` have been taken as part of a text.
    fn add_comments(&mut self, text: &str, text_ends: &HashSet<usize>) {
        let line_start = |at: usize| text[..at].rfind('\n').map_or(0, |end| end + 1);
        let first_lines: Vec<_> = self.starts.iter().map(|&at| line_start(text.floor_char_boundary(at))).collect();
        // From the end, because a comment belongs to whatever those below it belong to.
        let mut next_content = text.len();
        let mut below = text.len();
        for comment in yaml::comments(text).into_iter().rev().filter(|comment| !text_ends.contains(&comment.end)) {
            let between = &text[comment.end..below];
            if let Some(offset) = between.find(|c: char| !c.is_whitespace()) {
                next_content = line_start(comment.end + offset);
            }
            below = comment.start;
            let is_alone = text[line_start(comment.start)..comment.start].trim().is_empty();
            let line = if is_alone { next_content } else { line_start(comment.start) };
            let owner = match first_lines.partition_point(|&first| first <= line).checked_sub(1) {
                Some(_) if line == text.len() => &mut self.manuscript.closing,
                Some(entry) => &mut self.manuscript.entries[entry].comments,
                None => &mut self.manuscript.head.comments,
            };
            owner.push(restore(&text[comment.start + 1..comment.end]).trim_end().to_owned());
        }
        let Manuscript { head, entries, closing, .. } = &mut self.manuscript;
        for comments in entries.iter_mut().chain([head]).map(|item| &mut item.comments).chain([closing]) {
            comments.reverse();
        }
    }
}
