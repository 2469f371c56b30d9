//! How large a pack an editor accepts. Each check runs before the memory that it guards is allocated.

use std::collections::BTreeMap;
use std::fmt;

use quizzard_messages::message;
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use super::editable_pack::EditablePack;
use super::item::Content;
use crate::limits::{MAX_EDITED_ENTRIES, MAX_EDITED_VALUES, json_structure};
use crate::read::{Draft, Node, Progress, Source, Value, encoding, yaml};

/// The error for a pack that is small enough to play, but too large to edit. Its message names the limits.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("{}", message!("finding-too-large-to-edit", entries = MAX_EDITED_ENTRIES, values = MAX_EDITED_VALUES))]
pub struct TooLargeToEdit;

fn require(fits: bool) -> Result<(), TooLargeToEdit> {
    if fits { Ok(()) } else { Err(TooLargeToEdit) }
}

/// Each of these fails if an editable pack would be past an editor's limits.
#[allow(clippy::missing_errors_doc)]
impl EditablePack {
    /// Checks a YAML `file` that is to be [read](Self::read), or has been [written](Self::write).
    pub fn check_file_size(file: &[u8]) -> Result<(), TooLargeToEdit> {
        let count = |marks: &[u8]| file.iter().filter(|byte| marks.contains(byte)).count();
        // Every entry, value and comment needs one of these marks, unless an alias repeats it.
        let may_have_aliases = file.contains(&b'&') && file.contains(&b'*');
        if count(b"-:,?[{#") <= MAX_EDITED_ENTRIES && !may_have_aliases {
            return Ok(());
        }
        let Ok(decoded) = encoding::decode(file, None, None, &mut Draft::default()) else { return Ok(()) };
        let documents = match yaml::parse(&Source::new(&decoded).text, &mut Vec::new(), &Progress::default()) {
            Ok(documents) => documents,
            Err(finding) => return require(finding.code != "limit"),
        };
        let entries: usize = documents.iter().map(count_entries).sum();
        let values = documents.iter().map(count_values).sum::<usize>() + count(b"#");
        require(entries <= MAX_EDITED_ENTRIES && values <= MAX_EDITED_VALUES)
    }

    /// Checks, roughly, `json` that holds an editable pack and has yet to be parsed.
    pub fn check_json_size(json: &[u8]) -> Result<(), TooLargeToEdit> {
        let count = |marks: &[u8]| json_structure(json).filter(|(_, byte)| marks.contains(byte)).count();
        // The bounds are loose, because an entry is two objects and has a few more marks than values. Objects have
        // their own bound, because one costs far more memory than a text.
        require(count(b"{") <= 3 * MAX_EDITED_ENTRIES && count(b"[:,") <= 2 * MAX_EDITED_VALUES)
    }

    /// Checks a number of `entries`, in which blank and unplayable ones count too.
    pub fn check_length(entries: usize) -> Result<(), TooLargeToEdit> {
        require(entries <= MAX_EDITED_ENTRIES)
    }
}

fn count_entries(document: &Node) -> usize {
    match &document.value {
        Value::Text(_) => 0,
        Value::List(entries) => entries.len(),
        Value::Map(pairs) => pairs.iter().map(|(_, value)| count_entries(value)).sum(),
    }
}

fn count_values(node: &Node) -> usize {
    1 + match &node.value {
        Value::Text(_) => 0,
        Value::List(items) => items.iter().map(count_values).sum(),
        Value::Map(pairs) => pairs.iter().map(|(key, value)| count_values(key) + count_values(value)).sum::<usize>(),
    }
}

/// This is written by hand, because the derived code for an untagged enum copies the whole value at each level of
/// nesting.
impl<'de> Deserialize<'de> for Content {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyContent)
    }
}

struct AnyContent;

impl<'de> Visitor<'de> for AnyContent {
    type Value = Content;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a text, a list, or keys with values")
    }

    fn visit_str<E>(self, text: &str) -> Result<Content, E> {
        Ok(Content::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Content, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(items)).map(Content::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, pairs: A) -> Result<Content, A::Error> {
        BTreeMap::deserialize(MapAccessDeserializer::new(pairs)).map(Content::Map)
    }
}
