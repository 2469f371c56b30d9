//! Choosing what to learn: a pack that has been begun, or a new one and its direction.

use std::io;

use quizzard_core::{Game, Order, PackKind};
use quizzard_dealer::{Course, Library, PackInfo, today};
use quizzard_messages::{Message, message};
use quizzard_store::Owner;

use super::{Menu, choose};
use crate::drawing::summary::course_line;
use crate::packs;
use crate::terminal::select::select;

fn courses(menu: &Menu) -> Vec<Course> {
    let owner = Owner::terminal();
    // Listing the player's own packs takes time, which the menu spends only for someone who is learning.
    if menu.saves.with(|store| store.packs_begun(&owner)).is_none_or(|titles| titles.is_empty()) {
        return Vec::new();
    }
    menu.saves.with(|store| Course::begun(&packs::library(), store, &owner, today())).unwrap_or_default()
}

/// Learn as the main menu names it, with how many entries are due.
pub(super) fn label(menu: &Menu) -> Message {
    let due: usize = courses(menu).iter().map(|course| course.attainment.due).sum();
    if due > 0 { message!("learn-due", due = due) } else { Game::Learn.name() }
}

/// Gives `None` if the player goes back.
pub(super) fn choose(menu: &Menu) -> io::Result<Option<Order>> {
    let (courses, mut order) = (courses(menu), Order::default());
    if !courses.is_empty() {
        let begun = courses.iter().map(|course| (course_line(course), Some(course)));
        let items = begun.chain([(message!("menu-another-pack"), None)]).collect();
        let Some(chosen) = select(message!("menu-which-pack"), items, &courses.first())? else { return Ok(None) };
        if let Some(course) = chosen {
            course.fill_in(&mut order);
            return Ok(Some(order));
        }
    }
    let Some(pack) = new_pack(&packs::library())? else { return Ok(None) };
    let directions = [false, true].map(|swap| (message!("menu-direction", swap = swap.to_string()), swap));
    let Some(swap) = select(message!("menu-which-direction"), directions.into(), &false)? else { return Ok(None) };
    (order.mode, order.pack, order.swap) = (Some(Game::Learn), Some(pack), Some(swap));
    Ok(Some(order))
}

/// Offers the player's own packs, then each language's lessons, then the vocabularies.
fn new_pack(library: &Library) -> io::Result<Option<String>> {
    // A terminal cannot dictate.
    let is_offered = |pack: &&PackInfo| pack.suits(Game::Learn) && pack.summary.kind != PackKind::Spelling;
    let mut packs = Vec::from_iter(library.packs().filter(is_offered));
    packs.sort_by_cached_key(|pack| (!pack.summary.own, pack.summary.kind != PackKind::Lessons, pack.shown_title()));
    let label =
        |pack: &PackInfo| message!("menu-pack", title = pack.shown_title(), count = pack.summary.count(Game::Learn));
    let mut items = vec![(message!("menu-open-file"), None)];
    items.extend(packs.iter().map(|pack| (label(pack), Some(pack.name.clone()))));
    Ok(match select(message!("menu-which-pack"), items, &packs.first().map(|pack| pack.name.clone()))? {
        Some(None) => choose::file()?.map(|path| path.to_string_lossy().into_owned()),
        chosen => chosen.flatten(),
    })
}
