//! Word documents, as the plain text that one would type in their place.

mod equation;
mod numbering;
mod styles;

use std::path::Path;

use quick_xml::events::BytesStart;
use quizzard_messages::message;
use quizzard_questions::Finding;
use quizzard_questions::limits::{self, MAX_BYTES};
use quizzard_questions::problem::quoted;
use quizzard_questions::read::Source;

use self::equation::Equation;
use self::numbering::{Label, Numbering};
use self::styles::{Formatting, Styles};
use super::archive::{Archive, damaged};
use super::gift;
use super::html::PICTURE;
use super::scripts::Run;
use super::symbols::{self, LOST};
use super::xml::{self, Step, attribute};
use crate::plain_text::records::{self, styled, words};
use crate::plain_text::{delimited, lines};
use crate::{ImportDraft, ReadOptions};

/// The parts that may hold a document's body. Word on the web uses the second name.
const BODIES: [&str; 2] = ["word/document.xml", "word/document2.xml"];
/// The elements that are skipped: tracked deletions, the formatting before a tracked change, pronunciations above a
/// word, and the second copy of a text box or an emoji.
const UNREAD: [&str; 6] = ["del", "moveFrom", "rPrChange", "pPrChange", "rt", "Fallback"];

#[derive(Default)]
struct Paragraph {
    formatting: Formatting,
    text: String,
}

#[derive(Default)]
struct Writer {
    styles: Styles,
    numbering: Numbering,
    /// The text so far, with a [switch](styled::switch) wherever its looks change and a [`PICTURE`] for each picture.
    text: String,
    /// The open paragraphs. This and `rows` are stacks, because a text box puts paragraphs inside a paragraph, and a
    /// cell may hold a table.
    paragraphs: Vec<Paragraph>,
    rows: Vec<Vec<Vec<(Label, String)>>>,
    run: Run,
    run_formatting: Formatting,
    equation: Equation,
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
    let formatted = Source::new(&formatted_text(bytes)?).text;
    if formatted.contains(PICTURE) {
        draft.pack.note(message!("note-pictures-left-out"));
    }
    *source = Source::new(&formatted.split('\n').map(unformatted).collect::<Vec<_>>().join("\n"));
    if options.format.is_none() && options.separator.is_none() && gift::is_most_of(&source.text) {
        gift::read(&source.text, draft)?;
    } else if !records::read(path, &source.text, &formatted, options, draft)? {
        *source = Source::new(&with_bold_headings(&formatted));
        lines::read(path, &without_forms(&source.text, draft), options, draft)?;
    }
    symbols::leave_out_incomplete(draft);
    Ok(())
}

fn formatted_text(bytes: &[u8]) -> Result<String, Finding> {
    let mut archive = Archive::open(bytes)?;
    let body = BODIES.iter().find_map(|name| archive.text(name).transpose());
    let body = body.ok_or_else(|| damaged(message!("finding-no-document")))??;
    let styles = Styles::read(&archive.text("word/styles.xml")?.unwrap_or_default())?;
    let numbering = Numbering::read(&archive.text("word/numbering.xml")?.unwrap_or_default())?;
    let mut writer = Writer { styles, numbering, ..Writer::default() };
    xml::walk(&body, |step, path, _| {
        match (step, path) {
            _ if path.iter().any(|name| UNREAD.contains(name)) => {}
            (step, _) if path.contains(&"oMath") => {
                if let (Some(text), Some(paragraph)) = (writer.equation.take(step, path), writer.paragraphs.last_mut())
                {
                    paragraph.text += &text;
                }
            }
            (Step::Open(element), _) => writer.open(element, path),
            (Step::Text(text), [.., "t"]) => writer.run.text.push_str(text),
            (Step::Close, [.., "r"]) => writer.close_run(),
            (Step::Close, [.., "p"]) => writer.close_paragraph(),
            (Step::Close, [.., "tr"]) => writer.close_row(),
            _ => {}
        }
        if writer.text.len() > MAX_BYTES { Err(limits::too_large(0)) } else { Ok(()) }
    })?;
    Ok(writer.text)
}

/// `line` without its looks. A picture stays only in a question that speaks of it, which then cannot be played.
fn unformatted(line: &str) -> String {
    let line = line.replace(|c| styled::switched(c).is_some(), "");
    let needs_picture = line.contains(PICTURE) && line.contains('?') && words::points_at_picture(&line);
    if needs_picture { line } else { line.replace(PICTURE, "") }
}

/// The text of a list without its looks. Where each entry's line has two sides, a bold line with one is a heading, and
/// is put in square brackets to say so.
fn with_bold_headings(formatted: &str) -> String {
    let has_sides = |line: &str| ["\t", " – ", " — ", " - ", ": ", " = "].iter().any(|mark| line.trim().contains(mark));
    let lines: Vec<_> = formatted.split('\n').map(|line| (styled::is_bold(line), unformatted(line))).collect();
    let plain = || lines.iter().filter(|(is_bold, line)| !is_bold && !line.trim().is_empty());
    let has_entries = plain().filter(|(_, line)| has_sides(line)).count() * 5 > plain().count() * 4;
    let first = lines.iter().position(|(_, line)| !line.trim().is_empty());
    let written = lines.iter().enumerate().map(|(index, (is_bold, line))| {
        let is_heading = has_entries && *is_bold && !has_sides(line) && !line.starts_with('#') && Some(index) != first;
        if is_heading { format!("[{}]", line.trim()) } else { line.clone() }
    });
    written.collect::<Vec<_>>().join("\n")
}

