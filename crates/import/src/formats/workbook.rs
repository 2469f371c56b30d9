//! Spreadsheet files: choosing their sheets, and leaving out what failed formulas show.

mod choice;
mod later_sheets;

use std::collections::BTreeSet;

use quizzard_core::Details;
use quizzard_messages::message;
use quizzard_questions::Finding;
use quizzard_questions::problem::quoted;
use quizzard_questions::read::Source;

pub use self::choice::Sheet;
pub(crate) use self::choice::{Unlike, is_among};
use super::archive::Archive;
use super::sheet::Sheets;
use super::{ods, xlsx};
use crate::cards::left_out;
use crate::plain_text::records;
use crate::tables::header::{find_header, roles};
use crate::tables::{Row, round_name, table};
use crate::{ImportDraft, ReadOptions, Recurring};

pub(crate) fn read(
    bytes: &[u8],
    options: &ReadOptions,
    source: &mut Source,
    draft: &mut ImportDraft,
) -> Result<(), Finding> {
    let mut sheets = Sheets::new(&options.sheets);
    if super::xls::is_workbook(bytes) {
        super::xls::read(bytes, &mut sheets, draft)?;
    } else {
        let mut archive = Archive::open(bytes)?;
        match archive.text("content.xml")? {
            Some(content) => ods::read(&content, &mut sheets, draft),
            None => xlsx::read(bytes, &mut archive, &mut sheets, draft),
        }?;
    }
    let errors = std::mem::take(&mut sheets.errors);
    let hidden = std::mem::take(&mut sheets.hidden_sheets);
    let (text, sheets, rows) = sheets.finish(draft)?;
    source.text = text;

    let ends = sheets.iter().skip(1).map(|&(start, _)| start).chain([usize::MAX]);
    let parts = sheets.iter().zip(ends).map(|((start, name), end)| {
        let first_row_from = |at: usize| rows.partition_point(|row| row.at < at);
        (name.as_str(), &rows[first_row_from(*start)..first_row_from(end)])
    });
    let parts: Vec<_> = parts.filter(|(_, rows)| !rows.is_empty()).collect();
    let chosen = choose(&parts, &hidden, options, draft)?;
    if sheets.len() > 1 {
        source.sheets.clone_from(&sheets);
    }
    for (index, &(name, rows)) in chosen.iter().enumerate() {
        if let [row] = rows
            && chosen.len() == 1
            && row.filled().count() > 2
            && find_header(rows).is_none()
            && row.cells.iter().all(|cell| !cell.text.contains('?'))
        {
            draft.pack.note(message!("note-one-row"));
            let cells = row.filled().map(|column| &row.cells[column]);
            let words: Vec<_> = cells.map(|cell| Row::of(cell.at, [&cell.text])).collect();
            table::read_body(None, &words, options, draft)?;
            continue;
        }
        let before = draft.pack.entries.len();
        let own_options = (index > 0).then(|| later_sheets::options_for(rows, chosen[0].1, options));
        let options = own_options.as_ref().unwrap_or(options);
        let has_known_header = find_header(rows).is_some_and(|at| roles(&rows[at]).iter().flatten().count() > 1);
        if has_known_header || !records::read_sheet(rows, options, draft)? {
            table::read(rows, options, draft)?;
        }
        // A host may give each round a sheet of its own.
        for entry in draft.pack.entries[before..].iter_mut().filter(|_| round_name::is_name(name)) {
            entry.details.section.get_or_insert_with(|| name.to_owned());
        }
    }
    leave_out_errors(&errors, draft);
    super::symbols::leave_out_incomplete(draft);
    Ok(())
}

/// A sheet's name and its rows.
type Part<'a> = (&'a str, &'a [Row]);

/// Lists the sheets in `draft`, the `hidden` ones last, and gives those of the `parts` that are to be read.
fn choose<'a>(
    parts: &[Part<'a>],
    hidden: &[String],
    options: &ReadOptions,
    draft: &mut ImportDraft,
) -> Result<Vec<Part<'a>>, Finding> {
    let (shown, revealed): (Vec<Part<'a>>, Vec<Part<'a>>) =
        parts.iter().partition(|(name, _)| hidden.iter().all(|other| other != name));
    let verdicts = shown.iter().zip(choice::compare(&shown));
    draft.sheets.extend(verdicts.map(|((name, _), unlike)| Sheet::new(name, unlike, options)));
    let read = shown.iter().zip(&draft.sheets).filter(|(_, sheet)| sheet.is_read).map(|(&part, _)| part);
    let chosen = read.chain(revealed).collect();
    draft.sheets.extend(hidden.iter().map(|name| Sheet::new(name, Some(Unlike::Hidden), options)));

    let is_known = |name: &String| draft.sheets.iter().any(|sheet| is_among(&sheet.name, std::slice::from_ref(name)));
    if let Some(unknown) = options.sheets.iter().find(|name| !is_known(name)) {
        let names = Vec::from_iter(draft.sheets.iter().map(|sheet| quoted(&sheet.name).to_string()));
        let fix = message!("fix-no-sheet", sheets = names.join(", "));
        return Err(Finding::error("no_sheet", 0, message!("finding-no-sheet", sheet = quoted(unknown)), fix));
    }
    for sheet in draft.sheets.iter().filter(|sheet| !sheet.is_read) {
        if sheet.unlike == Some(Unlike::Hidden) {
            draft.hidden.push((sheet.name.clone(), sheet.name.clone()));
        }
        if let Some(doubt) = sheet.doubt.as_ref().filter(|_| options.sheets.is_empty()) {
            draft.pack.note(message!("note-sheet-unlike", sheet = quoted(&sheet.name), doubt = &doubt.message));
        }
    }
    Ok(chosen)
}

/// Leaves out the entries and fields that show a failed formula. This runs once the columns are chosen, because an
/// error in an unused column does no harm.
fn leave_out_errors(errors: &BTreeSet<String>, draft: &mut ImportDraft) {
    if errors.is_empty() {
        return;
    }
    for mut entry in std::mem::take(&mut draft.pack.entries) {
        let details = &mut entry.details;
        let mut sides = std::iter::once(&entry.answer).chain(&details.text);
        if let Some(error) = sides.find(|text| errors.contains(*text)) {
            let message = message!("finding-failed-formula", error = quoted(error));
            draft.pack.findings.push(left_out(entry.at, message, message!("fix-failed-formula")));
            continue;
        }
        details.accept.retain(|other| !errors.contains(other));
        details.wrong.retain(|other| !errors.contains(other));
        let Details { hint, note, unit, source, category, section, image_text, .. } = details;
        for extra in [hint, note, unit, source, category, section, image_text] {
            if extra.take_if(|text| errors.contains(text)).is_some() {
                draft.note_once(Recurring::FailedFormula);
            }
        }
        draft.pack.entries.push(entry);
    }
}
