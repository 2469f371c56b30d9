//! What a page offers to play.
#![allow(missing_docs)]

use std::ops::RangeInclusive;

use crate::{Library, PackInfo};
use quizzard_core::{Game, Options, Order, Setting};
use serde::Serialize;

const GAMES: [Game; 7] =
    [Game::Hangman, Game::Wagers, Game::Mixed, Game::Estimate, Game::Quiz, Game::Choice, Game::Typed];
/// One category is no choice, and hundreds are a column that was no category.
const CATEGORIES_OFFERED: RangeInclusive<usize> = 2..=500;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Venue {
    Solo,
    Room,
}

#[derive(Serialize)]
pub struct Menu {
    games: Vec<Choices>,
    /// Where the form starts.
    defaults: Order,
    most_rounds: usize,
}

#[derive(Serialize)]
struct Choices {
    mode: Game,
    /// The options that the form is to show for it.
    settings: Vec<Setting>,
    packs: Vec<Choice>,
}

#[derive(Serialize)]
struct Choice {
    title: String,
    language: String,
    own: bool,
    /// This is the game to start from for it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    suggested: bool,
    /// Its entries for this game.
    count: usize,
    /// Those that an own pack has for this game, if there is a choice.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    categories: Vec<String>,
    /// What in its file changes a result. Players may see these, so they give no answer away.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cautions: Vec<String>,
    /// How it is played unless the form says otherwise.
    order: Order,
}

impl Menu {
    pub fn new(library: &Library, venue: Venue) -> Self {
        let general = library.general();
        let choices = |mode: Game| {
            let choice = |pack: &PackInfo| Choice {
                title: pack.shown_title(),
                language: pack.language.clone(),
                own: pack.own,
                suggested: pack.own && pack.suggested_game() == mode,
                count: pack.count(mode),
                categories: categories(library, pack, mode),
                cautions: library
                    .own(&pack.name)
                    .iter()
                    .flat_map(|own| own.cautions())
                    .map(|caution| caution.message().into())
                    .collect(),
                order: usual_order(mode, Some(pack), venue),
            };
            let packs = general.iter().chain(library.packs()).filter(|pack| pack.suits(mode)).map(choice).collect();
            let mut settings = mode.settings();
            settings.retain(|&setting| venue == Venue::Room || setting != Setting::Betting);
            Choices { mode, settings, packs }
        };
        let own = library.packs().find(|pack| pack.own);
        Self {
            games: GAMES.map(choices).into(),
            defaults: usual_order(own.map_or(Game::Hangman, PackInfo::suggested_game), own, venue),
            most_rounds: MOST_ROUNDS,
        }
    }
}

/// A quiz is played through, and so in a room is an own pack, which is a lesson. Any other is a pool to draw from.
pub fn usual_order(mode: Game, pack: Option<&PackInfo>, venue: Venue) -> Order {
    let is_lesson = mode.is_as_written() || venue == Venue::Room && pack.is_some_and(|pack| pack.own);
    let mut order = Order::recommended(Some(mode));
    order.pack = pack.map(|pack| pack.name.clone());
    order.rounds = Some(if is_lesson { MOST_ROUNDS } else { Options::default().rounds_for(mode) });
    order.in_order = Some(is_lesson);
    order
}

fn categories(library: &Library, pack: &PackInfo, mode: Game) -> Vec<String> {
    let entries = library.own(&pack.name).map_or(&[][..], |own| own.listed().entries());
    let names = quizzard_core::category_names(entries.iter().filter(|entry| mode.deals(entry)));
    if CATEGORIES_OFFERED.contains(&names.len()) { names.into_iter().map(str::to_owned).collect() } else { Vec::new() }
}

/// What players call the pack with this `name`.
pub fn title(library: &Library, name: &str) -> String {
    let (_, language) = name.split_once('-').unwrap_or((name, "en"));
    let general = library.general();
    let named = library.packs().find(|pack| pack.name == name);
    let pack = named.or_else(|| general.iter().find(|sum| sum.language == language));
    pack.map(PackInfo::shown_title).unwrap_or_default()
}

/// A stored game holds its entries in full, so this bounds its size.
pub const MOST_ROUNDS: usize = 500;
