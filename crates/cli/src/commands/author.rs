//! The commands for people who write packs.

mod check;
mod export;
mod import;
mod new;

use std::path::Path;

use anyhow::{Context, ensure};
pub(crate) use check::{CheckFailed, check};
pub(crate) use export::export;
pub(crate) use import::import;
pub(crate) use new::new;
use quizzard_core::Mode;
use quizzard_messages::{Message, message};
use quizzard_questions::Pack;

use crate::terminal::select::select;
use crate::{reading, terminal};

/// How many entries `pack` has for each game. What only a quiz has is named only if it is there.
fn counts(pack: &Pack) -> Message {
    let (choice, typed, pictures) = (pack.count(Mode::Choice), pack.count(Mode::Typed), pack.count_pictures());
    let [hangman, wagers, estimate] = [Mode::Hangman, Mode::Wagers, Mode::Estimate].map(|mode| pack.count(mode));
    let counts = message!("author-counts", hangman = hangman, wagers = wagers, estimate = estimate);
    message!("author-quiz-counts", counts = counts, choice = choice, typed = typed, pictures = pictures)
}

/// Refuses an `output` that exists, unless it is forced or a person at a terminal agrees.
fn make_way(output: &Path, force: bool) -> anyhow::Result<()> {
    if force || !output.exists() {
        return Ok(());
    }
    let question = message!("import-ask-to-replace", name = reading::name_of(output));
    let choices = vec![(message!("import-keep"), false), (message!("import-replace"), true)];
    let is_agreed = terminal::is_interactive() && select(question, choices, &false)? == Some(true);
    ensure!(is_agreed, message!("import-exists", file = output.display().to_string()));
    Ok(())
}

/// Writes `path` so that, whatever happens, it is either as it was or has all of `content`.
fn save(path: &Path, content: impl AsRef<[u8]>) -> anyhow::Result<()> {
    quizzard_store::write_file(path, |out| out.write_all(content.as_ref()))
        .with_context(|| message!("author-cannot-write", file = path.display().to_string()))
}
