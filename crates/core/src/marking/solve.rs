//! Comparing a solve with the answer on a board, which already shows its spaces, signs and any digits among letters.

use std::collections::BTreeSet;

use unicode_segmentation::UnicodeSegmentation;

use crate::entries::entry::Entry;
use crate::marking;
use crate::marking::optional::{self, Role};
use crate::text::alphabet::Alphabet;
use crate::text::{digit, is_letter, is_optional_mark};

pub(crate) enum Attempt {
    Right,
    Wrong,
    WrongLength,
}

/// A guessable cell, reduced to what a solve compares.
struct Cluster {
    key: char,
    /// The rest of its keys, if it is a ligature. A solve may spell them out or not.
    tail: Vec<char>,
    /// The vowel signs, tone marks and joined consonants that make it this syllable and no other.
    marks: Vec<char>,
}

/// A text reduced to what a solve compares.
#[derive(Default)]
struct Spelled {
    clusters: Vec<Cluster>,
    /// The letters and digits that no key reveals.
    given: Vec<char>,
}

impl Spelled {
    fn of_cells(cells: &[(&str, Option<char>)], alphabet: &Alphabet) -> Self {
        let mut spelled = Self::default();
        for &(text, key) in cells {
            let Some(key) = key else {
                spelled.given.extend(text.chars().next().and_then(plain));
                continue;
            };
            let marks = text.chars().skip(1).filter(|&mark| !is_optional_mark(mark)).collect();
            spelled.clusters.push(Cluster { key, tail: alphabet.ligature_tail(text, key), marks });
        }
        spelled
    }

    fn of_text(text: &str, alphabet: &Alphabet) -> Self {
        Self::of_cells(&cut(text, alphabet), alphabet)
    }

    fn in_full(&self) -> Vec<char> {
        let clusters = self.clusters.iter();
        clusters.flat_map(|Cluster { key, tail, marks }| [key].into_iter().chain(tail).chain(marks)).copied().collect()
    }

    /// How many cells the text fills, first with each ligature as one cell, and then with each ligature spelled out.
    fn lengths(&self) -> (usize, usize) {
        (self.clusters.len(), self.clusters.iter().map(|cluster| 1 + cluster.tail.len()).sum())
    }

    /// The positions in `typed` at which this text can end, if it begins at one of `starts`.
    fn ends(&self, typed: &[char], starts: BTreeSet<usize>) -> BTreeSet<usize> {
        let past = |at: usize, due: &[char]| typed[at..].starts_with(due).then_some(at + due.len());
        self.clusters.iter().fold(starts, |reached, Cluster { key, tail, marks }| {
            let after_key = reached.into_iter().filter_map(|at| past(at, &[*key]));
            let after_tail = after_key.flat_map(|at| [Some(at), past(at, tail)]).flatten();
            after_tail.filter_map(|at| past(at, marks)).collect()
        })
    }
}

/// An answer, in the parts that a solve must have and those that it may leave out.
struct Answer(Vec<(Role, Spelled)>);

impl Answer {
    fn new(cells: &[(&str, Option<char>)], alphabet: &Alphabet) -> Self {
        let texts: Vec<&str> = cells.iter().map(|&(text, _)| text).collect();
        let runs = optional::runs(&texts, alphabet).into_iter();
        Self(runs.map(|(role, run)| (role, Spelled::of_cells(&cells[run], alphabet))).collect())
    }

    fn is_spelled_by(&self, typed: &[char]) -> bool {
        let mut reached = BTreeSet::from([0]);
        for (role, part) in &self.0 {
            let skipped = if *role == Role::Needed { BTreeSet::new() } else { reached.clone() };
            reached = part.ends(typed, reached);
            reached.extend(skipped);
        }
        reached.contains(&typed.len())
    }

    fn given(&self, is_wanted: impl Fn(Role) -> bool) -> Vec<char> {
        self.0.iter().filter(|(role, _)| is_wanted(*role)).flat_map(|(_, part)| &part.given).copied().collect()
    }

    /// Whether `typed` is as long as the board, less any parts that the player can see are optional.
    fn has_room_for(&self, typed: &Spelled, is_shown: impl Fn(char) -> bool) -> bool {
        let mut lengths = BTreeSet::from([(0, 0)]);
        for (role, part) in &self.0 {
            let looks_optional = match role {
                Role::Needed => false,
                Role::Bracketed => true,
                Role::Article => part.clusters.iter().all(|cluster| is_shown(cluster.key)),
            };
            let (shortest, longest) = part.lengths();
            let with_part = lengths.iter().map(|(short, long)| (short + shortest, long + longest));
            lengths = with_part.chain(lengths.iter().copied().filter(|_| looks_optional)).collect();
        }
        let (typed_shortest, typed_longest) = typed.lengths();
        lengths
            .into_iter()
            .any(|(shortest, longest)| (1..=typed_longest).contains(&shortest) && typed_shortest <= longest)
    }
}

fn cut<'a>(text: &'a str, alphabet: &Alphabet) -> Vec<(&'a str, Option<char>)> {
    text.graphemes(true).map(|cell| (cell, alphabet.key_for(cell))).collect()
}

fn plain(c: char) -> Option<char> {
    digit(c).or_else(|| c.to_lowercase().next().filter(|_| is_letter(c)))
}

/// What `text` comes to as a solve, on a board where the keys that pass `is_shown` are revealed.
pub(crate) fn judge(entry: &Entry, text: &str, is_shown: impl Fn(char) -> bool) -> Attempt {
    let alphabet = &entry.board().alphabet;
    let typed = Spelled::of_text(text, alphabet);
    let letters = typed.in_full();

    let answer = Answer::new(&Vec::from_iter(entry.cells()), alphabet);
    let mut given = answer.given(|_| true);
    // The unit stands beside the board, so typing it is no mistake.
    given.extend(entry.details().unit.iter().flat_map(|unit| unit.chars()).filter_map(plain));
    let mut unused = given.iter();
    let adds_nothing = typed.given.iter().all(|c| unused.any(|g| g == c));
    // Where every hidden cell is optional, copying what the board gives must not win.
    if !letters.is_empty() && adds_nothing && answer.is_spelled_by(&letters) {
        return Attempt::Right;
    }

    let says_something = !letters.is_empty() || !typed.given.is_empty();
    let is_typed = |other: Answer| {
        let givens = [other.given(|_| true), other.given(|role| role == Role::Needed)];
        givens.contains(&typed.given) && other.is_spelled_by(&letters)
    };
    let mut others = marking::accepted_texts(entry).map(|other| Answer::new(&cut(other, alphabet), alphabet));
    if says_something && others.any(is_typed) {
        return Attempt::Right;
    }

    // Only the board decides whether the length fits, so that a refusal reveals nothing about other accepted answers.
    let fits = answer.has_room_for(&typed, is_shown) && typed.given.len() <= given.len();
    if fits { Attempt::Wrong } else { Attempt::WrongLength }
}

/// Whether two typed answers are one and the same attempt.
pub(crate) fn same_attempt(a: &str, b: &str, alphabet: &Alphabet) -> bool {
    gist(a, alphabet) == gist(b, alphabet)
}

/// All of `text` that a solve compares.
fn gist(text: &str, alphabet: &Alphabet) -> String {
    let spelled = Spelled::of_text(text, alphabet);
    spelled.in_full().into_iter().chain([' ']).chain(spelled.given).collect()
}
