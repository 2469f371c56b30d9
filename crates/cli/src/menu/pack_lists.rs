//! The lists that a pack is chosen from. The player's own packs and those in their language come
//! first; the rest are a step away, by language.

use std::collections::HashMap;
use std::path::Path;

use quizzard_core::Game;
use quizzard_core::text::capitalised;
use quizzard_dealer::{Library, PackInfo, Progress};
use quizzard_messages::{Locale, message};

use crate::reading;

#[derive(PartialEq)]
pub(super) enum Pick {
    Pack(String),
    Language(String),
    Languages,
    File,
}

/// A label, and what choosing it means.
type Item = (String, Pick);

pub(super) struct PackLists<'a> {
    library: &'a Library,
    game: Game,
    /// How many entries the player has won, by their pack's title.
    won: &'a HashMap<String, usize>,
    packs: Vec<&'a PackInfo>,
    /// Each language's packs as one.
    pools: Vec<PackInfo>,
    /// The language of the first list.
    home: &'static str,
}

impl<'a> PackLists<'a> {
    pub(super) fn new(library: &'a Library, game: Game, won: &'a HashMap<String, usize>) -> Self {
        let is_offered = |pack: &&PackInfo| pack.suits(game) || pack.summary.own && pack.summary.count(game) > 0;
        let mut packs: Vec<_> = library.packs().filter(is_offered).collect();
        packs.sort_by_cached_key(|pack| (!pack.summary.own, pack.shown_title()));
        let mut pools = library.general();
        pools.retain(|pool| pool.suits(game));
        let spoken = Locale::current().tag();
        let home = if pools.iter().any(|pool| pool.language == spoken) { spoken } else { "en" };
        Self { library, game, won, packs, pools, home }
    }

    /// The first list. It includes the `last` choice, even if that was a file or is in another language's list.
    pub(super) fn first(&self, last: Option<&String>) -> Vec<Item> {
        let mut items = self.packs_in(self.home);
        let more = [
            (self.pools.len() > 1).then(|| (message!("menu-other-languages").into(), Pick::Languages)),
            Some((message!("menu-open-file").into(), Pick::File)),
        ];
        let after_the_first = items.len().min(1);
        items.splice(after_the_first..after_the_first, more.into_iter().flatten());
        if let Some(last) = last.filter(|last| !items.iter().any(|item| is_for(item, last))) {
            items.splice(..0, self.found_elsewhere(last));
        }
        items
    }

    fn found_elsewhere(&self, name: &str) -> Option<Item> {
        let mut listed = self.pools.iter().flat_map(|pool| self.packs_in(&pool.language));
        let file = || Path::new(name).is_file().then(|| (reading::name_of(name.as_ref()), Pick::Pack(name.into())));
        listed.find(|item| is_for(item, name)).or_else(file)
    }

    pub(super) fn packs_in(&self, language: &str) -> Vec<Item> {
        let pool = self.pools.iter().find(|pool| pool.language == language).map(|pool| {
            (message!("menu-all-packs", language = pool.language_name(), count = pool.summary.count(self.game)), pool)
        });
        let is_listed = |pack: &&PackInfo| language == if pack.summary.own { self.home } else { &pack.language };
        let packs = self.packs.iter().copied().filter(is_listed).map(|pack| {
            let label = match Progress::of(self.library, &pack.name, self.won) {
                Some(Progress { title, won: won @ 1.., count, .. }) => {
                    message!("menu-pack-won", title = title, won = won, count = count)
                }
                _ => message!("menu-pack", title = pack.shown_title(), count = pack.summary.count(self.game)),
            };
            (label, pack)
        });
        pool.into_iter().chain(packs).map(|(label, pack)| (label.into(), Pick::Pack(pack.name.clone()))).collect()
    }

    pub(super) fn other_languages(&self) -> Vec<Item> {
        let mut others: Vec<_> = self.pools.iter().filter(|pool| pool.language != self.home).collect();
        others.sort_by_cached_key(|pool| pool.language_name());
        let item = |pool: &PackInfo| {
            let label =
                message!("menu-language", language = pool.language_name(), count = pool.summary.count(self.game));
            (capitalised(&label.to_string()), Pick::Language(pool.language.clone()))
        };
        others.into_iter().map(item).collect()
    }
}

fn is_for((_, pick): &Item, pack: &str) -> bool {
    matches!(pick, Pick::Pack(name) if name == pack)
}
