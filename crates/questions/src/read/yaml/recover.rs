//! Reading on after a syntax error, so that one slip does not hide the others.
//!
//! Each entry and setting is parsed by itself, between stand-ins for its neighbours. The broken
//! ones are blanked, which keeps every position, and what is left is parsed once more. So no byte
//! is parsed more than three times, however many slips there are.

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

use quizzard_messages::message;

use super::blocks::{self, Block, Kind};
use super::{Slip, Stop, load, syntax};
use crate::Finding;
use crate::limits::MAX_ENTRIES;
use crate::read::{Node, Progress};

/// The widest indent at which recovery is tried. Stand-ins are indented like their block, so a wider margin would
/// multiply the work.
const WIDEST_INDENT: usize = 128;

/// Reads the well-formed parts of `text`, whose first syntax error is `first`. Each syntax error is added to
/// `findings`.
pub(super) fn read(
    text: &str,
    first: &Slip,
    findings: &mut Vec<Finding>,
    progress: &Progress,
) -> Result<Vec<Node>, Finding> {
    let alone = || syntax::explain(text, 0..text.len(), first);
    let blocks = blocks::cut(text, 2 * MAX_ENTRIES).ok_or_else(alone)?;
    if blocks.iter().any(|block| block.indent > WIDEST_INDENT) {
        return Err(alone());
    }
    let Sifted { mut slips, sound, .. } = sift(text, &blocks)?;
    if slips.is_empty() {
        return Err(alone());
    }
    let documents = match load(&sound, progress) {
        Ok(documents) => documents,
        Err(Stop::Limit(limit)) => return Err(limit),
        Err(Stop::Slip(slip)) => {
            slips.push(syntax::explain(text, 0..text.len(), &slip));
            Vec::new()
        }
    };
    if documents.is_empty() && slips.len() == 1 {
        return Err(slips.remove(0));
    }
    findings.append(&mut slips);
    Ok(documents)
}

/// Where the entries and settings are that [`read`] leaves out of `text`, and the text with those blanked.
pub(crate) fn unread(text: &str) -> Option<(Vec<Range<usize>>, String)> {
    let blocks = blocks::cut(text, 2 * MAX_ENTRIES)?;
    let Sifted { mut lost, sound, .. } = sift(text, &blocks).ok()?;
    // If even the rest does not parse, nothing at all has been read.
    if load(&sound, &Progress::default()).is_err() {
        lost = blocks.into_iter().filter(|block| block.kind != Kind::Mark).map(|block| block.span).collect();
    }
    Some((lost, sound))
}

struct Sifted {
    /// A finding for each broken block.
    slips: Vec<Finding>,
    /// The broken blocks, and the entries below a broken key.
    lost: Vec<Range<usize>>,
    /// The text with the lost blocks blanked.
    sound: String,
}

fn sift(text: &str, blocks: &[Block]) -> Result<Sifted, Finding> {
    let (mut slips, mut lost) = (Vec::new(), Vec::new());
    let mut sound = String::with_capacity(text.len());
    let (mut anchors, mut lost_anchors) = (HashSet::new(), HashSet::new());
    // The entries under a broken key are dropped with it, because they would otherwise join the list above that key.
    let mut has_lost_key = false;
    for (index, block) in blocks.iter().enumerate() {
        let written = &text[block.span.clone()];
        let precedes_entry = blocks.get(index + 1).is_some_and(|next| next.kind == Kind::Entry);
        let slip = probe(written, block, precedes_entry, &anchors)?;
        if block.kind != Kind::Entry {
            has_lost_key = slip.is_some();
        }
        let is_lost = slip.is_some() || has_lost_key;
        if let Some(slip) = slip {
            let lost_alias = names(written, '*').find(|name| lost_anchors.contains(name) && !anchors.contains(name));
            let finding = match lost_alias {
                Some(name) => {
                    let message = message!("finding-yaml-lost-anchor", name = name);
                    Finding::error("syntax", slip.at, message, message!("fix-yaml-lost-anchor", name = name))
                }
                None => syntax::explain(text, block.span.clone(), &slip),
            };
            let holds_entries = block.kind == Kind::Entry || precedes_entry || is_list_key(written);
            slips.push(if holds_entries { finding.skipping() } else { finding });
        }
        if block.kind == Kind::Mark {
            anchors = HashSet::new();
        }
        sound.push_str(&text[sound.len()..block.span.start]);
        if is_lost {
            lost.push(block.span.clone());
            lost_anchors.extend(names(written, '&'));
            sound.extend(written.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
        } else {
            anchors.extend(names(written, '&'));
            sound.push_str(written);
        }
    }
    sound.push_str(&text[sound.len()..]);
    Ok(Sifted { slips, lost, sound })
}

/// Parses `block` by itself and returns its first syntax error. `written` is the block's text, and `anchors` are those
/// defined above it.
fn probe(written: &str, block: &Block, precedes_entry: bool, anchors: &HashSet<&str>) -> Result<Option<Slip>, Finding> {
    let margin = " ".repeat(block.indent);
    let aliases: BTreeSet<_> = names(written, '*').filter(|name| anchors.contains(name)).collect();
    let defined: String = aliases.into_iter().map(|name| format!("&{name} x, ")).collect();
    let neighbour = format!("{margin}- x: []\n");
    let (before, after) = match block.kind {
        Kind::Mark => return Ok(None),
        Kind::Key => (format!("{margin}x: [{defined}]\n"), ""),
        Kind::Entry => (format!("x: [{defined}]\ny:\n{neighbour}"), if precedes_entry { &neighbour } else { "" }),
    };
    match load(&[&before, written, after].concat(), &Progress::default()) {
        Ok(_) => Ok(None),
        Err(Stop::Limit(limit)) => Err(limit.placed(block.span.start)),
        Err(Stop::Slip(slip)) => {
            let offset = slip.at.saturating_sub(before.len()).min(written.trim_end().len());
            Ok(Some(Slip { at: block.span.start + offset, ..slip }))
        }
    }
}

/// The words in `written` that follow `sign`: possible anchors for `&`, and possible aliases for `*`.
fn names(written: &str, sign: char) -> impl Iterator<Item = &str> {
    let words = written.split(|c: char| c.is_whitespace() || "[]{},".contains(c));
    let is_name = |name: &&str| !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
    words.filter_map(move |word| word.strip_prefix(sign)).filter(is_name)
}

fn is_list_key(written: &str) -> bool {
    let key = written.split(':').next().unwrap_or_default().trim();
    ["questions", "words"].iter().any(|name| key.eq_ignore_ascii_case(name))
}
