//! Points that may have a half.

use std::str::FromStr;

use quizzard_core::USUAL_POINTS;
use quizzard_core::text::digit;
use rust_decimal::Decimal;

/// Points as a file gives them, counted in halves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Halves(u64);

impl Halves {
    /// No points, as a tie-break has.
    pub const ZERO: Self = Self(0);
    pub(crate) const USUAL: Self = Self(2 * USUAL_POINTS as u64);

    pub(crate) fn is_whole(self) -> bool {
        self.0.is_multiple_of(2)
    }

    pub(crate) fn points(self, is_doubled: bool) -> u32 {
        u32::try_from(if is_doubled { self.0 } else { self.0 / 2 }).unwrap_or(u32::MAX)
    }
}

impl FromStr for Halves {
    type Err = ();

    /// Reads `2`, `2.0`, `0,5`, `.5`, `½`, `1½`, `1 1/2` and `2.00E+00`, in the digits of any script.
    fn from_str(text: &str) -> Result<Self, ()> {
        let in_ascii_digits = String::from_iter(text.chars().map(|c| digit(c).unwrap_or(c)));
        let text = in_ascii_digits.as_str();
        if text.contains(['e', 'E']) {
            return Decimal::from_scientific(text).map_err(|_| ())?.normalize().to_string().parse();
        }
        let before_half =
            text.strip_suffix('½').or_else(|| text.strip_suffix(" 1/2")).or((text == "1/2").then_some(""));
        let (whole, has_half) = match (before_half, text.split_once(['.', ',', '٫'])) {
            (Some(whole), _) => (whole.trim_end(), true),
            // Three digits after the mark are refused, because 1,500 could just as well mean fifteen hundred.
            (None, Some((whole, fraction))) if fraction.len() == 3 && whole != "0" => return Err(()),
            (None, Some((whole, fraction))) => match fraction.trim_end_matches('0') {
                "" => (whole, false),
                "5" => (whole, true),
                _ => return Err(()),
            },
            (None, None) => (text, false),
        };
        let whole: u32 = if whole.is_empty() && has_half { 0 } else { whole.parse().map_err(|_| ())? };
        Ok(Self(2 * u64::from(whole) + u64::from(has_half)))
    }
}
