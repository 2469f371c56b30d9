//! Corrections, voids, fresh starts and ties.

use quizzard_core::{Action, Command, Room};

use super::{host, leaders, play, seen, session, started};

fn set(player: usize, score: u64) -> Command {
    Command::SetScore { player, score }
}

/// The first player's `[points, correction, score]` in the last closed round.
fn first_line(room: &Room) -> [i64; 3] {
    let result = room.report().pop().unwrap().results.remove(0);
    [result.points, result.correction, result.score as i64]
}

#[test]
fn a_correction_after_the_last_round_is_in_the_report() {
    let mut room = started(&["cat"], None);
    play(&mut room, 1, [Action::solve("cat")]);
    host(&mut room, [Command::Close, Command::Next]);
    assert_eq!(first_line(&room), [0, 0, 200]);
    host(&mut room, [set(0, 2_000)]);
    assert_eq!((leaders(&room).as_str(), first_line(&room)), ("A2000 B260 C200 ", [0, 1_800, 2_000]));
}

#[test]
fn a_player_removed_in_an_open_round_is_no_part_of_it() {
    let mut room = started(&["7", "8"], None);
    play(&mut room, 0, [Action::stake(100)]);
    play(&mut room, 1, [Action::stake(100), Action::guess("7")]);
    host(&mut room, [Command::RemoveAll { players: vec![0, 1] }, Command::Close]);
    host(&mut room, [Command::Admit { player: 0 }, Command::Admit { player: 1 }]);

    let shown = &seen(&room, None)["room"];
    assert_eq!((shown["question"]["won"].as_u64(), shown["done"].as_u64()), (Some(0), Some(1)));
    assert_eq!(room.report()[0].results.iter().map(|result| result.player).collect::<Vec<_>>(), [2]);
    assert!(room.standings().iter().all(|standing| standing.score == 200));
}

#[test]
fn a_closed_rounds_counts_stay_true_when_a_winner_is_removed() {
    let mut room = started(&["cat"], None);
    for player in 0..3 {
        play(&mut room, player, [Action::solve("cat")]);
    }
    host(&mut room, [Command::Remove { player: 0 }]);
    let shown = &seen(&room, None)["room"];
    assert_eq!((shown["question"]["won"].as_u64(), shown["done"].as_u64()), (Some(3), Some(3)));
}

#[test]
fn a_void_takes_back_only_what_a_correction_has_not_and_can_be_undone() {
    // Each case: whether 50 is won or lost from 200, the corrected score, and the score once void.
    for (guess, corrected, void) in
        [("1", 200, 200), ("1", 170, 200), ("1", 900, 900), ("7", 200, 200), ("7", 255, 205)]
    {
        let mut room = started(&["7"], None);
        play(&mut room, 0, [Action::stake(50), Action::guess(guess)]);
        host(&mut room, [Command::Close, set(0, corrected)]);
        let before = (first_line(&room), leaders(&room));
        host(&mut room, [Command::Void]);
        assert_eq!(first_line(&room), [0, void - 200, void], "corrected to {corrected}");
        host(&mut room, [Command::Unvoid]);
        assert_eq!((first_line(&room), leaders(&room)), before);
        assert!(room.command(&Command::Unvoid, 0).is_err());
    }
}

#[test]
fn a_fresh_start_counts_only_for_one_who_stakes() {
    let mut room = started(&["cat", "7"], None);
    host(&mut room, [Command::Close, set(0, 0), set(1, 5), set(2, 0), Command::Next]);
    play(&mut room, 0, [Action::GiveUp]);
    assert_eq!(room.view(0).unwrap().score, 0);
    play(&mut room, 2, [Action::stake(4), Action::guess("7")]);
    host(&mut room, [Command::Close]);
    assert_eq!(leaders(&room), "C14 B5 A0 ");
    assert_eq!(room.report()[1].results.iter().map(|result| result.fresh_start).collect::<Vec<_>>(), [0, 0, 10]);
}

