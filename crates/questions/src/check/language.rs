//! Settling the language that a draft is played in.

mod guess;

use quizzard_core::text::is_letter;
use quizzard_core::{Input, Language, Mode};
use quizzard_messages::message;

use crate::problem::{NO_LANGUAGE, UNKNOWN_LANGUAGE, WRONG_LANGUAGE};
use crate::read::Draft;
use crate::read::draft::choice;
use crate::{Finding, Question};

/// Takes `text`, a piece of the source at `at`, as the file's language.
pub(crate) fn declare(text: &str, at: usize, draft: &mut Draft) -> Result<(), Finding> {
    draft.spelling.language = choice("language", text, at)?;
    draft.language_at = at;
    let code = text.trim().split(['-', '_']).next().unwrap_or_default();
    if let Some(meant) = draft.spelling.language.clone().filter(|meant| !meant.code().eq_ignore_ascii_case(code)) {
        draft.note(message!("note-language-read-as", code = text.trim(), language = meant.to_string()));
    }
    Ok(())
}

/// Takes the language that the file's own words point to, and warns if they leave it in doubt.
fn infer(draft: &mut Draft) {
    let guess = guess::guess(&draft.entries, &draft.headings);
    let code = guess.language.as_ref().map_or("en", Language::code);
    let language = message!("language-name", code = code);
    if guess.is_doubtful {
        let message = message!("finding-no-language", language = language);
        draft.findings.push(Finding::warning(NO_LANGUAGE, 0, message, message!("fix-no-language")));
    } else if guess.language.is_some() {
        draft.note(message!("note-language-inferred", language = language));
    }
    draft.asks_in_english = guess.asks_in_english;
    draft.spelling.language = guess.language;
}

/// Drops a language that fits no answer, warns of a doubtful one, and infers one where there is none.
pub(crate) fn settle(draft: &mut Draft) {
    if draft.spelling.language.is_none() {
        infer(draft);
    }
    let at = draft.language_at;
    let is_word = |entry: &&Question| {
        let mode = entry.details.mode.or(draft.mode).or_else(|| Mode::for_answer(&entry.answer));
        mode.map(Mode::input) == Some(Input::Letters) && entry.answer.contains(is_letter)
    };
    let words = || draft.entries.iter().filter(is_word).map(|entry| entry.answer.as_str());
    let fits_none = |_: &mut _| !words().any(|word| draft.spelling.fits(word));
    let first_word = words().next();

    let mut spelling = draft.spelling.clone();
    let dropped = first_word.and_then(|_| spelling.language.take_if(fits_none));
    spelling.infer_from(draft.entries.iter().map(|entry| entry.answer.as_str()));

    if let Some((dropped, word)) = dropped.zip(first_word) {
        let message = message!("finding-wrong-language", code = dropped.to_string());
        let fix = message!("fix-wrong-language", likely = spelling.language_of(word).to_string());
        draft.findings.push(Finding::warning(WRONG_LANGUAGE, at, message, fix));
    } else if let Some(doubt) = spelling.language.as_ref().and_then(|language| language.doubt()) {
        draft.findings.push(Finding::warning(UNKNOWN_LANGUAGE, at, doubt.to_string(), doubt.fix()));
    }
    draft.spelling = spelling;
}
