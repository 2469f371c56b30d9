//! The labels by which a terminal's player picks among choices.

use quizzard_core::View;

/// In lower case, as they are typed.
pub(crate) fn labels(view: &View) -> Vec<String> {
    view.question.labels.iter().map(|label| label.to_lowercase()).collect()
}

/// The choice whose label is `typed`, or else just what was typed.
pub(crate) fn meant<'a>(typed: &'a str, view: &'a View) -> &'a str {
    let mut labelled = view.question.labels.iter().zip(view.question.choices.iter().flatten());
    labelled.find(|(label, _)| label.eq_ignore_ascii_case(typed)).map_or(typed, |(_, choice)| choice)
}
