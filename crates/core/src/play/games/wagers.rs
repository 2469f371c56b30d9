//! Numerical Wagers: stake on a question, then find the digits of its answer.

use std::cmp::Ordering;

use quizzard_messages::message;

use super::guessing;
use crate::entries::difficulty::Odds;
use crate::entries::entry::Entry;
use crate::entries::mode::Mode;
use crate::play::protocol::{Action, Refusal};
use crate::play::round::{Ending, Move, Play, Round, Sight};
use crate::play::rules::{Options, Rules, Scoring, Setting};
use crate::play::stakes::Stakes;
use crate::text::digit;
use crate::text::number::MINUS_SIGNS;
use crate::view::{ActionKind, Input, Nudge, Phase, View, Way};

const LIVES: u32 = 3;
const CLASSIC_LIVES: u32 = 2;

pub(crate) struct Wagers;

impl Play for Wagers {
    fn input(&self) -> Input {
        Input::Digits
    }

    fn settings(&self) -> &'static [Setting] {
        &[Setting::Stakes, Setting::Nudge, Setting::Lives, Setting::Blind, Setting::Classic]
    }

    fn deals(&self, entry: &Entry) -> bool {
        entry.mode() == Mode::Wagers
    }

    fn rules(&self, options: &Options) -> Rules {
        let lives = options.lives.unwrap_or(if options.classic { CLASSIC_LIVES } else { LIVES });
        let scoring = match options.stakes {
            Stakes::Balance => Scoring::Balance,
            Stakes::Chips => Scoring::Chips,
            Stakes::None => Scoring::Points,
        };
        Rules {
            scoring,
            even_money: options.classic,
            blind: options.blind && scoring.is_staked(),
            nudge: options.has_nudges(),
            ..Rules::plain(Mode::Wagers, lives, options)
        }
    }

    fn decide(&self, round: &Round, action: &Action) -> Result<Move, Refusal> {
        match action {
            Action::Guess { text } => guessing::guess(round, text, || message!("refusal-not-a-digit")),
            Action::Solve { text } => guessing::solve(round, text),
            _ => guessing::hint(round, guessing::written_hint(round)),
        }
    }

    fn actions(&self, round: &Round) -> Vec<ActionKind> {
        guessing::actions(round, guessing::written_hint(round))
    }

    fn judge(&self, round: &Round) -> Option<Ending> {
        guessing::judge(round)
    }

    fn prize(&self, round: &Round) -> u64 {
        let stake = round.stake().unwrap_or(0);
        match odds(round) {
            Some(odds) if round.rules.even_money => odds.winnings(stake, 0),
            Some(odds) => odds.winnings(stake, round.lives_lost()),
            None => stake.saturating_mul(round.lives().into()),
        }
    }

    fn sight(&self, round: &Round) -> Sight {
        // Giving up before the stake must not show the question or the blanks to a neighbour who has yet to stake.
        let has_staked = round.stake().is_some() || !round.rules.scoring.is_staked();
        Sight { question: has_staked || !round.rules.blind, board: has_staked }
    }

    fn show(&self, round: &Round, view: &mut View, _closed: bool) {
        view.staking.odds = odds(round);
        view.staking.stake = round.stake();
        view.staking.pays = (view.phase == Phase::Guess).then(|| round.pays());
        view.staking.nudges_on = round.rules.nudge;
        if round.rules.nudge {
            view.staking.nudges = round.moves.iter().filter_map(|made| nudge(&round.entry, made)).collect();
        }
    }
}

/// Only a stake from a balance has odds.
fn odds(round: &Round) -> Option<Odds> {
    let difficulty = round.entry.details().difficulty.filter(|_| !round.rules.even_money);
    (round.rules.scoring == Scoring::Balance).then(|| Odds::for_difficulty(difficulty))
}

/// Says whether the answer is higher or lower than a wrong solve. Comparing digits is enough, because the solve has as
/// many digits as the board, and takes its sign and decimal point from the board.
fn nudge(entry: &Entry, made: &Move) -> Option<Nudge> {
    let text = &match made {
        Move::WrongSolve(text) => text.clone(),
        Move::Guess(only_digit) if entry.board().keys().count() == 1 => only_digit.to_string(),
        _ => return None,
    };
    let is_negative = entry.answer().starts_with(MINUS_SIGNS);
    let go = match (entry.board().keys().cmp(text.chars().filter_map(digit)), is_negative) {
        (Ordering::Greater, false) | (Ordering::Less, true) => Way::Higher,
        (Ordering::Less, false) | (Ordering::Greater, true) => Way::Lower,
        (Ordering::Equal, _) => return None,
    };
    let has_own_point = entry.answer().contains(['.', ',']) && text.contains(['.', ',']);
    let is_as_on_board = is_negative == text.starts_with(MINUS_SIGNS) && !has_own_point && !is_fraction(entry);
    Some(Nudge { text: if is_as_on_board { text.clone() } else { on_board(entry, text) }, go })
}

fn is_fraction(entry: &Entry) -> bool {
    entry.number().is_some_and(|number| !number.is_whole())
}

/// Writes the digits of `text` into the answer's hidden cells, keeping the answer's signs and separators.
fn on_board(entry: &Entry, text: &str) -> String {
    let mut digits = text.chars().filter_map(digit);
    let cell = |(given, key): (&str, Option<char>)| match key {
        Some(_) => digits.next().map(String::from).unwrap_or_default(),
        None => given.to_owned(),
    };
    entry.cells().map(cell).collect()
}
