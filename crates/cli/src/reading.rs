//! Reading a file for a command, and saying what was found in it.

use std::path::Path;

use quizzard_core::Language;
use quizzard_core::text::{capitalised, printable};
use quizzard_import::{Format, ReadOptions, Reading, Report};
use quizzard_messages::message;
use quizzard_questions::{Effect, Pack, PackError};

use crate::terminal::select::select;
use crate::terminal::{self, progress};

const MOST_PICTURE_WARNINGS: usize = 5;
/// The languages that are offered for a file that names none. `--language` takes any other.
const OFFERED_LANGUAGES: [&str; 15] =
    ["en", "de", "fr", "es", "it", "pt", "nl", "pl", "tr", "sv", "da", "fi", "cs", "ro", "id"];

/// The name that a file's pack goes by.
pub(crate) fn name_of(path: &Path) -> String {
    printable(&path.file_stem().unwrap_or_default().to_string_lossy())
}

/// Reads a file. If it is unclear how, or in which language, a person at a terminal gets to choose.
pub(crate) fn read(path: &Path, options: &ReadOptions) -> Report {
    let report = read_unaided(path, options);
    if let Some(reading) = choose_reading(path, &report) {
        terminal::diagnose(message!("reading-chosen", flags = reading.flags()));
        return read(path, &reading.options(options));
    }
    let Some(language) = choose_language(path, &report) else { return report };
    terminal::diagnose(message!("reading-chosen", flags = format!("--language {language}")));
    let mut options = options.clone();
    options.language = Some(language);
    read_unaided(path, &options)
}

fn choose_language(path: &Path, report: &Report) -> Option<Language> {
    if !report.needs_language() || !terminal::is_interactive() {
        return None;
    }
    let likely = report.pack.language();
    let mut codes = OFFERED_LANGUAGES.to_vec();
    codes.extend(Some(likely.code()).filter(|code| !OFFERED_LANGUAGES.contains(code)));
    let option = |code| (capitalised(&message!("language-name", code = code).to_string()), code);
    let question = message!("reading-language-question", file = name_of(path));
    select(question, codes.into_iter().map(option).collect(), &likely.code()).ok()??.parse().ok()
}

fn choose_reading<'a>(path: &Path, report: &'a Report) -> Option<&'a Reading> {
    if !report.is_unclear() || !terminal::is_interactive() {
        return None;
    }
    for doubt in &report.readings.first()?.doubts {
        terminal::diagnose(message!("reading-doubt", file = &report.path, doubt = &doubt.message));
    }
    let option = |(index, reading): (usize, &Reading)| (message!("reading-option", entries = reading.preview()), index);
    let options = report.readings.iter().enumerate().map(option).collect();
    let chosen = select(message!("reading-question", file = name_of(path)), options, &0).ok()??;
    report.readings.get(chosen)
}

/// Reads a file and asks nothing, with a progress bar if that takes long.
pub(crate) fn read_unaided(path: &Path, options: &ReadOptions) -> Report {
    progress::during(message!("packs-reading", name = name_of(path)), |bar| {
        bar.set_length(100);
        let bar = bar.clone();
        Report::of_file(path, &options.with_progress(move |percent| bar.set_position(percent.into())))
    })
}

/// Says what was decided in reading a file.
pub(crate) fn explain(report: &Report) {
    for note in &report.notes {
        terminal::diagnose(message!("packs-note", file = &report.path, note = note));
    }
}

/// Says how many of a file's words went into no entry, or with `in_full` lists them.
pub(crate) fn mention_left_over(report: &Report, in_full: bool) {
    let (file, left_over) = (&report.path, &report.left_over);
    if in_full {
        left_over.pieces.iter().for_each(|piece| terminal::diagnose(piece.describe(file)));
        if left_over.is_partial {
            terminal::diagnose(message!("packs-note", file = file, note = message!("left-over-partial")));
        }
    } else if left_over.words > 0 {
        terminal::diagnose(message!(
            "packs-note",
            file = file,
            note = message!("left-over-count", count = left_over.words)
        ));
    }
}

/// The part of a file that can be played, with a warning of all that changes a result.
pub(crate) fn playable(report: Report) -> Result<Pack, PackError> {
    if report.format != Some(Format::Yaml) {
        explain(&report);
    }
    mention_offence(&report);
    if !report.pack.entries().is_empty() {
        caution(&report);
    }
    report.into_pack()
}

/// Says what changes a result, without giving an answer away.
pub(crate) fn caution(report: &Report) {
    let file = &report.path;
    for caution in report.cautions() {
        match caution.effect {
            Effect::Language => {
                for problem in report.problems.iter().filter(|problem| problem.effect() == Some(Effect::Language)) {
                    let (finding, fix) = (&problem.message, &problem.fix);
                    terminal::diagnose(message!("language-file-warning", file = file, finding = finding, fix = fix));
                }
            }
            Effect::LeftOut => terminal::diagnose(message!("packs-skipped", file = file, count = report.skipped())),
            _ => terminal::diagnose(message!("packs-faulty", file = file, finding = caution.message())),
        }
    }
    for problem in report.problems.iter().filter(|problem| problem.code == "picture").take(MOST_PICTURE_WARNINGS) {
        terminal::diagnose(message!("packs-faulty", file = file, finding = &problem.message));
    }
}

/// Warns once of offensive words, before a class sees them. It names none, which could give an answer away.
pub(crate) fn mention_offence(report: &Report) {
    let count = report.pack.count_offensive();
    if count > 0 {
        terminal::diagnose(message!("packs-offensive", file = &report.path, count = count));
    }
}
