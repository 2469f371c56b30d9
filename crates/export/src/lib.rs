//! A pack as something to take away: one HTML file that plays, a SCORM package of it, or paper to print.

mod base85;
mod bundle;
mod game;
mod html;
mod paper;
mod scorm;

use std::io::{self, Seek, Write};

use quizzard_core::{DealError, Entry, Game, Order, Plan, SessionError, Venue};
use quizzard_dealer::{Library, OrderError, Supply};
use quizzard_messages::message;
use quizzard_questions::Pack;
use serde::Deserialize;

/// The most entries in an exported game. A phone opens a file with this many within a few seconds.
const MOST_ENTRIES: usize = 10_000;

/// The notices of Quizzard and of the data in its built-in packs.
const OWN_NOTICES: &str = include_str!("../module/notices-own.txt");

/// What a pack can be exported as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ExportFormat {
    /// One HTML file that plays with no server.
    #[default]
    Html,
    /// A zip file of the same game, which reports to a learning platform by SCORM 1.2.
    Scorm,
    /// An HTML worksheet to print, with its key.
    Sheet,
    /// A list to take home, with columns to look, cover, write and check.
    Practice,
    /// Cards to cut out.
    Cards,
    /// A word search, with its key.
    Wordsearch,
    /// A crossword made from the clues, with its key.
    Crossword,
}

/// Why a pack cannot be exported.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is its message")]
pub enum ExportError {
    #[error("{}", message!("export-too-many-entries", most = MOST_ENTRIES))]
    TooManyEntries,
    #[error("{}", message!("export-too-many-pictures", mebibytes = html::MOST_PICTURE_BYTES >> 20))]
    TooManyPictures,
    #[error("{}", message!("export-no-puzzle", format = "wordsearch"))]
    NoWordsearch,
    #[error("{}", message!("export-no-puzzle", format = "crossword"))]
    NoCrossword,
    #[error(transparent)]
    Order(#[from] OrderError),
    #[error(transparent)]
    Deal(#[from] DealError),
    #[error(transparent)]
    Session(#[from] SessionError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Writes to `out` a file that holds the pack of `library` that `order` names, to be played as the order says.
/// Only one picture is in memory at a time.
///
/// ```
/// use quizzard_export::{ExportFormat, export};
///
/// let mut library = quizzard_dealer::Library::default();
/// library.add("space", quizzard_questions::Pack::from_yaml("title: Space\nwords: [comet, nebula]")?);
/// let mut order = quizzard_core::Order::default();
/// order.pack = Some("space".into());
///
/// let mut file = std::io::Cursor::new(Vec::new());
/// export(&mut file, &library, &order, ExportFormat::Html)?;
/// let page = String::from_utf8(file.into_inner())?;
/// assert!(page.contains("<title>Space</title>") && !page.contains("nebula"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// Fails if the pack has nothing for that game or too much for the format, a picture has changed since the pack was
/// read, or `out` cannot be written.
pub fn export(
    mut out: impl Write + Seek,
    library: &Library,
    order: &Order,
    format: ExportFormat,
) -> Result<(), ExportError> {
    let homework = Homework::new(library, order, format)?;
    match format {
        ExportFormat::Html => game::page(&homework, format)?.write(&mut out)?,
        ExportFormat::Scorm => scorm::package(out, homework.pack.title(), &game::page(&homework, format)?)?,
        ExportFormat::Sheet => paper::sheet::page(&homework)?.write(&mut out)?,
        ExportFormat::Practice => paper::practice::list(&homework)?.write(&mut out)?,
        ExportFormat::Cards => paper::practice::cards(&homework)?.write(&mut out)?,
        ExportFormat::Wordsearch => paper::wordsearch::page(&homework)?.write(&mut out)?,
        ExportFormat::Crossword => paper::crossword::page(&homework)?.write(&mut out)?,
    }
    Ok(())
}

/// An order that is known to be playable.
struct Homework<'a> {
    pack: Pack,
    /// The entries of the category and the difficulty asked for. The file holds no others.
    entries: Vec<Entry>,
    order: &'a Order,
    plan: Plan,
}

impl<'a> Homework<'a> {
    fn new(library: &Library, order: &'a Order, format: ExportFormat) -> Result<Self, ExportError> {
        let venue = if format == ExportFormat::Scorm { Venue::Course } else { Venue::Homework };
        let plan = Supply::from_library(library).at(venue).plan(order)?;
        let pack = library.pack_for(order)?;
        let entries: Vec<Entry> = order.filters().pool(pack.entries(), Game::Quiz)?.into_iter().cloned().collect();
        if matches!(format, ExportFormat::Html | ExportFormat::Scorm) && entries.len() > MOST_ENTRIES {
            return Err(ExportError::TooManyEntries);
        }
        plan.deal(&entries, 0, |_| None)?;
        Ok(Self { pack, entries, order, plan })
    }
}

fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("what an export holds has only text keys")
}
