//! What a page offers to play.

use std::ops::RangeInclusive;

use crate::{Library, PackInfo};
use quizzard_core::{Game, MOST_ROUNDS, Order, PackSummary, Plan, Setting, Venue, category_names};
use serde::Serialize;

/// How many categories a pack must have for the menu to offer them. With one category there is nothing to choose, and
/// many hundreds suggest a column that was mistaken for categories.
const CATEGORIES_OFFERED: RangeInclusive<usize> = 2..=500;

/// The games and the packs that a form can choose from.
#[derive(Serialize)]
pub struct Menu {
    games: Vec<Choices>,
    /// The order that the form shows at first.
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
    /// Whether this is the game to suggest first for this pack.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    suggested: bool,
    /// How many entries the pack has for this game.
    count: usize,
    /// The categories that an own pack has for this game. The list is empty if there are too few or too many to offer.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    categories: Vec<String>,
    /// Warnings about things in the pack's file that change a result. Players may see these, so they give no answer
    /// away.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cautions: Vec<String>,
    /// How it is played unless the form says otherwise.
    order: Order,
}

impl Menu {
    /// What `library` has to offer at `venue`.
    pub fn new(library: &Library, venue: Venue) -> Self {
        let general = library.general();
        let choices = |mode: Game| {
            let choice = |pack: &PackInfo| Choice {
                title: pack.shown_title(),
                language: pack.language.clone(),
                own: pack.summary.own,
                suggested: pack.summary.usual_game(venue) == mode,
                count: pack.summary.count(mode),
                categories: categories(library, pack, mode),
                cautions: library
                    .own(&pack.name)
                    .iter()
                    .flat_map(|own| own.cautions())
                    .map(|caution| caution.message().into())
                    .collect(),
                order: usual_order(Some(mode), Some(pack), venue),
            };
            let packs = general.iter().chain(library.packs()).filter(|pack| pack.suits(mode)).map(choice).collect();
            let mut settings = mode.settings();
            settings.retain(|&setting| venue == Venue::Room || setting != Setting::Betting);
            Choices { mode, settings, packs }
        };
        let own = library.packs().find(|pack| pack.summary.own);
        Self {
            games: Game::for_packs().filter(|&game| game != Game::Learn || venue != Venue::Room).map(choices).collect(),
            defaults: usual_order(None, own, venue),
            most_rounds: MOST_ROUNDS,
        }
    }
}

/// Returns the order with its defaults filled in, as it is planned when only `mode` and `pack` are chosen.
fn usual_order(mode: Option<Game>, pack: Option<&PackInfo>, venue: Venue) -> Order {
    let mut order = Order::default();
    (order.mode, order.pack) = (mode, pack.map(|pack| pack.name.clone()));
    let plan = Plan::new(order.clone(), pack.map_or(&PackSummary::default(), |pack| &pack.summary), venue);
    plan.map_or(order, |plan| plan.to_order())
}

fn categories(library: &Library, pack: &PackInfo, mode: Game) -> Vec<String> {
    let entries = library.own(&pack.name).map_or(&[][..], |own| own.listed().entries());
    let names = category_names(entries.iter().filter(|entry| mode.could_deal(entry)));
    if CATEGORIES_OFFERED.contains(&names.len()) { names.into_iter().map(str::to_owned).collect() } else { Vec::new() }
}
