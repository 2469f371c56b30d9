//! The daily game, best runs, and what else is for one player, in the terminal and over HTTP.

use serde_json::{Value, json};

use crate::support::Sandbox;
use crate::support::http::Server;

const GIVING_UP: &str = "!\n!\n!\n!\n!\n";

fn answers(printed: &str) -> Vec<&str> {
    printed
        .lines()
        .filter_map(|line| line.strip_prefix("The word was: ").or(line.strip_prefix("The answer was: ")))
        .collect()
}

#[test]
fn a_date_has_one_game_on_every_front_whatever_the_history() {
    let (fresh, seasoned) = (Sandbox::new(), Sandbox::new());
    seasoned.run("daily --date 2027-03-01", GIVING_UP);
    let printed = fresh.run("daily --date 2027-03-01", GIVING_UP).out;
    assert_eq!(answers(&printed).len(), 5);
    assert_eq!(answers(&printed), answers(&seasoned.run("daily --date 2027-03-01", GIVING_UP).out));
    assert_ne!(answers(&printed), answers(&fresh.run("daily --date 2027-03-02", GIVING_UP).out));

    let server = Server::start(fresh.command("serve --accents strict"));
    let path = server.game(json!({"mode": "daily", "date": "2027-03-01", "lives": 99})) + "/actions";
    let mut last = Value::Null;
    for answer in answers(&printed) {
        assert_eq!(server.post(&path, json!({"action": "solve", "text": answer})).json["result"], "hit");
        last = server.post(&path, json!({"action": "next"})).json;
    }
    assert_eq!(last["share"]["lines"], json!(["Quizzard 2027-03-01", "⭐⭐⭐⭐⭐", "380 points, a streak of 1 day"]));
}

#[test]
fn only_the_first_try_counts_and_leaving_it_does_not_start_it_again() {
    let sandbox = Sandbox::new();
    let play = |date: &str, typed: &str| sandbox.run(&format!("daily --date {date}"), typed).out;
    assert!(
        play("2020-02-28", GIVING_UP)
            .ends_with("To share:\nQuizzard 2020-02-28\n❌❌❌❌❌\n0 points, a streak of 1 day\n")
    );
    play("2020-02-29", "!\n!\n");
    let continued = play("2020-02-29", "!\n!\n!\n");
    assert!(continued.starts_with("Round 3 of 5") && continued.ends_with("a streak of 2 days\n"), "{continued}");

    let known = answers(&play("2020-02-29", GIVING_UP)).join("\n") + "\n";
    let replayed = play("2020-02-29", &known);
    assert!(replayed.contains("Final score: 380") && replayed.contains("That was practice"), "{replayed}");
    assert!(replayed.ends_with("❌❌❌❌❌\n0 points, a streak of 2 days\n"));

    assert!(play("2020-03-02", GIVING_UP).ends_with("a streak of 1 day\n"));
    assert_eq!(sandbox.run("stats --json", "").json()["daily"], json!({"days": 3, "streak": 0, "best_streak": 2}));
    sandbox.run("daily", GIVING_UP);
    assert_eq!(sandbox.run("stats --json", "").json()["daily"]["streak"], 1);
}

#[test]
fn a_replay_changes_neither_the_stats_nor_the_review() {
    let sandbox = Sandbox::new();
    let history = || ["stats --json", "stats --csv"].map(|command| sandbox.run(command, "").out);
    let known = answers(&sandbox.run("daily --date 2020-02-28", GIVING_UP).out).join("\n") + "\n";
    let before = history();
    for typed in [&known, GIVING_UP, "!\n"] {
        sandbox.run("daily --date 2020-02-28", typed);
    }
    sandbox.run("resume", GIVING_UP);
    assert_eq!(history(), before);
    assert_eq!(sandbox.run("stats --json", "").json()["rounds"], 5);
    assert_eq!(answers(&sandbox.run("play --review", GIVING_UP).out).len(), 5);
}

#[test]
fn a_browsers_streak_goes_by_its_own_date_and_its_replays_are_practice() {
    let sandbox = Sandbox::new();
    let server = Server::start(sandbox.command("serve"));
    let cookie = format!("Cookie: quizzard_browser={}", "a".repeat(32));
    let stats_on = |date: &str| server.request(&format!("GET /api/stats?date={date}"), &[&cookie], "");
    for date in ["2020-02-28", "2020-02-29", "2020-02-29"] {
        let game = server.request("POST /api/games", &[&cookie], json!({"mode": "daily", "date": date})).json;
        let path = format!("/api/games/{}/actions", game["id"].as_str().unwrap());
        for action in ["give_up", "next"].repeat(5) {
            assert_eq!(server.post(&path, json!({"action": action})).status, 200);
        }
    }
    assert_eq!(stats_on("2020-02-29").json["rounds"], 10);
    for (date, streak) in
        [("2020-02-26", 0), ("2020-02-28", 2), ("2020-02-29", 2), ("2020-03-01", 2), ("2020-03-02", 0)]
    {
        assert_eq!(stats_on(date).json["daily"]["streak"], streak, "{date}");
    }
    let refused = stats_on("2020-02-30");
    assert!(refused.status == 400 && refused.json["error"]["message"].is_string(), "{}", refused.text);
}

