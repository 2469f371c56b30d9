//! A built-in pack in outline, so that a game reads only the entries that it deals.
//!
//! An outline has a line for each entry: the initials of the games that deal it, its difficulty and
//! the parts of its identity, with tabs between and a bar at the end.

use quizzard_core::{Dealable, Difficulty, Entry, Game, Mode};
use quizzard_questions::Pack;

/// In a built-in pack this starts each entry, and nothing else.
const ENTRY_START: &str = "\n  - ";
const INITIALS: [(Mode, char); 5] =
    [(Mode::Hangman, 'h'), (Mode::Wagers, 'w'), (Mode::Estimate, 'e'), (Mode::Choice, 'c'), (Mode::Typed, 't')];

/// An entry that has not been read.
#[derive(Clone, Copy)]
pub(crate) struct UnreadEntry {
    games: &'static str,
    /// The remainder of its line.
    rest: &'static str,
    /// Its pack, and its place there.
    yaml: &'static str,
    place: usize,
}

/// The outline of `pack`, for [`BuiltIn`](crate::BuiltIn).
pub fn outline(pack: &Pack) -> String {
    let line = |entry: &Entry| {
        let games = INITIALS.iter().filter(|&&(mode, _)| Game::from(mode).deals(entry)).map(|&(_, initial)| initial);
        let difficulty = entry.details().difficulty.map(|difficulty| difficulty.to_string()).unwrap_or_default();
        format!("{}\t{difficulty}\t{}|\n", String::from_iter(games), entry.identity().replace('\n', "\t"))
    };
    pack.entries().iter().map(line).collect()
}

impl UnreadEntry {
    pub(crate) fn all(outline: &'static str, yaml: &'static str) -> impl Iterator<Item = Self> {
        let entry = move |(place, line): (usize, &'static str)| {
            let (games, rest) = line.split_once('\t').unwrap_or_default();
            Self { games, rest, yaml, place }
        };
        outline.lines().enumerate().map(entry)
    }

    /// Nothing, if the pack has changed since its outline was made.
    pub(crate) fn read(self) -> Option<Entry> {
        let mut parts = self.yaml.split(ENTRY_START);
        let alone = [parts.next()?, ENTRY_START, parts.nth(self.place)?].concat();
        Pack::from_yaml(&alone).ok()?.entries().last().cloned().filter(|entry| entry.identity() == self.known_as())
    }
}

impl Dealable for UnreadEntry {
    fn mode_in(&self, game: Game) -> Option<Mode> {
        let deals = |mode: &Mode| INITIALS.iter().any(|&(each, initial)| each == *mode && self.games.contains(initial));
        game.modes().iter().copied().find(deals)
    }

    fn difficulty(&self) -> Option<Difficulty> {
        self.rest.split_once('\t')?.0.parse().ok()
    }

    fn topic(&self) -> Option<&str> {
        None
    }

    fn known_as(&self) -> String {
        let (_, identity) = self.rest.split_once('\t').unwrap_or_default();
        identity.strip_suffix('|').unwrap_or(identity).replace('\t', "\n")
    }

    fn wording(&self) -> String {
        String::new()
    }
}
