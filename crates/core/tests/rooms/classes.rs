//! A class's rooms, taken together.

use quizzard_core::{
    Action, Class, ClassName, Command, Details, Entry, Eraser, Game, Lesson, Mode, Options, Room, Session, Spelling,
};
use serde_json::json;

use super::{host, play, session_of, start};

/// The `events` of a room, with `name` erased.
pub(crate) fn without(events: &[String], name: &str) -> Vec<String> {
    let mut eraser = Eraser::new(events, &[name.to_owned()]).unwrap();
    let mut rewritten: Vec<_> = events.iter().map(|row| eraser.rewrite(row).unwrap_or_else(|| row.clone())).collect();
    rewritten.push(eraser.finish());
    rewritten
}

fn typed(answers: &[&str]) -> Session {
    session_of(Game::Typed, answers, &Options::default())
}

/// A room in which each pupil has given one answer to "cat". An empty one is no move at all.
fn cat(answers: &[(&str, &str)]) -> Room {
    let mut room = Room::new(&typed(&["cat"]), None);
    for (name, _) in answers {
        room.join(name, name).unwrap();
    }
    host(&mut room, [Command::Start]);
    for (player, (_, text)) in answers.iter().enumerate().filter(|(_, (_, text))| !text.is_empty()) {
        play(&mut room, player, [Action::solve(*text)]);
    }
    if room.report().is_empty() {
        host(&mut room, [Command::Close]);
    }
    room
}

fn class_of<const N: usize>(rooms: [Room; N], merges: &[(&str, &str)]) -> Class {
    let lessons: Vec<_> = rooms.into_iter().flat_map(|mut room| Lesson::all_in(room.take_unsaved()).unwrap()).collect();
    Class::new(&lessons, &merges.iter().map(|&(from, into)| quizzard_core::Merge::new(from, into)).collect::<Vec<_>>())
}

/// Each pupil's percentages, with a dash for an absence.
fn marks(class: &Class) -> Vec<String> {
    let row = |pupil: &quizzard_core::Pupil| {
        let cells = pupil.shares.iter().map(|share| share.map_or("-".into(), |share| share.percent.to_string()));
        [pupil.name.clone()].into_iter().chain(cells).collect::<Vec<_>>().join(" ")
    };
    class.pupils.iter().map(row).collect()
}

#[test]
fn class_names_compare_without_case_or_spacing() {
    let key = |name| ClassName::new(name).unwrap().unwrap().key();
    assert_eq!(key(" Große  7 b"), key("GROSSE7B"));
    assert_ne!(key("7b"), key("7c"));
    assert!(ClassName::new(" \t").unwrap().is_none());
    assert!(ClassName::new(&"x".repeat(41)).unwrap_err().message.contains("40 characters"));
    assert!(ClassName::new("7\u{202e}b").is_err() && ClassName::new("\u{2800}").is_err());
}

#[test]
fn pupils_are_matched_as_a_room_compares_names_and_absences_are_gaps() {
    let first = cat(&[("ada l", "kat"), ("Ben", "cat"), ("Cy", "")]);
    let second = cat(&[("\u{410}daL", "cat"), ("Ben", ""), ("Di", "cot")]);
    let class = class_of([first, second], &[]);
    assert_eq!(marks(&class), ["\u{410}daL 0 100", "Ben 100 -", "Cy - -", "Di - 0"]);
    assert_eq!(class.games.iter().map(|game| game.share.asked).collect::<Vec<_>>(), [2, 2]);
}

#[test]
fn a_void_round_is_left_out_but_one_left_unanswered_is_missed() {
    let mut room = start(&typed(&["cat", "dog", "eel"]), None);
    play(&mut room, 0, [Action::solve("kat")]);
    host(&mut room, [Command::Void, Command::Next]);
    play(&mut room, 0, [Action::solve("dog")]);
    host(&mut room, [Command::Close, Command::Next, Command::Close]);
    let class = class_of([room], &[]);
    assert_eq!(marks(&class), ["A 50", "B -", "C -"]);
    assert_eq!(class.missed.iter().map(|missed| &missed.answer).collect::<Vec<_>>(), ["eel"]);
}

