//! Getting into a room, and keeping its answers in.

use serde_json::{Value, json};

use super::{QUIZ, act, host, join, knock, room, start};
use crate::support::Sandbox;
use crate::support::http::Socket;

#[test]
fn rude_and_taken_names_are_refused_until_the_host_allows_one() {
    let sandbox = Sandbox::new();
    let server = host(&sandbox);
    let code = room(&server, json!({}));
    let status = |name: &str| knock(&server, &code, json!({"name": name})).status;
    assert_eq!(["Cassandra", "Shittu", "Van Dyke", "Wankhede", "Player 455"].map(status), [201; 5]);
    assert_eq!(["CASSANDRA", " ", "sh1t", "sh\u{200b}it", "f u c k", "Arschloch", "Dick"].map(status), [422; 7]);

    let mut teacher = Socket::open(&server, &code, "secret");
    assert_eq!(teacher.next()["refused_names"][0], "Dick");
    assert_eq!(teacher.ask(json!({"action": "allow_name", "name": "Dick"}))["refused_names"][0], "Arschloch");
    assert_eq!(status("dick"), 201);
    teacher.ask(act("lock"));
    assert_eq!(knock(&server, &code, json!({"name": "Late"})).json["error"]["code"], "locked");
}

#[test]
fn a_moved_seat_shuts_out_its_old_phone() {
    let sandbox = Sandbox::new();
    let server = host(&sandbox);
    let code = room(&server, json!({}));
    let old_token = join(&server, &code, "Ada");
    let [mut teacher, mut old_phone] = ["secret", &old_token].map(|token| Socket::open(&server, &code, token));
    teacher.ask(act("start"));
    old_phone.ask(json!({"action": "guess", "text": "z"}));
    teacher.ask(json!({"action": "move_seat", "player": 0}));

    assert_eq!(old_phone.until(|_| false), Value::Null);
    assert_eq!(Socket::open(&server, &code, &old_token).next()["error"]["code"], "unauthorized");
    assert_eq!(Socket::open(&server, &code, &join(&server, &code, "Ada")).next()["view"]["mask"], "z____");
}

#[test]
fn a_class_gets_in_despite_its_slips_and_the_qr_code_despite_a_guesser() {
    let sandbox = Sandbox::new();
    let server = host(&sandbox);
    let code = room(&server, json!({}));
    let pass = Socket::open(&server, &code, "secret").next()["pass"].clone();
    let status =
        |code: &str, name: String, pass: &Value| knock(&server, code, json!({"name": name, "pass": pass})).status;
    let guess = |number| status(&format!("A{number}"), "Eve".into(), &pass);
    for pupil in 0..30 {
        assert_eq!([0, 1, 2].map(guess), [404; 3]);
        assert_eq!(status(&code, format!("Pupil {pupil}"), &Value::Null), 201);
    }

    let mut right_codes_refused = 0;
    for pupil in 0..30 {
        assert!((0..2_000).any(|number| guess(number) == 429));
        right_codes_refused += usize::from(status(&code, format!("Guesser {pupil}"), &json!("0")) == 429);
        assert_eq!(status(&code, format!("Scanner {pupil}"), &pass), 201);
    }
    assert!(right_codes_refused > 0, "a guesser past the limit could tell a right code");
    let qr = |query: &str| server.get(&format!("/api/rooms/{code}/qr.svg{query}")).text;
    assert_ne!(qr(""), qr(&format!("?pass={}", pass.as_str().unwrap())));
}

#[test]
fn solo_play_deals_nothing_that_a_room_has_yet_to_close_even_after_a_restart() {
    let sandbox = Sandbox::with("quiz.csv", QUIZ);
    let serve = || start(sandbox.command("serve --pack quiz.csv"));
    let code = room(&serve(), json!({}));
    let server = serve();
    let solo = || server.post("/api/games", json!({"pack": "quiz", "in_order": true}));
    assert!(solo().status == 400 && solo().text.contains("a room is playing these questions"));

    let mut teacher = Socket::open(&server, &code, "secret");
    teacher.ask(act("start"));
    assert_eq!(solo().status, 400);
    teacher.ask(act("close"));
    assert_eq!(
        (solo().json["view"]["rounds"].as_u64(), solo().json["view"]["mode"].as_str()),
        (Some(1), Some("hangman"))
    );
    teacher.ask(act("end"));
    assert_eq!(solo().json["view"]["rounds"], 2);
}

#[test]
fn a_solo_game_that_was_begun_before_a_room_opened_waits_for_that_room() {
    let sandbox = Sandbox::with("quiz.csv", QUIZ);
    let server = start(sandbox.command("serve --pack quiz.csv"));
    let game = server.post("/api/games", json!({"pack": "quiz", "in_order": true})).json["id"].take();
    let path = format!("/api/games/{}", game.as_str().unwrap());
    let give_up = || server.post(&format!("{path}/actions"), act("give_up"));
    let mut teacher = Socket::open(&server, &room(&server, json!({})), "secret");
    for held in [give_up(), server.request(&format!("GET {path}"), &[], "")] {
        assert_eq!((held.status, held.json["error"]["code"].as_str()), (409, Some("withheld")));
        assert!(!held.text.contains("zèbre"));
    }
    teacher.ask(act("end"));
    assert_eq!(give_up().json["view"]["answer"], "zèbre");
}

#[test]
fn a_stranger_with_the_code_of_a_finished_room_is_sent_no_names() {
    let sandbox = Sandbox::new();
    let server = host(&sandbox);
    let code = room(&server, json!({}));
    join(&server, &code, "Ada");
    let mut teacher = Socket::open(&server, &code, "secret");
    for action in ["start", "close", "end"] {
        teacher.ask(act(action));
    }
    let mut stranger = Socket::open(&server, &code, &join(&server, &code, "Stranger"));
    let told = stranger.until(|message| message["room"]["phase"] == "finished");
    assert!(told["room"]["status"] == "waiting" && !told.to_string().contains("Ada"), "{told}");
}
