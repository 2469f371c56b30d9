//! `quizzard packs`.

use std::collections::BTreeSet;
use std::io::{self, IsTerminal, Write};

use anyhow::ensure;
use quizzard_core::{Game, Venue};
use quizzard_dealer::PackInfo;
use quizzard_messages::{Locale, Message, message};
use unicode_width::UnicodeWidthStr;

use crate::args::Packs;
use crate::{packs, stdio, terminal};

pub(crate) fn run(args: &Packs) -> anyhow::Result<()> {
    let library = packs::library();
    let is_near = |pack: &PackInfo| pack.summary.own || Locale::matching(&pack.language) == Some(Locale::current());
    let mut packs: Vec<_> =
        library.packs().filter(|pack| args.search.iter().all(|word| has_word(pack, word))).collect();
    packs.sort_by_key(|pack| (!pack.summary.own, !is_near(pack), &pack.language));
    if args.json {
        return Ok(stdio::print_json(&packs)?);
    }
    ensure!(!packs.is_empty(), message!("packs-none-found", search = args.search.join(" ")));

    let is_for_a_person = io::stdout().is_terminal();
    let is_short = args.search.is_empty() && !args.all && is_for_a_person;
    let others: BTreeSet<_> =
        packs.extract_if(.., |pack| is_short && !is_near(pack)).map(|pack| &*pack.language).collect();
    print_table(&packs, &columns(is_for_a_person))?;
    if !others.is_empty() {
        terminal::diagnose(message!("packs-more", languages = Vec::from_iter(others).join(", ")));
    }
    Ok(())
}

/// Two letters are a language's code, and would be part of half the names.
fn has_word(pack: &PackInfo, word: &str) -> bool {
    let word = word.to_lowercase();
    if word.len() == 2 {
        return pack.language.split('-').next() == Some(&word);
    }
    let english_name = Locale::ENGLISH.scope(|| pack.language_name());
    [&pack.name, &pack.shown_title(), &pack.language_name(), &english_name]
        .iter()
        .any(|text| text.to_lowercase().contains(&word))
}

struct Column {
    heading: Message,
    cell: fn(&PackInfo) -> String,
    is_a_count: bool,
}

/// The columns before the title. Those that a script gets through a pipe are the same in every release.
fn columns(is_for_a_person: bool) -> Vec<Column> {
    let text = |heading, cell| Column { heading, cell, is_a_count: false };
    let count = |heading, cell| Column { heading, cell, is_a_count: true };
    let name = text(message!("packs-heading-name"), |pack| pack.name.clone());
    if is_for_a_person {
        vec![
            name,
            text(message!("packs-heading-game"), |pack| pack.summary.usual_game(Venue::Terminal).to_string()),
            count(message!("packs-heading-entries"), |pack| pack.summary.count(Game::Quiz).to_string()),
        ]
    } else {
        vec![
            name,
            text(message!("packs-heading-language"), |pack| pack.language.clone()),
            count(message!("packs-heading-hangman"), |pack| pack.summary.count(Game::Hangman).to_string()),
            count(message!("packs-heading-wagers"), |pack| pack.summary.count(Game::Wagers).to_string()),
        ]
    }
}

fn print_table(packs: &[&PackInfo], columns: &[Column]) -> io::Result<()> {
    let mut lines = vec![String::new(); packs.len() + 1];
    for column in columns {
        let mut cells = vec![column.heading.to_string()];
        cells.extend(packs.iter().map(|pack| (column.cell)(pack)));
        let widest = cells.iter().map(|cell| cell.width()).max().unwrap_or(0);
        for (line, cell) in lines.iter_mut().zip(cells) {
            let gap = " ".repeat(widest - cell.width());
            *line += &if column.is_a_count { format!("{gap}{cell}  ") } else { format!("{cell}{gap}  ") };
        }
    }
    let titles = packs.iter().map(|pack| pack.shown_title());
    let mut out = io::stdout().lock();
    for (line, title) in lines.iter().zip([message!("packs-heading-title").into()].into_iter().chain(titles)) {
        writeln!(out, "{line}{title}")?;
    }
    Ok(())
}
