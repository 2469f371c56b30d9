//! Choosing a pack and the number of rounds.

use std::io;
use std::path::PathBuf;

use quizzard_core::Game;
use quizzard_questions::{Library, PackInfo};

use super::prompt::select;
use crate::args::Play;
use crate::play::Setup;
use crate::table::Table;
use crate::{packs, screen};

#[derive(PartialEq)]
enum Pick {
    Pack(String),
    File,
}

/// Asks all that `game` needs and deals it. Esc goes back a step, and from the first gives `None`.
pub(super) fn game(game: Game) -> anyhow::Result<Option<(Setup, Table)>> {
    let library = packs::library();
    let mut args = Play { game: Some(game), ..Play::default() };
    while let Some(name) = pack(&library, game, args.packs.first())? {
        args.packs = vec![name];
        if !rounds(&mut args)? {
            continue;
        }
        match Setup::new(&args).and_then(|setup| Ok((setup.deal()?, setup))) {
            Ok((table, setup)) => return Ok(Some((setup, table))),
            Err(error) => screen::show("That cannot be played", &format!("{error:#}"))?,
        }
    }
    Ok(None)
}

fn pack(library: &Library, game: Game, last: Option<&String>) -> io::Result<Option<String>> {
    let packs: Vec<&PackInfo> = library.packs().filter(|pack| pack.count(game) > 0).collect();
    let total: usize = packs.iter().filter(|pack| pack.built_in).map(|pack| pack.count(game)).sum();
    loop {
        let mut items = vec![(format!("All English packs ({total})"), Pick::Pack("all-en".into()))];
        items.extend(
            packs.iter().map(|pack| (format!("{} ({})", pack.title, pack.count(game)), Pick::Pack(pack.name.clone()))),
        );
        items.push(("Open a file…".into(), Pick::File));
        match select("Which pack?", items, &Pick::Pack(last.cloned().unwrap_or_default()))? {
            None => return Ok(None),
            Some(Pick::Pack(name)) => return Ok(Some(name)),
            Some(Pick::File) => {
                if let Some(path) = file()? {
                    return Ok(Some(path.to_string_lossy().into_owned()));
                }
            }
        }
    }
}

pub(super) fn file() -> io::Result<Option<PathBuf>> {
    screen::ask("Open a file", "Type the file's path, or drag the file here.", false, |typed| {
        // Terminals quote or escape the path of a dragged file.
        let bare = typed.trim_matches(['"', '\'']);
        let in_home = bare.strip_prefix("~/").and_then(|rest| Some(dirs::home_dir()?.join(rest)));
        let readings = [typed.into(), bare.into(), bare.replace("\\ ", " ").into()].into_iter().chain(in_home);
        let found = readings.filter_map(|path: PathBuf| std::path::absolute(path).ok()).find(|path| path.is_file());
        found.ok_or_else(|| "There is no such file. Check its name and folder.".to_owned())
    })
}

fn rounds(args: &mut Play) -> io::Result<bool> {
    loop {
        let mut items = Vec::from([3, 5, 10, 20].map(|count| (format!("{count} rounds"), Some(count))));
        items.push(("Another number…".into(), None));
        let Some(count) = select("How many rounds?", items, &Some(5))? else { return Ok(false) };
        args.rounds = match count {
            Some(_) => count,
            None => screen::ask("Rounds", "How many rounds?", false, |typed| {
                typed
                    .parse()
                    .ok()
                    .filter(|&count| count > 0)
                    .ok_or_else(|| "Type a whole number, 1 or more.".to_owned())
            })?,
        };
        if args.rounds.is_some() {
            return Ok(true);
        }
    }
}
