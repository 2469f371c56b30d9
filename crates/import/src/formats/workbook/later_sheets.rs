//! Applying what a person has said about the first sheet's columns to the sheets after it.

use crate::ReadOptions;
use crate::tables::Row;
use crate::tables::header::{WIDEST, find_header, roles};
use crate::tables::key::position;

/// The options for reading `sheet`, when `options` describe the sheet `first`.
///
/// A person sees only the first sheet's columns, and a later sheet may have the same ones in another order. So a column
/// is followed by its heading. A sheet that lacks the chosen answers or clues is read by its own evidence.
pub(super) fn options_for(sheet: &[Row], first: &[Row], options: &ReadOptions) -> ReadOptions {
    let mut own = options.clone();
    let [header, first_header] = [sheet, first].map(|rows| find_header(rows).map(|at| &rows[at]));
    if options.header == Some(first_header.is_some()) {
        own.header = None;
    }
    let counterpart = |column: usize| match (header, first_header) {
        (Some(header), Some(first_header)) => same_column(column, first_header, header),
        _ => Some(column),
    };
    let is_filled = |column: &usize| sheet.iter().any(|row| !row.get(*column).is_empty());
    let mut lacks_a_side = false;
    for side in [&mut own.answer_column, &mut own.text_column].into_iter().flatten() {
        let Some(column) = position(side) else { continue };
        match counterpart(column).filter(is_filled) {
            Some(column) => *side = (column + 1).to_string(),
            None => lacks_a_side = true,
        }
    }
    let moved = |(number, key): (&usize, &String)| Some((counterpart(number.checked_sub(1)?)? + 1, key.clone()));
    own.other_columns = options.other_columns.iter().filter_map(moved).collect();
    if lacks_a_side {
        (own.answer_column, own.text_column, own.first_option) = (None, None, None);
        own.other_columns.clear();
    }
    own
}

/// The column under the header `to` that is what `column` is under the header `from`.
fn same_column(column: usize, from: &Row, to: &Row) -> Option<usize> {
    let (from_roles, to_roles) = (roles(from), roles(to));
    let role = from_roles.get(column).copied().flatten();
    let heading = from.get(column).to_lowercase();
    let columns = || [column].into_iter().chain(to.filled().take(WIDEST));
    let role_of = |other: usize| to_roles.get(other).copied().flatten();
    let by_heading = columns().find(|&other| to.get(other).to_lowercase() == heading);
    by_heading.or_else(|| columns().find(|&other| role_of(other) == role && (role.is_some() || other == column)))
}
