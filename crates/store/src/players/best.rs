//! Best scores, each among the games that had the same options.

use quizzard_core::Session;
use serde::Serialize;

use crate::{Cause, Owner, Store};

/// The best final score with these settings. A mixed game goes by the lives of its Hangman rounds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct BestScore {
    pub game: String,
    /// 0 for survival, which has no set length.
    pub rounds: u32,
    pub lives: u32,
    /// The game's [variant](Session::variant).
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub options: Vec<String>,
    /// For survival, the most rounds won.
    pub score: i64,
}

/// The owner, game, rounds, lives and options: a row's key.
type Settings<'a> = (&'a str, String, i64, u32, String);

fn settings<'a>(owner: &'a Owner, session: &Session) -> Settings<'a> {
    let rounds = if session.is_survival() { 0 } else { session.view().rounds as i64 };
    (&owner.0, session.game().to_string(), rounds, session.lives(), session.variant().join(" "))
}

impl Store {
    pub(crate) fn best(&self, owner: &Owner, session: &Session) -> Result<Option<u64>, Cause> {
        let sql = "SELECT score FROM best_scores WHERE (owner, game, rounds, lives, options) = (?, ?, ?, ?, ?)";
        Ok(self.value(sql, settings(owner, session))?.map(i64::unsigned_abs))
    }

    /// Gives the former best, if the finished `session` beats it.
    pub(crate) fn record_score(&self, owner: &Owner, session: &Session) -> Result<Option<u64>, Cause> {
        let score = if session.is_survival() { session.wins() as u64 } else { session.view().score };
        let best = self.best(owner, session)?;
        if best >= Some(score) {
            return Ok(None);
        }
        let (owner, game, rounds, lives, options) = settings(owner, session);
        let sql = "INSERT OR REPLACE INTO best_scores VALUES (?, ?, ?, ?, ?, ?)";
        self.run(sql, (owner, game, rounds, lives, options, score as i64))?;
        Ok(best)
    }

    pub(crate) fn best_scores(&self, owner: &Owner) -> Result<Vec<BestScore>, Cause> {
        let sql = "SELECT game, rounds, lives, options, score FROM best_scores WHERE owner = ? ORDER BY 1, 2, 3, 4";
        let best = |(game, rounds, lives, options, score): (_, _, _, String, _)| BestScore {
            game,
            rounds,
            lives,
            options: options.split_whitespace().map(String::from).collect(),
            score,
        };
        Ok(self.all(sql, [&owner.0])?.into_iter().map(best).collect())
    }
}
