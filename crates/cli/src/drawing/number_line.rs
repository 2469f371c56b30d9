//! A guess and the answer on a line, as text.

use quizzard_core::NumberLine;
use unicode_width::UnicodeWidthStr;

const WIDEST: usize = 61;

/// The answer's label, the line, and the guess's label. The line is doubled where a guess wins.
pub(crate) fn rows(line: NumberLine, answer: &str, guess: &str, width: usize) -> [String; 3] {
    let middle = (width.clamp(3, WIDEST) - 1) / 2;
    let columns = |distance: u8| (usize::from(distance) * middle).div_ceil(100);
    // A guess that lost must not be drawn among those that win.
    let winning = columns(line.margin);
    let is_won = line.offset.unsigned_abs() <= line.margin;
    let away = columns(line.offset.unsigned_abs()).max(if is_won { 0 } else { winning + 1 }).min(middle);
    let guess_at = if line.offset < 0 { middle - away } else { middle + away };

    let mark = |column: usize| match column.abs_diff(middle) {
        _ if column == guess_at => '●',
        0 => '╪',
        distance if distance <= winning => '═',
        _ => '─',
    };
    let centred = |label: &str, at: usize| {
        let start = at.saturating_sub(label.width() / 2).min((2 * middle + 1).saturating_sub(label.width()));
        format!("{}{label}", " ".repeat(start))
    };
    [centred(answer, middle), (0..=2 * middle).map(mark).collect(), centred(guess, guess_at)]
}
