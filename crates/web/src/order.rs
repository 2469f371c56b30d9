//! Dealing a request for a game from the server's library.

use std::sync::Arc;

use quizzard_core::Order;
use quizzard_dealer::{Dealt, MOST_ROUNDS, OrderError, Supply};
use quizzard_messages::message;
use quizzard_store::Owner;

use crate::app::App;
use crate::failure::Failure;

/// Only the host is dealt what a room in play has yet to close, or a solo game would read out its answers.
pub async fn deal(app: &Arc<App>, order: Order, owner: Owner) -> Result<Dealt, Failure> {
    let library = app.latest_library().await?;
    let dealt = app.read_slow(move |store| {
        let mut supply = Supply::from_library(&library).after(&owner, store);
        supply.most_rounds = Some(MOST_ROUNDS);
        if owner != Owner::host() {
            supply.withheld = store.room_secrets()?;
        }
        supply.deal(&order).map_err(|error| match error {
            OrderError::Store(error) => error.into(),
            OrderError::NoSuchPack => Failure::not_found(message!("server-no-such-pack")),
            cause => Failure::bad_request(message!("server-cannot-start", cause = cause.to_string())),
        })
    });
    dealt.await
}
