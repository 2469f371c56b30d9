//! Rooms over HTTP and WebSockets.

use serde_json::{Value, json};

use crate::support::Sandbox;
use crate::support::http::{Server, Socket};

const KEY: &str = "Authorization: Bearer secret";

fn host(sandbox: &Sandbox) -> Server {
    sandbox.write("quiz.csv", "Question,Answer\nStriped horse,zèbre\nLegs of a crab?,10\n");
    let mut command = sandbox.command("host quiz.csv");
    command.env("QUIZZARD_HOST_KEY", "secret");
    Server::start(command)
}

fn room(server: &Server, order: Value) -> String {
    server.request("POST /api/rooms", &[KEY], order).json["code"].as_str().unwrap().to_owned()
}

fn join(server: &Server, code: &str, name: &str) -> String {
    server.post(&format!("/api/rooms/{code}/players"), json!({"name": name})).json["token"].as_str().unwrap().to_owned()
}

fn act(name: &str) -> Value {
    json!({"action": name})
}

#[test]
fn a_game_survives_a_kill_and_ends_in_a_report() {
    let sandbox = Sandbox::new();
    let server = host(&sandbox);
    let code = room(&server, json!({"seconds": 600}));
    let tokens = ["=1+1", "<b>"].map(|name| join(&server, &code.to_lowercase(), name));
    let mut teacher = Socket::open(&server, &code, "secret");
    assert_eq!(teacher.ask(act("start"))["room"]["phase"], "open");
    assert_eq!(teacher.ask(act("start"))["error"]["code"], "wrong_phase");

    let [mut tab, mut other_tab] = [0, 0].map(|player| Socket::open(&server, &code, &tokens[player]));
    other_tab.next();
    let hint = json!({"action": "hint", "step": 0});
    let view = tab.ask(hint.clone())["view"].clone();
    assert_eq!((&other_tab.next()["view"], &tab.ask(hint)["view"]), (&view, &view));
    assert_eq!(tab.ask(act("close"))["error"]["code"], "bad_request");

    drop(server);
    let server = host(&sandbox);
    let [mut teacher, mut first, mut second] =
        ["secret", &tokens[0], &tokens[1]].map(|token| Socket::open(&server, &code, token));
    let back = first.next();
    assert_eq!(
        (&back["room"]["paused"], &back["view"]["mask"], &back["view"]["lives"]),
        (&json!(true), &view["mask"], &json!(5))
    );
    teacher.ask(act("unpause"));
    assert!(!second.ask(act("give_up")).to_string().contains("zèbre"));
    first.ask(json!({"action": "solve", "text": "zebre"}));
    let closed = second.until(|message| message["room"]["phase"] == "closed");
    assert_eq!((&closed["view"]["answer"], &closed["room"]["place"]), (&json!("zèbre"), &json!(2)));

    let report = server.request(&format!("GET /api/rooms/{code}/report.csv"), &[KEY], "").text;
    assert!(
        report.starts_with("\u{feff}name,") && report.contains("\r\n'=1+1,Striped horse,zèbre,won,1,1,50,250,"),
        "{report}"
    );
    assert_eq!(report.lines().count(), 3);
}

#[test]
fn a_timer_closes_the_round_by_itself() {
    let sandbox = Sandbox::new();
    let server = host(&sandbox);
    let code = room(&server, json!({"seconds": 1}));
    let mut player = Socket::open(&server, &code, &join(&server, &code, "Ada"));
    Socket::open(&server, &code, "secret").ask(act("start"));
    assert_eq!(player.until(|message| message["room"]["phase"] == "closed")["view"]["outcome"], "lost");
}

#[test]
fn nothing_can_be_read_or_run_without_the_right_key() {
    let sandbox = Sandbox::new();
    let server = host(&sandbox);
    let (code, other) = (room(&server, json!({})), room(&server, json!({})));
    let token = join(&server, &code, "Ada");
    for line in [
        "POST /api/rooms",
        "GET /api/host",
        "GET /api/host/packs/quiz",
        &format!("GET /api/rooms/{code}/report"),
        &format!("GET /api/rooms/{code}/report.csv"),
    ] {
        assert_eq!(server.request(line, &[&format!("Authorization: Bearer {token}")], "{}").status, 401, "{line}");
    }
    assert_eq!(
        (server.post("/api/games", json!({"pack": "quiz"})).status, server.get("/api/packs").status),
        (404, 404)
    );
    let mut intruder = Socket::open(&server, &other, &token);
    assert_eq!((intruder.next()["error"]["code"].clone(), intruder.next()), (json!("unauthorized"), Value::Null));

    Socket::open(&server, &code, "secret").ask(act("start"));
    let latecomer = Socket::open(&server, &code, &join(&server, &code, "Ada again")).next();
    assert_eq!((&latecomer["room"]["status"], &latecomer["view"]), (&json!("waiting"), &Value::Null));
}

#[test]
fn bad_names_are_refused_and_guessing_at_codes_is_limited() {
    let sandbox = Sandbox::new();
    let server = host(&sandbox);
    let code = room(&server, json!({}));
    let status =
        |code: &str, name: &str| server.post(&format!("/api/rooms/{code}/players"), json!({"name": name})).status;
    assert_eq!(
        ["Cassandra", "CASSANDRA", " ", "sh1t", "f u c k", "Arschloch"].map(|name| status(&code, name)),
        [201, 422, 422, 422, 422, 422]
    );
    assert_eq!((status(&code, "Player 455"), status("AAAAAA", "Ada")), (201, 404));
    assert!((0..300).any(|guess| status(&format!("A{guess}"), "Ada") == 429));
}

#[test]
fn a_client_that_stops_reading_holds_up_nobody() {
    let sandbox = Sandbox::new();
    let server = host(&sandbox);
    let code = room(&server, json!({}));
    let [_deaf, mut player] = ["Deaf", "Ada"].map(|name| Socket::open(&server, &code, &join(&server, &code, name)));
    let mut teacher = Socket::open(&server, &code, "secret");
    teacher.ask(act("start"));
    for action in ["pause", "unpause"].into_iter().cycle().take(4_000) {
        assert_eq!(teacher.ask(act(action))["result"], "ok");
        player.until(|message| message["room"]["paused"] == (action == "pause"));
    }
    assert_eq!(player.ask(json!({"action": "guess", "text": "z"}))["result"], "hit");
}
