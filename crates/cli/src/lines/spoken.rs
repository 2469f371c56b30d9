//! The board in words. Screen readers skip underscores and punctuation, or run them together.

use quizzard_core::{Cell, Mode, View};

use crate::phrases::{self, count};

pub(super) fn board(view: &View) -> String {
    let words: Vec<_> = phrases::words(view).collect();
    let (one, many) = if view.mode == Mode::Wagers { ("digit", "digits") } else { ("letter", "letters") };
    let describe = |word: &[Cell]| {
        let length = word.iter().filter(|cell| !matches!(cell, Cell::Given { .. })).count();
        let runs = word.chunk_by(|a, b| *a == Cell::Hidden && *b == Cell::Hidden);
        let parts: Vec<_> = runs.map(|run| say(&run[0], run.len(), view.mode)).collect();
        format!("{}: {}.", count(length, one, many), parts.join(", "))
    };
    match words.as_slice() {
        [word] => format!("The {} has {}", if view.mode == Mode::Wagers { "number" } else { "word" }, describe(word)),
        _ => {
            let each =
                words.iter().enumerate().map(|(index, word)| format!(" Word {} has {}", index + 1, describe(word)));
            format!("{} words.{}", words.len(), each.collect::<String>())
        }
    }
}

fn say(cell: &Cell, run: usize, mode: Mode) -> String {
    let name = match cell.text() {
        None if run > 1 => return format!("{run} blanks"),
        None => "blank",
        Some("-" | "−") if mode == Mode::Wagers => "minus",
        Some(".") if mode == Mode::Wagers => "point",
        Some("-") => "hyphen",
        Some(".") => "full stop",
        Some(",") => "comma",
        Some("'" | "’") => "apostrophe",
        Some("?") => "question mark",
        Some("!") => "exclamation mark",
        Some(":") => "colon",
        Some("/") => "slash",
        Some("_") => "underscore",
        Some(text) => text,
    };
    name.to_owned()
}
