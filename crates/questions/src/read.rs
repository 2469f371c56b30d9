//! From a file to a pack and its problems.

use std::fs::File;
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use quizzard_core::text::{printable, tidy};
use quizzard_messages::message;

use crate::draft::Draft;
use crate::format::Format;
use crate::item::LeftOut;
use crate::limits::{self, MAX_BYTES};
use crate::options::ReadOptions;
use crate::pack::Pack;
use crate::parcel::{Parcel, ZIP_SIGNATURE, read_within_limit};
use crate::picture::{Folder, Keeping, Origin, Pictures};
use crate::problem::{AMBIGUOUS_NUMBER, Finding, NO_LANGUAGE, Problem, Severity, locate};
use crate::reading::{self, Reading};
use crate::source::Source;
use crate::validate::validate;
use crate::{detect, encoding, import, native, yaml};

/// A file with nothing playable, and why.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", message!("finding-with-fix", place = place(path, problem), finding = &problem.message, fix = &problem.fix))]
#[non_exhaustive]
pub struct PackError {
    /// The file, safe to print.
    pub path: String,
    /// The main cause.
    pub problem: Box<Problem>,
}

fn place(path: &str, problem: &Problem) -> String {
    let is_about_whole_file = problem.excerpt == Default::default();
    if is_about_whole_file { path.to_owned() } else { format!("{path}:{}:{}", problem.line, problem.column) }
}

/// All that reading a file found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The file, safe to print.
    pub path: String,
    /// What can be played. If that is nothing, `problems` has an error.
    pub pack: Pack,
    /// In the file's order.
    pub problems: Vec<Problem>,
    /// What the file was read as, if it could be read.
    pub format: Option<Format>,
    /// What was decided where the file was silent, such as which column holds the answers.
    pub notes: Vec<String>,
    /// For a table or a list, the ways in which it could be read. The first is the likeliest, and is
    /// the one taken unless the file [is unclear](Self::is_unclear).
    pub readings: Vec<Reading>,
    /// If it was [asked for](ReadOptions::keep_left_out), what was read of the entries that cannot be
    /// played. A kind of question that no pack can hold is not among them.
    pub left_out: Vec<LeftOut>,
    /// What an entry with no points came to be worth.
    pub(crate) filled_points: u32,
}

impl Parcel {
    /// Reads the file.
    pub fn report(&self, options: &ReadOptions) -> Report {
        Report::read(self.name.as_ref(), &self.content, &mut self.pictures(), options)
    }
}

/// A file's content, and where its pictures are. Of a [`Parcel`]'s zip file, it is the list inside.
pub(crate) struct Opened {
    pub(crate) path: PathBuf,
    pub(crate) content: Vec<u8>,
    pub(crate) origin: Option<Arc<dyn Origin>>,
}

impl Opened {
    pub(crate) fn at(path: &Path) -> io::Result<Self> {
        let mut file = File::open(path)?;
        let content = read_within_limit(&mut file)?;
        let is_on_disk = file.metadata()?.is_file();
        let parcel = match content.starts_with(ZIP_SIGNATURE) {
            true if is_on_disk => Parcel::unzip(file),
            true => Parcel::unzip(Cursor::new(content.clone())),
            false => None,
        };
        Ok(match parcel {
            Some(parcel) => Self { origin: Some(parcel.origin()), path: parcel.name.into(), content: parcel.content },
            None => Self { path: path.to_owned(), content, origin: Folder::of_file(path).map(Folder::shared) },
        })
    }
}

impl Report {
    /// Reads the file at `path`, and the pictures that it names. It may be a [`Parcel`]'s zip file.
    pub fn of_file(path: &Path, options: &ReadOptions) -> Self {
        let keeping = if options.hold_pictures { Keeping::Content } else { Keeping::Digest };
        match Opened::at(path) {
            Ok(file) => Self::read(&file.path, &file.content, &mut Pictures::new(file.origin, keeping), options),
            Err(error) => Self::of_unreadable(path, &error),
        }
    }