#[test]
fn wrong_answers_are_counted_across_rooms_and_accepted_ones_are_not_wrong() {
    let mut first = cat(&[("A", "kat"), ("B", "Kat "), ("C", "puss"), ("D", "cot")]);
    host(&mut first, [Command::Accept { text: "puss".into(), points: None }]);
    let class = class_of([first, cat(&[("A", "KAT"), ("B", "cat")])], &[]);
    let missed = &class.missed[0];
    assert_eq!(json!(missed.wrong), json!([{"text": "kat", "count": 3}, {"text": "cot", "count": 1}]));
    assert_eq!((missed.asked, missed.missed, missed.still_missed), (6, 4, 2));
}

#[test]
fn wrong_solves_and_choices_are_wrong_answers_but_letters_are_not() {
    let mut hangman = start(&session_of(Game::Hangman, &["cat"], &Options::default()), None);
    play(&mut hangman, 0, [Action::guess("z"), Action::solve("cot"), Action::GiveUp]);
    play(&mut hangman, 1, [Action::solve("cot"), Action::solve("cat")]);
    host(&mut hangman, [Command::Close]);
    let mut choice = start(&session_of(Game::Choice, &["21"], &Options::default()), None);
    play(&mut choice, 0, [Action::solve("12")]);
    play(&mut choice, 1, [Action::solve("20")]);
    play(&mut choice, 2, [Action::solve("20")]);
    let class = class_of([hangman, choice], &[]);
    let wrong: Vec<_> = class.missed.iter().map(|missed| &missed.wrong).collect();
    assert_eq!(
        json!(wrong),
        json!([[{"text": "20", "count": 2}, {"text": "12", "count": 1}], [{"text": "cot", "count": 2}]])
    );
}

#[test]
fn in_a_quiz_a_close_guess_is_right_and_a_tie_break_does_not_count() {
    let entry = |points| {
        let mut details = Details::with_text(format!("For {points}"));
        details.mode = Some(Mode::Estimate);
        details.points = Some(points);
        Entry::new("100", details, &Spelling::default()).unwrap()
    };
    let mut room = start(&Session::new(Game::Quiz, [entry(10), entry(0)], &Options::default()).unwrap(), None);
    for _ in 0..2 {
        for (player, guess) in ["100", "95", "5"].into_iter().enumerate() {
            play(&mut room, player, [Action::solve(guess)]);
        }
        host(&mut room, [Command::Next]);
    }
    let class = class_of([room], &[]);
    assert_eq!(marks(&class), ["A 100", "B 100", "C 0"]);
    assert_eq!(class.games[0].share.asked, 3);
}

#[test]
fn merged_spellings_are_one_pupil_with_the_better_result_of_each_round() {
    let rooms = || [cat(&[("Jon", "kat"), ("John", "cat")]), cat(&[("Jonny", "kat")])];
    let class = class_of(rooms(), &[("Jonny", "Jon"), ("Jon", "John"), ("John", "Jon"), ("Nobody", "John")]);
    assert_eq!(marks(&class), ["John 100 0"]);
    assert_eq!(class.pupil("JONNY").unwrap().merged, ["Jon", "Jonny"]);
    assert_eq!(marks(&class_of(rooms(), &[("Jonny", "Jon")])), ["Jon 0 0", "John 100 -"]);
}

#[test]
fn a_review_plays_each_entry_in_the_game_that_it_was_missed_in() {
    let lost = |game, answer| {
        let mut room = start(&session_of(game, &[answer], &Options::default()), None);
        play(&mut room, 0, [Action::GiveUp]);
        host(&mut room, [Command::Close]);
        room
    };
    let games =
        [(Game::Choice, "1"), (Game::Wagers, "2"), (Game::Estimate, "3"), (Game::Hangman, "d"), (Game::Typed, "e")];
    let review = class_of(games.map(|(game, answer)| lost(game, answer)), &[]).review().unwrap();
    let mut room = start(&review, None);
    for (game, answer) in games {
        assert_eq!(Game::from(room.view(0).unwrap().question.mode), game);
        play(&mut room, 0, [Action::solve(answer)]);
        host(&mut room, [Command::Close, Command::Next]);
    }
    assert_eq!(room.standings()[0].score, 50);

    let [one, two, three, four, five] = games.map(|(game, answer)| lost(game, answer));
    let afterwards = class_of([one, two, three, four, five, room], &[]);
    assert_eq!(afterwards.missed.len(), 5);
    assert!(afterwards.review().is_none());
}

