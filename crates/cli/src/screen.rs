//! The full-screen front: one key per guess, redrawn in place.

mod frame;
mod guesser;
mod input;
mod paint;
mod prompt;
mod round;
mod summary;
mod text;

use std::io;

use quizzard_core::text::digit;
use quizzard_core::{Action, Input, Phase, Verdict, View};
use quizzard_messages::{Message, message};

pub(crate) use frame::{ask, show};
pub(crate) use guesser::computer_guesses;
pub(crate) use summary::summary;

use self::input::{Field, Key};
use self::text::{Line, Tone};
use crate::drawing::picture::Picture;
use crate::drawing::{choices, replay};
use crate::table::Table;
use crate::terminal::{self, FullScreen};

/// What the screen holds besides the view.
#[derive(Default)]
struct Pending {
    /// The stake or the solve being typed.
    field: Option<Field>,
    message: Line,
    scroll: usize,
}

/// Plays until the session finishes or the player leaves. `heading` replaces the game's name.
pub(crate) fn play(table: &mut Table, picture: &mut Picture, heading: Option<&Message>) -> io::Result<()> {
    let _screen = FullScreen::enter()?;
    let (mut pending, mut warned) = (Pending::default(), false);
    loop {
        let view = table.view();
        if view.phase == Phase::Finished {
            return Ok(());
        }
        if table.saves().has_failed() && !std::mem::replace(&mut warned, true) {
            pending.message = Line::new(message!("screen-cannot-save"), Tone::Bad);
        }
        let is_new = {
            // A game that has been seen must reach the store, even if the terminal goes meanwhile.
            let _held = terminal::hold_off_exit();
            let drawn = round::frame(&view, &pending, *picture, heading, table).draw(&mut pending.scroll);
            let is_new = table.keep();
            drawn?;
            is_new
        };
        if is_new {
            continue;
        }
        let action = match input::read()? {
            Key::Escape if view.phase == Phase::Guess && pending.cancels(&view) => continue,
            Key::Escape => return Ok(()),
            Key::Other => continue,
            Key::Tab => {
                *picture = picture.other();
                continue;
            }
            Key::Char('?') if view.phase == Phase::RoundOver && view.question.input == Input::Letters => {
                let guesses = replay::replay(table.session().entry(), view.max_lives);
                frame::read(&message!("computer-replay-title"), &guesses)?;
                continue;
            }
            key @ (Key::Up | Key::Down) if let (Phase::Guess, Some(choices)) = (view.phase, &view.question.choices) => {
                pending.move_among_choices(choices, &view, &key);
                key.scrolls(&mut pending.scroll);
                continue;
            }
            key if key.scrolls(&mut pending.scroll) => continue,
            key => pending.action_for(key, &view),
        };
        let Some(action) = action else { continue };
        let result = table.apply(action.clone().into());
        pending.message = match (&result, &action) {
            (Err(refusal), _) => Line::new(&refusal.message, Tone::Notice),
            (Ok(Verdict::Hit), Action::Guess { text }) => Line::new(message!("screen-hit", key = text), Tone::Good),
            (Ok(Verdict::Miss), Action::Guess { text }) => Line::new(message!("screen-miss", key = text), Tone::Bad),
            (Ok(Verdict::Miss), _) if table.view().board.almost => {
                Line::new(message!("game-almost-try-again"), Tone::Notice)
            }
            (Ok(Verdict::Miss), _) => Line::new(message!("screen-wrong-answer"), Tone::Bad),
            (Ok(_), Action::Hint) => Line::new(message!("screen-hint-taken"), Tone::Notice),
            (Ok(_), _) => Line::default(),
        };
        if view.lives > 1 && table.view().lives == 1 && table.view().round == view.round {
            pending.message =
                std::mem::take(&mut pending.message).and(" ", Tone::Plain).and(message!("game-last-life"), Tone::Bad);
        }
        if result.is_ok() || view.phase == Phase::Stake {
            (pending.field, pending.scroll) = (None, 0);
        }
    }
}

