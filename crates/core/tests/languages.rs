//! Which key reveals which letter.

use quizzard_core::{
    Accents, Action, Details, Direction, Entry, EntryError, Game, Language, Options, Outcome, RefusalCode, Session,
    Spelling, Stakes, Verdict,
};

fn start(language: &str, accents: Accents, answer: &str) -> Session {
    let spelling = Spelling::new((!language.is_empty()).then(|| language.parse().unwrap()), accents);
    let entry = Entry::new(answer, Details::with_text("clue"), &spelling).unwrap();
    let mut options = Options::default();
    options.stakes = Stakes::Balance;
    Session::new(Game::Mixed, [entry], &options).unwrap()
}

fn assert_masks(accents: Accents, cases: &[(&str, &str, &str, &str)]) {
    for &(language, answer, guesses, mask) in cases {
        let mut session = start(language, accents, answer);
        for guess in guesses.chars() {
            session.apply(Action::guess(guess)).unwrap_or_else(|error| panic!("{guess} in {answer}: {error}"));
        }
        assert_eq!(session.view().mask.unwrap(), mask, "{language} {answer}");
    }
}

fn keyboard(language: &str, accents: Accents, answer: &str) -> String {
    start(language, accents, answer).view().board.keys.unwrap().iter().map(|key| key.key).collect()
}

#[test]
fn a_key_reveals_what_the_language_counts_as_the_same_letter() {
    assert_masks(
        Accents::Lenient,
        &[
            ("", "Apollo 11", "", "______ 11"),
            ("", "ñøłx", "nol", "ñøł_"),
            ("", "e\u{301}x", "e", "é_"),
            ("", "Æsop", "a", "Æ___"),
            ("", "ﬁsh", "f", "ﬁ__"),
            ("", "Hawaiʻi", "a", "_a_a_ʻ_"),
            ("de", "Bär", "a", "_ä_"),
            ("fr", "cœur", "o", "_œ__"),
            ("da", "æble", "a", "____"),
            ("sv", "påta", "a", "___a"),
            ("pl", "łuly", "l", "__l_"),
            ("ru", "йиёе", "иЕ", "_иёе"),
            ("tr", "İIiı", "i", "İ_i_"),
            ("lt", "Yiy", "y", "Y_y"),
            ("he", "שלום", "מ", "___ם"),
            ("hi", "किताब", "क", "कि__"),
            ("th", "น้ำตา", "น", "น้ำ__"),
            ("zh", "熊猫", "猫", "_猫"),
            ("ja", "ラーメン", "ら", "ラー__"),
            ("ko", "고양이", "양", "_양_"),
            ("sr-Latn", "čaj", "c", "___"),
            ("tlh", "Qapla", "a", "_a__a"),
            ("", "c\u{430}t", "", "_\u{430}_"),
        ],
    );
}

#[test]
fn strict_accents_give_each_letter_of_the_language_its_own_key() {
    assert_masks(
        Accents::Strict,
        &[
            ("de", "Straße", "s", "S_____"),
            ("de", "Äpfel", "ä", "Ä____"),
            ("el", "σοφός", "σο", "σο__ς"),
            ("fr", "piña", "n", "__ñ_"),
        ],
    );
}

#[test]
fn the_keyboard_is_the_alphabet_and_says_nothing_about_the_answer() {
    assert_eq!(keyboard("fr", Accents::Lenient, "œuf"), "abcdefghijklmnopqrstuvwxyz");
    assert_eq!(keyboard("it", Accents::Lenient, "sì"), "abcdefghijklmnopqrstuvwxyz");
    assert_eq!(keyboard("es", Accents::Lenient, "sol"), "abcdefghijklmnñopqrstuvwxyz");
    assert_eq!(keyboard("sv", Accents::Lenient, "sol"), "abcdefghijklmnopqrstuvwxyzåäö");
    assert_eq!(keyboard("de", Accents::Strict, "Tag"), "aäbcdefghijklmnoöpqrsßtuüvwxyz");
    assert_eq!(keyboard("el", Accents::Lenient, "ζώο"), "αβγδεζηθικλμνξοπρστυφχψω");
    assert_eq!(keyboard("he", Accents::Lenient, "ים"), "אבגדהוזחטיכלמנסעפצקרשת");
    assert_eq!(keyboard("zh", Accents::Lenient, "猫"), "");
}

#[test]
fn an_answer_with_no_language_is_in_its_scripts_commonest() {
    for (answer, language) in
        [("café", "en"), ("кот", "ru"), ("γάτα", "el"), ("قط", "ar"), ("猫", "zh"), ("子ねこ", "ja"), ("घर", "hi")]
    {
        assert_eq!(start("", Accents::Lenient, answer).view().question.language, language);
    }
    assert_eq!(start("", Accents::Lenient, "قط").view().question.direction, Direction::Rtl);
}

#[test]
fn the_wrong_keyboard_layout_costs_no_life() {
    for (language, answer, guess) in
        [("ru", "кот", "k"), ("zh", "猫", "m"), ("ko", "곰", "ㄱ"), ("en", "cat", "ab"), ("en", "cat", "")]
    {
        let refusal = start(language, Accents::Lenient, answer).apply(Action::guess(guess)).unwrap_err();
        assert_eq!(refusal.code, RefusalCode::NotGuessable);
    }
}

#[test]
fn any_scripts_digit_is_that_digit() {
    let mut session = start("ar", Accents::Lenient, "١٩٦٩");
    session.apply(Action::stake(1)).unwrap();
    assert_eq!(session.apply(Action::guess("９")), Ok(Verdict::Hit));
    assert_eq!(session.view().mask.unwrap(), "_٩_٩");
}

