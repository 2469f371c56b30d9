//! What a cell or a row means beside its words: markup, responses, totals, pictures, translations and weights.

use quizzard_import::{ReadOptions, Report};

use crate::support::{assert_reads, check, codes, entries};

fn texts(report: &Report) -> Vec<&str> {
    report.pack.entries().iter().filter_map(|entry| entry.details().text.as_deref()).collect()
}

#[test]
fn formatting_is_taken_out_and_a_tag_that_is_the_subject_stays() {
    assert_reads(
        "q.csv",
        &[
            ("Question,Answer\nWho wrote <i>Emma</i>?,<EM>Austen</EM>\nWater?,H<sub>2</sub>O", &["Austen", "H₂O"]),
            ("Question,Answer\nA list of texts?,<code>List<String></code>", &["<code>List<String></code>"]),
            ("Question,A,B,Answer\nWhich tag is for bold?,<b>x</b>,<i>x</i>,A", &["<b>x</b> ~<i>x</i>"]),
            ("Question,Answer\nWhat breaks a line?,<br>", &["<br>"]),
        ],
    );
    let json = r#"[{"question": "<p>Which cat has a <b>mane</b>?</p>", "answer": "<strong>lion</strong>"}]"#;
    let report = check("q.json", json);
    assert_eq!((entries(&report), texts(&report)), (vec!["lion".to_owned()], vec!["Which cat has a mane?"]));
    assert_eq!(texts(&check("q.tsv", "What does <br> make?\tline break\nWho purrs?\tcat"))[0], "What does <br> make?");
}

#[test]
fn a_boards_responses_and_values_are_read() {
    assert_reads(
        "q.csv",
        &[
            (
                "Value,Clue,Answer\n$200,It runs through Cairo,What is the Nile?\n$400,They sang Help,Who are The Beatles\n\
                 \"$1,000\",Legs of a crab,what is 10?",
                &["Nile *200", "The Beatles *400", "10 *1000"],
            ),
            ("Frage;Antwort\nEr flog zu hoch;Wer war Ikarus?", &["Ikarus"]),
            ("Question,Answer\nWer ist das?,Who is that?\nWo ist er?,Where is he?", &["Who is that?", "Where is he?"]),
            ("Word,Meaning,Value\nchat,cat,3", &["chat"]),
        ],
    );
}

#[test]
fn a_total_is_no_entry() {
    assert_reads(
        "q.csv",
        &[
            ("Question,Answer\nLegs of a crab?,10\nLegs of a bee?,6\nTotal,16", &["10", "6"]),
            ("Nr;Frage;Antwort;Punkte\n1;Wer bellt?;Hund;2\n;Summe:;;2", &["Hund *2"]),
            ("Question,Answer\nTotal legs of a crab,10", &["10"]),
            ("English,German\nTotal,Gesamt\ncat,Katze", &["Total", "cat"]),
        ],
    );
}

#[test]
fn typed_rows_accept_all_their_answers() {
    let blooket = "Question #,Question Text,Answer 1,Answer 2,Time Limit (sec),Correct Answer(s),,\n\
        1,A young goat?,kid,goatling,20,,,typing\n2,Frozen water?,ice,,20,,,typing";
    let report = check("q.csv", blooket);
    assert_eq!(entries(&report), ["kid", "ice"]);
    assert_eq!(report.pack.entries()[0].details().accept, ["goatling"]);
}

#[test]
fn only_a_question_that_points_at_a_missing_picture_is_lost() {
    for (question, is_kept) in [
        ("Which sea lies 400 m below sea level?", true),
        ("Which film won Best Picture in 1998?", true),
        ("Who was crowned on this day in 1066?", true),
        ("Whose flag is this?", false),
        ("Look at the map below. Which country is red?", false),
        ("Di chi è questo dipinto?", false),
    ] {
        let report = check("q.csv", &format!("Question,Answer,Image\n{question},Peru,https://example.org/a.png"));
        assert_eq!(report.pack.entries().len(), usize::from(is_kept), "{question}");
    }
    let moodle = |text: &str, role: &str| {
        let xml = format!(
            r#"<quiz><question type="shortanswer"><questiontext format="html"><text><![CDATA[{text}<img src="a.png" {role}>]]>
            </text></questiontext><answer fraction="100"><text>owl</text></answer></question></quiz>"#
        );
        check("q.xml", &xml).pack.entries().len()
    };
    let decorative = r#"role="presentation""#;
    assert_eq!(
        [moodle("Who hoots?", decorative), moodle("Who is this?", decorative), moodle("Name it.", "")],
        [1, 0, 0]
    );
}

#[test]
fn one_language_of_a_multilingual_question_is_kept() {
    let xml = r#"<quiz><question type="shortanswer"><questiontext format="html"><text><![CDATA[1.
        <span class="multilang" lang="en">Who <span style="color: red">hoots</span>?</span> <span class="multilang" lang="de">Wer ruft?</span>]]>
        </text></questiontext><answer fraction="100"><text>{mlang de}Eule{mlang}{mlang en}owl{mlang}</text></answer></question></quiz>"#;
    for (language, text, answer) in [(None, "1. Who hoots?", "owl"), (Some("de"), "1. Wer ruft?", "Eule")] {
        let mut options = ReadOptions::default();
        options.language = language.map(|code| code.parse().unwrap());
        let report = Report::of_bytes("q.xml".as_ref(), xml.as_bytes(), &options);
        assert_eq!((texts(&report), entries(&report)), (vec![text], vec![answer.to_owned()]));
    }
}

#[test]
fn a_weight_that_is_no_number_is_reported() {
    let report = check("q.gift", "Red? {=Mars ~%1OO%Ares ~Io}\n\nHot? {=Venus ~%33,3%Mercury ~Pluto}");
    assert_eq!((entries(&report), codes(&report)), (vec!["Venus ~Pluto".to_owned()], vec!["syntax!".to_owned()]));
    assert!(report.problems[0].message.contains("1OO"));
    let xml = r#"<quiz><question type="multichoice"><questiontext><text>Red?</text></questiontext>
        <answer fraction="100"><text>Mars</text></answer><answer fraction="all"><text>Ares</text></answer></question></quiz>"#;
    assert!(check("q.xml", xml).problems.iter().any(|problem| problem.message.contains("\"all\"")));
}
