//! One WebSocket, from its first message to its last.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::{Message, WebSocket};
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::response::Response;
use quizzard_core::{Command, MAX_REQUEST_BYTES, Refusal, RefusalCode, Request, Verdict};
use serde::Deserialize;
use serde_json::json;
use tokio::sync::mpsc;
use tokio::time::{Instant, interval_at, timeout};

use super::host::Booking;
use crate::app::App;
use crate::failure::{Failure, parse};
use crate::guard::PATIENCE;
use crate::live::{Live, Who};

/// Messages that may wait for one socket. One that lets half as many pile up is closed, and starts afresh.
const BACKLOG: usize = 64;
/// A request past its limit is told so. One past this just closes the socket.
const LONGEST_MESSAGE: usize = 4 * MAX_REQUEST_BYTES;
/// Keeps routers from forgetting a quiet connection, and finds the dead ones.
const HEARTBEAT: Duration = Duration::from_secs(25);

/// The fields that may stand beside an action.
#[derive(Default, Deserialize)]
struct Envelope {
    action: Option<String>,
    round: Option<usize>,
    step: Option<u64>,
}

pub(super) async fn upgrade(
    State(app): State<Arc<App>>,
    Path(code): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Response {
    // The default buffers would take 256 KiB for each player.
    let upgrade = upgrade
        .read_buffer_size(512)
        .write_buffer_size(0)
        .max_frame_size(LONGEST_MESSAGE)
        .max_message_size(LONGEST_MESSAGE);
    upgrade.on_upgrade(|mut socket| async move {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        let (line, inbox) = mpsc::channel(BACKLOG);
        let entered = match app.sockets.try_acquire() {
            Ok(place) => enter(&app, &code, id, line, &mut socket).await.map(|who| (who, place)),
            Err(_) => Err(Failure::limit("The server is at its limit of connections.")),
        };
        match entered {
            Ok((who, _place)) => {
                let connection = Connection { app: &app, code, who, id };
                connection.run(&mut socket, inbox).await;
                connection.change(move |live, _| live.detach(who, id)).await;
            }
            Err(failure) => drop(send(&mut socket, Message::text(json!({"error": failure}).to_string())).await),
        }
        send(&mut socket, Message::Close(None)).await;
    })
}

async fn send(socket: &mut WebSocket, message: Message) -> Option<()> {
    timeout(PATIENCE, socket.send(message)).await.ok()?.ok()
}

async fn receive(socket: &mut WebSocket) -> Option<Bytes> {
    loop {
        match socket.recv().await?.ok()? {
            Message::Close(_) => return None,
            Message::Ping(_) | Message::Pong(_) => {}
            message => return Some(message.into_data()),
        }
    }
}

async fn enter(
    app: &App,
    code: &str,
    id: u64,
    line: crate::live::Line,
    socket: &mut WebSocket,
) -> Result<Who, Failure> {
    #[derive(Deserialize)]
    struct Hello {
        token: String,
    }
    // An unknown room gets the same answer as a wrong token, so that codes cannot be tried out here.
    let unknown = || Failure::unauthorized("That room or that token is not known here.");
    let first = timeout(PATIENCE, receive(socket))
        .await
        .ok()
        .flatten()
        .ok_or_else(|| Failure::limit("The token did not come within the time limit."))?;
    let Hello { token } = parse(&first).map_err(|_| unknown())?;
    let (code, is_host) = (code.to_owned(), app.is_host(&token));
    let entered = app.clerk.ask(move |store, tables| {
        let attached = tables.rooms.change(store, &code, |live| {
            let who = if is_host { None } else { Some(live.room().player(&token)?) };
            live.attach(who, id, line);
            Some(who)
        });
        attached?.flatten().ok_or_else(unknown)
    });
    entered.await
}

struct Connection<'a> {
    app: &'a Arc<App>,
    code: String,
    who: Who,
    id: u64,
}

impl Connection<'_> {
    async fn run(&self, socket: &mut WebSocket, mut inbox: mpsc::Receiver<String>) -> Option<()> {
        let mut heartbeat = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
        while inbox.len() < BACKLOG / 2 {
            tokio::select! {
                // What is owed goes out before more is read, so a client that does not read only stalls itself.
                biased;
                message = inbox.recv() => send(socket, Message::text(message?)).await?,
                request = receive(socket) => self.handle(request?).await?,
                _ = heartbeat.tick() => send(socket, Message::Ping(Bytes::new())).await?,
            }
        }
        None
    }

    async fn change(&self, work: impl FnOnce(&mut Live, &quizzard_store::Store) + Send + 'static) -> Option<()> {
        let code = self.code.clone();
        self.app
            .clerk
            .ask(move |store, tables| tables.rooms.change(store, &code, |live| work(live, store)))
            .await
            .ok()?
    }

    async fn handle(&self, message: Bytes) -> Option<()> {
        let Envelope { action, round, step } = serde_json::from_slice(&message).unwrap_or_default();
        let (who, id) = (self.who, self.id);
        let booking = if who.is_none() && action.as_deref() == Some("again") {
            Some(Box::pin(Booking::read(self.app, &message)).await)
        } else {
            None
        };
        self.change(move |live, store| {
            let now = live.now;
            let room = live.room();
            let result = match (who, booking) {
                (Some(player), _) if step.is_some_and(|step| step != room.moves(player)) => {
                    RefusalCode::StaleRound.refuse("Your board has moved on since then.")
                }
                (Some(player), _) => Request::from_json(&message).and_then(|request| room.apply(player, request, now)),
                (None, Some(booking)) => booking
                    .and_then(|booking| booking.deal(store, |session| Ok(room.again(session, booking.seconds))))
                    .unwrap_or_else(bad_request)
                    .map(|()| Verdict::Ok),
                (None, None) => parse::<Command>(&message)
                    .or_else(bad_request)
                    .and_then(|command| room.check_round(round).and_then(|()| room.command(&command, now)))
                    .map(|()| Verdict::Ok),
            };
            live.reply(who, id, result);
        })
        .await
    }
}

fn bad_request<T>(failure: Failure) -> Result<T, Refusal> {
    RefusalCode::BadRequest.refuse(failure.message)
}