#[test]
fn erasing_reaches_former_names_allowed_names_teams_answers_and_damaged_rows() {
    let mut room = Room::new(&typed(&["cat"]), None);
    host(&mut room, [Command::AllowName { name: "Zebby".into() }]);
    room.join("Zebby", "one").unwrap();
    room.join("Zebedee", "two").unwrap();
    let rename = |player, name: &str| Command::Rename { player, name: name.into() };
    let teams = Command::SetTeams { names: vec!["zebedee".into(), "Blue".into()], deal: true };
    host(&mut room, [rename(1, "Ben"), rename(0, "ZEBEDEE"), teams, Command::Start]);
    play(&mut room, 0, [Action::solve("I am Zeb")]);
    play(&mut room, 1, [Action::solve("cat")]);
    let mut events = room.take_unsaved();
    events.push(r#"{"version":2,"event":{"door":{"rename":{"name":"Zebedee"#.into());

    let events = without(&events, "Zebedee");
    assert!(!events.concat().to_lowercase().contains("zeb"), "{events:?}");
    let mut room = Room::salvage(&events).unwrap().value;
    assert_eq!(room.standings().iter().map(|row| (row.name, row.score)).collect::<Vec<_>>(), [("Ben", 10)]);
    assert_eq!([room.player("one"), room.player("two")], [None, Some(1)]);
    assert!(room.command(&Command::Admit { player: 0 }, 0).is_err());
    assert_eq!(room.join("Zebedee", "three"), Ok(2));
}

/// A room in which Ada has answered each of the `questions`: a text, its answer, and what she typed.
fn asked(questions: &[(&str, &str, &str)]) -> Room {
    let entry = |&(text, answer, _): &(&str, &str, &str)| {
        Entry::new(answer, Details::with_text(text), &Spelling::default()).unwrap()
    };
    let mut room =
        Room::new(&Session::new(Game::Typed, questions.iter().map(entry), &Options::default()).unwrap(), None);
    room.join("Ada", "Ada").unwrap();
    host(&mut room, [Command::Start]);
    for (_, _, typed) in questions {
        play(&mut room, 0, [Action::solve(*typed)]);
        host(&mut room, [Command::Next]);
    }
    room
}

#[test]
fn an_entry_whose_typo_has_been_corrected_is_still_the_same_entry() {
    let first =
        asked(&[("It prrs", "cat", "dog"), ("How many lgs has a crab?", "10", "8"), ("To get", "recieve", "receive")]);
    let second = asked(&[
        ("It purrs", "cat", "cat"),
        ("How many legs has a crab?", "10", "10"),
        ("To get", "receive", "receive"),
    ]);
    let class = class_of([first, second], &[]);
    let mut missed =
        Vec::from_iter(class.missed.iter().map(|missed| (missed.text.as_str(), missed.asked, missed.still_missed)));
    missed.sort();
    assert_eq!(missed, [("How many legs has a crab?", 2, 0), ("It purrs", 2, 0), ("To get", 2, 0)]);
    assert!(class.review().is_none());
}

#[test]
fn another_question_with_the_same_answer_is_another_entry() {
    let first = asked(&[
        ("What is 2 + 2?", "4", "5"),
        ("It purrs", "cat", "dog"),
        ("Legs of a rat?", "4", "2"),
        ("Legs of a cat?", "4", "4"),
    ]);
    let second = asked(&[("What is 3 + 1?", "4", "4"), ("It chases mice", "cat", "cat")]);
    assert_eq!(class_of([first, second], &[]).missed.iter().filter(|missed| missed.still_missed == 1).count(), 3);
}

#[test]
fn a_removed_joker_does_not_count_but_can_be_found_to_be_deleted() {
    let mut room = cat(&[("Ada", "cat"), ("Joker", "bum")]);
    host(&mut room, [Command::Remove { player: 1 }]);
    let class = class_of([room], &[]);
    assert_eq!((marks(&class), class.games[0].share.percent), (vec!["Ada 100".into(), "Joker -".into()], 100));
    assert!(class.missed.is_empty() && class.pupil("joker").is_some());
}

#[test]
fn results_outlast_a_removal_in_a_later_game_or_of_everyone() {
    let mut later = cat(&[("Ada", "cat"), ("Ben", "kat")]);
    host(&mut later, [Command::Next]);
    later.again(&typed(&["dog"]), None).unwrap();
    host(&mut later, [Command::Remove { player: 1 }]);
    let mut cleared = cat(&[("Ada", "kat"), ("Ben", "cat")]);
    host(&mut cleared, [Command::Next, Command::RemoveAll { players: vec![0, 1] }]);
    assert_eq!(marks(&class_of([later, cleared], &[])), ["Ada 100 0", "Ben 0 100"]);
}
