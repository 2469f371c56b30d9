//! Options in their written order: the key `position`, and which files get it.

use quizzard_core::{Game, Mode, Options, Session};
use quizzard_import::Report;
use quizzard_questions::Pack;

use crate::support::{check, codes};

fn positions(name: &str, text: &str) -> Vec<Option<u8>> {
    check(name, text).pack.entries().iter().map(|entry| entry.details().position).collect()
}

fn choices(report: &Report) -> Vec<Vec<String>> {
    let sessions =
        report.pack.entries().iter().map(|entry| Session::new(Game::Quiz, [entry.clone()], &Options::default()));
    sessions.map(|session| session.unwrap().view().question.choices.unwrap()).collect()
}

fn moodle(shuffle: &str, answers: &[(u8, &str)]) -> String {
    let answers =
        answers.iter().map(|(marks, text)| format!("<answer fraction='{marks}'><text>{text}</text></answer>"));
    format!(
        "<quiz><question type='multichoice'><questiontext><text>What cuts?</text></questiontext>\
         <shuffleanswers>{shuffle}</shuffleanswers>{}</question></quiz>",
        String::from_iter(answers)
    )
}

#[test]
fn lettered_options_are_shown_as_written_and_are_written_back() {
    let report = check("a.csv", include_str!("fixtures/both-a-and-b.csv"));
    let due = [
        ["Whale", "Bat", "Both A and B", "Neither"],
        ["1987", "1988", "1989", "1990"],
        ["Plum", "Leek", "Kale", "Yam"],
    ];
    assert_eq!(choices(&report), due);
    assert_eq!(report.pack.entries()[0].mode(), Mode::Choice);
    let yaml = report.pack.to_yaml();
    assert!(yaml.contains("    position: 3\n"), "{yaml}");
    assert_eq!(Pack::from_yaml(&yaml).unwrap().entries()[2].details().position, Some(1));
    let report = check("a.xml", include_str!("fixtures/moodle-fixed-order.xml"));
    assert_eq!(choices(&report), [["hammer", "saw", "Both a and b"]]);
}

#[test]
fn only_options_that_are_lettered_or_numbered_get_a_position() {
    for (name, text, due) in [
        ("a.txt", "Which is red?\nA. Io\nB. Mars\nC. Titan\nANSWER: B", Some(2)),
        ("a.csv", "Question,Option 1,Option 2,Option 3,Answer\nWhich is red?,Io,Titan,Mars,Mars", Some(3)),
        ("a.csv", "Question,Options,Answer\nWhich is red?,A) Io B) Mars C) Titan,Mars", Some(2)),
        ("a.csv", "Question,Answer\nWhich is red? A) Io B) Mars C) Titan,B", Some(2)),
        ("a.json", r#"[{"question": "Which is red?", "options": ["Io", "Mars"], "answer": "B"}]"#, Some(2)),
        ("a.json", r#"[{"text": "Which is red?", "answer": "Mars", "wrong": ["Io"], "position": 2}]"#, Some(2)),
        ("a.xml", &moodle("false", &[(0, "glue"), (50, "file"), (100, "saw")]), Some(2)),
        ("a.xml", &moodle("true", &[(0, "glue"), (100, "saw")]), None),
        ("a.csv", "Question,A,B,Answer,Shuffle\nWhich is red?,Io,Mars,B,yes", None),
        ("a.csv", "Question,Options,Answer\nWhich is red?,Io; Mars; Titan,Mars", None),
        ("a.csv", "Question,Answer,Wrong 1,Wrong 2\nWhich is red?,Mars,Io,Titan", None),
        ("a.csv", "Question,Answer,Position\nWhich is red?,Mars,4", None),
        ("a.json", r#"[{"question": "Which is red?", "options": ["Io", "Mars"], "answer": "Mars"}]"#, None),
        ("a.gift", "Which is red? {~Io =Mars ~Titan}", None),
    ] {
        assert_eq!(positions(name, text), [due], "{text}");
    }
}

#[test]
fn answers_that_are_always_in_one_place_are_shuffled() {
    let two = "Question,A,B,C,Answer\nWhich is red?,Mars,Io,Titan,A\nWhich barks?,Dog,Cat,Cow,A\n";
    assert_eq!(positions("a.csv", two), [Some(1); 2]);
    assert_eq!(positions("a.csv", &format!("{two}Which flies?,Owl,Cod,None of the above,A")), [None; 3]);
    assert_eq!(positions("a.csv", &format!("{two}Which flies?,Owl,Cod,Both A and B,A")), [None, None, Some(1)]);
}

#[test]
fn options_that_speak_of_others_are_never_made_false() {
    let options = [(0, "axe"), (0, "saw"), (100, "Both A and B"), (0, "glue")];
    assert_eq!(choices(&check("a.xml", &moodle("true", &options))), [options.map(|(_, text)| text)]);
    let report = check("a.gift", "Was schneidet? {~Axt ~Säge =A und B sind richtig ~Leim}");
    assert_eq!(choices(&report), [["Axt", "Säge", "A und B sind richtig", "Leim"]]);
    let report = check("a.gift", "What cuts? {~axe ~saw =Both of the above ~glue}");
    assert_eq!(choices(&report), [["axe", "saw", "Both of the above", "glue"]]);
    assert_eq!(choices(&check("a.gift", "What cuts? {=All of the above ~axe ~saw}"))[0][2], "All of the above");

    let without_its_a = check("a.xml", &moodle("false", &[(50, "axe"), (0, "glue"), (0, "saw"), (100, "A and C")]));
    assert_eq!((without_its_a.pack.entries().len(), without_its_a.skipped()), (0, 1));
    let blood = check("a.csv", "Question,Answer\nWhich blood groups have one antigen?,A and B");
    assert_eq!(blood.pack.entries()[0].mode(), Mode::Hangman);
}

#[test]
fn a_bad_position_costs_only_itself() {
    for (keys, code) in [
        ("wrong: [Io], position: 3", "bad_value"),
        ("wrong: [Io], position: 0", "bad_value"),
        ("wrong: [Io], position: goalkeeper", "bad_value"),
        ("position: 1", "no_choices"),
    ] {
        let report = check("a.yaml", &format!("- {{text: Which is red, answer: Mars, {keys}}}"));
        assert_eq!(codes(&report), [code], "{keys}");
        assert_eq!((report.first_error(), report.pack.entries()[0].details().position), (None, None));
    }
}
