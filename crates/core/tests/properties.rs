//! Seeded random play.

use quizzard_core::{
    Accents, Action, ActionKind, Details, Difficulty, Entry, Game, Input, Mode, Options, Outcome, Phase, Session,
    Spelling, Stakes, View,
};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const LANGUAGES: [&str; 16] =
    ["", "en", "fr", "de", "es", "tr", "da", "vi", "el", "ru", "ar", "hi", "th", "zh", "ja", "ko"];
const SCRIPTS: [&str; 10] = [
    "abeEIİıñßæœøłǆﬁệ\u{301} -'_7",
    "σςΣάΐοΩ ",
    "йиёЕїж-",
    "اأبةيى\u{64e}ﻻ ",
    "कखिा्ष़ॐ\u{200d}",
    "เกน้ำๆ",
    "猫々かガーヶ",
    "곰양ㄱ가",
    "0123٤५,._-",
    "👩\u{200d}🚀a1\u{ad}\u{fe0f}\u{20e3}",
];

fn text(rng: &mut ChaCha8Rng, length: usize) -> String {
    let chars: Vec<char> = SCRIPTS.choose(rng).unwrap().chars().collect();
    (0..length).map(|_| *chars.choose(rng).unwrap()).collect()
}

fn entry(rng: &mut ChaCha8Rng) -> Entry {
    loop {
        let accents = *[Accents::Lenient, Accents::Strict].choose(rng).unwrap();
        let spelling = Spelling::new(LANGUAGES.choose(rng).unwrap().parse().ok(), accents);
        let mut details = Details::with_text("clue");
        details.hint = rng.random_bool(0.5).then(|| "hint".into());
        details.difficulty = [Difficulty::Easy, Difficulty::Hard].choose(rng).copied();
        details.within = rng.random_bool(0.2).then(|| "7".into());
        details.wrong = Vec::from_iter(rng.random_bool(0.3).then(|| "wrong".into()));
        details.mode =
            [Mode::Hangman, Mode::Wagers, Mode::Estimate].choose(rng).copied().filter(|_| rng.random_bool(0.3));
        let length = rng.random_range(1..9);
        if let Ok(entry) = Entry::new(&text(rng, length), details, &spelling) {
            return entry;
        }
    }
}

fn action(rng: &mut ChaCha8Rng) -> (Action, ActionKind) {
    match rng.random_range(0..40) {
        0 => (Action::GiveUp, ActionKind::GiveUp),
        1..4 => (Action::Hint, ActionKind::Hint),
        4..8 => (Action::Next, ActionKind::Next),
        8..10 => (Action::stake(rng.random_range(0..260)), ActionKind::Stake),
        10..12 => (Action::stake(10 * rng.random_range(0..7)), ActionKind::Stake),
        16 => (Action::Back { index: 0 }, ActionKind::Back),
        17 => (Action::solve("wrong"), ActionKind::Solve),
        12..16 => (Action::solve(text(rng, 3)), ActionKind::Solve),
        _ => (Action::guess(text(rng, 1)), ActionKind::Guess),
    }
}

fn options(rng: &mut ChaCha8Rng) -> Options {
    let mut options = Options::default();
    options.rounds = Some(rng.random_range(1..9));
    options.lives = rng.random_bool(0.3).then(|| rng.random_range(1..9));
    options.stakes = *[Stakes::Balance, Stakes::Chips, Stakes::None].choose(rng).unwrap();
    options.classic = rng.random();
    options.blind = rng.random();
    options.nudge = Some(rng.random());
    options.hide_clue = rng.random();
    options.survival = rng.random_bool(0.3);
    options.players = ["A", "B", "C"].into_iter().take(*[0, 0, 2, 3].choose(rng).unwrap()).map(String::from).collect();
    options
}

/// The sum of everyone's scores.
fn total(view: &View) -> i64 {
    if view.players.is_empty() {
        view.score as i64
    } else {
        view.players.iter().map(|player| player.score as i64).sum()
    }
}

fn staked(entry: &Entry) -> Session {
    let mut session = Session::new(entry.mode().into(), [entry.clone()], &Options::default()).unwrap();
    if session.view().phase == Phase::Stake {
        session.apply(Action::stake(10)).unwrap();
    }
    session
}

