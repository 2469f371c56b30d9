//! `quizzard check`.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use quizzard_core::{Game, Mode};
use quizzard_import::{Format, LeftOver, Report, Sheet};
use quizzard_messages::{Message, message};
use quizzard_questions::{Problem, Severity};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::args::Check;
use crate::reading;
use crate::terminal::stdio;

/// The check has already said what is wrong.
#[derive(Debug, thiserror::Error)]
#[error("{}", message!("check-failed"))]
pub(crate) struct CheckFailed;

#[derive(Serialize)]
struct Checked {
    files: Vec<File>,
}

#[derive(Serialize)]
struct File {
    path: String,
    hangman: usize,
    wagers: usize,
    estimate: usize,
    choice: usize,
    typed: usize,
    pictures: usize,
    problems: Vec<Problem>,
    notes: Vec<String>,
    sheets: Vec<Sheet>,
    left_over: LeftOver,
}

pub(crate) fn check(args: &Check) -> anyhow::Result<()> {
    let mut paths = Vec::new();
    for path in &args.paths {
        let before = paths.len();
        collect(path, &mut paths)
            .with_context(|| message!("author-cannot-list", folder = path.display().to_string()))?;
        ensure!(paths.len() > before, message!("check-no-packs", folder = path.display().to_string()));
    }
    let mut options = args.reading.options().with_advice();
    options.find_left_over = true;

    let (mut files, mut failed, mut printed) = (Vec::new(), false, Ok(()));
    for path in paths {
        let report = reading::read_unaided(&path, &options);
        failed |= report.first_error().is_some() || args.strict && !report.problems.is_empty();
        if args.json {
            files.push(File {
                path: report.path,
                hangman: report.pack.count(Mode::Hangman),
                wagers: report.pack.count(Mode::Wagers),
                estimate: report.pack.count_dealt(Game::Estimate),
                choice: report.pack.count_dealt(Game::Choice),
                typed: report.pack.count_dealt(Game::Typed),
                pictures: report.pack.count_pictures(),
                problems: report.problems,
                notes: report.notes,
                sheets: report.sheets,
                left_over: report.left_over,
            });
        } else {
            reading::explain(&report);
            reading::mention_left_over(&report, args.left_over);
            printed = printed.and_then(|()| print(&report));
        }
    }
    if args.json {
        printed = stdio::print_json(&Checked { files });
    }
    // A closed pipe must not turn a failed check into a pass.
    ensure!(!failed, CheckFailed);
    Ok(printed?)
}

fn collect(path: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    if !path.is_dir() {
        files.push(path.to_owned());
        return Ok(());
    }
    let mut children = fs::read_dir(path)?.collect::<io::Result<Vec<_>>>()?;
    children.sort_by_key(fs::DirEntry::file_name);
    for child in children {
        // A link to a folder is not followed: it may lead in a circle.
        let is_folder = child.file_type()?.is_dir() && !child.file_name().to_string_lossy().starts_with('.');
        if is_folder || child.path().is_file() && Format::is_likely(&child.path()) {
            collect(&child.path(), files)?;
        }
    }
    Ok(())
}

fn print(report: &Report) -> io::Result<()> {
    let mut diagnostics = BufWriter::new(io::stderr().lock());
    for problem in &report.problems {
        writeln!(diagnostics, "{}", render(&report.path, problem))?;
    }
    diagnostics.flush()?;
    stdio::say(verdict(report))
}

fn verdict(report: &Report) -> Message {
    let (file, counts) = (&report.path, super::counts(&report.pack));
    if report.problems.is_empty() && report.left_over.is_much {
        return message!("check-left-over", file = file, counts = counts, words = report.left_over.words);
    }
    if report.problems.is_empty() {
        return message!("check-clean", file = file, counts = counts);
    }
    let errors = report.problems.iter().filter(|problem| problem.severity == Severity::Error).count();
    let warnings = report.problems.len() - errors;
    message!("check-faulty", file = file, counts = counts, errors = errors, warnings = warnings)
}

fn render(path: &str, problem: &Problem) -> String {
    let Problem { severity, code, line, column, message, fix, excerpt: (before, after), .. } = problem;
    let gutter = " ".repeat(line.to_string().len());
    let source = match (before.as_str(), after.as_str()) {
        ("", "") => String::new(),
        _ => format!("{line} | {before}{after}\n{gutter} | {}^\n", " ".repeat(before.width())),
    };
    let severity = message!("check-severity", severity = severity.to_string());
    let finding = if problem.skipped { message!("check-skipped", finding = message).into() } else { message.clone() };
    let fix = message!("check-fix", fix = fix);
    // The shape that editors know from compilers.
    format!("{path}:{line}:{column}: {severity}[{code}]: {finding}\n{source}{gutter} = {fix}\n")
}
