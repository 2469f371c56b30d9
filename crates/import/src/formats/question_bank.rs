//! What Moodle means by a category and by a short answer, in GIFT and in XML alike.

use quizzard_core::text::tidy;
use quizzard_messages::{Message, message};
use quizzard_questions::problem::quoted;
use quizzard_questions::{Field, Finding};

use crate::ImportDraft;
use crate::cards::Card;

/// What a right answer earns, as a percentage.
pub(crate) const FULL_MARKS: f64 = 100.0;
/// The shortest piece between wildcards that counts as a word. A shorter piece is part of a word, as in `colo*r`.
const SHORTEST_WORD: usize = 3;
/// Stands in for an escaped mark while its text is split. It cannot clash, because no source text has a control
/// character.
const ESCAPED: &str = "\0";

/// The percentage of the marks that an answer earns. The error is the finding for a `weight` that is no number.
pub(crate) fn weight(weight: &str, at: usize) -> Result<f64, Finding> {
    weight.trim().replace(',', ".").parse().ok().filter(|marks: &f64| marks.is_finite()).ok_or_else(|| {
        let message = message!("finding-weight", weight = quoted(weight));
        Finding::error("syntax", at, message, message!("fix-weight")).skipping()
    })
}

/// The last name in a path such as `$course$/top/Input//Output`, unless Moodle made it up.
pub(crate) fn category(path: &str) -> String {
    let path = path.replace("//", ESCAPED);
    let name = path.rsplit('/').map(str::trim).find(|name| !name.is_empty()).unwrap_or_default();
    let is_context = name.starts_with('$') && name.ends_with('$');
    let is_made_up = is_context || name == "top" || name.starts_with("Default for ");
    if is_made_up { String::new() } else { name.replace(ESCAPED, "/") }
}

/// The texts that short answers stand for, in which `*` matches anything and `\*` is a star.
pub(crate) fn short_answers(patterns: &[String]) -> Result<Vec<String>, Message> {
    let mut whole = Vec::new();
    let mut stems = Vec::new();
    for pattern in patterns {
        let pattern = pattern.trim().replace("\\*", ESCAPED);
        let pieces: Vec<_> = pattern.split('*').filter(|piece| !piece.trim().is_empty()).collect();
        let cuts_a_word = pieces.len() > 1 && pieces.iter().any(|piece| piece.chars().count() < SHORTEST_WORD);
        if pieces.is_empty() || cuts_a_word {
            continue;
        }
        let text = tidy(&pieces.join(" ").replace(ESCAPED, "*"));
        // A possible stem such as `photosynth*` goes last, so it becomes the answer only if there is no whole word.
        let may_be_a_stem = pattern.ends_with('*') != pattern.starts_with('*');
        if may_be_a_stem { stems.push(text) } else { whole.push(text) }
    }
    whole.append(&mut stems);
    let has_wildcards = patterns.iter().any(|pattern| pattern.contains('*'));
    if whole.is_empty() && has_wildcards { Err(message!("finding-only-wildcards")) } else { Ok(whole) }
}

/// Adds the question at the offset `at` under its `category`, or else the finding that says why it is left out.
pub(crate) fn add(
    card: Result<Card, Finding>,
    category: &str,
    at: usize,
    draft: &mut ImportDraft,
) -> Result<(), Finding> {
    match card {
        Ok(mut card) => {
            card.set(Field::Category, category, at);
            card.add_to(draft)?;
        }
        Err(fault) => draft.pack.findings.push(fault),
    }
    draft.pack.check_room(at)
}
