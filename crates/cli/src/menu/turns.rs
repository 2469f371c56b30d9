//! Setting up a game for several players at one screen.

use std::io;

use quizzard_core::{Game, checked_players};
use quizzard_messages::message;

use super::Menu;
use crate::screen;
use crate::terminal::select::select;

/// Asks who is playing. Enter alone takes those who played last.
pub(super) fn players(menu: &Menu) -> io::Result<Option<Vec<String>>> {
    let last = menu.recall("players").unwrap_or_else(|| message!("menu-usual-players").into());
    let question = message!("menu-players-question", last = &last);
    let names = screen::ask(&message!("menu-take-turns"), &question, false, |typed| {
        let typed = if typed.is_empty() { &last } else { typed };
        let names: Vec<_> = typed.split([',', '،']).map(|name| name.trim().to_owned()).collect();
        let refusal = |error: quizzard_core::SessionError| message!("duel-try-again", cause = error.to_string());
        checked_players(&names).map_err(refusal)
    })?;
    if let Some(names) = &names {
        menu.remember("players", &names.join(", "));
    }
    Ok(names)
}

pub(super) fn game() -> io::Result<Option<Game>> {
    let name = |game: Game| if game == Game::Mixed { message!("menu-mixed") } else { game.name() };
    let games = Game::for_packs().filter(|&game| game != Game::Learn);
    select(message!("menu-which-game"), games.map(|game| (name(game), game)).collect(), &Game::Hangman)
}
