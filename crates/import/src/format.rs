//! The formats and their names.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use quizzard_messages::message;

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
    /// Anki's packages, and its text export.
    Anki,
    /// An xlsx or ods workbook, Kahoot's template among them.
    Spreadsheet,
    /// YAML whose keys are questions, as in Red-DiscordBot's trivia lists, or categories.
    Red,
    /// The XML of KHangMan and Parley.
    Kvtml,
    /// Moodle's GIFT.
    Gift,
    /// Moodle's XML export of a question bank.
    Moodle,
    /// A Word document in docx.
    Document,
    /// Several answers a line, with no clues.
    Grid,
    /// Questions over several marked lines: Aiken, `Q:` and `A:`, and the like.
    Records,
    /// The same number of unmarked lines for each entry.
    Blocks,
    /// A Markdown table.
    Markdown,
}

const NAMES: &[(&str, Format)] = &[
    ("yaml", Format::Yaml),
    ("json", Format::Json),
    ("opentdb", Format::Json),
    ("csv", Format::Table),
    ("tsv", Format::Table),
    ("quizlet", Format::Table),
    ("words", Format::Words),
    ("numbers", Format::Numbers),
    ("grid", Format::Grid),
    ("records", Format::Records),
    ("aiken", Format::Records),
    ("blocks", Format::Blocks),
    ("markdown", Format::Markdown),
    ("anki", Format::Anki),
    ("xlsx", Format::Spreadsheet),
    ("ods", Format::Spreadsheet),
    ("kahoot", Format::Spreadsheet),
    ("red", Format::Red),
    ("kvtml", Format::Kvtml),
    ("gift", Format::Gift),
    ("moodle", Format::Moodle),
    ("docx", Format::Document),
];

/// A name that is not among [`Format::names`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", message!("format-unknown", names = Format::names().collect::<Vec<_>>().join(", ")))]
#[non_exhaustive]
pub struct UnknownFormat;

pub(crate) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    extensions.contains(&path.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str())
}

impl Format {
    /// Every name that parses as a format.
    pub fn names() -> impl Iterator<Item = &'static str> {
        NAMES.iter().map(|&(name, _)| name)
    }

    /// The first of its [names](Self::names).
    pub fn name(self) -> &'static str {
        NAMES.iter().find(|&&(_, format)| format == self).map_or("", |&(name, _)| name)
    }

    /// Whether a file in a folder of mixed files is named like a pack.
    pub fn is_likely(path: &Path) -> bool {
        let hidden = path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(['.', '~']));
        let extensions =
            ["yaml", "yml", "json", "csv", "tsv", "txt", "xlsx", "xls", "ods", "kvtml", "gift", "xml", "docx"];
        !hidden && (has_extension(path, &extensions) || has_extension(path, &["apkg", "colpkg"]))
    }
}

impl FromStr for Format {
    type Err = UnknownFormat;

    fn from_str(name: &str) -> Result<Self, UnknownFormat> {
        NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, format)| format).ok_or(UnknownFormat)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = match self {
            Self::Yaml => message!("format-pack"),
            Self::Json => message!("format-json"),
            Self::Table | Self::Words | Self::Numbers | Self::Grid | Self::Records | Self::Blocks | Self::Markdown => {
                message!("format-text")
            }
            Self::Anki => message!("format-anki"),
            Self::Spreadsheet => message!("format-spreadsheet"),
            Self::Red => message!("format-trivia-list"),
            Self::Kvtml => message!("format-kvtml"),
            Self::Gift => message!("format-gift"),
            Self::Moodle => message!("format-moodle"),
            Self::Document => message!("format-document"),
        };
        write!(f, "{name}")
    }
}
