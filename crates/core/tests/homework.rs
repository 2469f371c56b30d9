//! A game's mark, and coming back to it from a bookmark.

use quizzard_core::{Action, Details, Entry, Game, Options, Phase, Session, Spelling, Stakes};

fn entry(answer: &str, points: u32) -> Entry {
    let mut details = Details::with_text(format!("Which is {}?", answer.len()));
    details.points = Some(points);
    Entry::new(answer, details, &Spelling::default()).unwrap()
}

/// The mark once each round has been given one of the `answers`.
fn mark(game: Game, entries: Vec<Entry>, answers: &[&str]) -> u64 {
    let mut session = Session::new(game, entries, &Options::default()).unwrap();
    for &answer in answers {
        session.apply(if answer.is_empty() { Action::GiveUp } else { Action::solve(answer) }).unwrap();
        session.apply(Action::Next).unwrap();
    }
    session.mark()
}

#[test]
fn a_mark_counts_rounds_points_or_closeness() {
    let words = || vec![entry("cat", 10), entry("bird", 30), entry("horse", 0)];
    assert_eq!(mark(Game::Hangman, words(), &["cat"]), 33);
    assert_eq!(mark(Game::Hangman, words(), &["cat", "", "horse"]), 67);
    assert_eq!(mark(Game::Quiz, words(), &["", "bird", ""]), 75);
    assert_eq!(mark(Game::Estimate, vec![entry("100", 1), entry("40", 1)], &["50", "40"]), 75);
    assert_eq!(mark(Game::Quiz, vec![entry("cat", 0)], &["cat"]), 0);
}

#[test]
fn only_a_game_without_a_fault_gets_100() {
    assert_eq!(mark(Game::Quiz, vec![entry("cat", 1000), entry("bird", 1)], &["cat", ""]), 99);
    assert_eq!(mark(Game::Quiz, vec![entry("cat", 1000), entry("bird", 1)], &["cat", "bird"]), 100);
}

#[test]
fn a_bookmark_opens_every_round_as_it_was_and_a_round_takes_at_most_15_characters() {
    let entries: Vec<_> = (0..60).map(|index| entry(if index % 3 == 0 { "cat" } else { "12" }, 10)).collect();
    let ways = [(Stakes::Balance, false), (Stakes::Chips, false), (Stakes::None, false), (Stakes::Balance, true)];
    for (stakes, survival) in ways {
        let mut options = Options::default();
        options.rounds = Some(entries.len());
        options.stakes = stakes;
        options.survival = survival;
        let dealt = Session::new(Game::Mixed, entries.clone(), &options).unwrap();
        let mut session = dealt.clone();
        while session.view().phase != Phase::Finished {
            let (view, bookmark) = (session.view(), session.bookmark());
            let opened = dealt.clone().open_at(&bookmark).unwrap();
            assert_eq!((opened.view(), opened.mark()), (view.clone(), session.mark()), "{bookmark}");
            assert!(bookmark.split(' ').all(|round| round.len() < 15), "{bookmark}");

            let stake = view.chips.and_then(|chips| chips.last().copied()).or(view.staking.max_stake);
            let misses = [Action::guess("x"), Action::guess("y"), Action::guess("9")];
            let last = if view.round % 7 == 6 { Action::GiveUp } else { Action::solve(session.entry().answer()) };
            for action in stake.map(Action::stake).into_iter().chain(misses).chain([last, Action::Next]) {
                let _ = session.apply(action);
            }
        }
    }
}

#[test]
fn a_damaged_bookmark_is_refused() {
    let dealt = Session::new(Game::Hangman, [entry("cat", 1), entry("bird", 1)], &Options::default()).unwrap();
    for bookmark in ["", "x", "0 ", "0 é", "0 w", "0 w60 w60"] {
        assert!(dealt.clone().open_at(bookmark).is_err(), "{bookmark}");
    }
}
