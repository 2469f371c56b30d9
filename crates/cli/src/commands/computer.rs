//! `quizzard solve` and `quizzard rate`.

use std::cmp::Reverse;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::Context;
use quizzard_core::Spelling;
use quizzard_import::{Format, ReadOptions};
use quizzard_messages::message;
use quizzard_solver::{Board, Dictionary, Played, Solver, play_all};
use serde_json::json;

use crate::args::{Rate, Solve, usage_error};
use crate::drawing::replay::ENGLISH;
use crate::drawing::width::equally_wide;
use crate::terminal::{diagnose, progress, stdio};
use crate::{packs, reading};

const WORDS_SHOWN: usize = 10;

fn dictionary(path: Option<&Path>, spelling: &Spelling) -> anyhow::Result<Option<(Dictionary, Spelling)>> {
    let Some(path) = path else { return Ok(None) };
    let mut options = ReadOptions::default();
    (options.language, options.accents) = (spelling.language.clone(), Some(spelling.accents));
    options.format = path.extension().is_none_or(|extension| extension == "txt").then_some(Format::Words);
    let pack = reading::read(path, &options).into_pack().context(message!("computer-bad-dictionary"))?;
    Ok(Some((Dictionary::new(pack.entries()), pack.spelling().clone())))
}

pub(crate) fn solve(args: &Solve) -> anyhow::Result<()> {
    let spelling = Spelling::new(args.language.clone(), args.accents.unwrap_or_default());
    packs::warn_of_doubt(args.language.as_ref());
    let (own, spelling) = match dictionary(args.words.as_deref(), &spelling)? {
        // A few letters of a board cannot tell Ukrainian from Russian, and the list can.
        Some((own, its_spelling)) => (Some(own), its_spelling),
        None => (None, spelling),
    };
    let board = Board::parse(&args.pattern, &args.wrong, &spelling).unwrap_or_else(|error| usage_error(error));
    let mut solver = Solver::new(own.as_ref().unwrap_or_else(|| &ENGLISH));
    let (guess, words) = (solver.guess(&board), solver.words(&board));
    let likeliest = &words[..words.len().min(WORDS_SHOWN)];
    if args.json {
        return Ok(stdio::print_json(&json!({"guess": guess, "count": words.len(), "words": likeliest}))?);
    }
    let guess = guess.map_or(message!("computer-no-letter"), |key| message!("computer-best-letter", letter = key));
    let fitting = match words.len() {
        0 => message!("computer-no-word"),
        count if count > WORDS_SHOWN => message!("computer-many-words", count = count, words = likeliest.join(", ")),
        count => message!("computer-words", count = count, words = likeliest.join(", ")),
    };
    Ok(writeln!(io::stdout(), "{guess}\n{fitting}")?)
}

pub(crate) fn rate(args: &Rate) -> anyhow::Result<()> {
    let pack = reading::playable(reading::read(&args.file, &args.reading.options()))?;
    let own = dictionary(args.words.as_deref(), pack.spelling())?.map(|(own, _)| own);
    if own.is_none() && pack.language().code() != "en" {
        diagnose(message!("computer-english-only"));
    }
    let played = progress::during(message!("computer-playing"), |bar| {
        bar.set_length(pack.entries().len() as u64);
        play_all(own.as_ref().unwrap_or_else(|| &ENGLISH), pack.entries(), || bar.inc(1))
    });
    let mut rated: Vec<_> = pack.entries().iter().zip(played).collect();
    rated.sort_by_key(|(_, played)| (played.won, Reverse(played.misses)));

    let [won_label, lost_label] = equally_wide([message!("computer-won"), message!("computer-lost")]);
    let mut out = BufWriter::new(io::stdout().lock());
    for (entry, played) in &rated {
        let Played { guesses, misses, won, .. } = played;
        if args.json {
            writeln!(out, "{}", json!({"answer": entry.answer(), "guesses": guesses, "misses": misses, "won": won}))?;
        } else {
            let outcome = if *won { &won_label } else { &lost_label };
            writeln!(out, "{outcome}  {:8}  {}", message!("computer-misses", misses = *misses), entry.answer())?;
        }
    }
    if !args.json {
        let won = rated.iter().filter(|(_, played)| played.won).count();
        writeln!(out, "\n{}", message!("computer-total", won = won, entries = rated.len()))?;
    }
    Ok(out.flush()?)
}
