//! The packs folder: what its files are called, when their pictures are read, and how large they may be.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::{Duration, SystemTime};

use serde_json::{Value, json};

use crate::support::Sandbox;
use crate::support::http::{Response, Server};

const KEY: &str = "Authorization: Bearer secret";
const FLAG: &str = "- {text: Which land?, answer: japan, image: flag.gif, image_text: A disc}";

fn start(sandbox: &Sandbox, args: &str) -> Server {
    let mut command = sandbox.command(args);
    command.env("QUIZZARD_HOST_KEY", "secret");
    Server::start(command)
}

fn app(sandbox: &Sandbox) -> Server {
    start(sandbox, "app --no-open")
}

fn as_host(server: &Server, line: &str, body: impl ToString) -> Response {
    server.request(line, &[KEY], body)
}

/// The body of the reply, where it or the request is not text.
fn exchange(server: &Server, line: &str, body: &[u8]) -> Vec<u8> {
    let mut stream = TcpStream::connect(&server.address).unwrap();
    let head = format!("Host: localhost\r\n{KEY}\r\nConnection: close\r\nContent-Length: {}", body.len());
    stream.write_all(format!("{line} HTTP/1.1\r\n{head}\r\n\r\n").as_bytes()).unwrap();
    stream.write_all(body).unwrap();
    let mut reply = Vec::new();
    stream.read_to_end(&mut reply).unwrap();
    reply.split_off(reply.windows(4).position(|end| end == b"\r\n\r\n").unwrap() + 4)
}

fn view_of(server: &Server, pack: &str) -> Value {
    let game = as_host(server, "POST /api/games", json!({"pack": pack, "mode": "hangman"}));
    assert_eq!(game.status, 201, "{}", game.text);
    game.json["view"].clone()
}

fn picture(server: &Server, id: &Value) -> Response {
    server.get(&format!("/api/pictures/{}", id.as_str().unwrap()))
}

fn largest_picture() -> Vec<u8> {
    let mut bytes = vec![0; 5 << 20];
    bytes[..6].copy_from_slice(b"GIF89a");
    bytes
}

#[test]
fn every_front_plays_the_latest_file_of_a_name_and_the_other_by_its_whole_name() {
    for (older, newer) in [("week.txt", "week.yaml"), ("week.yaml", "week.txt")] {
        let sandbox = Sandbox::new();
        for (file, word, age) in [(older, "stale", 60), (newer, "new", 0)] {
            let path = format!("home/packs/{file}");
            sandbox.write(&path, if file.ends_with("yaml") { format!("words: [{word}]") } else { word.into() });
            let file = File::options().write(true).open(sandbox.path(&path)).unwrap();
            file.set_modified(SystemTime::now() - Duration::from_secs(age)).unwrap();
        }
        for (pack, word) in [("week", "new"), (older, "stale")] {
            assert!(sandbox.run(&format!("play --pack {pack}"), format!("{word}\n")).out.contains("You won!"));
            for front in ["app --no-open", "serve"] {
                let view = view_of(&start(&sandbox, front), pack);
                assert_eq!(view["cells"].as_array().unwrap().len(), word.len(), "{front}, {pack}");
            }
        }
    }
}

#[test]
fn a_fresh_app_knows_its_packs_on_every_route() {
    let sandbox = Sandbox::with("home/packs/week.yaml", "words: [comet]");
    assert_eq!(as_host(&app(&sandbox), "GET /api/host/packs/week", "").json["entries"][0]["answer"], "comet");
    let server = app(&sandbox);
    let room = as_host(&server, "POST /api/rooms", json!({"pack": "week"}));
    assert_eq!(room.status, 201, "{}", room.text);
    sandbox.write("home/packs/later.yaml", "words: [nebula]");
    assert_eq!(view_of(&server, "later")["cells"].as_array().unwrap().len(), 6);
}

#[test]
fn a_game_is_dealt_its_picture_as_it_is_then_and_keeps_it() {
    for front in ["app --no-open", "serve"] {
        let sandbox = Sandbox::with("home/packs/p.yaml", FLAG);
        sandbox.write("home/packs/flag.gif", "GIF89a first");
        let server = start(&sandbox, front);
        let first = view_of(&server, "p")["image"].clone();
        sandbox.write("home/packs/flag.gif", "GIF89a the second");
        let second = view_of(&server, "p")["image"].clone();
        fs::remove_file(sandbox.path("home/packs/flag.gif")).unwrap();
        assert_eq!(view_of(&server, "p")["image"], Value::Null);

        drop(server);
        let server = start(&sandbox, front);
        assert_eq!([first, second].map(|id| picture(&server, &id).text), ["GIF89a first", "GIF89a the second"]);
    }
}

