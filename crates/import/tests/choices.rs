//! Other tools' options become wrong answers, and a question that needs them becomes a choice.

use crate::support::{assert_reads, check, codes, entries};

#[test]
fn a_tables_options_are_kept_however_they_are_laid_out() {
    let mars: &[&str] = &["Mars ~Io ~Titan"];
    assert_reads(
        "q.csv",
        &[
            ("Question,A,B,C,Answer\nRed planet?,Io,Mars,Titan,b", mars),
            ("Question,A,B,C,Answer\nRed planet?,A) Io,B) Mars,C) Titan,B) Mars", mars),
            ("Question,A,B,C,Answer\nRed planet?,Io,Mars,Titan,B - Mars", mars),
            ("Question,Option 1,Option 2,Option 3,Correct\nRed planet?,Io,Mars,Titan,2", mars),
            ("Question,Answer,Option 1,Option 2\nRed planet?,Mars,Io,Titan", mars),
            ("Question,Answer,Wrong 1,Wrong 2,Incorrect feedback\nRed planet?,Mars,Io,Titan,Think again", mars),
            ("Question,Answer,Wrong answers\nRed planet?,Mars,\"Io, Titan\"", mars),
            ("Question,Options,Answer\nRed planet?,Io; Mars; Titan,Mars", mars),
            ("Question,Choices,Answer\nRed planet?,Io / Mars / Titan,2", mars),
            ("Question,Options,Answer\nRed planet?,A) Io B) Mars C) Titan,B", mars),
            ("Question,Options,Answer\nRed planet?,\"a. Io\nb. Mars\nc. Titan\",b", mars),
            ("Question,Answer\nRed planet? (a) Io (b) Mars (c) Titan,B", mars),
            ("Question,Answer 1,Answer 2,Answer 3,Correct answer(s)\nA moon?,Io,Mars,Titan,\"1,3\"", &["Io ~Mars"]),
            ("Question,Answer,Answer 2,Answer 3\nRed planet?,Mars,Ares,Sol IV", &["Mars"]),
            ("Word,Meaning,Wrong\nHund,dog,3\nKatze,cat,0", &["Hund", "Katze"]),
        ],
    );
}

#[test]
fn open_questions_may_stand_among_those_with_options() {
    let rows = "Question,A,B,Answer\nLegs of a biped?,,,2\nVitamin in lemons?,,,C\nPurrs?,,,Cat\n\
        Red planet?,Io,Mars,B\nHottest?,Venus,Pluto,Venus";
    assert_reads("q.csv", &[(rows, &["2", "C", "Cat", "Mars ~Io", "Venus ~Pluto"])]);
}

#[test]
fn the_answer_looks_like_its_options() {
    assert_reads(
        "q.csv",
        &[
            ("Question,A,B,Answer\nHow long?,1 day,3 days,B", &["3 [days] ~1"]),
            ("Question,A,B,Answer\nHow long?,1 week,3 days,B", &["3 days ~1 week"]),
            ("Question,A,B,Answer\nColours?,Red / White,Blue / Gold,A", &["Red / White ~Blue / Gold"]),
        ],
    );
}

#[test]
fn an_answer_that_is_no_option_is_not_marked_wrong() {
    let report = check("q.csv", "Question,A,B,Answer\nRed planet?,Io,Mars,Mars\nPainter?,Monet,Leonardo,da Vinci");
    assert_eq!(entries(&report), ["Mars ~Io", "da Vinci"]);
    assert_eq!(codes(&report), ["options"]);
}

#[test]
fn which_of_these_is_a_choice_and_is_skipped_with_no_options() {
    let rows = "Question,Type,A,B,Answer\nWhich of these is red?,,Io,Mars,B\nWhich of these is hot?,,,,Venus\n\
        Coldest?,Multiple choice,,,B\nWhich city is not in a state?,,,,Washington";
    let report = check("q.csv", rows);
    assert_eq!(entries(&report), ["Mars ~Io (choice)", "Washington"]);
    assert_eq!(codes(&report), ["unplayable!", "unplayable!"]);
}

