//! Settling a table's columns by their keys. What is read must follow from what is shown.

use std::fs;
use std::path::Path;

use quizzard_import::{ReadOptions, Report};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::entries;

const KEYS: [&str; 16] = [
    "answer", "answer", "answer", "text", "text", "option", "option", "", "", "wrong", "hint", "category", "section",
    "points", "accept", "image",
];
const TABLES: [&str; 7] = [
    "Rd,Round name,Category,Type,Question,A,B,C,Key,Value\n1,Sky,Space,MC,Red planet?,Io,Mars,Titan,B,100\n\
     ,,Pets,T/F,Cats purr?,Yes,No,,A,200\n2,Sea,Fish,Typed,Which leaps?,cod,eel,salmon,C,300",
    "Red planet?,Io,Mars,Titan,2\nA young goat?,kid,foal,calf,1\nFrozen water?,fog,dew,ice,3",
    "Question,Answer,Option 1,Option 2,Unit,Level\nLegs of a biped?,2,4,6,legs,easy\nSides of a square?,4,3,5,sides,hard",
    "Word,Meaning,Hint,Word,Meaning,Hint\nchat,cat,purrs,vache,cow,moos\nchien,dog,barks,,,",
    "Week 1,Week 2,Week 3\nisland,muscle,queue\nknight,rhyme,",
    "Red planet?`Mars`Ares\nA young goat?`kid\nFrozen water?`ice`hail`frost",
    "Question,Answer,Wrong,Photo\nWho purrs?,cat,dog; cow,a.png\nWho hoots?,owl,hen,b.png",
];

fn with_keys(options: &ReadOptions, keys: &[&str]) -> ReadOptions {
    let mut options = options.clone();
    options.other_columns = (1..).zip(keys.iter().map(|&key| key.to_owned())).collect();
    options
}

fn shown_keys(report: &Report) -> Vec<&'static str> {
    report.readings[0].columns.iter().map(|column| column.key.unwrap_or_default()).collect()
}

fn read(table: &str, keys: &[&str]) -> Report {
    Report::of_bytes("t.csv".as_ref(), table.as_bytes(), &with_keys(&ReadOptions::default(), keys))
}

/// The options that a person has after a few changes to the `layout`, made in any of the ways that there are.
fn changed(layout: &ReadOptions, mut keys: Vec<&'static str>, rng: &mut ChaCha8Rng) -> ReadOptions {
    let mut options = layout.clone();
    let width = keys.len();
    for _ in 0..rng.random_range(1..4) {
        let (column, key) = (rng.random_range(0..width), *KEYS.choose(rng).unwrap());
        keys[column] = key;
        options.other_columns.insert(column + 1, key.to_owned());
    }
    match rng.random_range(0..5) {
        0 => options.answer_column = Some(rng.random_range(1..=width).to_string()),
        1 => (options.answer_column, options.text_column) = (None, None),
        2 => options.swap = true,
        _ => options = with_keys(&options, &keys),
    }
    options
}

#[test]
fn the_same_shown_keys_always_give_the_same_entries() {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures")).unwrap();
    let mut files: Vec<_> =
        folder.map(|file| file.unwrap().path()).map(|path| (fs::read(&path).unwrap(), path)).collect();
    files.retain(|(bytes, path)| bytes.len() < 20_000 && !path.to_string_lossy().contains("expected"));
    files.sort();
    files.extend(TABLES.map(|table| (table.into(), "t.csv".into())));
    let mut faults = Vec::new();
    let mut compared = 0;
    for (bytes, path) in &files {
        let read = |options: &ReadOptions| {
            // Naming the language saves guessing it at every reading.
            let mut options = options.clone();
            options.language = "en".parse().ok();
            Report::of_bytes(Path::new(path), bytes, &options)
        };
        let first_sight = read(&ReadOptions::default());
        let Some(likeliest) = first_sight.readings.first() else { continue };
        let layout = likeliest.options(&ReadOptions::default());
        let keys = shown_keys(&first_sight);
        let rng = &mut ChaCha8Rng::seed_from_u64(bytes.len() as u64);
        let paths_taken = (0..keys.len().pow(2).min(16)).map(|_| changed(&layout, keys.clone(), rng));
        for options in paths_taken.chain([ReadOptions::default(), layout.clone()]) {
            let report = read(&options);
            if report.readings.is_empty() || report.is_unclear() {
                continue;
            }
            let shown = shown_keys(&report);
            let mut given_back = with_keys(&report.readings[0].options(&ReadOptions::default()), &shown);
            let with_names = read(&given_back);
            (given_back.answer_column, given_back.text_column) = (None, None);
            // With nothing but keys, a table that is in doubt stays so until a layout is named.
            for again in [with_names, read(&given_back)].into_iter().filter(|again| !again.is_unclear()) {
                compared += 1;
                if shown_keys(&again) != shown || again.pack.to_yaml() != report.pack.to_yaml() {
                    let (one, other) = (entries(&report), entries(&again));
                    faults.push(format!("{path:?} {shown:?} {one:?}\n  then {:?} {other:?}", shown_keys(&again)));
                }
            }
        }
    }
    faults.dedup();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(compared > 500, "{compared}");
}

