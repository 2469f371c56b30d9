//! Putting finished rows on the full screen.

use std::io::{self, Write};

use crossterm::style::{ContentStyle, PrintStyledContent, Stylize};
use crossterm::terminal::{Clear, ClearType};
use crossterm::{cursor, queue};

use super::text::{Line, Tone};
use crate::terminal;

/// Replaces the screen with `rows`, which must fit it, set in by `margin` columns.
pub(super) fn paint(rows: &[Line], margin: usize) -> io::Result<()> {
    #[cfg(windows)]
    if terminal::console_api::is_in_use() {
        return paint_legacy_console(rows, margin);
    }
    let mut out = Vec::new();
    for (row, line) in (0..).zip(rows) {
        queue!(out, cursor::MoveTo(0, row), Clear(ClearType::UntilNewLine), cursor::MoveToColumn(margin as u16))?;
        for (text, tone) in &line.0 {
            queue!(out, PrintStyledContent(style(*tone).apply(text)))?;
        }
    }
    let mut stdout = io::stdout().lock();
    stdout.write_all(&out)?;
    stdout.flush()
}

#[cfg(windows)]
fn paint_legacy_console(rows: &[Line], margin: usize) -> io::Result<()> {
    let margin = " ".repeat(margin);
    for (row, line) in (0..).zip(rows) {
        let pieces = line.0.iter().map(|(text, tone)| (text.as_str(), style(*tone).foreground_color));
        terminal::console_api::draw_row(row, [(margin.as_str(), None)].into_iter().chain(pieces))?;
    }
    Ok(())
}

fn style(tone: Tone) -> ContentStyle {
    let plain = ContentStyle::new();
    if !terminal::allows_colour() {
        return plain;
    }
    match tone {
        Tone::Plain => plain,
        Tone::Strong => plain.bold(),
        Tone::Faint => plain.dim(),
        Tone::Good => plain.dark_green().bold(),
        Tone::Bad => plain.dark_red().bold(),
        Tone::Notice => plain.dark_cyan(),
    }
}
