//! Starting a game and guessing, with and without a long history: `cargo bench --bench history`.

use std::path::Path;
use std::time::{Duration, Instant};

use quizzard_core::{Action, Entry, Game, Options, Session};
use quizzard_questions::{Dealing, Pack};
use quizzard_store::{Origin, Owner, SavedGame, Store};

const HISTORY: usize = 100_000;

fn words(count: usize) -> String {
    let word = |index: usize| index.to_string().bytes().map(|digit| char::from(digit + 49)).collect::<String>();
    (0..count).map(|index| format!("- w{}z\n", word(index))).collect()
}

fn create(store: &Store, entries: &[Entry]) -> SavedGame {
    let session = Session::new(Game::Hangman, entries.iter().cloned(), &Options::default()).unwrap();
    store.create(&Owner::terminal(), session, Origin::Pack, None).unwrap()
}

/// The times of a start, from opening the store to the first view, and of a guess.
fn measure(folder: &Path, yaml: &str) -> [Duration; 2] {
    let (start, owner) = (Instant::now(), Owner::terminal());
    let (store, pack) = (Store::open(folder).unwrap(), Pack::from_yaml(yaml).unwrap());
    let last_seen = |identity: &str| store.last_seen(&owner, identity).unwrap();
    let mut game = create(&store, &Dealing::default().deal_after(pack.entries(), Game::Hangman, 5, last_seen).unwrap());
    let started = start.elapsed();
    store.apply(&mut game, Action::guess("w").into(), Session::apply).stored.unwrap();
    [started, start.elapsed() - started]
}

fn main() {
    let full = tempfile::tempdir().unwrap();
    let store = Store::open(full.path()).unwrap();
    let play = |entries: &[Entry]| {
        let mut game = create(&store, entries);
        for action in [Action::GiveUp, Action::Next].iter().cycle().take(10) {
            store.apply(&mut game, action.clone().into(), Session::apply).stored.unwrap();
        }
    };
    store.batch(|| Pack::from_yaml(&words(HISTORY)).unwrap().entries().chunks(5).for_each(play)).unwrap();
    assert_eq!(store.stats(&Owner::terminal()).unwrap().rounds as usize, HISTORY);
    drop(store);

    // Every word of this pack has been seen, which is the dearest case for dealing.
    let yaml = words(100);
    let run = |_| {
        let empty = tempfile::tempdir().unwrap();
        drop(Store::open(empty.path()).unwrap());
        [measure(empty.path(), &yaml), measure(full.path(), &yaml)]
    };
    let runs: Vec<_> = (0..101).map(run).collect();
    for (index, name) in ["start", "guess"].into_iter().enumerate() {
        let [empty, full] = [0, 1].map(|store| {
            let mut times: Vec<_> = runs.iter().map(|run| run[store][index]).collect();
            *times.select_nth_unstable(runs.len() / 2).1
        });
        println!(
            "{name}: {empty:.2?} empty, {full:.2?} with {HISTORY} rounds: {:.2} times (target 2)",
            full.div_duration_f64(empty)
        );
    }
}
