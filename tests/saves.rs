//! Resuming, history, and a store in trouble.

use std::collections::HashSet;
use std::io::{Read, Write};
use std::time::Duration;
use std::{fs, thread};

use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::support::http::{Server, Socket};
use crate::support::{Sandbox, includes};

const STORE: &str = "home/quizzard.db";

fn guess(text: impl ToString) -> Value {
    json!({"action": "guess", "text": text.to_string()})
}

/// The answers that a game of Hangman deals, all of which are given up.
fn lose(sandbox: &Sandbox, args: &str) -> Vec<String> {
    let out = sandbox.run(&format!("play {args}"), "!\n".repeat(9)).out;
    out.lines().filter_map(|line| line.strip_prefix("The word was: ")).map(str::to_owned).collect()
}

fn rounds(sandbox: &Sandbox) -> Value {
    sandbox.run("stats --json", "").json()["rounds"].clone()
}

#[test]
fn a_killed_game_resumes_exactly_though_its_pack_is_gone() {
    let sandbox = Sandbox::with("p.yaml", "language: es\nwords: [niño, sol]");
    assert_eq!(sandbox.run("resume", "").status, Some(1));
    let view = sandbox.client("play --pack p.yaml --in-order").send(guess("ñ"))["view"].clone();
    fs::remove_file(sandbox.path("p.yaml")).unwrap();
    assert_eq!(sandbox.client("resume").view, view);

    sandbox.run("play --word cat", "a\n");
    assert_eq!(sandbox.run("resume --list", "").out.lines().count(), 2);
    assert!(sandbox.run("resume", "cat\n").out.contains("[ _ a _ ]"));
    assert!(sandbox.run("resume 1", "niño\nsol\n").out.contains("Final score: 120"));
    assert_eq!((sandbox.run("resume", "").status, rounds(&sandbox)), (Some(1), json!(2)));
}

#[test]
fn no_save_leaves_no_trace() {
    let sandbox = Sandbox::new();
    assert_eq!(lose(&sandbox, "--no-save").len(), 5);
    assert_eq!(rounds(&sandbox), 0);
    assert!(!sandbox.path("home").exists());
}

#[test]
fn unseen_entries_come_first_then_the_oldest_whatever_the_file() {
    let sandbox = Sandbox::with("a.yaml", "[a, b, c, d, e, f]");
    let seeded = lose(&sandbox, "--pack a.yaml --seed 1 --no-save");
    let (first, second) = (lose(&sandbox, "--pack a.yaml --rounds 3"), lose(&sandbox, "--pack a.yaml --rounds 3"));
    assert_eq!(first.iter().chain(&second).collect::<HashSet<_>>().len(), 6);
    sandbox.write("b.txt", "f\ne\nd\nnew\nc\nb\na");
    assert_eq!(lose(&sandbox, "--pack b.txt --rounds 4"), [vec!["new".to_owned()], first].concat());
    assert_eq!(lose(&sandbox, "--pack a.yaml --seed 1"), seeded);
}

#[test]
fn review_deals_what_was_lost_until_it_is_won() {
    let sandbox = Sandbox::with("p.yaml", "[cat, dog]");
    sandbox.run("play --pack p.yaml --in-order", "cat\n!\n");
    assert_eq!(lose(&sandbox, "--review"), ["dog"]);
    sandbox.run("play --review", "dog\n");
    assert!(sandbox.run("play --review", "").err.contains("nothing to review"));
}

#[test]
fn winning_an_answer_under_one_clue_leaves_it_to_review_under_another() {
    let sandbox = Sandbox::with("planets.yaml", "[{text: A planet, answer: Mercury}]");
    sandbox.write("metals.yaml", "[{text: A metal, answer: mercury}]");
    lose(&sandbox, "--pack planets.yaml");
    sandbox.run("play --pack metals.yaml", "mercury\n");
    assert_eq!(lose(&sandbox, "--review"), ["Mercury"]);
    assert!(lose(&sandbox, "--review --pack metals.yaml").is_empty());

    sandbox.write("planets.yaml", "[{text: The first planet, answer: Mercury}]");
    assert!(sandbox.run("play --review --pack planets.yaml", "mercury\n").out.contains("You won!"));
    assert!(lose(&sandbox, "--review").is_empty());
}

#[test]
fn the_latest_game_is_the_latest_even_after_the_clock_goes_back() {
    let sandbox = Sandbox::new();
    sandbox.run("play --word first", "i\n");
    let a_day_ahead = "UPDATE games SET played = played + 864e8, clock = clock + 864e8;
                       UPDATE state SET clock = clock + 864e8";
    sandbox.store().execute_batch(a_day_ahead).unwrap();
    sandbox.run("play --word second", "e\n");
    assert_eq!(sandbox.client("resume").view["mask"], "_e____");
}

