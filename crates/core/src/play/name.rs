//! Players' names.

use std::collections::HashSet;

use quizzard_messages::message;
use unicode_segmentation::UnicodeSegmentation;

use crate::play::protocol::{Refusal, RefusalCode};
use crate::text;

const MAX_CHARS: usize = 24;
/// This limit leaves room for emoji, but not for dozens of accents stacked on each letter.
const MAX_BYTES: usize = 12 * MAX_CHARS;

/// `name` as it is shown.
pub(crate) fn checked(name: &str) -> Result<String, Refusal> {
    let name = text::tidy(name);
    if name.graphemes(true).count() > MAX_CHARS || name.len() > MAX_BYTES {
        RefusalCode::BadName.because(message!("refusal-name-too-long"))
    } else if !text::draws_something(&name) || name.contains(text::is_control) {
        RefusalCode::BadName.because(message!("refusal-name-unreadable"))
    } else {
        Ok(name)
    }
}

/// `names` as they are shown, if no two look the same.
pub(crate) fn checked_apart(names: &[String]) -> Result<Vec<String>, Refusal> {
    let names = names.iter().map(|name| checked(name)).collect::<Result<Vec<_>, _>>()?;
    let mut seen = HashSet::new();
    for name in &names {
        let keys = keys(name);
        if keys.iter().any(|key| seen.contains(key)) {
            return RefusalCode::BadName.because(message!("refusal-names-alike"));
        }
        seen.extend(keys);
    }
    Ok(names)
}

/// The keys by which names are compared: two names look the same if they share a key. There are two keys, because some
/// letters look alike only as capitals (В and B), and others only in lower case.
pub(crate) fn keys(name: &str) -> [String; 2] {
    let name = text::visible(name).replace(' ', "");
    [text::as_it_looks(&name).to_lowercase(), text::as_it_looks(&name.to_lowercase()).to_lowercase()]
}

/// What stands in for a name that is lost or erased.
pub(crate) fn by_number(index: usize) -> String {
    format!("#{}", index.saturating_add(1))
}
