//! Remarks on how a pack was read. They are worded as it is read, so another language takes another reading.

use std::panic::AssertUnwindSafe;
use std::path::{Path, PathBuf};

use quizzard_messages::Locale;

use crate::caution::Caution;
use crate::options::ReadOptions;
use crate::read::Report;
use crate::survey::Survey;

#[doc(hidden)]
#[derive(Debug, Default)]
pub struct Notes {
    lines: Vec<String>,
    pub(crate) cautions: Vec<Caution>,
    locale: Locale,
    /// The options are never changed, so a library stays as safe across a panic as it was released.
    reading: Option<(PathBuf, AssertUnwindSafe<ReadOptions>)>,
}

impl Notes {
    /// Those of the `report` that was made of the file at `path`, with these `options`.
    pub fn of(report: &Report, path: &Path, options: &ReadOptions) -> Self {
        Self {
            cautions: report.cautions(),
            reading: Some((path.to_owned(), AssertUnwindSafe(options.clone()))),
            ..Self::given(report.remarks())
        }
    }

    pub(crate) fn given(lines: Vec<String>) -> Self {
        Self { lines, cautions: Vec::new(), locale: Locale::current(), reading: None }
    }

    pub(crate) fn as_written(&self) -> &[String] {
        &self.lines
    }

    pub(crate) fn shown(&self) -> Vec<String> {
        let needs_rewording = !self.lines.is_empty() && self.locale != Locale::current();
        match &self.reading {
            Some((path, options)) if needs_rewording && path.is_file() => {
                Survey::of_file(path, options).report.remarks()
            }
            _ => self.lines.clone(),
        }
    }
}
