//! Dealing the game that a host has asked for.

use std::sync::Arc;

use quizzard_core::{Order, Room, Session};
use quizzard_dealer::{Dealt, Library, PackWanted, Venue, menu};
use quizzard_messages::message;
use quizzard_store::Owner;
use quizzard_web::app::App;
use quizzard_web::failure::{Failure, parse};
use quizzard_web::json::to_json;
use quizzard_web::order;

use crate::live::{Picture, Settings};

/// A room's game, dealt.
pub(super) struct RoomGame {
    session: Session,
    title: String,
    settings: Settings,
}

impl RoomGame {
    pub(super) async fn deal(app: &Arc<App>, request: &[u8]) -> Result<Self, Failure> {
        let mut settings: Settings = parse(request)?;
        if settings.seconds.is_some_and(|seconds| !(1..=3_600).contains(&seconds)) {
            return Err(Failure::bad_request(message!("server-timer-range")));
        }
        let for_one_screen = || Failure::bad_request(message!("server-for-one-screen"));
        if settings.order.is_for_one_screen() {
            return Err(for_one_screen());
        }
        default_to_own_pack(&mut settings.order, &*app.latest_library().await?);
        let Dealt::New { session, .. } = order::deal(app, settings.order.clone(), Owner::host()).await? else {
            return Err(for_one_screen());
        };
        let title = PackWanted::by(&settings.order)
            .map(|pack| menu::title(&app.packs.library(), &pack.name))
            .unwrap_or_default();
        Ok(Self { session, title, settings })
    }

    /// A game of what a class missed, which comes from no pack.
    pub(super) fn review(session: Session) -> Self {
        let mut settings = Settings { picture: Some(Picture::Balloons), ..Settings::default() };
        settings.order.review = Some(true);
        Self { session, title: message!("server-class-review-title").to_string(), settings }
    }

    pub(super) fn open_room(&self) -> Room {
        let mut room = Room::new(&self.session, self.settings.seconds);
        room.describe(&self.title, &to_json(&self.settings));
        room
    }

    pub(super) fn play_in(&self, room: &mut Room) -> Result<(), quizzard_core::Refusal> {
        room.again(&self.session, self.settings.seconds)?;
        room.describe(&self.title, &to_json(&self.settings));
        Ok(())
    }
}

/// With no pack named, a room plays the host's own, in the usual way.
fn default_to_own_pack(order: &mut Order, library: &Library) {
    let (None, Some(own)) = (&order.pack, library.packs().find(|pack| pack.own)) else { return };
    let usual = menu::usual_order(order.mode.unwrap_or(own.game()), Some(own), Venue::Room);
    order.mode = usual.mode;
    order.pack = usual.pack;
    order.rounds = order.rounds.or(usual.rounds);
    order.in_order = order.in_order.or(usual.in_order);
}
