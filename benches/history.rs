//! Starting plain Hangman and guessing, with and without a long history: `cargo bench --bench history`.

use std::path::Path;
use std::time::{Duration, Instant};

use quizzard_core::{Action, Entry, Game, Options, Order, Session};
use quizzard_dealer::{Dealt, Supply};
use quizzard_questions::Pack;
use quizzard_store::{Origin, Owner, Store};

const HISTORY: usize = 100_000;
const RUNS: usize = 101;

fn words(count: usize) -> String {
    let word = |index: usize| index.to_string().bytes().map(|digit| char::from(digit + 49)).collect::<String>();
    (0..count).map(|index| format!("- w{}z\n", word(index))).collect()
}

/// The times of a start, from opening the store to the first view, and of a guess.
fn measure(folder: &Path) -> [Duration; 2] {
    let start = Instant::now();
    let (store, library, owner) = (Store::open(folder).unwrap(), quizzard_content::library(), Owner::terminal());
    let supply = Supply::from_library(&library).after(&owner, &store);
    let Ok(Dealt::New { session, origin }) = supply.deal(&Order::default()) else { panic!("it was not dealt") };
    let mut game = store.create(&owner, session, origin, None).unwrap();
    let started = start.elapsed();
    store.apply(&mut game, Action::guess("e").into(), Session::apply).stored.unwrap();
    [started, start.elapsed() - started]
}

/// Every built-in word is among its rounds, which is the dearest case for dealing.
fn fill(folder: &Path) {
    let mut entries = quizzard_content::library().entries("all", Some(Game::Hangman)).unwrap();
    entries.extend_from_slice(Pack::from_yaml(&words(HISTORY - entries.len())).unwrap().entries());
    let store = Store::open(folder).unwrap();
    let lose = |entries: &[Entry]| {
        let session = Session::new(Game::Hangman, entries.iter().cloned(), &Options::default()).unwrap();
        let mut game = store.create(&Owner::terminal(), session, Origin::Pack, None).unwrap();
        for action in [Action::GiveUp, Action::Next].iter().cycle().take(10) {
            store.apply(&mut game, action.clone().into(), Session::apply).stored.unwrap();
        }
    };
    store.batch(|| entries.chunks(5).for_each(lose)).1.unwrap();
    assert_eq!(store.stats(&Owner::terminal()).unwrap().rounds as usize, HISTORY);
}

fn main() {
    let full = tempfile::tempdir().unwrap();
    fill(full.path());
    let run = |_| {
        let empty = tempfile::tempdir().unwrap();
        drop(Store::open(empty.path()).unwrap());
        [measure(empty.path()), measure(full.path())]
    };
    let runs: Vec<_> = (0..RUNS).map(run).collect();
    for (index, name) in ["start", "guess"].into_iter().enumerate() {
        let [empty, full] = [0, 1].map(|store| {
            let mut times: Vec<_> = runs.iter().map(|run| run[store][index]).collect();
            *times.select_nth_unstable(RUNS / 2).1
        });
        let ratio = full.div_duration_f64(empty);
        println!("{name}: {empty:.2?} empty, {full:.2?} with {HISTORY} rounds: {ratio:.2} times (target 2)");
    }
}
