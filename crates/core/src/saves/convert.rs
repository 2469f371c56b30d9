//! Between live deals and moves and saved ones.

use super::v2::Twist;
use super::{RestoreError, VERSION, v2};
use crate::play::round::{Ending, Move, Round};
use crate::play::rules::{MAX_LIVES, Rules, Scoring};
use crate::play::session::Terms;
use crate::text::number::Number;
use crate::{Entry, Game, Mode, Outcome};

/// A game or a rule that this release does not have was saved by a later one, in whatever format.
pub(super) const UNKNOWN_GAME: RestoreError = RestoreError::TooNew(VERSION);

/// A deal, restored. It has at least one round.
pub(crate) struct Opened {
    pub(crate) terms: Terms,
    pub(crate) rounds: Vec<(Entry, Rules)>,
}

impl v2::Deal {
    pub(crate) fn new(terms: &Terms, deal: &[(Entry, Rules)]) -> Self {
        let game = match terms.game {
            Game::Hangman => v2::Game::Hangman,
            Game::Wagers => v2::Game::Wagers,
            Game::Mixed => v2::Game::Mixed,
            Game::Estimate => v2::Game::Estimate,
            Game::Daily => v2::Game::Daily,
            Game::Choice => v2::Game::Choice,
            Game::Typed => v2::Game::Typed,
            Game::Quiz => v2::Game::Quiz,
        };
        Self {
            game,
            score: terms.starting_score,
            survival: terms.survival,
            day: terms.day.map(String::from),
            players: terms.players.clone(),
            rounds: deal.iter().map(|(entry, rules)| v2::Dealt::new(entry, *rules)).collect(),
        }
    }

    pub(crate) fn open(self) -> Result<Opened, RestoreError> {
        let game = match self.game {
            v2::Game::Hangman => Game::Hangman,
            v2::Game::Wagers => Game::Wagers,
            v2::Game::Mixed => Game::Mixed,
            v2::Game::Estimate => Game::Estimate,
            v2::Game::Daily => Game::Daily,
            v2::Game::Choice => Game::Choice,
            v2::Game::Typed => Game::Typed,
            v2::Game::Quiz => Game::Quiz,
            v2::Game::Unknown => return Err(UNKNOWN_GAME),
        };
        if self.rounds.is_empty() {
            return Err(RestoreError::Corrupt);
        }
        let day = self.day.map(|day| day.parse()).transpose().map_err(|_| RestoreError::Corrupt)?;
        Ok(Opened {
            terms: Terms { game, starting_score: self.score, survival: self.survival, day, players: self.players },
            rounds: self.rounds.into_iter().map(v2::Dealt::open).collect::<Result<_, _>>()?,
        })
    }
}

impl v2::Dealt {
    fn new(entry: &Entry, rules: Rules) -> Self {
        let Rules { mode, lives, scoring, repeats_cost, even_money, blind, nudge, hide_clue, betting, nearest_wins } =
            rules;
        let scoring = match scoring {
            Scoring::Merit => v2::Scoring::Merit,
            Scoring::Points => v2::Scoring::Points,
            Scoring::Balance => v2::Scoring::Balance,
            Scoring::Chips => v2::Scoring::Chips,
        };
        let twists = Twist::those_on(&[
            (Twist::RepeatsCost, repeats_cost),
            (Twist::EvenMoney, even_money),
            (Twist::Blind, blind),
            (Twist::Nudge, nudge),
            (Twist::HideClue, hide_clue),
            (Twist::Betting, betting),
            (Twist::NearestWins, nearest_wins),
        ]);
        Self { mode: mode.into(), lives, scoring, twists, entry: entry.into() }
    }

