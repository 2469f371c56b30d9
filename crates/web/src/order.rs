//! Planning and dealing a request for a game from the server's library.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Response;
use quizzard_core::{DealError, Order, Venue};
use quizzard_dealer::{Dealt, OrderError, Supply};
use quizzard_messages::message;
use quizzard_store::Owner;
use serde::Deserialize;

use crate::app::App;
use crate::failure::{Failure, parse};
use crate::json::reply;

/// Only the host is dealt what a room in play has yet to close, or a solo game would read out its answers.
pub async fn deal(app: &Arc<App>, order: Order, owner: Owner, venue: Venue) -> Result<Dealt, Failure> {
    let library = app.latest_library().await?;
    let dealt = app.read_slow(move |store| {
        let mut supply = Supply::from_library(&library).at(venue).after(&owner, store);
        if owner != Owner::host() {
            supply.withheld = store.room_secrets()?;
        }
        Ok(supply.deal(&order)?)
    });
    dealt.await
}

/// Tells a form what would be decided of all that its order leaves out.
pub async fn plan(State(app): State<Arc<App>>, body: Bytes) -> Result<Response, Failure> {
    #[derive(Deserialize)]
    struct Asked {
        #[serde(flatten)]
        order: Order,
        venue: Option<Venue>,
    }
    let Asked { order, venue } = parse(&body)?;
    let library = app.packs.library();
    let planned = app.read_slow(move |_| {
        let plan = Supply::from_library(&library).at(venue.unwrap_or(Venue::Browser)).plan(&order)?;
        Ok(reply(StatusCode::OK, &plan.to_order()))
    });
    planned.await
}

impl From<OrderError> for Failure {
    fn from(error: OrderError) -> Self {
        match error {
            OrderError::Store(error) => error.into(),
            OrderError::NoSuchPack => Self::not_found(message!("server-no-such-pack")),
            OrderError::Deal(DealError::ForOneScreen) => Self::bad_request(message!("server-for-one-screen")),
            cause => Self::bad_request(message!("server-cannot-start", cause = cause.to_string())),
        }
    }
}
