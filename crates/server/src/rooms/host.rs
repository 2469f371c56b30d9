//! The host's routes for packs and rooms.

use std::net::Ipv4Addr;
use std::sync::Arc;

use axum::Extension;
use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::Response;
use quizzard_core::{ClassName, Entry, Game, Room, Venue};
use quizzard_dealer::{Menu, PackInfo};
use quizzard_messages::message;
use quizzard_store::{Deletion, ListedRoom, Store};
use quizzard_web::app::{App, Host};
use quizzard_web::classes;
use quizzard_web::deletion::delete_for_good;
use quizzard_web::failure::{Failure, parse};
use quizzard_web::json::reply;
use quizzard_web::token;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::Hosting;
use super::game::RoomGame;
use crate::join_address::{JoinAddress, Network};
use crate::live::{Code, no_such_room};

/// There are no vowels, so that no code spells a word, and no characters that look alike.
const CODE_CHARACTERS: &[u8] = b"BCDFGHJKMNPQRTVWXZ346789";

pub(super) async fn create(State(app): State<Arc<App>>, _: Host, body: Bytes) -> Result<Response, Failure> {
    let class = class_in(&body)?;
    let room = RoomGame::deal(&app, &body).await?.open_room();
    open(&app, room, class).await
}

/// Opens a room for a class, with a game of what the class has missed.
pub(super) async fn open_review(
    State(app): State<Arc<App>>,
    _: Host,
    Path(id): Path<i64>,
) -> Result<Response, Failure> {
    let (session, class) = classes::review(&app, id).await?;
    let room = RoomGame::review(session).open_room();
    open(&app, room, class_name(&class)?).await
}

pub(super) async fn set_class(
    State(app): State<Arc<App>>,
    _: Host,
    code: Code,
    body: Bytes,
) -> Result<StatusCode, Failure> {
    let class = class_in(&body)?;
    let is_a_room = app.write(move |store, _| Ok(store.set_class(&code.0, class.as_ref())?)).await?;
    if is_a_room { Ok(StatusCode::NO_CONTENT) } else { Err(no_such_room()) }
}

/// The class that a request names. It belongs to the room and not to one game, so `Settings` leaves it out.
fn class_in(body: &[u8]) -> Result<Option<ClassName>, Failure> {
    #[derive(Deserialize)]
    struct Named {
        class: Option<String>,
    }
    let Named { class } = parse(body)?;
    class_name(&class.unwrap_or_default())
}

fn class_name(name: &str) -> Result<Option<ClassName>, Failure> {
    ClassName::new(name)
        .map_err(|refusal| Failure::bad_request(message!("server-bad-class", cause = refusal.to_string())))
}

async fn open(app: &App, room: Room, class: Option<ClassName>) -> Result<Response, Failure> {
    let created = app.write(move |store, _| {
        let code = free_code(store)?;
        store.create_room(&code, room)?;
        store.set_class(&code, class.as_ref())?;
        Ok(reply(StatusCode::CREATED, &json!({"code": code})))
    });
    created.await
}

fn free_code(store: &Store) -> Result<String, Failure> {
    let character = |byte: u8| char::from(CODE_CHARACTERS[usize::from(byte) % CODE_CHARACTERS.len()]);
    loop {
        let code = String::from_iter(token::random_bytes::<6>()?.map(character));
        if store.room_pass(&code)?.is_none() {
            return Ok(code);
        }
    }
}

pub(super) async fn delete(
    Extension(hosting): Extension<Arc<Hosting>>,
    _: Host,
    code: Code,
) -> Result<StatusCode, Failure> {
    let wanted = code.clone();
    hosting.app.read_quick(move |store| store.room_pass(&wanted.0)?.ok_or_else(no_such_room)).await?;
    let deletion = Deletion { rooms: vec![code.0.clone()], ..Deletion::default() };
    delete_for_good(Arc::clone(&hosting.app), deletion, delete_from_store(hosting, code)).await
}

async fn delete_from_store(hosting: Arc<Hosting>, code: Code) -> Result<(), Failure> {
    // The lock keeps other requests from loading the room while it is being deleted.
    let _turn = hosting.app.room_loading.lock().await;
    let deleted = hosting.clerk.write(move |store, in_play| {
        match in_play.rooms.get(&code) {
            Some(live) => store.delete_room(&live.claim)?,
            None => store.delete_room(&store.claim_room(&code.0)?.ok_or_else(no_such_room)?)?,
        }
        in_play.rooms.remove(&code);
        Ok(())
    });
    deleted.await
}

pub(super) async fn overview(Extension(hosting): Extension<Arc<Hosting>>, _: Host) -> Result<Response, Failure> {
    #[derive(Serialize)]
    struct Overview<'a> {
        join: String,
        networks: Vec<Network>,
        packs: Vec<&'a PackInfo>,
        rooms: Vec<ListedRoom>,
        #[serde(flatten)]
        menu: Menu,
    }
    let library = hosting.app.latest_library().await?;
    let overview = Overview {
        rooms: hosting.app.read_quick(|store| Ok(store.list_rooms()?)).await?,
        join: hosting.address.url(),
        networks: hosting.address.networks(),
        packs: library.packs().collect(),
        menu: Menu::new(&library, Venue::Room),
    };
    Ok(reply(StatusCode::OK, &overview))
}

pub(super) async fn plan(app: State<Arc<App>>, _: Host, body: Bytes) -> Result<Response, Failure> {
    quizzard_web::order::plan(app, body).await
}

pub(super) async fn choose_address(
    Extension(hosting): Extension<Arc<Hosting>>,
    _: Host,
    body: Bytes,
) -> Result<Response, Failure> {
    #[derive(Deserialize)]
    struct Choice {
        address: Ipv4Addr,
    }
    let Choice { address } = parse(&body)?;
    if !hosting.address.networks().iter().any(|network| network.address == address) {
        return Err(Failure::bad_request(message!("server-no-such-network")));
    }
    hosting.address.choose(address);
    // On a full disk the choice still holds until the server stops.
    let _ = hosting.app.write(move |store, _| Ok(JoinAddress::remember(address, store)?)).await;
    Ok(reply(StatusCode::OK, &json!({"join": hosting.address.url()})))
}

pub(super) async fn preview(
    State(app): State<Arc<App>>,
    _: Host,
    Path(name): Path<String>,
) -> Result<Response, Failure> {
    let library = app.latest_library().await?;
    let read = app.read_slow(move |_| {
        let row = |entry: &Entry| {
            let details = entry.details();
            json!({
                "mode": entry.mode(),
                "text": details.text,
                "answer": entry.answer(),
                "unit": details.unit,
                "quiz_mode": Game::Quiz.mode_for(entry),
                "wrong": details.wrong,
                "points": details.points,
                "section": details.section,
                "image": details.image.as_ref().map(|image| &image.id),
            })
        };
        let entries =
            library.entries(&name, None).ok_or_else(|| Failure::not_found(message!("server-no-such-pack")))?;
        let entries: Vec<_> = entries.iter().map(row).collect();
        Ok(reply(
            StatusCode::OK,
            &json!({"entries": entries, "notes": library.own(&name).map(|own| own.remarks()).unwrap_or_default()}),
        ))
    });
    read.await
}
