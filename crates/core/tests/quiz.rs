//! Choices, typed answers, and turns at one screen.

use quizzard_core::{Action, Details, Entry, Game, Mode, Options, Session, SessionError, Spelling};

fn entry(text: &str, answer: &str, wrong: &[&str]) -> Entry {
    let mut details = Details::with_text(text);
    details.wrong = wrong.iter().map(|&wrong| wrong.into()).collect();
    Entry::new(answer, details, &Spelling::default()).unwrap()
}

fn alone(game: Game, entry: Entry) -> Session {
    Session::new(game, [entry], &Options::default()).unwrap()
}

fn with_players(game: Game, answers: &[&str], names: &[&str]) -> Result<Session, SessionError> {
    let mut options = Options::default();
    options.stakes = quizzard_core::Stakes::Balance;
    options.players = names.iter().map(|&name| name.into()).collect();
    Session::new(game, answers.iter().map(|answer| entry("?", answer, &[])), &options)
}

#[test]
fn the_right_choice_is_as_often_in_one_place_as_in_another() {
    let mut counts = [0; 4];
    for number in 0..800 {
        let choices =
            alone(Game::Choice, entry(&format!("Q{number}"), "w", &["x", "y", "z"])).view().question.choices.unwrap();
        counts[choices.iter().position(|choice| choice == "w").unwrap()] += 1;
    }
    assert!(counts.iter().all(|count| (150..250).contains(count)), "{counts:?}");
}

#[test]
fn true_comes_first_and_a_choice_about_the_others_last() {
    let choices = |answer, wrong| alone(Game::Choice, entry("Q", answer, wrong)).view().question.choices.unwrap();
    assert_eq!(choices("False", &["True"]), ["True", "False"]);
    assert_eq!(choices("None of the above", &["a", "b", "c"])[3], "None of the above");
}

#[test]
fn whoever_ends_a_round_takes_its_points_and_the_next_player_starts_the_next() {
    let mut session = with_players(Game::Hangman, &["cat", "dog"], &["Red", "Blue", "Green"]).unwrap();
    for action in [Action::guess("c"), Action::guess("x"), Action::guess("y"), Action::solve("cat"), Action::Next] {
        session.apply(action).unwrap();
    }
    let view = session.view();
    assert_eq!(Vec::from_iter(view.players.iter().map(|player| player.score)), [0, 0, 40]);
    assert_eq!(view.turn, Some(1));
}

#[test]
fn a_lost_stake_is_the_stakers_whoever_missed_last() {
    let mut session = with_players(Game::Wagers, &["12"], &["Red", "Blue"]).unwrap();
    for action in [Action::stake(50), Action::guess("9"), Action::GiveUp] {
        session.apply(action).unwrap();
    }
    assert_eq!(Vec::from_iter(session.view().players.iter().map(|player| player.score)), [150, 200]);
}

#[test]
fn players_are_two_to_eight_with_names_that_differ() {
    for names in [&["Red"][..], &["Red", "RED"], &["Red", ""], &["1", "2", "3", "4", "5", "6", "7", "8", "9"]] {
        assert_eq!(with_players(Game::Hangman, &["cat"], names).err(), Some(SessionError::Players), "{names:?}");
    }
}

#[test]
fn a_label_is_never_mistaken_for_another_choice() {
    use quizzard_core::{Details, Entry, Game, Options, Session, Spelling};
    let labels = |answer: &str, wrong: &str| {
        let mut details = Details::with_text("Which?");
        details.wrong = vec![wrong.into()];
        let entry = Entry::new(answer, details, &Spelling::default()).unwrap();
        Session::new(Game::Choice, [entry], &Options::default()).unwrap().view().question.labels.concat()
    };
    assert_eq!([labels("2", "1"), labels("C", "A")], ["AB", "12"]);
}

/// Red and Green win a question each, Blue loses one, and then comes a tie-break whose answer is 100.
fn at_a_tie_break() -> Session {
    let mut details = Details::with_text("How many?");
    details.mode = Some(Mode::Estimate);
    details.points = Some(0);
    let tie_break = Entry::new("100", details, &Spelling::default()).unwrap();
    let mut options = Options::default();
    options.players = ["Red", "Blue", "Green"].map(String::from).into();
    let entries = ["ant", "bee", "cat"].map(|answer| entry("?", answer, &[])).into_iter().chain([tie_break]);
    let mut session = Session::new(Game::Quiz, entries, &options).unwrap();
    for answer in ["ant", "no", "cat"] {
        session.apply(Action::solve(answer)).unwrap();
        session.apply(Action::Next).unwrap();
    }
    session
}

#[test]
fn every_level_player_guesses_at_a_tie_break_and_the_nearest_takes_the_higher_place() {
    for (red, green, places) in [
        (Action::solve("80"), Action::solve("110"), [2, 3, 1]),
        (Action::solve("90"), Action::solve("110"), [1, 3, 1]),
        (Action::solve("9000"), Action::GiveUp, [1, 3, 2]),
    ] {
        let mut session = at_a_tie_break();
        assert_eq!(session.view().turn, Some(0));
        session.apply(red).unwrap();
        let view = session.view();
        assert_eq!((view.turn, view.result.answer, view.board.guess, view.result.line), (Some(2), None, None, None));

        session.apply(green).unwrap();
        assert_eq!(session.view().result.answer.as_deref(), Some("100"));
        session.apply(Action::Next).unwrap();
        assert_eq!(Vec::from_iter(session.view().players.iter().map(|player| player.place)), places);
        assert_eq!(Vec::from_iter(session.view().players.iter().map(|player| player.score)), [10, 0, 10]);
    }
}

#[test]
fn a_number_is_no_year_if_its_question_asks_for_an_amount() {
    for (question, closeness) in [
        ("How many steps has the tower?", 96),
        ("In the old tower, how long is the rope?", 96),
        ("What is the height of the peak?", 96),
        ("Wie viele Stufen hat der Turm?", 96),
        ("Combien de marches a la tour ?", 96),
        ("¿Cuántos escalones tiene la torre?", 96),
        ("Quanti gradini ha la torre?", 96),
        ("Quantos degraus tem a torre?", 96),
        ("كم درجة في البرج؟", 96),
        ("When did the plague reach London?", 0),
        ("In which year was How Long first sung?", 0),
        ("When was the height of the plague?", 0),
    ] {
        let mut session = alone(Game::Estimate, entry(question, "1665", &[]));
        session.apply(Action::solve("1600")).unwrap();
        assert_eq!(session.view().result.points, Some(closeness), "{question}");
    }
}

#[test]
fn a_guess_may_have_the_arabic_comma_or_any_name_of_its_unit() {
    let mut details = Details::with_text("How deep?");
    details.unit = Some("metres".into());
    let entry = Entry::new("3.5", details, &Spelling::default()).unwrap();
    for (typed, is_read) in [("3،5", true), ("٣،٥", true), ("3.5 m", true), ("3.5metres", true), ("3.5 ft", false)]
    {
        let mut session = alone(Game::Estimate, entry.clone());
        assert_eq!(session.apply(Action::solve(typed)).is_ok(), is_read, "{typed}");
        assert_eq!(session.view().result.points, is_read.then_some(100), "{typed}");
    }
}
