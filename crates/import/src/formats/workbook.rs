//! Spreadsheet files: choosing their sheets, and leaving out what failed formulas show.

use std::collections::BTreeSet;

use quizzard_core::Details;
use quizzard_messages::message;
use quizzard_questions::Finding;
use quizzard_questions::problem::quoted;
use quizzard_questions::read::Source;

use super::archive::Archive;
use super::sheet::Sheets;
use super::{ods, xlsx};
use crate::cards::left_out;
use crate::tables::header::find_header;
use crate::tables::{Row, round_name, table};
use crate::{ImportDraft, ReadOptions, Recurring};

pub(crate) fn read(
    bytes: &[u8],
    options: &ReadOptions,
    source: &mut Source,
    draft: &mut ImportDraft,
) -> Result<(), Finding> {
    let mut sheets = Sheets::default();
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
    let (text, sheets, rows) = sheets.finish(draft)?;
    source.text = text;

    // If some sheet has a header, a sheet without one is taken for instructions or calculations, and is left out.
    let ends = sheets.iter().skip(1).map(|&(start, _)| start).chain([usize::MAX]);
    let parts = sheets.iter().zip(ends).map(|((start, name), end)| {
        (name, &rows[rows.partition_point(|row| row.at < *start)..rows.partition_point(|row| row.at < end)])
    });
    let parts: Vec<_> = parts.filter(|(_, rows)| !rows.is_empty()).collect();
    let rank = |rows: &[Row]| (find_header(rows).is_some(), rows.iter().any(Row::is_wide));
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
            let cells = row.filled().map(|column| &row.cells[column]);
            let words: Vec<_> = cells.map(|cell| Row::of(cell.at, [&cell.text])).collect();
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
    super::symbols::leave_out_incomplete(draft);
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
