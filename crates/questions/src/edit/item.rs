//! An entry's keys and values as they are written, unchecked.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Field, Question};

/// An entry, or the head of a pack.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Item {
    /// The values, each under the usual name of its key: `text` for `clue`, and `answer` for `word`.
    pub keys: BTreeMap<String, Content>,
    /// The comments above it, each without its `#`. They may be a heading for the entries that follow too.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub comments: Vec<String>,
    /// The comments inside an entry, which are about that entry alone.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub remarks: Vec<String>,
}

/// A key's value. A number is the text that was typed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Content {
    Text(String),
    List(Vec<Content>),
    Map(BTreeMap<String, Content>),
}

impl Content {
    pub(crate) fn is_blank(&self) -> bool {
        match self {
            Self::Text(text) => text.trim().is_empty(),
            Self::List(items) => items.iter().all(Self::is_blank),
            Self::Map(pairs) => pairs.is_empty(),
        }
    }
}

/// What was read of an entry that was left out of its pack.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct LeftOut {
    /// How many playable entries came before it.
    pub after: usize,
    /// Its keys.
    pub item: Item,
}

impl LeftOut {
    pub(crate) fn new(after: usize, question: &Question) -> Self {
        let content = |field: &Field| {
            let mut values = field.get(question).into_iter().map(Content::Text);
            let content = if field.about().kind.is_list() { Content::List(values.collect()) } else { values.next()? };
            (!content.is_blank()).then(|| (field.key().to_owned(), content))
        };
        Self { after, item: Item { keys: Field::ALL.iter().filter_map(content).collect(), ..Item::default() } }
    }
}
