//! The date of a daily game, or of a learner's sitting.

use std::fmt;
use std::str::FromStr;

use chrono::{Datelike, NaiveDate, TimeDelta};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::text::named::ParseError;

const LAST_YEAR: i32 = 9999;

/// A date, written as `2026-12-25`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr)]
pub struct Day(pub(crate) NaiveDate);

impl Day {
    /// How many days it is since the start of year 1.
    pub fn number(self) -> i32 {
        self.0.num_days_from_ce()
    }

    /// The date so many `days` later, but no later than the last one that can be written.
    pub fn later(self, days: i64) -> Self {
        let later = TimeDelta::try_days(days).and_then(|days| self.0.checked_add_signed(days));
        Self(
            later
                .filter(|date| date.year() <= LAST_YEAR)
                .or(NaiveDate::from_ymd_opt(LAST_YEAR, 12, 31))
                .unwrap_or(self.0),
        )
    }
}

impl FromStr for Day {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        // Require a four-digit year, or 25-12-26 would be read as a day in the year 25.
        let is_recent = |date: &NaiveDate| (1000..=LAST_YEAR).contains(&date.year());
        text.trim().parse().ok().filter(is_recent).map(Self).ok_or(ParseError("date"))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
