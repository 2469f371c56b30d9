//! Closest guess in a room, with its bets; and chips and a hidden clue there.

use quizzard_core::{Action, Command, Game, Options, Phase, RefusalCode, Room, Stakes, Verdict};
use serde_json::{Value, json};

use super::{host, leaders, play, seen, session_of, start};

fn guessing(answer: &str, seconds: Option<u32>) -> Room {
    start(&session_of(Game::Estimate, &[answer, "7"], &Options::default()), seconds)
}

fn guess(room: &mut Room, guesses: &[&str]) {
    for (player, text) in guesses.iter().enumerate() {
        play(room, player, [Action::solve(*text)]);
    }
}

fn back(room: &mut Room, indexes: &[usize]) {
    for (player, &index) in indexes.iter().enumerate() {
        play(room, player, [Action::Back { index }]);
    }
}

fn offers(room: &Room, field: &str) -> Value {
    seen(room, None)["room"]["betting"]["guesses"]
        .as_array()
        .unwrap()
        .iter()
        .map(|offer| offer[field].clone())
        .collect()
}

#[test]
fn guesses_go_up_in_order_and_backing_the_nearest_pays_its_odds() {
    let mut room = guessing("100", None);
    guess(&mut room, &["400", "90", "200"]);
    assert_eq!((offers(&room, "text"), offers(&room, "odds")), (json!(["90", "200", "400"]), json!([3, 2, 3])));
    assert_eq!(room.view(0).unwrap().phase, Phase::Stake);
    for (action, code) in
        [(Action::Back { index: 3 }, RefusalCode::StakeOutOfRange), (Action::solve("5"), RefusalCode::WrongPhase)]
    {
        assert_eq!(room.apply(0, action.into(), 0).unwrap_err().code, code);
    }
    back(&mut room, &[0, 1]);
    assert!(room.apply(0, Action::Back { index: 1 }.into(), 0).is_err(), "a bet is final");
    play(&mut room, 2, [Action::Back { index: 0 }]);

    assert_eq!(leaders(&room), "C110 B90 A85 ");
    assert_eq!((offers(&room, "nearest"), offers(&room, "backers")), (json!([true, null, null]), json!([2, 1, 0])));
    assert_eq!(seen(&room, None)["room"]["betting"]["below"], 1);
    host(&mut room, [Command::Void]);
    assert_eq!(leaders(&room), "A0 B0 C0 ");
}

#[test]
fn nobody_learns_anything_of_the_answer_or_of_anothers_guess_before_its_time() {
    let everyone = |room: &Room| [None, Some(0), Some(1), Some(2)].map(|viewer| seen(room, viewer));
    let mut rooms = ["4242", "9"].map(|answer| guessing(answer, None));
    for (player, action) in [
        (0, Action::solve("4242")),
        (1, Action::GiveUp),
        (2, Action::solve("9")),
        (0, Action::Back { index: 0 }),
        (1, Action::Back { index: 1 }),
    ] {
        for room in &mut rooms {
            assert_eq!(room.apply(player, action.clone().into(), 0), Ok(Verdict::Ok));
        }
        assert_eq!(everyone(&rooms[0]), everyone(&rooms[1]), "after {action:?}");
        for viewer in [None, Some(1), Some(2)] {
            assert_eq!(seen(&rooms[0], viewer).to_string().contains("4,242"), rooms[0].is_betting());
        }
    }
}

#[test]
fn there_are_no_bets_on_one_guess_or_if_the_host_wants_none() {
    let mut room = guessing("100", None);
    guess(&mut room, &["50", "50.0", "50"]);
    assert_eq!(leaders(&room), "A50 B50 C50 ");

    let mut options = Options::default();
    options.no_betting = true;
    let mut room = start(&session_of(Game::Estimate, &["100"], &options), None);
    guess(&mut room, &["10", "20", "30"]);
    assert_eq!(leaders(&room), "C30 B20 A10 ");
}

#[test]
fn each_step_has_its_own_time_and_outlasts_a_restart_and_one_who_did_not_guess_may_still_bet() {
    let mut room = guessing("100", Some(10));
    guess(&mut room, &["80", "120"]);
    room.tick(10_000);
    assert_eq!((offers(&room, "odds"), &seen(&room, None)["room"]["seconds_left"]), (json!([2, 2]), &json!(10)));
    room.apply(2, Action::Back { index: 1 }.into(), 13_000).unwrap();

    let mut room = Room::restore(room.take_unsaved()).unwrap();
    assert!(room.apply(0, Action::Back { index: 0 }.into(), 0).is_err(), "it comes back paused");
    host(&mut room, [Command::Unpause]);
    play(&mut room, 0, [Action::Back { index: 0 }]);
    room.tick(6_999);
    assert!(room.is_betting());
    room.tick(7_000);
    assert_eq!(leaders(&room), "A120 B83 C40 ", "two guesses that are equally near both pay");
}

#[test]
fn a_thousand_guesses_are_shown_as_seven_spread_by_rank() {
    let mut room = Room::new(&session_of(Game::Estimate, &["510"], &Options::default()), None);
    for player in 0..1_000 {
        room.join(&format!("P{player}"), &format!("t{player}")).unwrap();
    }
    host(&mut room, [Command::Start]);
    for player in 0..1_000 {
        play(&mut room, player, [Action::solve(player.to_string())]);
    }
    assert_eq!(offers(&room, "text"), json!(["0", "167", "333", "500", "666", "833", "999"]));
    assert_eq!(offers(&room, "odds"), json!([5, 4, 3, 2, 3, 4, 5]));
    back(&mut room, &[3; 1_000]);
    assert!(leaders(&room).starts_with("P510140 "));
}

#[test]
fn chips_are_each_players_own_and_a_void_round_gives_its_chip_back() {
    let mut options = Options::default();
    options.stakes = Stakes::Chips;
    let mut room = start(&session_of(Game::Wagers, &["1", "2", "3"], &options), None);
    play(&mut room, 0, [Action::stake(50), Action::solve("1")]);
    host(&mut room, [Command::Close, Command::Next]);
    play(&mut room, 0, [Action::stake(40)]);
    host(&mut room, [Command::Void]);
    assert_eq!(leaders(&room), "A150 B0 C0 ");
    host(&mut room, [Command::Next]);
    let chips = |player| room.view(player).unwrap().chips.unwrap();
    assert_eq!((chips(0), chips(1)), (vec![10, 20, 30, 40], vec![20, 30, 40, 50]));
}

#[test]
fn a_hidden_clue_is_on_no_screen_but_its_buyers() {
    let mut options = Options::default();
    options.hide_clue = true;
    let mut room = start(&session_of(Game::Hangman, &["cat"], &options), None);
    play(&mut room, 0, [Action::Hint]);
    play(&mut room, 1, [Action::GiveUp]);
    let sees_it = |viewer| seen(&room, viewer).to_string().contains(r#""clue""#);
    assert_eq!([None, Some(0), Some(1), Some(2)].map(sees_it), [false, true, false, false]);
}
