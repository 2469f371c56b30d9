//! Which sheets of a workbook are read.

use std::io::{Cursor, Write};

use quizzard_import::{ReadOptions, Report};

use crate::support::entries;

const WORDS: (&str, &str) = ("Week 1", "Word,Meaning\nchat,cat\nchien,dog");

/// An ods workbook of these sheets, each given by its name and its rows. A name that starts with a dot is hidden.
fn read(sheets: &[(&str, &str)], change: impl FnOnce(&mut ReadOptions)) -> Report {
    let cell = |text: &str| format!("<table-cell><p>{text}</p></table-cell>");
    let row = |line: &str| format!("<table-row>{}</table-row>", String::from_iter(line.split(',').map(cell)));
    let sheet = |&(name, rows): &(&str, &str)| {
        let style = if name.starts_with('.') { "hidden" } else { "shown" };
        format!(r#"<table name="{name}" style-name="{style}">{}</table>"#, String::from_iter(rows.lines().map(row)))
    };
    let style = r#"<style name="hidden"><table-properties display="false"/></style>"#;
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file("content.xml", zip::write::SimpleFileOptions::default()).unwrap();
    write!(archive, "<document>{style}{}</document>", String::from_iter(sheets.iter().map(sheet))).unwrap();
    let mut options = ReadOptions::default();
    options.find_left_over = true;
    change(&mut options);
    Report::of_bytes("book.ods".as_ref(), &archive.finish().unwrap().into_inner(), &options)
}

fn doubts(report: &Report) -> Vec<&str> {
    report.sheets.iter().filter_map(|sheet| Some(sheet.doubt.as_ref()?.code)).collect()
}

#[test]
fn a_sheet_that_is_unlike_the_rest_is_left_out_wherever_it_stands() {
    for (other, doubt) in [
        (("Marks", "Name,Mark,Notes\nAda,7,needs help\nBen,9,often late"), "about_pupils"),
        (("7b", "Schüler,Note,Bemerkung\nAda,2,stört oft\nBen,1,fleißig"), "about_pupils"),
        (("Sheet2", "Pupil,Comment\nAda,needs help\nBen,often late"), "about_pupils"),
        (("Term 1", "Student,French,German\nAda,7,8\nBen,9,4"), "about_pupils"),
        (("Sheet2", "Ada Byron,7,needs help\nBen Okri,9,often late\nCy Young,4,shy"), "names_and_numbers"),
        ((".Old", "Word,Meaning\nvache,cow"), "hidden"),
    ] {
        for list in [WORDS, ("Week 1", "chat,cat\nchien,dog"), ("Week 1", "chat\nchien")] {
            for sheets in [[list, other], [other, list]] {
                let report = read(&sheets, |_| {});
                assert_eq!((entries(&report), doubts(&report)), (vec!["chat".into(), "chien".into()], vec![doubt]));
                assert_eq!(report.left_over.words, 0, "{sheets:?}");
                assert!(report.left_over.pieces.iter().any(|piece| piece.sheet.as_deref() == Some(other.0)));
            }
        }
    }
}

#[test]
fn sheets_of_one_kind_are_all_read_whatever_they_are_called() {
    let school = ("Students", "Word,Meaning\nélève,pupil\nnote,mark");
    let quiz = ("Results", "Question,Answer,Marks\nWho won in 1966?,England,2\nWho won in 1998?,France,1");
    assert_eq!(entries(&read(&[WORDS, school, quiz], |_| {})).len(), 6);
    let heights = [("Alps", "Eiger,3967\nMatterhorn,4478"), ("Andes", "Aconcagua,6961\nChimborazo,6263")];
    assert!(doubts(&read(&heights, |_| {})).is_empty());
}

#[test]
fn the_sheets_that_are_named_are_read_and_no_others() {
    let sheets = [WORDS, ("Week 2", "Word,Meaning\nlapin,rabbit"), (".Old", "Word,Meaning\nvache,cow")];
    let report = read(&sheets, |options| options.sheets = vec!["week 2".into(), ".Old".into()]);
    assert_eq!(entries(&report), ["lapin", "vache"]);
    assert_eq!(Vec::from_iter(report.sheets.iter().map(|sheet| sheet.is_read)), [false, true, true]);

    let report = read(&sheets, |options| options.sheets = vec!["Week 3".into()]);
    assert_eq!(report.first_error().unwrap().fix, r#"choose among "Week 1", "Week 2", ".Old""#);
}

#[test]
fn a_column_that_is_chosen_is_followed_through_the_sheets_by_its_heading() {
    let report = read(&[WORDS, ("Week 2", "Meaning,Word\nrabbit,lapin")], |options| {
        options.name_columns([(1, "text".into()), (2, "answer".into())].into());
    });
    assert_eq!(entries(&report), ["cat", "dog", "rabbit"]);
}
