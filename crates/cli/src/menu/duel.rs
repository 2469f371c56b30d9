//! Two players at one keyboard: one sets a word, the other guesses, and they swap.

use std::io;

use quizzard_core::{Entry, Game, Options, Session};
use quizzard_messages::{Message, message};
use quizzard_store::Origin;

use super::Menu;
use crate::args::Reading;
use crate::screen;
use crate::setup::typed_entry;
use crate::table::Table;
use crate::terminal::select::select;
use crate::terminal::stdio;

pub(super) fn run(menu: &mut Menu) -> anyhow::Result<()> {
    let mut scores = [0, 0];
    for (setter, guesser) in [(1, 2), (2, 1)].into_iter().cycle() {
        let Some(entry) = secret(&message!("duel-sets", setter = setter, guesser = guesser))? else { break };
        let session = Session::new(Game::Hangman, [entry], &Options::default())?;
        let mut table = Table::new(session, Origin::Typed, &menu.saves);
        let heading = message!("duel-guesses", guesser = guesser, one = scores[0], two = scores[1]);
        menu.show_rounds(&mut table, Some(&heading))?;
        let view = table.view();
        scores[guesser - 1] += view.score;
        if view.summary.is_none() {
            break;
        }
        stdio::say(message!("duel-standing", one = scores[0], two = scores[1]))?;
        let choices = vec![(message!("duel-swap", guesser = guesser), true), (message!("duel-back"), false)];
        if select(message!("menu-what-next"), choices, &true)? != Some(true) {
            break;
        }
    }
    Ok(())
}

fn secret(title: &Message) -> io::Result<Option<Entry>> {
    let entry = |word: &str, clue: &str| {
        typed_entry(word, clue, &Reading::default())
            .map_err(|error| message!("duel-try-again", cause = error.to_string()))
    };
    let question = message!("duel-type-secret");
    while let Some(word) = screen::ask(title, &question, true, |word| entry(word, "").map(|_| word.to_owned()))? {
        if let Some(entry) = screen::ask(title, &message!("duel-type-clue"), true, |clue| entry(&word, clue))? {
            return Ok(Some(entry));
        }
    }
    Ok(None)
}
