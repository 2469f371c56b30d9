//! The routes that need the host key.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use quizzard_core::{ClosedRound, Entry, Game, Outcome, Room, Session};
use quizzard_store::{Owner, Sheet, Store};
use serde::Deserialize;
use serde_json::json;

use crate::app::App;
use crate::failure::{Failure, parse, reply};
use crate::live::no_such_room;
use crate::order::{Order, Stock, cannot_start};
use crate::token;

/// No vowels, so that no code spells a word, and nothing that is mistaken for something else.
const CODE_CHARACTERS: &[u8] = b"BCDFGHJKMNPQRTVWXZ346789";

/// A room's game, with its pack read.
pub(super) struct Booking {
    stock: Stock,
    pub(super) seconds: Option<u32>,
}

impl Booking {
    pub(super) async fn read(app: &Arc<App>, body: &[u8]) -> Result<Self, Failure> {
        #[derive(Deserialize)]
        struct Timer {
            seconds: Option<u32>,
        }
        let seconds = parse::<Timer>(body)?.seconds;
        if seconds.is_some_and(|seconds| !(1..=3_600).contains(&seconds)) {
            return Err(Failure::bad_request("A round's timer must be from 1 to 3,600 seconds."));
        }
        Ok(Self { stock: parse::<Order>(body)?.or_own_pack(&app.library).stock(app).await?, seconds })
    }

    /// Deals the game, with what this host's rooms have not seen first, and hands it to `open`.
    pub(super) fn deal<T>(
        &self,
        store: &Store,
        open: impl FnOnce(&Session) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let owner = Owner::host();
        let dealt = self.stock.deal(|identity| store.last_seen(&owner, identity).ok().flatten())?;
        let opened = open(&Session::new(self.stock.game, dealt.clone(), &self.stock.options).map_err(cannot_start)?)?;
        store.see(&owner, &dealt)?;
        Ok(opened)
    }
}

pub(super) async fn create(State(app): State<Arc<App>>, headers: HeaderMap, body: Bytes) -> Result<Response, Failure> {
    app.require_host(&headers)?;
    let booking = Booking::read(&app, &body).await?;
    let created = app.clerk.ask(move |store, _| {
        let code = loop {
            let code = token::random_bytes::<6>()?
                .map(|byte| char::from(CODE_CHARACTERS[usize::from(byte) % CODE_CHARACTERS.len()]));
            let code = String::from_iter(code);
            if store.load_room(&code)?.is_none() {
                break code;
            }
        };
        booking.deal(store, |session| Ok(store.create_room(&code, Room::new(session, booking.seconds))?))?;
        Ok(reply(StatusCode::CREATED, &json!({"code": code})))
    });
    created.await
}

pub(super) async fn desk(State(app): State<Arc<App>>, headers: HeaderMap) -> Result<Response, Failure> {
    app.require_host(&headers)?;
    let rooms = app.clerk.ask(|store, _| Ok(store.rooms()?)).await?;
    let rooms: Vec<_> = rooms.into_iter().map(|(code, played)| json!({"code": code, "played": played})).collect();
    Ok(reply(
        StatusCode::OK,
        &json!({"join": app.join_url(), "packs": app.library.packs().collect::<Vec<_>>(), "rooms": rooms}),
    ))
}

pub(super) async fn preview(
    State(app): State<Arc<App>>,
    Path(name): Path<String>,
    headers: HeaderMap,
) -> Result<Response, Failure> {
    app.require_host(&headers)?;
    let read = tokio::task::spawn_blocking(move || {
        let row = |entry: &Entry| json!({"mode": entry.mode(), "text": entry.details().text, "answer": entry.answer(), "unit": entry.details().unit});
        let entries: Vec<_> = app.library.entries(&name, Game::Mixed)?.iter().map(row).collect();
        Some(reply(StatusCode::OK, &json!({"entries": entries, "notes": app.library.notes(&name)})))
    });
    read.await.ok().flatten().ok_or_else(|| Failure::not_found("There is no such pack."))
}

async fn closed_rounds(app: &App, code: String, headers: &HeaderMap) -> Result<Vec<ClosedRound>, Failure> {
    app.require_host(headers)?;
    app.clerk
        .ask(move |store, tables| {
            tables.rooms.change(store, &code, |live| live.room().report().to_vec())?.ok_or_else(no_such_room)
        })
        .await
}

pub(super) async fn report(
    State(app): State<Arc<App>>,
    Path(code): Path<String>,
    headers: HeaderMap,
) -> Result<Response, Failure> {
    Ok(reply(StatusCode::OK, &json!({"rounds": closed_rounds(&app, code, &headers).await?})))
}

pub(super) async fn report_csv(
    State(app): State<Arc<App>>,
    Path(code): Path<String>,
    headers: HeaderMap,
) -> Result<Response, Failure> {
    let mut sheet = Sheet::new(&[
        "name",
        "text",
        "answer",
        "outcome",
        "game",
        "round",
        "points",
        "score",
        "misses",
        "seconds",
        "players who lost it",
    ]);
    for closed in closed_rounds(&app, code, &headers).await? {
        for result in &closed.results {
            let outcome = match result.outcome {
                _ if closed.void => "void",
                Outcome::Won => "won",
                Outcome::Lost => "lost",
            };
            let numbers = [
                closed.game as i64,
                closed.round as i64,
                result.points,
                result.score as i64,
                result.misses as i64,
                result.seconds as i64,
                closed.lost as i64,
            ];
            sheet.row(&[&result.name, &closed.text, &closed.answer, outcome], &numbers);
        }
    }
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"report.csv\""),
    ];
    Ok((headers, sheet.finish()).into_response())
}
