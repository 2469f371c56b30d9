//! A pack as something to take away: one HTML file that plays, a SCORM package of it, or a worksheet.

mod bundle;
mod game;
mod html;
mod scorm;
mod sheet;

use std::io::{self, Cursor, Seek, Write};

use quizzard_core::{DealError, Entry, Game, Order, SessionError, Stakes};
use quizzard_dealer::{Library, MOST_ROUNDS};
use quizzard_messages::message;
use quizzard_questions::Pack;
use serde::Deserialize;

/// With no number of rounds given, a list up to this long is played through, and a longer one is drawn from.
const LONGEST_LESSON: usize = 60;
const ROUNDS_FROM_A_POOL: usize = 20;
/// A phone opens this many within a few seconds.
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
}

/// Why a pack cannot be exported.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is its message")]
pub enum ExportError {
    #[error("{}", message!("export-too-many-rounds", most = *.0))]
    TooManyRounds(usize),
    #[error("{}", message!("export-too-many-entries", most = MOST_ENTRIES))]
    TooManyEntries,
    #[error("{}", message!("export-too-many-pictures", mebibytes = html::MOST_PICTURE_BYTES >> 20))]
    TooManyPictures,
    #[error("{}", message!("export-one-pupil"))]
    Players,
    #[error(transparent)]
    Deal(#[from] DealError),
    #[error(transparent)]
    Session(#[from] SessionError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// The content of a file that holds `pack`, to be played as `order` says.
///
/// ```
/// use quizzard_core::Order;
/// use quizzard_questions::Pack;
/// use quizzard_export::{ExportFormat, export};
///
/// let pack = Pack::from_yaml("title: Space\nwords: [comet, nebula]")?;
/// let page = String::from_utf8(export(&pack, &Order::default(), ExportFormat::Html)?)?;
/// assert!(page.contains("<title>Space</title>") && !page.contains("nebula"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the pack has nothing for that game, or too much for the format.
pub fn export(pack: &Pack, order: &Order, format: ExportFormat) -> Result<Vec<u8>, ExportError> {
    let mut content = Cursor::new(Vec::new());
    export_to(&mut content, pack, order, format)?;
    Ok(content.into_inner())
}

/// Like [`export`], but it writes the file to `out`, and holds only one picture at a time.
///
/// # Errors
///
/// As for [`export`], or if a picture has changed since the pack was read, or `out` cannot be written.
pub fn export_to(
    mut out: impl Write + Seek,
    pack: &Pack,
    order: &Order,
    format: ExportFormat,
) -> Result<(), ExportError> {
    let homework = Homework::new(pack, order, format)?;
    match format {
        ExportFormat::Html => game::page(&homework, format)?.write(&mut out)?,
        ExportFormat::Scorm => scorm::package(out, pack.title(), &game::page(&homework, format)?)?,
        ExportFormat::Sheet => sheet::page(&homework)?.write(&mut out)?,
    }
    Ok(())
}

/// An order that is known to be playable.
struct Homework<'a> {
    pack: &'a Pack,
    /// Those of the category and difficulty asked for. No other leaves the house.
    entries: Vec<Entry>,
    game: Game,
    /// It names its game and its rounds.
    order: Order,
}

impl<'a> Homework<'a> {
    fn new(pack: &'a Pack, asked: &Order, format: ExportFormat) -> Result<Self, ExportError> {
        if format == ExportFormat::Scorm && !asked.players.is_empty() {
            return Err(ExportError::Players);
        }
        let selection = asked.selection(0);
        let entries: Vec<Entry> = selection.pool(pack.entries(), Game::Quiz)?.into_iter().cloned().collect();
        let game = asked.mode.unwrap_or_else(|| suggested_game(pack, &entries));
        let playable = selection.pool(&entries, game)?.len();
        if format != ExportFormat::Sheet && entries.len() > MOST_ENTRIES {
            return Err(ExportError::TooManyEntries);
        }

        let most = if format == ExportFormat::Scorm { scorm::MOST_ROUNDS } else { MOST_ROUNDS };
        let rounds = match asked.rounds {
            Some(rounds) => rounds,
            None if asked.survival == Some(true) => most,
            None if game.is_as_written() || playable <= LONGEST_LESSON => playable.max(most),
            None => ROUNDS_FROM_A_POOL,
        };
        if rounds.min(playable) > most {
            return Err(ExportError::TooManyRounds(most));
        }
        let mut order = asked.clone();
        order.mode = Some(game);
        order.rounds = Some(rounds.min(most));
        if asked.stakes.is_none() {
            order.set_stakes(Stakes::Chips);
        }
        order.category = None;
        order.difficulty = None;
        order.start(game, entries.clone())?;
        Ok(Self { pack, entries, game, order })
    }
}

/// A library of only `entries`, under the title of their `pack`.
fn library_of(pack: &Pack, entries: &[Entry]) -> Library {
    let mut library = Library::default();
    library.add("pack", Pack::new(pack.title(), pack.spelling().clone(), entries.to_vec()));
    library
}

fn suggested_game(pack: &Pack, entries: &[Entry]) -> Game {
    library_of(pack, entries).packs().next().map_or(Game::Hangman, |info| info.suggested_game())
}

fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("what an export holds has only text keys")
}
