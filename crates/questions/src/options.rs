//! How to read a file.

use std::fmt;
use std::sync::Arc;

use quizzard_core::{Accents, Language};

use crate::format::Format;

/// How to read a file. The default goes by what the file holds.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Overrides the file's language.
    pub language: Option<Language>,
    /// Overrides the file's treatment of accents.
    pub accents: Option<Accents>,
    /// Overrides the format that the file seems to have.
    pub format: Option<Format>,
    /// Exchanges the answers and the clues of another tool's list.
    pub swap: bool,
    /// A table's answer column: its heading, its letter or its number from 1.
    pub answer_column: Option<String>,
    /// A table's clue column, named likewise.
    pub text_column: Option<String>,
    /// Also warns of entries that can be played but are probably mistakes.
    pub advise: bool,
    progress: Option<Progress>,
}

#[derive(Clone)]
struct Progress(Arc<dyn Fn(u8) + Send + Sync>);

impl fmt::Debug for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Progress")
    }
}

impl ReadOptions {
    /// These options, with `watch` told from time to time what percentage of the work is done.
    pub fn with_progress(&self, watch: impl Fn(u8) + Send + Sync + 'static) -> Self {
        Self { progress: Some(Progress(Arc::new(watch))), ..self.clone() }
    }

    pub(crate) fn report(&self, step: usize, percent: usize) {
        if let Some(Progress(watch)) = self.progress.as_ref().filter(|_| step.is_multiple_of(1024)) {
            watch(percent.min(100) as u8);
        }
    }
}
