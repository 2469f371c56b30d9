//! The SQLite database of an Anki collection. It is someone else's file, so it is opened in memory and only read, and
//! nothing that its schema defines is ever run.

use std::collections::HashMap;
use std::io::Read;
use std::time::{Duration, Instant};

use prost::Message;
use quizzard_messages::message;
use quizzard_questions::Finding;
use quizzard_questions::limits::{self, MAX_BYTES, MAX_ENTRIES, MAX_VALUES, Tally};
use rusqlite::config::DbConfig;
use rusqlite::limits::Limit;
use rusqlite::{Connection, MAIN_DB, Row};
use serde::Deserialize;

const SIGNATURE: &[u8] = b"SQLite format 3\0";
/// Where the header says whether the database has a write-ahead log, and what it says if it has none.
const JOURNAL_MARK: (usize, &[u8]) = (18, &[1, 1]);
const MOST_TIME: Duration = Duration::from_secs(30);
const STEPS_BETWEEN_LOOKS_AT_THE_CLOCK: i32 = 1_000;
/// From this version of the schema on, note types and decks have tables. Before it they are JSON.
const FIRST_WITH_TABLES: i64 = 15;
/// Stands between a note's fields, and between the parts of a deck's path in its table.
pub(super) const SEPARATOR: char = '\x1f';

#[derive(Default)]
pub(super) struct Collection {
    /// The notes, in the order in which they were made.
    pub(super) notes: Vec<Note>,
    pub(super) note_types: HashMap<i64, NoteType>,
    /// Each deck's path, such as `German::Animals`.
    pub(super) decks: HashMap<i64, String>,
}

pub(super) struct Note {
    pub(super) note_type: i64,
    pub(super) deck: Option<i64>,
    /// Its fields as HTML, with a [`SEPARATOR`] between them.
    pub(super) fields: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct NoteType {
    #[serde(rename = "flds")]
    pub(super) fields: Vec<Named>,
    #[serde(rename = "tmpls")]
    pub(super) templates: Vec<Template>,
}

#[derive(Deserialize)]
pub(super) struct Named {
    pub(super) name: String,
}

/// The two sides of a card, as HTML in which `{{Name}}` stands for a field.
#[derive(Deserialize, Message)]
#[serde(default)]
pub(super) struct Template {
    #[prost(string, tag = "1")]
    #[serde(rename = "qfmt")]
    pub(super) front: String,
    #[prost(string, tag = "2")]
    #[serde(rename = "afmt")]
    pub(super) back: String,
}

pub(crate) fn is_database(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE)
}

pub(super) fn damaged() -> Finding {
    Finding::error("syntax", 0, message!("finding-damaged-anki"), message!("fix-damaged-anki"))
}

/// Why a collection cannot be read.
struct Failure(Finding);

impl From<rusqlite::Error> for Failure {
    fn from(_: rusqlite::Error) -> Self {
        Self(damaged())
    }
}

impl Collection {
    pub(super) fn read(database: &[u8]) -> Result<Self, Finding> {
        let mut collection = Self::default();
        let read = open(database).and_then(|connection| {
            collection.read_note_types_and_decks(&connection)?;
            collection.read_notes(&connection)
        });
        read.map(|()| collection).map_err(|Failure(finding)| finding)
    }

    fn read_notes(&mut self, connection: &Connection) -> Result<(), Failure> {
        let mut deck_of_note = HashMap::<i64, i64>::new();
        each_row(connection, "cards", "nid, did, odid", |row| {
            // A card that is on loan to a filtered deck remembers its own.
            let (deck, own_deck) = (row.get(1)?, row.get(2).unwrap_or(0));
            deck_of_note.entry(row.get(0)?).or_insert(if own_deck == 0 { deck } else { own_deck });
            Ok(())
        })?;
        each_row(connection, "notes", "id, mid, flds", |row| {
            if self.notes.len() == MAX_ENTRIES {
                return Err(Failure(limits::too_many_entries(0)));
            }
            let deck = deck_of_note.get(&row.get(0)?).copied();
            self.notes.push(Note { note_type: row.get(1)?, deck, fields: text(row, 2)? });
            Ok(())
        })
    }

