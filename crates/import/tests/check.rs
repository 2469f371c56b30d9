//! What `check` finds, and what it leaves alone.

use quizzard_import::{ReadOptions, Report};

fn codes(yaml: &str) -> Vec<&'static str> {
    let mut options = ReadOptions::default();
    options.advise = true;
    Report::of_bytes("p.yaml".as_ref(), yaml.as_bytes(), &options).problems.iter().map(|problem| problem.code).collect()
}

#[test]
fn each_mistake_has_its_code() {
    for (entry, code) in [
        ("text: q", "no_answer"),
        ("answer: '?'", "nothing_to_guess"),
        ("{answer: a, word: b}", "duplicate_key"),
        ("{answer: a, difficulty: tricky}", "bad_value"),
        ("{answer: a, colour: red}", "unknown_key"),
        ("CAFÉ", "duplicate"),
        ("{text: 'A Cat, purring', answer: cat}", "giveaway"),
        ("{text: 是熊猫吗, answer: 熊猫}", "giveaway"),
        ("We are #1", "cut_short"),
        ("text: What is the # sign called?\n  answer: hash", "cut_short"),
        ("c\u{430}t", "no_key"),
        ("{text: How far?, answer: 42 km}", "unit_in_answer"),
        ("{text: Light?, answer: 1234567}", "too_many_digits"),
        ("text: How far?\n  answer: about 380,000", "estimate"),
        ("{text: How cold?, answer: Approx. -40 °C}", "estimate"),
        ("answer: cat\n  accept: puss, kitty", "accept_not_list"),
        ("bullshit", "offensive"),
    ] {
        assert_eq!(codes(&format!("- café\n- {entry}")), [code], "{entry}");
    }
}

#[test]
fn sound_entries_draw_no_warning() {
    let yaml = "title: Space   # a comment\nquestions:
      - {text: A category of pet, answer: cat}
      - {text: 'Half of 10, or of 2.5 × 4?', answer: 5}
      - {text: Fingers on a hand?, answer: 5}
      - {text: A film, answer: 12 Angry Men}
      - {text: A distance, answer: 5 km, mode: hangman}
      - {text: A planet, answer: Mercury}
      - {text: A metal, answer: Mercury}
      - {answer: Washington, accept: ['Washington, DC']}
      - {answer: thousand, accept: '1,000'}
      - Apollo 11
      - Around the World in 80 Days
      - Scunthorpe # a town
      - C#";
    assert_eq!(codes(yaml), [""; 0]);
}

#[test]
fn an_error_has_its_fix_indented_below_it() {
    let error = quizzard_questions::Pack::from_yaml("format: one").unwrap_err().to_string();
    assert_eq!(error, "pack.yaml:1:9: `format` is not a version\n  fix: write `format: 1`, or leave it out");
}

#[test]
fn one_answer_under_one_clue_is_a_duplicate() {
    assert_eq!(codes("- {text: A planet, answer: Mercury}\n- {text: a planet, answer: mercury}"), ["duplicate"]);
}

#[test]
fn what_is_no_duplicate_is_dealt() {
    let yaml = "- {category: Planets, answer: Mercury}\n- {category: Metals, answer: Mercury}";
    assert!(codes(yaml).is_empty());
    let pack = quizzard_questions::Pack::from_yaml(yaml).unwrap();
    let dealt = quizzard_questions::Dealing::default().deal(pack.entries(), quizzard_core::Game::Hangman, 5).unwrap();
    assert_eq!(dealt.len(), 2);
}

#[test]
fn a_number_that_could_be_read_two_ways_is_warned_of() {
    for (language, fields, is_doubtful) in [
        ("", "answer: '1,250'", true),
        ("", "answer: '1.250'", true),
        ("", "answer: 5000, within: '1,000'", true),
        ("", "answer: '1,250', exact: true", false),
        ("", "answer: '1,250,000'", false),
        ("", "answer: '0.125'", false),
        ("language: en", "answer: '1,250'", false),
        ("language: en", "answer: '42.195'", false),
        ("language: en", "answer: '8.000'", true),
        ("language: de", "answer: '8.000'", false),
        ("language: de", "answer: '8,000'", true),
    ] {
        let yaml = format!("{language}\nquestions: [{{text: How far?, {fields}}}]");
        let mut options = quizzard_import::ReadOptions::default();
        options.advise = true;
        let report = quizzard_import::Report::of_bytes("p.yaml".as_ref(), yaml.as_bytes(), &options);
        let codes: Vec<_> = report.problems.iter().map(|problem| problem.code).collect();
        assert_eq!(codes, Vec::from_iter(is_doubtful.then_some("ambiguous_number")), "{yaml}");
    }
}

#[test]
fn the_keys_of_closest_guess_are_written_as_they_were_read() {
    let yaml =
        "title: P\nquestions:\n  - text: Q\n    answer: '753'\n    within: '300'\n    mode: estimate\n    points: 5\n";
    let pack = quizzard_questions::Pack::from_yaml(&format!("{yaml}  - {{text: R, answer: 404, exact: yes}}")).unwrap();
    let again = quizzard_questions::Pack::from_yaml(&pack.to_yaml()).unwrap();
    let [first, second] = [0, 1].map(|index| again.entries()[index].details());
    assert_eq!((first, second), (pack.entries()[0].details(), pack.entries()[1].details()));
    assert_eq!((first.within.as_deref(), first.points, second.exact), (Some("300"), Some(5), true));
}
