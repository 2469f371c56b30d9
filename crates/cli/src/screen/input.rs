//! Keys, and a field to type in.

#[cfg(any(windows, test))]
mod strokes;
#[cfg(not(windows))]
mod unix;
#[cfg(windows)]
mod windows;

use std::fmt::Display;

use quizzard_core::text::{MAX_TEXT_CHARS, is_control};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

#[cfg(not(windows))]
pub(crate) use unix::read;
#[cfg(windows)]
pub(crate) use windows::read;

use super::text::{Line, Tone};

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Char(char),
    Paste(String),
    Enter,
    Escape,
    Tab,
    Backspace,
    Up,
    Down,
    Left,
    Right,
    /// A resize, a function key or the like: only worth a redraw.
    Other,
}

impl Key {
    pub(crate) fn scrolls(&self, scroll: &mut usize) -> bool {
        match self {
            Self::Up => *scroll = scroll.saturating_sub(1),
            Self::Down => *scroll += 1,
            _ => return false,
        }
        true
    }
}

#[derive(Default)]
pub(crate) struct Field(pub(super) String);

impl Field {
    pub(crate) fn text(&self) -> &str {
        self.0.trim()
    }

    pub(crate) fn edit(&mut self, key: Key) {
        let typed = match key {
            Key::Char(c) => c.to_string(),
            Key::Paste(text) => text,
            Key::Backspace => {
                return self.0.truncate(self.0.grapheme_indices(true).next_back().map_or(0, |(at, _)| at));
            }
            _ => return,
        };
        let room = MAX_TEXT_CHARS.saturating_sub(self.0.chars().count());
        self.0.extend(typed.chars().filter(|&c| !is_control(c)).take(room));
    }

    /// `label` and as much of the end of the text as fits in `width`.
    pub(crate) fn line(&self, label: impl Display, width: usize, secret: bool) -> Line {
        let label = format!("{label} ");
        let mut room = width.saturating_sub(label.width() + 1);
        let cells = self.0.graphemes(true).rev().map(|cell| if secret { "•" } else { cell });
        let mut shown: Vec<_> =
            cells.take_while(|cell| room.checked_sub(cell.width()).map(|left| room = left).is_some()).collect();
        shown.reverse();
        Line::new(label, Tone::Strong).and(shown.concat(), Tone::Plain).and("▏", Tone::Strong)
    }
}
