//! From a YAML pack's text to its editable pack.

use std::collections::{BTreeMap, HashSet, VecDeque};
use std::ops::Range;

use quizzard_messages::message;

use super::{Content, EditablePack, Item};
use crate::fields::is_pack_key;
use crate::limits::MAX_BYTES;
use crate::read::{Draft, Node, Progress, Source, Value, encoding, is_within, line_start, native, restore, yaml};
use crate::{Field, Pack};

impl EditablePack {
    /// The editable pack of `file`, if that is one of Quizzard's own packs, in a format that this release knows.
    pub fn read(file: &[u8]) -> Option<Self> {
        let decoded =
            encoding::decode(file, None, None, &mut Draft::default()).ok().filter(|_| file.len() <= MAX_BYTES)?;
        let text = Source::new(&decoded).text;
        let mut slips = Vec::new();
        let mut documents = yaml::parse(&text, &mut slips, &Progress::default()).ok()?;
        let (unread, sound) = if slips.is_empty() { (Vec::new(), text.clone()) } else { yaml::unread(&text)? };
        let mut rejoined = Vec::new();
        for document in &mut documents {
            yaml::cuts::rejoin(document, "", &text, &mut rejoined);
        }
        // Text after a `#` that was rejoined to its value must not also be kept as a comment.
        let text_ends: HashSet<_> = rejoined.iter().map(|rest| rest.end).collect();
        let mut comments = yaml::comments(&sound);
        comments.retain(|comment| !text_ends.contains(&comment.end) && !is_within(&unread, comment.start));

        let mut reader = Reader { text: &text, unread: unread.into(), ..Reader::default() };
        for document in &documents {
            reader.add_document(Some(document).filter(|document| native::claims(document))?)?;
        }
        reader.add_unread_before(text.len());
        reader.add_comments(comments);
        Some(reader.editable)
    }

    /// The editable pack of what is playable in a file of any format.
    pub fn of_pack(pack: &Pack) -> Self {
        Self::read(pack.to_yaml().as_bytes()).unwrap_or_default()
    }
}

#[derive(Default)]
struct Reader<'a> {
    text: &'a str,
    /// The parts of the text that are not valid YAML, and have yet to be added.
    unread: VecDeque<Range<usize>>,
    editable: EditablePack,
    /// Where each entry is in the text.
    starts: Vec<usize>,
    /// The entries that were made of unread parts. Their clues already have all the comments inside them.
    made_of_unread: HashSet<usize>,
}

