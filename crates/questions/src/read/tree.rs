//! Nested data with positions. Every scalar is text, exactly as typed.

/// A value with its position.
#[derive(Clone, Debug)]
pub struct Node {
    /// Its byte offset in the source.
    pub at: usize,
    /// What it holds.
    pub value: Value,
}

/// What a [`Node`] holds.
#[derive(Clone, Debug)]
pub enum Value {
    /// A scalar.
    Text(String),
    /// A sequence.
    List(Vec<Node>),
    /// In file order, with repeated keys kept.
    Map(Vec<(Node, Node)>),
}

impl Value {
    /// A list of `items`, with no room to spare: a file may have a million short ones.
    pub fn list(mut items: Vec<Node>) -> Self {
        items.shrink_to_fit();
        Self::List(items)
    }

    /// A map of `children`, which are keys and values in turn.
    pub fn map(children: Vec<Node>) -> Self {
        let mut pairs = Vec::with_capacity(children.len() / 2);
        let mut children = children.into_iter();
        pairs.extend(std::iter::from_fn(|| children.next().zip(children.next())));
        Self::Map(pairs)
    }
}

impl Node {
    /// Its text, unless it is a list or a map.
    pub fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }

    /// Whether it is a blank text, or `~`.
    pub fn is_empty(&self) -> bool {
        self.text().is_some_and(|text| matches!(text.trim(), "" | "~"))
    }

    /// This node as a key: trimmed and in lower case.
    pub fn key(&self) -> String {
        self.text().unwrap_or_default().trim().to_lowercase()
    }
}