#[test]
fn an_id_never_serves_what_has_taken_its_file() {
    let sandbox = Sandbox::with("home/packs/p.yaml", FLAG);
    sandbox.write("home/packs/flag.gif", "GIF89a one");
    let server = app(&sandbox);
    let id = as_host(&server, "GET /api/host/packs/p", "").json["entries"][0]["image"].clone();
    assert_eq!(picture(&server, &id).text, "GIF89a one");
    sandbox.write("home/packs/flag.gif", "GIF89a two");
    assert_eq!(picture(&server, &id).status, 404);
}

#[test]
fn a_file_that_is_named_to_the_server_no_longer_needs_its_pictures() {
    let sandbox = Sandbox::with("p.yaml", FLAG);
    sandbox.write("flag.gif", "GIF89a one");
    let server = start(&sandbox, "serve --pack p.yaml");
    fs::remove_file(sandbox.path("flag.gif")).unwrap();
    assert_eq!(picture(&server, &view_of(&server, "p")["image"]).text, "GIF89a one");
}

#[test]
fn a_download_that_is_larger_than_any_list_opens_again() {
    let entry = |index| format!("- {{answer: {index}, image: {index}.gif, image_text: Dots}}\n");
    let sandbox = Sandbox::with("home/packs/p.yaml", String::from_iter((1..=7).map(entry)));
    for index in 1..=7 {
        sandbox.write(&format!("home/packs/{index}.gif"), largest_picture());
    }
    let zip = exchange(&app(&sandbox), "GET /api/home/packs/p.yaml/download", b"");
    assert!(zip.len() > 35 << 20);

    let colleague = Sandbox::with("p.zip", &zip);
    let read = exchange(&app(&colleague), "POST /api/home/readings?name=p.zip", &zip);
    let read: Value = serde_json::from_slice(&read).unwrap();
    assert_eq!(read["playable"], 7, "{read}");
    let kept = read["manuscript"]["entries"][6]["keys"]["image"].as_str().unwrap();
    assert!(fs::read(colleague.path("home/packs").join(kept)).unwrap() == largest_picture());
}

#[test]
fn a_worksheet_counts_a_picture_each_time_that_it_is_shown() {
    let entry = |index| format!("- {{text: Question {index}, answer: {index}, image: a.gif, image_text: Dots}}\n");
    let sandbox = Sandbox::with("p.yaml", String::from_iter((1..=41).map(entry)));
    sandbox.write("a.gif", largest_picture());
    let refused = sandbox.run("export p.yaml --as sheet -o sheet.html", "");
    assert!(refused.err.contains("200 MiB") && !sandbox.path("sheet.html").exists(), "{}", refused.err);
}

#[test]
fn the_editor_refuses_what_is_past_its_limits_and_names_them() {
    let list = format!("words:\n{}", "- cat\n".repeat(50_001));
    let sandbox = Sandbox::with("home/packs/long.yaml", &list);
    let server = app(&sandbox);
    let long = json!({"entries": vec![json!({}); 50_001]});
    let wide = json!({"entries": [{"keys": {"answer": "cat", "accept": vec![""; 1_000_000]}}]});
    for (line, body) in [
        ("GET /api/home/packs/long.yaml", String::new()),
        ("POST /api/home/readings?name=long.yaml", list),
        ("POST /api/home/packs", long.to_string()),
        ("POST /api/home/packs", wide.to_string()),
        ("PUT /api/home/packs/long.yaml", json!({"version": "", "manuscript": long}).to_string()),
        ("POST /api/home/tries", json!({"manuscript": long}).to_string()),
    ] {
        let refused = as_host(&server, line, body);
        assert!(
            refused.status == 413 && refused.text.contains("the editor takes at most 50"),
            "{line}: {}",
            refused.text
        );
    }
    assert_eq!(as_host(&server, "GET /api/home/packs/long.yaml/download", "").status, 200);
}
