//! Rounds, their timer and their secrets.

use quizzard_core::{Action, Command, RefusalCode, Room};
use serde_json::json;

use super::{host, leaders, play, seen, session, started};

#[test]
fn a_lost_rounds_answer_waits_for_the_close() {
    let mut room = started(&["zebra"], None);
    room.apply(0, Action::GiveUp.into(), 0).unwrap();
    room.apply(1, Action::solve("zebra").into(), 0).unwrap();
    for viewer in [None, Some(0), Some(2)] {
        let text = seen(&room, viewer).to_string();
        assert!(!["zebra", "NOTE", "missed"].iter().any(|secret| text.contains(secret)), "{text}");
    }
    room.apply(2, Action::GiveUp.into(), 0).unwrap();
    assert_eq!(
        (room.view(0).unwrap().result.answer.unwrap(), room.view(0).unwrap().result.note.unwrap()),
        ("zebra".into(), "NOTE".into())
    );
}

#[test]
fn time_closes_a_round_but_stands_still_in_a_pause() {
    let mut room = started(&["7"], Some(10));
    room.apply(0, Action::stake(50).into(), 0).unwrap();
    room.apply(2, Action::GiveUp.into(), 1_000).unwrap();
    room.command(&Command::Pause, 4_000).unwrap();
    assert!(room.command(&Command::Pause, 5_000).is_err() && room.apply(0, Action::guess("7").into(), 5_000).is_err());
    room.command(&Command::Unpause, 60_000).unwrap();
    assert_eq!(seen(&room, None)["room"]["seconds_left"], 6);
    assert_eq!(room.apply(0, Action::guess("7").into(), 66_000).unwrap_err().code, RefusalCode::WrongPhase);
    assert_eq!(leaders(&room), "B200 C200 A150 ");
}

#[test]
fn the_projector_has_a_words_blanks_but_not_a_numbers() {
    let mut room = started(&["a-b", "12"], None);
    let cells = |room: &Room| seen(room, None)["room"]["question"]["cells"].clone();
    assert_eq!(cells(&room), json!([{"kind": "hidden"}, {"kind": "given", "text": "-"}, {"kind": "hidden"}]));
    host(&mut room, [Command::Close]);
    assert_eq!(cells(&room)[0], json!({"kind": "revealed", "text": "a"}));
    host(&mut room, [Command::Next]);
    assert!(cells(&room).is_null());
}

#[test]
fn a_running_timer_comes_back_paused() {
    let mut room = started(&["cat"], Some(10));
    room.tick(3_000);
    let restored = seen(&Room::restore(room.take_unsaved()).unwrap(), None);
    assert_eq!((&restored["room"]["paused"], &restored["room"]["seconds_left"]), (&json!(true), &json!(7)));
}

#[test]
fn stakes_are_capped_and_a_newcomer_enters_with_the_lowest_score() {
    let mut room = started(&["7", "8"], None);
    let late = room.join("D", "D").unwrap();
    room.apply(0, Action::stake(200).into(), 0).unwrap();
    room.apply(0, Action::guess("7").into(), 0).unwrap();
    room.apply(1, Action::stake(200).into(), 0).unwrap();
    for command in [Command::Admit { player: late }, Command::Close] {
        assert_eq!(room.view(late), None);
        room.command(&command, 0).unwrap();
    }
    room.command(&Command::Next, 0).unwrap();
    let purses =
        [0, 1, late].map(|player| room.view(player).map(|view| (view.score, view.staking.max_stake.unwrap())).unwrap());
    assert_eq!(purses, [(400, 200), (10, 10), (10, 10)]);
}

#[test]
fn a_void_round_is_taken_back_and_totals_run_on() {
    let mut room = started(&["cat"], None);
    room.apply(0, Action::solve("cat").into(), 0).unwrap();
    for command in
        [Command::Void, Command::SetScore { player: 1, score: 205 }, Command::Remove { player: 2 }, Command::Next]
    {
        room.command(&command, 0).unwrap();
    }
    assert_eq!(leaders(&room), "B205 ", "no round has counted for A");
    room.again(&session(&["dog"]), None).unwrap();
    room.command(&Command::Start, 0).unwrap();
    room.apply(1, Action::solve("dog").into(), 0).unwrap();
    room.command(&Command::Close, 0).unwrap();
    assert_eq!(seen(&room, Some(1))["room"]["total"], 465);
}

#[test]
fn ending_early_drops_the_open_round_and_those_to_come() {
    let mut room = started(&["cat", "zebra", "yak"], None);
    play(&mut room, 0, [Action::solve("cat")]);
    host(&mut room, [Command::Close, Command::Next]);
    play(&mut room, 1, [Action::solve("zebra")]);
    host(&mut room, [Command::End]);

    assert_eq!(leaders(&room), "A260 B200 C200 ");
    assert_eq!((room.report().len(), room.entries_played().len(), room.entries_to_come().len()), (1, 1, 0));
    for viewer in [None, Some(0), Some(1)] {
        let text = seen(&room, viewer).to_string();
        assert!(!text.contains("zebra") && !text.contains("yak"), "{text}");
    }
    assert_eq!(room.command(&Command::End, 0).unwrap_err().code, RefusalCode::WrongPhase);
}

#[test]
fn a_stored_result_stands_whatever_the_rules_say_now() {
    let mut room = started(&["cat"], None);
    play(&mut room, 0, [Action::solve("cat")]);
    host(&mut room, [Command::Close]);
    let by_other_rules = room.take_unsaved().into_iter().map(|row| row.replace("\"points\":60", "\"points\":7"));
    assert_eq!(leaders(&Room::restore(by_other_rules).unwrap()), "A207 B200 C200 ");
}

#[test]
fn any_one_damaged_event_but_the_deal_leaves_the_last_round_whole() {
    let mut room = started(&["cat", "7"], None);
    play(&mut room, 0, [Action::guess("c"), Action::solve("cat")]);
    host(&mut room, [Command::Close, Command::SetScore { player: 2, score: 5 }, Command::Next]);
    play(&mut room, 1, [Action::stake(9), Action::guess("7")]);
    host(&mut room, [Command::Close, Command::Next]);
    let events = room.take_unsaved();
    let last_close = events.len() - 2;
    for damaged in (1..events.len()).filter(|&index| index != last_close) {
        let mut events = events.clone();
        events[damaged].truncate(20);
        assert!(Room::restore(&events).is_err());
        let room = Room::salvage(&events).unwrap().value;
        let scores: Vec<_> = room.report().last().unwrap().results.iter().map(|result| result.score).collect();
        assert_eq!(scores, [260, 209, 5], "event {damaged}");
    }
}
