//! Between live deals and moves and saved ones.

use super::v3::Twist;
use super::{RestoreError, VERSION, v3};
use crate::play::round::{Ending, Move, Round};
use crate::play::rules::{MAX_LIVES, Rules};
use crate::play::session::{Deal, Sitting, Terms};
use crate::text::number::Number;
use crate::{Day, Entry, Outcome};

/// The error for an unknown game or rule. Only a later release can have saved one, even if the version is current.
pub(super) const UNKNOWN_GAME: RestoreError = RestoreError::TooNew(VERSION);

impl v3::Deal {
    pub(crate) fn new(terms: &Terms, deal: &[(Entry, Rules)]) -> Self {
        Self {
            game: terms.game.into(),
            score: terms.starting_score,
            survival: terms.survival,
            day: terms.day.map(|day| day.to_string()),
            players: terms.players.clone(),
            sitting: terms.sitting.map(|Sitting { day, idle_until }| v3::Sitting {
                day: day.to_string(),
                idle_until: idle_until.map(|day| day.to_string()),
            }),
            rounds: deal.iter().map(|(entry, rules)| v3::Dealt::new(entry, *rules)).collect(),
        }
    }

    /// Restores the deal, which then has at least one round.
    pub(crate) fn open(self) -> Result<Deal, RestoreError> {
        let game = self.game.try_into()?;
        if self.rounds.is_empty() {
            return Err(RestoreError::Corrupt);
        }
        let read_day = |day: String| day.parse::<Day>().map_err(|_| RestoreError::Corrupt);
        let read_sitting = |v3::Sitting { day, idle_until }| {
            Ok(Sitting { day: read_day(day)?, idle_until: idle_until.map(read_day).transpose()? })
        };
        let (day, sitting) = (self.day.map(read_day).transpose()?, self.sitting.map(read_sitting).transpose()?);
        Ok(Deal {
            terms: Terms {
                game,
                starting_score: self.score,
                survival: self.survival,
                day,
                players: self.players,
                sitting,
            },
            rounds: self.rounds.into_iter().map(v3::Dealt::open).collect::<Result<_, _>>()?,
        })
    }
}

impl v3::Dealt {
    fn new(entry: &Entry, rules: Rules) -> Self {
        let (mode, scoring) = (rules.mode.into(), rules.scoring.into());
        Self { mode, lives: rules.lives, scoring, twists: Twist::of(rules), entry: entry.into() }
    }

    fn open(self) -> Result<(Entry, Rules), RestoreError> {
        if self.twists.contains(&Twist::Unknown) {
            return Err(UNKNOWN_GAME);
        }
        let scoring = self.scoring.try_into()?;
        if !(1..=MAX_LIVES).contains(&self.lives) {
            return Err(RestoreError::Corrupt);
        }
        let plain = Rules { mode: self.mode.try_into()?, lives: self.lives, scoring, ..Rules::default() };
        Ok((self.entry.try_into()?, Twist::switch(&self.twists, plain)))
    }
}

impl v3::Move {
    /// The latest move of `round`, whose entry was `dealt`.
    pub(crate) fn latest(round: &Round, dealt: &Entry) -> Option<Self> {
        let (made, ending) = (round.moves.last()?.clone().into(), round.ending.map(Into::into));
        let is_as_dealt = std::ptr::eq(round.entry.board(), dealt.board());
        Some(Self { made, ending, secret: (!is_as_dealt).then(|| Box::new((&round.entry).into())) })
    }

    /// Adds the move to `round` with its stored ending. The rules are not run again, so the result cannot change.
    pub(crate) fn replay(self, round: &mut Round) -> Result<(), RestoreError> {
        if round.ending.is_some() {
            return Err(RestoreError::Corrupt);
        }
        if let Some(secret) = self.secret {
            round.entry = (*secret).try_into()?;
        }
        round.moves.push(self.made.try_into()?);
        round.ending = self.ending.map(Into::into);
        Ok(())
    }
}

impl From<Move> for v3::Made {
    fn from(made: Move) -> Self {
        match made {
            Move::Stake(points) => Self::Stake(points),
            Move::Guess(key) => Self::Guess(key),
            Move::Solved => Self::Solved,
            Move::WrongSolve(text) => Self::WrongSolve(text),
            Move::Estimate(Number(number)) => Self::Estimate(number.to_string()),
            Move::Answer(text) => Self::Answer(text),
            Move::ShowClue => Self::ShowClue,
            Move::ShowHint => Self::ShowHint,
            Move::Uncover(key) => Self::Uncover(key),
            Move::GiveUp => Self::GiveUp,
        }
    }
}

impl TryFrom<v3::Made> for Move {
    type Error = RestoreError;

    fn try_from(saved: v3::Made) -> Result<Self, RestoreError> {
        Ok(match saved {
            v3::Made::Stake(points) => Self::Stake(points),
            v3::Made::Guess(key) => Self::Guess(key),
            v3::Made::Solved => Self::Solved,
            v3::Made::WrongSolve(text) => Self::WrongSolve(text),
            v3::Made::Estimate(text) => Self::Estimate(Number(text.parse().map_err(|_| RestoreError::Corrupt)?)),
            v3::Made::Answer(text) => Self::Answer(text),
            v3::Made::ShowClue => Self::ShowClue,
            v3::Made::ShowHint => Self::ShowHint,
            v3::Made::Uncover(key) => Self::Uncover(key),
            v3::Made::GiveUp => Self::GiveUp,
        })
    }
}

impl From<Ending> for v3::Ending {
    fn from(Ending { outcome, points }: Ending) -> Self {
        Self { won: outcome == Outcome::Won, points }
    }
}

impl From<v3::Ending> for Ending {
    fn from(v3::Ending { won, points }: v3::Ending) -> Self {
        Self::new(won, points)
    }
}
