//! A built-in pack in outline, so that a game reads only the entries that it deals.
//!
//! An outline has a line for each entry: a letter for each game that deals it, its difficulty and
//! the parts of its identity, with tabs between and a bar at the end.

use quizzard_core::{Dealable, Difficulty, Entry, Game, Mode};
use quizzard_questions::Pack;

/// In a built-in pack's YAML, this text starts every entry and occurs nowhere else.
const ENTRY_START: &str = "\n  - ";

/// The letter that stands for `mode`.
fn letter(mode: Mode) -> char {
    char::from(b'a' + mode as u8)
}

/// An entry that has not been read.
#[derive(Clone, Copy)]
pub(crate) struct UnreadEntry {
    /// Its line of the outline.
    line: &'static str,
    /// The YAML of the entry's pack. `place` is the entry's index in that pack.
    yaml: &'static str,
    place: usize,
}

/// The outline of `pack`, for [`BuiltIn`](crate::BuiltIn).
pub fn outline(pack: &Pack) -> String {
    let line = |entry: &Entry| {
        let games = Game::Quiz.modes().iter().copied().filter(|&mode| Game::from(mode).deals(entry)).map(letter);
        let difficulty = entry.details().difficulty.map(|difficulty| difficulty.to_string()).unwrap_or_default();
        format!("{}\t{difficulty}\t{}|\n", String::from_iter(games), entry.identity().replace('\n', "\t"))
    };
    pack.entries().iter().map(line).collect()
}

impl UnreadEntry {
    pub(crate) fn all(outline: &'static str, yaml: &'static str) -> impl Iterator<Item = Self> {
        outline.lines().enumerate().map(move |(place, line)| Self { line, yaml, place })
    }

    /// The letters of its games, its difficulty and its identity, in that order.
    fn fields(&self) -> impl Iterator<Item = &'static str> {
        self.line.splitn(3, '\t')
    }

    /// Parses this one entry. Returns `None` if it no longer matches the outline, as when the pack has changed since
    /// the outline was made.
    pub(crate) fn read(self) -> Option<Entry> {
        let mut parts = self.yaml.split(ENTRY_START);
        let alone = [parts.next()?, ENTRY_START, parts.nth(self.place)?].concat();
        Pack::from_yaml(&alone).ok()?.entries().last().cloned().filter(|entry| entry.identity() == self.identity())
    }
}

impl Dealable for UnreadEntry {
    fn mode_in(&self, game: Game) -> Option<Mode> {
        let letters = || self.line.chars().take_while(|&letter| letter != '\t');
        game.modes().iter().copied().find(|&mode| letters().any(|found| found == letter(mode)))
    }

    fn difficulty(&self) -> Option<Difficulty> {
        self.fields().nth(1)?.parse().ok()
    }

    fn topic(&self) -> Option<&str> {
        None
    }

    fn identity(&self) -> String {
        let identity = self.fields().nth(2).unwrap_or_default();
        identity.strip_suffix('|').unwrap_or(identity).replace('\t', "\n")
    }

    fn wording(&self) -> String {
        String::new()
    }
}
