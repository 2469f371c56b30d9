//! Unfinished games.

use std::io::{self, Write};

use anyhow::Context;
use quizzard_store::{Origin, Owner, SavedGame, Store};
use serde::Serialize;

use crate::stdio;

/// One line about `game`, which gives nothing away.
pub(crate) fn describe(game: &SavedGame) -> String {
    let view = game.session().view();
    let title = if game.origin() == Origin::Evil { "Evil Hangman" } else { game.session().game().title() };
    format!("{title}, round {} of {}, score {}", view.round, view.rounds, view.score)
}

/// The unfinished game with this `id`, or else the latest.
pub(crate) fn find(store: &Store, id: Option<i64>) -> anyhow::Result<SavedGame> {
    let mut unfinished = store.unfinished(&Owner::terminal())?.into_iter().map(|(id, _)| id);
    let found = unfinished.find(|&candidate| id.is_none_or(|id| id == candidate));
    found.map(|id| store.load(id)).transpose()?.flatten().with_context(|| match id {
        Some(id) => format!("there is no unfinished game {id} to resume; `quizzard resume --list` shows them"),
        None => "there is nothing to resume; start a game with `quizzard play`".to_owned(),
    })
}

pub(crate) fn list(store: &Store, json: bool) -> anyhow::Result<()> {
    #[derive(Serialize)]
    struct Listed {
        id: i64,
        played: String,
        description: String,
    }
    let mut games = Vec::new();
    for (id, played) in store.unfinished(&Owner::terminal())? {
        // One damaged game must not hide the others.
        let description =
            store.load(id).map_or_else(|error| Some(error.to_string()), |game| game.as_ref().map(describe));
        games.extend(description.map(|description| Listed { id, played, description }));
    }
    if json {
        return Ok(stdio::print_json(&games)?);
    }
    if games.is_empty() {
        crate::terminal::diagnose("There are no unfinished games.");
    }
    Ok(games
        .iter()
        .try_for_each(|game| writeln!(io::stdout(), "{:<4} {}  {}", game.id, game.played, game.description))?)
}
