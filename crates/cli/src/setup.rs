//! Fetching the entries that an order needs, from wherever the terminal's player has them.

use std::io;
use std::rc::Rc;

use anyhow::ensure;
use quizzard_core::{Day, Details, Entry, EntryError, Game, Language, Mode, Options, Order, Spelling};
use quizzard_dealer::{Dealt, Library, PackWanted, Supply};
use quizzard_import::ReadOptions;
use quizzard_messages::message;
use quizzard_store::{Origin, Owner, Store};

use crate::args::{Play, Reading, usage_error};
use crate::saves::{self, Saves};
use crate::select::select;
use crate::table::Table;
use crate::{packs, terminal};

enum Source {
    /// The game needs no pack.
    None,
    Read(Vec<Entry>),
    /// The order names built-in packs, of which only what is dealt will be read.
    BuiltIn(Library),
}

/// A game with its packs found, ready to be dealt again and again.
pub(crate) struct Setup {
    order: Order,
    source: Source,
    /// The one entry is a word that a player typed in.
    is_typed: bool,
    /// A warning that changes a result was printed as its files were read.
    is_cautioned: bool,
}

impl Setup {
    pub(crate) fn new(args: &Play) -> anyhow::Result<Self> {
        if args.game.is_some_and(|game| !game.includes(Mode::Hangman)) && (args.evil || args.word.is_some()) {
            usage_error(message!("terminal-hangman-only"));
        }
        if let Err(error) = Options::check_players(&args.rules.players) {
            usage_error(message!("terminal-bad-players", cause = error.to_string()));
        }
        let mut order = args.order();
        let reading = args.reading.options();
        let mut is_cautioned = false;
        let entries = match (&args.word, &args.packs[..]) {
            (Some(word), _) => {
                packs::warn_of_doubt(args.reading.language.as_ref());
                let bad_word =
                    |error: EntryError| usage_error(message!("terminal-bad-word", cause = error.to_string()));
                vec![typed_entry(word, "", &args.reading).unwrap_or_else(bad_word)]
            }
            (None, []) if PackWanted::by(&order).is_none() => return Self::of(order),
            (None, []) => match packs::all_in(args.reading.language.as_ref())? {
                english if english == "all-en" => return Self::reading(order, &reading),
                name => packs::entries(&name, args.game.or(Some(Game::Hangman)), &reading)?.entries,
            },
            (None, [name]) => {
                order.pack = Some(name.clone());
                order.mode = order.mode.or_else(|| packs::game_of_built_in(name));
                return Self::reading(order, &reading);
            }
            (None, names) => {
                let packs = names.iter().map(|name| packs::entries(name, args.game, &reading));
                let packs = packs.collect::<Result<Vec<_>, _>>()?;
                is_cautioned = packs.iter().any(|found| found.is_cautioned);
                packs.into_iter().flat_map(|found| found.entries).collect()
            }
        };
        let source = Source::Read(fit_for_a_terminal(entries, &order)?);
        Ok(Self { order, source, is_typed: args.word.is_some(), is_cautioned })
    }

    /// For an order that names its pack, as the menu's do.
    pub(crate) fn of(order: Order) -> anyhow::Result<Self> {
        Self::reading(order, &ReadOptions::default())
    }

    fn reading(order: Order, options: &ReadOptions) -> anyhow::Result<Self> {
        let mut is_cautioned = false;
        let source = match PackWanted::by(&order) {
            None => Source::None,
            Some(PackWanted { name, game, .. }) => match packs::outlined(&name, options) {
                Some(library) => Source::BuiltIn(library),
                None => {
                    let found = packs::entries(&name, game, options)?;
                    is_cautioned = found.is_cautioned;
                    Source::Read(fit_for_a_terminal(found.entries, &order)?)
                }
            },
        };
        Ok(Self { order, source, is_typed: false, is_cautioned })
    }

    pub(crate) fn daily(date: Option<Day>, language: Option<Language>) -> anyhow::Result<Self> {
        let mut order = Order::default();
        order.mode = Some(Game::Daily);
        order.date = date;
        order.language = language.as_ref().map(packs::daily_language).transpose()?;
        Self::of(order)
    }

    /// Lets the player read any warnings before the full screen covers them. Gives `false` if they then go back.
    pub(crate) fn confirm(&self) -> io::Result<bool> {
        let choices = vec![(message!("reading-go-on"), ())];
        Ok(!self.is_cautioned || select(message!("reading-cautioned"), choices, &())?.is_some())
    }

    pub(crate) fn deal(&self, saves: &Rc<Saves>) -> anyhow::Result<Table> {
        let dealt = match saves.store() {
            Some(store) => self.deal_after(store)?,
            None if self.order.review == Some(true) => self.deal_after(&saves::existing()?)?,
            None => self.supply().deal(&self.order)?,
        };
        Ok(match dealt {
            Dealt::New { session, .. } if self.is_typed => Table::new(session, Origin::Typed, saves),
            Dealt::New { session, origin } => Table::new(session, origin, saves),
            Dealt::Unfinished(game) => Table::resume(game, saves),
        })
    }

    fn supply(&self) -> Supply<'_> {
        match &self.source {
            Source::None => Supply::default(),
            Source::Read(entries) => Supply::of(entries),
            Source::BuiltIn(library) => Supply::from_library(library),
        }
    }

    fn deal_after(&self, history: &Store) -> anyhow::Result<Dealt> {
        let owner = Owner::terminal();
        let supply = self.supply().after(&owner, history);
        Ok(saves::warn_of_damage(history, |_| supply.deal(&self.order))?)
    }

    /// Whether a second deal is worth offering: a typed word or a day's game would only come up again.
    pub(crate) fn can_replay(&self) -> bool {
        !self.is_typed && self.order.mode != Some(Game::Daily)
    }
}

/// Leaves out what only a browser can put to a player, and says so.
fn fit_for_a_terminal(mut entries: Vec<Entry>, order: &Order) -> anyhow::Result<Vec<Entry>> {
    let game = order.mode.unwrap_or_else(|| Game::for_entries(&entries));
    let is_unseen = |entry: &Entry| entry.details().image.is_some() && entry.details().image_text.is_none();
    let pictures = entries.extract_if(.., |entry| is_unseen(entry) && game.deals(entry)).count();
    let words = entries.extract_if(.., |entry| game.dictates(entry)).count();
    if pictures > 0 {
        terminal::diagnose(message!("terminal-pictures-left-out", count = pictures));
    }
    if words > 0 {
        terminal::diagnose(message!("terminal-dictation-left-out", count = words));
    }
    let is_playable = pictures + words == 0 || entries.iter().any(|entry| game.deals(entry));
    ensure!(is_playable, message!("terminal-needs-a-browser"));
    Ok(entries)
}

/// A Hangman entry that a player typed in.
pub(crate) fn typed_entry(word: &str, clue: &str, reading: &Reading) -> Result<Entry, EntryError> {
    let mut details = Details::with_text(clue);
    details.mode = Some(Mode::Hangman);
    Entry::new(word, details, &Spelling::new(reading.language.clone(), reading.accents.unwrap_or_default()))
}
