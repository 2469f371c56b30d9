//! YAML's syntax errors: each is found in one run, on its line, with a fix that works.

use quizzard_import::{ReadOptions, Report};
use quizzard_questions::{Pack, append_entry};

fn report(yaml: &str) -> Report {
    Report::of_bytes("p.yaml".as_ref(), yaml.as_bytes(), &ReadOptions::default())
}

fn lines(report: &Report) -> Vec<usize> {
    report.problems.iter().map(|problem| problem.line).collect()
}

fn answers(report: &Report) -> Vec<&str> {
    report.pack.entries().iter().map(|entry| entry.answer()).collect()
}

/// An entry, the line of its slip from 0, and words of the finding and of the fix.
const SLIPS: [(&str, usize, &str, &str); 19] = [
    ("  - text: Star Wars: who?\n    answer: Leia\n", 0, "a colon", "in double quotes"),
    ("  - text: Who said: \"Hi\"?\n    answer: Leia\n", 0, "a colon", "in single quotes"),
    ("  - text: 'It's'\n    answer: it\n", 0, "an apostrophe", "use double quotes"),
    ("  - 'It's'\n", 0, "an apostrophe", "use double quotes"),
    ("  - text: 'Tis the season\n    answer: winter\n", 0, "not closed", "in double quotes"),
    ("  - text: \"Open\n    answer: \"shut\"\n", 0, "not closed", "close it"),
    ("  - text: \"Hi\" isn't long\n    answer: hello\n", 0, "text goes on", "apostrophe in it twice"),
    ("  - text: [Music] Who sang it?\n    answer: Abba\n", 0, "first character", "in double quotes"),
    ("  - text: Purrs\n\tanswer: cat\n", 1, "a tab", "spaces"),
    ("  - text: Purrs\n\n  \tanswer: cat\n", 2, "a tab", "spaces"),
    ("\t- text: Purrs\n\t  answer: cat\n", 0, "a tab", "spaces"),
    ("  - answer: cat\n    accept: [puss, kitty\n", 1, "not closed", "close it"),
    ("  - text: \"C:\\Windows\"\n    answer: folder\n", 0, "backslash", "twice"),
    ("  - text: *Bold* move\n    answer: gambit\n", 0, "first character", "in double quotes"),
    ("  - text: @home\n    answer: at\n", 0, "first character", "in double quotes"),
    ("  - text: Purrs\n    answer cat\n", 1, "not valid", "key: value"),
    ("  - text: Purrs\n   answer: cat\n", 1, "not valid", "line it up"),
    ("  - text: Purrs\n      answer: cat\n", 1, "not valid", "line it up"),
    ("   - text: Purrs\n     answer: cat\n", 0, "not valid", "line it up"),
];
const SOUND: &str = "  - text: |\n      - It hoots\n    answer: owl\n    accept:\n    - hooter\n";

#[test]
fn a_slip_is_on_its_line_and_costs_only_its_entry() {
    let mut faults = String::new();
    for (entry, offset, finding, fix) in SLIPS {
        let report = report(&format!("questions:\n{SOUND}{entry}{SOUND}"));
        let is_explained =
            report.problems.iter().all(|found| found.message.contains(finding) && found.fix.contains(fix));
        if !is_explained
            || (lines(&report), answers(&report), report.skipped()) != (vec![7 + offset], vec!["owl"; 2], 1)
        {
            faults += &format!("\n{entry}{:?} {:?}", answers(&report), report.problems);
        }
    }
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn one_run_finds_every_slip_and_the_other_mistakes_too() {
    let mut yaml = format!("title: Space: the pack\nquestions:\n{SOUND}");
    let mut due = vec![1];
    for (entry, offset, ..) in SLIPS {
        due.push(yaml.lines().count() + 1 + offset);
        yaml += entry;
    }
    yaml += "  - text: No answer\n";
    due.push(yaml.lines().count());
    let report = report(&yaml);
    assert_eq!((lines(&report), answers(&report), report.skipped()), (due, vec!["owl"], SLIPS.len() + 1));
}

#[test]
fn thousands_of_slips_are_all_found() {
    let report = report(&"- text: \"open\n  answer: a\n- owl\n".repeat(5_000));
    assert_eq!((report.skipped(), report.pack.entries().len()), (5_000, 5_000));
}

#[test]
fn an_alias_is_lost_only_with_its_anchor() {
    let report = report("- &a {answer: cat}\n- &b {answer: 'It's'}\n- {<<: *a, answer: owl}\n- {<<: *b, answer: eel}");
    assert_eq!((lines(&report), answers(&report)), (vec![2, 4], vec!["cat", "owl"]));
    assert!(report.problems[1].fix.contains("&b"));
}

#[test]
fn the_entries_of_a_broken_key_join_no_other_list() {
    let report = report("words:\n  - cat\n@extras:\n  - owl\n");
    assert_eq!((lines(&report), answers(&report)), (vec![3], vec!["cat"]));
}

#[test]
fn nothing_is_added_to_a_pack_with_a_slip() {
    let owl = Pack::from_yaml("[owl]").unwrap().entries()[0].clone();
    assert!(append_entry(b"- cat\n- 'It's'\n", &owl).is_err());
}
