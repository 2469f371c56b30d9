//! From a table to entries, by its likeliest reading.

use std::borrow::Cow;

use quizzard_messages::message;
use quizzard_questions::Finding;
use quizzard_questions::problem::quoted;
use quizzard_questions::read::native;

use super::rounds::Rounds;
use super::row_reader::RowReader;
use super::{Columns, Conventions, Parts, Role, Row, TableSummary, asides, markup, round_name, side_by_side};
use crate::weighing::ranking;
use crate::{ImportDraft, ReadOptions, Recurring};

/// Reads `rows`, which may start with title rows and a header.
pub(crate) fn read(rows: &[Row], options: &ReadOptions, draft: &mut ImportDraft) -> Result<(), Finding> {
    let mut rows = Cow::Borrowed(rows);
    if markup::is_in(&rows) {
        markup::remove(rows.to_mut(), draft);
    }
    read_parts(Parts::find(&rows, options), Conventions::default(), options, draft)
}

pub(crate) fn read_body(
    header: Option<&Row>,
    body: &[Row],
    options: &ReadOptions,
    draft: &mut ImportDraft,
) -> Result<(), Finding> {
    read_parts(Parts::new(header, body), Conventions::default(), options, draft)
}

pub(crate) fn read_parts(
    parts: Parts<'_>,
    conventions: Conventions,
    options: &ReadOptions,
    draft: &mut ImportDraft,
) -> Result<(), Finding> {
    let summary = TableSummary::new(parts, options);
    if summary.used.is_empty() {
        return Ok(());
    }
    let candidates = ranking::weigh(&summary, conventions, options)?;
    let readings = candidates.iter().map(|candidate| candidate.reading(&summary, ReadOptions::default()));
    ranking::record(readings, options, draft);
    candidates.first().map_or(Ok(()), |likeliest| add_entries(parts, &likeliest.columns, conventions, options, draft))
}

/// Reads the whole table with these `columns`.
pub(crate) fn add_entries(
    parts: Parts<'_>,
    columns: &Columns,
    conventions: Conventions,
    options: &ReadOptions,
    draft: &mut ImportDraft,
) -> Result<(), Finding> {
    let summary = TableSummary::new(parts, options);
    let are_several = !columns.further.is_empty();
    // The lists' names may stand in a row of their own, above a header such as `Word, Meaning, Word, Meaning`.
    let (mut list_names, titles) = match parts.titles.split_last() {
        Some((names, titles)) if are_several && names.is_wide() => (Some(names), titles),
        _ => (parts.header.filter(|_| are_several && headings_name_lists(&summary, columns)), parts.titles),
    };
    take_titles(titles, draft)?;
    let uses = summary.column_uses(columns, conventions);
    let reader = RowReader::new(&summary, columns, &uses, conventions, options.keep_whole);
    let lists = if are_several { side_by_side::separated(columns, &uses) } else { Vec::new() };
    let list_readers = Vec::from_iter(
        lists.iter().map(|(own, uses)| RowReader::new(&summary, own, uses, conventions, options.keep_whole)),
    );
    let mut rounds = Rounds::new(&summary, columns, parts.body, !conventions.is_from_a_program, &uses);
    reader.explain(draft);
    if let Some(Role::Side(Some(language))) = summary.headed(columns.answer) {
        draft.pack.spelling.language = language.parse().ok();
    }
    let sides = std::iter::once(columns.answer).chain(columns.text);
    draft.pack.headings.extend(sides.map(|column| summary.heading(column).to_owned()));
    let header = parts.header.filter(|header| header.is_wide());
    let repeats_header =
        |row: &Row| header.is_some_and(|header| header.filled().all(|column| row.get(column) == header.get(column)));
    // A single word with a colon after it, in the middle of a list, is taken for a typing mistake and not for a
    // heading.
    let sections = parts.body.iter().filter(|row| row.section().is_some()).count();
    let is_slip = |row: &Row| {
        sections == 1 && row.at != parts.body[0].at && row.first_text().ends_with(':') && parts.titles.is_empty()
    };
    let mut category = String::new();
    if let Some(row) = titles.last()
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
            None if header.is_some() && asides::is_aside(row) => {
                draft.pack.note(message!("note-aside", line = quoted(row.first_text())));
            }
            None if are_several && side_by_side::names_lists(row) => list_names = Some(row),
            None if are_several => {
                rounds.enter(row);
                for (reader, (answer, text)) in list_readers.iter().zip(columns.lists()) {
                    let sides = || std::iter::once(answer).chain(text);
                    let name =
                        list_names.and_then(|names| sides().map(|side| names.get(side)).find(|name| !name.is_empty()));
                    // One list may be longer than the others.
                    if sides().any(|side| !row.get(side).is_empty()) {
                        reader.add(row, name.unwrap_or(&category), &rounds, draft)?;
                    }
                }
            }
            None => {
                rounds.enter(row);
                reader.add(row, &category, &rounds, draft)?;
            }
        }
    }
    Ok(())
}

/// Whether the headings of the answers are names such as `Week 1` or `Animals`, and not `Word` or `French`.
fn headings_name_lists(summary: &TableSummary<'_>, columns: &Columns) -> bool {
    let is_a_name = |(answer, _)| matches!(summary.headed(answer), None | Some(Role::Field(_)));
    summary.header.is_some_and(|header| {
        side_by_side::names_lists(header)
            || side_by_side::repeated_headings(header).is_none() && columns.lists().all(is_a_name)
    })
}

/// Notes that the rows above a table or a list are left out, and takes the first of them as the pack's title.
pub(crate) fn take_titles(titles: &[Row], draft: &mut ImportDraft) -> Result<(), Finding> {
    for row in titles {
        draft.pack.note(message!("note-title-row", row = quoted(row.first_text())));
    }
    let Some(first) = titles.first().filter(|_| draft.pack.title.is_none()) else { return Ok(()) };
    let title = first.section().unwrap_or(first.first_text());
    if title.to_lowercase().contains("template") {
        return Ok(());
    }
    native::text_setting("title", title, first.at, &mut draft.pack)
}
