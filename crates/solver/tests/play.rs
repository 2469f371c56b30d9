//! The computer as guesser and as setter.

use quizzard_core::{Action, Details, Entry, Game, Language, Options, Phase, Session, Spelling, Verdict};
use quizzard_questions::{Pack, offensive_word};
use quizzard_solver::{Board, Dictionary, PatternError, Setter, Solver, play_all};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

fn entries(yaml: &str) -> Vec<Entry> {
    Pack::from_yaml(yaml).unwrap().entries().to_vec()
}

#[test]
fn known_words_are_won_in_any_alphabet() {
    for yaml in [
        "[Ёлка, ёжик, дом, кот]",
        "language: tr\nwords: [Iğdır, İzmir, ılık]",
        "[熊猫, 老虎, 大象]",
        "language: fr\naccents: strict\nwords: [Été, ete, ice cream]",
    ] {
        let entries = entries(yaml);
        let played = play_all(&Dictionary::new(&entries), &entries, || ());
        assert!(played.iter().all(|played| played.won && played.misses <= 2), "{yaml}: {played:?}");
    }
}

#[test]
fn unknown_words_and_phrases_are_played_by_their_letters() {
    let english = Dictionary::english();
    let entries =
        entries("[unreconsidering, overcomplications, the international space station, {text: q, answer: 10}, 猫]");
    let won: Vec<_> = play_all(&english, &entries, || ()).iter().map(|played| played.won).collect();
    assert_eq!(won, [true, true, true, true, false]);
}

#[test]
fn the_same_board_gets_the_same_guess_whatever_came_before() {
    let words: Vec<_> =
        Setter::default().entries().into_iter().filter(|entry| entry.answer().len() == 5).step_by(3).collect();
    let dictionary = Dictionary::new(&words[20..]);
    for (entry, played) in words.iter().zip(play_all(&dictionary, &words, || ())).take(60) {
        assert_eq!(Solver::new(&dictionary).play(entry, &Options::default()), played);
    }
}

#[test]
fn a_round_is_played_as_its_views_would_be_and_with_letters_of_fitting_words() {
    let english = Dictionary::english();
    let mut solver = Solver::new(&english);
    for entry in entries("[jazz, blorft, Crème brûlée, zugzwang, o'clock, {text: q, answer: 1066}]") {
        let played = solver.play(&entry, &Options::default());
        let mut session = Session::new(entry.mode().into(), [entry.clone()], &Options::default()).unwrap();
        if session.view().phase == Phase::Stake {
            session.apply(Action::stake(10)).unwrap();
        }
        for guess in played.guesses {
            let board = Board::from_view(&session.view()).unwrap();
            assert_eq!(Solver::new(&english).guess(&board), Some(guess), "{board:?}");
            let words = solver.words(&board);
            let has_fitting_word = !words.is_empty() && !entry.is_numeric();
            assert!(!has_fitting_word || words.iter().any(|word| word.contains(guess)), "{board:?}");
            session.apply(Action::guess(guess)).unwrap();
        }
        assert_eq!(session.view().phase, Phase::RoundOver);
    }
}

#[test]
fn a_malformed_pattern_is_explained() {
    let parse = |pattern, wrong| Board::parse(pattern, wrong, &Spelling::default());
    assert_eq!(parse("_a4", ""), Err(PatternError::Character("4".into())));
    assert_eq!(parse("cat", ""), Err(PatternError::Length));
    assert_eq!(parse("_a_", "e!"), Err(PatternError::WrongLetter("!".into())));
    assert_eq!(parse("_a_", "A"), Err(PatternError::Contradiction('a')));
    assert_eq!(parse("_A_", "e, o, E").unwrap().lives(), 4);
}

#[test]
fn the_evil_setters_last_word_gives_every_answer_that_it_gave() {
    let (setter, mut changed) = (Setter::default(), 0);
    let words = setter.entries();
    assert!(words.iter().all(|entry| offensive_word(entry.answer(), &Language::ENGLISH).is_none()));
    let mut options = Options::default();
    options.lives = Some(15);
    for seed in 0..40 {
        let rng = &mut rand_chacha::ChaCha8Rng::seed_from_u64(seed);
        let first = words.choose(rng).unwrap();
        let mut session = Session::new(Game::Hangman, [first.clone()], &options).unwrap();
        let (deal, mut steps, mut said) = (session.save_deal(), Vec::new(), Vec::new());
        while session.view().phase == Phase::Guess {
            let action = if rng.random_bool(0.1) {
                Action::solve(session.entry().answer())
            } else {
                Action::guess(rng.random_range('a'..='z'))
            };
            let result = setter.apply(&mut session, action.clone().into());
            steps.extend(result.is_ok().then(|| session.save_step()));
            said.push((action, result, session.view()));
            assert_eq!(Session::restore(&deal, &steps).unwrap().entry().answer(), session.entry().answer());
        }
        let last = words.iter().find(|entry| entry.answer() == session.entry().answer()).unwrap();
        let mut honest = Session::new(Game::Hangman, [last.clone()], &options).unwrap();
        for (action, result, view) in said {
            assert_eq!((honest.apply(action), honest.view()), (result, view), "seed {seed}");
        }
        changed += usize::from(last.answer() != first.answer());
    }
    assert!(changed > 30);
}

#[test]
fn the_engine_refuses_a_secret_that_contradicts_the_round() {
    let entry = |word| Entry::new(word, Details::default(), &Spelling::default()).unwrap();
    let mut session = Session::new(Game::Hangman, [entry("cat"), entry("hat")], &Options::default()).unwrap();
    let verdicts =
        [Action::guess("a"), Action::guess("r"), Action::solve("bat")].map(|action| session.apply(action).unwrap());
    assert_eq!(verdicts, [Verdict::Hit, Verdict::Miss, Verdict::Miss]);
    assert_eq!(
        ["cats", "rat", "act", "aah", "bat", "hat", "map"].map(|word| session.replace_secret(entry(word))),
        [false, false, false, false, false, false, true]
    );
}
