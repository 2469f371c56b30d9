//! YAML's merge key: `<<: *defaults`, or `<<: [*first, *second]`.

use std::collections::HashSet;
use std::mem;

use crate::Field;
use crate::read::{Node, Value};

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
    let mut given: HashSet<_> = own.iter().map(|(key, _)| usual_name(key)).collect();
    for mut defaults in merges.into_iter().flat_map(|(_, value)| maps(value)) {
        defaults.retain(|(key, _)| !given.contains(&usual_name(key)));
        given.extend(defaults.iter().map(|(key, _)| usual_name(key)));
        pairs.append(&mut defaults);
    }
    pairs.extend(own);
    pairs.shrink_to_fit();
}

/// The name of `key` as a pack reads it, so that `Clue` and `text` are the same name.
fn usual_name(key: &Node) -> String {
    let name = key.key();
    Field::for_key(&name).map_or(name, |field| field.key().to_owned())
}

fn is_merge((key, value): &(Node, Node), text: &str) -> bool {
    let is_unquoted = || text.get(key.at..).is_some_and(|rest| rest.starts_with("<<"));
    let is_map = |node: &Node| node.pairs().is_some();
    let holds_maps = || is_map(value) || value.items().is_some_and(|items| items.iter().all(is_map));
    key.text() == Some("<<") && is_unquoted() && holds_maps()
}

fn maps(node: Node) -> Vec<Pairs> {
    match node.value {
        Value::Text(_) => Vec::new(),
        Value::List(items) => items.into_iter().flat_map(maps).collect(),
        Value::Map(pairs) => vec![pairs],
    }
}
