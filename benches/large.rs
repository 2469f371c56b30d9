//! What the largest report and the largest pack cost everyone else: `cargo bench --bench large`.

mod support;

use std::future::Future;
use std::path::Path;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use quizzard_core::{Action, Command, Game, Options, Room, Session};
use quizzard_questions::Pack;
use quizzard_store::Store;
use serde_json::json;
use support::{HOST_KEY, Server, connect, field, percentiles, post};
use tokio::io::{AsyncWriteExt, sink};

const GAMES: usize = 20;
const ROUNDS: usize = 100;
const PLAYERS: usize = 1_000;

fn words(count: usize) -> String {
    let word = |index: usize| index.to_string().bytes().map(|digit| char::from(digit + 49)).collect::<String>();
    (0..count).map(|index| format!("- w{}\n", word(index))).collect()
}

/// Stores a room in which every player has solved every round.
fn store_room(home: &Path) {
    let mut options = Options::default();
    options.rounds = Some(ROUNDS);
    let entries = Pack::from_yaml(&words(ROUNDS)).unwrap().entries().to_vec();
    let session = Session::new(Game::Hangman, entries.clone(), &options).unwrap();
    let store = Store::open(home).unwrap();
    let mut saved = store.create_room("LARGE", Room::new(&session, None)).unwrap();
    for player in 0..PLAYERS {
        saved.room.join(&format!("Player {player}"), &player.to_string()).unwrap();
    }
    for game in 1..=GAMES {
        saved.room.command(&Command::Start, 0).unwrap();
        for entry in &entries {
            for player in 0..PLAYERS {
                saved.room.apply(player, Action::solve(entry.answer()).into(), 0).unwrap();
            }
            saved.room.command(&Command::Next, 0).unwrap();
        }
        if game < GAMES {
            saved.room.again(&session, None).unwrap();
        }
        store.save_room(&mut saved).unwrap();
        saved.settle(true);
    }
}

/// Does `work` while another player guesses a hundred times a second.
async fn beside_a_player(server: &Server, label: &str, work: impl Future<Output = String>) {
    let mut stream = connect(&server.address).await;
    let mut times = Vec::new();
    let play = async {
        loop {
            let order = json!({"pack": "es-nature", "lives": 999, "classic": true});
            let actions = format!("/api/games/{}/actions", field(&post(&mut stream, "/api/games", &order).await, "id"));
            for _ in 0..900 {
                let start = Instant::now();
                post(&mut stream, &actions, &json!({"action": "guess", "text": "w"})).await;
                times.push(start.elapsed());
                tokio::time::sleep(Duration::from_millis(10)).await;
            }
        }
    };
    let timed = async {
        tokio::time::sleep(Duration::from_millis(200)).await;
        let start = Instant::now();
        (work.await, start.elapsed())
    };
    let (outcome, took) = tokio::select! { done = timed => done, never = play => never };
    let slowest = times.iter().max().copied().unwrap();
    println!("{label}: {outcome} in {took:.1?}; {}", server.usage());
    println!("  the other player: {}, slowest {slowest:.1?}", percentiles(times));
}

async fn download(server: &Server, file: &str) -> String {
    let mut stream = connect(&server.address).await;
    let head = format!("Host: localhost\r\nAuthorization: Bearer {HOST_KEY}\r\nConnection: close");
    stream.write_all(format!("GET /api/rooms/LARGE/{file} HTTP/1.1\r\n{head}\r\n\r\n").as_bytes()).await.unwrap();
    let bytes = tokio::io::copy(&mut stream, &mut sink()).await.unwrap();
    assert!(bytes > (GAMES * ROUNDS * PLAYERS) as u64, "the report is cut short");
    format!("{} MB", bytes / 1_000_000)
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let server = Server::start(store_room);
    for file in ["report", "report.csv"] {
        beside_a_player(&server, file, download(&server, file)).await;
    }

    let server = Server::start(|home| {
        std::fs::create_dir(home.join("packs")).unwrap();
        std::fs::write(home.join("packs/large.yaml"), words(200_000)).unwrap();
    });
    let deal = async |_| post(&mut connect(&server.address).await, "/api/games", &json!({"pack": "large"})).await;
    let deals = async { format!("{} games", join_all((0..30).map(deal)).await.len()) };
    beside_a_player(&server, "dealing from 200,000 entries", deals).await;
}
