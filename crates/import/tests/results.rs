//! What a file says must not change on its way to a mark: its points, its numbers, its texts and its language.

use quizzard_core::Mode;
use quizzard_import::{ReadOptions, Report};
use quizzard_questions::{EditablePack, Effect, Pack};

fn read_in(language: Option<&str>, name: &str, text: &str) -> Report {
    let mut options = ReadOptions::default();
    options.language = language.map(|code| code.parse().unwrap());
    Report::of_bytes(name.as_ref(), text.as_bytes(), &options)
}

fn read(name: &str, text: &str) -> Report {
    read_in(None, name, text)
}

fn answers(report: &Report) -> Vec<&str> {
    report.pack.entries().iter().map(|entry| entry.answer()).collect()
}

fn effects(report: &Report) -> Vec<Effect> {
    report.cautions().iter().map(|caution| caution.effect).collect()
}

fn points(pack: &Pack) -> Vec<u32> {
    pack.entries().iter().map(|entry| entry.details().points.unwrap_or(10)).collect()
}

const ANIMALS: [&str; 5] = ["owl", "salmon", "bee", "lion", "camel"];

#[test]
fn a_row_with_no_points_is_worth_the_commonest_and_halves_double_them_all() {
    use Effect::{DoubledPoints, FilledPoints, PartLost};
    for (given, worth, said) in [
        ("1||1|2", &[1, 1, 1, 2][..], &[FilledPoints][..]),
        ("2|lots|2|1", &[2, 2, 2, 1], &[FilledPoints, PartLost]),
        ("2|0.25|2|-1", &[2, 2, 2, 2], &[FilledPoints, PartLost]),
        ("0|0|3|", &[0, 0, 3, 3], &[FilledPoints]),
        ("1|0.5|2", &[2, 1, 4], &[DoubledPoints]),
        ("0,5|½|١½|1 1/2|２.50 pts", &[1, 1, 3, 3, 5], &[DoubledPoints]),
        ("1|1|.5||0", &[2, 2, 1, 2, 0], &[DoubledPoints, FilledPoints]),
        ("0||", &[0, 10, 10], &[]),
        ("1|2.0|3 points|4.00E+00", &[1, 2, 3, 4], &[]),
    ] {
        let rows = ANIMALS.iter().zip(given.split('|')).map(|(animal, cell)| format!("Which is it?;{animal};{cell}\n"));
        let report = read("quiz.csv", &format!("Question;Answer;Points\n{}", String::from_iter(rows)));
        assert_eq!((&points(&report.pack)[..], &effects(&report)[..]), (worth, said), "{given}");
        assert_eq!(points(&Pack::from_yaml(&report.pack.to_yaml()).unwrap()), worth, "{given}, once imported");
    }
}

#[test]
fn a_pack_keeps_the_default_of_ten_only_if_half_of_its_entries_rely_on_it() {
    for (given, worth, is_told) in [
        ("20|||0", &[20, 10, 10, 0][..], false),
        ("1||1|2", &[1, 1, 1, 2], true),
        ("1||", &[1, 10, 10], true),
        ("7.5||", &[15, 20, 20], true),
    ] {
        let entry = |(animal, points)| format!("- answer: {animal}\n  points: {points}\n");
        let report = read("pack.yaml", &String::from_iter(ANIMALS.iter().zip(given.split('|')).map(entry)));
        assert_eq!((&points(&report.pack)[..], effects(&report).contains(&Effect::FilledPoints)), (worth, is_told));
    }
}

#[test]
fn a_typed_number_is_read_by_the_evidence_in_its_file_or_asked_about() {
    for (file, language, answer) in [
        ("Frage;Antwort\nZugspitze?;2.962\nTage im Jahr?;365", "de", "2.962"),
        ("Question;Answer\nWie hoch ist die Zugspitze?;2.962\nWie viele Tage hat ein Jahr?;365", "de", "2.962"),
        ("Question;Answer\nZugspitze?;2.962\nPi?;3,14", "en", "2962"),
        ("Question;Answer\nZugspitze?;2.962\nBerlin?;3.700.000", "en", "2962"),
        ("Question;Answer\nMarathon?;42.195\nPi?;3.14", "en", "42.195"),
        ("Question;Answer\nHow high is Everest?;8,849\nHow many days has a year?;365", "en", "8,849"),
    ] {
        let report = read("quiz.csv", file);
        assert_eq!((report.pack.language().code(), answers(&report)[0]), (language, answer), "{file}");
        assert!(!report.needs_language() && report.cautions().is_empty(), "{file}");
    }
    let unsure = read("quiz.csv", "Question;Answer\nZugspitze?;2.962\nYear?;365");
    assert!(unsure.needs_language());
    assert_eq!(effects(&unsure), [Effect::Number]);
}

