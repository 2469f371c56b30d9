//! A room's game, and who may see it.

use serde_json::{Value, json};

use super::{KEY, act, host, join, room, start};
use crate::support::Sandbox;
use crate::support::http::Socket;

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
        report.starts_with("\u{feff}name,") && report.contains("\r\n'=1+1,Striped horse,zèbre,won,1,1,50,50,"),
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
        &format!("GET /api/rooms/{code}/standings.csv"),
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
fn a_client_that_stops_reading_is_dropped_and_holds_up_nobody() {
    // Messages of 12 KB, so that these are more than the system will buffer for the client.
    const MESSAGES: usize = 2_500;
    let long_text = "🦊".repeat(1_500);
    let pack = json!([{"answer": "zebra", "text": long_text, "category": long_text}]);
    let sandbox = Sandbox::with("long.yaml", pack.to_string());
    let server = start(sandbox.command("host long.yaml"));
    let code = room(&server, json!({}));
    let [mut deaf, mut player] = ["Deaf", "Ada"].map(|name| Socket::open(&server, &code, &join(&server, &code, name)));
    deaf.next();
    let mut teacher = Socket::open(&server, &code, "secret");
    teacher.ask(act("start"));
    for action in ["pause", "unpause"].into_iter().cycle().take(MESSAGES) {
        assert_eq!(teacher.ask(act(action))["result"], "ok");
        player.until(|message| message["room"]["paused"] == (action == "pause"));
    }
    assert_eq!(player.ask(json!({"action": "guess", "text": "z"}))["result"], "hit");
    assert_eq!(deaf.until(|_| false), Value::Null);
    assert!(deaf.is_closed());
}

#[test]
fn the_host_is_told_what_check_would_warn_of() {
    let pack = "questions:\n- {text: It barks, answer: dog}\n- {text: A cat purrs, answer: cat}\n";
    let sandbox = Sandbox::with("named.yaml", pack);
    sandbox.write("home/packs/own.yaml", pack);
    for command in ["host named.yaml", "serve --pack named.yaml"] {
        let server = start(sandbox.command(command));
        for name in ["named", "own"] {
            let notes = &server.request(&format!("GET /api/host/packs/{name}"), &[KEY], "").json["notes"];
            let expected =
                json!([r#"at "A cat purrs, answer: cat": the clue contains its answer, "cat" (fix: reword it)"#]);
            assert_eq!(*notes, expected, "{command}: {name}");
        }
    }
}

#[test]
fn a_ping_is_answered_and_a_request_for_another_game_is_refused() {
    let sandbox = Sandbox::new();
    let server = host(&sandbox);
    let code = room(&server, json!({}));
    let mut player = Socket::open(&server, &code, &join(&server, &code, "Ada"));
    player.post(&json!({"ping": true}));
    assert_eq!(player.until(|message| message.get("pong").is_some()), json!({"pong": true}));

    let mut teacher = Socket::open(&server, &code, "secret");
    for action in ["end", "again", "start"] {
        teacher.ask(act(action));
    }
    let mut guess = |game: u32| player.ask(json!({"action": "guess", "text": "z", "game": game, "round": 1}));
    assert_eq!((&guess(1)["error"]["code"], &guess(2)["result"]), (&json!("stale_round"), &json!("hit")));
}
