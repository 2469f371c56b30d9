//! Quizzes, pictures and several players, in a terminal.

use serde_json::json;

use crate::support::Sandbox;

#[test]
fn with_no_pack_a_quiz_is_the_built_in_quiz_night() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.client("play quiz").view["rounds"], 41);
}

#[test]
fn with_no_game_a_built_in_pack_is_played_as_it_was_written() {
    let played = |sandbox: &Sandbox, pack: &str| {
        let view = sandbox.client(&format!("play --pack {pack}")).view.clone();
        (view["rounds"].as_u64().unwrap(), view["mode"].as_str().unwrap().to_owned())
    };
    let sandbox = Sandbox::new();
    assert_eq!(played(&sandbox, "quiz-night").0, 41);
    assert_eq!(played(&sandbox, "guess-the-world"), (5, "estimate".into()));
    assert_eq!(played(&sandbox, "spelling-1"), (5, "hangman".into()));
    assert_eq!(played(&Sandbox::with("guess-the-world", "kettle"), "guess-the-world"), (1, "hangman".into()));
}

#[test]
fn a_terminal_describes_a_picture_or_else_leaves_it_out_and_says_so() {
    let sandbox = Sandbox::new();
    sandbox.copy_fixture("quiz-night");
    let pack = "- {text: Whose?, answer: Japan, image: pictures/flag-2.png, image_text: A red disc}
- {text: Whose?, answer: France, image: pictures/flag-1.png}
- rhythm";
    sandbox.write("quiz-night/p.yaml", pack);
    let run = sandbox.run("play quiz --pack quiz-night/p.yaml", "japan\n");
    assert!(run.out.contains("Picture: A red disc") && run.out.contains("You won!") && !run.out.contains("Round"));
    assert!(run.err.contains("left out 1 entry with a picture") && run.err.contains("left out 1 word"), "{}", run.err);

    let run = Sandbox::with("words.txt", "rhythm\nnecessary").run("play typed --pack words.txt", "");
    assert!(run.status == Some(1) && run.err.contains("play it in a browser"), "{}", run.err);
}

#[test]
fn a_game_of_several_players_resumes_with_its_turn_and_is_nobodys_history() {
    let sandbox = Sandbox::with("p.yaml", "words: [kettle]");
    sandbox.client("play --pack p.yaml --players Red,Blue").send(json!({"action": "guess", "text": "z"}));
    let run = sandbox.run("resume", "kettle\n");
    assert!(
        run.out.contains("Turn: Blue") && run.out.ends_with("Scores: Red 0, Blue 50\nWinner: Blue\n"),
        "{}",
        run.out
    );
    assert_eq!(sandbox.run("stats --json", "").json()["rounds"], 0);
    assert_eq!(sandbox.run("play --players Red", "").status, Some(2));
}

#[cfg(unix)]
#[test]
fn teams_take_turns_at_choices_from_the_menu() {
    let pack = "title: Sky\nquestions:\n- {text: Is the Sun a star?, answer: 'Yes', wrong: ['No']}\n- {text: Is Io one?, answer: 'No', wrong: ['Yes']}";
    let sandbox = Sandbox::with("home/packs/sky.yaml", pack);
    let mut pty = crate::support::pty::Pty::start(&sandbox, "", 80, 24);
    pty.choose("More games").choose("One screen").sees("Type two to eight names").press("Ann\r").sees("Try again");
    pty.press(", Bob\r").choose("Quiz").choose("Sky");
    pty.sees("Ann to play").press("\x1b[B").sees("> a) Yes").press("\r").sees("Ann: +10 points").press("\r");
    pty.sees("Bob to play").press("a\r").sees("✗ a) Yes").sees("✓ b) No").press("\r");
    pty.sees("Ann 10, Bob 0\nThe winner is Ann!");
}

#[test]
fn line_mode_says_that_an_answer_is_almost_right_and_shows_how_it_differs() {
    let sandbox = Sandbox::with(
        "pack.yaml",
        "language: fr\nquestions: [{text: garden, answer: le jardin}, {text: summer, answer: été}]",
    );
    let played =
        |flag: &str| sandbox.run(&format!("play typed --pack pack.yaml --in-order {flag}"), "la jardin\nete\n").out;
    let plain = played("--plain");
    assert!(plain.contains("Almost!\nYou typed:    l[a] jardin\nRight answer: l[e] jardin\nYou lost!"), "{plain}");
    assert!(
        plain.contains("With its accents: [é]t[é]\nYou won!") && plain.contains("le jardin (la jardin)"),
        "{plain}"
    );
    assert!(played("--screen-reader").contains("Almost!\nLeave out: a.\nPut in: e.\n"));
}

#[test]
fn winning_under_a_corrected_clue_takes_an_entry_off_the_review() {
    let sandbox =
        Sandbox::with("pack.yaml", "[{text: It prrs, answer: cat}, {text: How many lgs has a crab?, answer: 10}]");
    sandbox.run("play typed --pack pack.yaml", "!\n!\n");
    sandbox.write("pack.yaml", "[{text: It purrs, answer: cat}, {text: How many legs has a crab?, answer: 10}]");
    sandbox.run("play typed --pack pack.yaml --in-order", "cat\n10\n");
    assert_eq!(sandbox.run("play --review", "").status, Some(1));
}
