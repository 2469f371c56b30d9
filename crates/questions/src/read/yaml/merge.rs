//! YAML's merge key: `<<: *defaults`, or `<<: [*first, *second]`.

use std::collections::HashSet;
use std::mem;

use crate::fields::Field;
use crate::read::tree::{Node, Value};

type Pairs = Vec<(Node, Node)>;

/// Replaces each merge key under `node` with the pairs that it stands for. A map's own keys win,
/// and then those of the earlier map.
pub(super) fn resolve(node: &mut Node, text: &str) {
    let pairs = match &mut node.value {
        Value::Text(_) => return,
        Value::List(items) => return items.iter_mut().for_each(|item| resolve(item, text)),
        Value::Map(pairs) => pairs,
    };
    for (_, value) in pairs.iter_mut() {
        resolve(value, text);
    }
    if !pairs.iter().any(|pair| is_merge(pair, text)) {
        return;
    }
    let (merges, own): (Pairs, Pairs) = mem::take(pairs).into_iter().partition(|pair| is_merge(pair, text));
    let mut given: HashSet<_> = own.iter().map(|(key, _)| Name::of(key)).collect();
    for mut defaults in merges.into_iter().flat_map(|(_, value)| maps(value)) {
        defaults.retain(|(key, _)| !given.contains(&Name::of(key)));
        given.extend(defaults.iter().map(|(key, _)| Name::of(key)));
        pairs.append(&mut defaults);
    }
    pairs.extend(own);
    pairs.shrink_to_fit();
}

/// A key as a pack reads it, so that `Clue` and `text` are the same name.
#[derive(PartialEq, Eq, Hash)]
enum Name {
    Field(usize),
    Other(String),
}

impl Name {
    fn of(key: &Node) -> Self {
        let name = key.key();
        Field::for_key(&name).map_or(Self::Other(name), |field| Self::Field(field as usize))
    }
}

fn is_merge((key, value): &(Node, Node), text: &str) -> bool {
    let is_unquoted = || text.get(key.at..).is_some_and(|rest| rest.starts_with("<<"));
    let is_map = |node: &Node| matches!(node.value, Value::Map(_));
    let holds_maps = || match &value.value {
        Value::List(items) => items.iter().all(is_map),
        _ => is_map(value),
    };
    key.text() == Some("<<") && is_unquoted() && holds_maps()
}

fn maps(node: Node) -> Vec<Pairs> {
    match node.value {
        Value::Text(_) => Vec::new(),
        Value::List(items) => items.into_iter().flat_map(maps).collect(),
        Value::Map(pairs) => vec![pairs],
    }
}
