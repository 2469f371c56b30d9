//! What every built-in pack must live up to.

use std::collections::HashSet;

use quizzard_core::text::is_letter;
use quizzard_core::{Action, Entry, Game, Mode, Options, Outcome, PackKind, Phase, Session, Stakes, View};
use quizzard_dealer::{Library, PackInfo};
use quizzard_messages::Locale;

fn packs(mode: Mode) -> Vec<(String, Vec<Entry>)> {
    let library = quizzard_content::library();
    let packs = library.packs().filter(|pack| pack.summary.count(mode.into()) > 0).map(|pack| {
        let mut entries = library.entries(&pack.name, Some(Game::Mixed)).unwrap();
        assert_eq!(entries.len(), pack.summary.count(Game::Quiz), "the index is wrong about {}", pack.name);
        entries.retain(|entry| entry.mode() == mode);
        (pack.name.clone(), entries)
    });
    packs.collect()
}

/// The end of a round in which `keys` are tried in turn, on a stake of 200.
fn play(entry: &Entry, keys: impl IntoIterator<Item = char>) -> View {
    let mut options = Options::default();
    options.stakes = Stakes::Balance;
    let mut session = Session::new(Game::Mixed, [entry.clone()], &options).unwrap();
    if session.view().phase == Phase::Stake {
        session.apply(Action::stake(200)).unwrap();
    }
    for key in keys {
        let _ = session.apply(Action::guess(key));
    }
    session.view()
}

#[test]
fn every_entry_has_a_clue_and_a_difficulty_and_is_won_from_its_keyboard() {
    for (name, entries) in [packs(Mode::Hangman), packs(Mode::Wagers)].concat() {
        for entry in entries {
            let keyboard = play(&entry, []).board.keys.unwrap();
            let hits =
                keyboard.iter().map(|key| key.key).filter(|&key| entry.cells().any(|(_, held)| held == Some(key)));
            assert_eq!(play(&entry, hits).outcome, Some(Outcome::Won), "{name}: {}", entry.answer());
            let is_dictated = name.starts_with("spelling-");
            assert!(
                entry.details().text.is_some() != is_dictated
                    && (entry.details().difficulty.is_some() || name.ends_with("-everyday")),
                "{name}: {}",
                entry.answer()
            );
        }
    }
}

#[test]
fn the_library_is_as_large_as_promised() {
    let library = quizzard_content::library();
    let total = |language: &str, game| library.entries(&format!("all-{language}"), Some(game)).unwrap().len();
    assert!(total("en", Game::Hangman) >= 1_500 && total("en", Game::Wagers) >= 600);
    let english = library.entries("all", None).unwrap();
    assert!(
        english.iter().filter(|entry| entry.mode() == Mode::Estimate && entry.details().note.is_some()).count() >= 300
    );
    assert!(english.iter().filter(|entry| entry.details().source.is_some()).count() >= 200);

    let languages: HashSet<_> = library.packs().map(|pack| pack.language.as_str()).collect();
    assert!(languages.len() >= 20);
    for language in languages {
        assert!(vocabulary(&library, language).len() >= 200, "{language}");
    }
    for language in ["ar", "de", "es", "fr", "it", "pt"] {
        assert!(
            library.entries(&format!("{language}-numbers"), Some(Game::Wagers)).unwrap().len() >= 150,
            "{language}"
        );
        assert_eq!(
            library.entries(&format!("daily-{language}"), Some(Game::Daily)).unwrap()[0].language().code(),
            language
        );
    }
}

fn vocabulary(library: &Library, language: &str) -> Vec<Entry> {
    let is_wanted = |pack: &&PackInfo| pack.summary.kind == PackKind::Vocabulary && pack.language == language;
    library.packs().filter(is_wanted).flat_map(|pack| library.entries(&pack.name, None).unwrap()).collect()
}

fn clue(library: &Library, interface: &str, language: &str, answer: &str) -> String {
    let entries = Locale::matching(interface).unwrap().scope(|| vocabulary(library, language));
    entries.iter().find(|entry| entry.answer() == answer).unwrap().clue().to_owned()
}

