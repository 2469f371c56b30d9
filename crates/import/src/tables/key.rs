//! How a multiple-choice file names the right option. A file uses the same way for all its questions.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    /// The answer repeats the option's text.
    InFull,
    Letter,
    /// The answer is the option's number, counting from this value.
    Number(usize),
}

/// The index that `2` or `B` stands for.
pub(crate) fn position(name: &str) -> Option<usize> {
    Key::Letter.index(name).or_else(|| Key::Number(1).index(name))
}

impl Key {
    pub(crate) const ALL: [Self; 4] = [Self::InFull, Self::Letter, Self::Number(1), Self::Number(0)];

    fn index(self, name: &str) -> Option<usize> {
        match (self, name.as_bytes()) {
            (Self::Letter, [letter]) if letter.is_ascii_alphabetic() => {
                Some(usize::from(letter.to_ascii_lowercase() - b'a'))
            }
            (Self::Number(first), _) => name.parse::<usize>().ok()?.checked_sub(first),
            _ => None,
        }
    }

    /// Returns the indices of the `options` that `given` names. The result is empty if `given` names anything that is
    /// not an option.
    pub(crate) fn chosen(self, given: &str, options: &[&str]) -> Vec<usize> {
        if self == Self::InFull {
            let is = |text: &str, option: &str| !option.is_empty() && option.eq_ignore_ascii_case(text);
            let place =
                |text: &str| options.iter().position(|option| is(text, option) || is(text, without_letter(option)));
            return place(given).or_else(|| place(after_letter(given))).into_iter().collect();
        }
        let is_filled = |&place: &usize| options.get(place).is_some_and(|option| !option.is_empty());
        // Several letters may be written together, as in `ACD`.
        if self == Self::Letter && given.len() > 1 && given.bytes().all(|letter| matches!(letter, b'A'..=b'F')) {
            let places = given.bytes().map(|letter| Some(usize::from(letter - b'A')).filter(is_filled));
            return places
                .collect::<Option<Vec<_>>>()
                .filter(|places| places.is_sorted_by(|a, b| a < b))
                .unwrap_or_default();
        }
        let names = given.strip_suffix(".0").unwrap_or(given).split([',', ';']);
        names.map(|name| self.index(bare(name)).filter(is_filled)).collect::<Option<_>>().unwrap_or_default()
    }

    /// Finds the options that `given` names by this key, or else by their text or their letter. A person may write a
    /// letter in one row, and the answer itself in the next.
    pub(crate) fn chosen_loosely(self, given: &str, options: &[&str]) -> Vec<usize> {
        let mut tries = [self, Self::InFull, Self::Letter].into_iter().map(|key| key.chosen(given, options));
        tries.find(|chosen| !chosen.is_empty()).unwrap_or_default()
    }

    /// Whether `given` has the form in which this key names an option, whether or not that option exists.
    pub(crate) fn could_name(self, given: &str) -> bool {
        given.split([',', ';']).all(|name| self.index(bare(name)).is_some())
    }
}

pub(crate) fn is_letter(given: &str) -> bool {
    matches!(bare(given).as_bytes(), [b'a'..=b'f' | b'A'..=b'F'])
}

/// `Lima` from an answer such as `B) Lima`, `B - Lima` or `B (Lima)`.
fn after_letter(given: &str) -> &str {
    match given.split_once(' ') {
        Some((letter, rest)) if is_letter(letter) && rest.starts_with(['-', '–', '(']) => {
            rest.trim_matches(['-', '–', '(', ')', ' '])
        }
        _ => without_letter(given),
    }
}

/// `B` from `(B)`, `Option B` or `option_b`.
fn bare(name: &str) -> &str {
    let name = name.trim_matches([' ', '(', ')', '.']);
    let after = |stem: &&str| name.split_at_checked(stem.len()).filter(|(start, _)| start.eq_ignore_ascii_case(stem));
    ["option", "choice", "answer"].iter().find_map(after).map_or(name, |(_, rest)| rest.trim_start_matches([' ', '_']))
}

/// `Lima` from `B) Lima` or `2. Lima`.
pub(crate) fn without_letter(option: &str) -> &str {
    match option.as_bytes() {
        [b'a'..=b'f' | b'A'..=b'F' | b'1'..=b'6', b')' | b'.' | b':', b' ', ..] => option[3..].trim_start(),
        _ => option,
    }
}
