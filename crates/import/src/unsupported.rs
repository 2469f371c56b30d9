//! Kinds of file that people often bring, but that cannot be read. Each is refused by its name, with the way out.

use std::io::{Cursor, Read, Seek};
use std::path::Path;

use quizzard_messages::message;
use quizzard_questions::Finding;
use quizzard_questions::picture::Origin;

use crate::file_bundle::ZIP_SIGNATURE;
use crate::format::has_extension;
use crate::formats::anki::collection::is_database;
use crate::zipped::Zipped;

/// How much of a file's start is searched for the marks of its kind.
const START_BYTES: usize = 4096;
const OLD_OFFICE_SIGNATURE: &[u8] = b"\xd0\xcf\x11\xe0";
/// Where an SQLite file names its application, and what the store writes there.
const APPLICATION_ID: (std::ops::Range<usize>, &[u8]) = (68..72, b"Quiz");

/// A kind of file: its name, and the variant of `fix-unsupported` that gives the way out.
#[derive(Clone, Copy)]
pub(crate) struct Unsupported(&'static str, &'static str);

const BACKUP: Unsupported = Unsupported("backup", "backup");
const H5P: Unsupported = Unsupported("H5P", "h5p");
const QTI: Unsupported = Unsupported("QTI", "platform");
const SCORM: Unsupported = Unsupported("SCORM", "original");
const PDF: Unsupported = Unsupported("PDF", "original");
const RTF: Unsupported = Unsupported("RTF", "document");
const DOC: Unsupported = Unsupported("Word 97–2003 (doc)", "document");
const ODT: Unsupported = Unsupported("OpenDocument (odt)", "document");
const PAGES: Unsupported = Unsupported("Apple Pages", "document");
const NUMBERS: Unsupported = Unsupported("Apple Numbers", "spreadsheet");
const KEYNOTE: Unsupported = Unsupported("Apple Keynote", "slides");
const POWERPOINT: Unsupported = Unsupported("PowerPoint", "slides");
const ODP: Unsupported = Unsupported("OpenDocument (odp)", "slides");

/// A zip file that is too large to be opened is known by its extension alone.
const ZIP_EXTENSIONS: [(&str, Unsupported); 7] = [
    ("h5p", H5P),
    ("odt", ODT),
    ("odp", ODP),
    ("pptx", POWERPOINT),
    ("pages", PAGES),
    ("numbers", NUMBERS),
    ("key", KEYNOTE),
];

fn contains(bytes: &[u8], mark: &[u8]) -> bool {
    bytes.windows(mark.len()).any(|window| window.eq_ignore_ascii_case(mark))
}

impl Unsupported {
    /// The kind of the file at `path`, which starts with `bytes`, if it is one of these.
    pub(crate) fn of(path: &Path, bytes: &[u8]) -> Option<Self> {
        let start = &bytes[..bytes.len().min(START_BYTES)];
        let is_xml = start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(start).trim_ascii_start().starts_with(b"<");
        let qti_roots = ["<questestinterop", "<assessmentItem", "<assessmentTest", "<qti-assessment"];
        if start.starts_with(ZIP_SIGNATURE) {
            match Zipped::open(Cursor::new(bytes)) {
                Some(zip) => Self::of_zip(path, &zip),
                None => Self::by_extension(path),
            }
        } else if start.starts_with(OLD_OFFICE_SIGNATURE) {
            let by_extension = [("doc", DOC), ("ppt", POWERPOINT)];
            by_extension.into_iter().find(|(extension, _)| has_extension(path, &[extension])).map(|(_, kind)| kind)
        } else if is_database(start) {
            (start.get(APPLICATION_ID.0) == Some(APPLICATION_ID.1)).then_some(BACKUP)
        } else if start.starts_with(b"%PDF") {
            Some(PDF)
        } else if start.starts_with(b"{\\rtf") {
            Some(RTF)
        } else {
            (is_xml && qti_roots.iter().any(|root| contains(start, root.as_bytes()))).then_some(QTI)
        }
    }

    /// The kind of the `zip` file at `path`, by the parts that it has.
    pub(crate) fn of_zip(path: &Path, zip: &Zipped<impl Read + Seek + Send>) -> Option<Self> {
        const MOST_BYTES_SEARCHED: usize = 1 << 20;
        let mentions = |part: &str, mark: &str| {
            zip.read(part, MOST_BYTES_SEARCHED).is_ok_and(|start| contains(&start.bytes, mark.as_bytes()))
        };
        if zip.has("h5p.json") {
            Some(H5P)
        } else if zip.has("imsmanifest.xml") {
            Some(if mentions("imsmanifest.xml", "qti") { QTI } else { SCORM })
        } else if zip.has("ppt/presentation.xml") {
            Some(POWERPOINT)
        } else if mentions("mimetype", "opendocument.text") {
            Some(ODT)
        } else if mentions("mimetype", "opendocument.presentation") {
            Some(ODP)
        } else if zip.has("Index/Document.iwa") || zip.has("Index.zip") || zip.has("QuickLook/Thumbnail.jpg") {
            Self::by_extension(path).or(Some(PAGES))
        } else {
            None
        }
    }

    fn by_extension(path: &Path) -> Option<Self> {
        ZIP_EXTENSIONS.into_iter().find(|(extension, _)| has_extension(path, &[extension])).map(|(_, kind)| kind)
    }

    pub(crate) fn refusal(self) -> Finding {
        let Self(name, way) = self;
        let message = message!("finding-unsupported", format = name);
        Finding::error("unsupported", 0, message, message!("fix-unsupported", way = way))
    }
}
