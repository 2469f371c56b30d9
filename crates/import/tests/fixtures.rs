//! Small files as people really write them. `fixtures/expected.json` says what each must become:
//!
//! | Field | Meaning |
//! |---|---|
//! | `entries` | Exactly these entries, with at least these keys, besides those that are only a choice |
//! | `answers_include`, `answers_exclude` | Answers that must, or must not, be among them |
//! | `pairs` | Each entry's answer and clue, in order, either way round |
//! | `masks` | Each entry's opening board |
//! | `solves` | For each entry, a text that wins and texts that must not |
//! | `skipped` | At least this many entries are reported, or are only a choice |
//! | `problems` | What `check` must find, and on one of which lines |
//! | `language` | The language that the person names, for a file too short to show its encoding |
//! | `or_refused` | A refusal is right too |

use std::path::Path;

use quizzard_core::{Action, Entry, Game, Mode, Options, Outcome, Session};
use quizzard_import::{ReadOptions, Report};
use serde_json::{Value, json};

fn session(entry: &Entry) -> Session {
    Session::new(Game::Mixed, [entry.clone()], &Options::default()).unwrap()
}

fn wins(entry: &Entry, text: &Value) -> bool {
    let mut session = session(entry);
    let _ = session.apply(Action::solve(text.as_str().unwrap()));
    session.view().outcome == Some(Outcome::Won)
}

fn has_keys(entry: &Entry, expected: &Value) -> bool {
    let details = entry.details();
    let found = json!({
        "answer": entry.answer(),
        "text": details.text,
        "unit": details.unit,
        "category": details.category,
        "difficulty": details.difficulty,
    });
    expected.as_object().unwrap().iter().all(|(key, value)| found[key] == *value)
}

fn is_as_expected(report: &Report, case: &Value) -> bool {
    let (choices, entries): (Vec<_>, Vec<_>) =
        report.pack.entries().iter().cloned().partition(|entry| entry.mode() == Mode::Choice);
    let list = |field: &str| case[field].as_array().into_iter().flatten();
    let each = |field: &str, test: fn(&Entry, &Value) -> bool| {
        let is_matched =
            |due: &Vec<Value>| due.len() == entries.len() && entries.iter().zip(due).all(|(a, b)| test(a, b));
        case[field].as_array().is_none_or(is_matched)
    };
    let has_answer = |answer: &Value| entries.iter().any(|entry| answer == entry.answer());
    let is_found = |due: &Value| {
        let lines = due["lines"].as_array().unwrap();
        report
            .problems
            .iter()
            .any(|found| json!(found.severity) == due["severity"] && lines.contains(&json!(found.line)))
    };
    let is_pair = |entry: &Entry, pair: &Value| {
        let text = &entry.details().text;
        *pair == json!([entry.answer(), text]) || *pair == json!([text, entry.answer()])
    };
    let is_solved_only_by = |entry: &Entry, texts: &Value| {
        wins(entry, &texts[0]) && !texts[1].as_array().unwrap().iter().any(|wrong| wins(entry, wrong))
    };
    let checks = [
        each("entries", has_keys),
        each("pairs", is_pair),
        each("masks", |entry, mask| *mask == json!(session(entry).view().mask)),
        list("solves")
            .enumerate()
            .all(|(round, texts)| entries.get(round).is_some_and(|entry| is_solved_only_by(entry, texts))),
        list("answers_include").all(has_answer),
        !list("answers_exclude").any(has_answer),
        list("problems").all(is_found),
        (report.skipped() + choices.len()) as u64 >= case["skipped"].as_u64().unwrap_or(0),
    ];
    !checks.contains(&false)
}

#[test]
fn each_fixture_becomes_what_it_should() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let mut options = ReadOptions::default();
    options.advise = true;
    let mut faults = String::new();
    for case in serde_json::from_str::<Vec<Value>>(include_str!("fixtures/expected.json")).unwrap() {
        options.language = case["language"].as_str().map(|code| code.parse().unwrap());
        let report = Report::of_file(&folder.join(case["file"].as_str().unwrap()), &options);
        let is_refused = report.pack.entries().is_empty() && case["or_refused"] == true;
        if !is_refused && !is_as_expected(&report, &case) {
            let read: Vec<_> = report.pack.entries().iter().map(|entry| (entry.answer(), entry.clue())).collect();
            faults += &format!("\n{}: {read:?} {:?}", case["file"], report.first_error().map(|error| &error.message));
        }
    }
    assert!(faults.is_empty(), "{faults}");
}
