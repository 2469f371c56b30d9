//! What is known of a pack without reading it.

use quizzard_core::text::capitalised;
use quizzard_core::{Entry, Game, Mode};
use quizzard_messages::message;
use quizzard_questions::Pack;
use serde::Serialize;

/// What a menu says about a pack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PackInfo {
    /// What `--pack` and requests call it.
    pub name: String,
    /// What players call it.
    pub title: String,
    /// Its language, as a BCP 47 tag.
    pub language: String,
    /// How many Hangman entries it has.
    pub hangman: usize,
    /// How many Wagers entries it has.
    pub wagers: usize,
    /// How many of its entries Closest guess deals. Most are Wagers entries too.
    pub estimate: usize,
    /// How many Multiple choice deals.
    pub choice: usize,
    /// How many Type the answer deals.
    pub typed: usize,
    /// How many a quiz deals, which is all.
    pub quiz: usize,
    /// Whether it is laid out as a quiz: it has points, sections, choices, or entries that Hangman and Wagers leave out.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub written_as_quiz: bool,
    /// Whether it is for small children, and so left out of `general`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub for_children: bool,
    /// What it is for, if it is built in.
    #[serde(skip)]
    pub kind: PackKind,
    /// Whether it is the player's own, and did not come with the program.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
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
    /// A quiz to play through.
    Quiz,
}

impl PackInfo {
    /// An own pack's.
    pub fn of(name: &str, pack: &Pack) -> Self {
        Self {
            name: name.to_owned(),
            title: pack.title().to_owned(),
            language: pack.language().to_string(),
            hangman: pack.count(Mode::Hangman),
            wagers: pack.count(Mode::Wagers),
            estimate: pack.count_dealt(Game::Estimate),
            choice: pack.count_dealt(Game::Choice),
            typed: pack.count_dealt(Game::Typed),
            quiz: pack.entries().len(),
            written_as_quiz: pack.entries().iter().any(is_written_for_a_quiz),
            for_children: false,
            kind: PackKind::Topic,
            own: true,
        }
    }

    /// Its title as a menu shows it: a vocabulary's is in the interface's language.
    pub fn shown_title(&self) -> String {
        match self.name.rsplit_once('-') {
            Some((_, topic)) if self.kind == PackKind::Vocabulary => {
                capitalised(&message!("pack-vocabulary", language = self.language_name(), topic = topic).to_string())
            }
            _ => self.title.clone(),
        }
    }

    /// The name of its language, in the interface's.
    pub fn language_name(&self) -> String {
        message!("language-name", code = &self.language).into()
    }

    /// Whether `all` and its like name it. English words under English clues would be no game.
    pub fn is_pooled(&self) -> bool {
        let is_for_learners = self.kind == PackKind::Vocabulary && self.language != "en";
        !self.own && (self.kind == PackKind::Topic || is_for_learners)
    }

    /// The game that it is for: mixed, if it has entries of both kinds.
    pub fn game(&self) -> Game {
        Game::for_packs_with(|game| self.count(game) > 0)
    }

    /// The game that it was written for, and so the one for a form to start from.
    pub fn suggested_game(&self) -> Game {
        match self.kind {
            _ if self.written_as_quiz => Game::Quiz,
            PackKind::Spelling => Game::Typed,
            _ if self.estimate > 0 && self.count(Game::Mixed) == 0 => Game::Estimate,
            _ => self.game(),
        }
    }

    /// Whether a menu should offer it for `game`. Most built-in packs are pools to draw from, and no quiz.
    pub fn suits(&self, game: Game) -> bool {
        if game.is_as_written() {
            self.quiz > 0 && (self.own || self.written_as_quiz)
        } else if self.kind == PackKind::Quiz {
            false
        } else if self.kind == PackKind::Spelling {
            game == Game::Typed
        } else {
            game.modes().iter().all(|&mode| self.count(mode.into()) > 0)
        }
    }

    /// How many of its entries are for `game`.
    pub fn count(&self, game: Game) -> usize {
        let of_mode = |mode: &Mode| match mode {
            Mode::Hangman => self.hangman,
            Mode::Wagers => self.wagers,
            Mode::Estimate => self.estimate,
            Mode::Choice => self.choice,
            _ => self.typed,
        };
        if game.is_as_written() { self.quiz } else { game.modes().iter().map(of_mode).sum() }
    }
}

fn is_written_for_a_quiz(entry: &Entry) -> bool {
    let details = entry.details();
    details.points.is_some() || details.section.is_some() || !details.wrong.is_empty() || !Game::Mixed.deals(entry)
}
