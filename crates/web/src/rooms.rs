//! The HTTP routes of rooms.

mod host;
mod socket;

use std::net::IpAddr;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Router};
use qrcode::QrCode;
use qrcode::render::svg;
use quizzard_core::{Language, RefusalCode};
use quizzard_questions::offensive_word;
use serde::Deserialize;
use serde_json::json;

use crate::app::App;
use crate::failure::{Failure, parse, reply};
use crate::{live, token};

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/host", get(host::desk))
        .route("/api/host/packs/{name}", get(host::preview))
        .route("/api/rooms", post(host::create))
        .route("/api/rooms/{code}/report", get(host::report))
        .route("/api/rooms/{code}/report.csv", get(host::report_csv))
        .route("/api/rooms/{code}/players", post(join))
        .route("/api/rooms/{code}/socket", get(socket::upgrade))
        .route("/api/rooms/{code}/qr.svg", get(qr))
}

#[derive(Deserialize)]
struct Joining {
    name: String,
    token: Option<String>,
}

async fn join(
    State(app): State<Arc<App>>,
    Path(code): Path<String>,
    Extension(peer): Extension<IpAddr>,
    body: Bytes,
) -> Result<Response, Failure> {
    let Joining { name, token } = parse(&body)?;
    let token = token.filter(|token| token::is_well_formed(token)).map_or_else(token::random, Ok)?;
    let shared = Arc::clone(&app);
    let joined = app.clerk.ask(move |store, tables| {
        // Past the limit even a right code is refused, or guessing could go on.
        if !shared.wrong_codes.has_room(peer) {
            return Err(Failure::limit("This address is past the limit on wrong codes. Try again in a moment."));
        }
        let joined = tables.rooms.change(store, &code, |live| {
            if is_offensive(&name) {
                return RefusalCode::BadName.refuse("That name might upset someone. Please choose another.");
            }
            live.room().join(&name, &token)
        });
        match joined? {
            Some(Ok(_)) => Ok(reply(StatusCode::CREATED, &json!({"token": token}))),
            Some(Err(full)) if full.code == RefusalCode::Limit => Err(Failure::limit(&full.message)),
            Some(Err(refusal)) => Ok(reply(StatusCode::UNPROCESSABLE_ENTITY, &json!({"error": refusal}))),
            None => {
                shared.wrong_codes.allows(peer);
                Err(live::no_such_room())
            }
        }
    });
    joined.await
}

/// Names come in any language, and with the usual disguises.
fn is_offensive(name: &str) -> bool {
    let unmask = |c: char| "013457@$!".find(c).map_or(c, |at| b"oieastasi"[at].into());
    // A plain number is no disguise.
    let words = name.split(' ').filter(|word| word.contains(char::is_alphabetic));
    let undisguised: String = words.flat_map(|word| word.chars().map(unmask).chain([' '])).collect();
    let squeezed = undisguised.replace(|c: char| !c.is_alphabetic(), "");
    // Only letters set apart one by one are joined up: joining whole words would make innocent names rude.
    let spaced_out = undisguised.split(|c: char| !c.is_alphabetic()).all(|word| word.chars().count() <= 2);
    let forms = [name, &undisguised, if spaced_out { &squeezed } else { "" }].join(" ");
    let mut languages = ["en", "de", "fr", "es", "it", "pt", "nl", "pl", "ru"]
        .into_iter()
        .filter_map(|code| code.parse::<Language>().ok());
    languages.any(|language| offensive_word(&forms, &language).is_some())
}

/// Drawn for any well-formed code, so that it does not tell which rooms exist.
async fn qr(State(app): State<Arc<App>>, Path(code): Path<String>) -> Result<Response, Failure> {
    let code = Some(code).filter(|code| code.len() <= 12 && code.bytes().all(|byte| byte.is_ascii_alphanumeric()));
    let picture =
        code.and_then(|code| QrCode::new(format!("{}#{code}", app.join_url())).ok()).ok_or_else(live::no_such_room)?;
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], picture.render::<svg::Color<'_>>().build()).into_response())
}
