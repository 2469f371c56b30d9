//! Languages, and how each is written.

mod code;

use std::fmt;

use icu_decimal::DecimalFormatter;
use icu_decimal::input::Decimal as Digits;
use icu_decimal::options::{DecimalFormatterOptions, GroupingStrategy};
use icu_locale::{LanguageIdentifier, LocaleDirectionality, LocaleExpander, langid, subtags};
use serde::{Deserialize, Serialize};

pub use self::code::DoubtfulCode;
use crate::text::named::named;

/// A BCP 47 language, such as `en` or `pt-BR`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Language(pub(crate) LanguageIdentifier);

impl Language {
    /// The language of answers in the Latin script, unless their pack names another.
    pub const ENGLISH: Self = Self(langid!("en"));

    /// The language without its script or region: `pt` for `pt-BR`.
    pub fn code(&self) -> &str {
        self.0.language.as_str()
    }

    pub(crate) fn of_script(script: subtags::Script) -> Self {
        if script == subtags::script!("Hani") {
            return Self(langid!("zh"));
        }
        let mut id = LanguageIdentifier::from((subtags::Language::UNKNOWN, Some(script), None));
        let expander = LocaleExpander::new_extended();
        expander.maximize(&mut id);
        id.region = None;
        expander.minimize_favor_script(&mut id);
        Self(id)
    }

    pub(crate) fn script(&self) -> subtags::Script {
        let mut id = self.0.clone();
        LocaleExpander::new_extended().maximize(&mut id);
        id.script.unwrap_or(subtags::script!("Latn"))
    }

    /// Which way it is written.
    pub fn direction(&self) -> Direction {
        if LocaleDirectionality::new_extended().is_right_to_left(&self.0) { Direction::Rtl } else { Direction::Ltr }
    }

    /// `text` in lower case, by this language's rules.
    pub fn lower_case(&self, text: &str) -> String {
        match self.code() {
            "tr" | "az" => text.replace('I', "ı").replace('İ', "i").to_lowercase(),
            _ => text.to_lowercase(),
        }
    }

    /// Writes a number as this language does. `plain` has only ASCII digits, a point and a minus.
    pub(crate) fn write_number(&self, plain: &str, grouping: GroupingStrategy) -> String {
        let formatter = DecimalFormatter::try_new((&self.0).into(), DecimalFormatterOptions::from(grouping));
        match (formatter, plain.parse::<Digits>()) {
            (Ok(formatter), Ok(digits)) => formatter.format(&digits).to_string(),
            _ => plain.to_owned(),
        }
    }

    /// The point or the comma, whichever this language writes before a fraction.
    pub fn decimal_mark(&self) -> char {
        if self.write_number("1.5", GroupingStrategy::Never).contains(',') { ',' } else { '.' }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Whether a plain letter also reveals its accented forms.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Accents {
    /// A key reveals all that the language counts as the same letter.
    #[default]
    Lenient,
    /// Each accented letter of the language is its own key.
    Strict,
}
named!(Accents, "accents");

/// Which way a language is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    /// Left to right.
    #[default]
    Ltr,
    /// Right to left.
    Rtl,
}
