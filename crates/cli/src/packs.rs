//! Finding packs: built in, in the player's folder, or named as files.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};
use quizzard_core::{Entry, Game, Language};
use quizzard_dealer::Library;
use quizzard_import::{OwnFile, OwnPack, ReadOptions, Report, Survey};
use quizzard_messages::message;
use quizzard_questions::Pack;

use crate::reading::{caution, mention_offence, name_of, playable, read};
use crate::{saves, terminal};

/// In the order of the alphabet.
fn own_files() -> Vec<OwnFile> {
    let Ok(home) = saves::home() else { return Vec::new() };
    let mut files = quizzard_import::own_files(&quizzard_store::packs_folder(&home));
    files.sort_by(|one, other| one.path.cmp(&other.path));
    files
}

/// The built-in packs and the player's own.
pub(crate) fn library() -> Library {
    let mut library = quizzard_content::library();
    for OwnFile { path, name, .. } in own_files() {
        let options = ReadOptions::default();
        add_own(&mut library, &name, Survey::of_file(&path, &options), &path, &options);
    }
    library
}

/// As [`library`], with `files` first, and with notes for a host on every pack that is not built in.
pub(crate) fn library_to_serve(files: &[PathBuf], options: &ReadOptions) -> anyhow::Result<Library> {
    let (mut library, mut names) = (built_in(options), Vec::new());
    // A named file is read only once, and may be on a stick that is then pulled out.
    let mut named_options = options.with_advice();
    named_options.hold_pictures = true;
    for path in files {
        let (name, report) = (name_of(path), read(path, &named_options));
        ensure!(!names.contains(&name), message!("packs-same-name", name = &name));
        library.add(&name, OwnPack::read(&report, path, &named_options));
        playable(report)?;
        names.push(name);
    }
    // The other flags describe the named files, but accents are a rule of play.
    let mut own_options = ReadOptions::default().with_advice();
    own_options.accents = options.accents;
    for OwnFile { path, name, .. } in own_files().into_iter().filter(|own| !names.contains(&own.name)) {
        let survey = Survey::of_file(&path, &own_options);
        mention_offence(&survey.report);
        if !survey.report.pack.entries().is_empty() {
            caution(&survey.report);
        }
        add_own(&mut library, &name, survey, &path, &own_options);
    }
    Ok(library)
}

fn built_in(options: &ReadOptions) -> Library {
    let mut library = quizzard_content::library();
    library.set_built_in_accents(options.accents);
    library
}

/// A broken file in the player's folder costs only a warning.
fn add_own(library: &mut Library, name: &str, survey: Survey, path: &Path, options: &ReadOptions) {
    if !survey.report.pack.entries().is_empty() {
        library.add(name, OwnPack::surveyed(&survey, path, options));
    } else if let Err(error) = survey.report.into_pack() {
        terminal::diagnose(message!("terminal-warning", cause = error.to_string()));
    }
}

/// The entries that a name stands for.
pub(crate) struct Found {
    pub(crate) entries: Vec<Entry>,
    /// A warning that changes a result has been printed.
    pub(crate) is_cautioned: bool,
}

/// The entries of the file or pack that `name` stands for. Only that one is parsed.
pub(crate) fn entries(name: &str, game: Option<Game>, options: &ReadOptions) -> anyhow::Result<Found> {
    let built_in = file_called(name).is_none().then(|| built_in(options).entries(name, game)).flatten();
    let Some(entries) = built_in else {
        let report = read_named(name, options)?;
        let is_cautioned = !report.cautions().is_empty();
        return Ok(Found { entries: playable(report)?.entries().to_vec(), is_cautioned });
    };
    warn_of_other_language(name, &entries, options);
    Ok(Found { entries, is_cautioned: false })
}

/// The built-in packs, if `name` is among those that can be dealt from without being read.
pub(crate) fn outlined(name: &str, options: &ReadOptions) -> Option<Library> {
    let library = built_in(options);
    (options.language.is_none() && library.has_outline(name) && file_called(name).is_none()).then_some(library)
}

/// The game of the built-in pack called `name`, if it is a quiz or estimates, which its entries alone do not tell.
pub(crate) fn game_of_built_in(name: &str) -> Option<Game> {
    let game = quizzard_content::library().packs().find(|pack| pack.name == name)?.suggested_game();
    (matches!(game, Game::Quiz | Game::Estimate) && file_called(name).is_none()).then_some(game)
}

/// As [`entries`], with the title and the credit.
pub(crate) fn whole(name: &str, options: &ReadOptions) -> anyhow::Result<Pack> {
    let built_in = file_called(name).is_none().then(|| built_in(options).pack(name)).flatten();
    built_in.map_or_else(|| Ok(playable(read_named(name, options)?)?), Ok)
}

/// A file goes before a built-in pack of the same name.
fn file_called(name: &str) -> Option<PathBuf> {
    let path = Path::new(name);
    if path.is_file() {
        Some(path.to_owned())
    } else {
        own_files().into_iter().find(|own| own.name == name).map(|own| own.path)
    }
}

fn read_named(name: &str, options: &ReadOptions) -> anyhow::Result<Report> {
    let path = file_called(name).unwrap_or_else(|| name.into());
    if !path.exists() && path.extension().is_none() && path.components().count() <= 1 {
        bail!(message!("packs-no-such-pack", name = name));
    }
    Ok(read(&path, options))
}

/// A built-in pack knows its language, and another's keyboard would only spoil it.
fn warn_of_other_language(name: &str, entries: &[Entry], options: &ReadOptions) {
    let (Some(asked), Some(own)) = (&options.language, entries.first().map(Entry::language)) else { return };
    if asked.code() != own.code() {
        terminal::diagnose(message!("language-of-built-in-pack", name = name, language = own.to_string()));
    }
}

/// The name for all the built-in packs in `language`, or else in English.
pub(crate) fn all_in(language: Option<&Language>) -> anyhow::Result<String> {
    let Some(code) = language.map(Language::code) else { return Ok("all-en".to_owned()) };
    let library = quizzard_content::library();
    let languages: BTreeSet<&str> = library.packs().map(|pack| pack.language.as_str()).collect();
    if !languages.contains(code) {
        warn_of_doubt(language);
        bail!(message!("language-no-built-in-packs", code = code, languages = Vec::from_iter(languages).join(", ")));
    }
    Ok(format!("all-{code}"))
}

/// The code of `language`, if it has a daily game.
pub(crate) fn daily_language(language: &Language) -> anyhow::Result<String> {
    let general = quizzard_content::library().general();
    let codes =
        Vec::from_iter(general.iter().filter(|pack| pack.suits(Game::Daily)).map(|pack| pack.language.as_str()));
    let code = language.code();
    ensure!(codes.contains(&code), message!("language-no-daily", code = code, languages = codes.join(", ")));
    Ok(code.to_owned())
}

/// For a `--language` that no file is read with, and so no report remarks on.
pub(crate) fn warn_of_doubt(language: Option<&Language>) {
    if let Some(doubt) = language.and_then(Language::doubt) {
        terminal::diagnose(message!("language-warning", finding = doubt.to_string(), fix = doubt.fix()));
    }
}
