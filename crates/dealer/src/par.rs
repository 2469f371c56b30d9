//! The daily game's par: what the computer player scores on it.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use quizzard_core::{Action, Day, Game, Input, Phase, Session, WINNING_CLOSENESS};
use quizzard_solver::{Board, Dictionary, Solver};

use crate::Library;

/// A server is asked for the same few days again and again, and working out a par loads a dictionary.
const MOST_REMEMBERED: usize = 64;
/// Each par, by its day and its language.
static KNOWN: Mutex<BTreeMap<(Day, String), u64>> = Mutex::new(BTreeMap::new());

/// The par of `session`, if it is a daily game.
///
/// The computer plays each word from its board alone. It cannot read a question, so each number counts as the least
/// that wins it.
pub fn par(session: &Session, library: &Library) -> Option<u64> {
    let key = (session.day()?, session.entries().next()?.language().to_string());
    let known = || KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(&par) = known().get(&key) {
        return Some(par);
    }
    let par = play(session, &dictionary(&key.1, session, library))?;
    let mut known = known();
    if known.len() >= MOST_REMEMBERED {
        known.clear();
    }
    known.insert(key, par);
    Some(par)
}

/// Outside English the computer knows only the built-in words, less the day's own, which it would find at once.
fn dictionary(language: &str, session: &Session, library: &Library) -> Dictionary {
    if language == "en" {
        return Dictionary::english();
    }
    let mut words = library.entries(&format!("daily-{language}"), Some(Game::Hangman)).unwrap_or_default();
    words.retain(|word| session.entries().all(|entry| entry.answer() != word.answer()));
    Dictionary::new(&words)
}

fn play(session: &Session, dictionary: &Dictionary) -> Option<u64> {
    let mut game = Session::daily(session.day()?, session.entries().cloned()).ok()?;
    let (mut solver, mut for_numbers) = (Solver::new(dictionary), 0);
    loop {
        let view = game.view();
        let action = match view.phase {
            Phase::Finished => return Some(view.score + for_numbers),
            Phase::RoundOver => Action::Next,
            _ if view.question.input == Input::Number => {
                for_numbers += u64::from(WINNING_CLOSENESS);
                Action::GiveUp
            }
            _ => Board::from_view(&view).and_then(|board| solver.guess(&board)).map_or(Action::GiveUp, Action::guess),
        };
        if game.apply(action).is_err() {
            game.apply(Action::GiveUp).ok()?;
        }
    }
}