#[test]
fn a_clue_is_in_the_players_language_unless_that_would_give_the_answer_away() {
    let library = quizzard_content::library();
    let clues = ["en", "de", "ar", "fr"].map(|interface| clue(&library, interface, "fr", "chien"));
    assert_eq!(clues, ["🐕 dog", "🐕 Hund", "🐕 كلب", "🐕"]);
    assert_eq!(clue(&library, "es", "en", "dog"), "🐕 perro");
    assert_eq!(clue(&library, "de", "fr", "banane"), "🍌");
}

#[test]
fn a_word_is_the_same_entry_whatever_the_language_of_its_clue() {
    let library = quizzard_content::library();
    let identities =
        |locale: Locale| locale.scope(|| Vec::from_iter(vocabulary(&library, "pl").iter().map(Entry::identity)));
    assert!(Locale::all().all(|locale| identities(locale) == identities(Locale::ENGLISH)));
}

#[test]
fn the_languages_share_one_list_of_concepts_and_every_letter_has_a_key() {
    let library = quizzard_content::library();
    let emoji = |entry: &Entry| entry.clue().split(' ').next().unwrap().to_owned();
    let concepts: HashSet<_> = vocabulary(&library, "it").iter().map(emoji).collect();
    for language in HashSet::<&str>::from_iter(library.packs().map(|pack| pack.language.as_str())) {
        let has_genders = !["en", "fi", "id", "ja", "tr"].contains(&language);
        let mut seen = HashSet::new();
        for entry in vocabulary(&library, language) {
            let answer = entry.answer();
            assert!(concepts.contains(&emoji(&entry)) && seen.insert(emoji(&entry)), "{language}: {answer}");
            assert!(
                entry.cells().all(|(cell, key)| key.is_some() || !cell.starts_with(is_letter)),
                "{language}: {answer}"
            );
            assert!(!has_genders || entry.details().note.is_some(), "{language}: {answer}");
        }
    }
}

#[test]
fn every_entry_is_won_by_its_answer_in_a_quiz() {
    let library = quizzard_content::library();
    for pack in library.packs() {
        for entry in library.entries(&pack.name, None).unwrap() {
            let mut session = Session::new(Game::Quiz, [entry.clone()], &Options::default()).unwrap();
            session.apply(Action::solve(entry.answer())).unwrap();
            assert_eq!(session.view().outcome, Some(Outcome::Won), "{}: {}", pack.name, entry.answer());
        }
    }
}

/// The mean points, on a stake of 200, of the best of all 10! orders of guessing.
///
/// A round is won at the guess that completes its digits, and what it pays depends only on how
/// many guesses came before. So the best order can be built up over the sets of digits tried.
fn best_blind_return(entries: &[Entry]) -> f64 {
    let digits =
        |set: usize| ('0'..='9').enumerate().filter(move |(bit, _)| set >> bit & 1 == 1).map(|(_, digit)| digit);
    let rounds = entries.iter().map(|entry| {
        let needed =
            entry.cells().filter_map(|(_, key)| key?.to_digit(10)).fold(0_usize, |set, digit| set | 1 << digit);
        let after = |misses| play(entry, digits(!needed).take(misses).chain(digits(needed))).result.points.unwrap();
        (needed, (0..10).map(after).collect::<Vec<_>>())
    });
    let rounds: Vec<_> = rounds.collect();
    let mut best = [0; 1 << 10];
    for tried in 1..best.len() {
        let with_last = |last: usize| {
            let completed = rounds.iter().filter(|(needed, _)| needed & last != 0 && needed & !tried == 0);
            best[tried ^ last]
                + completed.map(|(needed, points)| points[(tried ^ needed).count_ones() as usize]).sum::<i64>()
        };
        best[tried] = (0..10).map(|bit| 1 << bit).filter(|last| tried & last != 0).map(with_last).max().unwrap();
    }
    best[best.len() - 1] as f64 / entries.len() as f64
}

#[test]
fn no_fixed_order_of_digits_pays() {
    // A quiz has no stakes.
    for (name, entries) in packs(Mode::Wagers).into_iter().filter(|(name, _)| name != "quiz-night") {
        let mean = best_blind_return(&entries);
        println!("{name}: {:.0}% of the stake", mean / 2.0);
        assert!(mean < 0.0, "{name} pays {mean} on 200 to a player who never reads the question");
    }
}