    fn open(self) -> Result<(Entry, Rules), RestoreError> {
        let scoring = match self.scoring {
            _ if self.twists.contains(&Twist::Unknown) => return Err(UNKNOWN_GAME),
            v2::Scoring::Merit => Scoring::Merit,
            v2::Scoring::Points => Scoring::Points,
            v2::Scoring::Balance => Scoring::Balance,
            v2::Scoring::Chips => Scoring::Chips,
            v2::Scoring::Unknown => return Err(UNKNOWN_GAME),
        };
        if !(1..=MAX_LIVES).contains(&self.lives) {
            return Err(RestoreError::Corrupt);
        }
        let has = |twist| self.twists.contains(&twist);
        let rules = Rules {
            mode: self.mode.try_into()?,
            lives: self.lives,
            scoring,
            repeats_cost: has(Twist::RepeatsCost),
            even_money: has(Twist::EvenMoney),
            blind: has(Twist::Blind),
            nudge: has(Twist::Nudge),
            hide_clue: has(Twist::HideClue),
            betting: has(Twist::Betting),
            nearest_wins: has(Twist::NearestWins),
        };
        Ok((self.entry.try_into()?, rules))
    }
}

impl Twist {
    pub(super) fn those_on(switches: &[(Self, bool)]) -> Vec<Self> {
        switches.iter().filter(|(_, is_on)| *is_on).map(|&(twist, _)| twist).collect()
    }
}

impl From<Mode> for v2::Mode {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Hangman => Self::Hangman,
            Mode::Wagers => Self::Wagers,
            Mode::Estimate => Self::Estimate,
            Mode::Choice => Self::Choice,
            Mode::Typed => Self::Typed,
        }
    }
}

impl TryFrom<v2::Mode> for Mode {
    type Error = RestoreError;

    fn try_from(saved: v2::Mode) -> Result<Self, RestoreError> {
        match saved {
            v2::Mode::Hangman => Ok(Self::Hangman),
            v2::Mode::Wagers => Ok(Self::Wagers),
            v2::Mode::Estimate => Ok(Self::Estimate),
            v2::Mode::Choice => Ok(Self::Choice),
            v2::Mode::Typed => Ok(Self::Typed),
            v2::Mode::Unknown => Err(UNKNOWN_GAME),
        }
    }
}

impl v2::Move {
    /// The latest move of `round`, whose entry was `dealt`.
    pub(crate) fn latest(round: &Round, dealt: &Entry) -> Option<Self> {
        let (made, ending) = (round.moves.last()?.clone().into(), round.ending.map(Into::into));
        let is_as_dealt = std::ptr::eq(round.entry.board(), dealt.board());
        Some(Self { made, ending, secret: (!is_as_dealt).then(|| Box::new((&round.entry).into())) })
    }

    /// Puts the move on `round` as it was stored. No rule is asked what it comes to.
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

impl From<Move> for v2::Made {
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

impl TryFrom<v2::Made> for Move {
    type Error = RestoreError;

    fn try_from(saved: v2::Made) -> Result<Self, RestoreError> {
        Ok(match saved {
            v2::Made::Stake(points) => Self::Stake(points),
            v2::Made::Guess(key) => Self::Guess(key),
            v2::Made::Solved => Self::Solved,
            v2::Made::WrongSolve(text) => Self::WrongSolve(text),
            v2::Made::Estimate(text) => Self::Estimate(Number(text.parse().map_err(|_| RestoreError::Corrupt)?)),
            v2::Made::Answer(text) => Self::Answer(text),
            v2::Made::ShowClue => Self::ShowClue,
            v2::Made::ShowHint => Self::ShowHint,
            v2::Made::Uncover(key) => Self::Uncover(key),
            v2::Made::GiveUp => Self::GiveUp,
        })
    }
}

impl From<Ending> for v2::Ending {
    fn from(Ending { outcome, points }: Ending) -> Self {
        Self { won: outcome == Outcome::Won, points }
    }
}

impl From<v2::Ending> for Ending {
    fn from(v2::Ending { won, points }: v2::Ending) -> Self {
        Self::new(won, points)
    }
}