    /// Reads `bytes` as if they were the file at `path`. No file is opened, so each picture is a problem.
    pub fn of_bytes(path: &Path, bytes: &[u8], options: &ReadOptions) -> Self {
        Self::read(path, bytes, &mut Pictures::default(), options)
    }

    pub(crate) fn of_unreadable(path: &Path, error: &io::Error) -> Self {
        Self::new(path, Pack::default(), vec![unreadable(error)], &Source::default())
    }

    pub(crate) fn read(path: &Path, bytes: &[u8], pictures: &mut Pictures, options: &ReadOptions) -> Self {
        let (mut source, mut draft) = (Source::default(), Draft::default());
        draft.keeps_whole = options.keep_whole;
        let read = fill(path, bytes, options, &mut source, &mut draft).and_then(|format| {
            draft.spelling.language = options.language.clone().or(draft.spelling.language.take());
            draft.spelling.accents = options.accents.unwrap_or(draft.spelling.accents);
            let title = printable(&tidy(&path.file_stem().unwrap_or_default().to_string_lossy()));
            let pack = validate(&mut draft, &title, pictures, options)?;
            // With nothing playable, the entries' own problems say more.
            let is_unclear = draft.is_unclear && !pack.entries.is_empty();
            reading::unclear(&draft.readings).filter(|_| is_unclear).map_or(Ok((pack, format)), Err)
        });
        note_splits(&mut draft, &source);
        let report = match read {
            Ok((pack, format)) => {
                Self { format: Some(format), notes: draft.notes, ..Self::new(path, pack, draft.findings, &source) }
            }
            Err(fatal) => Self::new(path, Pack::default(), vec![fatal], &source),
        };
        Self { readings: draft.readings, left_out: draft.left_out, filled_points: draft.filled_points, ..report }
    }

    fn new(path: &Path, pack: Pack, findings: Vec<Finding>, source: &Source) -> Self {
        let mut report = Self {
            path: printable(&path.to_string_lossy()),
            pack,
            problems: locate(findings, source),
            format: None,
            notes: Vec::new(),
            readings: Vec::new(),
            left_out: Vec::new(),
            filled_points: 0,
        };
        if report.pack.entries.is_empty() && report.first_error().is_none() {
            let nothing = match report.problems.iter().find(|problem| problem.skipped).or(report.problems.first()) {
                Some(Problem { line, message, fix, .. }) => Finding::error(
                    "empty",
                    0,
                    message!("finding-nothing-to-play", line = *line, finding = message),
                    fix,
                ),
                None => Finding::error("empty", 0, message!("finding-no-entries"), message!("fix-no-entries")),
            };
            report.problems.splice(..0, locate(vec![nothing], &Source::default()));
        }
        report
    }

    /// The first problem that is an error.
    pub fn first_error(&self) -> Option<&Problem> {
        self.problems.iter().find(|problem| problem.severity == Severity::Error)
    }

    /// Whether the file was refused because no reading of it is believable. Read it again with the
    /// [options](Reading::options) of one of the `readings`.
    pub fn is_unclear(&self) -> bool {
        self.first_error().is_some_and(|problem| problem.code == "unclear")
    }

    /// Whether the file names no language and its marks depend on one, so that the person should be asked.
    pub fn needs_language(&self) -> bool {
        let has = |code| self.problems.iter().any(|problem| problem.code == code);
        has(NO_LANGUAGE) || has(AMBIGUOUS_NUMBER) && self.pack.spelling.language.is_none()
    }

    /// How the file was read, and then each problem in it.
    pub fn remarks(&self) -> Vec<String> {
        let problems = self.problems.iter().map(|problem| {
            message!("packs-problem", line = problem.line, finding = &problem.message, fix = &problem.fix).into()
        });
        self.notes.iter().cloned().chain(problems).collect()
    }

    /// How many entries were left out.
    pub fn skipped(&self) -> usize {
        self.problems.iter().filter(|problem| problem.skipped).count()
    }

    /// The playable part of the file.
    ///
    /// # Errors
    ///
    /// If there is none.
    pub fn into_pack(self) -> Result<Pack, PackError> {
        match self.first_error().filter(|_| self.pack.entries.is_empty()).cloned() {
            Some(problem) => Err(PackError { path: self.path, problem: Box::new(problem) }),
            None => Ok(self.pack),
        }
    }
}

