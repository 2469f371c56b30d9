//! Choosing a pack.

use std::io;
use std::path::PathBuf;

use quizzard_core::{Game, Order};
use quizzard_messages::{Locale, message};
use quizzard_store::Owner;

use super::pack_lists::{PackLists, Pick};
use super::{Menu, settings};
use crate::terminal::select::select;
use crate::{language, packs, screen};

/// Asks all that `game` needs. Esc goes back a step, and from the first gives `None`.
pub(super) fn game(
    menu: &mut Menu,
    game: Game,
    start: &Order,
    mut last_pack: Option<String>,
) -> io::Result<Option<Order>> {
    let library = packs::library();
    let won = menu.saves.with(|store| store.entries_won(&Owner::terminal())).unwrap_or_default();
    let lists = PackLists::new(&library, game, &won);
    while let Some(name) = pack(&lists, last_pack.as_ref())? {
        if let Some(mut order) = settings::choose(menu, game, start.clone())? {
            order.pack = Some(name);
            return Ok(Some(order));
        }
        last_pack = Some(name);
    }
    Ok(None)
}

fn pack(lists: &PackLists<'_>, last: Option<&String>) -> io::Result<Option<String>> {
    let mut trail = Vec::new();
    loop {
        let (title, items) = match trail.last() {
            Some(Pick::Language(language)) => (message!("menu-which-pack"), lists.packs_in(language)),
            Some(_) => (message!("menu-which-language"), lists.other_languages()),
            None => (message!("menu-which-pack"), lists.first(last)),
        };
        match select(title, items, &Pick::Pack(last.cloned().unwrap_or_default()))? {
            None if trail.pop().is_none() => return Ok(None),
            None => {}
            Some(Pick::Pack(name)) => return Ok(Some(name)),
            Some(Pick::File) => {
                if let Some(path) = file()? {
                    return Ok(Some(path.to_string_lossy().into_owned()));
                }
            }
            Some(deeper) => trail.push(deeper),
        }
    }
}

pub(super) fn interface_language() -> io::Result<()> {
    let languages = Locale::all().map(|locale| (locale.own_name(), locale)).collect();
    let Some(locale) = select(message!("language-choose"), languages, &Locale::current())? else { return Ok(()) };
    language::switch_to(locale);
    if locale != Locale::ENGLISH {
        crate::terminal::diagnose(message!("language-model-written"));
    }
    Ok(())
}

pub(super) fn files_to_host() -> io::Result<Option<Vec<PathBuf>>> {
    let choices = vec![(message!("menu-built-in-packs"), false), (message!("menu-open-file"), true)];
    Ok(match select(message!("menu-which-questions"), choices, &false)? {
        Some(true) => file()?.map(|path| vec![path]),
        Some(false) => Some(Vec::new()),
        None => None,
    })
}

pub(super) fn file() -> io::Result<Option<PathBuf>> {
    screen::ask(&message!("menu-file-title"), &message!("menu-file-question"), false, |typed| {
        // Terminals quote or escape the path of a dragged file.
        let bare = typed.trim_matches(['"', '\'']);
        let in_home = bare.strip_prefix("~/").and_then(|rest| Some(dirs::home_dir()?.join(rest)));
        let readings = [typed.into(), bare.into(), bare.replace("\\ ", " ").into()].into_iter().chain(in_home);
        let found = readings.filter_map(|path: PathBuf| std::path::absolute(path).ok()).find(|path| path.is_file());
        found.ok_or_else(|| message!("menu-no-such-file"))
    })
}
