//! The date of a daily game.

use std::fmt;
use std::str::FromStr;

use chrono::{Datelike, NaiveDate};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::text::named::ParseError;

/// A date, written as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr)]
pub struct Day(NaiveDate);

impl Day {
    /// How many days it is since the start of year 1.
    pub fn number(self) -> i32 {
        self.0.num_days_from_ce()
    }
}

impl FromStr for Day {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        // Require a four-digit year, or 25-12-26 would be read as a day in the year 25.
        let is_recent = |date: &NaiveDate| (1000..=9999).contains(&date.year());
        text.trim().parse().ok().filter(is_recent).map(Self).ok_or(ParseError("date"))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
