//! The solver's strength and speed: `cargo bench --bench strength -- ALL KNOWN UNKNOWN`, each the
//! full path of a list with one lower-case word a line.

use std::time::Instant;
use std::{env, fs};

use quizzard_core::{Details, Entry, Spelling};
use quizzard_solver::{Board, Dictionary, Solver, play_all};

fn read(path: &str) -> Vec<Entry> {
    let entry = |word| Entry::new(word, Details::default(), &Spelling::default()).unwrap();
    fs::read_to_string(path).unwrap().lines().map(entry).collect()
}

fn measure(name: &str, known: &[Entry], secrets: &[Entry]) -> f64 {
    let start = Instant::now();
    let won = play_all(&Dictionary::new(known), secrets, || ()).iter().filter(|played| played.won).count();
    let seconds = start.elapsed().as_secs_f64();
    println!("{name}: won {:.2}% of {} in {seconds:.2} s", 100.0 * won as f64 / secrets.len() as f64, secrets.len());
    seconds
}

/// Guesses the letter in the most words, filtering the list afresh for each game.
fn baseline(words: &[&[u8]], secret: &[u8]) -> bool {
    let bits = |word: &[u8]| word.iter().fold(0_u32, |bits, letter| bits | 1 << (letter - b'a'));
    let mut left: Vec<_> =
        words.iter().filter(|word| word.len() == secret.len()).map(|word| (*word, bits(word))).collect();
    let (mut tried, wanted) = (0, bits(secret));
    while wanted & !tried != 0 && (tried & !wanted).count_ones() < 6 {
        let count = |letter: &u8| left.iter().filter(|(_, bits)| bits & !tried & 1 << letter != 0).count();
        let letter = (0..26).max_by_key(count).unwrap();
        tried |= 1 << letter;
        left.retain(|(word, _)| word.iter().zip(secret).all(|(a, b)| (*a == b'a' + letter) == (*b == b'a' + letter)));
    }
    wanted & !tried == 0
}

fn main() {
    let start = Instant::now();
    let english = Dictionary::english();
    let loading = start.elapsed();
    let first_move = |pattern: &str| {
        let start = Instant::now();
        Solver::new(&english).guess(&Board::parse(pattern, "", &Spelling::default()).unwrap());
        (start.elapsed(), pattern.to_owned())
    };
    let slowest = (2..16).map(|length| first_move(&"_".repeat(length))).chain([first_move("zq___x")]).max().unwrap();
    println!("loading English: {loading:.1?}; slowest first move: {:.1?}, on {}", slowest.0, slowest.1);

    let lists: Vec<_> =
        env::args().skip(1).filter(|argument| !argument.starts_with("--")).map(|path| read(&path)).collect();
    let [all, known, unknown] = &lists[..] else { return println!("name three word lists to measure strength") };
    let seconds = measure("known words", all, all);
    measure("unknown words", known, unknown);
    let (start, words) = (Instant::now(), Vec::from_iter(all.iter().map(|entry| entry.answer().as_bytes())));
    let won = words.iter().filter(|secret| baseline(&words, secret)).count();
    let slow = start.elapsed().as_secs_f64();
    println!(
        "baseline: won {:.2}% in {slow:.1} s, {:.1} times as long",
        100.0 * won as f64 / words.len() as f64,
        slow / seconds
    );
}
