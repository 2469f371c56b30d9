//! A request with everything left out gives one game on every front.

use std::collections::BTreeSet;

use quizzard_questions::Pack;
use serde_json::{Value, json};

use crate::support::Sandbox;
use crate::support::http::{Server, Socket};
use crate::support::wasm::Engine;

const KEY: &str = "Authorization: Bearer secret";

/// Each kind of pack: its name, its entries unless it is built in, and its game. Then come the rounds that it has when
/// played alone, in a room and as homework.
fn packs() -> Vec<(&'static str, String, &'static str, [u64; 3])> {
    let list = |count: usize, entry: &dyn Fn(usize) -> String| String::from_iter((0..count).map(entry));
    let word = |n: usize| format!("- w{}\n", String::from_iter(format!("{n:03}").bytes().map(|b| char::from(b + 49))));
    let number = |keys: &'static str| move |n: usize| format!("- {{text: Q{n}?, answer: {}{keys}}}\n", n + 10);
    vec![
        ("words", list(9, &word), "hangman", [5, 9, 9]),
        ("long", list(250, &word), "hangman", [5, 250, 20]),
        ("numbers", list(9, &number("")), "wagers", [5, 9, 9]),
        ("both", list(4, &word) + &list(5, &number("")), "mixed", [5, 9, 9]),
        ("choices", list(9, &number(", wrong: [1, 2]")), "quiz", [9, 9, 9]),
        ("animals", String::new(), "hangman", [5, 5, 20]),
        ("space", String::new(), "wagers", [5, 5, 20]),
        ("guess-the-world", String::new(), "estimate", [5, 5, 20]),
        ("fr-food", String::new(), "hangman", [5, 5, 20]),
        ("spelling-1", String::new(), "typed", [5, 5, 60]),
        ("quiz-night", String::new(), "quiz", [41, 41, 41]),
    ]
}

fn serve(sandbox: &Sandbox) -> Server {
    let mut command = sandbox.command("serve");
    command.env("QUIZZARD_HOST_KEY", "secret");
    Server::start(command)
}

/// How many rounds a game has, and the kind of each with whether it has chips, found by giving them all up.
fn walk(first: &Value, mut send: impl FnMut(Value) -> Value) -> (u64, BTreeSet<(String, bool)>) {
    let (mut view, mut kinds) = (first.clone(), BTreeSet::new());
    while view["phase"] != "finished" {
        kinds.insert((view["mode"].to_string(), view["chips"].is_array()));
        send(json!({"action": "give_up"}));
        view = send(json!({"action": "next"}))["view"].take();
    }
    (first["rounds"].as_u64().unwrap(), kinds)
}

fn walk_over_http(server: &Server, order: Value) -> (u64, BTreeSet<(String, bool)>) {
    let path = server.game(order);
    walk(&server.get(&path).json["view"], |action| server.post(&format!("{path}/actions"), action).json)
}

#[test]
fn every_kind_of_pack_is_the_same_game_in_the_terminal_the_routes_the_menu_a_room_and_an_export() {
    let sandbox = Sandbox::new();
    for (name, yaml, ..) in packs().iter().filter(|(_, yaml, ..)| !yaml.is_empty()) {
        sandbox.write(&format!("home/packs/{name}.yaml"), yaml);
    }
    let server = serve(&sandbox);
    let menu = server.get("/api/menu").json;
    for (name, yaml, game, [alone, in_a_room, as_homework]) in packs() {
        let played = walk_over_http(&server, json!({"pack": name}));
        assert_eq!(played.0, alone, "{name}");
        assert!(played.1.iter().all(|(mode, has_chips)| *has_chips == (mode == "\"wagers\"")), "{name}");

        let plan = server.post("/api/plans", json!({"pack": name})).json;
        assert_eq!(plan["mode"], game, "{name}");
        assert_eq!(walk_over_http(&server, plan.clone()), played, "{name}");
        let offered = menu["games"].as_array().unwrap().iter().flat_map(|game| game["packs"].as_array().unwrap());
        assert!(offered.into_iter().any(|choice| choice["order"] == plan), "{name}");

        // A terminal cannot dictate, so there a spelling list is Hangman.
        let in_a_terminal = if game == "typed" { (5, [("\"hangman\"".into(), false)].into()) } else { played.clone() };
        let mut client = sandbox.client(&format!("play {name} --no-save"));
        assert_eq!(walk(&client.view.clone(), |action| client.send(action)), in_a_terminal, "{name}");

        let code = server.request("POST /api/rooms", &[KEY], json!({"pack": name})).json["code"].take();
        let mut host = Socket::open(&server, code.as_str().unwrap(), "secret");
        let room = host.next();
        assert_eq!((&room["settings"]["mode"], &room["room"]["rounds"]), (&json!(game), &json!(in_a_room)), "{name}");
        assert_eq!(room["settings"]["stakes"], plan["stakes"], "{name}");
        host.ask(json!({"action": "end"}));

        for venue in ["homework", "course"] {
            let homework = server.post("/api/plans", json!({"pack": name, "venue": venue})).json;
            let is_played_through = homework["rounds"] == menu["most_rounds"];
            assert_eq!((&homework["mode"], is_played_through), (&json!(game), as_homework != 20), "{name}");
        }
        if !yaml.is_empty() {
            let mut engine = Engine::with(Pack::from_yaml(&yaml).unwrap().entries());
            let first = engine.call(json!({"start": {"order": {}, "seed": "1"}}))["view"].take();
            assert_eq!(walk(&first, |action| engine.act(action)), (as_homework, played.1), "{name}");
        }
    }
}