#[test]
fn every_game_ends_a_refusal_changes_nothing_and_a_restored_game_goes_on_alike() {
    for seed in 0..300 {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let (game, options) = (*Game::ALL.choose(rng).unwrap(), options(rng));
        let mut session = Session::new(game, std::iter::repeat_with(|| entry(rng)), &options).unwrap();
        let (deal, mut steps, mut twin) = (session.save_deal(), Vec::new(), session.clone());
        for step in 0.. {
            let before = session.view();
            if before.phase == Phase::Finished {
                let added: i64 =
                    before.summary.iter().flatten().map(|round| round.points + round.fresh_start as i64).sum();
                let start = before.starting_score.unwrap() as i64 * before.players.len().max(1) as i64;
                assert_eq!(start + added, total(&before), "seed {seed}");
                break;
            }
            assert!(step < 5_000, "seed {seed} never ends");
            let (mut action, mut kind) = action(rng);
            if rng.random_bool(0.05) {
                (action, kind) = (Action::solve(session.entry().answer()), ActionKind::Solve);
            }
            let result = session.apply(action.clone());
            let (accepted, after) = (result.is_ok(), session.view());
            assert_eq!((twin.apply(action), twin.view()), (result, after.clone()), "seed {seed}");
            if accepted {
                steps.push(session.save_step());
                twin = Session::restore(&deal, &steps).unwrap();
                assert_eq!(twin.view(), after, "seed {seed}");
            }
            assert_eq!(accepted, after != before, "seed {seed}");
            assert!(!accepted || before.actions.contains(&kind), "seed {seed}: {kind:?} was not offered");
            if accepted && kind == ActionKind::Next {
                assert_eq!(before.last, after.phase == Phase::Finished, "seed {seed}");
            }
            if kind != ActionKind::Next {
                assert_eq!(total(&after) - total(&before), after.result.points.filter(|_| accepted).unwrap_or(0));
            }
        }
    }
}

#[test]
fn any_accepted_answer_can_be_won_from_the_keyboard_or_by_typing_it() {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    for _ in 0..2_000 {
        let entry = entry(rng);
        if !entry.mode().input().has_board() {
            continue;
        }
        let mut typed = Session::new(Game::Typed, [entry.clone()], &Options::default()).unwrap();
        typed.apply(Action::solve(entry.answer())).unwrap();
        assert_eq!(typed.view().outcome, Some(Outcome::Won), "{entry:?}");

        let mut session = staked(&entry);
        let keyboard = session.view().board.keys.unwrap();
        for key in entry.cells().filter_map(|(_, key)| key) {
            assert!(keyboard.is_empty() || keyboard.iter().any(|k| k.key == key), "{key} for {entry:?}");
            let _ = session.apply(Action::guess(key));
        }
        let view = session.view();
        assert_eq!((view.outcome, view.board.misses.len()), (Some(Outcome::Won), 0), "{entry:?}");

        let mut session = staked(&entry);
        session.apply(Action::solve(entry.answer())).unwrap();
        assert_eq!(session.view().outcome, Some(Outcome::Won), "{entry:?}");
    }
}

#[test]
fn in_every_game_answers_of_one_shape_with_the_same_hits_look_alike_until_the_round_ends() {
    let rng = &mut ChaCha8Rng::seed_from_u64(2);
    for _ in 0..600 {
        let (game, options) = (*Game::ALL.choose(rng).unwrap(), options(rng));
        let mode = *game.modes().choose(rng).unwrap();
        // A sitting shows a new entry's answer at once, so it is one that is due, and is typed, that must not.
        let mode = if game == Game::Learn { Mode::Typed } else { mode };
        let input = mode.input();
        // The two answers differ only in characters that are never guessed.
        let (guessed, secret) = if input == Input::Letters { ("abcdef", "wxyzß") } else { ("01234", "56789") };
        let (guessed, secret): (Vec<char>, Vec<char>) = (guessed.chars().collect(), secret.chars().collect());
        let mut pair = ["one", "two"].map(|name| (name, String::new()));
        for cell in 0..6 {
            let shared =
                [guessed[0], guessed[1], ' '].choose(rng).copied().filter(|_| cell > 0 && rng.random_bool(0.7));
            for (_, answer) in &mut pair {
                answer.push(shared.or(secret.choose(rng).copied()).unwrap());
            }
        }
        // With no board, not even the length shows.
        if !input.has_board() {
            pair[1].1.push('7');
        }
        let both = pair.clone().map(|(_, answer)| answer);
        let mut pair = pair.map(|(name, answer)| {
            let is_unseen = options.hide_clue && input == Input::Letters;
            let mut details = Details::with_text(if is_unseen { name } else { "clue" });
            (details.hint, details.note, details.source) = (Some(name.into()), Some(name.into()), Some(name.into()));
            details.accept = vec![name.into()];
            details.wrong = both.to_vec();
            details.mode = Some(mode);
            details.within = Some(answer.clone()).filter(|_| input != Input::Letters);
            let entries = [Entry::new(&answer, details, &Spelling::default()).unwrap()];
            match game {
                Game::Learn => Session::sitting(Default::default(), &entries, &[]).unwrap(),
                _ => Session::new(game, entries, &options).unwrap(),
            }
        });
        for _ in 0..10 {
            let view = pair[0].view();
            if view.phase == Phase::RoundOver {
                break;
            }
            assert_eq!(view, pair[1].view());
            let action =
                view.staking.suggested_stake.map_or(Action::guess(*guessed.choose(rng).unwrap()), Action::stake);
            assert_eq!(pair[0].apply(action.clone()), pair[1].apply(action));
        }
    }
}
