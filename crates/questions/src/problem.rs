//! What is wrong with a file, and where.

use std::fmt;

pub use quizzard_core::text::quoted;
use quizzard_messages::{Message, message};
use serde::Serialize;

use crate::read::{Source, printable};

/// How much a [`Problem`] matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The entry, or the file, is broken.
    Error,
    /// Probably not what the author wants.
    Warning,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::Error { "error" } else { "warning" })
    }
}

/// One problem in a file. Its texts are safe to print.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Problem {
    /// How much it matters.
    pub severity: Severity,
    /// Its kind, such as `no_answer`.
    pub code: &'static str,
    /// The line, or the spreadsheet row, from 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
    /// The cause.
    pub message: String,
    /// What to do about it.
    pub fix: String,
    /// Whether an entry was left out because of it.
    pub skipped: bool,
    /// The source line before the problem, and from it on. Long ones are cut.
    #[serde(skip)]
    pub excerpt: (String, String),
}

/// How a [`Problem`] changes what players are asked, or the marks that they get.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    /// The keyboard, the voice and the rules of marking may be another language's.
    Language,
    /// All points are twice what the file gives.
    DoubledPoints,
    /// An entry is worth points that the file does not give it.
    FilledPoints,
    /// A number may be read as a thousand times too large or too small.
    Number,
    /// A right answer may lose, or a wrong one win.
    Marking,
    /// A ` #` in an unquoted text may have been read otherwise than it was meant.
    Hash,
    /// An entry is played without something that the file gives it.
    PartLost,
    /// An entry is not played.
    LeftOut,
}

impl Problem {
    /// How this problem changes a result, if it does. Every front end reports such effects before play.
    pub fn effect(&self) -> Option<Effect> {
        match self.code {
            _ if self.skipped => Some(Effect::LeftOut),
            UNKNOWN_LANGUAGE | WRONG_LANGUAGE | NO_LANGUAGE => Some(Effect::Language),
            HALF_POINTS => Some(Effect::DoubledPoints),
            NO_POINTS => Some(Effect::FilledPoints),
            "cut_short" => Some(Effect::Hash),
            AMBIGUOUS_NUMBER => Some(Effect::Number),
            "accept_not_list" | "wrong_not_list" | "wrong_is_accepted" | "no_key" => Some(Effect::Marking),
            // These entries are played and marked just as they are written.
            "duplicate" | "giveaway" | "offensive" | "no_image_text" | "too_many_digits" | "unit_in_answer"
            | "estimate" => None,
            // Every other code, such as `unknown_key` or `extra_cell`, counts as a lost part. So does a new code until
            // it is listed above.
            _ => Some(Effect::PartLost),
        }
    }
}

/// A problem at a byte offset. Lines and columns are worked out once, for all of them together.
#[derive(Debug)]
pub struct Finding {
    severity: Severity,
    pub(crate) code: &'static str,
    at: usize,
    message: String,
    fix: String,
    skipped: bool,
}

impl Finding {
    /// Something broken, of the kind `code`, at the byte offset `at`.
    pub fn error(code: &'static str, at: usize, message: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { severity: Severity::Error, code, at, message: message.into(), fix: fix.into(), skipped: false }
    }

    /// Something that is probably not what the author wants.
    pub fn warning(code: &'static str, at: usize, message: impl Into<String>, fix: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(code, at, message, fix) }
    }

    /// The same finding as a warning.
    pub fn softened(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }

    /// Turns this finding into a warning that a key was left out and its entry kept.
    pub(crate) fn dropping_key(self) -> Self {
        Self { message: message!("finding-key-left-out", finding = &self.message).into(), ..self.softened() }
    }

    pub(crate) fn placed(self, at: usize) -> Self {
        Self { at, ..self }
    }

    /// If this is the reason that an entry is left out, its place and its message.
    pub fn reason_for_skipping(&self) -> Option<(usize, &str)> {
        self.skipped.then_some((self.at, self.message.as_str()))
    }

    /// Marks this as the reason that an entry is left out.
    pub fn skipping(self) -> Self {
        Self { skipped: true, ..self }
    }
}