#[test]
fn a_date_that_is_none_is_a_usage_error() {
    for date in ["2026-02-30", "25-12-26", "today"] {
        let run = Sandbox::new().run(&format!("daily --date {date}"), "");
        assert!(run.status == Some(2) && run.err.contains("2026-12-25"), "{}", run.err);
    }
}

#[test]
fn a_best_run_or_score_is_kept_apart_from_those_with_other_options() {
    let sandbox = Sandbox::with("p.yaml", "words: [ant, bee, cow]");
    let play = |flags: &str, typed: &str| sandbox.run(&format!("play --pack p.yaml --in-order {flags}"), typed).out;
    assert!(play("--survival", "ant\n!\n").ends_with("Run: 1\n"));
    let longer = play("--survival", "x\ny\nz\nq\nj\nant\nbee\n!\n");
    assert!(longer.starts_with("Run to beat: 1\n") && longer.ends_with("Run: 2\nA new best run! The old one was 1.\n"));
    play("", "!\n!\n!\n");
    assert!(!play("--stakes none", "ant\n!\n!\n").contains("best"));
    assert!(sandbox.run("stats", "").out.contains("Hangman (survival), 6 lives: a run of 2"));
}

#[test]
fn a_browser_has_its_own_review_stats_and_evil_hangman() {
    let sandbox = Sandbox::with("p.yaml", "words: [ant]");
    let server = Server::start(sandbox.command("serve --pack p.yaml"));
    let cookie = format!("Cookie: quizzard_browser={}", "a".repeat(32));
    let start = |order: Value| server.request("POST /api/games", &[&cookie], order);
    let act = |game: &Value, action: Value| {
        server.post(&format!("/api/games/{}/actions", game["id"].as_str().unwrap()), action).json
    };

    assert!(start(json!({"review": true})).text.contains("nothing to review"));
    act(&start(json!({"pack": "p"})).json, json!({"action": "give_up"}));
    assert_eq!(start(json!({"review": true})).json["view"]["mask"], "___");
    assert_eq!(server.post("/api/games", json!({"review": true})).status, 400);
    assert_eq!(server.request("GET /api/stats", &[&cookie], "").json["most_missed"][0]["answer"], "ant");
    assert_eq!(server.get("/api/stats").json["rounds"], 0);

    let evil = start(json!({"evil": true})).json;
    assert_eq!(act(&evil, json!({"action": "guess", "text": "o"}))["result"], "miss");

    let daily = start(json!({"mode": "daily"}));
    let again = start(json!({"mode": "daily"}));
    assert_eq!((daily.status, again.status, &again.json["id"]), (201, 200, &daily.json["id"]));
}

#[test]
fn the_par_is_the_same_on_every_front_and_a_perfect_game_beats_it() {
    let sandbox = Sandbox::new();
    let printed = sandbox.run("daily --date 2027-03-01", GIVING_UP).out;
    let server = Server::start(sandbox.command("serve"));
    let par = server.post("/api/games", json!({"mode": "daily", "date": "2027-03-01"})).json["par"].as_u64().unwrap();
    assert!((150..380).contains(&par) && printed.contains(&format!("The computer scored {par}.")), "{printed}");
    let perfect = Sandbox::new().run("daily --date 2027-03-01", answers(&printed).join("\n") + "\n").out;
    assert!(perfect.contains("You beat the computer"), "{perfect}");
    assert!(server.post("/api/games", json!({"pack": "animals"})).json["par"].is_null());
}

#[test]
fn the_built_in_topics_hide_their_clues_unless_asked_to_show_them() {
    let sandbox = Sandbox::with("own.yaml", "- {text: It purrs, answer: cat}");
    let server = Server::start(sandbox.command("serve --pack own.yaml"));
    let has_clue = |order| server.post("/api/games", order).json["view"]["text"].is_string();
    assert!(!has_clue(json!({"mode": "hangman", "pack": "animals"})));
    assert!(has_clue(json!({"mode": "hangman", "pack": "animals", "hide_clue": false})));
    assert!(has_clue(json!({"mode": "hangman", "pack": "first-words"})) && has_clue(json!({"pack": "own"})));
    for (flag, is_hidden) in [("", true), ("--show-clue", false)] {
        let printed = sandbox.run(&format!("play hangman --pack animals --rounds 1 {flag}"), "!\n").out;
        assert_eq!(printed.contains("The clue is hidden"), is_hidden, "{printed}");
    }
}
