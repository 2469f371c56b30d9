//! Language codes as people write them: `spa` for Spanish, or a country's `cz` for Czech.

use std::fmt;
use std::str::FromStr;

use icu_locale::{LanguageIdentifier, Locale, LocaleCanonicalizer, LocaleExpander, subtags};
use quizzard_messages::{Message, message};

use super::Language;
use crate::text::named::ParseError;

/// Country codes that are not also language codes, each with the language that its author must have meant.
const COUNTRIES: [(&str, &str); 16] = [
    ("al", "sq"),
    ("at", "de"),
    ("cn", "zh"),
    ("cz", "cs"),
    ("dk", "da"),
    ("gb", "en"),
    ("gr", "el"),
    ("il", "he"),
    ("ir", "fa"),
    ("jp", "ja"),
    ("kz", "kk"),
    ("mx", "es"),
    ("rs", "sr"),
    ("ua", "uk"),
    ("us", "en"),
    ("vn", "vi"),
];

/// Codes of small languages that are more often written for a country: `se` is Northern Sami.
const MISTAKEN_FOR_COUNTRIES: [&str; 6] = ["br", "ch", "ee", "kr", "se", "tw"];

/// Abbreviations that are no code, with what they are short for.
const ABBREVIATIONS: [(&str, &str); 4] = [("sp", "es"), ("esp", "es"), ("jap", "ja"), ("ge", "de")];

impl FromStr for Language {
    type Err = ParseError;

    /// Reads a code as the language that it certainly means: `spa` as `es`, and `cz` as `cs`.
    fn from_str(tag: &str) -> Result<Self, ParseError> {
        let mut locale = Locale::from(Self::as_written(tag)?.0);
        if let Some(meant) = look_up(&COUNTRIES, locale.id.language.as_str()) {
            locale.id.language = meant;
        }
        LocaleCanonicalizer::new_extended().canonicalize(&mut locale);
        Ok(Self(locale.id))
    }
}

/// A code that may not be the one that its author meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DoubtfulCode {
    written: Language,
    likely: Option<Language>,
    /// The full tag of the language that does have this code.
    rightful: Option<Language>,
}

impl Language {
    /// Parses `tag` without correcting it, because a saved game's keys were worked out under the exact tag it stored.
    pub(crate) fn as_written(tag: &str) -> Result<Self, ParseError> {
        let locale = Locale::try_from_str(&tag.trim().replace('_', "-"));
        locale.map(|locale| Self(locale.id)).map_err(|_| ParseError("language"))
    }

    /// What is suspect about this code, if it is unknown or probably a country's.
    ///
    /// ```
    /// # use quizzard_core::Language;
    /// assert!("se".parse::<Language>()?.doubt().is_some_and(|doubt| doubt.fix().to_string().contains("`sv`")));
    /// assert_eq!("sv".parse::<Language>()?.doubt(), None);
    /// # Ok::<(), quizzard_core::ParseError>(())
    /// ```
    pub fn doubt(&self) -> Option<DoubtfulCode> {
        let home = completed(self.0.language, None).region;
        let is_bare = self.0.region.is_none() && self.0.script.is_none();
        let may_be_a_country = is_bare && MISTAKEN_FOR_COUNTRIES.contains(&self.code());
        let is_known = home.is_some() || self.0.language.is_unknown();
        if is_known && !may_be_a_country {
            return None;
        }
        let likely = look_up(&ABBREVIATIONS, self.code()).or_else(|| language_of_country(self.code()));
        Some(DoubtfulCode {
            written: self.clone(),
            likely: likely.map(|language| Self(language.into())),
            rightful: home.map(|region| Self((self.0.language, None, Some(region)).into())),
        })
    }
}

impl DoubtfulCode {
    /// What to write instead.
    pub fn fix(&self) -> Message {
        match (&self.likely, &self.rightful) {
            (Some(likely), Some(rightful)) => {
                message!("fix-country-code", likely = likely.to_string(), rightful = rightful.to_string())
            }
            (Some(likely), None) => message!("fix-likely-language", likely = likely.to_string()),
            (None, _) => message!("fix-unknown-language"),
        }
    }
}

impl fmt::Display for DoubtfulCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let code = self.written.to_string();
        match self.rightful {
            Some(_) => message!("finding-country-code", code = code).fmt(f),
            None => message!("finding-unknown-language", code = code).fmt(f),
        }
    }
}

fn look_up(table: &[(&str, &str)], code: &str) -> Option<subtags::Language> {
    table.iter().find(|(written, _)| *written == code)?.1.parse().ok()
}

fn language_of_country(code: &str) -> Option<subtags::Language> {
    let language = completed(subtags::Language::UNKNOWN, Some(code.parse().ok()?)).language;
    (!language.is_unknown()).then_some(language)
}

/// The tag with its missing parts filled in by the likeliest values that CLDR knows.
fn completed(language: subtags::Language, region: Option<subtags::Region>) -> LanguageIdentifier {
    let mut id = LanguageIdentifier::from((language, None, region));
    LocaleExpander::new_extended().maximize(&mut id);
    id
}
