//! The rows of a game or a room.

use crate::{Cause, Store};

/// Rows read at once. A room may have millions, which must neither fill memory nor keep writers waiting.
const PAGE: i64 = 200;

/// A game's rows in order. One that is missing or is no text comes as an empty one, which restores as damaged.
pub(crate) struct Steps<'a> {
    store: &'a Store,
    game: i64,
    page: std::iter::Peekable<std::vec::IntoIter<(i64, Vec<u8>)>>,
    /// The number of the next row.
    next: i64,
    failure: Option<Cause>,
}

impl Iterator for Steps<'_> {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        if self.page.peek().is_none() {
            let sql = "SELECT number, CAST(step AS BLOB) FROM steps WHERE game = ? AND number >= ? ORDER BY 1 LIMIT ?";
            match self.store.all(sql, [self.game, self.next, PAGE]) {
                Ok(page) => self.page = page.into_iter().peekable(),
                Err(cause) => self.failure = Some(cause),
            }
        }
        let &(number, _) = self.page.peek()?;
        if number > self.next {
            self.next = number;
            return Some(String::new());
        }
        self.next = number.checked_add(1)?;
        self.page.next().map(|(_, step)| String::from_utf8(step).unwrap_or_default())
    }
}

impl Steps<'_> {
    /// The number of the row that was read last.
    pub(crate) fn latest_number(&self) -> i64 {
        self.next - 1
    }

    /// The number that a new row would get, once all have been read.
    pub(crate) fn finish(self) -> Result<i64, Cause> {
        self.failure.map_or(Ok(self.next), Err)
    }
}

impl Store {
    pub(crate) fn steps(&self, game: i64) -> Steps<'_> {
        Steps { store: self, game, page: Vec::new().into_iter().peekable(), next: 0, failure: None }
    }

    pub(crate) fn insert_step(&self, game: i64, number: i64, step: &str) -> Result<(), Cause> {
        self.run("INSERT INTO steps VALUES (?, ?, ?)", (game, number, step)).map(drop)
    }

    /// The number that a new row would get.
    pub(crate) fn stored_steps(&self, game: i64) -> Result<i64, Cause> {
        let sql = "SELECT number + 1 FROM steps WHERE game = ? ORDER BY number DESC LIMIT 1";
        Ok(self.value(sql, [game])?.unwrap_or(0))
    }
}
