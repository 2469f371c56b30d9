//! What each entry is worth, where a file gives points to only some of them, or gives halves.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use quizzard_core::USUAL_POINTS;
use quizzard_messages::message;

use crate::problem::{HALF_POINTS, MAX_WARNINGS, NO_POINTS};
use crate::read::{Draft, Halves};
use crate::{Field, Finding, Question};

/// Gives every entry whole points, and warns of each change that this takes.
pub(crate) fn settle(draft: &mut Draft) {
    let first_half = draft.entries.iter().find(|entry| entry.worth.is_some_and(|worth| !worth.is_whole()));
    let is_doubled = first_half.is_some();
    if let Some(entry) = first_half {
        let (message, fix) = (message!("finding-half-points"), message!("fix-half-points"));
        draft.findings.push(Finding::warning(HALF_POINTS, entry.place(Field::Points), message, fix));
    }
    let commonest = commonest(&draft.entries);
    let keeps_default = draft.is_a_pack && relies_on_default(&draft.entries);
    let filling = commonest.map(|commonest| if keeps_default { Halves::USUAL } else { commonest });
    // In a pack, an entry that gets the default points needs no warning, unless the default dwarfs the points that
    // other entries are given.
    let is_near_default = commonest.is_some_and(|commonest| commonest.points(true) >= USUAL_POINTS);
    let is_expected = draft.is_a_pack && filling == Some(Halves::USUAL) && is_near_default && !is_doubled;
    draft.filled_points = filling.map_or(USUAL_POINTS, |filling| filling.points(is_doubled));

    for entry in &mut draft.entries {
        entry.details.points = entry.worth.map(|worth| worth.points(is_doubled));
        if entry.worth.is_some() || filling.is_none() || is_expected {
            continue;
        }
        entry.details.points = Some(draft.filled_points);
        if draft.findings.len() < MAX_WARNINGS {
            let (message, fix) =
                (message!("finding-no-points", points = draft.filled_points), message!("fix-no-points"));
            draft.findings.push(Finding::warning(NO_POINTS, entry.place(Field::Points), message, fix));
        }
    }
}

/// The points that most entries have, and of equally common ones the lowest. A tie-break's 0 does not count.
fn commonest(entries: &[Question]) -> Option<Halves> {
    let mut counts = BTreeMap::<Halves, usize>::new();
    for worth in entries.iter().filter_map(|entry| entry.worth).filter(|&worth| worth != Halves::ZERO) {
        *counts.entry(worth).or_default() += 1;
    }
    counts.into_iter().max_by_key(|&(worth, count)| (count, Reverse(worth))).map(|(worth, _)| worth)
}

/// Whether at least half of the entries that score have no `points`, so that a pack's default is its commonest value.
fn relies_on_default(entries: &[Question]) -> bool {
    let scoring = entries.iter().filter(|entry| entry.worth != Some(Halves::ZERO));
    scoring.clone().filter(|entry| entry.worth.is_none()).count() * 2 >= scoring.count()
}
