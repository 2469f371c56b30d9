//! Seeded random packs and damaged files.

use std::{env, fs};

use quizzard_core::{Details, Entry, Mode, Spelling};
use quizzard_import::{Format, ReadOptions, Report};
use quizzard_questions::{Pack, append_entry};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const PIECES: [&str; 44] = [
    "a", "no", "null", "007", "3.10", "é", "猫", "🚀", " ", ": ", " #", "- ", "'", "\"", "\\", "[", "]", "{", "}", ",",
    ";", "&a", "*a", "!", "|", ">", "%", "@", "?", "---", "\n", "\t", "\r", "<", "</", "=", "::", "#", "{{c", "\u{1b}",
    "sep=", "answer", "words:", "<<: ",
];

fn text(rng: &mut ChaCha8Rng) -> String {
    (0..rng.random_range(1..6)).map(|_| *PIECES.choose(rng).unwrap()).collect()
}

fn entry(rng: &mut ChaCha8Rng) -> Entry {
    loop {
        let mut details = Details::default();
        for field in [&mut details.text, &mut details.hint, &mut details.unit, &mut details.note] {
            *field = rng.random_bool(0.4).then(|| text(rng));
        }
        details.accept = (0..rng.random_range(0..3)).map(|_| text(rng)).collect();
        details.mode = rng.random_bool(0.2).then_some(Mode::Wagers);
        if let Ok(entry) = Entry::new(&text(rng), details, &Spelling::default()) {
            return entry;
        }
    }
}

fn contents(entries: &[Entry]) -> Vec<String> {
    let content = |entry: &Entry| {
        let Details { text, hint, unit, note, accept, .. } = entry.details();
        format!("{:?}", (entry.answer(), entry.mode(), text, hint, unit, note, accept))
    };
    entries.iter().map(content).collect()
}

#[test]
fn what_is_written_or_appended_reads_back_the_same() {
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    for _ in 0..300 {
        let mut entries: Vec<_> = (0..rng.random_range(1..4)).map(|_| entry(rng)).collect();
        let yaml = Pack::new("Title", Spelling::default(), entries.clone()).to_yaml();
        assert_eq!(contents(Pack::from_yaml(&yaml).unwrap().entries()), contents(&entries), "{yaml}");

        entries.push(entry(rng));
        let yaml = append_entry(yaml.as_bytes(), entries.last().unwrap()).unwrap();
        assert_eq!(contents(Pack::from_yaml(&yaml).unwrap().entries()), contents(&entries), "{yaml}");
    }
}

#[test]
fn an_entry_can_be_appended_to_a_pack_of_any_layout() {
    let owl = Entry::new("owl", Details::default(), &Spelling::default()).unwrap();
    for yaml in [
        "[cat]",
        "questions: [cat]",
        "words: [cat]  # mine",
        "   - cat",
        "questions:\nwords:\n- cat\n",
        "mode: wagers\nquestions:\n    - {text: q, answer: 1}\n...\n",
    ] {
        let grown = append_entry(yaml.as_bytes(), &owl).unwrap();
        let pack = Pack::from_yaml(&grown).unwrap();
        assert!(pack.entries().len() == 2 && pack.entries().iter().any(|entry| entry.answer() == "owl"), "{grown}");
    }
}

/// `MUTATIONS=1000000` makes this a longer hunt.
#[test]
fn a_damaged_file_never_panics_and_is_playable_or_explained() {
    let mut paths: Vec<_> = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures"))
        .unwrap()
        .map(|file| file.unwrap().path())
        .collect();
    paths.sort();
    let files: Vec<_> = paths
        .iter()
        .map(|path| (path, fs::read(path).unwrap()))
        .filter(|(_, bytes)| bytes.len() < 2_000 || bytes.starts_with(b"PK"))
        .collect();
    let formats: Vec<Format> = Format::names().map(|name| name.parse().unwrap()).collect();
    for seed in 0..env::var("MUTATIONS").map_or(3_000, |count| count.parse().unwrap()) {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let (path, mut bytes) = files.choose(rng).unwrap().clone();
        for _ in 0..rng.random_range(1..6) {
            let start = rng.random_range(0..=bytes.len());
            let end = bytes.len().min(start + rng.random_range(0..8));
            let patch = if rng.random_bool(0.1) { vec![rng.random()] } else { text(rng).into_bytes() };
            bytes.splice(start..end, patch);
        }
        let mut options = ReadOptions::default();
        (options.advise, options.swap) = (true, rng.random_bool(0.1));
        options.format = rng.random_bool(0.2).then(|| *formats.choose(rng).unwrap());
        let report = Report::of_bytes(path, &bytes, &options);
        assert!(!report.pack.entries().is_empty() || report.first_error().is_some(), "seed {seed}");
        assert!(!report.problems.iter().any(|problem| problem.message.contains(char::is_control)), "seed {seed}");
    }
}
