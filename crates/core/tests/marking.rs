//! Marking typed answers. In `fixtures/marking.json`, an answer that is `wrong` may also be called almost right.

use quizzard_core::{Action, Details, Entry, Game, Options, Outcome, PieceKind, Session, Spelling, View};
use serde_json::Value;

fn texts(list: &Value) -> Vec<String> {
    list.as_array().into_iter().flatten().map(|text| text.as_str().unwrap().to_owned()).collect()
}

fn entry_of(case: &Value) -> Entry {
    let (entry, head) = (&case["entry"], &case["head"]);
    let text = |key: &str| entry[key].as_str().map(String::from);
    let mut details = Details::default();
    (details.text, details.unit, details.note) = (text("text"), text("unit"), text("note"));
    (details.accept, details.wrong) = (texts(&entry["accept"]), texts(&entry["wrong"]));
    let language = head["language"].as_str().map(|code| code.parse().unwrap());
    let accents = head["accents"].as_str().map(|name| name.parse().unwrap()).unwrap_or_default();
    Entry::new(entry["answer"].as_str().unwrap(), details, &Spelling::new(language, accents)).unwrap()
}

fn after(entry: &Entry, typed: &str, lives: u32) -> View {
    let mut options = Options::default();
    options.lives = Some(lives);
    let mut session = Session::new(Game::Typed, [entry.clone()], &options).unwrap();
    session.apply(Action::solve(typed)).unwrap();
    session.view()
}

fn asked(answer: &str, language: &str) -> Entry {
    let spelling = Spelling::new(language.parse().ok(), Default::default());
    Entry::new(answer, Details::with_text("Which?"), &spelling).unwrap()
}

fn drawn(view: &View) -> String {
    let piece = |piece: &quizzard_core::Piece| match piece.kind {
        PieceKind::Same => piece.text.clone(),
        PieceKind::Extra => format!("[-{}]", piece.text),
        PieceKind::Missing => format!("[+{}]", piece.text),
    };
    view.result.difference.iter().map(piece).collect()
}

#[test]
fn each_case_gets_its_mark() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("fixtures/marking.json")).unwrap();
    let mut faults = Vec::new();
    for case in &cases {
        let entry = entry_of(case);
        for due in ["right", "almost", "wrong"] {
            for typed in texts(&case[due]) {
                let view = after(&entry, &typed, 1);
                let mark = match view.outcome {
                    Some(Outcome::Won) => "right",
                    _ if view.board.almost && due != "wrong" => "almost",
                    _ => "wrong",
                };
                if mark != due {
                    faults.push(format!("{typed} for {} is {mark}, not {due}", entry.answer()));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn an_answer_that_is_nothing_like_it_is_not_called_almost_right() {
    for (answer, typed) in
        [("anchovy", "tuna"), ("1066", "1067"), ("B", "C"), ("Apollo 11", "Apollo 12"), ("Nile", "Niger")]
    {
        let view = after(&asked(answer, "en"), typed, 1);
        assert_eq!((view.board.almost, view.result.difference.len()), (false, 0), "{typed}");
    }
}

#[test]
fn an_almost_right_answer_is_shown_letter_by_letter_and_a_right_one_its_missing_accents() {
    assert_eq!(drawn(&after(&asked("Jane Austen", "en"), "jane austin", 1)), "Jane Aust[-i][+e]n");
    assert_eq!(drawn(&after(&asked("Jane Austen", "en"), "Austen", 1)), "[+Jane ]Austen");
    assert_eq!(drawn(&after(&asked("derrière", "fr"), "Derriere!", 1)), "derri[+è]re");
    assert_eq!(drawn(&after(&asked("derrière", "fr"), "Derrière!", 1)), "");
}

#[test]
fn with_a_try_left_an_almost_right_answer_says_so_but_does_not_show_the_answer() {
    let view = after(&asked("anchovy", "en"), "anchovie", 2);
    assert_eq!((view.board.almost, view.outcome, drawn(&view).as_str()), (true, None, ""));
}

#[test]
fn no_mixture_of_signs_and_scripts_makes_the_marking_panic() {
    use rand_chacha::rand_core::{Rng, SeedableRng};
    let parts: Vec<&str> =
        "1|20|000| |-|−|.|,|/|(|)|（|）|[|]|²|½|'|’|!|?|&|x|the |l'|İ|ß|ä|\u{301}|٣|،|ال|か|％|$|..|km|two |minus |^"
            .split('|')
            .collect();
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let mut text =
        || String::from_iter((0..=random.next_u32() % 6).map(|_| parts[random.next_u32() as usize % parts.len()]));
    let mut marked = 0;
    for language in ["en", "de", "fr", "tr", "ar"].repeat(600) {
        let mut details = Details::with_text(text() + " how many " + &text());
        details.accept = vec![text()];
        let Ok(entry) = Entry::new(&text(), details, &Spelling::new(language.parse().ok(), Default::default())) else {
            continue;
        };
        let mut session = Session::new(Game::Typed, [entry.clone()], &Options::default()).unwrap();
        marked += usize::from(session.apply(Action::solve(text())).is_ok());
        assert_eq!(after(&entry, entry.answer(), 1).outcome, Some(Outcome::Won), "{}", entry.answer());
    }
    assert!(marked > 1_000, "{marked}");
}
