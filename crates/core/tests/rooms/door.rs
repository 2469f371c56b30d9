//! Names, seats and the lock.

use quizzard_core::{Action, Command, RefusalCode, Room};

use super::{host, play, seen, session, started};

fn refusal(room: &mut Room, name: &str) -> Option<RefusalCode> {
    room.join(name, &format!("token of {name}")).err().map(|refusal| refusal.code)
}

#[test]
fn names_must_be_readable_short_and_different() {
    let mut room = started(&["cat"], None);
    let blank = ["", " \u{3164}\u{200d}", "\u{2800}", "\u{301}\u{302}", "\u{e000}", "\u{1d159}"];
    for name in blank.into_iter().chain(["a", "A\u{200d}", "x\u{1b}", &"x".repeat(25)]) {
        assert_eq!(refusal(&mut room, name), Some(RefusalCode::BadName), "{name:?}");
    }
    assert_eq!((room.join("=1+1 <b>", "new"), room.join("retry", "new")), (Ok(3), Ok(3)));
}

#[test]
fn a_name_that_looks_like_a_taken_one_is_taken() {
    let mut room = Room::new(&session(&["cat"]), None);
    for name in ["Ada", "Bob", "Ian", "Lan", "Marnie", "Mamie", "José", "Jose", "Вера", "李明", "🦊"] {
        assert_eq!(refusal(&mut room, name), None, "{name}");
    }
    for name in ["\u{410}d\u{430}", "Ａｄａ", "𝐀𝐝𝐚", "A da", "\u{412}\u{41e}\u{412}", "B\u{3bf}b", "\u{406}an", "ВЕРА"]
    {
        assert_eq!(refusal(&mut room, name), Some(RefusalCode::BadName), "{name}");
    }
}

#[test]
fn a_new_name_shows_in_old_rounds_and_frees_the_old_one() {
    let mut room = started(&["cat"], None);
    let rename = |name: &str| Command::Rename { player: 0, name: name.into() };
    host(&mut room, [Command::Close, rename("a"), rename("Ada")]);
    assert_eq!(room.command(&rename("b"), 0).unwrap_err().code, RefusalCode::BadName);
    assert_eq!(room.report()[0].results[0].name, "Ada");
    assert_eq!((refusal(&mut room, "A"), refusal(&mut room, "ada")), (None, Some(RefusalCode::BadName)));
}

#[test]
fn a_player_may_correct_their_name_until_they_have_played() {
    let mut room = Room::new(&session(&["cat"]), None);
    let [ada, _] = ["Adda", "Bo"].map(|name| room.join(name, name).unwrap());
    assert_eq!(room.correct_name(ada, "bo").unwrap_err().code, RefusalCode::BadName);
    room.correct_name(ada, "Ada").unwrap();
    host(&mut room, [Command::Start]);
    assert_eq!(room.correct_name(ada, "Eve").unwrap_err().code, RefusalCode::WrongPhase);
    assert_eq!(seen(&room, Some(ada))["room"]["name"], "Ada");
}

#[test]
fn a_seat_moves_to_a_new_phone_with_its_board_even_in_a_locked_room() {
    let mut room = started(&["cat"], None);
    play(&mut room, 0, [Action::guess("c")]);
    host(&mut room, [Command::Lock, Command::MoveSeat { player: 0 }]);
    assert_eq!((room.player("A"), refusal(&mut room, "D")), (None, Some(RefusalCode::Locked)));
    assert_eq!(room.join("a", "new phone"), Ok(0));
    assert_eq!(room.view(0).unwrap().mask.unwrap(), "c__");
    assert!(room.join("A", "a third phone").is_err());
    host(&mut room, [Command::Unlock]);
    assert_eq!(refusal(&mut room, "D"), None);
}

#[test]
fn removed_players_do_not_fill_the_room() {
    let mut room = Room::new(&session(&["cat"]), None);
    for index in 0..2_000 {
        assert_eq!(refusal(&mut room, &format!("P{index}")), None);
    }
    assert_eq!(refusal(&mut room, "Ada"), Some(RefusalCode::Limit));
    host(&mut room, [Command::Remove { player: 0 }]);
    assert_eq!(refusal(&mut room, "Ada"), None);
    assert_eq!(room.command(&Command::Admit { player: 0 }, 0).unwrap_err().code, RefusalCode::Limit);
}

#[test]
fn those_who_wait_are_admitted_together_or_by_the_next_game() {
    let mut room = started(&["cat"], None);
    let status = |room: &Room, player| seen(room, Some(player))["room"]["status"].to_string();
    let late = ["D", "E"].map(|name| room.join(name, name).unwrap());
    host(&mut room, [Command::AdmitAll, Command::End]);
    assert_eq!(late.map(|player| status(&room, player)), ["\"playing\""; 2]);

    let at_the_podium = room.join("F", "F").unwrap();
    room.again(&session(&["dog"]), None).unwrap();
    assert_eq!(status(&room, at_the_podium), "\"playing\"");
}
