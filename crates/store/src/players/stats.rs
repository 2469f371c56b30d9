//! A player's history in sum.

use quizzard_core::Day;
use serde::Serialize;

use crate::{BestScore, Cause, Cell, DailyStats, Owner, Sheet, Store, StoreError};

/// A player's history in sum.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Stats {
    /// Rounds played to their end.
    pub rounds: u32,
    /// Rounds won.
    pub won: u32,
    /// Rounds won since the last loss.
    pub streak: u32,
    /// The most rounds won in a row.
    pub best_streak: u32,
    /// By game: `hangman`, `wagers` or `estimate`.
    pub games: Vec<Tally>,
    /// By pack title, the most played first.
    pub packs: Vec<Tally>,
    /// One for each game, number of rounds, number of lives and set of options.
    pub best_scores: Vec<BestScore>,
    /// Once a daily game has been finished.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<DailyStats>,
    /// How many rounds had no miss, one miss, and so on up to six or more.
    pub misses: [u32; 7],
    /// The ten entries lost most often, and then missed most often.
    pub most_missed: Vec<MissedEntry>,
}

/// Rounds and wins in one game or pack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Tally {
    pub name: String,
    pub rounds: u32,
    pub won: u32,
}

/// An entry, with its lost rounds and its misses in all.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct MissedEntry {
    #[serde(skip)]
    pub identity: String,
    pub answer: String,
    pub text: String,
    pub lost: u32,
    pub misses: u32,
}

impl Store {
    /// Sums up `owner`'s history.
    ///
    /// # Errors
    ///
    /// If the store cannot be read.
    pub fn stats(&self, owner: &Owner) -> Result<Stats, StoreError> {
        self.stats_on(owner, None)
    }

    /// Sums up the history of an `owner` whose date is `today`, which decides whether their streak
    /// of daily games still runs. With `None`, it is this computer's date.
    ///
    /// # Errors
    ///
    /// If the store cannot be read.
    pub fn stats_on(&self, owner: &Owner, today: Option<Day>) -> Result<Stats, StoreError> {
        self.read(|| {
            let mut stats = Stats {
                games: self.tallies(owner, "mode")?,
                packs: self.tallies(owner, "pack")?,
                best_scores: self.best_scores(owner)?,
                daily: self.daily_stats(owner, today)?,
                most_missed: self.most_missed(owner)?,
                ..Stats::default()
            };
            let sql = "SELECT won, misses FROM rounds WHERE owner = ? ORDER BY id";
            for (won, misses) in self.all::<(bool, u32)>(sql, [&owner.0])? {
                stats.rounds += 1;
                stats.won += u32::from(won);
                stats.streak = if won { stats.streak + 1 } else { 0 };
                stats.best_streak = stats.best_streak.max(stats.streak);
                stats.misses[misses.min(6) as usize] += 1;
            }
            Ok(stats)
        })
    }

    fn most_missed(&self, owner: &Owner) -> Result<Vec<MissedEntry>, Cause> {
        let sql = "SELECT identity, answer, text, sum(NOT won) AS lost, sum(misses) AS missed FROM rounds
                   WHERE owner = ? GROUP BY identity, text HAVING lost + missed > 0
                   ORDER BY lost DESC, missed DESC, answer LIMIT 10";
        let entry = |(identity, answer, text, lost, misses)| MissedEntry { identity, answer, text, lost, misses };
        Ok(self.all(sql, [&owner.0])?.into_iter().map(entry).collect())
    }

    fn tallies(&self, owner: &Owner, column: &str) -> Result<Vec<Tally>, Cause> {
        let sql =
            format!("SELECT {column}, count(*), sum(won) FROM rounds WHERE owner = ? GROUP BY 1 ORDER BY 2 DESC, 1");
        Ok(self.all(&sql, [&owner.0])?.into_iter().map(|(name, rounds, won)| Tally { name, rounds, won }).collect())
    }

    /// Every round of `owner`'s history, oldest first, with times in UTC.
    ///
    /// # Errors
    ///
    /// If the store cannot be read.
    pub fn history(&self, owner: &Owner) -> Result<Sheet, StoreError> {
        let sql = "SELECT datetime(played / 1000000, 'unixepoch'), mode, pack, text, answer, won, misses, points
                   FROM rounds WHERE owner = ? ORDER BY id";
        let rounds =
            self.read(|| self.all::<(String, String, String, String, String, bool, i64, i64)>(sql, [&owner.0]))?;
        let mut sheet = Sheet::default();
        sheet.row(&["time", "game", "pack", "text", "answer", "outcome", "misses", "points"].map(Cell::Term));
        for (time, game, pack, text, answer, won, misses, points) in rounds {
            let outcome = Cell::Term(if won { "won" } else { "lost" });
            sheet.row(&[
                time.into(),
                game.into(),
                pack.into(),
                text.into(),
                answer.into(),
                outcome,
                misses.into(),
                points.into(),
            ]);
        }
        Ok(sheet)
    }
}
