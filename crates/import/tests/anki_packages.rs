//! Anki's packages. Anki 26.9 itself wrote the fixtures that are named `anki-*.apkg`.

use std::path::{Path, PathBuf};

use quizzard_import::{FileBundle, ReadOptions, Report, own_files};
use rusqlite::{Connection, MAIN_DB};

use crate::support::{check_file, codes};
use crate::unsupported::zip;

const TABLES: &str = "CREATE TABLE col (ver, models, decks); INSERT INTO col VALUES (11, '{}', '{}');
    CREATE TABLE cards (nid, did, odid);";

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

/// Each entry as `answer|clue|picture|category`.
fn entries(report: &Report) -> Vec<String> {
    let entries = report.pack.entries().iter().map(|entry| {
        let details = entry.details();
        let picture = details.image.as_ref().map(|image| image.file.as_str());
        let parts = [Some(entry.answer()), details.text.as_deref(), picture, details.category.as_deref()];
        parts.map(Option::unwrap_or_default).join("|")
    });
    entries.collect()
}

fn read(parts: &[(&str, &[u8])]) -> Report {
    FileBundle::new("deck.apkg", zip(parts)).report(&ReadOptions::default())
}

fn database(sql: &str) -> Vec<u8> {
    let mut connection = Connection::open_in_memory().unwrap();
    connection.execute_batch(&format!("{TABLES} {sql}")).unwrap();
    connection.serialize(MAIN_DB).unwrap().to_vec()
}

/// A zstd frame of a few bytes for each 128 KiB of zeros that it holds.
fn zeros(mebibytes: usize) -> Vec<u8> {
    let (header, block, last_block) = ([0x28, 0xb5, 0x2f, 0xfd, 0, 0x58], [2, 0, 0x10, 0], [1, 0, 0]);
    [&header[..], &block.repeat(mebibytes * 8), &last_block].concat()
}

#[test]
fn old_and_new_packages_open_with_the_pictures_of_their_clues() {
    for name in ["anki-old.apkg", "anki-new.apkg"] {
        let due = [
            "Morocco||red flag.png|Places",
            "Eiffel Tower|Which tower is this?|tower.png|Places",
            "Lima|What is the capital of Peru?||Places",
            "Nile|Which river runs through Cairo?||Places",
            "heart|The _____ pumps blood.|heart.png|Body",
        ];
        let report = check_file(&fixture(name));
        assert_eq!(entries(&report), due, "{name}");
        let uploaded = FileBundle::new(name, std::fs::read(fixture(name)).unwrap());
        assert_eq!(entries(&uploaded.report(&ReadOptions::default())), due, "{name}");

        let folder = tempfile::tempdir().unwrap();
        assert_eq!(report.pack.copy_pictures(folder.path(), |path, bytes| std::fs::write(path, bytes)).unwrap(), 3);
        assert!(std::fs::read(folder.path().join("tower.png")).unwrap().ends_with(b"IEND\xaeB`\x82"));
        std::fs::copy(fixture(name), folder.path().join(name)).unwrap();
        assert_eq!(own_files(folder.path()).len(), 1);
    }
}

#[test]
fn the_sides_are_the_fields_that_the_card_shows() {
    let report = check_file(&fixture("anki-fields.apkg"));
    assert_eq!(entries(&report), ["dog|der Hund||", "cat|die Katze||", "horse|das Pferd||"]);
    assert_eq!(report.pack.title(), "Tiere");
    let mut options = ReadOptions::default();
    (options.answer_column, options.text_column) = (Some("English".into()), Some("Sentence".into()));
    assert_eq!(entries(&Report::of_file(&fixture("anki-fields.apkg"), &options))[0], "dog|Der Hund bellt.||");

    let report = check_file(&fixture("cutlery.apkg"));
    let pairs = report.pack.entries().iter().map(|entry| [entry.answer(), entry.clue()]);
    let due = [["der Löffel", "spoon"], ["die Gabel", "fork"], ["das Messer", "knife"]];
    assert!(pairs.clone().eq(due) || pairs.eq(due.map(|[front, back]| [back, front])), "{:?}", entries(&report));
}

#[test]
fn nothing_that_a_database_defines_is_run() {
    let plain =
        "CREATE TABLE notes (id, mid, flds); INSERT INTO notes VALUES (1, 1, 'Who barks?' || char(31) || 'dog')";
    assert_eq!(entries(&read(&[("collection.anki2", &database(plain))])), ["dog|Who barks?||"]);
    for sql in [
        "CREATE VIEW notes AS WITH RECURSIVE n(id) AS (SELECT 1 UNION SELECT id + 1 FROM n)
         SELECT id, 1 AS mid, 'a' AS flds FROM n WHERE id < 0",
        "CREATE TABLE notes (id, mid, flds AS (hex(id))); INSERT INTO notes VALUES (1, 1)",
        "CREATE TABLE other (id)",
    ] {
        assert_eq!(codes(&read(&[("collection.anki2", &database(sql))])), ["syntax"], "{sql}");
    }
}

#[test]
fn a_damaged_or_oversized_package_is_refused() {
    let whole = database("CREATE TABLE notes (id, mid, flds)");
    for bytes in [&b""[..], b"SQLite format 3\0", &whole[..whole.len() / 2]] {
        for part in ["collection.anki2", "collection.anki21b"] {
            let report = read(&[(part, bytes)]);
            assert!(report.first_error().unwrap().message.contains("Anki"), "{:?}", report.problems);
        }
    }
    assert_eq!(codes(&read(&[("collection.anki21b", &zeros(4_096))])), ["limit"]);
}

#[test]
fn a_picture_cannot_be_named_outside_the_packs_folder() {
    let note = "CREATE TABLE notes (id, mid, flds);
        INSERT INTO notes VALUES (1, 1, 'Who barks?<img src=../a.gif>' || char(31) || 'dog')";
    let report = read(&[("collection.anki2", &database(note)), ("media", br#"{"0": "../a.gif"}"#), ("0", b"GIF89a")]);
    assert_eq!((entries(&report), codes(&report)), (vec!["dog|Who barks?||".into()], vec!["picture".into()]));
}
