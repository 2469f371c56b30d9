//! From a table to entries, by its likeliest reading.

use quizzard_messages::message;

use super::candidate::{self};
use super::columns::{Columns, Survey};
pub(super) use super::grid::{Cell, Row, Table};
use super::header::Parts;
use super::headings::Role;
use super::rounds::Rounds;
use super::row_reader::RowReader;
use crate::draft::{Draft, Recurring};
use crate::import::habits::Habits;
use crate::import::round_name;
use crate::native;
use crate::options::ReadOptions;
use crate::problem::{Finding, quoted};
use crate::reading::Choice;
use crate::tree::{Node, Value};

/// Reads `rows`, which may start with title rows and a header.
pub(super) fn read(rows: &[Row], options: &ReadOptions, draft: &mut Draft) -> Result<(), Finding> {
    read_parts(Parts::find(rows, options), Habits::default(), options, draft)
}

pub(super) fn read_body(
    header: Option<&Row>,
    body: &[Row],
    options: &ReadOptions,
    draft: &mut Draft,
) -> Result<(), Finding> {
    read_parts(Parts::new(header, body), Habits::default(), options, draft)
}

pub(super) fn read_parts(
    parts: Parts<'_>,
    habits: Habits,
    options: &ReadOptions,
    draft: &mut Draft,
) -> Result<(), Finding> {
    let survey = Survey::new(parts, options);
    if survey.used.is_empty() {
        return Ok(());
    }
    let candidates = candidate::weigh(&survey, habits, options)?;
    candidate::record(candidates.iter().map(|candidate| candidate.reading(&survey, Choice::default())), options, draft);
    candidates.first().map_or(Ok(()), |likeliest| add_entries(parts, &likeliest.columns, habits, options, draft))
}

/// Reads the whole table with these `columns`.
pub(super) fn add_entries(
    parts: Parts<'_>,
    columns: &Columns,
    habits: Habits,
    options: &ReadOptions,
    draft: &mut Draft,
) -> Result<(), Finding> {
    take_titles(parts.titles, draft)?;
    let survey = Survey::new(parts, options);
    let reader = RowReader::new(&survey, columns, habits);
    let mut rounds = Rounds::new(&survey, columns, parts.body, !habits.is_from_a_program, options);
    reader.explain(&rounds, draft);
    if let Some(Role::Side(Some(language))) = survey.role(columns.answer) {
        draft.spelling.language = language.parse().ok();
    }
    draft.headings.extend(
        [Some(columns.answer), columns.text].into_iter().flatten().map(|column| survey.heading(column).to_owned()),
    );
    let repeats_header = |row: &Row| {
        parts.header.is_some_and(|header| {
            header.is_wide() && header.filled().all(|column| row.get(column) == header.get(column))
        })
    };
    // One word with a colon after it, in the middle of a list, is a slip.
    let sections = parts.body.iter().filter(|row| row.section().is_some()).count();
    let is_slip = |row: &Row| {
        sections == 1 && row.at != parts.body[0].at && row.first_text().ends_with(':') && parts.titles.is_empty()
    };
    let mut category = String::new();
    if let Some(row) = parts.titles.last()
        && let Some(name) = row.section().or(Some(row.first_text()).filter(|text| round_name::is_name(text)))
    {
        rounds.start_above_header(name);
        name.clone_into(&mut category);
    }
    for row in parts.body.iter().filter(|row| !repeats_header(row)) {
        match row.section().map(str::to_owned).or_else(|| rounds.heading_in(row)) {
            Some(word) if is_slip(row) && !round_name::is_name(&word) => {
                reader.add(&Row::of(row.at, [word]), &category, &rounds, draft)?;
            }
            Some(name) => {
                draft.note_once(Recurring::Section);
                rounds.start(&name, row);
                category = name;
            }
            None => {
                rounds.enter(row);
                reader.add(row, &category, &rounds, draft)?;
            }
        }
    }
    Ok(())
}

/// The rows above a table or a list are no entries, and the first is its title.
pub(super) fn take_titles(titles: &[Row], draft: &mut Draft) -> Result<(), Finding> {
    for row in titles {
        draft.note(message!("note-title-row", row = quoted(row.first_text())));
    }
    let Some(first) = titles.first().filter(|_| draft.title.is_none()) else { return Ok(()) };
    let title = first.section().unwrap_or(first.first_text());
    if title.to_lowercase().contains("template") {
        return Ok(());
    }
    native::setting("title", &Node { at: first.at, value: Value::Text(title.into()) }, draft)
}
