//! `backup` and `restore`.

use std::fs;

use serde_json::Value;

use crate::support::Sandbox;

fn rounds(sandbox: &Sandbox) -> Value {
    sandbox.run("stats --json", "").json()["rounds"].clone()
}

fn lose_a_round(sandbox: &Sandbox) {
    sandbox.run("play --pack animals --rounds 1", "!\n");
}

fn refuses(sandbox: &Sandbox, args: &str, words: &str) {
    let run = sandbox.run(args, "");
    assert!(run.status == Some(1) && run.err.contains(words), "{args}: {}", run.err);
}

#[test]
fn a_backup_brings_history_and_packs_to_a_new_machine() {
    let old = Sandbox::with("home/packs/term 1/wörter.yaml", "[cat]");
    lose_a_round(&old);
    assert_eq!(old.run("backup copy.db", "").status, Some(0));

    let new = Sandbox::with("copy.db", fs::read(old.path("copy.db")).unwrap());
    assert_eq!(new.run("restore copy.db", "").status, Some(0));
    assert_eq!(rounds(&new), 1);
    assert_eq!(fs::read_to_string(new.path("home/packs/term 1/wörter.yaml")).unwrap(), "[cat]");
}

#[test]
fn nothing_is_replaced_unasked_and_what_is_replaced_can_be_had_back() {
    let sandbox = Sandbox::new();
    refuses(&sandbox, "backup copy.db", "nothing to back up");
    sandbox.write("home/packs/mine.yaml", "[cat]");
    lose_a_round(&sandbox);
    sandbox.run("backup copy.db", "");
    lose_a_round(&sandbox);
    sandbox.write("home/packs/mine.yaml", "[dog]");
    refuses(&sandbox, "backup copy.db", "already exists");
    refuses(&sandbox, "backup missing/copy.db", "missing/copy.db");
    refuses(&sandbox, "restore copy.db", "--force");

    let state = || (rounds(&sandbox), fs::read_to_string(sandbox.path("home/packs/mine.yaml")).unwrap());
    assert!(sandbox.run("restore copy.db --force", "").err.contains("before-restore-1.db"));
    assert_eq!(state(), (1.into(), "[cat]".into()));
    sandbox.run("restore home/before-restore-1.db --force", "");
    assert_eq!(state(), (2.into(), "[dog]".into()));
}

#[test]
fn a_file_that_is_no_whole_backup_changes_nothing() {
    let sandbox = Sandbox::new();
    lose_a_round(&sandbox);
    sandbox.run("backup copy.db", "");
    let whole = fs::read(sandbox.path("copy.db")).unwrap();
    for bytes in [&b""[..], b"notes", &whole[..whole.len() / 2]] {
        sandbox.write("bad.db", bytes);
        refuses(&sandbox, "restore bad.db --force", "not a Quizzard backup");
    }
    let copy = rusqlite::Connection::open(sandbox.path("copy.db")).unwrap();
    copy.execute_batch("INSERT INTO pack_files VALUES ('../../escaped', x'00')").unwrap();
    refuses(&sandbox, "restore copy.db --force", "not a Quizzard backup");
    copy.execute_batch("PRAGMA user_version = 99").unwrap();
    refuses(&sandbox, "restore copy.db --force", "newer version");
    assert_eq!(rounds(&sandbox), 1);
}

#[test]
fn a_copy_of_an_old_store_replaces_a_corrupt_one() {
    let sandbox = Sandbox::with("home/quizzard.db", b"not a database".repeat(99));
    sandbox.write("old.db", include_bytes!("fixtures/store-v1.db"));
    refuses(&sandbox, "restore old.db", "--force");
    assert_eq!(sandbox.run("restore old.db --force", "").status, Some(0));
    assert_eq!(sandbox.run("resume --list", "").out.lines().count(), 4);
    assert_eq!(fs::read(sandbox.path("old.db")).unwrap(), include_bytes!("fixtures/store-v1.db"));
    assert!(fs::read(sandbox.path("home/before-restore-1.db")).unwrap().starts_with(b"not a database"));
}

#[test]
fn the_refusal_names_the_packs_that_would_be_replaced_and_those_that_would_stay() {
    let sandbox = Sandbox::with("home/packs/edited.yaml", "[cat]");
    sandbox.write("home/packs/same.yaml", "[cow]");
    sandbox.run("backup copy.db", "");
    sandbox.write("home/packs/edited.yaml", "[dog]");
    sandbox.write("home/packs/later.yaml", "[hen]");
    refuses(&sandbox, "restore copy.db", "the backup's versions: edited.yaml\n");
    refuses(&sandbox, "restore copy.db", "stay as they are: later.yaml\n");
}

#[test]
fn a_restore_that_fails_among_the_packs_changes_nothing() {
    let sandbox = Sandbox::with("home/packs/a.yaml", "[cat]");
    sandbox.run("backup copy.db", "");
    let copy = rusqlite::Connection::open(sandbox.path("copy.db")).unwrap();
    copy.execute_batch("INSERT INTO pack_files VALUES ('term', x'00')").unwrap();
    sandbox.write("home/packs/a.yaml", "[dog]");
    sandbox.write("home/packs/term/b.yaml", "[hen]");
    lose_a_round(&sandbox);
    refuses(&sandbox, "restore copy.db --force", "term");
    assert_eq!(fs::read_to_string(sandbox.path("home/packs/a.yaml")).unwrap(), "[dog]");
    assert!(rounds(&sandbox) == 1 && !sandbox.path("home/before-restore-1.db").exists());
}

#[test]
fn any_command_clears_what_an_earlier_release_left_and_nothing_else() {
    let sandbox = Sandbox::with("home/.tmpAb12Cd/quizzard.db", "names");
    sandbox.write("home/.tmpEf34Gh", include_bytes!("fixtures/store-v1.db"));
    sandbox.write("home/.tmpTheirs/notes.txt", "not ours");
    sandbox.run("schema", "");
    let left: Vec<_> = fs::read_dir(sandbox.path("home")).unwrap().map(|file| file.unwrap().file_name()).collect();
    assert_eq!(left, [".tmpTheirs"]);
}