#[test]
fn an_answer_in_another_script_than_its_language_has_nothing_to_guess() {
    let spelling = Spelling::new(Some("en".parse().unwrap()), Accents::Lenient);
    assert_eq!(Entry::new("кот", Details::default(), &spelling).unwrap_err(), EntryError::NothingToGuess);
}

#[test]
fn answers_with_no_language_share_the_commonest_that_has_all_their_letters() {
    for (answers, language) in [
        ("вода кот ёж", "ru"),
        ("вода ЇЖАК", "uk"),
        ("вода љубав", "sr"),
        ("вода ѓавол", "mk"),
        ("вада воўк", "be"),
        ("су қыз", "kk"),
        ("باب مدرسة", "ar"),
        ("باب کتاب", "fa"),
        ("باب پدر يک خانه", "fa"),
        ("باب لڑکا ماں", "ur"),
        ("猫 ねこ", "ja"),
        ("café кіт", "en"),
    ] {
        let mut spelling = Spelling::default();
        spelling.infer_from(answers.split(' '));
        assert_eq!(spelling.language_of(answers.split(' ').next().unwrap()).code(), language, "{answers}");
    }
}

#[test]
fn a_solve_needs_every_mark_that_changes_the_word_and_no_aside() {
    let (hit, miss, no_fit) = (Ok(Verdict::Hit), Ok(Verdict::Miss), Err(RefusalCode::WrongLength));
    for (language, answer, typed, due) in [
        ("hi", "किताब", "कतब", miss),
        ("hi", "पक्ष", "पक्का", miss),
        ("ta", "கடல்", "குடல்", miss),
        ("th", "ข้าว", "ขาว", miss),
        ("th", "น้ำ", "น้ำ", hit),
        ("he", "שָׁלוֹם", "שלום", hit),
        ("ar", "كِتَاب", "كتاب", hit),
        ("ar", "كتاب", "كِتَاب", hit),
        ("ru", "вода\u{301}", "вода", hit),
        ("en", "(to) book (a table)", "book a table", hit),
        ("en", "(to) book (a table)", "book", hit),
        ("en", "colo(u)r [n. (US)]", "color", hit),
        ("en", "to book (a table)", "to cook", miss),
        ("en", "to book (a table)", "to book a", no_fit),
        ("en", "to book (a table", "to book", no_fit),
        ("en", "(aside)", "", no_fit),
        ("en", "The 1975", "1975", no_fit),
        ("en-GB", "An Apple", "apple", hit),
        ("en", "Theatre", "atre", no_fit),
        ("en", "A-list", "list", no_fit),
        ("es", "a veces", "veces", no_fit),
    ] {
        let result = start(language, Accents::Lenient, answer).apply(Action::solve(typed));
        assert_eq!(result.map_err(|refusal| refusal.code), due, "{typed} for {answer}");
    }
}

#[test]
fn two_solves_that_differ_only_in_their_vowel_signs_are_two_attempts() {
    let mut session = start("hi", Accents::Lenient, "किताब");
    assert_eq!(session.apply(Action::solve("कुतुब")), Ok(Verdict::Miss));
    assert_eq!(session.apply(Action::solve("कातिब")), Ok(Verdict::Miss));
}

#[test]
fn a_refusal_does_not_tell_that_a_hidden_word_is_an_article() {
    let [mut article, mut other] = ["The Nile", "Red Nile"].map(|answer| start("en", Accents::Lenient, answer));
    assert_eq!(article.apply(Action::solve("nide")), other.apply(Action::solve("nide")));
    for key in "the".chars() {
        article.apply(Action::guess(key)).unwrap();
    }
    assert_eq!(article.apply(Action::solve("nide")), Ok(Verdict::Miss));
}

#[test]
fn a_code_is_read_as_the_language_that_it_certainly_means() {
    for (written, meant) in
        [("cz", "cs"), ("spa", "es"), ("ger", "de"), ("JP", "ja"), ("iw", "he"), ("por_BR", "pt-BR")]
    {
        let language: Language = written.parse().unwrap();
        assert_eq!((language.to_string().as_str(), language.doubt()), (meant, None));
    }
    for (written, likely) in [("se", "`sv`"), ("kr", "`ko`"), ("esp", "`es`"), ("pk", "`ur`"), ("xx", "check")] {
        let fix = written.parse::<Language>().unwrap().doubt().unwrap().fix().to_string();
        assert!(fix.contains(likely), "{written}: {fix}");
    }
    assert_eq!("se-NO".parse::<Language>().unwrap().doubt(), None);
}

#[test]
fn an_entry_saved_with_other_keys_is_won_with_those() {
    let arabic = r#""language": "ar", "keyboard": "ءبة", "cells": [["ب", "ب"], ["ا", "ء"], ["ت", "ة"]]"#;
    let spanish = r#""language": "spa", "keyboard": "ano", "cells": [["a", "a"], ["ñ", "n"], ["o", "o"]]"#;
    for (board, keys, answer) in [(arabic, "بءة", "بات"), (spanish, "ano", "año")] {
        let saved = format!(r#"{{"version": 1, "mode": "hangman", "accents": "lenient", "accept": [], {board}}}"#);
        let guesses = |text: &str| text.chars().map(Action::guess).collect();
        for actions in [guesses(keys), guesses(answer), vec![Action::solve(answer)]] {
            let mut session = Session::new(Game::Hangman, Entry::restore(&saved), &Options::default()).unwrap();
            for action in actions {
                assert_eq!(session.apply(action), Ok(Verdict::Hit), "{answer}");
            }
            assert_eq!(session.view().outcome, Some(Outcome::Won));
        }
    }
}
