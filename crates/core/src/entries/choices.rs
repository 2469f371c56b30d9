//! The order in which an entry's choices are shown.

use super::entry::Entry;
use super::reference::Reference;
use crate::text::number::Number;

/// A choice that is one of these words is listed first, so that true and false never swap places between rounds.
const AFFIRMATIONS: [&str; 13] =
    ["true", "yes", "wahr", "richtig", "ja", "vrai", "oui", "verdadero", "sí", "vero", "verdadeiro", "sim", "waar"];

/// The choices in the order shown: as they are written if the entry has a `position`, and otherwise by their texts.
pub(crate) fn in_order(entry: &Entry) -> Vec<String> {
    let mut choices = entry.details().wrong.clone();
    if let Some(position) = entry.details().position {
        let index = usize::from(position).saturating_sub(1).min(choices.len());
        choices.insert(index, entry.answer().to_owned());
        return choices;
    }
    choices.push(entry.answer().to_owned());
    let references = Reference::among(&choices);
    // An answer such as "Both A and B" is true only of the other choices in their written order.
    let keeps_others = references.last() == Some(&Some(Reference::Labels));
    let mut choices: Vec<_> = references.into_iter().zip(choices).collect();
    let number = |choice: &str| Number::read(choice, entry.language()).ok();
    let are_numbers = choices.iter().all(|(reference, choice)| reference.is_some() || number(choice).is_some());
    choices.sort_by_cached_key(|(reference, choice)| {
        let by_text = (!keeps_others || reference.is_some()).then(|| {
            let is_first = AFFIRMATIONS.contains(&choice.to_lowercase().as_str());
            (number(choice).filter(|_| are_numbers), !is_first, scramble(entry.clue(), choice), choice.clone())
        });
        (*reference, by_text)
    });
    choices.into_iter().map(|(_, choice)| choice).collect()
}

/// A hash for ordering choices. Unlike the standard library's hashes, it is the same on every platform and release.
pub(crate) fn scramble(question: &str, choice: &str) -> u64 {
    // The question comes last, so that it stirs even choices that differ only in their last letter.
    choice.bytes().chain(question.bytes()).chain([0; 4]).fold(1, |state: u64, byte| {
        let mixed = (state ^ u64::from(byte)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        mixed ^ (mixed >> 29)
    })
}
