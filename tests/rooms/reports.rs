//! What a host takes away from a room, and deleting it.

use std::fs;

use serde_json::{Value, json};

use super::{KEY, act, fetch, host, join, room, start};
use crate::support::Sandbox;
use crate::support::http::Socket;

#[test]
fn the_report_and_both_sheets_agree_with_a_corrected_podium() {
    let sandbox = Sandbox::new();
    let server = host(&sandbox);
    let code = room(&server, json!({"stakes": "balance"}));
    let tokens: Vec<_> = (0..12).map(|player| join(&server, &code, &format!("P{player}"))).collect();
    let mut teacher = Socket::open(&server, &code, "secret");
    teacher.ask(act("start"));
    Socket::open(&server, &code, &tokens[1]).ask(json!({"action": "solve", "text": "zebre"}));
    for action in ["close", "next", "end"] {
        teacher.ask(act(action));
    }
    let podium =
        teacher.ask(json!({"action": "set_score", "player": 11, "score": 2_000}))["room"]["leaderboard"].clone();

    let report = fetch(&server, &code, "report").json;
    assert_eq!((&report["standings"][0], &podium[0]["name"]), (&podium[0], &json!("P11")));
    assert_eq!(report["rounds"][0]["results"][11]["score"], 2_000);
    assert_eq!(fetch(&server, &code, "report?game=2").json["rounds"], json!([]));
    let rows = fetch(&server, &code, "report.csv").text;
    assert!(
        rows.lines()
            .next()
            .unwrap()
            .ends_with(",players who lost it,correction,fresh start,accepted by the host,given")
    );
    let last: Vec<_> = rows.lines().last().unwrap().split(',').collect();
    assert_eq!((rows.lines().count(), last[0], last[7], last[11]), (13, "P11", "2000", "1800"));
    let standings = fetch(&server, &code, "standings.csv").text;
    assert!(standings.starts_with("place,name,score,total\r\n1,P11,2000,2000\r\n2,P1,260,260\r\n"), "{standings}");
    assert_eq!(standings.lines().count(), 13);
}

#[test]
fn a_file_of_words_is_hosted_as_hangman_and_only_played_rounds_count_as_seen() {
    let sandbox = Sandbox::with("words.txt", "cat\ndog\nowl");
    let server = start(sandbox.command("host words.txt"));
    assert_eq!(server.request("GET /api/host", &[KEY], "").json["defaults"]["mode"], "hangman");
    let code = room(&server, json!({}));
    join(&server, &code, "Ada");
    let mut teacher = Socket::open(&server, &code, "secret");
    assert_eq!(teacher.ask(act("start"))["room"]["roster"][0]["score"], 0);
    assert_eq!(teacher.ask(act("again"))["error"]["code"], "wrong_phase");
    for action in ["close", "next", "end"] {
        teacher.ask(act(action));
    }
    let seen: String =
        sandbox.store().query_row("SELECT group_concat(identity) FROM seen", [], |row| row.get(0)).unwrap();
    assert_eq!(seen, "en\ncat\n");
}

#[test]
fn a_second_server_reads_a_rooms_report_but_cannot_run_it() {
    let sandbox = Sandbox::new();
    let (first, second) = (host(&sandbox), host(&sandbox));
    let code = room(&first, json!({"seconds": 600}));
    let token = join(&first, &code, "Ada");
    let mut player = Socket::open(&first, &code, &token);
    Socket::open(&first, &code, "secret").ask(act("start"));

    assert_eq!(fetch(&second, &code, "report").json["standings"][0]["name"], "Ada");
    assert_eq!(Socket::open(&second, &code, &token).next()["error"]["code"], "elsewhere");
    assert_eq!(second.request(&format!("DELETE /api/rooms/{code}"), &[KEY], "").status, 409);
    assert_eq!(player.ask(json!({"action": "guess", "text": "z"}))["result"], "hit");

    drop(first);
    assert_eq!(Socket::open(&second, &code, &token).next()["view"]["mask"], "z____");
}

#[test]
fn a_deleted_room_leaves_no_name_in_any_file() {
    let sandbox = Sandbox::new();
    let server = host(&sandbox);
    let [code, kept] = [0, 1].map(|_| room(&server, json!({})));
    let mut sockets = Vec::new();
    for pupil in 0..60 {
        sockets.push(Socket::open(&server, &code, &join(&server, &code, &format!("Zebedee {pupil}"))));
        join(&server, &kept, &format!("Kept {pupil}"));
    }
    let stored = || {
        let files = fs::read_dir(sandbox.path("home")).unwrap().filter_map(|file| fs::read(file.unwrap().path()).ok());
        String::from_utf8_lossy(&files.flatten().collect::<Vec<_>>()).into_owned()
    };
    assert!(stored().contains("Zebedee"));

    let delete = |headers: &[&str]| server.request(&format!("DELETE /api/rooms/{code}"), headers, "").status;
    assert_eq!([delete(&[]), delete(&[KEY]), delete(&[KEY])], [401, 204, 404]);
    assert!(!stored().contains("Zebedee") && stored().contains("Kept 59"));
    assert_eq!((sockets[0].until(|_| false), fetch(&server, &code, "report").status), (Value::Null, 404));
}