fn fill(
    path: &Path,
    bytes: &[u8],
    options: &ReadOptions,
    source: &mut Source,
    draft: &mut Draft,
) -> Result<Format, Finding> {
    if bytes.len() > MAX_BYTES {
        return Err(limits::too_large(0));
    }
    if options.format == Some(Format::Document) || import::docx::is_document(bytes) {
        import::docx::read(path, bytes, options, source, draft)?;
        return Ok(Format::Document);
    }
    if options.format == Some(Format::Spreadsheet) || bytes.starts_with(b"PK\x03\x04") {
        import::workbook::read(bytes, options, source, draft)?;
        return Ok(Format::Spreadsheet);
    }
    *source = Source::new(&encoding::decode(bytes, options, draft)?);
    let literal =
        import::literal::as_yaml(&source.text).filter(|_| options.format.is_none() && options.separator.is_none());
    let is_literal = literal.is_some();
    if let Some(yaml) = literal {
        *source = Source::new(&yaml);
    }
    let text = source.text.as_str();
    let mut format = match options.format {
        None if is_literal => Format::Yaml,
        Some(format) => format,
        None if options.separator.is_some() => Format::Table,
        None => detect::format(path, text),
    };
    match format {
        Format::Yaml | Format::Red => {
            let mut documents = yaml::parse(text, &mut draft.findings, options)?;
            yaml::cuts::settle(&mut documents, text, &mut draft.findings);
            for document in documents {
                if options.format != Some(Format::Red) && native::claims(&document) {
                    native::read(document, draft)?;
                } else {
                    format = Format::Red;
                    import::nested::read(&document, options, draft)?;
                }
            }
        }
        Format::Json => {
            let document = import::json::parse(text, &mut draft.machine_numbers)?;
            import::nested::read(&document, options, draft)?;
        }
        Format::Kvtml => import::kvtml::read(text, options, draft)?,
        Format::Gift => import::gift::read(text, draft)?,
        Format::Moodle => import::moodle::read(text, draft)?,
        Format::Anki => import::anki::read(text, options, draft)?,
        Format::Table
        | Format::Words
        | Format::Numbers
        | Format::Grid
        | Format::Records
        | Format::Blocks
        | Format::Markdown
        | Format::Document
        | Format::Spreadsheet => import::lines::read(path, text, options, draft)?,
    }
    Ok(format)
}

fn note_splits(draft: &mut Draft, source: &Source) {
    const NAMED: usize = 30;
    let places = draft.split_at.iter().take(NAMED).map(|&at| Finding::warning("split", at, "", ""));
    let lines: Vec<_> = locate(places.collect(), source).iter().map(|place| place.line.to_string()).collect();
    if !lines.is_empty() {
        let more = draft.split_at.len() - lines.len();
        draft.note(message!("note-split", count = lines.len(), lines = lines.join(", "), more = more));
    }
}

fn unreadable(error: &io::Error) -> Finding {
    let (message, fix) = match error.kind() {
        io::ErrorKind::NotFound => (message!("finding-no-file"), message!("fix-no-file")),
        io::ErrorKind::IsADirectory => (message!("finding-folder"), message!("fix-folder")),
        _ => (message!("finding-unreadable", cause = error.to_string()), message!("fix-unreadable")),
    };
    Finding::error("unreadable", 0, message, fix)
}

impl Pack {
    /// Reads a file in any [`Format`], leaving out broken entries. A [`Report`] says which those are.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, or has nothing playable.
    pub fn from_file(path: impl AsRef<Path>) -> Result<Self, PackError> {
        Report::of_file(path.as_ref(), &ReadOptions::default()).into_pack()
    }

    /// Reads a pack from YAML text, leaving out broken entries.
    ///
    /// # Errors
    ///
    /// If the text is malformed, or has nothing playable.
    pub fn from_yaml(yaml: &str) -> Result<Self, PackError> {
        Report::of_bytes("pack.yaml".as_ref(), yaml.as_bytes(), &ReadOptions::default()).into_pack()
    }
}
