//! Mending rows that the program which wrote them did not quote or decode.

use quizzard_messages::message;
use quizzard_questions::read::unit::is_number;

use super::layout::Layout;
use crate::ImportDraft;
use crate::formats::anki;
use crate::tables::header::find_header;
use crate::tables::{Row, markup};
use crate::weighing::profile::share;

const ROWS_LOOKED_AT: usize = 400;

pub(crate) fn mend(rows: &mut Vec<Row>, layout: Layout<'_>, draft: &mut ImportDraft) {
    let has = |rows: &[Row], marks: &[&str]| {
        let holds = |row: &Row| row.cells.iter().any(|cell| marks.iter().any(|mark| cell.text.contains(mark)));
        share(&rows[..rows.len().min(ROWS_LOOKED_AT)], holds)
    };
    match layout {
        Layout::Separated(",") => rejoin_commas(rows),
        Layout::Separated("\t") => rejoin_lines(rows),
        _ => {}
    }
    if has(rows, &["**"]) > 0.5 {
        for cell in rows.iter_mut().flat_map(|row| &mut row.cells) {
            cell.text = cell.text.replace("**", "");
        }
    }
    // A question about HTML may contain a tag, so many rows must have tags before they are stripped. In a tab-separated
    // file, as Anki writes, one row is enough.
    let enough = if layout == Layout::Separated("\t") { 0.0 } else { 0.3 };
    if has(rows, &["<br>", "<br />", "<div>", "&nbsp;", "</b>", "</p>", "[sound:"]) > enough
        && !markup::is_a_lesson(rows)
    {
        draft.pack.note(message!("note-html"));
        for row in rows {
            anki::clean(row, true);
        }
        return;
    }
    markup::remove(rows, draft);
    if has(rows, &["&quot;", "&#039;", "&#39;"]) > 0.0 {
        for cell in rows.iter_mut().flat_map(|row| &mut row.cells) {
            cell.text = html_escape::decode_html_entities(&cell.text).into_owned();
        }
    }
}

/// Mends rows that are too wide because a comma in a sentence or a number was not quoted.
fn rejoin_commas(rows: &mut [Row]) {
    let header = find_header(rows).map(|header| rows[header].cells.len());
    let narrowest = rows.iter().map(|row| row.cells.len()).filter(|&width| width > 1).min();
    let Some(width) = header.or(narrowest) else { return };
    for row in rows {
        let mut excess = row.filled().last().map_or(0, |last| last + 1).saturating_sub(width);
        let passes: [fn(&str, &str) -> bool; 2] = [
            |before, after| is_number(before) && after.len() == 3 && is_number(after) && !after.contains(' '),
            |_, after| after.starts_with(' '),
        ];
        for belong_together in passes {
            // Cells are joined from the right, because the comma is likeliest to be in the clue, which usually comes
            // last.
            row.cells.reverse();
            row.cells.dedup_by(|before, after| {
                let join = excess > 0 && after.text.len() < 4_000 && belong_together(&before.text, &after.text);
                if join {
                    after.at = before.at;
                    after.text = format!("{},{}", before.text, after.text);
                    excess -= 1;
                }
                join
            });
            row.cells.reverse();
        }
    }
}

/// Rejoins definitions that run over several lines, as Quizlet exports them. It does so only if every line without a
/// tab looks like the rest of a sentence.
fn rejoin_lines(rows: &mut Vec<Row>) {
    let goes_on =
        |row: &Row| row.get(0).starts_with(|c: char| c.is_lowercase() || c == '(') && row.get(0).contains(' ');
    let narrow = || rows.iter().filter(|row| row.cells.len() == 1);
    if !rows.first().is_some_and(Row::is_wide) || narrow().count() * 2 > rows.len() || !narrow().all(goes_on) {
        return;
    }
    rows.dedup_by(|row, above| {
        let Some(last) = above.cells.last_mut().filter(|_| row.cells.len() == 1) else { return false };
        last.text.push(' ');
        last.text.push_str(row.get(0));
        true
    });
}
