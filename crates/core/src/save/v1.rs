//! Version 1 of the saved types.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::RestoreError;
use crate::alphabet::Alphabet;
use crate::board::Board;
use crate::round::{Move, Round};
use crate::rules::{MAX_LIVES, Rules};
use crate::{Accents, Details, Difficulty, Game, Mode};

#[derive(Serialize, Deserialize)]
pub(crate) struct Deal {
    game: Game,
    score: u64,
    rounds: Vec<Dealt>,
}

#[derive(Serialize, Deserialize)]
struct Dealt {
    lives: u32,
    repeats_cost: bool,
    even_money: bool,
    blind: bool,
    entry: Entry,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Entry {
    mode: Mode,
    language: String,
    accents: Accents,
    keyboard: String,
    cells: Vec<(String, Option<char>)>,
    accept: Vec<String>,
    text: Option<String>,
    hint: Option<String>,
    note: Option<String>,
    source: Option<String>,
    category: Option<String>,
    unit: Option<String>,
    pack: Option<Arc<str>>,
    difficulty: Option<Difficulty>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Step {
    Move {
        made: Made,
        /// Present if the move ended its round.
        #[serde(skip_serializing_if = "Option::is_none")]
        points: Option<i64>,
        /// Present if the move was made on another entry than the one dealt.
        #[serde(skip_serializing_if = "Option::is_none")]
        secret: Option<Box<Entry>>,
    },
    Next {
        score: u64,
    },
    Finish,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Made {
    Stake(u64),
    Guess(char),
    Solved,
    WrongSolve(String),
    ShowHint,
    Uncover(char),
    GiveUp,
}

type Opened = (Game, u64, Vec<(crate::Entry, Rules)>);

impl Deal {
    pub(crate) fn new(game: Game, score: u64, deal: &[(crate::Entry, Rules)]) -> Self {
        let dealt = |(entry, rules): &(crate::Entry, Rules)| {
            let Rules { lives, repeats_cost, even_money, blind } = *rules;
            Dealt { lives, repeats_cost, even_money, blind, entry: entry.into() }
        };
        Self { game, score, rounds: deal.iter().map(dealt).collect() }
    }

    pub(crate) fn open(self) -> Result<Opened, RestoreError> {
        let open = |Dealt { lives, repeats_cost, even_money, blind, entry }| match lives {
            1..=MAX_LIVES => Ok((entry.try_into()?, Rules { lives, repeats_cost, even_money, blind })),
            _ => Err(RestoreError::Corrupt),
        };
        Ok((self.game, self.score, self.rounds.into_iter().map(open).collect::<Result<_, _>>()?))
    }
}

impl From<&crate::Entry> for Entry {
    fn from(entry: &crate::Entry) -> Self {
        let alphabet = &entry.board().alphabet;
        let Details { text, hint, note, source, category, unit, pack, difficulty, accept, mode: _ } =
            entry.details().clone();
        let (mode, language, accents) = (alphabet.mode, alphabet.language.to_string(), alphabet.accents);
        let keyboard = alphabet.keys.iter().collect();
        let cells = entry.cells().map(|(text, key)| (text.to_owned(), key)).collect();
        Self {
            mode,
            language,
            accents,
            keyboard,
            cells,
            accept,
            text,
            hint,
            note,
            source,
            category,
            unit,
            pack,
            difficulty,
        }
    }
}

impl TryFrom<Entry> for crate::Entry {
    type Error = RestoreError;

    fn try_from(saved: Entry) -> Result<Self, RestoreError> {
        let Entry {
            mode,
            language,
            accents,
            keyboard,
            cells,
            accept,
            text,
            hint,
            note,
            source,
            category,
            unit,
            pack,
            difficulty,
        } = saved;
        let mut alphabet = Alphabet::get(mode, language.parse().map_err(|_| RestoreError::Corrupt)?, accents);
        if !alphabet.keys.iter().copied().eq(keyboard.chars()) {
            alphabet =
                Arc::new(Alphabet::with_keys(mode, alphabet.language.clone(), accents, keyboard.chars().collect()));
        }
        let details = Details { text, hint, note, source, category, unit, pack, difficulty, accept, mode: Some(mode) };
        Ok(Self::from_parts(Board::from_cells(&cells, alphabet), details))
    }
}

impl Step {
    pub(crate) fn of_move(made: &Move, round: &Round, dealt: &crate::Entry) -> Self {
        let made = match made.clone() {
            Move::Stake(points) => Made::Stake(points),
            Move::Guess(key) => Made::Guess(key),
            Move::Solved => Made::Solved,
            Move::WrongSolve(text) => Made::WrongSolve(text),
            Move::ShowHint => Made::ShowHint,
            Move::Uncover(key) => Made::Uncover(key),
            Move::GiveUp => Made::GiveUp,
        };
        let secret = (!std::ptr::eq(round.entry.board(), dealt.board())).then(|| Box::new((&round.entry).into()));
        Self::Move { made, points: round.points, secret }
    }

    pub(crate) fn replay(self, round: &mut Round) -> Result<(), RestoreError> {
        let (Self::Move { made, points, secret }, None) = (self, round.points) else {
            return Err(RestoreError::Corrupt);
        };
        if let Some(secret) = secret {
            round.entry = (*secret).try_into()?;
        }
        round.moves.push(match made {
            Made::Stake(points) => Move::Stake(points),
            Made::Guess(key) => Move::Guess(key),
            Made::Solved => Move::Solved,
            Made::WrongSolve(text) => Move::WrongSolve(text),
            Made::ShowHint => Move::ShowHint,
            Made::Uncover(key) => Move::Uncover(key),
            Made::GiveUp => Move::GiveUp,
        });
        round.points = points;
        if points.is_some() == round.outcome().is_some() { Ok(()) } else { Err(RestoreError::Corrupt) }
    }
}
