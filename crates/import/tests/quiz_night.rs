//! A host's spreadsheet of forty questions reads as it is written.

use std::path::Path;

use crate::support::{check_file, entries};
use quizzard_core::{Game, Mode};
use quizzard_import::Report;

fn quiz() -> Report {
    check_file(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/quiz-night/quiz.csv"))
}

#[test]
fn every_row_is_in_its_own_game_and_round() {
    let report = quiz();
    assert_eq!(report.problems, []);
    let letter = |entry| match Game::Quiz.mode_for(entry).unwrap() {
        Mode::Choice => 'c',
        Mode::Hangman => 'h',
        Mode::Wagers => 'w',
        Mode::Estimate => 'e',
        _ => 't',
    };
    let rounds = report.pack.entries().chunk_by(|a, b| a.details().section == b.details().section);
    let rounds: Vec<_> = rounds
        .map(|round| {
            format!("{}: {}", round[0].details().section.as_ref().unwrap(), String::from_iter(round.iter().map(letter)))
        })
        .collect();
    let due = [
        "General knowledge: ttctctch",
        "Science and nature: tccttctw",
        "Flags and places: ttttccte",
        "History: ttccttct",
        "Sport and the arts: ttccttt",
        "Tie-break: e",
    ];
    assert_eq!(rounds, due);
}

#[test]
fn options_points_and_pictures_are_kept() {
    let report = quiz();
    let shown = entries(&report);
    assert_eq!(shown[1], "6 *1 §General knowledge");
    assert_eq!(shown[2], "Dolphin ~Shark ~Penguin ~Octopus (choice) *1 §General knowledge");
    assert_eq!(shown[4], "True ~False (choice) *1 §General knowledge");
    assert_eq!(shown[6], "Mandarin ~English ~Spanish ~Hindi *2 §General knowledge");
    assert_eq!(shown[39], "42195 (estimate) *0 §Tie-break");
    let flag = report.pack.entries()[17].details();
    assert_eq!(flag.image.as_ref().unwrap().file, "pictures/flag-2.png");
    assert_eq!(flag.image_text.as_deref(), Some("A red disc on a white field"));
    assert_eq!(report.pack.count_pictures(), 3);
}

#[test]
fn imported_to_another_folder_it_is_the_same_quiz() {
    let (pack, folder) = (quiz().pack, tempfile::tempdir().unwrap());
    assert_eq!(pack.copy_pictures(folder.path(), |path, bytes| std::fs::write(path, bytes)).unwrap(), 3);
    let file = folder.path().join("night.yaml");
    std::fs::write(&file, pack.to_yaml()).unwrap();
    let again = check_file(&file);
    assert_eq!((again.problems.len(), again.pack.entries().len()), (0, 40));
    for (before, after) in pack.entries().iter().zip(again.pack.entries()) {
        assert_eq!((before.answer(), before.details()), (after.answer(), after.details()));
    }
}
