//! Each player's first try at each daily game, and their streak of days.

use quizzard_core::{Day, Session};
use serde::Serialize;

use crate::{Cause, Owner, SavedGame, Store, StoreError};

/// A finished first try.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FirstTry {
    /// Its game's [id](SavedGame::id).
    pub game: i64,
    /// Its [marks](Session::marks).
    pub marks: String,
    /// Its final score.
    pub score: u64,
    /// How many days in a row have been played, up to and with this one.
    pub streak: usize,
}

/// A player's daily games in sum.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct DailyStats {
    /// How many days' games they have finished.
    pub days: usize,
    /// The days in a row, if the last of them is yesterday, today or tomorrow.
    pub streak: usize,
    /// The most days in a row.
    pub best_streak: usize,
}

/// How many of `days`, which are in order, follow each other up to `last`.
fn streak(days: &[i32], last: i32) -> usize {
    let latest_first = days.iter().rev().skip_while(|&&day| day > last);
    latest_first.zip((0..=last).rev()).take_while(|&(&day, due)| day == due).count()
}

impl Store {
    /// `owner`'s first try at the game of `day`, if they have finished it.
    ///
    /// # Errors
    ///
    /// If the store cannot be read.
    pub fn first_try(&self, owner: &Owner, day: Day) -> Result<Option<FirstTry>, StoreError> {
        self.read(|| {
            let sql = "SELECT game, marks, score FROM dailies WHERE owner = ? AND day = ? AND marks IS NOT NULL";
            let Some((game, marks, score)) = self.one::<(i64, String, i64)>(sql, (&owner.0, day.to_string()))? else {
                return Ok(None);
            };
            let streak = streak(&self.days_played(owner)?, day.number());
            Ok(Some(FirstTry { game, marks, score: score.unsigned_abs(), streak }))
        })
    }

    /// `owner`'s first try at the game of `day`, if they left it unfinished and it can still be opened.
    ///
    /// # Errors
    ///
    /// If the store cannot be read.
    pub fn unfinished_try(&self, owner: &Owner, day: Day) -> Result<Option<SavedGame>, StoreError> {
        self.read(|| {
            let sql = "SELECT game FROM dailies WHERE owner = ? AND day = ? AND marks IS NULL";
            let Some(id) = self.value(sql, (&owner.0, day.to_string()))? else { return Ok(None) };
            match self.fetch(id) {
                Err(Cause::Damaged) => Ok(None),
                fetched => fetched,
            }
        })
    }

    pub(crate) fn begin_try(&self, owner: &Owner, day: Day, game: i64) -> Result<(), Cause> {
        let sql = "INSERT INTO dailies (owner, day, game) VALUES (?, ?, ?)
                   ON CONFLICT DO UPDATE SET game = excluded.game WHERE marks IS NULL";
        self.run(sql, (&owner.0, day.to_string(), game)).map(drop)
    }

    /// Whether `session`, which is stored as `game`, is a daily game other than `owner`'s unfinished first try.
    pub(crate) fn is_replay(&self, owner: &Owner, session: &Session, game: i64) -> Result<bool, Cause> {
        let Some(day) = session.day() else { return Ok(false) };
        let sql = "SELECT 1 FROM dailies WHERE owner = ? AND day = ? AND game = ? AND marks IS NULL";
        Ok(!self.exists(sql, (&owner.0, day.to_string(), game))?)
    }

    pub(crate) fn finish_try(&self, owner: &Owner, day: Day, game: i64, session: &Session) -> Result<(), Cause> {
        let sql = "UPDATE dailies SET marks = ?, score = ? WHERE owner = ? AND day = ? AND game = ?";
        self.run(sql, (session.marks(), session.view().score as i64, &owner.0, day.to_string(), game)).map(drop)
    }

    /// `today` is the date where `owner` is, if that may differ from this computer's.
    pub(crate) fn daily_stats(&self, owner: &Owner, today: Option<Day>) -> Result<Option<DailyStats>, Cause> {
        let days = self.days_played(owner)?;
        let Some(best_streak) = days.chunk_by(|day, next| day + 1 == *next).map(<[_]>::len).max() else {
            return Ok(None);
        };
        let local_date: Option<String> = self.value("SELECT date('now', 'localtime')", [])?;
        let today = today.or_else(|| local_date?.parse().ok()).map_or(0, Day::number);
        // Today's game may be still to come, and tomorrow's may have been played in a time zone further east.
        let streak = (today - 1..=today + 1).map(|last| streak(&days, last)).max().unwrap_or(0);
        Ok(Some(DailyStats { days: days.len(), streak, best_streak }))
    }

    fn days_played(&self, owner: &Owner) -> Result<Vec<i32>, Cause> {
        let sql = "SELECT day FROM dailies WHERE owner = ? AND marks IS NOT NULL ORDER BY day";
        let days = self.all::<(String,)>(sql, [&owner.0])?;
        Ok(days.into_iter().filter_map(|(day,)| day.parse().ok()).map(Day::number).collect())
    }
}
