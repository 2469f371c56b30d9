//! A spreadsheet of 40 questions, hosted for 12 tables from the start to the podium.

use std::fs;

use quizzard_import::{ReadOptions, Report};
use serde_json::{Value, json};

use super::{act, fetch, join, room, start};
use crate::support::Sandbox;
use crate::support::http::{Server, Socket};

const TABLES: usize = 12;
/// The sum of the sheet's Points column.
const ALL_POINTS: u64 = 54;
/// The server is killed before this round, and comes back without the pack.
const CRASH: usize = 17;

/// Table N, from 0, gets the first N questions wrong, and is N too high in the tie-break. But table 0
/// is 50 too high there, and table 1 is let off its one mistake.
fn request(table: usize, round: usize, answer: &str, view: &Value) -> Value {
    let solve = |text: &str| json!({"action": "solve", "text": text});
    match (&view["choices"], view["input"].as_str().unwrap()) {
        _ if view["tie_break"] == true => solve(&(42_195 + if table == 0 { 50 } else { table }).to_string()),
        _ if table < round => solve(answer),
        (Value::Array(choices), _) => solve(choices.iter().find(|&choice| choice != answer).unwrap().as_str().unwrap()),
        (_, "text") => solve(if table == 1 { "Canbera" } else { "Sydney" }),
        _ => act("give_up"),
    }
}

fn connect(server: &Server, code: &str, tokens: &[String]) -> (Socket, Vec<Socket>) {
    (Socket::open(server, code, "secret"), tokens.iter().map(|token| Socket::open(server, code, token)).collect())
}

#[test]
fn a_quiz_night_runs_as_it_is_written() {
    let sandbox = Sandbox::new();
    sandbox.copy_fixture("quiz-night");
    let pack = Report::of_file(&sandbox.path("quiz-night/quiz.csv"), &ReadOptions::default()).into_pack().unwrap();
    let mut server = start(sandbox.command("host quiz-night/quiz.csv"));
    let code = room(&server, json!({"mode": "quiz"}));
    let tokens: Vec<_> =
        (0..TABLES).map(|table| join(&server, &code, &format!("Table {}", char::from(b'A' + table as u8)))).collect();
    let (mut host, mut tables) = connect(&server, &code, &tokens);

    let (mut modes, mut sections, mut pictures) = (String::new(), Vec::new(), 0);
    for (entry, round) in pack.entries().iter().zip(1..) {
        if round == CRASH {
            drop(server);
            fs::remove_dir_all(sandbox.path("quiz-night")).unwrap();
            server = start(sandbox.command("host"));
            (host, tables) = connect(&server, &code, &tokens);
        }
        let opened = host.ask(act(if round == 1 { "start" } else { "next" }));
        let question = &opened["room"]["question"];
        modes += &question["mode"].as_str().unwrap()[..1];
        if let Some(id) = question["image"].as_str() {
            let picture = server.get(&format!("/api/pictures/{id}"));
            assert_eq!((picture.status, picture.header("content-type")), (200, "image/png"));
            assert!(!opened.to_string().contains("flag-"), "a file's name may be the answer");
            pictures += 1;
        }
        for (table, socket) in tables.iter_mut().enumerate() {
            let view = &socket.until(|message| message["view"]["round"] == round)["view"];
            let reply = socket.ask(request(table, round, entry.answer(), view));
            assert!(reply["error"].is_null(), "{reply}");
        }
        let closed = &host.until(|message| message["room"]["phase"] == "closed")["room"];
        sections.extend(closed["next_section"].as_str().map(|_| round));
        if round == 1 {
            let almost = json!({"text": "Canbera", "count": 1, "players": [{"name": "Table B"}], "almost": true, "accepted": false, "points": 0});
            assert_eq!((&closed["wrong_answers"][0], &closed["wrong_answers"][1]["count"]), (&almost, &json!(10)));
            host.ask(json!({"action": "accept", "text": "Canbera"}));
        } else if round == 3 {
            assert_eq!(closed["question"]["chosen"].as_array().unwrap().iter().flat_map(Value::as_u64).max(), Some(9));
        }
    }
    assert_eq!(modes, "ttctctchtccttctwttttcctettccttctttccttte");
    assert_eq!((sections, pictures), (vec![8, 16, 24, 32, 39], 3));

    let podium = &host.ask(act("next"))["room"];
    assert_eq!((&podium["phase"], podium["roster"].as_array().unwrap().len()), (&json!("finished"), TABLES));
    let standings = fetch(&server, &code, "standings.csv").text;
    let rows: Vec<_> = standings.lines().collect();
    let row = |place, table, lost: u64| format!("{place},Table {table},{0},{0}", ALL_POINTS - lost);
    assert_eq!(
        [rows[1], rows[2], rows[3], rows[12]],
        [row(1, 'B', 0), row(2, 'A', 0), row(3, 'C', 2), row(12, 'L', 13)]
    );

    let report = fetch(&server, &code, "report.csv").text;
    let accepted: Vec<_> = report.lines().filter(|row| row.ends_with(",1,Canbera")).collect();
    assert!(accepted.len() == 1 && accepted[0].starts_with("Table B,What is the capital of Australia?,Canberra,won"));
}

#[test]
fn a_dictated_word_goes_to_the_host_alone_and_teams_are_in_the_standings() {
    let sandbox = Sandbox::with("spelling.txt", "rhythm\nnecessary\n");
    let server = start(sandbox.command("host spelling.txt"));
    let code = room(&server, json!({"mode": "typed"}));
    let tokens = ["Ada", "Bo"].map(|name| join(&server, &code, name));
    let (mut host, mut pupils) = connect(&server, &code, &tokens);
    host.ask(json!({"action": "set_teams", "names": ["=Red", "Blue"]}));
    assert_eq!(pupils[0].ask(json!({"action": "join_team", "team": 7}))["error"]["code"], "bad_request");
    pupils[0].ask(json!({"action": "join_team", "team": 1}));

    assert_eq!(host.ask(act("start"))["dictate"], "rhythm");
    let opened = pupils[0].until(|message| message["view"]["dictated"] == true);
    let answered = pupils[0].ask(json!({"action": "solve", "text": "rithm"}));
    assert!(!format!("{opened}{answered}").contains("rhythm"));
    pupils[1].ask(json!({"action": "solve", "text": "rhythm"}));
    assert_eq!(
        fetch(&server, &code, "standings.csv").text,
        "place,name,score,total,team,team place,team score\r\n1,Bo,10,10,'=Red,1,10\r\n2,Ada,0,0,Blue,2,0\r\n"
    );
}
