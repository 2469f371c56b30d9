//! An entry's answer and its `within`, read as numbers.

use rust_decimal::Decimal;

use super::Entry;
use crate::text::number::{Number, TwoReadings};

impl Entry {
    /// The answer's value, if it is one number.
    pub(crate) fn number(&self) -> Option<Number> {
        Number::read(self.answer(), self.language()).ok()
    }

    pub(crate) fn within(&self) -> Option<Number> {
        Number::read(self.details().within.as_deref()?, self.language()).ok().filter(|within| within.0 > Decimal::ZERO)
    }

    /// The two values that `number` could have, if only this entry's language decides which of them is meant.
    ///
    /// ```
    /// # use quizzard_core::{Details, Entry, Spelling};
    /// let entry = Entry::new("1.250", Details::with_text("How far?"), &Spelling::default())?;
    /// let readings = entry.two_readings(entry.answer()).unwrap();
    /// assert_eq!((&*readings.grouped, &*readings.decimal, readings.is_decimal), ("1250", "1.25", true));
    /// assert_eq!(entry.two_readings("1.25"), None);
    /// # Ok::<(), quizzard_core::EntryError>(())
    /// ```
    pub fn two_readings(&self, number: &str) -> Option<TwoReadings> {
        TwoReadings::of(number, self.language())
    }
}
