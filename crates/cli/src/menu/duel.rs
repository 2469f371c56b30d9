//! Two players at one keyboard: one sets a word, the other guesses, and they swap.

use std::io::{self, Write};

use quizzard_core::{Entry, Game, Options, Session};
use quizzard_store::Origin;

use super::Menu;
use super::prompt::select;
use crate::args::Reading;
use crate::screen;
use crate::setup::typed_entry;
use crate::table::Table;

pub(super) fn run(menu: &mut Menu) -> anyhow::Result<()> {
    let mut scores = [0, 0];
    let standing = |[one, two]: [u64; 2]| format!("Player 1: {one}, Player 2: {two}");
    for (setter, guesser) in [(1, 2), (2, 1)].into_iter().cycle() {
        let Some(entry) = secret(&format!("Player {setter} sets a word for Player {guesser}"))? else { break };
        let mut table =
            Table::new(Session::new(Game::Hangman, [entry], &Options::default())?, Origin::Typed, &menu.saves);
        menu.show_rounds(&mut table, Some(&format!("Player {guesser} guesses ({} to {})", scores[0], scores[1])))?;
        let view = table.view();
        scores[guesser - 1] += view.score;
        if view.summary.is_none() {
            break;
        }
        writeln!(io::stdout(), "{}", standing(scores))?;
        let choices = vec![(format!("Swap: Player {guesser} sets a word"), true), ("Back to the menu".into(), false)];
        if select("What next?", choices, &true)? != Some(true) {
            break;
        }
    }
    Ok(())
}

fn secret(title: &str) -> io::Result<Option<Entry>> {
    let entry = |word: &str, clue: &str| {
        typed_entry(word, clue, &Reading::default()).map_err(|error| format!("Try again: {error}."))
    };
    let question = "Type a secret word or phrase. It will not be shown.";
    while let Some(word) = screen::ask(title, question, true, |word| entry(word, "").map(|_| word.to_owned()))? {
        if let Some(entry) = screen::ask(title, "Type a clue, or just press Enter.", true, |clue| entry(&word, clue))? {
            return Ok(Some(entry));
        }
    }
    Ok(None)
}
