//! Choices, typed answers and a quiz as written, in a room.

use quizzard_core::{Action, Command, Details, Entry, Game, Mode, Options, Room, Session, Spelling, Verdict};
use serde_json::json;

use super::{host, leaders, play, seen, session_of, start};

fn say(room: &mut Room, answers: [&str; 3]) {
    for (player, answer) in answers.into_iter().enumerate() {
        play(room, player, [Action::solve(answer)]);
    }
}

fn accept(text: &str) -> Command {
    Command::Accept { text: text.into(), points: None }
}

fn typed(answer: &str) -> Room {
    start(&session_of(Game::Typed, &[answer, "Lima"], &Options::default()), None)
}

fn nearest(answer: &str, points: u32, section: &str) -> Entry {
    let mut details = Details::with_text("How many?");
    details.mode = Some(Mode::Estimate);
    details.points = Some(points);
    details.section = Some(section.into());
    Entry::new(answer, details, &Spelling::default()).unwrap()
}

#[test]
fn a_choice_is_sealed_until_the_close_which_counts_each() {
    let mut room = start(&session_of(Game::Choice, &["7"], &Options::default()), None);
    assert_eq!(room.apply(0, Action::solve("7").into(), 0), Ok(Verdict::Ok));
    assert_eq!(room.apply(1, Action::solve("12").into(), 0), Ok(Verdict::Ok));
    let [right, wrong] = [0, 1].map(|player| room.view(player).map(|view| (view.outcome, view.score, view.lives)));
    assert_eq!(right, wrong);
    assert!(seen(&room, None)["room"]["question"]["chosen"].is_null());

    play(&mut room, 2, [Action::solve("12")]);
    let question = &seen(&room, None)["room"]["question"];
    let count = |text| {
        question["choices"]
            .as_array()
            .unwrap()
            .iter()
            .position(|choice| choice == text)
            .map(|at| &question["chosen"][at])
    };
    assert_eq!(["7", "12", "20"].map(count), [Some(&json!(1)), Some(&json!(2)), Some(&json!(0))]);
}

#[test]
fn the_host_accepts_a_wrong_answer_for_all_who_gave_it_and_can_take_that_back() {
    let mut room = start(&session_of(Game::Typed, &["Mumbai", "Lima"], &Options::default()), None);
    say(&mut room, ["Delhi", "Bombay", "bom bay"]);
    assert_eq!(
        seen(&room, None)["room"]["wrong_answers"][0],
        json!({"text": "Bombay", "count": 2, "players": [{"name": "B"}, {"name": "C"}], "accepted": false, "points": 0})
    );
    assert!(!seen(&room, Some(0)).to_string().contains("Bombay"));

    let text = || "BOMBAY".to_owned();
    host(&mut room, [accept(&text())]);
    assert!(room.command(&accept(&text()), 0).is_err());
    assert_eq!(leaders(&room), "B10 C10 A0 ");
    let restored = Room::restore(room.take_unsaved()).unwrap();
    assert_eq!(Vec::from_iter(restored.report()[0].results.iter().map(|result| result.accepted)), [false, true, true]);

    host(&mut room, [Command::Unaccept { text: text() }]);
    assert_eq!(leaders(&room), "A0 B0 C0 ");
    host(&mut room, [Command::Next]);
    assert!(room.command(&accept(&text()), 0).is_err());
}

#[test]
fn the_host_sees_every_answer_with_the_almost_right_ones_first_and_can_reject_a_right_one() {
    let mut room = typed("anchovy");
    say(&mut room, ["tuna", "Anchovy", "anchovie"]);
    let texts = |room: &Room, list: &str| {
        Vec::from_iter(seen(room, None)["room"][list].as_array().unwrap().iter().map(|answer| answer["text"].clone()))
    };
    assert_eq!(texts(&room, "wrong_answers"), ["anchovie", "tuna"]);
    assert_eq!(texts(&room, "right_answers"), ["Anchovy"]);
    assert!(seen(&room, Some(0))["room"]["right_answers"].is_null());

    let text = || "anchovy".to_owned();
    assert!(room.command(&Command::Reject { text: "tuna".into() }, 0).is_err());
    host(&mut room, [Command::Reject { text: text() }]);
    assert!(room.command(&Command::Reject { text: text() }, 0).is_err());
    assert_eq!(leaders(&room), "A0 B0 C0 ");
    let results = Room::restore(room.clone().take_unsaved()).unwrap().report().remove(0).results;
    let record = results.iter().map(|result| (result.given.as_deref().unwrap(), result.rejected));
    assert_eq!(Vec::from_iter(record), [("tuna", false), ("Anchovy", true), ("anchovie", false)]);

    host(&mut room, [Command::Unreject { text: text() }, Command::End]);
    assert_eq!(leaders(&room), "B10 A0 C0 ");
    assert!(!room.report()[0].results[1].accepted);
    assert_eq!(room.view(2).unwrap().summary.unwrap()[0].guess.as_deref(), Some("anchovie"));
}

#[test]
fn answers_that_differ_by_a_sign_are_accepted_apart() {
    let mut room = typed("minus forty degrees");
    say(&mut room, ["-40C", "40C", "-40 c"]);
    host(&mut room, [accept("-40C")]);
    assert_eq!(leaders(&room), "A10 C10 B0 ");
}

#[test]
fn an_answer_may_be_accepted_for_part_of_its_points() {
    let mut room = typed("Mumbai");
    say(&mut room, ["Bombay", "Delhi", "Mumbai"]);
    let for_points = |points| Command::Accept { text: "Bombay".into(), points: Some(points) };
    assert!([0, 11].into_iter().all(|points| room.command(&for_points(points), 0).is_err()));
    host(&mut room, [for_points(4)]);
    assert_eq!(leaders(&room), "C10 A4 B0 ");
    host(&mut room, [accept("Bombay")]);
    assert_eq!(leaders(&room), "A10 C10 B0 ");
}

