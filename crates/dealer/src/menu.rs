//! What a page offers to play.

use std::ops::RangeInclusive;

use crate::{Library, PackInfo};
use quizzard_core::{Game, MOST_ROUNDS, Order, PackSummary, Plan, Setting, Venue, category_names};
use serde::Serialize;

/// With one category there is nothing to choose. Many hundreds come from a column that was mistaken for categories.
const CATEGORIES_OFFERED: RangeInclusive<usize> = 2..=500;

/// The games and the packs that a form can choose from.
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
    /// What `library` has to offer at `venue`.
    pub fn new(library: &Library, venue: Venue) -> Self {
        let general = library.general();
        let choices = |mode: Game| {
            let choice = |pack: &PackInfo| Choice {
                title: pack.shown_title(),
                language: pack.language.clone(),
                own: pack.summary.own,
                suggested: pack.summary.own && pack.summary.usual_game(venue) == mode,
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
            games: Game::for_packs().map(choices).collect(),
            defaults: usual_order(None, own, venue),
            most_rounds: MOST_ROUNDS,
        }
    }
}

/// The plan for an order that names nothing but these.
fn usual_order(mode: Option<Game>, pack: Option<&PackInfo>, venue: Venue) -> Order {
    let mut order = Order::default();
    (order.mode, order.pack) = (mode, pack.map(|pack| pack.name.clone()));
    let plan = Plan::new(order.clone(), pack.map_or(&PackSummary::default(), |pack| &pack.summary), venue);
    plan.map_or(order, |plan| plan.to_order())
}

fn categories(library: &Library, pack: &PackInfo, mode: Game) -> Vec<String> {
    let entries = library.own(&pack.name).map_or(&[][..], |own| own.listed().entries());
    let names = category_names(entries.iter().filter(|entry| mode.deals(entry)));
    if CATEGORIES_OFFERED.contains(&names.len()) { names.into_iter().map(str::to_owned).collect() } else { Vec::new() }
}
