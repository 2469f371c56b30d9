//! How far one player has got in a deal, in a few characters a round. A learning platform has too
//! little room for a whole save, so an export stores a bookmark and deals the same game again.

use super::Session;
use crate::play::round::{Ending, Move, Round};
use crate::play::rules::Scoring;
use crate::saves::RestoreError;
use crate::view::Outcome;

impl Session {
    /// A short text with the results of the rounds before the current one, but not their moves.
    pub fn bookmark(&self) -> String {
        let rounds = self.past.iter().map(write);
        Vec::from_iter([self.current.lives_behind.to_string()].into_iter().chain(rounds)).join(" ")
    }

    /// Takes a session that has just been dealt to the round at which a [`bookmark`](Self::bookmark) was made.
    ///
    /// # Errors
    ///
    /// If the bookmark is damaged, or does not fit the deal.
    pub fn open_at(mut self, bookmark: &str) -> Result<Self, RestoreError> {
        let mut parts = bookmark.split(' ');
        let lives_behind = parts.next().and_then(|lives| lives.parse().ok()).ok_or(RestoreError::Corrupt)?;
        for part in parts {
            read(part, &mut self.current).ok_or(RestoreError::Corrupt)?;
            self.next_round(self.current.score()).ok_or(RestoreError::Corrupt)?;
        }
        self.current.lives_behind = lives_behind;
        Ok(self)
    }
}

/// Encodes a round's result: `w60` is a win of 60 points, and `l0:20` is a loss that spent the chip of 20.
fn write(round: &Round) -> String {
    let outcome = if round.outcome() == Some(Outcome::Won) { 'w' } else { 'l' };
    let points = round.ending.map_or(0, |ending| ending.points);
    match round.chip_spent() {
        Some(chip) => format!("{outcome}{points}:{chip}"),
        None => format!("{outcome}{points}"),
    }
}

fn read(part: &str, round: &mut Round) -> Option<()> {
    let (outcome, rest) = part.split_at_checked(1)?;
    let (points, chip) = rest.split_once(':').map_or((rest, None), |(points, chip)| (points, Some(chip)));
    if round.rules.scoring == Scoring::Chips {
        round.moves.push(Move::Stake(chip?.parse().ok()?));
    }
    round.ending = Some(Ending::new(outcome == "w", points.parse().ok()?));
    Some(())
}
