//! `play --json`.

use serde_json::{Value, json};

use crate::support::Sandbox;

fn assert_reply(reply: &Value, expected: &Value, case: &Value) {
    assert_eq!(reply["error"]["code"], expected["error"], "{case}");
    for (field, value) in expected.as_object().unwrap().iter().filter(|(field, _)| *field != "error") {
        assert_eq!(if field == "result" { &reply[field] } else { &reply["view"][field] }, value, "{field} in {case}");
    }
}

#[test]
fn the_worked_rounds_play_as_written() {
    let files = [
        include_str!("fixtures/rounds.json"),
        include_str!("fixtures/boards.json"),
        include_str!("fixtures/stakes.json"),
        include_str!("fixtures/quiz.json"),
    ];
    for case in files.into_iter().flat_map(|file| serde_json::from_str::<Vec<Value>>(file).unwrap()) {
        let sandbox = Sandbox::with("pack.yaml", case["pack"].as_str().unwrap());
        let words = case["flags"].as_array().unwrap().iter().chain([&case["mode"]]).map(|word| word.as_str().unwrap());
        let flags = words.collect::<Vec<_>>().join(" ");
        // Each case names all of its rules that differ from a balance with no nudges.
        let stakes = if flags.contains("--stakes") { "" } else { "--stakes balance" };
        let nudge = if flags.contains("--nudge") { "" } else { "--nudge=false" };
        let mut client = sandbox.client(&format!("play --pack pack.yaml --in-order {stakes} {nudge} {flags}"));
        assert_reply(&json!({"view": client.view}), &case["start"], &case["name"]);
        for step in case["steps"].as_array().unwrap() {
            assert_reply(&client.send(&step["send"]), &step["expect"], &case["name"]);
        }
    }
}

#[test]
fn the_view_of_each_phase_matches_its_snapshot() {
    let pack = "- {text: Q, answer: -2.5, unit: m, hint: H, note: N, source: S, category: C, difficulty: medium}";
    let input = [
        json!({"action": "stake", "points": 9}),
        json!({"action": "guess", "text": "2"}),
        json!({"action": "hint"}),
        json!({"action": "give_up"}),
        json!({"action": "next"}),
    ];
    let run = Sandbox::with("p.yaml", pack)
        .run("play --pack p.yaml --stakes balance --json", input.map(|request| format!("{request}\n")).concat());
    let parsed = |lines: &str| Vec::from_iter(lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    assert_eq!(parsed(&run.out), parsed(include_str!("fixtures/views.jsonl")));
}

#[test]
fn a_line_that_is_no_action_gets_one_reply_and_changes_nothing() {
    let sandbox = Sandbox::new();
    let mut client = sandbox.client("play --word cat");
    let view = client.view.clone();
    for line in ["", "a", "{}", r#"{"action": "fly"}"#, r#"{"action": "guess", "text": 1}"#, &"[".repeat(100_000)] {
        let reply = client.send(line);
        assert_eq!((&reply["error"]["code"], &reply["view"]), (&json!("bad_request"), &view));
    }
    assert_eq!(client.send(json!({"action": "guess", "text": "a"}))["result"], "hit");
}