#[test]
fn the_odd_one_out_is_a_choice() {
    assert_reads(
        "q.csv",
        &[("Question,Options,Answer\nOdd one out?,Fig|Leek|Plum,Leek", &["Leek ~Fig ~Plum (choice)"])],
    );
}

#[test]
fn true_or_false_needs_no_options_written_out() {
    assert_reads(
        "q.csv",
        &[
            ("Question,Answer\nTrue or false: crabs can fly.,FALSE", &["False ~True (choice)"]),
            ("Question,Answer\nTrue or false? Crabs walk.,T", &["True ~False (choice)"]),
            ("Type,Question,Answer\nT/F,Crabs walk,Yes\n,Sixth letter?,F", &["Yes ~No (choice)", "F"]),
            (
                "Domanda,Risposta\nI granchi sanno volare.,falso\nI granchi hanno zampe.,vero",
                &["Falso ~Vero (choice)", "Vero ~Falso (choice)"],
            ),
            ("English,German\ntrue,wahr\nfalse,falsch", &["true", "false"]),
        ],
    );
}

#[test]
fn json_keeps_its_options() {
    assert_reads(
        "q.json",
        &[
            (
                r#"[{"type": "multiple", "question": "Red?", "correct_answer": "Mars", "incorrect_answers": ["Io", "Sol, our star"]},
                    {"type": "boolean", "question": "Crabs fly.", "correct_answer": "False", "incorrect_answers": ["True"]}]"#,
                &["Mars ~Io ~Sol, our star", "False ~True (choice)"],
            ),
            (r#"[{"question": "Red?", "options": ["Mars", "Io"], "answer": 0}]"#, &["Mars ~Io"]),
            (
                r#"[{"question": "Red?", "answers": [{"text": "Io"}, {"text": "Mars", "correct": true}]}]"#,
                &["Mars ~Io"],
            ),
            (r#"[{"question": "Red?", "answer": "Mars", "aliases": ["Mars", "Ares"]}]"#, &["Mars"]),
            (r#"[{"question": "Red?", "answer": "Mars", "keywords": ["space", "colour"]}]"#, &["Mars"]),
            (
                r#"[{"text": "Red?", "answer": "Mars", "wrong": ["Io"], "mode": "choice", "points": 2, "section": "Space"},
                    {"text": "Purrs?", "answer": "Cat", "points": 1}]"#,
                &["Mars ~Io (choice) *2 §Space", "Cat *1"],
            ),
        ],
    );
}

#[test]
fn moodle_keeps_the_options_that_earn_nothing() {
    let gift = "Red? {~Io#No =Mars ~%50%Jupiter ~%-25%Sol}\n\nCrabs fly. {F#No}\n\nStar? {=Sun =%0%Moon}";
    assert_reads("q.gift", &[(gift, &["Mars ~Io ~Sol", "False ~True (choice)", "Sun"])]);
    let xml = r#"<quiz><question type="multichoice"><questiontext><text>Which of these is red?</text></questiontext>
        <answer fraction="0"><text>Io</text></answer><answer fraction="50"><text>Jupiter</text></answer>
        <answer fraction="100"><text>Mars</text></answer></question>
        <question type="truefalse"><questiontext><text>Crabs fly.</text></questiontext>
        <answer fraction="0"><text>true</text></answer><answer fraction="100"><text>false</text></answer></question></quiz>"#;
    assert_reads("q.xml", &[(xml, &["Mars ~Io (choice)", "False ~True (choice)"])]);
}

#[test]
fn lettered_text_keeps_its_options() {
    let text = "Round 1: Space\n1. Which of these is red?\nA) Io\nB) Mars\nAnswer: B\nPoints: 2\n\n\
        2. What is our star called?\nAnswer: Sun\nPoints: 1";
    assert_reads("q.txt", &[(text, &["Mars ~Io (choice) *2 §Round 1: Space", "Sun *1 §Round 1: Space"])]);
}
