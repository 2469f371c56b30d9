//! Line mode, and what bad input gets.

use std::io::Write;

use crate::support::Sandbox;

#[test]
fn line_mode_prints_a_round_as_documented() {
    let run = Sandbox::new().run("play --word expert", "x\np\nr\nt\ne\n");
    assert!(
        run.out.ends_with("Attempts left: 6\n[ _ x p _ r t ]\nYour guess: e\n[ e x p e r t ]\nYou won!\nScore: 60\n"),
        "{}",
        run.out
    );
    assert_eq!((run.status, run.err.as_str()), (Some(0), ""));
}

#[test]
fn a_bad_stake_or_guess_costs_nothing() {
    let sandbox = Sandbox::with("p.yaml", "- {text: Q, answer: 253}\n- {text: R, answer: 7}");
    let run = sandbox.run(
        "play --pack p.yaml --in-order --stakes balance",
        b"lots\n-1\n99999999999999999999999\n50\nx\n\n\xff\n12\n!\n10\n7\n",
    );
    assert_eq!(run.out.matches("Stake a whole number from 1 to 200.").count(), 3);
    assert!(!run.out.contains("Attempts left: 2"));
    assert!(run.out.contains("The answer was: 253\nYou lost!\nScore: 150\n"));
    assert!(run.out.contains("Won 1 of 2 rounds. Final score: 160"));
}

#[test]
fn a_screen_reader_hears_the_board_in_words() {
    let run = Sandbox::new().run("play --word Blu-ray --screen-reader", "b\nz\n");
    assert!(
        run.out.contains("Right.\nAttempts left: 6\nThe word has 6 letters: B, 2 blanks, hyphen, 3 blanks."),
        "{}",
        run.out
    );
    assert!(run.out.contains("Wrong.") && !run.out.contains('_'));
}

#[test]
fn a_bad_pack_is_named_with_its_line() {
    let sandbox = Sandbox::with("bad.yaml", "questions:\n  - text: a: b\n");
    sandbox.write("empty.yaml", "");
    for (pack, message) in [
        ("bad.yaml", "bad.yaml:2:"),
        ("empty.yaml", "empty.yaml: "),
        ("no.yaml", "no.yaml: there is no such file"),
        ("nope", "quizzard packs"),
    ] {
        let run = sandbox.run(&format!("play --pack {pack}"), "");
        assert_eq!((run.status, run.out.as_str()), (Some(1), ""));
        assert!(run.err.contains(message), "{}", run.err);
    }
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let sandbox =
        Sandbox::with("p.yaml", "title: \"\\e[2J\"\nquestions:\n- {text: \"\\e]0;x\\a\", answer: cat}\n- dog");
    let run = sandbox.run("play --pack p.yaml", "\x1b[2J\nd\x1bug\n!\n");
    assert!(run.out.contains("The word was: dog") && run.err.contains("quizzard check p.yaml"));
    assert_eq!(run.err.lines().count(), 2, "one warning for the title, and one for the entry");
    assert!(!(run.out + &run.err).contains(['\x1b', '\x07']));
}

#[test]
fn wrong_usage_exits_with_2() {
    for args in [
        "play chess",
        "play --rounds 0",
        "play --lives 0",
        "play --word 123",
        "play wagers --word cat",
        "play --json --plain",
    ] {
        assert_eq!(Sandbox::new().run(args, "").status, Some(2), "{args}");
    }
}

#[test]
fn the_end_of_input_and_a_closed_pipe_are_quiet() {
    let sandbox = Sandbox::new();
    let run = sandbox.run("", "");
    assert_eq!((run.status, run.err.as_str()), (Some(0), ""));

    let mut child = sandbox.command("play").spawn().unwrap();
    drop(child.stdout.take());
    let _ = child.stdin.take().unwrap().write_all(b"a\nb\n");
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn packs_lists_the_players_own_with_the_built_in_ones() {
    let packs = Sandbox::with("home/packs/mine.yaml", "language: fr\nwords: [thé]").run("packs --json", "").json();
    assert_eq!(
        packs[0],
        serde_json::json!({"name": "mine", "title": "mine", "language": "fr", "hangman": 1, "wagers": 0, "estimate": 0, "choice": 0, "typed": 1, "quiz": 1, "own": true})
    );
    for game in ["hangman", "wagers"] {
        assert!(packs.as_array().unwrap().iter().filter(|pack| pack[game].as_u64() >= Some(30)).count() >= 3);
    }
}

#[test]
fn completions_know_the_commands_and_their_values() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = Sandbox::new().run(&format!("completions {shell}"), "").out;
        assert!(script.contains("screen-reader") && script.contains("resume"), "{shell}");
        // PowerShell's script has no values. These three are in no description, so they can only be values.
        for value in ["medium", "balloons", "kvtml"] {
            assert!(shell == "powershell" || script.contains(value), "{shell}: {value}");
        }
    }
}

#[test]
fn strict_accents_apply_to_a_built_in_pack_too() {
    let sandbox = Sandbox::new();
    let keys = |flags: &str| sandbox.client(&format!("play --pack fr-food {flags}")).view["keys"].to_string();
    assert!(keys("--accents strict").contains('é') && !keys("").contains('é'));
}

#[test]
fn what_changes_a_result_is_said_on_standard_error_before_play_and_export() {
    let sandbox =
        Sandbox::with("q.csv", "Question,Answer,Points\nHoots?,owl,1\nPurrs?,cat,\nBarks?,dog,1\nRoars?,lion,½");
    for command in ["play quiz --pack q.csv --json", "play quiz --pack q.csv --plain", "export q.csv -o q.html"] {
        let run = sandbox.run(command, "");
        assert!(run.err.contains("points are doubled") && run.err.contains("worth 2 (line 3)"), "{}", run.err);
        assert!(!run.out.contains("doubled"), "{}", run.out);
    }
}
