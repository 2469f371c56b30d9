//! The words of a file that went into no entry.

use quizzard_import::{LeftOver, ReadOptions, Report};
use quizzard_messages::{Audience, Locale};

fn left_over_with(text: &str, change: impl FnOnce(&mut ReadOptions)) -> LeftOver {
    let mut options = ReadOptions::default();
    options.find_left_over = true;
    change(&mut options);
    Report::of_bytes("list.txt".as_ref(), text.as_bytes(), &options).left_over
}

fn pieces(left_over: &LeftOver) -> Vec<String> {
    left_over.pieces.iter().map(|piece| format!("{} {} {}", piece.line.unwrap(), piece.code, piece.text)).collect()
}

#[test]
fn each_word_is_given_with_its_line_and_its_reason() {
    let text =
        "Autumn term\nWord;Meaning;Example\nle chat;the cat;the cat sleeps\n;the cow;\nle chien;the dog;it barks";
    let left_over = left_over_with(text, |_| {});
    let due = [
        "1 title Autumn term",
        "2 headings Word;Meaning;Example",
        "3 column the cat sleeps",
        "4 skipped the cow",
        "5 column it barks",
    ];
    assert_eq!(pieces(&left_over), due);
    assert!(left_over.pieces[3].reason.contains("no answer"));
    assert_eq!((left_over.words, left_over.is_much), (7, true));
}

#[test]
fn numbering_labels_and_categories_are_no_loss() {
    for text in [
        "1. apple\n2. badge\n3. candle",
        "Animals:\ncat\ndog\nPlants:\nfern\nmoss",
        "Q: Which planet is red?\nA: Mars\n\nQ: Which bird hoots?\nA: owl",
        "Which planet is red?\nA. Venus\nB. Mars\nANSWER: B\n\nWhich bird hoots?\nA. owl\nB. wren\nANSWER: A",
        "Round,Type,Question,Answer,Points\nSky,Typed,Which planet is red?,Mars,2\nSky,Typed,How far is it?,42km,1",
        "apple苹果\npear梨\npeach桃子",
    ] {
        let left_over = left_over_with(text, |_| {});
        assert_eq!(left_over.words, 0, "{text}: {:?}", pieces(&left_over));
    }
}

#[test]
fn a_line_that_fits_no_entry_is_found_though_no_reader_reports_it() {
    let text = "| Word | Meaning |\n|---|---|\n| chat | cat |\n| chien | dog |\n\nvache means cow";
    assert!(pieces(&left_over_with(text, |_| {})).contains(&"6 no_entry vache means cow".to_owned()));
}

#[test]
fn it_is_found_only_on_request_and_within_bounds() {
    let row =
        |number: usize| format!("Which is number {number} of them all?;word{number};the remark on number {number}\n");
    let text = format!("Question;Answer;Example\n{}", String::from_iter((0..9_000).map(row)));
    assert!(left_over_with(&text[..2_000], |options| options.find_left_over = false).pieces.is_empty());
    let left_over = left_over_with(&text, |_| {});
    assert!(left_over.is_partial && left_over.is_much);
    assert_eq!(left_over.pieces.len(), 500);
}

#[test]
fn a_page_is_given_no_line_of_a_yaml_file() {
    let yaml = "questions:\n  - owl\n  - text: Which bird sings?\n";
    let (remarks, caution) = Locale::ENGLISH.addressing(Audience::Page).scope(|| {
        let report = Report::of_bytes("p.yaml".as_ref(), yaml.as_bytes(), &ReadOptions::default());
        (report.remarks(), report.cautions()[0].message().to_string())
    });
    assert_eq!(remarks, ["at \"Which bird sings?\": this entry has no answer (fix: give it an “Answer”)"]);
    assert_eq!(caution, "entries that cannot be played are left out (in 1 place)");
}