#[test]
fn a_pack_of_like_years_would_pay() {
    let pack = quizzard_questions::Pack::from_yaml("[{text: a, answer: 1999}, {text: b, answer: 1990}]").unwrap();
    // 1, 9, 0 wins both without a miss.
    assert_eq!(best_blind_return(pack.entries()), 200.0);
}

#[test]
fn dealing_unread_entries_gives_the_game_that_reading_them_all_would() {
    let library = quizzard_content::library();
    let last_seen = |identity: &str| (!identity.len().is_multiple_of(7)).then_some(identity.len() as i64);
    let games = [Game::Hangman, Game::Wagers, Game::Mixed, Game::Estimate, Game::Typed];
    for (seed, game) in (0..).zip(games.repeat(3)) {
        let mut order = quizzard_core::Order::default();
        order.difficulty = [None, Some(quizzard_core::Difficulty::Hard)][seed as usize % 2];
        let selection = quizzard_core::Selection { seed: Some(seed), ..order.filters() };
        let unread = library.deal_unread("all", game, selection, 100, last_seen).unwrap();
        let read = selection.deal(&library.entries("all", Some(game)).unwrap(), game, 100, last_seen).unwrap();
        assert!(unread.iter().map(Entry::save).eq(read.iter().map(Entry::save)), "{game}");
    }
}

#[test]
fn a_vocabulary_accepts_the_form_that_its_note_teaches() {
    let library = quizzard_content::library();
    let mut taught = 0;
    for pack in library.packs().filter(|pack| pack.summary.kind == PackKind::Vocabulary) {
        for entry in library.entries(&pack.name, Some(Game::Typed)).unwrap() {
            // A gender or a number in brackets is a remark, and no part of the form.
            let form = entry.details().note.as_deref().and_then(|note| note.split(" (").next());
            let Some(form) = form.filter(|&form| form != entry.answer()) else { continue };
            assert_eq!(entry.details().accept, [form], "{}", pack.name);
            let mut session = Session::new(Game::Typed, [entry.clone()], &Options::default()).unwrap();
            session.apply(Action::solve(form)).unwrap();
            assert_eq!(session.view().outcome, Some(Outcome::Won), "{}: {form}", pack.name);
            taught += 1;
        }
    }
    assert!(taught > 2_000);
}

#[test]
fn the_lessons_have_the_same_concepts_in_every_language_and_either_direction() {
    let library = quizzard_content::library();
    let lessons = |interface: &str, language: &str| {
        Locale::matching(interface).unwrap().scope(|| library.entries(&format!("{language}-everyday"), None).unwrap())
    };
    for locale in Locale::all() {
        let entries = lessons("en", locale.tag());
        assert_eq!((entries.len(), quizzard_core::category_names(entries.iter()).len()), (600, 30));
    }
    let water = |interface| lessons(interface, "fr").into_iter().find(|entry| entry.answer() == "eau").unwrap();
    assert_eq!(
        ["en", "de", "fr"].map(|interface| water(interface).clue().to_owned()),
        ["water", "das Wasser", "water"]
    );

    let mut session = Session::new(Game::Typed, quizzard_core::swapped(&[water("de")]), &Options::default()).unwrap();
    session.apply(Action::solve("Wasser")).unwrap();
    assert_eq!((session.view().outcome, session.entry().language().code()), (Some(Outcome::Won), "de"));
}

#[test]
fn every_spelling_word_has_a_sentence_that_holds_it() {
    let library = quizzard_content::library();
    let lists = library.packs().filter(|pack| pack.summary.kind == PackKind::Spelling);
    for entry in lists.flat_map(|pack| library.entries(&pack.name, None).unwrap()) {
        let sentence = entry.details().sentence.as_deref().unwrap_or_default().to_lowercase();
        assert!(sentence.contains(&entry.answer().to_lowercase()), "{}", entry.answer());
    }
}

#[test]
fn learning_a_language_deals_none_of_its_trivia() {
    let library = quizzard_content::library();
    let has_numbers = |game| library.entries("all-fr", Some(game)).unwrap().iter().any(Entry::is_numeric);
    assert_eq!([Game::Typed, Game::Learn].map(has_numbers), [true, false]);
}
