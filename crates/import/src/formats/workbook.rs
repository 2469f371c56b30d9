//! Spreadsheet files: choosing their sheets, and leaving out what failed formulas show.

use std::collections::BTreeSet;

use quizzard_messages::message;

use super::archive::Archive;
use super::ods;
use super::sheet::Sheets;
use super::xlsx;
use crate::draft::{ImportDraft, Recurring};
use crate::options::ReadOptions;
use crate::tables::round_name;
use crate::tables::table;
use quizzard_questions::problem::{Finding, quoted};
use quizzard_questions::read::source::Source;

pub(crate) fn read(
    bytes: &[u8],
    options: &ReadOptions,
    source: &mut Source,
    draft: &mut ImportDraft,
) -> Result<(), Finding> {
    let mut archive = Archive::open(bytes)?;
    let mut sheets = Sheets::default();
    match archive.text("content.xml")? {
        Some(content) => ods::read(&content, &mut sheets, draft),
        None => xlsx::read(bytes, &mut archive, &mut sheets, draft),
    }?;
    let errors = std::mem::take(&mut sheets.errors);
    let (text, sheets, rows) = sheets.finish(draft)?;
    source.text = text;

    // If some sheet has a header, a sheet without one is taken for instructions or calculations, and is left out.
    let ends = sheets.iter().skip(1).map(|&(start, _)| start).chain([usize::MAX]);
    let parts = sheets.iter().zip(ends).map(|((start, name), end)| {
        (name, &rows[rows.partition_point(|row| row.at < *start)..rows.partition_point(|row| row.at < end)])
    });
    let parts: Vec<_> = parts.filter(|(_, rows)| !rows.is_empty()).collect();
    let is_wide = |rows: &[table::Row]| rows.iter().any(|row| row.filled().count() > 1);
    let rank = |rows: &[table::Row]| (crate::tables::header::find_header(rows).is_some(), is_wide(rows));
    let best = parts.iter().map(|(_, rows)| rank(rows)).max();
    if sheets.len() > 1 {
        source.sheets.clone_from(&sheets);
    }
    for &(name, rows) in &parts {
        if let [row] = rows
            && parts.len() == 1
            && row.filled().count() > 2
            && !rank(rows).0
            && row.cells.iter().all(|cell| !cell.text.contains('?'))
        {
            draft.pack.note(message!("note-one-row"));
            let words: Vec<_> = row
                .filled()
                .map(|column| table::Row { at: row.cells[column].at, cells: vec![row.cells[column].clone()] })
                .collect();
            table::read_body(None, &words, options, draft)?;
        } else if Some(rank(rows)) == best {
            let before = draft.pack.entries.len();
            table::read(rows, options, draft)?;
            // A host may give each round a sheet of its own.
            for entry in draft.pack.entries[before..].iter_mut().filter(|_| round_name::is_name(name)) {
                entry.details.section.get_or_insert_with(|| name.clone());
            }
        } else {
            draft.pack.note(message!("note-sheet-left-out", sheet = quoted(name)));
        }
    }
    leave_out_errors(&errors, draft);
    Ok(())
}

/// Leaves out the entries and fields that show a failed formula. This runs once the columns are chosen, because an
/// error in an unused column does no harm.
fn leave_out_errors(errors: &BTreeSet<String>, draft: &mut ImportDraft) {
    if errors.is_empty() {
        return;
    }
    for mut entry in std::mem::take(&mut draft.pack.entries) {
        let details = &mut entry.details;
        if let Some(error) =
            [Some(&entry.answer), details.text.as_ref()].into_iter().flatten().find(|text| errors.contains(*text))
        {
            let message = message!("finding-failed-formula", error = quoted(error));
            draft
                .pack
                .findings
                .push(Finding::warning("unplayable", entry.at, message, message!("fix-failed-formula")).skipping());
            continue;
        }
        details.accept.retain(|other| !errors.contains(other));
        details.wrong.retain(|other| !errors.contains(other));
        for extra in [
            &mut details.hint,
            &mut details.note,
            &mut details.unit,
            &mut details.source,
            &mut details.category,
            &mut details.section,
            &mut details.image_text,
        ] {
            if extra.take_if(|text| errors.contains(text)).is_some() {
                draft.note_once(Recurring::FailedFormula);
            }
        }
        draft.pack.entries.push(entry);
    }
}