    fn read_note_types_and_decks(&mut self, connection: &Connection) -> Result<(), Failure> {
        let mut has_tables = false;
        each_row(connection, "col", "ver, models, decks", |row| {
            has_tables = row.get::<_, i64>(0)? >= FIRST_WITH_TABLES;
            if !has_tables {
                self.note_types = by_id(&text(row, 1)?)?.collect();
                self.decks = by_id(&text(row, 2)?)?.map(|(id, Named { name })| (id, name)).collect();
            }
            Ok(())
        })?;
        if !has_tables {
            return Ok(());
        }
        // The fields and the templates are stored in their order. Asking for `config` rules out the index by name.
        each_row(connection, "fields", "ntid, name, config", |row| {
            self.note_types.entry(row.get(0)?).or_default().fields.push(Named { name: text(row, 1)? });
            Ok(())
        })?;
        each_row(connection, "templates", "ntid, config", |row| {
            let template = Template::decode(&row.get::<_, Vec<u8>>(1)?[..]).unwrap_or_default();
            self.note_types.entry(row.get(0)?).or_default().templates.push(template);
            Ok(())
        })?;
        each_row(connection, "decks", "id, name", |row| {
            self.decks.insert(row.get(0)?, text(row, 1)?.replace(SEPARATOR, "::"));
            Ok(())
        })
    }
}

fn open(database: &[u8]) -> Result<Connection, Failure> {
    let mut connection = Connection::open_in_memory()?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_DEFENSIVE, true)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_TRUSTED_SCHEMA, false)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_VIEW, false)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_TRIGGER, false)?;
    connection.set_limit(Limit::SQLITE_LIMIT_LENGTH, MAX_BYTES as i32)?;
    let started = Instant::now();
    connection.progress_handler(STEPS_BETWEEN_LOOKS_AT_THE_CLOCK, Some(move || started.elapsed() > MOST_TIME))?;
    // Anki's tables name this collation, though nothing here is compared by it.
    connection.create_collation("unicase", |one, other| one.cmp(other))?;

    // A database in memory cannot have a write-ahead log, and a package never includes one.
    let (at, mark) = JOURNAL_MARK;
    let (Some(before), Some(after)) = (database.get(..at), database.get(at + mark.len()..)) else {
        return Err(Failure(damaged()));
    };
    connection.deserialize_read_exact(MAIN_DB, before.chain(mark).chain(after), database.len(), true)?;
    connection.pragma_update(None, "cell_size_check", true)?;
    Ok(connection)
}

/// Calls `take` with these `columns` of each row of `table`, within the limits.
fn each_row(
    connection: &Connection,
    table: &str,
    columns: &str,
    mut take: impl FnMut(&Row<'_>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    // A hidden column is generated by an expression of the file's own, or belongs to a virtual table.
    let mut runs_code = false;
    connection.pragma(None, "table_xinfo", table, |column| {
        runs_code |= column.get::<_, i64>("hidden")? != 0;
        Ok(())
    })?;
    if runs_code {
        return Err(Failure(damaged()));
    }
    let mut statement = connection.prepare(&format!("SELECT {columns} FROM {table} NOT INDEXED"))?;
    let width = statement.column_count();
    let mut rows = statement.query([])?;
    // Damaged pages can be shared by many rows, so the file's size does not bound what is read from it.
    let mut tally = Tally::default();
    while let Some(row) = rows.next()? {
        let length = |column| Some(row.get_ref(column).ok()?.as_bytes().ok()?.len());
        tally.add(1, (0..width).filter_map(length).sum(), 0).map_err(Failure)?;
        take(row)?;
    }
    Ok(())
}

fn text(row: &Row<'_>, column: usize) -> Result<String, Failure> {
    Ok(String::from_utf8_lossy(row.get_ref(column)?.as_bytes().unwrap_or_default()).into_owned())
}

/// The values of a JSON object whose keys are ids.
fn by_id<T: for<'a> Deserialize<'a>>(json: &str) -> Result<impl Iterator<Item = (i64, T)> + use<T>, Failure> {
    if limits::json_structure(json.as_bytes()).filter(|&(_, byte)| byte == b',').nth(MAX_VALUES).is_some() {
        return Err(Failure(limits::too_many_values(0)));
    }
    let values: HashMap<String, T> = serde_json::from_str(json).map_err(|_| Failure(damaged()))?;
    Ok(values.into_iter().filter_map(|(id, value)| Some((id.parse().ok()?, value))))
}
