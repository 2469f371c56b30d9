//! Taking rooms out of play, so that what is stored of them can be rewritten or deleted.

use axum::http::StatusCode;
use quizzard_messages::message;
use quizzard_store::{Cause, Claim, Store};
use tokio::sync::MutexGuard;

use crate::app::App;
use crate::failure::Failure;
use crate::live::Code;

/// Refuses before anything has changed. A game in any room is in the way, because every guess
/// would wait while the store's file is written afresh.
pub(crate) async fn check_all_can_be_taken(app: &App, codes: &[String]) -> Result<(), Failure> {
    // So that no room is claimed here without being live.
    let _turn = app.room_loading.lock().await;
    let mut codes = codes.to_vec();
    let not_live = app.clerk.ask(move |in_play| {
        if let Some(code) = in_play.rooms.one_in_play() {
            return Err(in_the_way(code));
        }
        codes.retain(|code| in_play.rooms.get(&Code(code.clone())).is_none());
        Ok(codes)
    });
    let not_live = not_live.await??;
    app.slow_readers.run(move |store| not_live.iter().try_for_each(|code| claim(store, code).map(drop))).await
}

/// The claim to a room, unless it has gone. Whoever is connected to it reconnects once both that and
/// the turn at loading rooms are dropped.
pub(crate) async fn take(app: &App, code: &str, _turn: &MutexGuard<'_, ()>) -> Result<Option<Claim>, Failure> {
    let code = Code(code.to_owned());
    let claimed = app.clerk.write(move |store, in_play| match in_play.rooms.get(&code) {
        Some(live) if live.is_in_play() => Err(in_the_way(&code)),
        Some(_) => in_play.rooms.release(store, &code),
        None => claim(store, &code.0),
    });
    claimed.await
}

fn claim(store: &Store, code: &str) -> Result<Option<Claim>, Failure> {
    store.claim_room(code).map_err(|error| match error.cause {
        Cause::RoomClaimed => {
            Failure::new(StatusCode::CONFLICT, "elsewhere", message!("server-class-room-elsewhere", code = code))
        }
        _ => error.into(),
    })
}

fn in_the_way(Code(code): &Code) -> Failure {
    Failure::new(StatusCode::CONFLICT, "in_play", message!("server-class-room-in-play", code = code))
}
