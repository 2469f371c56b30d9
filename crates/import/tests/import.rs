//! Other tools' files, as people really save them.

use std::io::{Cursor, Write};

use quizzard_import::{Format, ReadOptions, Report};

fn read(name: &str, bytes: impl AsRef<[u8]>) -> Report {
    Report::of_bytes(name.as_ref(), bytes.as_ref(), &ReadOptions::default())
}

/// Each entry as `answer/accepted [unit] <- text`.
fn entries(report: &Report) -> String {
    let entries = report.pack.entries().iter().map(|entry| {
        let details = entry.details();
        let accepted: String = details.accept.iter().map(|other| format!("/{other}")).collect();
        let unit = details.unit.as_ref().map(|unit| format!(" [{unit}]")).unwrap_or_default();
        let text = details.text.as_ref().map(|text| format!(" <- {text}")).unwrap_or_default();
        format!("{}{accepted}{unit}{text}", entry.answer())
    });
    entries.collect::<Vec<_>>().join("; ")
}

fn assert_reads(cases: &[(&str, &str, &str)]) {
    let wrong = cases.iter().map(|&(name, text, expected)| (text, entries(&read(name, text)), expected));
    let wrong: Vec<_> = wrong.filter(|(_, found, expected)| found != expected).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn zipped(name: &str, content: &[u8]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file(name, zip::write::SimpleFileOptions::default().compression_level(Some(1))).unwrap();
    archive.write_all(content).unwrap();
    archive.finish().unwrap().into_inner()
}

#[test]
fn text_is_cut_at_whichever_separator_it_uses() {
    assert_reads(&[
        ("a.txt", "ewe - a sheep, grown\nkid - a goat - young", "ewe <- a sheep, grown; kid <- a goat - young"),
        ("a.txt", "ewe,a sheep, fully grown\nkid,a young goat", "ewe <- a sheep, fully grown; kid <- a young goat"),
        ("a.txt", "ewe: a sheep\rkid: a goat\r", "ewe <- a sheep; kid <- a goat"),
        ("a.txt", "ewe,a sheep;kid,a goat;", "ewe <- a sheep; kid <- a goat"),
        ("a.txt", "cat, dog, owl", "cat; dog; owl"),
        ("a.txt", "Week 3 Spelling Words\n\nbecause\nfriend", "because; friend"),
        ("a.txt", "Spelling list:\n1. because\n2. friend", "because; friend"),
        ("a.txt", "Animals:\ncat\n\nFruit:\npear", "cat; pear"),
        ("a.txt", "1. cat\n2. ice cream", "cat; ice cream"),
        ("a.txt", "answer\nhello, world\ncat", "answer; hello, world; cat"),
        (
            "a.txt",
            "1,000 Grams in a kilo\n8,849 Everest in metres",
            "1,000 <- Grams in a kilo; 8,849 <- Everest in metres",
        ),
        ("a.csv", "sep=|\nWORT | Hinweis\n\n Hund | bellt, laut \n", "Hund <- bellt, laut"),
        (
            "a.csv",
            "Question,Answer\nHow high, in metres?,8,849\nBond?,007",
            "8,849 <- How high, in metres?; 007 <- Bond?",
        ),
        (
            "a.csv",
            "word, clue\ncat, \"purrs, softly\"\ndog,\"barks\nowl,hoots",
            "cat <- purrs, softly; dog <- \"barks; owl <- hoots",
        ),
        ("a.csv", "word,clue\ncat,\"says\n\"\"miaow\"\"\"", "cat <- says \"miaow\""),
        ("a.yaml", "cat\ndog", "cat; dog"),
        ("a.txt", "words: [cat]", "cat"),
        ("a.yaml", "```yaml\nwords:\u{a0}[cat]\n```", "cat"),
        ("a.json", "// mine\n[\"cat\"]", "cat"),
    ]);
}

#[test]
fn columns_are_told_by_heading_or_else_by_content() {
    assert_reads(&[
        ("a.csv", "Quiz\nN°;Réponse;Question\n1;Paris;Capitale ?", "Paris <- Capitale ?"),
        (
            "a.csv",
            "1,A striped African horse,zebra\n2,A tall animal that browses,giraffe",
            "zebra <- A striped African horse; giraffe <- A tall animal that browses",
        ),
        ("a.csv", "Wort,word\nHund,dog", "Wort <- word; Hund <- dog"),
        ("a.csv", "Country,Capital\nFrance,Paris\nPeru,Lima", "France <- Paris; Peru <- Lima"),
        ("a.csv", "Planet,Moons\nEarth,1\nMars,2", "1 <- Earth; 2 <- Mars"),
        ("a.csv", "perro,noun,dog\ncorrer,verb,run\ngato,noun,cat", "perro <- dog; correr <- run; gato <- cat"),
        ("a.csv", "Spanish,English\nniño,boy", "niño <- boy"),
        ("a.csv", "Question,A,B,Correct\nRed planet?,Venus,Mars,B", "Mars <- Red planet?"),
        (
            "a.tsv",
            "to jump, to leap\tspringen hüpfen\nAC/DC\tBand",
            "to jump/to leap <- springen hüpfen; AC/DC <- Band",
        ),
        (
            "a.tsv",
            "Which film?\t12 Angry Men\nWhere?\tParis, Texas\nShare?\t22%",
            "12 Angry Men <- Which film?; Paris, Texas <- Where?; 22 [%] <- Share?",
        ),
    ]);
    let mut options = ReadOptions::default();
    (options.answer_column, options.text_column) = (Some("C".into()), Some("1".into()));
    assert_eq!(
        entries(&Report::of_bytes("a.csv".as_ref(), b"dog,Hund,chien\ncat,Katze,chat", &options)),
        "chien <- dog; chat <- cat"
    );
}

#[test]
fn entries_are_found_under_any_wrapper() {
    assert_reads(&[
        (
            "a.json",
            r#"{"ok": true, "data": {"tags": ["x"], "set": [{"term": "cat", "definition": "purrs"}]}}"#,
            "cat <- purrs",
        ),
        ("a.json", r#"{"version": 2, "data": {"words": ["cat", "dog"]}}"#, "cat; dog"),
        ("a.yaml", "birds: [owl]\nfish: [cod]", "owl; cod"),
        ("a.json", r#"[{"category": "Pets", "words": ["cat"]}]"#, "cat"),
        ("a.json", r#"{"cat": "it purrs", "dog": "it barks"}"#, "cat <- it purrs; dog <- it barks"),
        (
            "a.json",
            r#"[{"question": "Red?", "options": ["Mars", "Venus", "Io"], "answer": 0}, {"question": "Hot?", "options": ["Mars", "Venus", "Io"], "answer": 1}]"#,
            "Mars <- Red?; Venus <- Hot?",
        ),
        ("a.txt", "{\"q\": \"Bond?\", \"a\": \"007\"}\n{\"q\": \"Pi?\", \"a\": 3.10}", "007 <- Bond?; 3.10 <- Pi?"),
        (
            "a.yaml",
            "Legs of a crab?:\n- ten\n- 10\nLegs of a crab?:\n- 8",
            "10/ten <- Legs of a crab?; 8 <- Legs of a crab?",
        ),
        (
            "a.txt",
            "#html:true\nA {{c1::kid::young}} is a {{c2::goat}}[sound:a.mp3]\t\n<img src=a.png>\tcat",
            "kid <- A _____ is a goat; cat",
        ),
        (
            "a.txt",
            "Pick \\{one\\}: {~a =b#Yes}\nRange? {#1..5}\n\nMatch {=a -> b =c -> d}\n\nIt is {=red}.",
            "b <- Pick {one}:; 3/1..5 <- Range?; red <- It is _____.",
        ),
    ]);
}

#[test]
fn kvtml_brings_its_language() {
    let xml = b"<?xml version='1.0' encoding='ISO-8859-9'?><kvtml><identifiers><identifier><locale>tr</locale></identifier></identifiers>\
        <entries><entry><translation id='0'><text>ay\xfd</text><comment>bal &amp; orman</comment></translation></entry></entries></kvtml>";
    let report = read("a.xml", xml);
    assert_eq!((entries(&report).as_str(), report.pack.language().to_string().as_str()), ("ayı <- bal & orman", "tr"));
}

#[test]
fn a_spreadsheets_numbers_stay_as_shown_and_problems_name_their_row() {
    let content = r#"<d><table:table table:name="S"><table:table-row table:number-rows-repeated="4"/>
        <table:table-row><table:table-cell><text:p>Price?</text:p></table:table-cell><table:table-cell office:value="3.1"><text:p>3.10</text:p></table:table-cell></table:table-row>
        <table:table-row><table:table-cell><text:p>None?</text:p></table:table-cell><table:table-cell table:number-columns-repeated="16000"/></table:table-row></table:table></d>"#;
    let report = read("a.ods", zipped("content.xml", content.as_bytes()));
    assert_eq!((entries(&report).as_str(), report.format), ("3.10 <- Price?", Some(Format::Spreadsheet)));
    assert_eq!((report.problems[0].code, report.problems[0].line), ("no_answer", 6));
}

#[test]
fn legacy_encodings_are_read_or_named() {
    let report = read("a.txt", b"caf\xe9\nth\xe9\n");
    assert_eq!(entries(&report), "café; thé");
    assert!(report.notes.iter().any(|note| note.contains("Windows-1252")) && report.needs_language());
    assert_eq!(entries(&read("a.txt", b"\xff\xfec\0a\0t\0")), "cat");
    assert_eq!(entries(&read("a.txt", b"\xf1\xee\xe1\xe0\xea\xe0")), "собака");
    for bytes in [&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0"[..], b"GIF89a\x01\0\x01\0\0\0"] {
        assert_eq!(read("a.txt", bytes).problems[0].code, "encoding");
    }
}

#[test]
fn every_format_keeps_to_the_limits() {
    let aliases = format!("a: &a {}\nwords: [{}]", "x".repeat(100_000), "*a,".repeat(20_000));
    let repeated = r#"<table><table-row number-rows-repeated="999999999999"><table-cell><p>a</p></table-cell></table-row></table>"#;
    for (name, bytes) in [
        ("deep.yaml", "[".repeat(100_000).into_bytes()),
        ("deep.json", "[".repeat(100_000).into_bytes()),
        ("deep.kvtml", format!("<kvtml>{}", "<a>".repeat(100)).into_bytes()),
        ("entities.kvtml", b"<!DOCTYPE k [<!ENTITY a 'b'>]><kvtml/>".to_vec()),
        ("aliases.yaml", aliases.into_bytes()),
        ("circle.yaml", b"words: &a [*a]".to_vec()),
        ("many.txt", "a\n".repeat(200_200).into_bytes()),
        ("large.txt", vec![b'a'; (32 << 20) + 1]),
        ("long.txt", "a".repeat(201).into_bytes()),
        ("bomb.xlsx", zipped("xl/workbook.xml", &vec![b' '; (32 << 20) + 1])),
        ("repeats.ods", zipped("content.xml", repeated.as_bytes())),
    ] {
        let error = read(name, bytes).into_pack().unwrap_err();
        assert!(error.problem.code == "limit" && error.to_string().contains("limit"), "{name}: {error}");
    }
}

#[test]
fn a_column_can_be_chosen_by_any_heading_or_by_its_language() {
    let read =
        |text: &str, options: &ReadOptions| entries(&Report::of_bytes("a.csv".as_ref(), text.as_bytes(), options));
    let mut options = ReadOptions::default();
    options.language = "es".parse().ok();
    assert_eq!(read("English,Spanish\nboy,niño", &options), "niño <- boy");
    options.answer_column = Some("young".into());
    assert_eq!(read("Animal,Young\ngoat,kid", &options), "kid <- goat");
}
