//! The `play` command: dealing a game and handing it to a front.

use quizzard_core::{Details, Entry, EntryError, Game, Mode, Session, Spelling};

use crate::args::{Front, Play, Reading, usage_error};
use crate::lines::{self, Voice};
use crate::menu::{self, After};
use crate::table::Table;
use crate::{packs, terminal};

/// A game with its packs read, ready to be dealt again and again.
pub(crate) struct Setup {
    args: Play,
    game: Game,
    entries: Vec<Entry>,
}

impl Setup {
    pub(crate) fn new(args: &Play) -> anyhow::Result<Self> {
        let mut entries = Vec::new();
        if let Some(word) = &args.word {
            if args.game == Some(Game::Wagers) {
                usage_error("--word is for Hangman; put a Wagers question in a pack");
            }
            let entry = typed_entry(word, "", &args.reading);
            entries.push(
                entry.unwrap_or_else(|error| usage_error(format_args!("--word needs a word with letters: {error}"))),
            );
        } else if args.packs.is_empty() {
            entries = packs::entries("all-en", args.game.unwrap_or(Game::Hangman), &args.reading.options())?;
        }
        for name in &args.packs {
            entries.extend(packs::entries(name, args.game.unwrap_or(Game::Mixed), &args.reading.options())?);
        }
        let words = entries.iter().filter(|entry| entry.mode() == Mode::Hangman).count();
        let game = args.game.unwrap_or(Game::for_counts(words, entries.len() - words));
        Ok(Self { args: args.clone(), game, entries })
    }

    pub(crate) fn deal(&self) -> anyhow::Result<Table> {
        let options = self.args.options();
        let dealt = self.args.dealing().deal(&self.entries, self.game, options.rounds_for(self.game))?;
        Ok(Table::new(Session::new(self.game, dealt, &options)?))
    }

    /// Whether a second deal is worth offering: a typed word would only come up again.
    pub(crate) fn can_replay(&self) -> bool {
        self.args.word.is_none()
    }
}

/// A Hangman entry that a player typed in.
pub(crate) fn typed_entry(word: &str, clue: &str, reading: &Reading) -> Result<Entry, EntryError> {
    let mut details = Details::with_text(clue);
    details.mode = Some(Mode::Hangman);
    Entry::new(word, details, &Spelling::new(reading.language.clone(), reading.accents.unwrap_or_default()))
}

pub(crate) fn run(args: &Play) -> anyhow::Result<()> {
    let setup = Setup::new(args)?;
    present(setup.deal()?, Some(&setup), &args.front)
}

/// Plays `table` on the front that was asked for, or else the best that the terminal allows.
pub(crate) fn present(mut table: Table, setup: Option<&Setup>, front: &Front) -> anyhow::Result<()> {
    if front.json {
        Ok(lines::json(&mut table)?)
    } else if front.screen_reader {
        Ok(lines::plain(&mut table, Voice::Spoken)?)
    } else if front.plain || !terminal::is_interactive() {
        Ok(lines::plain(&mut table, Voice::Plain)?)
    } else {
        let mut menu = menu::Menu::new(front.picture);
        match menu.play(table, setup)? {
            After::ChangeGame => menu.run(),
            After::Left | After::Quit => Ok(()),
        }
    }
}
