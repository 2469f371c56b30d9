//! The keys that a quiz adds to an entry: reading, checking and writing them.

use crate::support::{assert_reads, check, codes, entries};
use quizzard_core::{Details, Entry, Spelling};
use quizzard_questions::{Pack, Severity, append_entry};

fn many_wrong() -> String {
    format!("wrong: [{}]", Vec::from_iter((0..26).map(|number| format!("w{number}"))).join(", "))
}

#[test]
fn the_keys_are_read() {
    assert_reads(
        "p.yaml",
        &[
            (
                "- {text: A moon?, answer: Io, wrong: [Sol, Io, Sol], mode: choice, points: 20, section: Space}",
                &["Io ~Sol (choice) *20 §Space"],
            ),
            (
                "- {text: 'True or false: crabs walk', answer: true, wrong: false, mode: choice}",
                &["true ~false (choice)"],
            ),
            (
                "- {text: 'Legs?', answer: 8, wrong: [6, 4]}\n- {text: 'Arms?', answer: 2, wrong: [1, 3]}",
                &["8 ~6 ~4", "2 ~1 ~3"],
            ),
            ("- {text: 'Mars or Venus?', answer: Mars, wrong: [Venus]}", &["Mars ~Venus"]),
            ("- {text: 'How far?', answer: 5 km, wrong: [1 mile]}", &["5 km ~1 mile"]),
            ("mode: typed\nwords: [because]", &["because (typed)"]),
        ],
    );
}

#[test]
fn a_bad_value_costs_its_key_and_not_its_entry() {
    let long = "x".repeat(2001);
    let keys = [
        "points: lots",
        "points: -1",
        "points: [1]",
        "within: near",
        "within: {a: b}",
        "exact: maybe",
        "wrong: {a: b}",
        "wrong: [a, [b]]",
        "wrong: [\"a\\u0007\"]",
        &many_wrong(),
        "section: [1, 2]",
        &format!("section: {long}"),
        "image: [a.png]",
        "image: https://example.org/a.png",
        &format!("image_text: {long}"),
        "exact: no, exact: no",
    ];
    for key in keys {
        for answer in ["cat", "12"] {
            let report = check("p.yaml", &format!("- {{text: Q, answer: {answer}, {key}}}"));
            assert_eq!(entries(&report), [answer], "{key}");
            assert!(
                matches!(&report.problems[..], [only] if only.severity == Severity::Warning && !only.skipped),
                "{key}"
            );
        }
    }
    let report = check("p.yaml", &format!("- {{text: Q, answer: cat, within: near, section: {long}, points: 2}}"));
    assert_eq!((entries(&report), report.problems.len()), (vec!["cat *2".to_owned()], 2));
}

#[test]
fn a_choice_needs_a_question_and_a_few_choices() {
    for (keys, code, fix) in [
        ("text: Q", "no_choices!", "wrong: ["),
        ("text: Q, wrong: [Io]", "no_choices!", "wrong: ["),
        (&format!("text: Q, {}", many_wrong()), "limit!", "remove some"),
        ("wrong: [Sol]", "no_question!", "`image`"),
    ] {
        let report = check("p.yaml", &format!("- cat\n- {{answer: Io, mode: choice, {keys}}}"));
        assert_eq!(codes(&report), [code]);
        assert!(report.problems[0].fix.contains(fix), "{keys}");
    }
}

#[test]
fn likely_slips_are_warned_of() {
    for (keys, code) in [
        ("wrong: [Luna], accept: luna", "wrong_is_accepted"),
        ("wrong: 'Io, Titan'", "wrong_not_list"),
        ("wrong: [crap]", "offensive"),
        ("image_text: The Moon by night", "giveaway"),
    ] {
        assert_eq!(codes(&check("p.yaml", &format!("- {{text: Q, answer: Moon, {keys}}}"))), [code]);
    }
}

#[test]
fn a_mode_is_written_even_where_the_answer_implies_it() {
    let yaml = "title: P\nquestions:\n  - text: Q\n    answer: cat\n    section: Pets\n    mode: hangman\n    wrong:\n      - 'no'\n";
    assert_eq!(Pack::from_yaml(yaml).unwrap().to_yaml(), yaml);
}

#[test]
fn an_added_entry_takes_its_packs_mode_if_it_can() {
    let owl = Entry::new("owl", Details::default(), &Spelling::default()).unwrap();
    assert!(append_entry(b"mode: typed\nquestions:\n- cat\n", &owl).unwrap().ends_with("- answer: owl\n"));
    assert!(append_entry(b"mode: choice\nquestions:\n", &owl).unwrap().ends_with("mode: hangman\n"));
}
