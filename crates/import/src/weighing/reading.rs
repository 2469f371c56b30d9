//! The ways in which a file could be read, for a person to look over or choose from.

use quizzard_messages::{Audience, Locale, message};
use quizzard_questions::Finding;
use quizzard_questions::problem::quoted;
use serde::Serialize;

use crate::ReadOptions;

/// How many of a reading's entries are quoted in a message.
const QUOTED: usize = 3;

/// One way to read a file. Its texts are safe to print.
///
/// ```
/// # use quizzard_import::{ReadOptions, Report};
/// let (path, file) = ("list.txt".as_ref(), b"cat, dog, owl, bee\nfox, elk, hen, ant");
/// let report = Report::of_bytes(path, file, &ReadOptions::default());
/// assert!(report.is_unclear());
///
/// let chosen = report.readings.iter().find(|reading| reading.flags() == "--from grid").unwrap();
/// let report = Report::of_bytes(path, file, &chosen.options(&ReadOptions::default()));
/// assert_eq!(report.pack.entries().len(), 8);
/// ```
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Reading {
    /// The columns that it finds.
    pub columns: Vec<Column>,
    /// The first rows, cell by cell.
    pub rows: Vec<Vec<String>>,
    /// The first entries that it makes.
    pub entries: Vec<Sample>,
    /// What speaks against it. A reading with none is believable.
    pub doubts: Vec<Doubt>,
    /// The options that ask for this reading: its format, its separator, its columns and its first option.
    #[serde(skip)]
    pub(crate) choice: ReadOptions,
}

/// A column of a [`Reading`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Column {
    /// Its heading, if the file has a header.
    pub heading: Option<String>,
    /// The entry's key that it fills, such as `answer`, or `option`. With none, it is left out.
    pub key: Option<&'static str>,
}

/// An entry as a [`Reading`] would make it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Sample {
    /// The answer.
    pub answer: String,
    /// The clue or question, which may be empty.
    pub text: String,
}

/// A piece of evidence against a [`Reading`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Doubt {
    /// Its kind, such as `answers_count_up`.
    pub code: &'static str,
    /// The doubt in words, for a person to read.
    pub message: String,
}

impl Reading {
    /// `options`, changed so that a file is read this way.
    pub fn options(&self, options: &ReadOptions) -> ReadOptions {
        let (choice, mut options) = (self.choice.clone(), options.clone());
        options.swap &= choice.answer_column.is_none();
        options.format = choice.format.or(options.format);
        options.separator = choice.separator.or(options.separator);
        options.lines_per_entry = choice.lines_per_entry.or(options.lines_per_entry);
        options.answer_column = choice.answer_column.or(options.answer_column);
        options.text_column = choice.text_column.or(options.text_column);
        options.first_option = choice.first_option.or(options.first_option);
        options.other_columns.extend(choice.other_columns);
        options
    }

    /// The command-line flags that make a file be read this way.
    pub fn flags(&self) -> String {
        let choice = self.choice.clone();
        let flags = [
            ("--from", choice.format.map(|format| format.name().to_owned())),
            ("--separator", choice.separator),
            ("--lines-per-entry", choice.lines_per_entry.map(|lines| lines.to_string())),
            ("--answer-column", choice.answer_column),
            ("--text-column", choice.text_column),
            ("--first-option", choice.first_option.map(|number| number.to_string())),
        ];
        let written = |(flag, value): (&str, Option<String>)| {
            let value = value?;
            let is_plain = value.starts_with(char::is_alphanumeric) && !value.contains(' ');
            Some(if is_plain { format!("{flag} {value}") } else { format!("{flag}='{value}'") })
        };
        flags.into_iter().filter_map(written).collect::<Vec<_>>().join(" ")
    }

    /// Its first entries, on one line.
    pub fn preview(&self) -> String {
        let sample = |Sample { answer, text }: &Sample| match text.as_str() {
            "" => quoted(answer),
            text => message!("reading-entry", answer = quoted(answer), text = quoted(text)),
        };
        self.entries.iter().take(QUOTED).map(sample).map(String::from).collect::<Vec<_>>().join(", ")
    }
}

/// The refusal of a file whose likeliest reading, the first, is not believable.
pub(crate) fn unclear(readings: &[Reading]) -> Option<Finding> {
    let (likeliest, others) = readings.split_first()?;
    let doubts: Vec<_> = likeliest.doubts.iter().map(|doubt| doubt.message.as_str()).collect();
    let message = message!("finding-unclear", doubts = doubts.join("; "), entries = likeliest.preview());
    if Locale::current().audience() == Audience::Page {
        return Some(Finding::error("unclear", 0, message, message!("fix-unclear-choose")));
    }
    let other = |reading: &Reading| message!("fix-unclear-other", flags = reading.flags(), entries = reading.preview());
    let fixes =
        [message!("fix-unclear", flags = likeliest.flags())].into_iter().chain(others.iter().take(2).map(other));
    Some(Finding::error("unclear", 0, message, fixes.map(String::from).collect::<Vec<_>>().join("; ")))
}
