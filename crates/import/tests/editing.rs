//! Editing a pack, and passing it on with its pictures.

use quizzard_import::{FileBundle, ReadOptions, Report};
use quizzard_questions::{Content, EditablePack};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const BY_HAND: &str = "# For 7B
title: Pets   # so far
colour: {light: [a, b]}
questions:
  # Week 1
  # (easy)
  - clue: 'It is #1'
    # ask Sam
    word: cat
    points: 5

  - text: No answer yet
    tags: [x]
  # Week 2
  - 007 # spy
# The end
";

fn report(yaml: &str) -> Report {
    Report::of_bytes("p.yaml".as_ref(), yaml.as_bytes(), &ReadOptions::default())
}

#[test]
fn comments_unknown_keys_and_broken_entries_survive_and_move_with_their_entries() {
    let mut editable = EditablePack::read(BY_HAND.as_bytes()).unwrap();
    assert!(!editable.is_partial);
    editable.entries.rotate_right(1);
    let expected = r#"# For 7B
# so far
title: Pets
colour: {"light":["a","b"]}
questions:
  # Week 2
  - answer: '007'
    # spy
  # Week 1
  # (easy)
  - text: 'It is #1'
    answer: cat
    points: 5
    # ask Sam
  - text: No answer yet
    tags:
      - x
# The end
"#;
    assert_eq!(editable.write().yaml, expected);
    assert_eq!(EditablePack::read(expected.as_bytes()), Some(editable));
}

#[test]
fn a_problem_is_traced_to_its_entry_though_blank_ones_are_not_written() {
    let mut editable = EditablePack::read(b"- cat\n- ''\n- {answer: dog, points: many}").unwrap();
    editable.entries[0].keys.insert("note".into(), Content::Text("two\nlines".into()));
    let written = editable.write();
    let place = written.place(report(&written.yaml).problems[0].line);
    assert_eq!((place.entry, place.key.as_deref()), (Some(2), Some("points")));
}

#[test]
fn a_row_that_is_not_yaml_is_kept_in_its_place_and_is_not_played() {
    let file = "questions:\n  - cat\n  # Week 2\n  - text: Say: moo # loud\n    answer: cow\n  - 'No #1'\n";
    let editable = EditablePack::read(file.as_bytes()).unwrap();
    let expected = r#"questions:
  - answer: cat
  # Week 2
  - text: "text: Say: moo # loud\nanswer: cow"
    # This was not valid YAML, so its text is kept as a clue for you to mend.
  - answer: 'No #1'
"#;
    assert_eq!(editable.write().yaml, expected);
    assert_eq!((report(expected).pack.entries().len(), report(expected).skipped()), (2, 1));
}

#[test]
fn a_heading_below_a_broken_setting_stays_above_its_entry() {
    let editable = EditablePack::read(b"title: Farm: animals\nwords:\n  # Week 1\n  - cat\n").unwrap();
    assert_eq!(editable.entries[0].keys["text"], Content::Text("title: Farm: animals".into()));
    assert_eq!(editable.entries[1].comments, [" Week 1"]);
}

#[test]
fn no_word_of_a_damaged_pack_is_lost() {
    let whole = "title: w01\n# w02\nquestions:\n  - text: w03\n    answer: w04 # w05\n    wrong: [w06, w07]\n  # w08\n  \
                 - text: |\n      w09\n      w10\n    answer: 'w11'\n  - {text: w12, answer: w13}\n  - w14\ncredit: w15\n";
    let slips = [": ", "\"", "'", "[", "]", "{", "}", "\t", "\n", "- ", " ", "@", "\n    answer: "];
    let places = Vec::from_iter(whole.match_indices([' ', '\n']).flat_map(|(at, _)| [at, at + 1]));
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let (mut kept, mut losses) = (0, Vec::new());
    for _ in 0..400 {
        let mut damaged = whole.to_owned();
        damaged.insert_str(*places.choose(rng).unwrap(), slips.choose(rng).unwrap());
        let Some(editable) = EditablePack::read(damaged.as_bytes()) else { continue };
        let written = editable.write().yaml;
        if (1..=15).any(|number| !written.contains(&format!("w{number:02}"))) {
            losses.push(format!("{damaged}became\n{written}"));
        }
        kept += usize::from(editable.is_partial);
    }
    assert!(losses.is_empty(), "{}", losses.join("\n"));
    assert!(kept > 80, "{kept}");
}

