//! Building views from rounds and entries. A game says what its player has earned the right to see,
//! and only this file shows an answer.

use serde::Serialize;

use crate::entries::board::mask;
use crate::entries::entry::Entry;
use crate::entries::mode::Mode;
use crate::marking::Mark;
use crate::play::round::{Move, Round, Sight};
use crate::play::rules::{Rules, Scoring};
use crate::text::language::Direction;
use crate::view::{Cell, Input, Key, KeyState, Outcome, Phase, RoundSummary, View};

const LAST_STAGE: u32 = 6;

impl View {
    pub(crate) fn finished(last: &Round, number: usize, rounds: usize, start: u64, summary: Vec<RoundSummary>) -> Self {
        Self {
            phase: Phase::Finished,
            summary: Some(summary),
            starting_score: Some(start),
            ..Self::bare(last, number, rounds)
        }
    }

    /// Until the round is `closed` for everyone, one who has lost it learns nothing more.
    pub(crate) fn of_round(round: &Round, number: usize, rounds: usize, closed: bool) -> Self {
        let details = round.entry.details();
        let mut view = Self::bare(round, number, rounds);
        view.category = details.topic().map(str::to_owned);
        view.section.clone_from(&details.section);
        view.worth = (round.rules.scoring == Scoring::Points).then(|| round.entry.points());
        view.dictated = round.game().dictates(&round.entry);
        view.actions = round.actions();
        let sight = sight(round, closed);
        if sight.question {
            view.text.clone_from(&details.text);
            view.unit.clone_from(&details.unit);
            view.image = details.image.as_ref().map(|image| image.id.clone());
            view.image_text.clone_from(&details.image_text);
        }
        if sight.board {
            view.add_board(round, closed);
        }
        if round.moves.contains(&Move::ShowHint) {
            view.hint.clone_from(&details.hint);
        }
        if view.phase == Phase::Stake {
            round.offer_stakes(&mut view);
        }
        round.game().show(round, &mut view, closed);
        view.misses = round.misses().collect();
        if view.phase == Phase::RoundOver {
            view.outcome = round.outcome();
            view.points = round.ending.map(|ending| ending.points);
            view.answer = (closed || view.outcome == Some(Outcome::Won)).then(|| round.entry.answer().to_owned());
        }
        view.add_mark(round);
        if closed {
            view.note.clone_from(&details.note);
            view.source.clone_from(&details.source);
        }
        view
    }

    /// A difference spells out the answer, so it is shown only beside that.
    fn add_mark(&mut self, round: &Round) {
        // An answer that has ended the round, but has no outcome, is one that a room keeps sealed.
        if round.final_answer().is_some() && self.outcome.is_none() {
            return;
        }
        let has_won = self.outcome == Some(Outcome::Won);
        let difference = match round.game().mark(round) {
            Some(Mark::Almost(difference)) if !has_won => {
                self.almost = true;
                difference
            }
            Some(Mark::Right(accents)) if has_won => accents,
            _ => return,
        };
        if self.answer.is_some() {
            self.difference = difference;
        }
    }

    fn add_board(&mut self, round: &Round, closed: bool) {
        let board = round.entry.board();
        let outcome = round.outcome();
        let unguessed = |text: &str| match outcome {
            Some(Outcome::Won) => Cell::Revealed { text: text.to_owned() },
            Some(Outcome::Lost) if closed => Cell::Missed { text: text.to_owned() },
            _ => Cell::Hidden,
        };
        let state = |key| match round.tried(key) {
            false => KeyState::Unused,
            true if round.holds(key) => KeyState::Hit,
            true => KeyState::Miss,
        };
        let cells = board.show(|key| round.tried(key), unguessed);
        self.mask = Some(mask(&cells));
        self.cells = Some(cells);
        self.keys = Some(board.alphabet.keys.iter().map(|&key| Key { key, state: state(key) }).collect());
    }

