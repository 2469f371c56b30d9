//! Taking rooms out of play, so that what is stored of them can be rewritten or deleted.

use quizzard_messages::message;
use quizzard_store::{Cause, Claim, Store};
use tokio::sync::MutexGuard;

use crate::{App, Failure};

/// Checks, before anything is changed, that every room in `codes` can be taken. A game under way in any
/// room at all is a reason to refuse, because its guesses would wait while the store's file is rewritten.
pub(super) async fn check_all_can_be_taken(app: &App, codes: &[String]) -> Result<(), Failure> {
    // A room that is being loaded is claimed but not yet live, so it would seem to be another server's.
    let _turn = app.room_loading.lock().await;
    let live = app.runner.rooms_at_rest().await?;
    let not_live: Vec<_> = codes.iter().filter(|code| !live.contains(code)).cloned().collect();
    app.read_slow(move |store| not_live.iter().try_for_each(|code| claim(store, code).map(drop))).await
}

/// Claims a room, or gives `None` if it no longer exists. The caller holds `room_loading`. Anyone who
/// was connected to the room reconnects once both that lock and the claim are dropped.
pub(super) async fn take(app: &App, code: &str, _turn: &MutexGuard<'_, ()>) -> Result<Option<Claim>, Failure> {
    let code = code.to_owned();
    match app.runner.release_room(code.clone()).await? {
        Some(claim) => Ok(Some(claim)),
        None => app.write(move |store, _| claim(store, &code)).await,
    }
}

fn claim(store: &Store, code: &str) -> Result<Option<Claim>, Failure> {
    store.claim_room(code).map_err(|error| match error.cause {
        Cause::RoomClaimed => Failure::conflict("elsewhere", message!("server-class-room-elsewhere", code = code)),
        _ => error.into(),
    })
}
