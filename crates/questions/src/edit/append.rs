//! Adding an entry to a pack's text, and leaving the rest as its author wrote it.

use quizzard_core::Entry;
use quizzard_messages::message;

use crate::limits::{MAX_BYTES, MAX_ENTRIES};
use crate::read::draft::Draft;
use crate::read::encoding;
use crate::read::native;
use crate::read::source::{Source, restore};
use crate::read::tree::{Node, Value};
use crate::read::yaml;
use crate::write;

/// The error when an entry cannot be added, because the file is not a well-formed YAML pack or is full.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
#[non_exhaustive]
pub struct AppendError(Obstacle);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Obstacle {
    #[error("{}", message!("append-malformed"))]
    Malformed,
    #[error("{}", message!("append-full"))]
    Full,
}

const MALFORMED: AppendError = AppendError(Obstacle::Malformed);
const FULL: AppendError = AppendError(Obstacle::Full);

/// The YAML pack in `file` with `entry` added. Its comments, layout and line ends are kept.
///
/// # Errors
///
/// Fails if `file` is not a well-formed YAML pack, or the entry would take it past a limit.
pub fn append_entry(file: &[u8], entry: &Entry) -> Result<String, AppendError> {
    let raw = encoding::decode(file, None, None, &mut Draft::default()).map_err(|_| MALFORMED)?;
    let mut text = Source::new(&raw).text;
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    let (documents, before) = read(&text).ok_or(MALFORMED)?;
    if before.entries.len() >= MAX_ENTRIES {
        return Err(FULL);
    }
    let lines = write::lines(entry, before.mode);
    let fresh = write::item(&lines, "  ");

    let in_place = match documents.last().and_then(|document| end_of_list(&text, document)) {
        Some((at, indent)) => format!("{}{}{}", &text[..at], write::item(&lines, indent), &text[at..]),
        None => format!("{text}questions:\n{fresh}"),
    };
    // A list in [brackets] cannot take a block entry, but a further document always can.
    let attempts = [in_place, format!("{text}---\nquestions:\n{fresh}")];
    let grew = |text: &String| read(text).is_some_and(|(_, after)| after.entries.len() == before.entries.len() + 1);
    let grown = attempts.into_iter().find(grew).ok_or(MALFORMED)?;
    let grown = restore(&grown).replace('\n', if raw.contains("\r\n") { "\r\n" } else { "\n" });
    if grown.len() > MAX_BYTES { Err(FULL) } else { Ok(grown) }
}

fn read(text: &str) -> Option<(Vec<Node>, Draft)> {
    let documents = yaml::parse_whole(text)?;
    let mut draft = Draft::default();
    for document in &documents {
        native::read(Some(document).filter(|document| native::claims(document))?.clone(), &mut draft).ok()?;
    }
    Some((documents, draft))
}

/// Where the next entry of the document's list goes, and how it is indented.
fn end_of_list<'a>(text: &'a str, document: &Node) -> Option<(usize, &'a str)> {
    let line_start = |at: usize| text[..at].rfind('\n').map_or(0, |end| end + 1);
    let (list, end) = match &document.value {
        Value::Map(pairs) => {
            let index = pairs.iter().rposition(|(key, _)| key.key() == "questions")?;
            (&pairs[index].1, pairs.get(index + 1).map_or(text.len(), |(next, _)| line_start(next.at)))
        }
        _ => (document, text.len()),
    };
    // Blank lines and comments at the margin belong to whatever comes next.
    let after =
        text[..end].split_inclusive('\n').rev().take_while(|line| line.trim().is_empty() || line.starts_with('#'));
    let first = &text[line_start(list.at)..];
    let indent = if list.is_empty() { "  " } else { &first[..first.len() - first.trim_start_matches(' ').len()] };
    Some((end - after.map(str::len).sum::<usize>(), indent))
}