#[test]
fn an_unreadable_row_costs_only_itself() {
    let sandbox = Sandbox::with("p.yaml", "[cat, dog, owl, yak]");
    lose(&sandbox, "--pack p.yaml --in-order");
    for word in ["first", "second", "third"] {
        sandbox.run(&format!("play --word {word}"), "i\ns\n");
    }
    let damage = r#"UPDATE lost SET entry = '{' WHERE identity LIKE '%cat%';
                    UPDATE lost SET entry = replace(entry, 'hangman', 'chess') WHERE identity LIKE '%dog%';
                    UPDATE rounds SET misses = 'many' WHERE answer = 'cat';
                    UPDATE steps SET step = x'ff' WHERE game = 2 AND number = 1;
                    UPDATE steps SET step = '' WHERE game = 3 AND number = 0;
                    UPDATE steps SET step = replace(step, 'hangman', 'chess') WHERE game = 4"#;
    sandbox.store().execute_batch(damage).unwrap();

    let resumed = sandbox.run("resume --json", "");
    assert_eq!(resumed.json()["view"]["mask"], "___s_");
    for words in ["game 4", "newer version", "game 3", "too damaged", "left out 1 saved record"] {
        assert!(resumed.err.contains(words), "{}", resumed.err);
    }
    assert_eq!(rounds(&sandbox), 3);
    assert_eq!(lose(&sandbox, "--review --in-order"), ["owl", "yak"]);
}

#[cfg(unix)]
#[test]
fn a_game_ended_by_a_signal_leaves_nothing_in_the_log() {
    let sandbox = Sandbox::new();
    let mut client = sandbox.client("play --word cat");
    client.send(guess('c'));
    let _input = client.child.stdin.take();
    std::process::Command::new("sh").args(["-c", &format!("kill -INT {}", client.child.id())]).status().unwrap();
    assert_eq!(client.child.wait().unwrap().code(), Some(130));
    assert!(fs::read(sandbox.path("home/quizzard.db-wal")).unwrap_or_default().is_empty());
}

#[test]
fn stats_count_rounds_streaks_and_best_scores() {
    let sandbox = Sandbox::with("p.yaml", "[cat, '=a+1']");
    assert!(!sandbox.run("play --pack p.yaml --in-order", "x\ncat\n!\n").out.contains("best score"));
    assert!(
        sandbox.run("play --pack p.yaml --in-order", "cat\na\n").out.contains("A new best score! The old one was 50.")
    );
    let stats = sandbox.run("stats --json", "").json();
    assert_eq!(json!([stats["rounds"], stats["won"], stats["streak"], stats["misses"][1]]), json!([4, 3, 2, 1]));
    assert_eq!(stats["best_scores"], json!([{"game": "hangman", "rounds": 2, "lives": 6, "score": 120}]));
    assert_eq!(stats["most_missed"][0]["answer"], "=a+1");
    assert!(sandbox.run("stats --csv", "").out.contains(",hangman,p,,'=a+1,lost,0,0\r\n"));
}

#[test]
fn a_dozen_games_at_once_on_a_new_store_all_count() {
    let sandbox = Sandbox::with("p.yaml", "[a, b, c]");
    thread::scope(|scope| {
        for _ in 0..12 {
            scope.spawn(|| assert_eq!(sandbox.run("play --pack p.yaml", "z\n!\n!\n!\n").err, ""));
        }
    });
    assert_eq!(rounds(&sandbox), 36);
}

#[test]
fn two_terminals_on_one_game_take_turns() {
    let sandbox = Sandbox::with("p.yaml", "[cat, dog]");
    let mut first = sandbox.client("play --pack p.yaml --in-order");
    let mut second = sandbox.client("resume");
    first.send(guess('c'));
    assert_eq!(second.send(guess('a'))["view"]["mask"], "ca_");
    first.send(guess('t'));
    first.send(json!({"action": "next"}));
    assert_eq!(second.send(guess('t'))["error"]["code"], "stale_round");
    assert_eq!((&second.view, rounds(&sandbox)), (&first.view, json!(1)));
}

