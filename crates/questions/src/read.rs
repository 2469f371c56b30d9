//! Reading a pack's text into a [`Draft`]. Readers of other formats, such as those in `quizzard-import`, use the
//! same parts: they fill a draft with [`Question`](crate::Question)s and then [check](crate::check) it.

pub mod decimal_marks;
pub mod draft;
pub mod encoding;
mod halves;
pub mod native;
mod progress;
mod source;
mod tree;
pub mod unit;
pub mod yaml;

use quizzard_messages::message;

pub use self::draft::Draft;
pub use self::halves::Halves;
pub use self::progress::Progress;
pub(crate) use self::source::line_start;
pub use self::source::{Source, is_within, printable, restore};
pub use self::tree::{Node, Value};
use crate::limits::{self, MAX_BYTES};
use crate::problem::{Finding, PackError, explain_emptiness, locate};

/// What an error calls a pack that was given as text.
const FILE_NAME: &str = "pack.yaml";

/// Reads `yaml` into a draft, and gives what `finish` makes of that. A result that `is_empty` is an error.
pub(crate) fn from_yaml<T: Default>(
    yaml: &str,
    finish: impl FnOnce(&mut Draft) -> Result<T, Finding>,
    is_empty: impl Fn(&T) -> bool,
) -> Result<T, PackError> {
    let (mut source, mut draft) = (Source::default(), Draft::default());
    let findings = match fill(yaml, &mut source, &mut draft).and_then(|()| finish(&mut draft)) {
        Ok(made) if !is_empty(&made) => return Ok(made),
        Ok(_) => draft.findings,
        Err(fatal) => vec![fatal],
    };
    let mut problems = locate(findings, &source);
    explain_emptiness(&mut problems);
    PackError::among(&problems, FILE_NAME).map_or_else(|| Ok(T::default()), Err)
}

fn fill(yaml: &str, source: &mut Source, draft: &mut Draft) -> Result<(), Finding> {
    if yaml.len() > MAX_BYTES {
        return Err(limits::too_large(0));
    }
    *source = Source::new(&encoding::decode(yaml.as_bytes(), None, None, draft)?);
    for document in yaml::documents(&source.text, &mut draft.findings, &Progress::default())? {
        if !native::claims(&document) {
            let message = message!("new-not-a-pack", file = FILE_NAME, format = message!("format-trivia-list"));
            return Err(Finding::error("wrong_shape", document.at, message, message!("fix-plain-text")));
        }
        native::read(document, draft)?;
    }
    Ok(())
}
