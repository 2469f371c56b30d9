//! The router, driven with no socket, no thread and no async runtime.

use std::future::{pending, ready};
use std::net::{IpAddr, Ipv4Addr};
use std::sync::Mutex;
use std::time::Duration;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::http::Request;
use axum::response::Response;
use futures_util::FutureExt;
use quizzard_core::{ClassName, Details, Entry, Game, MAX_REQUEST_BYTES, Options, Room, Session, Spelling};
use quizzard_dealer::Library;
use quizzard_store::Store;
use quizzard_web::runner::{FileJob, Output, Pending, ReadJob, Runner, WriteContent, WriteJob};
use quizzard_web::{App, Config, Kind, RecentGames};
use serde_json::{Value, json};
use tempfile::TempDir;
use tower_service::Service;

/// Runs each job at once, on the caller's thread.
struct AtOnce(Mutex<(Store, RecentGames)>);

impl Runner for AtOnce {
    fn write(&self, job: WriteJob) -> Pending<'_, Output> {
        let (store, games) = &mut *self.0.lock().unwrap();
        let (output, committed) = store.batch(|| job(store, games));
        games.settle(committed.is_ok());
        Box::pin(async { committed.map_err(Into::into).and(output) })
    }

    fn read_quick(&self, job: ReadJob) -> Pending<'_, Output> {
        Box::pin(ready(job(&self.0.lock().unwrap().0)))
    }

    fn read_slow(&self, job: ReadJob) -> Pending<'_, Output> {
        self.read_quick(job)
    }

    fn work_on_files(&self, job: FileJob) -> Pending<'_, Output> {
        Box::pin(ready(Ok(job())))
    }

    fn finish(&self, work: Pending<'static, Output>) -> Pending<'_, Output> {
        work
    }

    fn download(&self, kind: Kind, write: WriteContent) -> Pending<'_, Response> {
        let mut content = Vec::new();
        write(&mut content).unwrap();
        Box::pin(ready(Ok(kind.reply(content))))
    }

    fn sleep(&self, _: Duration) -> Pending<'_, ()> {
        Box::pin(pending())
    }
}

/// A router with a home page, and the data folder that it works in.
struct Site {
    router: Router,
    data: TempDir,
}

impl Site {
    fn new() -> Self {
        let data = tempfile::tempdir().unwrap();
        let runner = AtOnce(Mutex::new((Store::open(data.path()).unwrap(), RecentGames::default())));
        let config = Config {
            library: Library::default(),
            packs_folder: Some(quizzard_store::packs_folder(data.path())),
            host_key: "key".into(),
            rooms_only: false,
            loopback_only: true,
        };
        Self { router: quizzard_web::router(App::new(config, runner), Router::new()), data }
    }

    /// Sends a request such as `GET /api/packs`, whose reply must be ready at the first poll.
    fn send(&mut self, request: &str, headers: &[(&str, &str)], body: &str) -> (u16, Vec<u8>) {
        let (method, path) = request.split_once(' ').unwrap();
        let mut request = Request::builder().method(method).uri(path).extension(IpAddr::from(Ipv4Addr::LOCALHOST));
        for &(name, value) in headers {
            request = request.header(name, value);
        }
        let reply = self.router.call(request.body(Body::from(body.to_owned())).unwrap());
        let reply = reply.now_or_never().expect("no route waits for anything").unwrap();
        (reply.status().as_u16(), to_bytes(reply.into_body(), usize::MAX).now_or_never().unwrap().unwrap().into())
    }

    /// The JSON that the host gets for a request, which must succeed.
    fn json(&mut self, request: &str, body: &str) -> Value {
        let (status, reply) = self.send(request, &[LOCALHOST, KEY, BROWSER], body);
        assert!(status < 300, "{request}: {status} {}", String::from_utf8_lossy(&reply));
        serde_json::from_slice(&reply).unwrap_or_default()
    }
}

const LOCALHOST: (&str, &str) = ("host", "localhost");
const KEY: (&str, &str) = ("authorization", "Bearer key");
const BROWSER: (&str, &str) = ("cookie", "quizzard_browser=0123456789abcdef0123456789abcdef");

#[test]
fn a_list_is_brought_played_and_downloaded() {
    let mut site = Site::new();
    let reading = site.json("POST /api/home/readings?name=space.csv", "question,answer\nIt has a tail,comet\n");
    let saved = site.json("POST /api/home/packs", &reading["manuscript"].to_string());
    assert_eq!(site.json("GET /api/packs", "")[0]["name"], saved["name"]);

    assert_eq!(site.json("GET /api/stats", "")["won"], 0);
    let game = site.json("POST /api/games", &json!({"pack": saved["name"], "mode": "hangman"}).to_string());
    let path = format!("/api/games/{}", game["id"].as_str().unwrap());
    let acted = site.json(&format!("POST {path}/actions"), r#"{"action":"solve","text":"comet"}"#);
    assert_eq!(acted["view"]["answer"], "comet");
    assert_eq!(site.json(&format!("GET {path}"), "")["view"], acted["view"]);
    assert_eq!(site.json("GET /api/stats", "")["won"], 1);

    let download = format!("GET /api/home/packs/{}/download", saved["file"].as_str().unwrap());
    let (status, file) = site.send(&download, &[LOCALHOST, KEY], "");
    assert_eq!(status, 200);
    assert!(String::from_utf8(file).unwrap().contains("It has a tail"));
}

#[test]
fn a_class_is_deleted_with_its_rooms() {
    let mut site = Site::new();
    let store = Store::open(site.data.path()).unwrap();
    let entry = Entry::new("cat", Details::default(), &Spelling::default()).unwrap();
    let session = Session::new(Game::Hangman, [entry], &Options::default()).unwrap();
    store.create_room("BCDFGH", Room::new(&session, None)).unwrap();
    store.set_class("BCDFGH", ClassName::new("7B").unwrap().as_ref()).unwrap();

    let id = site.json("GET /api/classes", "")["classes"][0]["id"].take();
    site.json(&format!("DELETE /api/classes/{id}"), "");
    assert_eq!(site.json("GET /api/classes", "")["classes"], json!([]));
    assert!(store.load_room("BCDFGH").unwrap().is_none());
}

#[test]
fn the_guard_and_the_host_key_apply() {
    let mut site = Site::new();
    assert_eq!(site.send("GET /home", &[LOCALHOST], "").0, 200);
    assert_eq!(site.send("GET /api/packs", &[LOCALHOST], "").0, 401);
    assert_eq!(site.send("GET /api/packs", &[("host", "example.org"), KEY], "").0, 403);
    assert_eq!(site.send("GET /api/packs", &[LOCALHOST, KEY, ("origin", "http://example.org")], "").0, 403);
    let too_large = " ".repeat(MAX_REQUEST_BYTES + 1);
    assert_eq!(site.send("POST /api/games", &[LOCALHOST, KEY], &too_large).0, 413);
}