#[test]
fn a_number_that_a_program_wrote_takes_the_languages_decimal_mark() {
    let moodle = r#"<quiz><question type="numerical"><questiontext><text>Wie viel?</text></questiontext>
        <defaultgrade>2.0000000</defaultgrade>
        <answer fraction="50"><text>1</text><tolerance>1</tolerance></answer>
        <answer fraction="100"><text>1.125</text><tolerance>1.0E-3</tolerance></answer></question></quiz>"#;
    for (name, file) in [("quiz.xml", moodle), ("quiz.gift", "Wie viel? {#1.125:0.001}")] {
        for (language, answer, range) in [("de", "1,125", "1,124..1,126"), ("en", "1.125", "1.124..1.126")] {
            let report = read_in(Some(language), name, file);
            assert_eq!(
                (answers(&report), &report.pack.entries()[0].details().accept),
                (vec![answer], &vec![range.into()])
            );
            assert!(report.problems.is_empty());
        }
    }
    assert_eq!(points(&read("quiz.xml", moodle).pack), [2]);

    let json = r#"[{"question": "Wie viel ist 9/8?", "answer": 1.125, "within": 0.5},
        {"question": "Wie hoch ist die Zugspitze?", "answer": "2.962", "within": 1.001}]"#;
    let report = read("quiz.json", json);
    assert_eq!(answers(&report), ["1,125", "2.962"]);
    let within = Vec::from_iter(report.pack.entries().iter().filter_map(|entry| entry.details().within.as_deref()));
    assert_eq!(within, ["0,5", "1,001"]);
}

#[test]
fn a_tolerance_becomes_an_accepted_range_that_survives_import() {
    for (written, answer, accept, mode) in [
        ("3.14:0.01", "3.14", &["3.13..3.15"][..], Mode::Wagers),
        ("0.3:0.1", "0.3", &["0.2..0.4"], Mode::Wagers),
        ("-1:1.5", "-1", &["-2.5..0.5"], Mode::Wagers),
        ("10:0", "10", &[], Mode::Wagers),
        ("1..2", "1.5", &["1..2"], Mode::Typed),
        ("=2:0.5 =-2 =%50%7:3#Close", "2", &["-2", "1.5..2.5"], Mode::Wagers),
    ] {
        let imported = read("quiz.gift", &format!("What is it? {{#{written}}}")).pack.to_yaml();
        let report = Report::of_bytes("p.yaml".as_ref(), imported.as_bytes(), &ReadOptions::default().with_advice());
        let entry = &report.pack.entries()[0];
        assert_eq!((entry.answer(), entry.mode()), (answer, mode), "{written}");
        assert_eq!(entry.details().accept, accept, "{written}");
        assert!(report.problems.is_empty(), "{written}");
    }
    for unreadable in ["1:x", "1..", "79228162514264337593543950335:1", "1e99999:1"] {
        assert_eq!(read("quiz.gift", &format!("One? {{#1}}\n\nTwo? {{#{unreadable}}}")).skipped(), 1, "{unreadable}");
    }
}

