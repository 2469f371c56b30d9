//! Adding an entry to a pack's text, and leaving the rest as its author wrote it.

use quizzard_core::Entry;
use quizzard_messages::message;

use crate::limits::{MAX_BYTES, MAX_ENTRIES};
use crate::read::{Draft, Node, Source, Value, encoding, line_start, native, restore, yaml};
use crate::write;

/// Why an entry cannot be added to a pack.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AppendError {
    /// The file is not a well-formed YAML pack.
    #[error("{}", message!("append-malformed"))]
    Malformed,
    /// The entry would take the file past a limit.
    #[error("{}", message!("append-full"))]
    Full,
}

/// The YAML pack in `file` with `entry` added. Its comments, layout and line ends are kept.
///
/// # Errors
///
/// Fails if `file` is not a well-formed YAML pack, or the entry would take it past a limit.
pub fn append_entry(file: &[u8], entry: &Entry) -> Result<String, AppendError> {
    let raw = encoding::decode(file, None, None, &mut Draft::default()).map_err(|_| AppendError::Malformed)?;
    let mut text = Source::new(&raw).text;
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    let (documents, before) = read(&text).ok_or(AppendError::Malformed)?;
    if before.entries.len() >= MAX_ENTRIES {
        return Err(AppendError::Full);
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
    let grown = attempts.into_iter().find(grew).ok_or(AppendError::Malformed)?;
    let grown = restore(&grown).replace('\n', if raw.contains("\r\n") { "\r\n" } else { "\n" });
    if grown.len() > MAX_BYTES { Err(AppendError::Full) } else { Ok(grown) }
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
    let (list, end) = match &document.value {
        Value::Map(pairs) => {
            let index = pairs.iter().rposition(|(key, _)| key.key() == "questions")?;
            (&pairs[index].1, pairs.get(index + 1).map_or(text.len(), |(next, _)| line_start(text, next.at)))
        }
        _ => (document, text.len()),
    };
    // Blank lines and comments at the margin belong to whatever comes next.
    let after =
        text[..end].split_inclusive('\n').rev().take_while(|line| line.trim().is_empty() || line.starts_with('#'));
    let first = &text[line_start(text, list.at)..];
    let indent = if list.is_empty() { "  " } else { &first[..first.len() - first.trim_start_matches(' ').len()] };
    Some((end - after.map(str::len).sum::<usize>(), indent))
}
