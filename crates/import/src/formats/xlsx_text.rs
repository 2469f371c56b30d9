//! The Excel cells whose meaning lies partly in their formatting, such as 5², which calamine gives as `52`.

use std::collections::HashMap;
use std::rc::Rc;

use quizzard_questions::Finding;

use super::scripts::Run;
use super::xlsx_layout::place;
use super::xml::{self, Step, attribute};

/// The text of such cells, by their row and column.
pub(crate) type Cells = HashMap<(usize, usize), Rc<str>>;

/// The workbook's shared strings that are of this kind, by their numbers.
#[derive(Default)]
pub(crate) struct SharedTexts(HashMap<usize, Rc<str>>);

/// A string while it is being read.
#[derive(Default)]
struct RichText {
    run: Run,
    text: String,
    is_changed: bool,
}

impl RichText {
    fn take(&mut self, step: &Step<'_>, path: &[&str]) {
        match (step, path) {
            (Step::Open(element), [.., "rPr", "vertAlign"]) => {
                self.run.alignment = attribute(element, "val").unwrap_or_default()
            }
            (Step::Open(element), [.., "rPr", "rFont"]) => {
                self.run.font = attribute(element, "val").unwrap_or_default()
            }
            (Step::Text(text), [.., "r", "t"]) => self.run.text.push_str(text),
            (Step::Close, [.., "r"]) => {
                let run = std::mem::take(&mut self.run);
                let written = run.written();
                self.is_changed |= written != run.text;
                self.text += &written.replace("_x000D_", "");
            }
            _ => {}
        }
    }

    /// The string, if its formatting has changed it.
    fn finish(&mut self) -> Option<Rc<str>> {
        let Self { text, is_changed, .. } = std::mem::take(self);
        is_changed.then(|| text.into())
    }
}

/// Whether `xml` could hold such text. Most parts do not, and need not be parsed a second time.
fn has_any(xml: &str) -> bool {
    ["superscript", "subscript", "\"Symbol", "dings"].iter().any(|word| xml.contains(word))
}

impl SharedTexts {
    pub(crate) fn read(xml: &str) -> Result<Self, Finding> {
        let (mut texts, mut text, mut number) = (HashMap::new(), RichText::default(), 0);
        xml::walk(if has_any(xml) { xml } else { "" }, |step, path, _| {
            text.take(&step, path);
            if let (Step::Close, [_, "si"]) = (step, path) {
                texts.extend(text.finish().map(|text| (number, text)));
                number += 1;
            }
            Ok(())
        })?;
        Ok(Self(texts))
    }

    pub(crate) fn cells(&self, sheet: &str) -> Result<Cells, Finding> {
        let (mut cells, mut text) = (Cells::new(), RichText::default());
        let (mut at, mut is_shared) = (None, false);
        xml::walk(if has_any(sheet) || !self.0.is_empty() { sheet } else { "" }, |step, path, _| {
            text.take(&step, path);
            match (step, path) {
                (Step::Open(element), [.., "row", "c"]) => {
                    at = attribute(element, "r").and_then(|name| place(&name));
                    is_shared = attribute(element, "t").as_deref() == Some("s");
                }
                (Step::Text(number), [.., "c", "v"]) if is_shared => {
                    cells.extend(at.zip(number.parse().ok().and_then(|number| self.0.get(&number)).cloned()));
                }
                (Step::Close, [.., "c", "is"]) => cells.extend(at.zip(text.finish())),
                _ => {}
            }
            Ok(())
        })?;
        Ok(cells)
    }
}
