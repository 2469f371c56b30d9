//! The first pass over YAML: shapes and positions, within the limits.

use std::collections::HashMap;

use granit_parser::{ErrorKind, Event, Parser};

use super::{Slip, Stop};
use crate::Finding;
use crate::limits::{self, MAX_BYTES, MAX_DEPTH, MAX_ENTRIES, MAX_VALUES};
use crate::read::{Node, Progress, Value};

/// What becomes of the texts that the first pass meets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Texts {
    LeftEmpty,
    Kept,
}

/// How much a node holds once its aliases are expanded.
#[derive(Clone, Copy, Default)]
struct Size {
    bytes: usize,
    values: usize,
    depth: usize,
}

struct Open {
    at: usize,
    anchor: usize,
    children: Vec<Node>,
    size: Size,
}

#[derive(Default)]
struct Outline {
    documents: Vec<Node>,
    open: Vec<Open>,
    anchors: HashMap<usize, (Node, Size)>,
    total: Size,
}

pub(super) fn take(text: &str, texts: Texts, progress: &Progress) -> Result<Vec<Node>, Stop> {
    let mut outline = Outline::default();
    for event in Parser::new_from_str(text) {
        let (event, span) = event.map_err(|error| {
            let at = error.marker().byte_offset().unwrap_or(0);
            match error.kind() {
                ErrorKind::RecursionLimitExceeded => Stop::Limit(limits::too_deep(at)),
                _ => Stop::Slip(Slip { at, complaint: error.info().to_string() }),
            }
        })?;
        let at = span.start.byte_offset().unwrap_or(0);
        progress.report(outline.total.values, 40 * at / text.len().max(1));
        match event {
            Event::Scalar { value, anchor_id, .. } => {
                let size = Size { bytes: value.len(), values: 1, depth: 0 };
                outline.spend(size, at)?;
                let kept = if texts == Texts::Kept { String::from(&*value) } else { String::new() };
                outline.add(Node { at, value: Value::Text(kept) }, size, anchor_id)?;
            }
            Event::Alias { anchor_id, .. } => {
                // An alias that is not known yet lies inside its own anchor, and would never end.
                let &(_, size) = outline.anchors.get(&anchor_id).ok_or_else(|| limits::too_deep(at))?;
                outline.spend(size, at)?;
                outline.add(Node { at, ..outline.anchors[&anchor_id].0.clone() }, size, 0)?;
            }
            Event::SequenceStart { anchor_id, .. } | Event::MappingStart { anchor_id, .. } => {
                let size = Size { bytes: 0, values: 1, depth: 1 };
                outline.spend(size, at)?;
                outline.open.push(Open { at, anchor: anchor_id, children: Vec::new(), size });
            }
            Event::SequenceEnd { .. } => outline.close(Value::list)?,
            Event::MappingEnd { .. } => outline.close(Value::map)?,
            _ => {}
        }
    }
    Ok(outline.documents)
}

impl Outline {
    fn spend(&mut self, size: Size, at: usize) -> Result<(), Finding> {
        self.total.bytes += size.bytes;
        self.total.values += size.values;
        if self.open.len() + size.depth > MAX_DEPTH {
            Err(limits::too_deep(at))
        } else if self.total.bytes > MAX_BYTES {
            Err(limits::too_large(at))
        } else if self.total.values > MAX_VALUES {
            Err(limits::too_many_values(at))
        } else {
            Ok(())
        }
    }

    fn close(&mut self, value: impl FnOnce(Vec<Node>) -> Value) -> Result<(), Finding> {
        let Some(Open { at, anchor, children, size }) = self.open.pop() else { return Ok(()) };
        self.add(Node { at, value: value(children) }, size, anchor)
    }

    fn add(&mut self, node: Node, size: Size, anchor: usize) -> Result<(), Finding> {
        let at = node.at;
        if anchor != 0 {
            self.spend(Size { bytes: 0, ..size }, at)?;
            self.anchors.insert(anchor, (node.clone(), size));
        }
        let siblings = match self.open.last_mut() {
            Some(parent) => {
                parent.size.bytes += size.bytes;
                parent.size.values += size.values;
                parent.size.depth = parent.size.depth.max(size.depth + 1);
                &mut parent.children
            }
            None => &mut self.documents,
        };
        siblings.push(node);
        // This bound is loose enough for a map that has an entry for each key. Validation makes the exact count.
        if siblings.len() > 2 * MAX_ENTRIES + 100 { Err(limits::too_many_entries(at)) } else { Ok(()) }
    }
}