impl Pending {
    fn typed(&self) -> &str {
        self.field.as_ref().map_or("", Field::text)
    }

    /// Drops the solve being typed, and says whether there was one.
    fn cancels(&mut self, view: &View) -> bool {
        let has_typed = !self.typed().is_empty();
        self.field.take().is_some() && (has_typed || view.question.input.has_board())
    }

    /// The chip that Enter would stake.
    fn chip(&self, view: &View) -> Option<u64> {
        if self.typed().is_empty() { view.staking.suggested_stake } else { self.typed().parse().ok() }
    }

    fn move_among_chips(&mut self, chips: &[u64], view: &View, key: &Key) {
        let at = chips.iter().position(|&chip| Some(chip) == self.chip(view)).unwrap_or(0);
        let step = if matches!(key, Key::Left) { chips.len() - 1 } else { 1 };
        self.field = Some(Field(chips[(at + step) % chips.len()].to_string()));
    }

    /// The place of the choice that Enter would give.
    fn choice(&self, view: &View) -> Option<usize> {
        view.question.choices.as_ref()?.iter().position(|choice| choice == choices::meant(self.typed(), view))
    }

    fn move_among_choices(&mut self, choices: &[String], view: &View, key: &Key) {
        let step = if matches!(key, Key::Up) { choices.len() - 1 } else { 1 };
        let next = self.choice(view).map_or(0, |at| (at + step) % choices.len());
        self.field = Some(Field(choices::labels(view).swap_remove(next)));
    }

    /// With no board, every key goes into the one answer.
    fn answer_for(&mut self, key: Key, view: &View) -> Option<Action> {
        let meant = |typed| choices::meant(typed, view);
        match key {
            Key::Char('?') if self.typed().is_empty() && view.question.input == Input::Text => Some(Action::Hint),
            Key::Char('!') if self.typed().is_empty() => Some(Action::GiveUp),
            Key::Enter => Some(self.typed()).filter(|typed| !typed.is_empty()).map(meant).map(Action::solve),
            key => {
                self.field.get_or_insert_default().edit(key);
                self.message = Line::default();
                None
            }
        }
    }

    fn action_for(&mut self, key: Key, view: &View) -> Option<Action> {
        if view.phase == Phase::Guess && !view.question.input.has_board() {
            return self.answer_for(key, view);
        }
        if let (Some(chips), Key::Left | Key::Right) = (&view.chips, &key) {
            self.move_among_chips(chips, view, &key);
            return None;
        }
        match (view.phase, &mut self.field, key) {
            (Phase::RoundOver, _, Key::Enter | Key::Char(' ')) => Some(Action::Next),
            (Phase::RoundOver | Phase::Finished, ..) => None,

            (Phase::Stake, field, Key::Enter) => Some(Action::stake(match field.as_ref().map(Field::text) {
                None | Some("") => view.staking.suggested_stake?,
                Some(typed) => typed.parse().unwrap_or(0),
            })),
            (Phase::Stake, _, Key::Char('!')) | (_, None, Key::Char('!')) => Some(Action::GiveUp),
            (Phase::Stake, field, Key::Char(c)) => {
                field.get_or_insert_default().edit(Key::Char(digit(c)?));
                None
            }

            (Phase::Guess, Some(field), Key::Enter) if !field.text().is_empty() => Some(Action::solve(field.text())),
            (Phase::Guess, Some(_), Key::Enter) => {
                self.field = None;
                None
            }
            (Phase::Guess, None, Key::Char('?')) => Some(Action::Hint),
            (Phase::Guess, None, Key::Char(c)) => Some(Action::guess(c)),
            // A paste goes into the field, where it cannot use up every life at once.
            (_, field @ Some(_), key) | (_, field, key @ (Key::Enter | Key::Paste(_))) => {
                field.get_or_insert_default().edit(key);
                self.message = Line::default();
                None
            }
            _ => None,
        }
    }
}
