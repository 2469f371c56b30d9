//! The rules of a room.

use quizzard_core::{Action, Command, Details, Entry, Game, Options, RefusalCode, Room, Session, Spelling};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

fn session(answers: &[&str]) -> Session {
    let mut details = Details::with_text("clue");
    details.note = Some("NOTE".into());
    let entries = answers.iter().map(|answer| Entry::new(answer, details.clone(), &Spelling::default()).unwrap());
    Session::new(Game::Mixed, entries, &Options::default()).unwrap()
}

/// A started room of three players.
fn started(answers: &[&str], seconds: Option<u32>) -> Room {
    let mut room = Room::new(&session(answers), seconds);
    for name in ["A", "B", "C"] {
        room.join(name, name).unwrap();
    }
    room.command(&Command::Start, 0).unwrap();
    room
}

fn seen(room: &Room, player: Option<usize>) -> Value {
    json!({"room": room.overview(player), "view": player.and_then(|player| room.view(player))})
}

fn leaders(room: &Room) -> String {
    let board = seen(room, None)["room"]["leaderboard"].clone();
    board.as_array().unwrap().iter().map(|row| format!("{}{} ", row["name"].as_str().unwrap(), row["score"])).collect()
}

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
        (room.view(0).unwrap().answer.unwrap(), room.view(0).unwrap().note.unwrap()),
        ("zebra".into(), "NOTE".into())
    );
}

#[test]
fn time_closes_a_round_and_breaks_ties_but_stands_still_in_a_pause() {
    let mut room = started(&["7"], Some(10));
    room.apply(0, Action::stake(50).into(), 0).unwrap();
    room.apply(2, Action::GiveUp.into(), 1_000).unwrap();
    room.command(&Command::Pause, 4_000).unwrap();
    assert!(room.command(&Command::Pause, 5_000).is_err() && room.apply(0, Action::guess("7").into(), 5_000).is_err());
    room.command(&Command::Unpause, 60_000).unwrap();
    assert_eq!(seen(&room, None)["room"]["seconds_left"], 6);
    assert_eq!(room.apply(0, Action::guess("7").into(), 66_000).unwrap_err().code, RefusalCode::WrongPhase);
    assert_eq!(leaders(&room), "C200 B200 A150 ");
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
        [0, 1, late].map(|player| room.view(player).map(|view| (view.score, view.max_stake.unwrap())).unwrap());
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
    assert_eq!(leaders(&room), "B205 A200 ");
    room.again(&session(&["dog"]), None).unwrap();
    room.command(&Command::Start, 0).unwrap();
    room.apply(1, Action::solve("dog").into(), 0).unwrap();
    room.command(&Command::Close, 0).unwrap();
    assert_eq!(seen(&room, Some(1))["room"]["total"], 465);
}

#[test]
fn names_must_be_readable_short_and_different() {
    let mut room = started(&["cat"], None);
    for name in ["", " \u{3164}\u{200d}", "a", "A\u{200d}", "x\u{1b}", &"x".repeat(25)] {
        assert_eq!(room.join(name, "new").unwrap_err().code, RefusalCode::BadName, "{name:?}");
    }
    assert_eq!((room.join("=1+1 <b>", "new"), room.join("retry", "new")), (Ok(3), Ok(3)));
}

#[test]
fn a_room_restored_at_any_moment_looks_the_same_to_everyone() {
    for seed in 0..25 {
        let rng = &mut rand_chacha::ChaCha8Rng::seed_from_u64(seed);
        let (mut room, mut events) = (started(&["ab", "12", "ba"], None), Vec::new());
        let everyone =
            |room: &Room| [None, Some(0), Some(1), Some(2), Some(3), Some(4)].map(|viewer| seen(room, viewer));
        for now in (0..120).map(|step| step * 700) {
            let (before, player) = (everyone(&room), rng.random_range(0..5));
            let commands = [
                Command::Start,
                Command::Close,
                Command::Pause,
                Command::Unpause,
                Command::Next,
                Command::Void,
                Command::Admit { player },
                Command::Remove { player },
                Command::SetScore { player, score: 0 },
            ];
            let actions = [
                Action::guess("a"),
                Action::guess("b"),
                Action::guess("x"),
                Action::solve("12"),
                Action::stake(10),
                Action::GiveUp,
            ];
            let accepted = match rng.random_range(0..20) {
                0 => room.join(&format!("P{player}"), &format!("t{now}")).is_ok(),
                1 => room.again(&session(&["1", "a"]), None).is_ok(),
                2..9 => room.command(commands.choose(rng).unwrap(), now).is_ok(),
                _ => room.apply(player, actions.choose(rng).unwrap().clone().into(), now).is_ok(),
            };
            assert!(accepted || everyone(&room) == before, "seed {seed}");
            events.extend(room.take_unsaved());
            assert_eq!(everyone(&Room::restore(&events).unwrap()), everyone(&room), "seed {seed}");
        }
    }
}
