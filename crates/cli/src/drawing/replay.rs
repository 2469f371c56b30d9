//! How the computer would have played a round, and the words that it knows.

use std::sync::LazyLock;

use quizzard_core::{Entry, Options};
use quizzard_messages::message;
use quizzard_solver::{Dictionary, Solver};

use crate::drawing::width::equally_wide;

pub(crate) static ENGLISH: LazyLock<Dictionary> = LazyLock::new(Dictionary::english);

/// How the computer would have played `entry` with these `lives`, guess by guess.
pub(crate) fn replay(entry: &Entry, lives: u32) -> String {
    let mut options = Options::default();
    options.lives = Some(lives);
    let played = Solver::new(&ENGLISH).play(entry, &options);
    let [hit, miss] = equally_wide([message!("computer-replay-hit"), message!("computer-replay-miss")]);
    let steps = played.guesses.iter().enumerate().map(|(turn, &guess)| {
        let is_shown = |key| played.guesses[..=turn].contains(&key);
        let board: Vec<_> =
            entry.cells().map(|(text, key)| if key.is_none_or(is_shown) { text } else { "_" }).collect();
        let luck = if entry.cells().any(|(_, key)| key == Some(guess)) { &hit } else { &miss };
        format!("{guess}  {luck}  {}\n", board.join(" "))
    });
    let verdict = if played.won {
        message!("computer-replay-won", misses = played.misses)
    } else {
        message!("computer-replay-lost", misses = played.misses)
    };
    format!("{verdict}\n\n{}", steps.collect::<String>())
}
