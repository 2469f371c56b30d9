//! Choosing from a list, around dialoguer's traps.

use std::fmt::Display;
use std::time::Duration;
use std::{io, thread};

use dialoguer::Select;
use dialoguer::console::Term;
use dialoguer::theme::ColorfulTheme;
use quizzard_messages::{Message, message};

use crate::drawing::width::clip;
use crate::terminal::{self, Prompted};

const FEWEST_ROWS: usize = 4;

/// The value of the item chosen, starting on `default` or else the first. Esc gives `None`.
pub(crate) fn select<T: PartialEq>(
    title: Message,
    items: Vec<(impl Display, T)>,
    default: &T,
) -> io::Result<Option<T>> {
    if terminal::size().1 < FEWEST_ROWS {
        return Err(io::Error::other(message!("menu-terminal-too-small").to_string()));
    }
    let labels: Vec<_> = items.iter().map(|(label, _)| label.to_string()).collect();
    let first = items.iter().position(|(_, value)| value == default).unwrap_or(0);
    loop {
        match ask(&title, &labels, first)? {
            Prompted::Answered(chosen) => {
                return Ok(chosen.and_then(|index| items.into_iter().nth(index)).map(|(_, value)| value));
            }
            Prompted::Pasted => {}
            Prompted::Squeezed => wait_for_room(),
        }
    }
}

fn ask(title: &Message, labels: &[String], first: usize) -> io::Result<Prompted<Option<usize>>> {
    let (columns, _) = terminal::size();
    // dialoguer measures items in bytes, and erases the lines above one that it thinks has wrapped.
    let labels = labels.iter().map(|label| clip(label, columns.saturating_sub(3), str::len));
    let theme = ColorfulTheme::default();
    let menu = Select::with_theme(&theme)
        .with_prompt(clip(&title.to_string(), columns.saturating_sub(18), str::len))
        .items(labels)
        .default(first)
        .report(false);
    // Buffered, so that a redraw is one write and does not flicker.
    terminal::prompting(|| menu.interact_on_opt(&Term::buffered_stdout()))
}

fn wait_for_room() {
    terminal::diagnose(message!("menu-terminal-too-small"));
    while terminal::size().1 < FEWEST_ROWS {
        thread::sleep(Duration::from_millis(100));
    }
}