    fn bare(round: &Round, number: usize, rounds: usize) -> Self {
        let (lives, max_lives) = (round.lives(), round.rules.lives);
        // The first miss always draws something, and only the last completes the picture.
        let stage = if lives == max_lives { 0 } else { ((max_lives - lives) * LAST_STAGE / max_lives).max(1) };
        Self {
            mode: round.rules.mode,
            input: round.game().input(),
            phase: round.phase(),
            round: number,
            rounds,
            score: round.score(),
            text: None,
            clue_hidden: false,
            category: None,
            section: None,
            image: None,
            image_text: None,
            dictated: false,
            choices: None,
            labels: Vec::new(),
            worth: None,
            tie_break: false,
            unit: None,
            hint: None,
            language: round.entry.language().to_string(),
            direction: round.entry.board().alphabet.direction,
            cells: None,
            mask: None,
            keys: None,
            lives,
            max_lives,
            stage: stage as u8,
            misses: Vec::new(),
            actions: Vec::new(),
            odds: None,
            chips: None,
            max_stake: None,
            suggested_stake: None,
            fresh_start: None,
            stake: None,
            pays: None,
            nudges_on: false,
            nudges: Vec::new(),
            guess: None,
            almost: false,
            difference: Vec::new(),
            line: None,
            betting: None,
            run: None,
            players: Vec::new(),
            turn: None,
            scorer: None,
            outcome: None,
            cut_short: false,
            last: false,
            out_of_points: false,
            points: None,
            answer: None,
            note: None,
            source: None,
            summary: None,
            starting_score: None,
        }
    }
}

/// Once a round has closed, all of it is seen.
fn sight(round: &Round, closed: bool) -> Sight {
    let game = round.game();
    if closed { Sight { question: true, board: game.input().has_board() } } else { game.sight(round) }
}

impl RoundSummary {
    pub(crate) fn new(entry: &Entry, mode: Mode, outcome: Outcome, points: i64) -> Self {
        let (text, unit) = (entry.details().text.clone(), entry.details().unit.clone());
        Self {
            mode,
            text,
            answer: entry.answer().to_owned(),
            unit,
            guess: None,
            scorer: None,
            outcome,
            points,
            fresh_start: 0,
            correction: 0,
            void: false,
        }
    }
}

/// An entry as a whole room may see it.
#[derive(Debug, Serialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the protocol's field of that name")]
pub struct SharedQuestion {
    pub mode: Mode,
    pub input: Input,
    pub language: String,
    pub direction: Direction,
    pub category: Option<String>,
    pub text: Option<String>,
    pub unit: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub section: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub image: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub image_text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub choices: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub labels: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub worth: Option<u64>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub clue_hidden: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub dictated: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub tie_break: bool,
    /// Bets follow the guesses, if those differ.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub has_bets: bool,
    /// For the projector.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cells: Option<Vec<Cell>>,
    #[serde(flatten)]
    pub solution: Option<Solution>,
}

/// What is shown of an entry once its round has closed.
#[derive(Debug, Serialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the entry's key of that name")]
pub struct Solution {
    pub answer: String,
    pub note: Option<String>,
    pub source: Option<String>,
}

impl SharedQuestion {
    /// Until its round is `closed`, no more than a player sees before their first move.
    pub(crate) fn new(entry: &Entry, rules: Rules, closed: bool, with_board: bool) -> Self {
        let view = View::of_round(&Round::new(entry.clone(), rules, 0), 0, 0, closed);
        let has_cells = with_board && view.cells.is_some();
        Self {
            mode: view.mode,
            input: view.input,
            language: view.language,
            direction: view.direction,
            category: view.category,
            text: view.text,
            unit: view.unit,
            section: view.section,
            image: view.image,
            image_text: view.image_text,
            choices: view.choices,
            labels: view.labels,
            worth: view.worth,
            clue_hidden: view.clue_hidden,
            dictated: view.dictated,
            tie_break: view.tie_break,
            has_bets: rules.betting,
            cells: has_cells.then(|| entry.board().show(|_| closed, |_| Cell::Hidden)),
            solution: closed.then(|| Solution {
                answer: entry.answer().to_owned(),
                note: view.note,
                source: view.source,
            }),
        }
    }
}