#[test]
fn four_teams_start_as_many_rounds_each_on_every_front() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox);
    let order = json!({"players": ["A", "B", "C", "D"]});
    assert_eq!(server.post("/api/plans", order.clone()).json["rounds"], 8);
    assert_eq!(server.get(&server.game(order)).json["view"]["rounds"], 8);
    assert_eq!(sandbox.client("play --players A,B,C,D").view["rounds"], 8);
}

#[test]
fn classic_means_a_balance_unless_the_stakes_are_named() {
    let sandbox = Sandbox::new();
    let server = serve(&sandbox);
    for (flags, order, has_chips) in [
        ("", json!({"mode": "wagers", "classic": true}), false),
        ("--stakes chips", json!({"mode": "wagers", "classic": true, "stakes": "chips"}), true),
    ] {
        let in_a_terminal = sandbox.client(&format!("play wagers --classic {flags}")).view.clone();
        for view in [in_a_terminal, server.get(&server.game(order)).json["view"].take()] {
            assert_eq!((view["chips"].is_array(), &view["rounds"]), (has_chips, &json!(3)));
        }
    }
}

#[test]
fn play_takes_a_file_in_place_of_a_game_and_still_refuses_a_misspelt_game() {
    let sandbox = Sandbox::with("baking.yaml", "words: [yeast]");
    assert!(sandbox.run("play baking.yaml", "!\n").out.contains("yeast"));
    assert!(sandbox.run("play missing.yaml", "").err.contains("missing.yaml"));
    let misspelt = sandbox.run("play hangmen", "");
    assert!(misspelt.status == Some(2) && misspelt.err.contains("'hangman'"), "{}", misspelt.err);
    assert_eq!(sandbox.run("play baking.yaml --evil", "").status, Some(2));
}

#[test]
fn a_review_asks_each_question_in_the_game_that_it_was_lost_in() {
    let sandbox = Sandbox::with("home/packs/own.yaml", "- {text: Capital?, answer: Lima, wrong: [Oslo]}\n- yacht");
    let server = serve(&sandbox);
    let cookie = format!("Cookie: quizzard_browser={}", "0".repeat(32));
    let lose_all = |order: Value| {
        let created = server.request("POST /api/games?spoken=true", &[&cookie], order).json;
        let path = format!("/api/games/{}/actions", created["id"].as_str().unwrap());
        let (_, kinds) = walk(&created["view"], |action| server.post(&path, action).json);
        (created["dictate"].clone(), Vec::from_iter(kinds.into_iter().map(|(mode, _)| mode.replace('"', ""))))
    };
    lose_all(json!({"pack": "own", "mode": "choice"}));
    assert_eq!(lose_all(json!({"review": true})).1, ["choice"]);

    lose_all(json!({"pack": "own", "mode": "typed", "in_order": true}));
    lose_all(json!({"pack": "own", "mode": "choice"}));
    for order in [json!({"review": true}), json!({"review": true, "pack": "own", "rounds": 2})] {
        assert_eq!(lose_all(order).1, ["choice", "typed"]);
    }
    lose_all(json!({"pack": "own", "mode": "choice"}));
    assert_eq!(lose_all(json!({"review": true})).0, "yacht");
}
