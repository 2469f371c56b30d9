//! Clearing out what browsers have left behind.

use crate::error::StoreError;
use crate::open::{DAY, Store, now};

/// Every browser's owner, as a range that an index can serve.
const BROWSERS: &str = "owner BETWEEN 'browser:' AND 'browser;'";

impl Store {
    /// Deletes browsers' games that have not been played for 30 days, and their history after a
    /// year. While more than `room` games are left, those idle for over an hour go too, oldest
    /// first. Gives how many are left.
    ///
    /// # Errors
    ///
    /// If the store cannot be written.
    pub fn expire_browser_games(&self, room: usize) -> Result<usize, StoreError> {
        self.write(|| {
            let count = || {
                self.one::<(u32,)>(&format!("SELECT count(*) FROM games WHERE {BROWSERS}"), [])
                    .map(|row| row.map_or(0, |(count,)| count as usize))
            };
            if self.run(&format!("DELETE FROM games WHERE {BROWSERS} AND played < ?"), [now() - 30 * DAY])? > 0 {
                for table in ["rounds", "seen"] {
                    self.run(&format!("DELETE FROM {table} WHERE {BROWSERS} AND played < ?"), [now() - 365 * DAY])?;
                }
            }
            let oldest =
                format!("SELECT id FROM games WHERE {BROWSERS} AND played < ? ORDER BY finished DESC, played LIMIT ?");
            self.run(
                &format!("DELETE FROM games WHERE id IN ({oldest})"),
                [now() - DAY / 24, count()?.saturating_sub(room) as i64],
            )?;
            count()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Owner;

    #[test]
    fn only_idle_browser_games_expire() {
        let store = Store::in_memory().unwrap();
        let browser = Owner::browser("a");
        for (owner, days) in [(&Owner::terminal(), 900), (&browser, 31), (&browser, 2), (&browser, 1), (&browser, 0)] {
            let id = store.insert_game(owner, None, "pack").unwrap();
            store.insert_step(id, 0, "").unwrap();
            store.run("UPDATE games SET played = ? WHERE id = ?", [now() - days * DAY, id]).unwrap();
        }
        assert_eq!([9, 2, 0].map(|room| store.expire_browser_games(room).unwrap()), [3, 2, 1]);
        assert_eq!(store.all::<(i64,)>("SELECT game FROM steps", []).unwrap(), [(1,), (5,)]);
    }
}
