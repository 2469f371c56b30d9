//! Fitting plain text to a terminal's columns.

use quizzard_messages::Message;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// `labels` for one column of a table, padded to the widest.
pub(crate) fn equally_wide<const N: usize>(labels: [Message; N]) -> [String; N] {
    let labels = labels.map(String::from);
    let widest = labels.iter().map(|label| label.width()).max().unwrap_or(0);
    labels.map(|label| format!("{label}{}", " ".repeat(widest - label.width())))
}

/// `text` cut to `room`, as `measure` counts it, with an ellipsis if any was cut.
pub(crate) fn clip(text: &str, room: usize, measure: fn(&str) -> usize) -> String {
    if measure(text) <= room {
        return text.to_owned();
    }
    let mut used = measure("…");
    let fits = |cell: &&str| {
        used += measure(cell);
        used <= room
    };
    text.graphemes(true).take_while(fits).chain((room > 0).then_some("…")).collect()
}
