//! Hangman: find the word letter by letter, and score by the lives left.

use quizzard_messages::message;

use super::guessing;
use crate::entries::entry::Entry;
use crate::entries::mode::Mode;
use crate::play::protocol::{Action, Refusal};
use crate::play::round::{Ending, Move, Play, Round, Sight};
use crate::play::rules::{Options, Rules, Setting};
use crate::view::{ActionKind, Input, View};

const LIVES: u32 = 6;
const POINTS_PER_LIFE: u64 = 10;
/// With fewer cells hidden, uncovering a letter would leave the player nothing to do.
const FEWEST_HIDDEN_TO_UNCOVER: usize = 3;

pub(crate) struct Hangman;

impl Play for Hangman {
    fn input(&self) -> Input {
        Input::Letters
    }

    fn settings(&self) -> &'static [Setting] {
        &[Setting::HideClue, Setting::Lives, Setting::Accents, Setting::Classic]
    }

    fn deals(&self, entry: &Entry) -> bool {
        entry.mode() == Mode::Hangman
    }

    fn rules(&self, options: &Options) -> Rules {
        Rules {
            repeats_cost: options.classic,
            hide_clue: options.hide_clue,
            ..Rules::plain(Mode::Hangman, options.lives.unwrap_or(LIVES), options)
        }
    }

    fn decide(&self, round: &Round, action: &Action) -> Result<Move, Refusal> {
        let has_keyboard = !round.entry.board().alphabet.keys.is_empty();
        let not_a_key =
            || if has_keyboard { message!("refusal-not-a-letter") } else { message!("refusal-not-a-character") };
        match action {
            Action::Guess { text } => guessing::guess(round, text, not_a_key),
            Action::Solve { text } => guessing::solve(round, text),
            _ => guessing::hint(round, next_hint(round)),
        }
    }

    fn actions(&self, round: &Round) -> Vec<ActionKind> {
        guessing::actions(round, next_hint(round))
    }

    fn judge(&self, round: &Round) -> Option<Ending> {
        guessing::judge(round)
    }

    fn prize(&self, round: &Round) -> u64 {
        POINTS_PER_LIFE * u64::from(round.lives())
    }

    fn sight(&self, round: &Round) -> Sight {
        Sight { question: !is_clue_hidden(round), board: true }
    }

    fn show(&self, round: &Round, view: &mut View, closed: bool) {
        view.question.clue_hidden = is_clue_hidden(round) && !closed;
    }
}

fn is_clue_hidden(round: &Round) -> bool {
    round.rules.hide_clue && round.entry.has_question() && !round.moves.contains(&Move::ShowClue)
}

fn next_hint(round: &Round) -> Option<Move> {
    if is_clue_hidden(round) {
        return Some(Move::ShowClue);
    }
    guessing::written_hint(round).or_else(|| letter_to_uncover(round).map(Move::Uncover))
}

/// The hidden letter that fills the fewest cells. Only one letter may be uncovered in a round.
fn letter_to_uncover(round: &Round) -> Option<char> {
    let hidden: Vec<char> = round.entry.board().keys().filter(|&key| !round.tried(key)).collect();
    if hidden.len() < FEWEST_HIDDEN_TO_UNCOVER || round.moves.iter().any(|made| matches!(made, Move::Uncover(_))) {
        return None;
    }
    hidden.iter().copied().min_by_key(|key| hidden.iter().filter(|&other| other == key).count())
}