#[test]
fn what_does_not_fit_a_pack_is_kept_and_a_newer_format_is_left_alone() {
    for partial in ["- cat\n- text: a: owl\n- dog", "- {answer: a, word: b, word: owl}", "questions: owl"] {
        let editable = EditablePack::read(partial.as_bytes()).unwrap();
        assert!(editable.is_partial && editable.write().yaml.contains("owl"), "{partial}");
    }
    for foreign in ["format: 2\nwords: [cat]", "Who?: [me]", "cat, dog"] {
        assert_eq!(EditablePack::read(foreign.as_bytes()), None, "{foreign}");
    }
}

#[test]
fn any_text_that_is_typed_reads_back_as_it_was() {
    let pieces = [
        "a", "no", "1", " ", "#", ": ", "- ", "'", "\"", "\\", "\n", "\t", "[", "{", "&", "*", "|", "%", "é", "\u{1b}",
        "---",
    ];
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    for _ in 0..2_000 {
        let text: String = (0..rng.random_range(1..6)).map(|_| *pieces.choose(rng).unwrap()).collect();
        let mut editable = EditablePack::read(b"- cat").unwrap();
        editable.entries[0].keys.insert("note".into(), Content::Text(text.clone()));
        editable.entries[0].keys.insert("wrong".into(), Content::List(vec![Content::Text(text.clone())]));
        if !text.trim().is_empty() {
            assert_eq!(EditablePack::read(editable.write().yaml.as_bytes()), Some(editable), "{text:?}");
        }
    }
}

#[test]
fn a_pack_and_its_pictures_travel_as_one_file() {
    let mut bundle = FileBundle::new("../flags.yaml", b"- {answer: Japan, image: pictures/Disc.gif}".into());
    assert_eq!(bundle.report(&ReadOptions::default()).problems[0].code, "picture");
    bundle.add_picture("disc.GIF", b"GIF89a".into());

    let folder = tempfile::tempdir().unwrap();
    bundle.write_as_one_file(std::fs::File::create(folder.path().join("sent.zip")).unwrap()).unwrap();
    let pack = Report::of_file(&folder.path().join("sent.zip"), &ReadOptions::default()).into_pack().unwrap();
    assert_eq!((pack.title(), pack.count_pictures()), ("flags", 1));
}

#[test]
fn a_column_can_be_given_another_use_or_none() {
    let mut options = ReadOptions::default();
    options.other_columns = [(3, "note".into()), (4, "wrong".into()), (5, String::new()), (99, "hint".into())].into();
    let table = "Word,Meaning,Hint,Extra,Category\nchat,cat,It purrs,chien,Pets\nvache,cow,It moos,veau,Farm";
    let report = Report::of_bytes("p.csv".as_ref(), table.as_bytes(), &options);
    let details = report.pack.entries()[0].details();
    assert_eq!((details.note.as_deref(), &details.wrong[..]), (Some("It purrs"), &["chien".to_owned()][..]));
    assert_eq!((&details.hint, &details.category), (&None, &None));
}

#[test]
fn a_column_of_rounds_that_is_given_another_use_makes_no_rounds() {
    let table = "Round,Question,Answer\nSky,Red planet?,Mars\n,Ringed?,Saturn";
    for (key, section) in [("", None), ("note", None), ("section", Some("Sky"))] {
        let mut options = ReadOptions::default();
        options.other_columns = [(1, key.into())].into();
        let pack = Report::of_bytes("p.csv".as_ref(), table.as_bytes(), &options).pack;
        let sections = Vec::from_iter(pack.entries().iter().map(|entry| entry.details().section.as_deref()));
        assert_eq!(sections, [section; 2], "{key}");
    }
}

#[test]
fn a_letter_names_the_option_with_that_heading_wherever_it_stands() {
    let table = "Question,Answer,C,B,A\nRed planet?,A,Pluto,Venus,Mars\nRinged?,C,Saturn,Venus,Mars";
    let pack = Report::of_bytes("p.csv".as_ref(), table.as_bytes(), &ReadOptions::default()).pack;
    assert_eq!(Vec::from_iter(pack.entries().iter().map(|entry| entry.answer())), ["Mars", "Saturn"]);
}

#[test]
fn one_sheet_may_name_its_answers_by_letter_and_in_full_and_a_slip_is_reported() {
    let table = "Question,Answer,Option A,Option B,Option C
Red planet?,B,Venus,Mars,Saturn
Ringed planet?,Saturn,Venus,Mars,Saturn
Symbol of gold?,Auu,Ag,Au,Go";
    let report = Report::of_bytes("p.csv".as_ref(), table.as_bytes(), &ReadOptions::default());
    let read: Vec<_> =
        report.pack.entries().iter().map(|entry| (entry.answer(), entry.details().wrong.len())).collect();
    assert_eq!(read, [("Mars", 2), ("Saturn", 2), ("Auu", 0)]);
    assert_eq!(Vec::from_iter(report.problems.iter().map(|problem| (problem.code, problem.line))), [("options", 4)]);
}
