//! The routes of classes, and reading a class from the store.

mod delete;
mod names;
mod sheets;
mod take;

use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::Response;
use axum::routing::{get, post};
use quizzard_core::{Class, Session};
use quizzard_messages::message;
use quizzard_store::{Cause, SavedClass};
use serde::Serialize;
use serde_json::json;

use crate::app::{App, Host};
use crate::failure::Failure;
use crate::json::reply;

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/classes", get(list))
        .route("/api/classes/{id}", get(show).delete(delete::class))
        .route("/api/classes/{id}/pupils.csv", get(sheets::pupils))
        .route("/api/classes/{id}/missed.csv", get(sheets::missed))
        .route("/api/classes/{id}/merge", post(names::merge))
        .route("/api/classes/{id}/unmerge", post(names::unmerge))
        .route("/api/classes/{id}/erase", post(delete::pupil))
}

fn no_such_class() -> Failure {
    Failure::not_found(message!("server-no-such-class"))
}

/// For a request from a page that shows the class as it no longer is.
fn changed() -> Failure {
    Failure::new(StatusCode::CONFLICT, "changed", message!("server-class-changed"))
}

async fn list(State(app): State<Arc<App>>, _: Host) -> Result<Response, Failure> {
    let classes = app.read_quick(|store| Ok(store.list_classes()?)).await?;
    Ok(reply(StatusCode::OK, &json!({"classes": classes})))
}

async fn show(State(app): State<Arc<App>>, _: Host, Path(id): Path<i64>) -> Result<Response, Failure> {
    #[derive(Serialize)]
    struct ClassReply<'a> {
        name: &'a str,
        rooms: &'a [String],
        unreadable: &'a [String],
        #[serde(flatten)]
        class: Class,
    }
    let shown = read(&app, id, |saved, class| {
        Ok(reply(
            StatusCode::OK,
            &ClassReply { name: &saved.name, rooms: &saved.rooms, unreadable: &saved.unread, class },
        ))
    });
    shown.await
}

/// Deals a game of what the class has missed, and gives it with the class's name.
pub async fn review(app: &App, id: i64) -> Result<(Session, String), Failure> {
    let dealt = read(app, id, |saved, class| {
        let nothing = || Failure::new(StatusCode::CONFLICT, "nothing_missed", message!("server-class-nothing-missed"));
        Ok((class.review().ok_or_else(nothing)?, saved.name))
    });
    dealt.await
}

/// Runs `work` on the class as a slow read. By then, `unread` lists only the rooms that are damaged or too new.
async fn read<T: Send + 'static>(
    app: &App,
    id: i64,
    work: impl FnOnce(SavedClass, Class) -> Result<T, Failure> + Send + 'static,
) -> Result<T, Failure> {
    let mut saved = load(app, id).await?;
    // A room at a time, so that a deal or a picture never waits for a whole year to be replayed.
    for code in saved.unread.clone() {
        let summarized = app.read_slow(move |store| match store.summarize_room(&code) {
            Err(error) if matches!(error.cause, Cause::Damaged | Cause::TooNew) => Ok(None),
            summary => Ok(summary?),
        });
        let Some(summary) = summarized.await? else { continue };
        saved.add(summary.clone());
        // It is only a cache, so on a full disk the class still shows.
        let _ = app.write(move |store, _| Ok(store.keep_summary(&summary)?)).await;
    }
    let done = app.read_slow(move |_| {
        let class = saved.tabulate();
        work(saved, class)
    });
    done.await
}

async fn load(app: &App, id: i64) -> Result<SavedClass, Failure> {
    app.read_slow(move |store| store.load_class(id)?.ok_or_else(no_such_class)).await
}
