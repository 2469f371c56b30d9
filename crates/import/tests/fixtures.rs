//! Small files as people really write them. Each JSON list in `fixtures` whose rows name a `file` says what those
//! must become:
//!
//! | Field | Meaning |
//! |---|---|
//! | `entries` | Exactly these entries, with at least these keys, besides those that are only a choice |
//! | `answers_include`, `answers_exclude`, `texts_exclude` | Answers or questions that must, or must not, be among them |
//! | `pairs` | Each entry's answer and clue, in order, either way round |
//! | `masks` | Each entry's opening board |
//! | `solves` | For each entry, a text that wins and texts that must not |
//! | `typed` | The same, where the answer is typed with no board |
//! | `worth`, `choices` | That field of each round's view in a quiz |
//! | `closeness` | For each round of Closest guess, a guess and its points |
//! | `skipped` | At least this many entries are reported, or are only a choice |
//! | `problems` | What `check` must find, and on one of which lines |
//! | `language` | The language that the person names, for a file too short to show its encoding |
//! | `or_refused` | A refusal is right too |
//! | `refusal_names` | The file need not open, but then the refusal names this format |

use std::fs;
use std::path::Path;

use quizzard_core::{Action, Entry, Game, Mode, Options, Outcome, Session, View};
use quizzard_import::{ReadOptions, Report};
use serde_json::{Value, json};

const FIELDS: &str = "file entries answers_include answers_exclude texts_exclude pairs masks solves typed worth choices \
    closeness skipped problems language or_refused refusal_names";

fn session(game: Game, entry: &Entry) -> Session {
    Session::new(game, [entry.clone()], &Options::default()).unwrap()
}

/// The view of a `game` of `entry` alone, once `text` is given as the answer.
fn answered(game: Game, entry: &Entry, text: &Value) -> View {
    let mut session = session(game, entry);
    let _ = session.apply(Action::solve(text.as_str().unwrap()));
    session.view()
}

fn is_won_only_by(game: Game, entry: &Entry, texts: &Value) -> bool {
    let wins = |text: &Value| answered(game, entry, text).outcome == Some(Outcome::Won);
    wins(&texts[0]) && !texts[1].as_array().unwrap().iter().any(wins)
}

/// A `field` of each round's opening view, in a quiz of the whole pack.
fn in_a_quiz(report: &Report, field: &str) -> Value {
    let entries = report.pack.entries();
    let Ok(mut quiz) = Session::new(Game::Quiz, entries.to_vec(), &Options::default()) else { return Value::Null };
    let play_round = |_| {
        let shown = json!(quiz.view())[field].clone();
        let _ = quiz.apply(Action::GiveUp);
        let _ = quiz.apply(Action::Next);
        shown
    };
    entries.iter().map(play_round).collect()
}

fn has_keys(entry: &Entry, expected: &Value) -> bool {
    let details = entry.details();
    let found = json!({
        "answer": entry.answer(),
        "text": details.text,
        "unit": details.unit,
        "category": details.category,
        "difficulty": details.difficulty,
        "accept": details.accept,
        "wrong": details.wrong,
        "hint": details.hint,
        "note": details.note,
        "section": details.section,
        "points": details.points.map(|points| points.to_string()),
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
    let each_round = |field: &str, test: fn(&Entry, &Value) -> bool| {
        list(field).enumerate().all(|(round, due)| entries.get(round).is_some_and(|entry| test(entry, due)))
    };
    let has_text = |text: &Value| report.pack.entries().iter().any(|entry| *text == json!(entry.details().text));
    let checks = [
        each("entries", has_keys),
        each("pairs", is_pair),
        each("masks", |entry, mask| *mask == json!(session(Game::Mixed, entry).view().mask)),
        each_round("solves", |entry, texts| is_won_only_by(Game::Mixed, entry, texts)),
        each_round("typed", |entry, texts| is_won_only_by(Game::Typed, entry, texts)),
        each_round("closeness", |entry, due| json!(answered(Game::Estimate, entry, &due[0]).result.points) == due[1]),
        ["worth", "choices"].iter().all(|field| case.get(field).is_none_or(|due| *due == in_a_quiz(report, field))),
        !list("texts_exclude").any(has_text),
        list("answers_include").all(has_answer),
        !list("answers_exclude").any(has_answer),
        list("problems").all(is_found),
        (report.skipped() + choices.len()) as u64 >= case["skipped"].as_u64().unwrap_or(0),
    ];
    !checks.contains(&false)
}

/// The rows of every list in `folder`. Its other JSON files are fixtures themselves.
fn cases(folder: &Path) -> Vec<Value> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
    paths.sort();
    let texts = paths.iter().filter_map(|path| fs::read_to_string(path).ok());
    let lists = texts.filter(|text| text.starts_with('[') && text.contains("\"file\":"));
    lists.flat_map(|text| serde_json::from_str::<Vec<Value>>(&text).unwrap()).collect()
}

fn is_rightly_refused(report: &Report, case: &Value) -> bool {
    let names = |format: &str| report.first_error().is_some_and(|error| error.message.contains(format));
    report.pack.entries().is_empty()
        && (case["or_refused"] == true || case["refusal_names"].as_str().is_some_and(names))
}

#[test]
fn each_fixture_becomes_what_it_should() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let mut options = ReadOptions::default();
    options.advise = true;
    let mut faults = String::new();
    let cases = cases(&folder);
    assert!(!cases.is_empty());
    for case in cases {
        let path = folder.join(case["file"].as_str().unwrap());
        let is_known = |field: &String| FIELDS.split_whitespace().any(|known| known == field);
        assert!(path.exists() && case.as_object().unwrap().keys().all(is_known), "{case}");
        options.language = case["language"].as_str().map(|code| code.parse().unwrap());
        let report = Report::of_file(&path, &options);
        let is_wrongly_refused = case.get("refusal_names").is_some() && report.pack.entries().is_empty();
        if !is_rightly_refused(&report, &case) && (is_wrongly_refused || !is_as_expected(&report, &case)) {
            let read: Vec<_> = report.pack.entries().iter().map(|entry| (entry.answer(), entry.clue())).collect();
            faults += &format!("\n{}: {read:?} {:?}", case["file"], report.first_error().map(|error| &error.message));
        }
    }
    assert!(faults.is_empty(), "{faults}");
}
