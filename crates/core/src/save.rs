//! Saving and restoring.
//!
//! A save has types of its own, one module for each version, which never change once released. It
//! holds the rules, the cells' keys and each round's points, so it opens alike after its pack, the
//! scoring or the Unicode tables have changed.

pub(crate) mod v1;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::entry::Entry;
use crate::session::Session;

/// Why a save cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RestoreError {
    /// A later release wrote it.
    #[error("it was saved by a newer Quizzard, in format {0}")]
    TooNew(u32),
    /// It is not what any release wrote.
    #[error("the save is damaged")]
    Corrupt,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    content: T,
}

pub(crate) fn write(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("saved types have only text keys")
}

pub(crate) fn write_versioned(content: impl Serialize) -> String {
    write(&Versioned { version: 1, content })
}

pub(crate) fn read<T: DeserializeOwned>(text: &str) -> Result<T, RestoreError> {
    serde_json::from_str(text).map_err(|_| RestoreError::Corrupt)
}

/// A later version adds its arm here, and upgrades the earlier ones to it in order.
pub(crate) fn read_versioned<T: DeserializeOwned>(text: &str) -> Result<T, RestoreError> {
    match read::<Versioned<()>>(text)?.version {
        0 => Err(RestoreError::Corrupt),
        1 => Ok(read::<Versioned<T>>(text)?.content),
        newer => Err(RestoreError::TooNew(newer)),
    }
}

impl Entry {
    /// The entry as text that every later release can [`restore`](Self::restore).
    pub fn save(&self) -> String {
        write_versioned(v1::Entry::from(self))
    }

    /// Reads what [`save`](Self::save) wrote.
    ///
    /// # Errors
    ///
    /// If it is damaged, or from a later release.
    pub fn restore(saved: &str) -> Result<Self, RestoreError> {
        read_versioned::<v1::Entry>(saved)?.try_into()
    }
}

impl Session {
    /// The rules and entries, to be stored once. It holds the answers.
    pub fn save_deal(&self) -> String {
        let score = self.past.first().unwrap_or(&self.current).opening;
        write_versioned(v1::Deal::new(self.game, score, &self.deal))
    }

    /// The last accepted action, to be stored after those before it.
    pub fn save_step(&self) -> String {
        write(&match self.current.moves.last() {
            _ if self.finished => v1::Step::Finish,
            None => v1::Step::Next { score: self.current.opening },
            Some(made) => v1::Step::of_move(made, &self.current, &self.deal[self.past.len()].0),
        })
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
        let (game, score, deal) = read_versioned::<v1::Deal>(deal)?.open()?;
        let mut session = Self::start(game, score, deal).ok_or(RestoreError::Corrupt)?;
        for step in steps {
            let over = session.current.points.is_some();
            match read(step.as_ref())? {
                _ if session.finished => return Err(RestoreError::Corrupt),
                v1::Step::Finish if over => session.finished = true,
                v1::Step::Next { score } if over => {
                    session.next_round(score).ok_or(RestoreError::Corrupt)?;
                    session.current.opening = score;
                }
                step => step.replay(&mut session.current)?,
            }
        }
        Ok(session)
    }
}
