//! Telling categories apart, whatever their case and spacing.

use std::collections::HashSet;

use quizzard_messages::message;

use crate::dealing::dealable::Dealable;
use crate::text::tidy;

/// More categories than this would bury the error that lists them.
const MOST_LISTED: usize = 40;

/// The form in which category names are compared, which ignores case and spacing.
pub(crate) fn folded(name: &str) -> String {
    // Folding to upper case makes ß equal to ss, and Turkish ı and İ equal to i.
    tidy(name).to_uppercase().replace([' ', '\u{307}'], "").replace('İ', "I")
}

/// The categories of `entries`, each as it is first spelled.
pub fn category_names<'a, T: Dealable + 'a>(entries: impl IntoIterator<Item = &'a T>) -> Vec<&'a str> {
    let mut topics: Vec<&str> = entries.into_iter().filter_map(Dealable::topic).collect();
    // Folding is slow, so each spelling is folded once.
    let mut spellings = HashSet::new();
    topics.retain(|&topic| spellings.insert(topic));
    let mut categories = HashSet::new();
    topics.retain(|topic| categories.insert(folded(topic)));
    topics
}

pub(crate) fn listed(names: &[String]) -> String {
    match names.split_at_checked(MOST_LISTED) {
        Some((first, rest)) if !rest.is_empty() => {
            message!("deal-more-categories", categories = first.join(", "), count = rest.len()).into()
        }
        _ => names.join(", "),
    }
}