#[test]
fn a_kill_at_any_moment_loses_nothing_that_was_shown() {
    let rng = &mut rand_chacha::ChaCha8Rng::seed_from_u64(5);
    let script: String = ('a'..='z')
        .flat_map(|key| [guess(key), json!({"action": "next"})])
        .cycle()
        .take(150)
        .map(|line| format!("{line}\n"))
        .collect();
    let view = |line: &str| serde_json::from_str::<Value>(line).unwrap()["view"].clone();
    let play = "play --json --pack animals --seed 1 --rounds 90";
    let views: Vec<_> = Sandbox::new().run(play, &script).out.lines().map(view).collect();
    for _ in 0..12 {
        let sandbox = Sandbox::new();
        let mut child = sandbox.command(play).spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(script.as_bytes()).unwrap();
        let (mut stdout, mut shown) = (child.stdout.take().unwrap(), vec![0; rng.random_range(0..4) * 9_000]);
        stdout.read_exact(&mut shown).unwrap();
        thread::sleep(Duration::from_micros(rng.random_range(0..20_000)));
        child.kill().unwrap();
        child.wait().unwrap();
        stdout.read_to_end(&mut shown).unwrap();

        let shown = shown.iter().filter(|&&byte| byte == b'\n').count();
        let resumed = sandbox.run("resume --json", "");
        if resumed.status == Some(0) {
            // The action being played may have been stored before its reply was printed.
            assert!(views[shown.saturating_sub(1)..].iter().take(2).any(|view| *view == resumed.json()["view"]));
        } else {
            assert!(shown == 0 && resumed.err.contains("nothing to resume"), "{}", resumed.err);
        }
    }
}

#[test]
fn a_corrupt_or_newer_store_is_named_and_left_alone() {
    let sandbox = Sandbox::new();
    lose(&sandbox, "--pack animals");
    let mut newer = fs::read(sandbox.path(STORE)).unwrap();
    // The last byte of SQLite's user_version.
    newer[63] = 99;
    for (bytes, cause) in [(newer, "newer version"), (b"not a database, but somebody's notes".repeat(9), "corrupt")] {
        let sandbox = Sandbox::with(STORE, &bytes);
        for (args, status) in [("play --word cat", 0), ("resume", 1), ("stats", 1)] {
            let run = sandbox.run(args, "cat\n");
            assert!(
                run.err.contains("quizzard.db") && run.err.contains(cause) && run.err.lines().count() == 1,
                "{}",
                run.err
            );
            assert_eq!(run.status, Some(status));
        }
        assert_eq!(fs::read(sandbox.path(STORE)).unwrap(), bytes);
    }
}

#[cfg(unix)]
#[test]
fn an_unwritable_folder_or_a_full_disk_warns_once_and_plays_on() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    // A limit on the size of files stands in for a full disk: at once, or in mid-game.
    for limit in ["chmod 555 home", "ulimit -f 0", "ulimit -f 400"] {
        let sandbox = Sandbox::with("input", "!\n".repeat(40));
        // Copied by another process, so that no thread here can fork while it is open for writing.
        std::process::Command::new("cp").arg(crate::support::BINARY).arg(sandbox.path("quizzard")).status().unwrap();
        fs::set_permissions(sandbox.path(""), fs::Permissions::from_mode(0o777)).unwrap();
        let script = format!("mkdir home; {limit}; exec ./quizzard play --pack animals --rounds 40 <input");
        let mut command = std::process::Command::new("sh");
        command.args(["-c", &script]).current_dir(sandbox.path("")).env("QUIZZARD_HOME", "home");
        // Permissions do not bind root.
        if fs::metadata(sandbox.path("input")).unwrap().uid() == 0 {
            command.uid(65_534);
        }
        let output = command.output().unwrap();
        let (out, err) = (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
        assert!(output.status.success() && out.contains("Won 0 of 40"), "{limit}: {err}");
        assert!(err.contains("without saving") && err.lines().count() == 1, "{limit}: {err}");
    }
}

/// The fixture is a released format: it must never be regenerated.
#[test]
fn a_version_1_store_opens_whole() {
    let sandbox = Sandbox::with(STORE, include_bytes!("fixtures/store-v1.db"));
    let expected: Value = serde_json::from_str(include_str!("fixtures/store-v1.json")).unwrap();
    for (command, output) in expected["commands"].as_object().unwrap() {
        // The release that wrote the fixture dealt a new game with a balance.
        let stakes = if command.starts_with("play") { "--stakes balance" } else { "" };
        let found = sandbox.run(&format!("{command} {stakes}"), "").json();
        assert!(includes(&found, output), "{command}: {found}");
    }
    let server = Server::start(sandbox.command("serve"));
    let key = expected["host_key"].as_str().unwrap();
    for (path, reply) in expected["routes"].as_object().unwrap() {
        let found = server.request(&format!("GET {path}"), &[&format!("Authorization: Bearer {key}")], "").json;
        assert!(includes(&found, reply), "{path}: {found}");
    }
    let seat = &expected["seat"];
    let found = Socket::open(&server, seat["code"].as_str().unwrap(), seat["token"].as_str().unwrap()).next();
    assert!(includes(&found, &seat["message"]), "{found}");
    assert!(sandbox.run("resume 2", "nino\nniño\n").out.contains("You won!"));
}
