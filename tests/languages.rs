//! The language that a pack is played in, by its file and the flags.

use serde_json::json;

use crate::support::Sandbox;
use crate::support::http::Server;

#[test]
fn a_list_with_no_language_takes_one_for_each_script() {
    let sandbox = Sandbox::with("p.yaml", "[вода, cat, їжак]");
    let mut client = sandbox.client("play --pack p.yaml --in-order");
    assert_eq!(client.view["language"], "uk");
    client.send(json!({"action": "give_up"}));
    assert_eq!(client.send(json!({"action": "next"}))["view"]["language"], "en");
}

#[test]
fn the_solver_reads_a_board_in_the_language_of_its_words() {
    let sandbox = Sandbox::with("w.txt", "кіт\nїжак\nєнот\n");
    assert_eq!(sandbox.run("solve к_т --words w.txt --json", "").json()["guess"], "і");
}

#[test]
fn a_language_that_fits_no_answer_is_dropped_with_a_warning() {
    let sandbox = Sandbox::with("p.yaml", "title: T\nlanguage: en\nwords: [кіт, їжак]");
    let played = sandbox.run("play --pack p.yaml --in-order", "кіт\n");
    assert!(
        played.err.contains("seem to be in `uk`") && played.out.contains("Score: 60"),
        "{}{}",
        played.err,
        played.out
    );
    let checked = sandbox.run("check p.yaml", "");
    assert!(checked.err.contains("p.yaml:2:11: warning[wrong_language]"), "{}", checked.err);
    assert_eq!(checked.status, Some(0));
}

#[test]
fn a_code_is_corrected_or_questioned_in_a_file_and_in_the_flag() {
    let sandbox = Sandbox::with("p.yaml", "language: spa\nwords: [año]");
    assert_eq!(sandbox.client("play --pack p.yaml").view["language"], "es");
    assert_eq!(sandbox.client("play --pack p.yaml --language cz").view["language"], "cs");
    sandbox.write("q.yaml", "language: se\nwords: [år]");
    for args in ["check q.yaml", "check p.yaml --language se", "play --pack q.yaml", "play --word år --language se"] {
        assert!(sandbox.run(args, "").err.contains("`sv`"), "{args}");
    }
}

#[test]
fn the_language_flag_chooses_built_in_packs_and_never_respells_one() {
    let sandbox = Sandbox::new();
    let first = |flags: &str| sandbox.client(&format!("play --in-order --no-save {flags}")).view.clone();
    assert_eq!(first("--language fr"), first("hangman --pack all-fr"));
    assert_eq!(first("--language pt-BR"), first("hangman --pack all-pt"));
    assert_eq!(first("--pack animals --language fr"), first("--pack animals"));
    let missing = sandbox.run("play --language hu", "");
    assert!(missing.status == Some(1) && missing.err.contains("de, el, en, es"), "{}", missing.err);
}

#[test]
fn a_server_s_accents_apply_to_built_in_packs_unless_a_request_has_its_own() {
    let sandbox = Sandbox::new();
    let server = Server::start(sandbox.command("serve --accents strict"));
    let has_accented_keys = |order| server.get(&server.game(order)).json["view"]["keys"].to_string().contains('é');
    assert!(has_accented_keys(json!({"pack": "fr-food"})));
    assert!(!has_accented_keys(json!({"pack": "fr-food", "accents": "lenient"})));
}