#[test]
fn a_text_with_a_hash_is_played_whole_or_not_at_all_and_the_editor_has_it_whole() {
    for (entry, whole) in [
        (
            "text: Which song was the #1 hit of the summer?\n  answer: Sunshine",
            "Which song was the #1 hit of the summer?",
        ),
        ("text: What does # mean?\n  answer: number", "What does # mean?"),
        ("text: Which song was\n    at #1 in May?\n  answer: Sunshine", "Which song was at #1 in May?"),
        ("text: #1 hit of 1999?\n  answer: Sunshine", "#1 hit of 1999?"),
        ("text: A key\n  answer: C #", "C #"),
        ("answer: red\n  accept:\n    - #FF0000", "#FF0000"),
        ("answer: Help\n  wrong:\n    - Revolution #9\n    - Mambo #5", "Revolution #9"),
        ("We are #1", "We are #1"),
    ] {
        let yaml = format!("- {entry}\n- owl\n");
        let report = read("pack.yaml", &yaml);
        assert_eq!(report.problems[0].code, "cut_short", "{entry}");
        if ["C #", "#FF0000"].contains(&whole) {
            assert_eq!((answers(&report), report.first_error().is_some()), (vec!["owl"], true), "{entry}");
        } else {
            assert!(report.first_error().is_none() && report.pack.to_yaml().contains(whole), "{entry}");
        }
        let saved = EditablePack::read(yaml.as_bytes()).unwrap().write().yaml;
        assert!(
            saved.contains(&format!("'{whole}'")) && !saved.lines().any(|line| line.trim().starts_with('#')),
            "{saved}"
        );
        assert_eq!(answers(&read("pack.yaml", &saved)).len(), 2, "{saved}");
    }
}

#[test]
fn a_comment_after_a_value_is_still_a_comment() {
    let yaml = "- text: Which bird hoots? #easy\n  answer: owl # ask Sam\n  points: 10 #usual\n  hint: # none yet
- text: 'The #1 pet' #quoted\n  answer: cat  #two spaces\n- text: In which year?\n  answer: 1969 #moon\n- C#";
    let report = read("pack.yaml", yaml);
    assert_eq!((answers(&report), report.problems.len()), (vec!["owl", "cat", "1969", "C#"], 0));
}

#[test]
fn a_list_with_no_language_gets_the_one_that_its_words_show_or_is_asked_about() {
    for (list, language, is_asked) in [
        ("Straße|Hund|Katze", "de", false),
        ("Bär|Tür|Hund|Katze", "de", false),
        ("der Hund|die Katze|das Pferd", "de", false),
        ("Wort|Hund|Katze|Pferd", "de", true),
        ("Käse|Hund|Katze", "de", true),
        ("Fisch|Katze|Pferd|Hund", "en", true),
        ("gatto|cavallo|coniglio|cane", "en", true),
        ("school|pizza|blitz|house", "en", false),
        ("niño|árbol|perro", "es", false),
        ("forêt|élève|chien", "fr", false),
        ("żółw|kot|gęś", "pl", false),
        ("été|blé|chien", "fr", true),
        ("þing|hús|köttur", "en", true),
        ("café|garden|naïve|house", "en", false),
        ("a cat|a dog|die hard", "en", false),
        ("Frage;Antwort|Hund;dog|Katze;cat", "en", true),
        ("Frage;Antwort|Wie heißt Hund auf Englisch?;dog|Wie heißt Katze auf Englisch?;cat", "en", false),
        ("Which city is largest?;São Paulo|Which bird hoots?;owl|Which cat has a mane?;lion", "en", false),
    ] {
        let report = read("list.txt", &list.replace('|', "\n"));
        assert_eq!((report.pack.language().code(), report.needs_language()), (language, is_asked), "{list}");
        assert_eq!(effects(&report).contains(&Effect::Language), is_asked, "{list}");
    }
    assert!(!read_in(Some("en"), "list.txt", "Käse\nHund").needs_language());
}

#[test]
fn cautions_need_no_advice_and_give_no_answer_away() {
    let yaml = "- {text: A pet, answer: cat, accept: 'puss, kitty'}\n- {text: A bird, answer: owl, acept: hooter}
- {text: Height?, answer: '2.962'}\n- {text: Nothing}\n- {text: An owl, answer: owl}";
    let report = read("pack.yaml", yaml);
    assert_eq!(effects(&report), [Effect::Number, Effect::Marking, Effect::PartLost, Effect::LeftOut]);
    for (caution, line) in report.cautions().iter().zip([3, 1, 2, 4]) {
        let said = caution.message().to_string();
        assert!(said.ends_with(&format!("(line {line})")), "{said}");
        assert!(!["puss", "hooter", "962"].iter().any(|secret| said.contains(secret)), "{said}");
    }
}
