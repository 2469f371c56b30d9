//! Trying one entry from the editor.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Response;
use quizzard_core::{Game, Order, Venue};
use quizzard_dealer::Supply;
use quizzard_import::ReadOptions;
use quizzard_messages::message;
use quizzard_questions::EditablePack;
use quizzard_store::{Origin, Owner};
use serde::Deserialize;
use serde_json::json;

use super::{in_folder, upload};
use crate::app::App;
use crate::failure::Failure;
use crate::games;
use crate::home::manuscripts::{parse, write};
use crate::home::pictures::parcel;
use crate::json::reply;

/// Starts a game of one entry, which is no part of anyone's history.
pub(super) async fn try_entry(State(app): State<Arc<App>>, body: Body) -> Result<Response, Failure> {
    #[derive(Deserialize)]
    struct Try {
        manuscript: EditablePack,
        game: Option<Game>,
    }
    let body = upload::receive(&app, body).await?;
    let (session, games) = in_folder(&app, move |folder| {
        let Try { mut manuscript, game } = parse(body)?;
        let cannot_start = |cause: String| Failure::bad_request(message!("server-cannot-start", cause = cause));
        let written = write(&manuscript)?;
        let report = parcel(&mut manuscript, &written, folder).report(&ReadOptions::default());
        let pack = report.into_pack().map_err(|error| cannot_start(error.problem.message))?;
        let entry = &pack.entries()[0];
        let games = Game::Quiz.modes().iter().map(|&mode| Game::from(mode)).filter(|game| game.deals(entry));
        let mut order = Order::default();
        order.mode = game;
        let plan = Supply::of(&pack.entries()[..1]).at(Venue::Browser).plan(&order)?;
        Ok((plan.start(vec![entry.clone()]).map_err(|error| cannot_start(error.to_string()))?, Vec::from_iter(games)))
    })
    .await?;
    let id = games::keep(&app, Owner::browser("editor"), session, Origin::Typed).await?;
    Ok(reply(StatusCode::CREATED, &json!({"id": id, "games": games})))
}
