//! Reading a pack as `check` does, and showing what it holds.

use std::path::Path;

use quizzard_core::Entry;
use quizzard_import::{ReadOptions, Report};

fn advising() -> ReadOptions {
    let mut options = ReadOptions::default();
    options.advise = true;
    options
}

pub(crate) fn check(name: &str, text: &str) -> Report {
    Report::of_bytes(name.as_ref(), text.as_bytes(), &advising())
}

pub(crate) fn check_file(path: &Path) -> Report {
    Report::of_file(path, &advising())
}

/// Each problem's code, with `!` after it if it cost an entry.
pub(crate) fn codes(report: &Report) -> Vec<String> {
    report
        .problems
        .iter()
        .map(|problem| format!("{}{}", problem.code, if problem.skipped { "!" } else { "" }))
        .collect()
}

/// Each entry as `answer [unit] ~wrong (mode) *points §section`.
pub(crate) fn entries(report: &Report) -> Vec<String> {
    report.pack.entries().iter().map(shown).collect()
}

fn shown(entry: &Entry) -> String {
    let details = entry.details();
    let mut parts = vec![entry.answer().to_owned()];
    parts.extend(details.unit.iter().map(|unit| format!("[{unit}]")));
    parts.extend(details.wrong.iter().map(|wrong| format!("~{wrong}")));
    parts.extend(details.mode.map(|mode| format!("({mode})")));
    parts.extend(details.points.map(|points| format!("*{points}")));
    parts.extend(details.section.iter().map(|section| format!("§{section}")));
    parts.join(" ")
}

/// Each file must give these entries, and no problem.
#[track_caller]
pub(crate) fn assert_reads(name: &str, cases: &[(&str, &[&str])]) {
    let mut faults = String::new();
    for &(text, due) in cases {
        let report = check(name, text);
        if entries(&report) != due || !report.problems.is_empty() {
            faults += &format!("\n{text}\n gave {:?} {:?}\n", entries(&report), codes(&report));
        }
    }
    assert!(faults.is_empty(), "{faults}");
}
