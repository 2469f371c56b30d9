//! A class with a year of lessons, beside a room in play: `cargo bench --bench classes`.

mod support;

use std::path::Path;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use quizzard_core::{Action, ClassName, Command, Details, Entry, Game, Options, Room, Session, Spelling};
use quizzard_store::Store;
use serde_json::{Value, json};
use support::{HOST_KEY, Server, connect, field, percentiles, post, request};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep};
use tokio_tungstenite::{WebSocketStream, client_async};

const ROOMS: usize = 200;
const PUPILS: usize = 30;
const ROUNDS: usize = 20;
const WORDS: usize = 1_500;
const PACE: Duration = Duration::from_millis(10);

/// Hangman, which stores the most: six moves for each pupil in each round.
fn lesson(number: usize) -> Room {
    let entry = |round: usize| {
        let clue = format!("The clue of word {}, which is about as long as most", (number * ROUNDS + round) % WORDS);
        Entry::new("planet", Details::with_text(clue), &Spelling::default()).unwrap()
    };
    let mut options = Options::default();
    options.rounds = Some(ROUNDS);
    let mut room = Room::new(&Session::new(Game::Hangman, (0..ROUNDS).map(entry), &options).unwrap(), None);
    for pupil in 0..PUPILS {
        room.join(&format!("Pupil {pupil}"), &format!("{pupil:032}")).unwrap();
    }
    room.command(&Command::Start, 0).unwrap();
    for round in 0..ROUNDS {
        for pupil in 0..PUPILS {
            let is_right = !(number + round * pupil).is_multiple_of(3);
            let wrong = Action::solve(["planer", "planes", "planed"][pupil % 3]);
            let last = if is_right { Action::solve("planet") } else { Action::GiveUp };
            for action in ["a", "e", "n", "z"].map(Action::guess).into_iter().chain([wrong, last]) {
                room.apply(pupil, action.into(), 0).unwrap();
            }
        }
        room.command(&Command::Next, 0).unwrap();
    }
    room
}

fn store_a_year(home: &Path) {
    let store = Store::open(home).unwrap();
    for number in 0..ROOMS {
        let code = format!("R{number:05}");
        store.create_room(&code, lesson(number)).unwrap();
        store.set_class(&code, ClassName::new("7b").unwrap().as_ref()).unwrap();
    }
    drop(store);
    let bytes = home.join("quizzard.db").metadata().unwrap().len();
    println!("{ROOMS} rooms of {PUPILS} pupils and {ROUNDS} rounds: {} MB", bytes / 1_000_000);
}

async fn enter(address: &str, code: &str, token: &str) -> WebSocketStream<TcpStream> {
    let url = format!("ws://localhost/api/rooms/{code}/socket");
    let (mut socket, _) = client_async(url, connect(address).await).await.unwrap();
    socket.send(json!({"token": token}).to_string().into()).await.unwrap();
    socket
}

async fn ask(socket: &mut WebSocketStream<TcpStream>, action: Value) {
    socket.send(action.to_string().into()).await.unwrap();
    while !socket.next().await.unwrap().unwrap().into_text().unwrap().contains("\"result\"") {}
}

async fn timed(address: &str, what: &str, line: &str, body: &str) {
    let start = Instant::now();
    let reply = request(&mut connect(address).await, line, body).await;
    println!("  {what}: {:.2?}, {} kB", start.elapsed(), reply.len() / 1_000);
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let server = Server::start(store_a_year);
    let (address, mut stream) = (&server.address, connect(&server.address).await);
    // With classic rules a repeated miss is accepted, so every guess below is a stored one.
    let order = json!({"mode": "hangman", "pack": "es-nature", "lives": 999, "classic": true});
    let code = field(&post(&mut stream, "/api/rooms", &order).await, "code");
    let token =
        field(&post(&mut stream, &format!("/api/rooms/{code}/players"), &json!({"name": "Ada"})).await, "token");
    let mut host = enter(address, &code, HOST_KEY).await;
    let mut player = enter(address, &code, &token).await;
    ask(&mut host, json!({"action": "start"})).await;

    let reading = async {
        timed(address, "the list", "GET /api/classes", "").await;
        timed(address, "the class, with no room summarized yet", "GET /api/classes/1", "").await;
        timed(address, "the class again", "GET /api/classes/1", "").await;
        timed(address, "its CSV", "GET /api/classes/1/pupils.csv", "").await;
        timed(address, "a game of what it missed", "POST /api/classes/1/review", "").await;
    };
    let mut times = Vec::new();
    let guessing = async {
        for _ in 1..999 {
            sleep(PACE).await;
            let start = Instant::now();
            ask(&mut player, json!({"action": "guess", "text": "w"})).await;
            times.push(start.elapsed());
        }
        std::future::pending().await
    };
    tokio::select! { () = reading => {}, () = guessing => {} }
    println!("  guesses meanwhile: {}; {}", percentiles(times), server.usage());

    ask(&mut host, json!({"action": "end"})).await;
    timed(address, "deleting a pupil (the target is 2 s)", "POST /api/classes/1/erase", r#"{"name": "Pupil 7"}"#).await;
    timed(address, "the class without them", "GET /api/classes/1", "").await;
    timed(address, "deleting the class", "DELETE /api/classes/1", "").await;
}
