//! Transactions, and the queries in them.

use std::time::Duration;

use quizzard_messages::message;
use rusqlite::types::FromSql;
use rusqlite::{CachedStatement, OptionalExtension, Params, Row};

use crate::store::{Batch, PATIENCE};
use crate::{Cause, Store, StoreError};

impl Store {
    /// Runs `work` with all its writes in one commit, which is much faster than one each.
    ///
    /// `work` always runs, and takes the write lock only with its first write. The result is what
    /// `work` gave, and whether the commit succeeded. If it failed, none of the writes is stored.
    pub fn batch<T>(&self, work: impl FnOnce() -> T) -> (T, Result<(), StoreError>) {
        if !matches!(*self.batch.borrow(), Batch::None) {
            return (work(), Ok(()));
        }
        let _undo = UndoUnlessCommitted(self);
        self.batch.replace(Batch::NothingWritten);
        let value = work();
        let committed = self.read(|| match self.batch.take() {
            Batch::None | Batch::NothingWritten => Ok(()),
            Batch::Begun => self.run("COMMIT", []).map(drop),
            Batch::Failed(cause) => Err(cause),
        });
        (value, committed)
    }

    /// Whether a write waits its ten seconds for other processes' writes, or fails almost at once.
    pub fn set_patient(&self, patient: bool) {
        let _ = self.connection.busy_timeout(if patient { PATIENCE } else { Duration::from_millis(20) });
    }

    /// How many stored rows this value has passed over, because they are damaged or too new.
    pub fn skipped_rows(&self) -> usize {
        self.skipped_rows.get()
    }

    pub(crate) fn skip_rows(&self, count: usize) {
        self.skipped_rows.update(|skipped| skipped + count);
    }

    pub(crate) fn read<T>(&self, work: impl FnOnce() -> Result<T, Cause>) -> Result<T, StoreError> {
        work().map_err(|cause| cause.at(self.place.path()))
    }

    /// Stores all that `work` writes, or none of it.
    pub(crate) fn write<T>(&self, work: impl FnOnce() -> Result<T, Cause>) -> Result<T, StoreError> {
        let (done, committed) = self.batch(|| self.read(|| self.write_in_batch(work)));
        done.and_then(|value| committed.map(|()| value))
    }

    fn write_in_batch<T>(&self, work: impl FnOnce() -> Result<T, Cause>) -> Result<T, Cause> {
        self.begin()?;
        self.run("SAVEPOINT part", [])?;
        let done = work().and_then(|value| self.run("RELEASE part", []).map(|_| value));
        if let Err(cause) = &done
            && self.run_script("ROLLBACK TO part; RELEASE part").is_err()
        {
            self.batch.replace(Batch::Failed(cause.clone()));
        }
        done
    }

    fn begin(&self) -> Result<(), Cause> {
        let mut batch = self.batch.borrow_mut();
        if matches!(*batch, Batch::NothingWritten) {
            let begun = self.run("BEGIN IMMEDIATE", []).and_then(|_| self.check_is_unchanged());
            *batch = begun.map_or_else(Batch::Failed, |()| Batch::Begun);
        } else if matches!(*batch, Batch::Begun) && self.connection.is_autocommit() {
            *batch = Batch::Failed(Cause::Unavailable(message!("store-cause-read-failed").into()));
        }
        match &*batch {
            Batch::Failed(cause) => Err(cause.clone()),
            _ => Ok(()),
        }
    }

    pub(crate) fn run(&self, sql: &str, values: impl Params) -> Result<usize, Cause> {
        self.prepare(sql)?.execute(values).map_err(Cause::of_sqlite)
    }

    /// Runs any number of statements that take no values.
    pub(crate) fn run_script(&self, sql: &str) -> Result<(), Cause> {
        self.connection.execute_batch(sql).map_err(Cause::of_sqlite)
    }

    fn prepare(&self, sql: &str) -> Result<CachedStatement<'_>, Cause> {
        self.connection.prepare_cached(sql).map_err(Cause::of_sqlite)
    }

    pub(crate) fn one<T: FromRow>(&self, sql: &str, values: impl Params) -> Result<Option<T>, Cause> {
        self.prepare(sql)?.query_row(values, |row| T::try_from(row)).optional().map_err(Cause::of_sqlite)
    }

    /// The single column of the first row, if there is a row.
    pub(crate) fn value<T: FromSql>(&self, sql: &str, values: impl Params) -> Result<Option<T>, Cause> {
        Ok(self.one(sql, values)?.map(|(value,)| value))
    }

    pub(crate) fn exists(&self, sql: &str, values: impl Params) -> Result<bool, Cause> {
        self.prepare(sql)?.exists(values).map_err(Cause::of_sqlite)
    }

    /// Gives every row, but passes over a row that holds the wrong kind of value.
    pub(crate) fn all<T: FromRow>(&self, sql: &str, values: impl Params) -> Result<Vec<T>, Cause> {
        let mut statement = self.prepare(sql)?;
        let mut rows = statement.query(values).map_err(Cause::of_sqlite)?;
        let mut found = Vec::new();
        while let Some(row) = rows.next().map_err(Cause::of_sqlite)? {
            match T::try_from(row) {
                Ok(values) => found.push(values),
                Err(_) => self.skip_rows(1),
            }
        }
        Ok(found)
    }
}

/// Rolls back a batch that was not committed, also when its work panics.
struct UndoUnlessCommitted<'a>(&'a Store);

impl Drop for UndoUnlessCommitted<'_> {
    fn drop(&mut self) {
        self.0.batch.take();
        if !self.0.connection.is_autocommit() {
            let _ = self.0.connection.execute_batch("ROLLBACK");
        }
    }
}

/// A tuple of columns.
pub(crate) trait FromRow: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error> {}
impl<T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>> FromRow for T {}
