//! Chips, nudges, a hidden clue and survival.

use quizzard_core::{Action, Details, Difficulty, Entry, Game, Options, Phase, Session, Spelling, Stakes, View, Way};

fn entry(answer: &str) -> Entry {
    Entry::new(answer, Details::with_text("clue"), &Spelling::default()).unwrap()
}

fn session(game: Game, answers: &[&str], change: impl FnOnce(&mut Options)) -> Session {
    let mut options = Options::default();
    options.rounds = Some(answers.len());
    options.stakes = Stakes::Balance;
    change(&mut options);
    Session::new(game, answers.iter().map(|answer| entry(answer)), &options).unwrap()
}

fn play<const N: usize>(session: &mut Session, actions: [Action; N]) -> View {
    for action in actions {
        session.apply(action).unwrap();
    }
    session.view()
}

#[test]
fn a_pass_spends_the_lowest_chip_and_all_five_come_back() {
    let mut session =
        session(Game::Mixed, &["1", "a", "2", "3", "4", "5", "6"], |options| options.stakes = Stakes::Chips);
    assert_eq!(play(&mut session, [Action::stake(20), Action::GiveUp, Action::Next]).chips, None);
    for due in [&[10, 30, 40, 50][..], &[30, 40, 50], &[40, 50], &[50], &[10, 20, 30, 40, 50]] {
        let view = play(&mut session, [Action::GiveUp, Action::Next]);
        assert_eq!((view.chips.as_deref(), view.score, view.staking.fresh_start), (Some(due), 0, None));
    }
}

#[test]
fn with_no_stakes_a_win_in_any_game_adds_the_entrys_points() {
    let mut details = Details::with_text("clue");
    details.points = Some(7);
    let entries = [entry("cat"), Entry::new("12", details, &Spelling::default()).unwrap()];
    let mut options = Options::default();
    options.stakes = Stakes::None;
    let mut session = Session::new(Game::Mixed, entries, &options).unwrap();
    assert_eq!(play(&mut session, [Action::solve("cat"), Action::Next, Action::solve("12")]).score, 17);
}

#[test]
fn a_nudge_goes_by_the_boards_sign_and_point() {
    for (answer, action, text, go) in [
        ("8,849", Action::solve("9000"), "9000", Way::Lower),
        ("3.14", Action::solve("300"), "3.00", Way::Higher),
        ("3.14", Action::solve("31.0"), "3.10", Way::Higher),
        ("-89", Action::solve("95"), "-95", Way::Higher),
        ("-89", Action::solve("-50"), "-50", Way::Lower),
        ("7", Action::guess("4"), "4", Way::Higher),
    ] {
        let mut session = session(Game::Wagers, &[answer], |options| options.nudge = Some(true));
        let nudges = play(&mut session, [Action::stake(1), action]).staking.nudges;
        assert_eq!((nudges[0].text.as_str(), nudges[0].go), (text, go), "{answer}");
    }
    let mut session = session(Game::Wagers, &["41"], |options| options.nudge = Some(true));
    assert_eq!(play(&mut session, [Action::stake(1), Action::guess("7")]).staking.nudges, []);
}

#[test]
fn a_hidden_clue_shows_once_the_round_is_over() {
    let mut session = session(Game::Hangman, &["cat"], |options| options.hide_clue = true);
    assert!(session.view().question.clue_hidden);
    let view = play(&mut session, [Action::GiveUp]);
    assert_eq!((view.text.as_deref(), view.question.clue_hidden), (Some("clue"), false));
}

#[test]
fn in_survival_lives_carry_over_and_a_win_gives_one_back() {
    let mut session = session(Game::Hangman, &["a", "b", "c", "d", "e"], |options| options.survival = true);
    let misses = ["x", "y", "z"].map(Action::guess);
    play(&mut session, misses);
    for (answer, lives) in [("a", 4), ("b", 5), ("c", 6), ("d", 6)] {
        assert_eq!(play(&mut session, [Action::guess(answer), Action::Next]).lives, lives);
    }
    let view = play(&mut session, [Action::GiveUp, Action::Next]);
    assert_eq!((view.phase, view.run, view.score), (Phase::Finished, Some(4), 30 + 40 + 50 + 60));
}

#[test]
fn survival_goes_from_easy_to_hard_and_a_large_pack_gets_there_soon() {
    let levels = |count: usize| {
        let graded = |number: usize| {
            let mut details = Details::default();
            details.difficulty = Some([Difficulty::Hard, Difficulty::Medium, Difficulty::Easy][number % 3]);
            Entry::new(&format!("a{number}"), details, &Spelling::default()).unwrap()
        };
        let mut options = Options::default();
        options.survival = true;
        let mut session = Session::new(Game::Hangman, (0..count).map(graded), &options).unwrap();
        let mut initials = String::new();
        while session.view().phase != Phase::Finished {
            initials += &session.entry().details().difficulty.unwrap().to_string()[..1];
            play(&mut session, [Action::guess("a"), Action::Next]);
        }
        initials
    };
    assert_eq!(levels(21), "eeeeeeemmmmmmmhhhhhhh");
    assert_eq!((&levels(150)[..20], levels(150).len()), ("eeeeemmmmmmmmmmhhhhh", 150));
}

#[test]
fn only_the_options_that_change_a_game_set_its_scores_apart() {
    let all = |options: &mut Options| {
        options.stakes = Stakes::Chips;
        options.nudge = Some(true);
        options.hide_clue = true;
    };
    assert_eq!(session(Game::Hangman, &["a"], all).variant(), ["hide-clue"]);
    assert_eq!(session(Game::Wagers, &["1"], all).variant(), ["chips", "nudge"]);
    assert!(session(Game::Estimate, &["1"], all).variant().is_empty());
}

#[test]
fn the_stakes_are_chips_with_nudges_unless_a_balance_or_the_classic_rules_are_asked_for() {
    let start = |change: fn(&mut Options)| {
        let mut options = Options::default();
        change(&mut options);
        let view = Session::new(Game::Wagers, [entry("41")], &options).unwrap().view();
        (view.chips.is_some(), view.score, view.staking.nudges_on)
    };
    assert_eq!(start(|_| ()), (true, 0, true));
    assert_eq!(start(|options| options.nudge = Some(false)), (true, 0, false));
    assert_eq!(start(|options| options.stakes = Stakes::Balance), (false, 200, false));
    assert_eq!(start(|options| options.classic = true), (false, 200, false));
}