/// Adds `warning` to `findings`, unless there are [`MAX_WARNINGS`] already.
pub(crate) fn add_warning(findings: &mut Vec<Finding>, warning: Finding) {
    if findings.len() < MAX_WARNINGS {
        findings.push(warning);
    }
}

/// The `findings` in the file's order, each with its line and column in `source`.
pub fn locate(mut findings: Vec<Finding>, source: &Source) -> Vec<Problem> {
    const CONTEXT: usize = 100;
    let text = source.text.as_str();
    if findings.len() >= MAX_WARNINGS {
        let message = message!("finding-too-many-warnings");
        findings.push(Finding::warning("limit", text.len(), message, message!("fix-too-many-warnings")));
    }
    findings.sort_by_key(|finding| finding.at);
    let (mut reached, mut line, mut column) = (0, 1, 1);
    let mut problems = Vec::with_capacity(findings.len());
    for Finding { severity, code, at, mut message, fix, skipped } in findings {
        let at = text.floor_char_boundary(at);
        let sheet = source.sheets[..source.sheets.partition_point(|&(start, _)| start <= at)].last();
        if let Some((start, name)) = sheet {
            message = message!("finding-in-sheet", sheet = quoted(name), finding = message).into();
            if *start > reached {
                (reached, line, column) = (*start, 1, 1);
            }
        }
        for c in text[reached..at].chars() {
            (line, column) = if c == '\n' { (line + 1, 1) } else { (line, column + 1) };
        }
        reached = at;
        let before =
            text[..at].char_indices().rev().take(CONTEXT.min(column - 1)).last().map_or(at, |(start, _)| start);
        let after: String = text[at..].chars().take(CONTEXT).take_while(|&c| c != '\n').collect();
        let excerpt = (printable(&text[before..at]), printable(&after));
        let (message, fix) = (printable(&message), printable(&fix));
        problems.push(Problem { severity, code, line, column, message, fix, skipped, excerpt });
    }
    problems
}

pub(crate) const UNKNOWN_LANGUAGE: &str = "unknown_language";

pub(crate) const WRONG_LANGUAGE: &str = "wrong_language";

/// The code of the warning that the file names no language, and its words leave that in doubt.
pub const NO_LANGUAGE: &str = "no_language";

/// The code of the warning that a number such as `1.250` can be read in two ways.
pub const AMBIGUOUS_NUMBER: &str = "ambiguous_number";

pub(crate) const NO_POINTS: &str = "no_points";

pub(crate) const HALF_POINTS: &str = "half_points";

/// With this many findings, further warnings are not kept. A million would fill the memory.
pub(crate) const MAX_WARNINGS: usize = 100_000;

/// A file with nothing playable, and why.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", describe(path, problem))]
#[non_exhaustive]
pub struct PackError {
    /// The file, safe to print.
    pub path: String,
    /// The main cause.
    pub problem: Box<Problem>,
}

fn describe(path: &str, Problem { line, column, message, fix, excerpt, .. }: &Problem) -> Message {
    let is_about_whole_file = *excerpt == Default::default();
    let place = if is_about_whole_file { path.to_owned() } else { format!("{path}:{line}:{column}") };
    message!("finding-with-fix", place = place, finding = message, fix = fix)
}

impl PackError {
    /// Why the file at `path` has nothing to play, given its `problems`. That is the first error among them.
    pub fn among(problems: &[Problem], path: &str) -> Option<Self> {
        let problem = problems.iter().find(|problem| problem.severity == Severity::Error)?;
        Some(Self { path: path.to_owned(), problem: Box::new(problem.clone()) })
    }
}

/// Makes sure that the `problems` of a file with nothing to play include an error that says so.
pub fn explain_emptiness(problems: &mut Vec<Problem>) {
    if problems.iter().any(|problem| problem.severity == Severity::Error) {
        return;
    }
    let nothing = match problems.iter().find(|problem| problem.skipped).or(problems.first()) {
        Some(Problem { line, message, fix, .. }) => {
            Finding::error("empty", 0, message!("finding-nothing-to-play", line = *line, finding = message), fix)
        }
        None => Finding::error("empty", 0, message!("finding-no-entries"), message!("fix-no-entries")),
    };
    problems.splice(..0, locate(vec![nothing], &Source::default()));
}
