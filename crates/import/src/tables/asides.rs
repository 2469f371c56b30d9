//! Rows under a header that are no entries: totals, and a template's instructions.

use quizzard_questions::read::unit::is_number;

use super::Row;
use crate::weighing::profile::bare_points;

const TOTALS: [&str; 11] =
    ["total", "totals", "subtotal", "sum", "totale", "totaal", "gesamt", "summe", "insgesamt", "итого", "المجموع"];
/// The words that may stand beside one of the [`TOTALS`]. With any other, as in "Total legs of a crab", it is a clue.
const BESIDE_A_TOTAL: &str = "grand round quiz possible available max points pts marks score questions words punkte \
    de des puntos punti pontos";

pub(crate) fn is_aside(row: &Row) -> bool {
    // The row under Quizizz's header says what each column is for.
    row.first_text().contains("(required)") || is_total(row)
}

/// Whether `row` has a label such as `Total points:`, and otherwise only numbers.
fn is_total(row: &Row) -> bool {
    const LONGEST_LABEL: usize = 40;
    let label = row.first_text();
    // In lower case, "total" is more likely one of a list's words.
    if label.len() > LONGEST_LABEL || label.starts_with(char::is_lowercase) || !row.is_wide() {
        return false;
    }
    if !row.filled().skip(1).all(|column| is_number(bare_points(row.get(column).trim_start_matches(['/', '$', ' '])))) {
        return false;
    }
    let label = label.to_lowercase();
    let mut words = label.split([' ', ':', '=']).filter(|word| !word.is_empty() && !is_number(word));
    words.clone().any(|word| TOTALS.contains(&word))
        && words.all(|word| TOTALS.contains(&word) || BESIDE_A_TOTAL.split(' ').any(|known| known == word))
}
