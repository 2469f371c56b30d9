//! The formats, and telling them apart.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use crate::draft::Field;
use crate::import::{anki, gift};
use crate::native::PACK_KEYS;

/// A kind of file that can be read as a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Quizzard's own YAML.
    Yaml,
    /// Lists and objects in JSON, Open Trivia DB's among them.
    Json,
    /// Text with a row to a line: CSV, TSV, Quizlet's exports and plain lists.
    Table,
    /// One answer a line, whatever the line holds.
    Words,
    /// A number and then its question on each line.
    Numbers,
    /// Anki's text export.
    Anki,
    /// An xlsx or ods workbook, Kahoot's template among them.
    Spreadsheet,
    /// YAML whose keys are questions, as in Red-DiscordBot's trivia lists, or categories.
    Red,
    /// The XML of KHangMan and Parley.
    Kvtml,
    /// Moodle's GIFT.
    Gift,
}

const NAMES: [(&str, Format); 15] = [
    ("yaml", Format::Yaml),
    ("json", Format::Json),
    ("opentdb", Format::Json),
    ("csv", Format::Table),
    ("tsv", Format::Table),
    ("quizlet", Format::Table),
    ("words", Format::Words),
    ("numbers", Format::Numbers),
    ("anki", Format::Anki),
    ("xlsx", Format::Spreadsheet),
    ("ods", Format::Spreadsheet),
    ("kahoot", Format::Spreadsheet),
    ("red", Format::Red),
    ("kvtml", Format::Kvtml),
    ("gift", Format::Gift),
];

/// A name that is not among [`Format::names`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected one of {}", Format::names().collect::<Vec<_>>().join(", "))]
#[non_exhaustive]
pub struct UnknownFormat;

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub(crate) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    extensions.contains(&extension(path).as_str())
}

impl Format {
    /// Every name that parses as a format.
    pub fn names() -> impl Iterator<Item = &'static str> {
        NAMES.into_iter().map(|(name, _)| name)
    }

    /// Whether a file in a folder of mixed files is named like a pack.
    pub fn is_likely(path: &Path) -> bool {
        let hidden = path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(['.', '~']));
        !hidden && has_extension(path, &["yaml", "yml", "json", "csv", "tsv", "txt", "xlsx", "ods", "kvtml", "gift"])
    }

    /// The format of `text`: by its content, and where that could be several, by its extension.
    pub(crate) fn detect(path: &Path, text: &str) -> Self {
        let start = text[..text.floor_char_boundary(1 << 16)].trim_start();
        let lines: Vec<_> =
            start.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#')).collect();
        let named_yaml = has_extension(path, &["yaml", "yml"]);
        let opens_json =
            start.starts_with(['[', '{']) && start[1..].trim_start().starts_with(['"', '[', '{', ']', '}']);
        let has_yaml_marks =
            || lines.len() < 2 || lines.iter().any(|line| line.starts_with(['-', '[', '{']) || line.contains(':'));
        if start.starts_with("<?xml") || start.starts_with('<') && start.contains("<kvtml") {
            Self::Kvtml
        } else if anki::has_header(start) {
            Self::Anki
        } else if named_yaml && has_yaml_marks() {
            Self::Yaml
        } else if opens_json || has_extension(path, &["json"]) && start.starts_with(['[', '{']) {
            Self::Json
        } else if looks_like_yaml(&lines) {
            Self::Yaml
        } else if has_extension(path, &["gift"]) || gift::has_answers(start) {
            Self::Gift
        } else {
            Self::Table
        }
    }
}

fn looks_like_yaml(lines: &[&str]) -> bool {
    let lines: Vec<_> = lines.iter().filter(|line| **line != "---").take(30).collect();
    let key = |line: &str| Some(line.split_once(':')?.0.trim_start_matches(['-', '{', ' ']).to_lowercase());
    let opens_a_list = |pair: &[&&str]| pair[0].ends_with(':') && pair[1].starts_with("- ");
    let is_pack_list =
        |line: &&&str| key(line).is_some_and(|key| key == "words" || key == "questions") && line.contains('[');
    let Some(first) = lines.first() else { return false };
    first.starts_with("- ") && key(first).is_some_and(|key| Field::for_key(&key).is_some())
        || lines.windows(2).any(opens_a_list)
        || key(first).is_some_and(|key| PACK_KEYS.contains(&key.as_str())) && lines.iter().any(is_pack_list)
}

impl FromStr for Format {
    type Err = UnknownFormat;

    fn from_str(name: &str) -> Result<Self, UnknownFormat> {
        NAMES
            .into_iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(name))
            .map(|(_, format)| format)
            .ok_or(UnknownFormat)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Yaml => "a Quizzard pack",
            Self::Json => "JSON",
            Self::Table | Self::Words | Self::Numbers => "text",
            Self::Anki => "an Anki export",
            Self::Spreadsheet => "a spreadsheet",
            Self::Red => "a YAML trivia list",
            Self::Kvtml => "KVTML",
            Self::Gift => "Moodle GIFT",
        })
    }
}
