//! `quizzard stats`.

use std::io::{self, Write};

use quizzard_core::Game;
use quizzard_messages::{Message, message};
use quizzard_store::{BestScore, MissedEntry, Owner, Stats, Tally};

use crate::saves;
use crate::terminal::stdio;

pub(crate) fn run(json: bool, csv: bool) -> anyhow::Result<()> {
    let (store, owner) = (saves::existing()?, Owner::terminal());
    if csv {
        let sheet = saves::warn_of_damage(&store, |store| store.history(&owner))?;
        return Ok(io::stdout().write_all(&sheet.finish())?);
    }
    let stats = saves::warn_of_damage(&store, |store| store.stats(&owner))?;
    Ok(if json { stdio::print_json(&stats) } else { stdio::say(text(&stats)) }?)
}

pub(crate) fn text(stats: &Stats) -> String {
    if stats.rounds == 0 {
        return message!("stats-none").into();
    }
    let tally =
        |name: &str, tally: &Tally| message!("stats-tally", name = name, won = tally.won, rounds = tally.rounds).into();
    let tallest = stats.misses.into_iter().max().unwrap_or(1) as usize;
    let bar = |(misses, rounds): (usize, u32)| {
        let or_more = if misses == 6 { "+" } else { " " };
        format!("{misses}{or_more} {} {rounds}", "█".repeat((rounds as usize * 24).div_ceil(tallest)))
    };
    let sections: [(Message, Vec<String>); 5] = [
        (message!("stats-by-game"), stats.games.iter().map(|game| tally(&title(&game.name), game)).collect()),
        (message!("stats-by-pack"), stats.packs.iter().map(|pack| tally(&pack.name, pack)).collect()),
        (message!("stats-best-scores"), stats.best_scores.iter().map(best).collect()),
        (message!("stats-by-misses"), stats.misses.into_iter().enumerate().map(bar).collect()),
        (message!("stats-most-missed"), stats.most_missed.iter().map(missed).collect()),
    ];

    let percent = (f64::from(stats.won) * 100.0 / f64::from(stats.rounds)).round() as u64;
    let total = message!("stats-total", won = stats.won, rounds = stats.rounds, percent = percent);
    let streak = message!("stats-streak", streak = stats.streak, best = stats.best_streak);
    let mut text = format!("{total}\n{streak}");
    if let Some(daily) = &stats.daily {
        let days = message!("stats-daily", days = daily.days, streak = daily.streak, best = daily.best_streak);
        text += &format!("\n{days}");
    }
    for (heading, lines) in sections.iter().filter(|(_, lines)| !lines.is_empty()) {
        text += &format!("\n\n{heading}\n  {}", lines.join("\n  "));
    }
    text
}

fn title(name: &str) -> String {
    name.parse().map_or("?".to_owned(), |game: Game| game.name().into())
}

fn best(best: &BestScore) -> String {
    let BestScore { rounds, lives, score, .. } = *best;
    let options: Vec<String> =
        best.options.iter().map(|option| message!("game-option", option = option).into()).collect();
    let mut game = title(&best.game);
    if !options.is_empty() {
        game = message!("stats-game-with", game = game, options = options.join(", ")).into();
    }
    match rounds {
        0 => message!("stats-best-run", game = game, lives = lives, score = score).into(),
        _ => message!("stats-best", game = game, rounds = rounds, lives = lives, score = score).into(),
    }
}

fn missed(entry: &MissedEntry) -> String {
    let MissedEntry { answer, text, lost, misses, .. } = entry;
    if text.is_empty() {
        message!("stats-missed", answer = answer, lost = *lost, misses = *misses).into()
    } else {
        message!("stats-missed-with-clue", answer = answer, lost = *lost, misses = *misses, clue = text).into()
    }
}
