//! The last step before a game: its length, with the few settings that it has below.

use std::io;

use quizzard_core::{Difficulty, Game, Order, Setting, Stakes};
use quizzard_messages::{Message, message};

use super::Menu;
use crate::screen;
use crate::terminal::select::select;

const LENGTHS: [usize; 3] = [3, 5, 10];

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Rounds(usize),
    OtherLength,
    Survival,
    Difficulty,
    Clue,
    Stakes,
    Picture,
}

/// Choosing a length starts the game, and Esc gives `None`. The clue, stakes and picture are remembered.
pub(super) fn choose(menu: &mut Menu, game: Game, mut order: Order) -> io::Result<Option<Order>> {
    if game.is_as_written() {
        return Ok(Some(order));
    }
    order.hide_clue = menu.recall("clue").filter(|clue| clue != "pack").map(|clue| clue == "hidden");
    order.stakes = menu.recall("stakes").and_then(|name| name.parse().ok());
    let mut pointer = Item::Rounds(order.options().rounds_for(game));
    while order.rounds.is_none() && order.survival.is_none() {
        let Some(item) = select(message!("menu-how-many-rounds"), items(menu, game, &order), &pointer)? else {
            return Ok(None);
        };
        pointer = item;
        match item {
            Item::Rounds(count) => order.rounds = Some(count),
            Item::OtherLength => order.rounds = ask_length()?,
            Item::Survival => order.survival = Some(true),
            Item::Difficulty => {
                let levels = [None, Some(Difficulty::Easy), Some(Difficulty::Medium), Some(Difficulty::Hard)];
                let items = levels.map(|level| (message!("menu-level", difficulty = level_name(level)), level));
                let chosen = select(message!("menu-how-hard"), items.into(), &order.difficulty)?;
                order.difficulty = chosen.unwrap_or(order.difficulty);
            }
            Item::Clue => {
                order.hide_clue = match order.hide_clue {
                    None => Some(true),
                    Some(true) => Some(false),
                    Some(false) => None,
                };
                menu.remember("clue", clue_name(&order));
            }
            Item::Stakes => {
                let other = if order.stakes == Some(Stakes::Balance) { Stakes::Chips } else { Stakes::Balance };
                order.stakes = Some(other);
                menu.remember("stakes", &other.to_string());
            }
            Item::Picture => menu.set_picture(menu.picture.other()),
        }
    }
    Ok(Some(order))
}

fn items(menu: &Menu, game: Game, order: &Order) -> Vec<(Message, Item)> {
    let mut lengths = Vec::from(LENGTHS.map(|count| order.options().fair_to_all(count)));
    lengths.dedup();
    let length = |count: usize| (message!("menu-rounds", rounds = count), Item::Rounds(count));
    let mut items: Vec<_> = lengths.into_iter().map(length).collect();
    items.push((message!("menu-another-number"), Item::OtherLength));
    items.push((message!("menu-survival"), Item::Survival));
    items.push((message!("menu-difficulty", difficulty = level_name(order.difficulty)), Item::Difficulty));
    if game.settings().contains(&Setting::Stakes) {
        items.push((message!("menu-stakes", stakes = order.stakes.unwrap_or_default().to_string()), Item::Stakes));
    }
    if game.settings().contains(&Setting::HideClue) {
        items.push((message!("menu-clue", clue = clue_name(order)), Item::Clue));
        items.push((message!("menu-picture", picture = menu.picture.name()), Item::Picture));
    }
    items
}

fn level_name(difficulty: Option<Difficulty>) -> String {
    difficulty.map_or("any".to_owned(), |difficulty| difficulty.to_string())
}

fn clue_name(order: &Order) -> &'static str {
    match order.hide_clue {
        Some(true) => "hidden",
        Some(false) => "shown",
        None => "pack",
    }
}

fn ask_length() -> io::Result<Option<usize>> {
    screen::ask(&message!("menu-rounds-title"), &message!("menu-how-many-rounds"), false, |typed| {
        typed.parse().ok().filter(|&count| count > 0).ok_or_else(|| message!("menu-rounds-refused"))
    })
}
