//! A server whose store is busy, full, deleted or restored.

use std::fs;

use serde_json::{Value, json};

use super::{KEY, QUIZ, act, fetch, host, join, room, start};
use crate::support::Sandbox;
use crate::support::http::{Server, Socket};

fn guess(text: &str) -> Value {
    json!({"action": "guess", "text": text})
}

fn is_unsaved(message: &Value) -> bool {
    message["warning"]["code"] == "unsaved"
}

/// A room's code, and the sockets of its host and its player, in the first round.
fn playing(server: &Server) -> (String, Socket, Socket) {
    let code = room(server, json!({"lives": 999, "classic": true}));
    let player = Socket::open(server, &code, &join(server, &code, "Ada"));
    let mut teacher = Socket::open(server, &code, "secret");
    teacher.ask(act("start"));
    (code, teacher, player)
}

#[test]
fn reads_are_answered_while_another_process_has_the_write_lock_and_a_guess_waits_for_it() {
    let sandbox = Sandbox::with("quiz.csv", QUIZ);
    let server = start(sandbox.command("serve --pack quiz.csv"));
    let game = server.game(json!({"pack": "animals"}));
    let (code, _teacher, mut player) = playing(&server);

    let other = sandbox.store();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    player.post(&guess("z"));
    let reads = [server.get(&game), server.request("GET /api/host", &[KEY], ""), fetch(&server, &code, "report.csv")];
    assert_eq!(reads.map(|reply| reply.status), [200; 3]);
    other.execute_batch("COMMIT").unwrap();
    // Had the reads queued behind the guess, it would have given up on the lock before they came.
    assert!(!is_unsaved(&player.until(|message| message["result"] == "hit")));
}

#[test]
fn a_room_that_cannot_be_stored_plays_on_says_so_and_catches_up() {
    let sandbox = Sandbox::new();
    let server = host(&sandbox);
    let (code, mut teacher, mut player) = playing(&server);
    let other = sandbox.store();
    other
        .execute_batch("CREATE TRIGGER full BEFORE INSERT ON steps BEGIN SELECT RAISE(ROLLBACK, 'full'); END")
        .unwrap();

    let reply = player.ask(guess("z"));
    assert!(is_unsaved(&reply) && reply["result"] == "hit", "{reply}");
    assert!(is_unsaved(&teacher.until(is_unsaved)));
    join(&server, &code, "Bo");
    player.ask(json!({"action": "solve", "text": "zebre"}));
    let report = fetch(&server, &code, "report").json;
    assert_eq!(report["rounds"][0]["results"][0]["outcome"], "won");

    other.execute_batch("DROP TRIGGER full").unwrap();
    assert_eq!(player.until(|message| !is_unsaved(message))["room"]["phase"], "closed");
    drop(server);
    assert_eq!(fetch(&host(&sandbox), &code, "report").json, report);
}

#[cfg(unix)]
#[test]
fn a_server_survives_its_file_size_limit() {
    let sandbox = Sandbox::with("quiz.csv", QUIZ);
    let mut command = std::process::Command::new("sh");
    command.args(["-c", r#"ulimit -f 800; exec "$0" host quiz.csv "$@""#, crate::support::BINARY]);
    command.current_dir(sandbox.path("")).env("QUIZZARD_HOME", "home").stdout(std::process::Stdio::piped());
    command.stderr(std::process::Stdio::null());
    let server = start(command);
    let (_, mut teacher, mut player) = playing(&server);
    let fill = |_| is_unsaved(&teacher.ask(json!({"action": "allow_name", "name": "🦊".repeat(24)})));
    assert!((0..20_000).any(fill));
    assert_eq!(player.ask(guess("z"))["result"], "hit");
}

#[cfg(unix)]
#[test]
fn a_store_deleted_during_play_is_noticed() {
    let sandbox = Sandbox::new();
    let server = host(&sandbox);
    let (_, _teacher, mut player) = playing(&server);
    let mut terminal = sandbox.client("play --word cat");
    fs::remove_dir_all(sandbox.path("home")).unwrap();

    assert!(is_unsaved(&player.ask(guess("z"))));
    assert_eq!(terminal.send(guess("c"))["result"], "hit");
    drop(terminal.child.stdin.take());
    let warning = std::io::read_to_string(terminal.child.stderr.take().unwrap()).unwrap();
    assert!(warning.contains("without saving") && warning.contains("deleted"), "{warning}");
}

#[test]
fn a_backup_is_made_and_restored_under_a_running_server() {
    let sandbox = Sandbox::new();
    let server = host(&sandbox);
    let code = room(&server, json!({}));
    let token = join(&server, &code, "Ada");
    let mut player = Socket::open(&server, &code, &token);
    Socket::open(&server, &code, "secret").ask(act("start"));
    player.ask(guess("z"));
    assert_eq!(sandbox.run("backup copy.db", "").status, Some(0));
    player.ask(guess("b"));
    let refused = sandbox.run("restore copy.db --force", "");
    assert!(refused.status == Some(1) && refused.err.contains("under way"), "{}", refused.err);
    assert_eq!(player.ask(guess("e"))["result"], "hit");
    Socket::open(&server, &code, "secret").ask(act("end"));
    assert_eq!(sandbox.run("restore copy.db --force", "").status, Some(0));

    assert_eq!(player.until(|_| false), Value::Null);
    let reply = Socket::open(&server, &code, &token).ask(guess("r"));
    assert!(reply["view"]["mask"] == "z__r_" && !is_unsaved(&reply), "{reply}");
}
