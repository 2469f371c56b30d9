//! Which key reveals which letter.

use quizzard_core::{
    Accents, Action, Details, Direction, Entry, EntryError, Game, Options, RefusalCode, Session, Spelling, Verdict,
};

fn start(language: &str, accents: Accents, answer: &str) -> Session {
    let spelling = Spelling::new((!language.is_empty()).then(|| language.parse().unwrap()), accents);
    let entry = Entry::new(answer, Details::with_text("clue"), &spelling).unwrap();
    Session::new(Game::Mixed, [entry], &Options::default()).unwrap()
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
    start(language, accents, answer).view().keys.unwrap().iter().map(|key| key.key).collect()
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
        assert_eq!(start("", Accents::Lenient, answer).view().language, language);
    }
    assert_eq!(start("", Accents::Lenient, "قط").view().direction, Direction::Rtl);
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
