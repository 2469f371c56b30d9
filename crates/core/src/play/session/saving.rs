//! Saving a session as rows: its deal, and then a step for each action.

use super::Session;
use crate::saves::{RestoreError, Salvaged, VERSION, Version, read, read_marked, v1, v2, v3, write, write_marked};

impl Session {
    /// The rules and entries, to be stored once. It holds the answers.
    pub fn save_deal(&self) -> String {
        write_marked(v3::Deal::new(&self.terms, &self.first_steps()))
    }

    /// The last accepted action, to be stored after those before it.
    pub fn save_step(&self) -> String {
        let (dealt, _) = &self.deal[self.past.len()];
        let step = match v3::Move::latest(&self.current, dealt) {
            _ if self.finished => v3::Step::Finish,
            Some(made) => v3::Step::Move(made),
            None => v3::Step::Next { score: self.current.opening },
        };
        write(&v3::Row { version: VERSION, step })
    }

    /// Continues a saved session.
    ///
    /// ```
    /// # use quizzard_core::*;
    /// let entry = Entry::new("cat", Details::default(), &Spelling::default())?;
    /// let mut session = Session::new(Game::Hangman, [entry], &Options::default())?;
    /// let deal = session.save_deal();
    /// session.apply(Action::guess("a"))?;
    /// let steps = [session.save_step()];
    ///
    /// assert_eq!(Session::restore(&deal, &steps)?.view(), session.view());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the save is damaged, or from a later release.
    pub fn restore(deal: &str, steps: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, RestoreError> {
        Self::salvage(deal, steps)?.whole()
    }

    /// Like [`restore`](Self::restore), but skips and counts a damaged step instead of failing.
    ///
    /// # Errors
    ///
    /// If the deal is damaged, or any of the save is from a later release.
    pub fn salvage(
        deal: &str,
        steps: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Salvaged<Self>, RestoreError> {
        let deal = read_marked::<v1::Deal, v2::Deal, v3::Deal>(deal)?.open()?;
        let mut salvaged = Salvaged::new(Self::start(deal.terms, deal.rounds).ok_or(RestoreError::Corrupt)?);
        for row in steps {
            let follows_a_gap = salvaged.lost_rows > 0;
            let session = &mut salvaged.value;
            let replayed = session.read_step(row.as_ref()).and_then(|step| session.replay(step, follows_a_gap));
            salvaged.count(replayed)?;
        }
        Ok(salvaged)
    }

    fn read_step(&self, row: &str) -> Result<v3::Step, RestoreError> {
        Ok(match Version::of(row)? {
            Version::Three => read::<v3::Row>(row)?.step,
            Version::Two => read::<v2::Row>(row)?.step.into(),
            Version::One => match read(row)? {
                v1::Step::Next { score } => v3::Step::Next { score },
                v1::Step::Finish => v3::Step::Finish,
                made => v3::Step::Move(v2::Move::upgrade(made, &self.current)?.into()),
            },
        })
    }

    /// Replays one stored step. If it `follows_a_gap` left by a damaged row, the step that ended a round or began the
    /// next one may be missing.
    fn replay(&mut self, step: v3::Step, follows_a_gap: bool) -> Result<(), RestoreError> {
        let is_over = self.current.ending.is_some();
        match step {
            _ if self.finished => return Err(RestoreError::Corrupt),
            v3::Step::Move(made) => {
                if is_over && follows_a_gap {
                    self.next_round(self.next_starters_score()).ok_or(RestoreError::Corrupt)?;
                }
                made.replay(&mut self.current)?;
            }
            _ if !is_over && !follows_a_gap => return Err(RestoreError::Corrupt),
            v3::Step::Next { score } => {
                let before = if is_over { self.next_starters_score() } else { score };
                self.next_round(before).ok_or(RestoreError::Corrupt)?;
                self.current.opening = score;
            }
            v3::Step::Finish => self.finished = true,
        }
        Ok(())
    }
}
