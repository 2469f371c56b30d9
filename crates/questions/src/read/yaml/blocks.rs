//! Cutting YAML that does not parse into its entries and settings, by how its lines are indented.

use std::collections::HashMap;
use std::ops::Range;

use super::line::{self, YamlLine};
use crate::Field;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// An item of a list.
    Entry,
    /// A key with its value, less the entries below it.
    Key,
    /// `---` and the like.
    Mark,
}

/// Whole lines that should be YAML by themselves.
pub(super) struct Block {
    pub(super) kind: Kind,
    pub(super) span: Range<usize>,
    /// The block's indent. An entry gets the usual indent of its list, even if the entry itself is indented wrongly.
    pub(super) indent: usize,
}

/// The block that the next line may belong to.
struct Current<'a> {
    kind: Kind,
    first: YamlLine<'a>,
    /// Whether a list or a text of several lines has been opened in it.
    has_nested: bool,
}

/// The blocks of `text` in order, unless there are more than `most`.
pub(super) fn cut(text: &str, most: usize) -> Option<Vec<Block>> {
    let mut blocks: Vec<Block> = Vec::new();
    let mut current = None::<Current<'_>>;
    for line in line::within(text, 0..text.len()).filter(YamlLine::has_content) {
        if let Some(kind) = starts(&line, current.as_ref()) {
            // A document written in brackets cannot be cut, because none of its lines is valid YAML by itself.
            let opens_document = current.as_ref().is_none_or(|block| block.kind == Kind::Mark);
            let is_bracketed = opens_document && line.body().starts_with(['[', '{']);
            if is_bracketed || blocks.len() == most {
                return None;
            }
            blocks.push(Block { kind, span: line.span(), indent: line.indent() });
            current = Some(Current { kind, first: line, has_nested: false });
        }
        blocks.last_mut()?.span.end = line.span().end;
        current.as_mut()?.has_nested |= line.opens_nested();
    }
    for list in blocks.chunk_by_mut(|a, b| a.kind == Kind::Entry && b.kind == Kind::Entry) {
        align(list);
    }
    Some(blocks)
}

/// The kind of block that `line` starts, if it is not part of the `current` one.
fn starts(line: &YamlLine<'_>, current: Option<&Current<'_>>) -> Option<Kind> {
    let kind = match line {
        _ if line.is_mark() => return Some(Kind::Mark),
        _ if line.has_dash() => Kind::Entry,
        _ => Kind::Key,
    };
    let Some(Current { kind: within, first, has_nested }) = current else { return Some(kind) };
    let is_deeper = line.indent() > first.indent();
    let field = line.key().and_then(|key| Field::for_key(&key.to_lowercase()));
    let is_new = match (within, kind) {
        (Kind::Mark, _) | (_, Kind::Mark) => true,
        (Kind::Key, Kind::Entry) => !is_deeper || first.value().is_empty() || first.key().is_none(),
        (Kind::Key, Kind::Key) => !is_deeper && !line.body().starts_with([']', '}']),
        (Kind::Entry, Kind::Entry) => {
            // This dash starts either the next entry or an item of a list, such as `wrong`, inside the current one.
            let has_entry_key = field.is_some();
            if line.tab().is_some() {
                // A tab has no known width, so the indent tells nothing. The line is an item only if a list is
                // open and the line has no key of an entry.
                has_entry_key || !has_nested
            } else {
                // An item is indented at least as far as its entry's keys. So is an entry that was indented too
                // far, which shows itself by having an entry's key where no list is open.
                let is_left_of_keys = line.indent() < first.indent() + "- ".len();
                is_left_of_keys || has_entry_key && !has_nested
            }
        }
        (Kind::Entry, Kind::Key) => {
            let is_of_entry = field.is_some_and(|field| field != Field::Mode) || line.tab().is_some();
            line.key().is_some() && !is_deeper && !is_of_entry
        }
    };
    is_new.then_some(kind)
}

/// Gives every block in `list` the commonest indent among them. On a tie, the indent that comes first wins.
fn align(list: &mut [Block]) {
    let mut counts = HashMap::<usize, usize>::new();
    for block in &*list {
        *counts.entry(block.indent).or_default() += 1;
    }
    let usual = list.iter().rev().map(|block| block.indent).max_by_key(|indent| counts[indent]);
    for block in list {
        block.indent = usual.unwrap_or(block.indent);
    }
}
