//! What follows a number: `km/h` is `kilometres per hour`, and `mm` is not `metres`.

use std::collections::HashMap;
use std::sync::LazyLock;

use icu_normalizer::DecomposingNormalizerBorrowed;

use super::signs;
use crate::text::{is_letter, is_mark, is_optional_mark, is_punctuation};

/// Maps each name to the units that it can mean, each given by its first name. A pound is both `lb` and `£`.
static UNITS: LazyLock<HashMap<&str, Vec<&str>>> = LazyLock::new(|| {
    let mut units = HashMap::<_, Vec<_>>::new();
    for line in include_str!("units.txt").lines().filter(|line| !line.starts_with('#')) {
        let first = line.split(' ').next().unwrap_or_default();
        line.split(' ').for_each(|name| units.entry(name).or_default().push(first));
    }
    units
});

/// Names that are several words, or that stand for several.
const REWRITTEN: [(&str, &str); 12] = [
    ("per cent", "%"),
    ("per cento", "%"),
    ("pour cent", "%"),
    ("por ciento", "%"),
    ("por cento", "%"),
    ("mph", "mi / h"),
    ("kph", "km / h"),
    ("kmh", "km / h"),
    ("b c", "bc"),
    ("a d", "ad"),
    ("v chr", "bc"),
    ("n chr", "ad"),
];
const POWERS: [&str; 2] = ["^2", "^3"];
/// The fewest letters in an abbreviation. A shorter prefix would match too many different words.
pub(super) const SHORTEST_ABBREVIATION: usize = 3;

/// One word, sign or number.
#[derive(Clone, Debug)]
pub(super) struct Word {
    /// In lower case, and without accents.
    pub(super) text: String,
    /// The units that this word can name.
    units: &'static [&'static str],
}

impl Word {
    fn new(text: &str) -> Self {
        let known = |name: &str| UNITS.get(name).map(Vec::as_slice);
        let singular = text.strip_suffix('s').filter(|singular| singular.chars().count() > 1);
        Self { text: text.to_owned(), units: known(text).or_else(|| known(singular?)).unwrap_or_default() }
    }

    pub(super) fn is_a_unit(&self) -> bool {
        !self.units.is_empty()
    }

    /// Whether it is a name of the unit whose first name is `unit`.
    pub(super) fn is(&self, unit: &str) -> bool {
        self.units.contains(&unit)
    }

    fn is_the_same_unit_as(&self, other: &Self) -> bool {
        self.units.iter().any(|unit| other.is(unit))
    }

    /// Whether it is `whole`, or its start, give or take the s of a plural.
    pub(super) fn abbreviates(&self, whole: &Self) -> bool {
        let singular = self.text.strip_suffix('s').filter(|rest| rest.chars().count() >= SHORTEST_ABBREVIATION);
        whole.text.starts_with(singular.unwrap_or(&self.text))
    }

    /// Whether this word turns the unit before it into a different unit: `km` is neither `km/h` nor `km²`.
    fn changes_the_unit_before(&self) -> bool {
        self.is("/") || POWERS.iter().any(|power| self.is(power))
    }

    fn is_a_power_before_its_unit(&self, so_far: &[Self]) -> bool {
        let follows_a_unit =
            so_far.iter().rev().nth(1).is_some_and(|before| before.is_a_unit() && !before.is("million"));
        POWERS.iter().any(|power| self.is(power)) && !follows_a_unit
    }
}

/// The words of `text`, with the words of a unit in a standard order, so that "square metres" matches `m²`.
pub(super) fn words(text: &str) -> Vec<Word> {
    let mut spaced = format!(" {} ", separated(text).join(" "));
    for (written, meant) in REWRITTEN {
        spaced = spaced.replace(&format!(" {written} "), &format!(" {meant} "));
    }
    let mut words: Vec<Word> = Vec::new();
    for word in spaced.split_whitespace().map(Word::new) {
        match words.last() {
            // "Degrees Celsius" is one unit.
            Some(last) if last.is("°") && last.is_the_same_unit_as(&word) => {
                drop(words.splice(words.len() - 1.., [word]))
            }
            // A keyboard has no ², so cm2 is typed for it.
            Some(last) if last.is_a_unit() && matches!(word.text.as_str(), "2" | "3") => {
                words.push(Word::new(&format!("^{}", word.text)));
            }
            // "Square metres" is m².
            Some(last) if word.is_a_unit() && last.is_a_power_before_its_unit(&words) => {
                words.insert(words.len() - 1, word);
            }
            _ => words.push(word),
        }
    }
    words
}

/// Each run of letters, each number or power, and each sign, without a sentence's punctuation.
fn separated(text: &str) -> Vec<String> {
    let text = signs::plain(text).to_lowercase();
    let decomposed = DecomposingNormalizerBorrowed::new_nfd().normalize(&text);
    let is_an_accent = |c: char| is_mark(c) && is_optional_mark(c);
    let characters: Vec<char> = decomposed.chars().filter(|&c| !is_an_accent(c)).collect();
    let is_in_a_word = |c: char| is_letter(c) || is_mark(c);
    let go_together = |&a: &char, &b: &char| {
        is_in_a_word(a) && is_in_a_word(b) || (a == '^' || a.is_ascii_digit()) && b.is_ascii_digit()
    };
    let is_said = |run: &&[char]| run[0] != ' ' && (!is_punctuation(run[0]) || "/%‰#*@&§\\".contains(run[0]));
    characters.chunk_by(go_together).filter(is_said).map(String::from_iter).collect()
}

/// Whether `typed` is `unit`, by any of its names.
pub(super) fn is_the_same(typed: &[Word], unit: &[Word]) -> bool {
    let is_the_same = |(typed, due): (&Word, &Word)| typed.text == due.text || typed.is_the_same_unit_as(due);
    typed.len() == unit.len() && typed.iter().zip(unit).all(is_the_same)
}

/// Whether `typed` is `unit`, whole or shortened.
pub(super) fn is_short_for(typed: &[Word], unit: &[Word]) -> bool {
    let will_do = |(typed, due): (&Word, &Word)| {
        if due.is_a_unit() && typed.is_a_unit() {
            return typed.is_the_same_unit_as(due);
        }
        typed.abbreviates(due) && (!due.is_a_unit() || typed.text.chars().count() >= SHORTEST_ABBREVIATION)
    };
    let Some((start, left_out)) = unit.split_at_checked(typed.len()) else { return false };
    // A leading power belongs to the number, so it is not a unit, even where the unit is "squares".
    typed.first().is_some_and(|first| !first.text.starts_with('^'))
        && typed.iter().zip(start).all(will_do)
        && !left_out.iter().any(Word::changes_the_unit_before)
}
