//! The facts about a pack that planning a game needs. For a built-in pack they are known without reading it.

use std::collections::BTreeMap;
use std::ops::Not;

use serde::Serialize;

use crate::dealing::distractors::is_a_plain_list;
use crate::dealing::venue::Venue;
use crate::entries::entry::Entry;
use crate::play::game::Game;

/// How many entries a pack has for each game, and what it was written for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct PackSummary {
    /// The number of entries for each game. A game that mixes kinds of round is left out, because its count is the sum
    /// of the counts for those kinds.
    #[serde(flatten)]
    pub counts: BTreeMap<Game, usize>,
    /// Whether it is laid out as a quiz: it has points, sections, choices, or entries that Hangman and Wagers leave
    /// out.
    #[serde(skip_serializing_if = "Not::not")]
    pub written_as_quiz: bool,
    /// Whether Hangman hides its clues, unless the order says otherwise.
    #[serde(skip_serializing_if = "Not::not")]
    pub hide_clue: bool,
    /// What it is for, if it is built in.
    #[serde(skip)]
    pub kind: PackKind,
    /// Whether it is the player's own, and did not come with the program.
    #[serde(skip_serializing_if = "Not::not")]
    pub own: bool,
}

/// What a built-in pack is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum PackKind {
    /// A pool of questions or clues on a subject.
    #[default]
    Topic,
    /// Words to learn, whose clues are in the player's own language.
    Vocabulary,
    /// Words to dictate.
    Spelling,
    /// A beginner's lessons, which every language of the interface has in the same order.
    Lessons,
    /// A quiz to play through.
    Quiz,
}

impl PackSummary {
    /// The summary of a player's own `entries`.
    pub fn of(entries: &[Entry]) -> Self {
        let mut summary = Self { written_as_quiz: entries.iter().any(is_for_a_quiz), own: true, ..Self::default() };
        for &game in Game::ALL.iter().filter(|game| game.is_as_written() || game.modes().len() == 1) {
            summary.counts.insert(game, entries.iter().filter(|entry| game.deals(entry)).count());
        }
        if is_a_plain_list(entries) {
            summary.counts.insert(Game::Choice, entries.iter().filter(|entry| entry.is_a_pair()).count());
        }
        summary
    }

    /// Adds in the summary of another pack that is played together with this one.
    pub fn add(&mut self, other: &Self) {
        for (&game, count) in &other.counts {
            *self.counts.entry(game).or_default() += count;
        }
        self.written_as_quiz &= other.written_as_quiz;
        self.hide_clue |= other.hide_clue;
        if self.kind != other.kind {
            self.kind = PackKind::Topic;
        }
    }

    /// How many of its entries `game` could deal.
    pub fn count(&self, game: Game) -> usize {
        if game == Game::Learn {
            return self.count(Game::Typed);
        }
        let of_its_rounds = || game.modes().iter().filter_map(|&mode| self.counts.get(&mode.into())).sum();
        self.counts.get(&game).copied().unwrap_or_else(of_its_rounds)
    }

    /// The game that is played at `venue` when none is named.
    pub fn usual_game(&self, venue: Venue) -> Game {
        let has = |game| self.count(game) > 0;
        match (has(Game::Hangman), has(Game::Wagers)) {
            _ if self.written_as_quiz => Game::Quiz,
            _ if self.kind == PackKind::Spelling && venue != Venue::Terminal => Game::Typed,
            (true, true) => Game::Mixed,
            (false, true) => Game::Wagers,
            (false, false) if has(Game::Estimate) => Game::Estimate,
            (false, false) if has(Game::Quiz) => Game::Quiz,
            (_, false) => Game::Hangman,
        }
    }
}

fn is_for_a_quiz(entry: &Entry) -> bool {
    let details = entry.details();
    details.points.is_some() || details.section.is_some() || !details.wrong.is_empty() || !Game::Mixed.deals(entry)
}
