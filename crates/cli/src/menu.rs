//! The main menu, and what comes after a game.

mod choose;
mod duel;
pub(crate) mod prompt;

use std::io::{self, Write};

use quizzard_core::{Game, Phase};
use unicode_width::UnicodeWidthStr;

use self::prompt::select;
use crate::play::Setup;
use crate::screen::{self, Picture};
use crate::table::Table;
use crate::{phrases, terminal};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Play(Game),
    TwoPlayers,
    Picture,
    HowToPlay,
    Quit,
}

/// How a player came out of a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum After {
    Left,
    ChangeGame,
    Quit,
}

pub(crate) struct Menu {
    picture: Picture,
}

pub(crate) fn run() -> anyhow::Result<()> {
    Menu::new(None).run()
}

impl Menu {
    pub(crate) fn new(picture: Option<Picture>) -> Self {
        Self { picture: picture.unwrap_or_default() }
    }

    pub(crate) fn run(&mut self) -> anyhow::Result<()> {
        let mut item = Item::Play(Game::Hangman);
        loop {
            let Some(chosen) = select("Quizzard", self.items(), &item)? else { return Ok(()) };
            item = chosen;
            match item {
                Item::Play(game) => {
                    if let Some((setup, table)) = choose::game(game)?
                        && self.play(table, Some(&setup))? == After::Quit
                    {
                        return Ok(());
                    }
                }
                Item::TwoPlayers => duel::run(&mut self.picture)?,
                Item::Picture => self.picture = self.picture.other(),
                Item::HowToPlay => screen::show("How to play", include_str!("menu/how-to-play.txt"))?,
                Item::Quit => return Ok(()),
            }
        }
    }

    fn items(&self) -> Vec<(String, Item)> {
        let mut items =
            Vec::from([Game::Hangman, Game::Wagers, Game::Mixed].map(|game| (game.title().into(), Item::Play(game))));
        items.extend([
            ("Two players".into(), Item::TwoPlayers),
            (format!("Picture: {}", self.picture.name()), Item::Picture),
            ("How to play".into(), Item::HowToPlay),
            ("Quit".into(), Item::Quit),
        ]);
        items
    }

    /// Plays `table`, then new deals from `setup` for as long as the player likes.
    pub(crate) fn play(&mut self, mut table: Table, setup: Option<&Setup>) -> anyhow::Result<After> {
        loop {
            screen::play(&mut table, &mut self.picture, None)?;
            let view = table.view();
            if view.phase != Phase::Finished {
                return Ok(After::Left);
            }
            let mut out = io::stdout();
            writeln!(out, "Summary")?;
            for line in phrases::summary(&view) {
                writeln!(out, "{}", screen::clip(&line, terminal::size().0, str::width))?;
            }
            writeln!(out)?;

            let replay = setup.filter(|setup| setup.can_replay());
            let mut choices = vec![("Change game".into(), Some(After::ChangeGame)), ("Quit".into(), Some(After::Quit))];
            choices.splice(..0, replay.map(|_| ("Play again".into(), None)));
            match (select("What next?", choices, &None)?, replay) {
                (Some(None), Some(setup)) => table = setup.deal()?,
                (after, _) => return Ok(after.flatten().unwrap_or(After::ChangeGame)),
            }
        }
    }
}
