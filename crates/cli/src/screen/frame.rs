//! A screenful: a fixed head and foot, and a body that scrolls when it must.

use std::io;

use quizzard_messages::{Message, message};
use unicode_width::UnicodeWidthStr;

use super::input::{self, Field, Key};
use super::paint::paint;
use super::text::{Line, Tone, flow};
use crate::drawing::width::clip;
use crate::terminal::{self, FullScreen};

pub(crate) struct Frame {
    pub(crate) head: Vec<Line>,
    pub(crate) body: Vec<Line>,
    pub(crate) foot: Vec<Line>,
}

/// The columns to lay text out in: not so many that lines get hard to read.
pub(crate) fn width() -> usize {
    (terminal::size().0 - 2 * margin()).min(78)
}

fn margin() -> usize {
    usize::from(terminal::size().0 >= 50)
}

/// A key, as the help names it.
#[derive(Clone, Copy)]
pub(crate) enum KeyName {
    Enter,
    Escape,
    Tab,
    Backspace,
    /// Any of those that pick a place in a word.
    Places,
    /// Keys that look the same in every language.
    Signs(&'static str),
}

impl KeyName {
    fn text(self) -> String {
        match self {
            Self::Enter => message!("screen-name-enter").into(),
            Self::Escape => message!("screen-name-escape").into(),
            Self::Tab => message!("screen-name-tab").into(),
            Self::Backspace => message!("screen-name-backspace").into(),
            Self::Places => message!("screen-name-places").into(),
            Self::Signs(signs) => signs.into(),
        }
    }
}

/// The keys that work now, each with what it does.
pub(crate) fn key_help(keys: &[(KeyName, Message)]) -> Vec<Line> {
    let items =
        keys.iter().map(|(key, effect)| Line::new(key.text(), Tone::Strong).and(format!(" {effect}"), Tone::Faint));
    flow(items, 2, width())
}

impl Frame {
    pub(crate) fn fits(&self) -> bool {
        self.head.len() + self.body.len() + self.foot.len() <= terminal::size().1
    }

    pub(crate) fn draw(mut self, scroll: &mut usize) -> io::Result<()> {
        let (columns, rows) = terminal::size();
        let room = rows.saturating_sub(self.head.len() + self.foot.len()).max(2);
        if self.body.len() > room {
            let shown = room - 1;
            *scroll = (*scroll).min(self.body.len() - shown);
            self.body = self.body.split_off(*scroll);
            let more =
                if self.body.len() > shown { message!("screen-scroll-down") } else { message!("screen-scroll-up") };
            self.body.truncate(shown);
            self.body.push(Line::new(more, Tone::Notice));
        }

        let margin = margin();
        let mut lines = self.head.into_iter().chain(self.body).chain(self.foot);
        let screenful: Vec<_> =
            (0..rows).map(|_| clipped(lines.next().unwrap_or_default(), columns - margin)).collect();
        paint(&screenful, margin)
    }
}

fn clipped(mut line: Line, mut room: usize) -> Line {
    for (text, _) in &mut line.0 {
        *text = clip(text, room, str::width);
        room = room.saturating_sub(text.width());
    }
    line
}

/// A page of `text` under `title`. Only the lines that are too long are rewrapped.
pub(crate) fn page(title: &Message, text: &str, foot: Vec<Line>) -> Frame {
    let paragraph = |text: &str| match Line::new(quizzard_core::text::printable(text), Tone::Plain) {
        line if line.width() <= width() => vec![line],
        line => line.wrap(width()),
    };
    let body = text.lines().flat_map(paragraph).chain([Line::default()]).collect();
    Frame { head: vec![Line::new(title.clone(), Tone::Strong), Line::default()], body, foot }
}

/// Shows `text` until the player has read it.
pub(crate) fn show(title: &Message, text: &str) -> io::Result<()> {
    let _screen = FullScreen::enter()?;
    read(title, text)
}

/// As [`show`], on a full screen that is open already.
pub(super) fn read(title: &Message, text: &str) -> io::Result<()> {
    let mut scroll = 0;
    loop {
        page(title, text, key_help(&[(KeyName::Enter, message!("screen-key-back"))])).draw(&mut scroll)?;
        match input::read()? {
            Key::Enter | Key::Escape => return Ok(()),
            key => key.scrolls(&mut scroll),
        };
    }
}

/// Asks `question` until `accept` takes the answer, or says why not. Esc gives `None`.
pub(crate) fn ask<T>(
    title: &Message,
    question: &Message,
    secret: bool,
    accept: impl Fn(&str) -> Result<T, Message>,
) -> io::Result<Option<T>> {
    let _screen = FullScreen::enter()?;
    let (mut field, mut text, mut scroll) = (Field::default(), question.to_string(), 0);
    loop {
        let keys = [(KeyName::Enter, message!("screen-key-done")), (KeyName::Escape, message!("screen-key-back"))];
        let foot = [vec![field.line(">", width(), secret), Line::default()], key_help(&keys)].concat();
        page(title, &text, foot).draw(&mut scroll)?;
        match input::read()? {
            Key::Escape => return Ok(None),
            Key::Enter => match accept(field.text()) {
                Ok(answer) => return Ok(Some(answer)),
                Err(reason) => {
                    text = format!("{question}\n\n{reason}");
                    if secret {
                        field = Field::default();
                    }
                }
            },
            key if key.scrolls(&mut scroll) => {}
            key => field.edit(key),
        }
    }
}
