//! Multiple choice: one try among the answer and its entry's wrong ones.

use quizzard_messages::message;

use crate::entries::choices::in_order;
use crate::entries::entry::{Entry, EntryError};
use crate::entries::mode::Mode;
use crate::play::protocol::{Action, Refusal, RefusalCode};
use crate::play::round::{Ending, Move, Play, Round};
use crate::play::rules::{Options, Rules, Scoring, Setting};
use crate::text;
use crate::view::{Input, View};

pub(crate) struct Choice;

impl Play for Choice {
    fn input(&self) -> Input {
        Input::Choice
    }

    fn settings(&self) -> &'static [Setting] {
        &[]
    }

    fn deals(&self, entry: &Entry) -> bool {
        entry.may_be_played_as(Mode::Choice) && !entry.details().wrong.is_empty()
    }

    fn misfit(&self) -> EntryError {
        EntryError::NoChoices
    }

    fn rules(&self, options: &Options) -> Rules {
        Rules { scoring: Scoring::Points, ..Rules::plain(Mode::Choice, 1, options) }
    }

    fn decide(&self, round: &Round, action: &Action) -> Result<Move, Refusal> {
        let chosen = match action {
            Action::Solve { text } => named(&round.entry, &text::tidy_answer(text)),
            Action::Guess { .. } => None,
            _ => return RefusalCode::NoHint.because(message!("refusal-no-hint")),
        };
        let Some(text) = chosen else { return RefusalCode::NotGuessable.because(message!("refusal-not-a-choice")) };
        Ok(Move::Answer(text))
    }

    fn judge(&self, round: &Round) -> Option<Ending> {
        Some(if round.final_answer()? == round.entry.answer() { round.win() } else { round.loss() })
    }

    fn show(&self, round: &Round, view: &mut View, _closed: bool) {
        let choices = in_order(&round.entry);
        view.question.labels = labels(&choices);
        view.question.choices = Some(choices);
        view.board.guess = round.final_answer().map(String::from);
    }

    fn seals_results(&self, _: Rules) -> bool {
        true
    }
}

/// The labels of the choices. They are letters, unless a choice is itself one letter and could be mistaken for a label,
/// in which case they are numbers.
fn labels(choices: &[String]) -> Vec<String> {
    let is_a_letter = |choice: &String| choice.len() == 1 && choice.bytes().all(|byte| byte.is_ascii_alphabetic());
    if choices.iter().any(is_a_letter) {
        (1..=choices.len()).map(|number| number.to_string()).collect()
    } else {
        ('A'..='Z').take(choices.len()).map(String::from).collect()
    }
}

/// The choice that is `text`, or else the only one that differs from it just by case.
fn named(entry: &Entry, text: &str) -> Option<String> {
    let mut choices = in_order(entry);
    if !choices.iter().any(|choice| choice == text) {
        choices.retain(|choice| entry.language().lower_case(choice) == entry.language().lower_case(text));
        return choices.pop().filter(|_| choices.is_empty());
    }
    Some(text.to_owned())
}
