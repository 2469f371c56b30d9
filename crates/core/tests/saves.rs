//! Saved sessions that other rules wrote, or that are damaged.

use quizzard_core::{Action, Details, Entry, Game, Options, Outcome, Phase, RestoreError, Session, Spelling};

/// The deal and the steps of a game of three rounds, in which the first two are won.
fn saved() -> (String, Vec<String>) {
    let entries = ["cat", "dog", "owl"].map(|word| Entry::new(word, Details::default(), &Spelling::default()).unwrap());
    let mut session = Session::new(Game::Hangman, entries, &Options::default()).unwrap();
    let mut steps = Vec::new();
    for action in [Action::solve("cat"), Action::Next, Action::guess("x"), Action::solve("dog"), Action::Next] {
        session.apply(action).unwrap();
        steps.push(session.save_step());
    }
    (session.save_deal(), steps)
}

#[test]
fn a_round_that_other_rules_ended_keeps_its_result() {
    let (deal, _) = saved();
    let step = r#"{"version":2,"step":{"move":{"made":{"guess":"c"},"ending":{"won":true,"points":7}}}}"#;
    let view = Session::restore(&deal, [step]).unwrap().view();
    assert_eq!((view.phase, view.outcome, view.score), (Phase::RoundOver, Some(Outcome::Won), 7));
}

#[test]
fn a_later_version_or_an_unknown_game_is_too_new() {
    let (deal, steps) = saved();
    let newer = steps[0].replace(r#""version":3"#, r#""version":9"#);
    assert_eq!(Session::salvage(&deal, [newer]).unwrap_err(), RestoreError::TooNew(9));
    for field in ["game", "mode"] {
        let deal = deal.replace(&format!(r#""{field}":"hangman""#), &format!(r#""{field}":"chess""#));
        assert!(matches!(Session::restore(&deal, &steps), Err(RestoreError::TooNew(_))), "{field}");
    }
}

#[test]
fn a_damaged_step_costs_only_itself() {
    let (deal, steps) = saved();
    for damaged in 0..steps.len() - 1 {
        let mut steps = steps.clone();
        steps[damaged].truncate(15);
        assert_eq!(Session::restore(&deal, &steps).unwrap_err(), RestoreError::Corrupt);
        let salvaged = Session::salvage(&deal, &steps).unwrap();
        let view = salvaged.value.view();
        assert_eq!((salvaged.lost_rows, view.round, view.score), (1, 3, 110), "step {damaged}");
    }
}
