//! Word documents, as the plain text that one would type in their place.

use std::collections::HashMap;
use std::path::Path;

use quick_xml::events::BytesStart;
use quizzard_messages::message;
use quizzard_questions::Finding;
use quizzard_questions::read::Source;

use super::archive::{Archive, damaged};
use super::scripts;
use super::xml::{self, Step, attribute};
use crate::plain_text::lines;
use crate::{ImportDraft, ReadOptions};

/// The parts that may hold a document's body. Word on the web uses the second name.
const BODIES: [&str; 2] = ["word/document.xml", "word/document2.xml"];
/// The elements that are skipped: tracked deletions, pronunciations above a word, and the second copy of a text box.
const UNREAD: [&str; 4] = ["del", "moveFrom", "rt", "Fallback"];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Role {
    #[default]
    Text,
    Heading,
    Item,
}

#[derive(Default)]
struct Paragraph {
    role: Role,
    text: String,
}

/// A stretch of text with one formatting.
#[derive(Default)]
struct Run {
    text: String,
    alignment: String,
    is_hidden: bool,
}

#[derive(Default)]
struct Writer {
    /// The role of each style, by the style's id.
    roles: HashMap<String, Role>,
    text: String,
    /// The open paragraphs. This and `rows` are stacks, because a text box puts paragraphs inside a paragraph, and a
    /// cell may hold a table.
    paragraphs: Vec<Paragraph>,
    rows: Vec<Vec<String>>,
    run: Run,
    has_pictures: bool,
}

pub(crate) fn is_document(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK") && BODIES.iter().any(|name| Archive::lists(bytes, name))
}

pub(crate) fn read(
    path: &Path,
    bytes: &[u8],
    options: &ReadOptions,
    source: &mut Source,
    draft: &mut ImportDraft,
) -> Result<(), Finding> {
    let mut archive = Archive::open(bytes)?;
    let body = BODIES.iter().find_map(|name| archive.text(name).transpose());
    let body = body.ok_or_else(|| damaged(message!("finding-no-document")))??;
    let styles = archive.text("word/styles.xml")?.unwrap_or_default();
    let mut writer = Writer { roles: roles(&styles)?, ..Writer::default() };
    xml::walk(&body, |step, path, _| {
        match (step, path) {
            _ if path.iter().any(|name| UNREAD.contains(name)) => {}
            (Step::Open(element), _) => writer.open(element, path),
            (Step::Text(text), [.., "t"]) => writer.run.text.push_str(text),
            (Step::Close, [.., "r"]) => writer.close_run(),
            (Step::Close, [.., "p"]) => writer.close_paragraph(),
            (Step::Close, [.., "tr"]) => writer.close_row(),
            _ => {}
        }
        Ok(())
    })?;
    if writer.has_pictures {
        draft.pack.note(message!("note-pictures-left-out"));
    }
    *source = Source::new(&writer.text);
    lines::read(path, &source.text, options, draft)
}

/// Maps each style's id to its role. Headings are recognised by the style's name, which is always in English, whereas
/// the id is in the author's language.
fn roles(styles: &str) -> Result<HashMap<String, Role>, Finding> {
    let mut roles = HashMap::new();
    let mut id = String::new();
    let mut role = Role::Text;
    xml::walk(styles, |step, path, _| {
        match (step, path) {
            (Step::Open(element), [_, "style"]) => id = attribute(element, "styleId").unwrap_or_default(),
            (Step::Open(element), [_, "style", "name"]) if names_a_heading(&value(element)) => role = Role::Heading,
            (Step::Open(_), [_, "style", "pPr", "numPr", "numId"]) if role == Role::Text => role = Role::Item,
            (Step::Close, [_, "style"]) => {
                roles.insert(std::mem::take(&mut id), std::mem::take(&mut role));
            }
            _ => {}
        }
        Ok(())
    })?;
    Ok(roles)
}

fn names_a_heading(style: &str) -> bool {
    let style = style.to_ascii_lowercase();
    style.starts_with("heading") || style == "title" || style == "subtitle"
}

fn value(element: &BytesStart<'_>) -> String {
    attribute(element, "val").unwrap_or_default()
}

impl Writer {
    fn open(&mut self, element: &BytesStart<'_>, path: &[&str]) {
        match (path, self.paragraphs.last_mut()) {
            ([.., "p"], _) => self.paragraphs.push(Paragraph::default()),
            ([.., "tr"], _) => self.rows.push(Vec::new()),
            ([.., "tc"], _) if let Some(row) = self.rows.last_mut() => row.push(String::new()),
            ([.., "p", "pPr", "pStyle"], Some(paragraph)) => {
                let id = value(element);
                let by_id = if names_a_heading(&id) { Role::Heading } else { Role::Text };
                paragraph.role = self.roles.get(&id).copied().unwrap_or(by_id);
            }
            ([.., "p", "pPr", "numPr", "numId"], Some(paragraph)) if paragraph.role != Role::Heading => {
                // A list id of 0 removes the numbering that the paragraph's style gave it.
                paragraph.role = if value(element) == "0" { Role::Text } else { Role::Item };
            }
            ([.., "r", "rPr", "vertAlign"], _) => self.run.alignment = value(element),
            ([.., "r", "rPr", "vanish"], _) => self.run.is_hidden = !matches!(value(element).as_str(), "0" | "false"),
            ([.., "r", "tab" | "ptab"], _) => self.run.text.push('\t'),
            ([.., "r", "br" | "cr"], _) => self.run.text.push('\n'),
            ([.., "r", "noBreakHyphen"], _) => self.run.text.push('-'),
            ([.., "blip" | "imagedata"], _) => self.has_pictures = true,
            _ => {}
        }
    }

    fn close_run(&mut self) {
        let run = std::mem::take(&mut self.run);
        let Some(paragraph) = self.paragraphs.last_mut().filter(|_| !run.is_hidden) else { return };
        paragraph.text += &match run.alignment.as_str() {
            "superscript" => scripts::raised(&run.text),
            "subscript" => scripts::lowered(&run.text),
            _ => run.text,
        };
    }

    fn close_paragraph(&mut self) {
        let Paragraph { role, text } = self.paragraphs.pop().unwrap_or_default();
        let text = text.trim();
        if let Some(cell) = self.rows.last_mut().and_then(|row| row.last_mut()) {
            cell.extend([text, "\n"]);
            return;
        }
        let mark = match role {
            Role::Heading if !text.is_empty() => "# ",
            Role::Item if !text.is_empty() => "- ",
            _ => "",
        };
        self.text.extend([mark, text, "\n"]);
    }

    fn close_row(&mut self) {
        let cells = self.rows.pop().unwrap_or_default();
        let line = match cells.as_slice() {
            // A row with a single cell is only a frame around paragraphs, so its line breaks are kept.
            [frame] => frame.trim().to_owned(),
            _ => cells.iter().map(|cell| cell.trim().replace(['\n', '\t'], " ")).collect::<Vec<_>>().join("\t"),
        };
        self.text.extend([&line, "\n"]);
    }
}
