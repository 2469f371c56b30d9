//! Writing packs as an author would.

use quizzard_core::{Accents, Entry, Game, Mode};

use crate::fields::ValueKind;
use crate::read::yaml::scalar;
use crate::{Field, Pack, Question};

impl Pack {
    /// The pack as tidy YAML, which reads back as the same pack.
    pub fn to_yaml(&self) -> String {
        let settings = [
            ("title", Some(self.title.clone()).filter(|title| !title.is_empty())),
            ("description", self.description.clone()),
            ("language", self.spelling.language.as_ref().map(ToString::to_string)),
            ("text_language", self.text_language().map(ToString::to_string)),
            ("accents", (self.spelling.accents != Accents::default()).then(|| self.spelling.accents.to_string())),
            ("credit", self.credit.clone()),
        ];
        let mut yaml: String =
            settings.into_iter().filter_map(|(key, value)| Some(format!("{key}: {}\n", scalar(&value?)))).collect();
        yaml.extend(self.hide_clue.then_some("hide_clue: true\n"));
        let entries: Vec<_> = self.entries.iter().map(|entry| lines(entry, None)).collect();
        if !entries.is_empty() && entries.iter().all(|lines| lines.len() == 1) {
            yaml.push_str("words:\n");
            yaml.extend(self.entries.iter().map(|entry| format!("  - {}\n", scalar(entry.answer()))));
        } else {
            yaml.push_str("questions:\n");
            yaml.extend(entries.iter().map(|lines| item(lines, "  ")));
        }
        yaml
    }
}

/// An entry's keys and values, less those that a pack with this `mode` implies.
pub(crate) fn lines(entry: &Entry, mode: Option<Mode>) -> Vec<String> {
    let mut question = Question::from(entry);
    question.details.mode = own_mode(entry, mode);
    let mut lines = Vec::new();
    for field in Field::ALL {
        let (key, values) = (field.key(), field.get(&question));
        match (field.about().kind, &values[..]) {
            (_, []) => {}
            (kind, _) if kind.is_list() => {
                lines.push(format!("{key}:"));
                lines.extend(values.iter().map(|value| format!("  - {}", scalar(value))));
            }
            (ValueKind::Points | ValueKind::Place | ValueKind::YesOrNo, [value, ..]) => {
                lines.push(format!("{key}: {value}"))
            }
            (_, [value, ..]) => lines.push(format!("{key}: {}", scalar(value))),
        }
    }
    lines
}

/// The mode that `entry` must name in a pack with `pack_mode`. A mode is kept even if the answer would imply it,
/// because a quiz asks an entry that names no mode as a typed question.
fn own_mode(entry: &Entry, pack_mode: Option<Mode>) -> Option<Mode> {
    match (entry.details().mode, pack_mode) {
        (None, Some(mode)) if !Game::from(mode).deals(entry) => Some(entry.mode()),
        (own, _) => own.filter(|_| own != pack_mode),
    }
}

pub(crate) fn item(lines: &[String], indent: &str) -> String {
    format!("{indent}- {}\n", lines.join(&format!("\n{indent}  ")))
}
