//! Rooms: their routes, and bringing one into play.

mod deletion;
mod door;
mod game;
mod host;
mod report;
mod socket;
mod take;

use std::sync::Arc;

use axum::Router;
use axum::routing::{delete, get, post, put};

pub(crate) use self::deletion::delete_for_good;
pub(crate) use self::host::open_review;
pub(crate) use self::take::{check_all_can_be_taken, take};
use crate::app::App;
use crate::failure::Failure;
use crate::live::{Code, LiveRoom};

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/host", get(host::overview))
        .route("/api/host/plans", post(host::plan))
        .route("/api/host/address", post(host::choose_address))
        .route("/api/host/packs/{name}", get(host::preview))
        .route("/api/rooms", post(host::create))
        .route("/api/rooms/{code}", delete(host::delete))
        .route("/api/rooms/{code}/class", put(host::set_class))
        .route("/api/rooms/{code}/report", get(report::json))
        .route("/api/rooms/{code}/report.csv", get(report::csv))
        .route("/api/rooms/{code}/standings.csv", get(report::standings))
        .route("/api/rooms/{code}/players", post(door::join))
        .route("/api/rooms/{code}/qr.svg", get(door::qr))
        .route("/api/rooms/{code}/socket", get(socket::upgrade))
}

/// Runs `work` on the room, which this server claims and loads if it has not yet.
async fn visit<T: Send + 'static>(
    app: &App,
    code: &Code,
    work: impl FnOnce(&mut LiveRoom) -> T + Send + 'static,
) -> Result<T, Failure> {
    if !is_live(app, code).await? {
        // A whole class comes back at once after a restart, and only the first loads the room.
        let _turn = app.room_loading.lock().await;
        if !is_live(app, code).await? {
            let wanted = code.clone();
            let room = app.slow_readers.run(move |store| LiveRoom::load(store, &wanted)).await?;
            let code = code.clone();
            app.clerk.ask(move |in_play| in_play.rooms.add(code, room)).await?;
        }
    }
    let code = code.clone();
    app.clerk.ask(move |in_play| in_play.rooms.change(&code, work)).await?.ok_or_else(Failure::unavailable)
}

async fn is_live(app: &App, code: &Code) -> Result<bool, Failure> {
    let code = code.clone();
    app.clerk.ask(move |in_play| in_play.rooms.get(&code).is_some()).await
}