#[test]
fn a_key_column_that_is_made_the_answer_gives_the_option_that_it_names() {
    let due = ["Mars ~Io ~Titan", "kid ~foal ~calf"];
    for table in [
        "Question,A,B,C,Key\nRed planet?,Io,Mars,Titan,B\nA young goat?,kid,foal,calf,A",
        "Question,A,B,C,Key\nRed planet?,Io,Mars,Titan,2\nA young goat?,kid,foal,calf,1",
        "Question,First,Second,Third,Right\nRed planet?,Io,Mars,Titan,2\nA young goat?,kid,foal,calf,1",
        "Red planet?,Io,Mars,Titan,b\nA young goat?,kid,foal,calf,a",
    ] {
        for others in [["option"; 3], [""; 3], ["answer", "", ""], ["", "wrong", "wrong"]] {
            let report = read(table, &["text", others[0], others[1], others[2], "answer"]);
            assert_eq!(entries(&report), due, "{table} {others:?}");
            assert_eq!(shown_keys(&report), ["text", "option", "option", "option", "answer"]);
        }
    }
}

#[test]
fn the_first_options_number_does_not_stop_letters_from_being_read() {
    let mut options = ReadOptions::default();
    options.first_option = Some(1);
    let report = Report::of_bytes("t.csv".as_ref(), b"Question,A,B,Answer\nRed planet?,Io,Mars,B", &options);
    assert_eq!(entries(&report), ["Mars ~Io"]);
}

#[test]
fn a_key_whose_options_have_other_uses_gives_no_entries() {
    let table = "Question,A,B,Key\nRed planet?,Io,Mars,B\nA young goat?,kid,foal,A";
    assert!(read(table, &["text", "hint", "note", "answer"]).pack.entries().is_empty());
}

#[test]
fn any_column_can_be_an_option() {
    let table = "Question,Hint,Note,Answer\nRed planet?,Io,Mars,Mars\nA young goat?,kid,foal,kid";
    assert_eq!(entries(&read(table, &["text", "option", "option", "answer"])), ["Mars ~Io", "kid ~foal"]);
}

#[test]
fn several_columns_can_be_answers_each_with_its_own_clues() {
    let pairs = |table: &str, keys: &[&str]| {
        let pack = read(table, keys).pack;
        let pair = |entry: &quizzard_core::Entry| {
            format!("{}:{}", entry.answer(), entry.details().text.as_deref().unwrap_or(""))
        };
        Vec::from_iter(pack.entries().iter().map(pair)).join(" ")
    };
    let table = "chat,cat,vache,cow\nchien,dog,âne,donkey";
    assert_eq!(pairs(table, &["answer", "text", "answer", "text"]), "chat:cat vache:cow chien:dog âne:donkey");
    assert_eq!(pairs(table, &["text", "answer", "text", "answer"]), "cat:chat cow:vache dog:chien donkey:âne");
    assert_eq!(pairs(table, &["answer", "", "answer", "text"]), "chat: vache:cow chien: âne:donkey");
}

#[test]
fn row_numbers_are_never_taken_for_the_key() {
    let table = "no,question,Answer 1,Answer 2,Answer 3\n1,Red planet?,Mars,Io,Titan\n2,A young goat?,kid,foal,calf\n\
        3,Frozen water?,ice,fog,dew";
    assert!(read(table, &[]).is_unclear());
}