#[test]
fn in_a_tie_one_who_tried_is_ahead_of_one_who_did_nothing_and_last_comes_one_who_gave_up() {
    let mut room = started(&["cat"], None);
    play(&mut room, 0, [Action::GiveUp]);
    room.apply(2, Action::guess("x").into(), 9_000).unwrap();
    room.command(&Command::Close, 20_000).unwrap();
    assert_eq!(leaders(&room), "C200 B200 A200 ");
}

#[test]
fn a_player_who_missed_a_round_is_not_ahead_of_those_who_sat_through_it() {
    let mut room = started(&["cat"], None);
    host(&mut room, [Command::Remove { player: 2 }, Command::Admit { player: 2 }]);
    assert_eq!(seen(&room, None)["room"]["boards"], 2);
    host(&mut room, [Command::Close]);
    assert_eq!(leaders(&room), "A200 B200 C200 ");
}

#[test]
fn among_winners_the_quicker_is_ahead() {
    let mut room = started(&["cat"], None);
    for (player, now) in [(2, 1_000), (0, 2_000), (1, 3_000)] {
        room.apply(player, Action::solve("cat").into(), now).unwrap();
    }
    assert_eq!(leaders(&room), "C260 A260 B260 ");
}

#[test]
fn the_standings_have_everyone_who_has_played_with_their_total() {
    let mut room = started(&["cat"], None);
    play(&mut room, 2, [Action::solve("cat")]);
    let pest = room.join("Pest", "pest").unwrap();
    host(&mut room, [Command::Close, Command::Next, Command::RemoveAll { players: vec![2, pest] }]);
    room.again(&session(&["dog"]), None).unwrap();
    host(&mut room, [Command::Start]);
    play(&mut room, 1, [Action::solve("dog")]);
    host(&mut room, [Command::Close]);
    let rows: Vec<_> = room.standings().iter().map(|row| (row.place, row.name, row.total)).collect();
    assert_eq!(rows, [(Some(1), "B", 460), (Some(2), "A", 400), (None, "C", 260)]);
}

fn places<'a>(standings: Vec<quizzard_core::Standing<'a>>) -> Vec<(Option<usize>, &'a str, u64, u64)> {
    standings.into_iter().map(|standing| (standing.place, standing.name, standing.score, standing.total)).collect()
}

#[test]
fn a_game_that_ends_before_a_round_counts_adds_nothing_to_the_totals() {
    let mut room = started(&["12", "34"], None);
    room.join("Late", "Late").unwrap();
    host(&mut room, [Command::End]);
    assert!(places(room.standings()).iter().all(|&(place, _, score, total)| (place, score, total) == (None, 0, 0)));
    room.again(&session(&["56"]), None).unwrap();
    host(&mut room, [Command::Start, Command::Close, Command::Void, Command::End]);
    assert!(room.standings().iter().all(|standing| standing.total == 0));
}

#[test]
fn the_last_games_places_stay_in_the_report_and_a_game_that_never_started_is_not_in_it() {
    let mut room = started(&["cat"], None);
    play(&mut room, 1, [Action::solve("cat")]);
    host(&mut room, [Command::Close, Command::Next]);
    let first = [(Some(1), "B", 260, 260), (Some(2), "A", 200, 200), (Some(3), "C", 200, 200)];
    room.again(&session(&["dog"]), None).unwrap();
    assert_eq!(places(room.standings()), first);

    host(&mut room, [Command::End]);
    room.again(&session(&["eel"]), None).unwrap();
    host(&mut room, [Command::Start]);
    play(&mut room, 2, [Action::solve("eel")]);
    host(&mut room, [Command::Close]);
    let room = Room::restore(room.take_unsaved()).unwrap();
    assert_eq!((room.games_in_report(), room.report()[1].game), ((2, 2), 2));
    assert_eq!([None, Some(1)].map(|game| room.standings_in(game)[0].name), ["C", "B"]);
}