#[test]
fn a_correction_and_a_ruling_on_the_same_answer_count_once() {
    let mut room = typed("Mumbai");
    say(&mut room, ["Bombay", "Bombay", "Mumbai"]);
    host(&mut room, [Command::SetScore { player: 0, score: 13 }, Command::SetScore { player: 2, score: 0 }]);
    host(&mut room, [accept("Bombay"), Command::Reject { text: "Mumbai".into() }]);
    assert_eq!(leaders(&room), "A13 B10 C0 ");
    assert_eq!(seen(&room, None)["room"]["wrong_answers"][0]["players"][0], json!({"name": "A", "correction": 13}));
    let rows = room.report().remove(0).results;
    assert_eq!(Vec::from_iter(rows.iter().map(|row| (row.points, row.correction))), [(10, 3), (10, 0), (0, 0)]);

    // Taking the ruling back brings back the correction, after a restart too.
    let mut room = Room::restore(room.take_unsaved()).unwrap();
    host(&mut room, [Command::Unaccept { text: "Bombay".into() }]);
    assert_eq!(leaders(&room), "A13 B0 C0 ");
}

#[test]
fn an_almost_right_answer_is_told_only_once_the_round_has_closed() {
    let mut room = typed("anchovy");
    play(&mut room, 0, [Action::solve("anchovie")]);
    let view = room.view(0).unwrap();
    assert!(!view.board.almost && view.result.difference.is_empty());
    host(&mut room, [Command::Close]);
    let view = room.view(0).unwrap();
    assert!(view.board.almost && !view.result.difference.is_empty());
    host(&mut room, [accept("anchovie")]);
    assert!(!room.view(0).unwrap().board.almost);
}

#[test]
fn a_dictated_word_is_in_no_view_until_the_close() {
    let entry = Entry::new("rhythm", Details::default(), &Spelling::default()).unwrap();
    let mut room = start(&Session::new(Game::Typed, [entry], &Options::default()).unwrap(), None);
    assert_eq!(room.dictation(), Some("rhythm"));
    play(&mut room, 0, [Action::solve("rithm")]);
    for viewer in [None, Some(0), Some(1)] {
        assert!(!seen(&room, viewer).to_string().contains("rhythm"));
    }
    host(&mut room, [Command::Close]);
    assert_eq!(room.dictation(), None);
}

#[test]
fn the_nearest_take_the_points_and_a_tie_break_only_parts_those_who_are_level() {
    let entries = [nearest("100", 30, "One"), nearest("500", 0, "Two")];
    let mut room = start(&Session::new(Game::Quiz, entries, &Options::default()).unwrap(), None);
    say(&mut room, ["20", "180", "1000"]);
    assert_eq!(leaders(&room), "A30 B30 C0 ");
    assert_eq!(seen(&room, None)["room"]["next_section"], "Two");
    assert!(seen(&room, Some(0))["room"]["next_section"].is_null());

    host(&mut room, [Command::Next]);
    say(&mut room, ["300", "400", "500"]);
    assert_eq!(leaders(&room), "B30 A30 C0 ");
    host(&mut room, [Command::Void]);
    assert_eq!(leaders(&room), "A30 B30 C0 ");
}

#[test]
fn what_is_typed_but_not_sent_is_handed_in_when_the_time_runs_out_or_the_host_closes() {
    let mut room = start(&session_of(Game::Typed, &["Lima", "Oslo", "Rome"], &Options::default()), Some(10));
    for (player, text) in [(0, "Li"), (0, "Lima"), (1, "Lim"), (2, " ")] {
        room.keep_draft(player, 1, text);
    }
    assert!(!seen(&room, None).to_string().contains("Lim"));
    room.tick(10_000);
    let given =
        |room: &Room| Vec::from_iter(room.report().pop().unwrap().results.into_iter().map(|result| result.given));
    assert_eq!(
        (leaders(&room), given(&room)),
        ("A10 B0 C0 ".into(), vec![Some("Lima".into()), Some("Lim".into()), None])
    );

    host(&mut room, [Command::Next]);
    room.keep_draft(0, 1, "Oslo");
    room.keep_draft(1, 2, "Oslo");
    room.keep_draft(2, 2, "Oslo");
    play(&mut room, 2, [Action::solve("Bergen")]);
    host(&mut room, [Command::Close]);
    let restored = Room::restore(room.take_unsaved()).unwrap();
    assert_eq!(given(&restored), [None, Some("Oslo".into()), Some("Bergen".into())]);
}

#[test]
fn a_seat_that_has_not_been_admitted_is_told_no_names() {
    let mut room =
        Room::new(&Session::new(Game::Quiz, [nearest("100", 30, "One")], &Options::default()).unwrap(), None);
    for name in ["Ada", "Ben", "Joker"] {
        room.join(name, name).unwrap();
    }
    host(&mut room, [Command::SetTeams { names: vec!["Ada's".into(), "Ben's".into()], deal: false }]);
    host(&mut room, [Command::Remove { player: 2 }, Command::Start]);
    play(&mut room, 0, [Action::solve("90")]);
    let stranger = room.join("Stranger", "Stranger").unwrap();
    for command in [Command::Close, Command::Next] {
        host(&mut room, [command]);
        assert!(seen(&room, Some(1)).to_string().contains("Ada"));
        assert!([2, stranger].iter().all(|&player| !seen(&room, Some(player)).to_string().contains("Ada")));
    }
}
