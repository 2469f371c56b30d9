//! Solo play over HTTP.

use std::collections::HashSet;
use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;

use crate::support::Sandbox;
use crate::support::http::Server;

fn start(sandbox: &Sandbox) -> Server {
    sandbox.write("pets.yaml", "- {text: Purrs, answer: cat, hint: Whiskers, note: Naps}\n- dog\n- owl");
    Server::start(sandbox.command("serve --pack pets.yaml"))
}

#[test]
fn an_acknowledged_guess_survives_a_kill_and_a_retry_is_not_charged() {
    let sandbox = Sandbox::new();
    let server = start(&sandbox);
    let game = server.game(json!({"mode": "hangman", "pack": "pets", "in_order": true, "classic": true}));
    let before = server.get(&game);
    assert!(!["cat\"", "Whiskers", "Naps"].iter().any(|secret| before.text.contains(secret)));
    let (line, tag) = (format!("POST {game}/actions"), format!("If-Match: {}", before.header("etag")));
    let miss = server.request(&line, &[&tag], json!({"action": "guess", "text": "x"}));
    assert_eq!((miss.status, &miss.json["result"]), (200, &json!("miss")));

    drop(server);
    let server = start(&sandbox);
    let retry = server.request(&line, &[&tag], json!({"action": "guess", "text": "x"}));
    assert_eq!((retry.status, &retry.json["view"]), (412, &miss.json["view"]));
    assert_eq!(sandbox.run("resume", "").status, Some(1), "a browser's game is not the terminal's");
}

#[test]
fn each_failure_has_its_status_and_an_error_object() {
    let sandbox = Sandbox::new();
    let server = start(&sandbox);
    let actions = format!("{}/actions", server.game(json!({"pack": "pets"})));
    for (response, status) in [
        (server.post(&actions, json!({"action": "next"})), 422),
        (server.post(&actions, "{"), 400),
        (server.post(&actions, " ".repeat(17_000)), 413),
        (server.post("/api/games", json!({"mode": "chess"})), 400),
        (server.post("/api/games", json!({"pack": "pets", "lives": 0})), 400),
        (server.post("/api/games", json!({"pack": "pets", "rounds": 0})), 400),
        (server.post("/api/games", json!({"pack": "all", "rounds": 9_999})), 400),
        (server.post("/api/games", json!({"pack": "pets", "mode": "wagers"})), 400),
        (server.post("/api/games", json!({"pack": "pets.yaml"})), 404),
        (server.get("/api/games/0"), 404),
        (server.get("/api/games/%ff"), 400),
        (server.get("/../Cargo.toml"), 404),
        (server.request("POST /api/games", &["Origin: http://other.example"], "{}"), 403),
        (server.request("POST /api/games", &["Origin: null"], "{}"), 403),
        (server.request("GET /api/packs", &["Sec-Fetch-Site: cross-site"], ""), 403),
        (server.request("GET /", &["Host: other.example"], ""), 403),
    ] {
        assert!(
            response.status == status && response.json["error"]["message"].is_string(),
            "{status}: {}",
            response.text
        );
    }
}

#[test]
fn the_page_comes_with_a_strict_policy_and_the_packs_are_listed() {
    let sandbox = Sandbox::new();
    let server = start(&sandbox);
    assert!(server.get("/").header("content-security-policy").starts_with("default-src 'self';"));
    let sockets = format!("connect-src 'self' ws://{0} wss://{0}", server.address);
    assert!(server.get("/").header("content-security-policy").ends_with(&sockets));
    assert_eq!(server.get("/api/packs").json[0]["name"], "pets");
}

#[test]
fn the_menu_counts_what_each_choice_deals_and_offers_a_mix_only_of_both_kinds() {
    let sandbox = Sandbox::new();
    let server = start(&sandbox);
    let menu = server.get("/api/menu").json;
    let usual = json!({"mode": "hangman", "pack": "pets", "rounds": 5, "in_order": false, "hide_clue": false});
    assert_eq!(menu["defaults"], usual);
    let choices = |game: usize| menu["games"][game]["packs"].as_array().unwrap().iter();
    assert!(choices(2).all(|choice| choice["order"]["pack"] != "pets"));
    let is_pooled =
        |choice: &&serde_json::Value| choice["language"] == "it" && choice["order"]["pack"] != "it-everyday";
    let italian = || choices(0).filter(is_pooled).map(|choice| choice["count"].as_u64().unwrap());
    assert_eq!(italian().next(), Some(italian().skip(1).sum()));
}

#[test]
fn a_browser_meets_every_entry_before_any_repeats() {
    let sandbox = Sandbox::new();
    let server = start(&sandbox);
    for browser in 0..5 {
        let cookie = format!("Cookie: a=b; quizzard_browser={browser:032}");
        let answer = |_| {
            let id =
                server.request("POST /api/games", &[&cookie], json!({"pack": "pets", "rounds": 1})).json["id"].clone();
            let actions = format!("/api/games/{}/actions", id.as_str().unwrap());
            server.post(&actions, json!({"action": "give_up"})).json["view"]["answer"].to_string()
        };
        assert_eq!((0..3).map(answer).collect::<HashSet<_>>().len(), 3);
    }
    assert_eq!(sandbox.run("stats --json", "").json()["rounds"], 0);
}

#[test]
fn a_stalled_connection_holds_up_nobody_and_is_closed() {
    let sandbox = Sandbox::new();
    let server = start(&sandbox);
    let mut stalled = TcpStream::connect(&server.address).unwrap();
    stalled.set_read_timeout(Some(std::time::Duration::from_secs(60))).unwrap();
    stalled.write_all(b"GET / HTT").unwrap();
    assert_eq!(server.get("/api/packs").status, 200);
    stalled.read_to_end(&mut Vec::new()).unwrap();
}

#[cfg(unix)]
#[test]
fn a_port_in_use_is_named_and_ctrl_c_stops_the_server_and_closes_its_store() {
    let sandbox = Sandbox::new();
    let mut server = start(&sandbox);
    let run = sandbox.run(&format!("serve --port {}", server.address.split(':').nth(1).unwrap()), "");
    assert!(run.status == Some(1) && run.err.contains("is in use") && run.err.contains("--port"), "{}", run.err);

    std::process::Command::new("sh").args(["-c", &format!("kill -INT {}", server.child.id())]).status().unwrap();
    assert_eq!(server.child.wait().unwrap().code(), Some(130));
    let files: Vec<_> =
        std::fs::read_dir(sandbox.path("home")).unwrap().map(|file| file.unwrap().file_name()).collect();
    assert_eq!(files, ["quizzard.db"]);
}
