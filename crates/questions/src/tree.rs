//! Nested data with positions. Every scalar is text, exactly as typed.

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(crate) at: usize,
    pub(crate) value: Value,
}

#[derive(Clone, Debug)]
pub(crate) enum Value {
    Text(String),
    List(Vec<Node>),
    /// In file order, with repeated keys kept.
    Map(Vec<(Node, Node)>),
}

impl Node {
    pub(crate) fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.text().is_some_and(|text| matches!(text.trim(), "" | "~"))
    }

    /// This node as a key: trimmed and in lower case.
    pub(crate) fn key(&self) -> String {
        self.text().unwrap_or_default().trim().to_lowercase()
    }
}