/// `text` with spaces in place of the lines for a pupil's name and the date, so that every offset stays as it was.
fn without_forms(text: &str, draft: &mut ImportDraft) -> String {
    const FIRST_LINES: usize = 6;
    let mut kept = text.to_owned();
    for (at, line) in delimited::filled_lines(text, 0).take(FIRST_LINES).filter(|(_, line)| words::is_form(line)) {
        draft.pack.note(message!("note-aside", line = quoted(line)));
        kept.replace_range(at..at + line.len(), &" ".repeat(line.len()));
    }
    kept
}

fn value(element: &BytesStart<'_>) -> String {
    attribute(element, "val").unwrap_or_default()
}

/// The character whose code an element gives in hexadecimal.
fn coded(element: &BytesStart<'_>) -> char {
    let code = attribute(element, "char").and_then(|code| u32::from_str_radix(&code, 16).ok());
    code.and_then(char::from_u32).unwrap_or(LOST)
}

impl Writer {
    fn open(&mut self, element: &BytesStart<'_>, path: &[&str]) {
        match (path, self.paragraphs.last_mut()) {
            ([.., "p"], _) => self.paragraphs.push(Paragraph::default()),
            ([.., "tr"], _) => self.rows.push(Vec::new()),
            ([.., "tc"], _) if let Some(row) = self.rows.last_mut() => row.push(Vec::new()),
            ([.., "p", "pPr", name] | [.., "p", "pPr", "numPr", name], Some(paragraph)) => {
                paragraph.formatting.set(name, element);
            }
            ([.., "r", "rPr", name], _) => self.run_formatting.set(name, element),
            ([.., "r", "tab" | "ptab"], _) => self.run.text.push('\t'),
            ([.., "r", "br" | "cr"], _) => self.run.text.push('\n'),
            ([.., "r", "noBreakHyphen"], _) => self.run.text.push('-'),
            ([.., "r", "sym"], _) => {
                let font = attribute(element, "font").unwrap_or_default();
                self.run.text.push(symbols::in_font(coded(element), &font));
            }
            ([.., "symEx"], _) => self.run.text.push(coded(element)),
            // An embedded object, such as a formula from the old equation editor, is a part of its sentence.
            ([.., "r", "object"], _) => self.run.text.push(LOST),
            ([.., "blip" | "imagedata" | "chart"], _) if !path.contains(&"object") => self.run.text.push(PICTURE),
            _ => {}
        }
    }

    fn close_run(&mut self) {
        let (mut run, own) = (std::mem::take(&mut self.run), std::mem::take(&mut self.run_formatting));
        let Some(paragraph) = self.paragraphs.last_mut() else { return };
        let formatting = self.styles.apply(own).over(&self.styles.apply(paragraph.formatting.clone()));
        if formatting.is_hidden == Some(true) || run.text.is_empty() {
            return;
        }
        (run.alignment, run.font) = (formatting.alignment.unwrap_or_default(), formatting.font.unwrap_or_default());
        let switch = styled::switch(formatting.looks);
        for line in run.written().split_inclusive('\n') {
            // Spaces need no looks, and must stay where trimming finds them.
            let words = line.trim_start();
            paragraph.text += &line[..line.len() - words.len()];
            paragraph.text.extend((!words.is_empty()).then_some(switch));
            paragraph.text += words;
        }
    }

    fn close_paragraph(&mut self) {
        let Paragraph { formatting, text } = self.paragraphs.pop().unwrap_or_default();
        let formatting = self.styles.apply(formatting);
        let mut label = self.numbering.next(&formatting);
        if let Some(level) = formatting.heading {
            label = Label::Heading(level);
        }
        let paragraph = (label, text.trim().to_owned());
        match self.rows.last_mut().and_then(|row| row.last_mut()) {
            Some(cell) => cell.push(paragraph),
            None => self.write(&paragraph),
        }
    }

    fn write(&mut self, (label, text): &(Label, String)) {
        self.text += &label.before(text);
        self.text.push('\n');
    }

    fn close_row(&mut self) {
        let cells = self.rows.pop().unwrap_or_default();
        // A row with a single cell is only a frame around paragraphs, so its line breaks are kept.
        if let [frame] = cells.as_slice() {
            return frame.iter().filter(|(_, text)| !text.is_empty()).for_each(|paragraph| self.write(paragraph));
        }
        // In a table only letters are written out, because they make options of what they stand before.
        let in_cell = |(label, text): &(Label, String)| match label {
            Label::Letter { .. } => label.before(text).trim().to_owned(),
            _ => text.clone(),
        };
        let joined =
            |cell: &Vec<_>| cell.iter().map(in_cell).collect::<Vec<_>>().join(" ").trim().replace(['\n', '\t'], " ");
        self.text += &cells.iter().map(joined).collect::<Vec<_>>().join("\t");
        self.text.push('\n');
    }
}
