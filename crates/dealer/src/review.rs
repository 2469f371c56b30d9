//! Practising what was lost.

use std::collections::HashMap;

use quizzard_core::{Entry, Game, Mode};

use crate::supply::{History, OrderError, Supply};

/// The game that plays each of the `lost` entries as it was lost. If no other has all their kinds of round, a quiz does.
pub(crate) fn game_for(lost: &[Entry]) -> Game {
    let plays_all = |game: &Game| lost.iter().all(|entry| game.includes(mode_lost_in(entry)));
    Game::for_packs().filter(plays_all).min_by_key(|game| game.modes().len()).unwrap_or(Game::Quiz)
}

fn mode_lost_in(lost: &Entry) -> Mode {
    lost.details().mode.unwrap_or(lost.mode())
}

/// The entries to practise: from the packs as they now are, if any are supplied.
pub(crate) fn lost_entries(
    game: Option<Game>,
    packs: Option<&[Entry]>,
    supply: &Supply<'_>,
) -> Result<Vec<Entry>, OrderError> {
    let History { owner, store } = supply.history.ok_or(OrderError::NothingToReview)?;
    let mut lost = store.lost_entries(owner)?;
    if let Some(packs) = packs {
        lost = among(packs, &lost);
    }
    lost.retain(|entry| game.is_none_or(|game| game.deals(entry)));
    if lost.is_empty() { Err(OrderError::NothingToReview) } else { Ok(lost) }
}

/// The `lost` entries that are in `packs`, in their order. One whose clue has been corrected
/// since comes as it now is. One with quite another clue comes as it was lost, because only a win
/// under that clue takes it off the list.
fn among(packs: &[Entry], lost: &[Entry]) -> Vec<Entry> {
    let mut by_answer = HashMap::<_, Vec<&Entry>>::new();
    for entry in lost {
        by_answer.entry(entry.identity()).or_default().push(entry);
    }
    let to_practise = |entry: &Entry| {
        let same_answer = by_answer.get(&entry.identity())?;
        if let Some(lost) = same_answer.iter().find(|lost| lost.clue() == entry.clue() || entry.is_or_corrects(lost)) {
            return Some(entry.for_review(mode_lost_in(lost)));
        }
        same_answer.iter().find(|lost| lost.details().pack == entry.details().pack).map(|&lost| lost.clone())
    };
    packs.iter().filter_map(to_practise).collect()
}