impl Reader<'_> {
    fn add_document(&mut self, document: &Node) -> Option<()> {
        let Value::Map(pairs) = &document.value else { return self.add_entries(document) };
        for (key, value) in pairs {
            match key.key().as_str() {
                "questions" | "words" if value.is_empty() => {}
                "questions" | "words" if value.items().is_some() => self.add_entries(value)?,
                "questions" | "words" => {
                    self.editable.is_partial = true;
                    self.add_entry(value);
                }
                name => {
                    if name == "format" {
                        native::check_format(value).ok()?;
                    }
                    let mut keys = std::mem::take(&mut self.editable.head.keys);
                    self.insert(&mut keys, name, value);
                    self.editable.head.keys = keys;
                }
            }
        }
        Some(())
    }

    fn add_entries(&mut self, list: &Node) -> Option<()> {
        list.items()?.iter().for_each(|item| self.add_entry(item));
        Some(())
    }

    fn add_entry(&mut self, item: &Node) {
        self.add_unread_before(item.at);
        let mut keys = BTreeMap::new();
        if let Value::Map(pairs) = &item.value {
            for (key, value) in pairs {
                let name = Field::for_key(&key.key()).map_or_else(|| key_as_text(key), |field| field.key().to_owned());
                self.insert(&mut keys, &name, value);
            }
        } else {
            self.insert(&mut keys, Field::Answer.key(), item);
        }
        self.starts.push(item.at);
        self.editable.entries.push(Item { keys, ..Item::default() });
    }

    /// Makes each unread part before `at` the clue of a new entry. That entry has no answer, so it is not played until
    /// the author mends it.
    fn add_unread_before(&mut self, at: usize) {
        while let Some(span) = self.unread.front().filter(|span| span.start < at).cloned() {
            self.unread.pop_front();
            let written = self.text[span.clone()].trim();
            let lines = written.strip_prefix("- ").unwrap_or(written).lines().map(str::trim);
            let clue = Content::Text(restore(&Vec::from_iter(lines).join("\n")).into());
            let keys = [(Field::Text.key().to_owned(), clue)].into();
            let remarks = vec![format!(" {}", message!("author-unread"))];
            self.made_of_unread.insert(self.starts.len());
            self.starts.push(span.start);
            self.editable.entries.push(Item { keys, remarks, ..Item::default() });
            self.editable.is_partial = true;
        }
    }

    /// A second value for one key is kept under a numbered name, such as `answer (2)`.
    fn insert(&mut self, keys: &mut BTreeMap<String, Content>, name: &str, value: &Node) {
        let is_known = Field::for_key(name).is_some() || is_pack_key(name);
        let content = match &value.value {
            // An unknown key with no value gets `~`. Blank values are not written back, which would lose the author's
            // words in `- Name this animal:`.
            _ if value.is_empty() && !is_known => Content::Text("~".into()),
            _ if value.is_empty() => Content::Text(String::new()),
            _ => self.content(value),
        };
        let mut name = restore(name).into_owned();
        if keys.get(&name).is_some_and(|first| *first != content) {
            self.editable.is_partial = true;
            // Counting from the number of keys finds a free name at once, however often the key is repeated.
            let mut numbered = [2].into_iter().chain(keys.len()..).map(|number| format!("{name} ({number})"));
            let free = numbered.find(|numbered| !keys.contains_key(numbered));
            name = free.unwrap_or_default();
        }
        keys.insert(name, content);
    }

    fn content(&mut self, node: &Node) -> Content {
        match &node.value {
            Value::Text(text) => Content::Text(restore(text).into()),
            Value::List(items) => Content::List(items.iter().map(|item| self.content(item)).collect()),
            Value::Map(pairs) => {
                let mut keys = BTreeMap::new();
                for (key, value) in pairs {
                    let name = key_as_text(key);
                    self.insert(&mut keys, &name, value);
                }
                Content::Map(keys)
            }
        }
    }

    /// Attaches each comment to the head, an entry or the end of the pack. A comment on its own line goes above the
    /// next entry, unless it is indented under the previous one. An indented comment, like any other comment inside an
    /// entry, becomes a remark on that entry.
    fn add_comments(&mut self, comments: Vec<Range<usize>>) {
        let text = self.text;
        let indent = |line: usize| text[line..].bytes().take_while(|byte| *byte == b' ').count();
        let first_lines: Vec<_> =
            self.starts.iter().map(|&at| line_start(text, text.floor_char_boundary(at))).collect();
        let entry_at = |line: usize| first_lines.partition_point(|&first| first <= line).checked_sub(1);

        // For each comment, find where the next line with real content starts. Working backwards takes only one pass.
        let mut next_contents = vec![text.len(); comments.len()];
        let (mut next_content, mut below) = (text.len(), text.len());
        for (index, comment) in comments.iter().enumerate().rev() {
            if let Some(offset) = text[comment.end..below].find(|c: char| !c.is_whitespace()) {
                next_content = line_start(text, comment.end + offset);
            }
            (next_contents[index], below) = (next_content, comment.start);
        }

        let EditablePack { head, entries, closing, .. } = &mut self.editable;
        for (comment, next_content) in comments.into_iter().zip(next_contents) {
            let line = line_start(text, comment.start);
            let is_alone = text[line..comment.start].trim().is_empty();
            let is_inside = |entry: usize| {
                !self.made_of_unread.contains(&entry) && (!is_alone || indent(line) > indent(first_lines[entry]))
            };
            let next_entry = first_lines.binary_search(&next_content).ok().filter(|_| is_alone);
            let owner = match (entry_at(line), next_entry) {
                (Some(entry), _) if is_inside(entry) => &mut entries[entry].remarks,
                (_, Some(next)) => &mut entries[next].comments,
                (Some(entry), None) => match entries.get_mut(entry + 1) {
                    Some(next) => &mut next.comments,
                    None => &mut *closing,
                },
                (None, None) => &mut head.comments,
            };
            owner.push(restore(&text[comment.start + 1..comment.end]).trim_end().to_owned());
        }
    }
}

/// The texts in `key`, joined by spaces. A key can be a map, because YAML reads `{{gap}}` as a map inside a map.
fn key_as_text(key: &Node) -> String {
    let parts: Vec<_> = match &key.value {
        Value::Text(name) => return name.clone(),
        Value::List(items) => items.iter().collect(),
        Value::Map(pairs) => {
            pairs.iter().flat_map(|(key, value)| [key, value]).filter(|part| !part.is_empty()).collect()
        }
    };
    Vec::from_iter(parts.into_iter().map(key_as_text)).join(" ")
}
