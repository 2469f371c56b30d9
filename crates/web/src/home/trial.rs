//! Trying one entry from the editor.

use axum::body::Body;
use axum::http::StatusCode;
use quizzard_core::{Game, Order, Venue};
use quizzard_dealer::Supply;
use quizzard_import::{FileBundle, ReadOptions};
use quizzard_messages::message;
use quizzard_questions::EditablePack;
use quizzard_store::{Origin, Owner};
use serde::Deserialize;
use serde_json::json;

use super::editor_limits::{parse_pack, write};
use super::pictures::bundle_of;
use super::{in_folder, upload};
use crate::{App, Failure, HttpResult, reply_with, token};

/// Starts a game of one entry, which is no part of anyone's history.
pub(super) async fn try_entry(app: App, body: Body) -> HttpResult {
    #[derive(Deserialize)]
    struct Try {
        manuscript: EditablePack,
        game: Option<Game>,
    }
    let body = upload::receive(&app, body, FileBundle::MAX_BYTES).await?;
    let (session, games) = in_folder(&app, move |folder| {
        let Try { mut manuscript, game } = parse_pack(body)?;
        let cannot_start = |cause: String| Failure::bad_request(message!("server-cannot-start", cause = cause));
        let written = write(&manuscript)?;
        let report = bundle_of(&mut manuscript, &written, folder).report(&ReadOptions::default());
        let pack = report.into_pack().map_err(|error| cannot_start(error.problem.message))?;
        let entry = &pack.entries()[0];
        let games = Game::Quiz.modes().iter().map(|&mode| Game::from(mode)).filter(|game| game.deals(entry));
        let mut order = Order::default();
        order.mode = game;
        let plan = Supply::of(&pack.entries()[..1]).at(Venue::Browser).plan(&order)?;
        Ok((plan.start(vec![entry.clone()]).map_err(|error| cannot_start(error.to_string()))?, Vec::from_iter(games)))
    })
    .await?;
    let (id, owner) = (token::random()?, Owner::browser("editor"));
    let created = reply_with(StatusCode::CREATED, &json!({"id": id, "games": games}));
    app.write(move |store, _| Ok(store.create(&owner, session, Origin::Typed, Some(&id)).map(|_| created)?)).await
}
