//! One script gives one result through every front.

use quizzard_core::{Action, Game, Options, Reply, Session};
use quizzard_questions::Pack;
use serde_json::{Value, json};

use crate::support::Sandbox;
use crate::support::http::Server;

const PACK: &str = "title: Both\nlanguage: de\nquestions:
  - {text: Road, answer: Straße, hint: Cars use it}
  - {text: Everest?, answer: '8,849', unit: m, difficulty: medium}
  - {text: Bear, answer: Bär}";

/// Each action, and what is typed for it in line mode, which moves on by itself.
fn script() -> Vec<(Action, Option<&'static str>)> {
    let typed = |line: &'static str| match line {
        "next" => (Action::Next, None),
        "?" => (Action::Hint, Some(line)),
        "!" => (Action::GiveUp, Some(line)),
        "999" | "75" => (Action::stake(line.parse().unwrap()), Some(line)),
        _ if line.chars().count() == 1 => (Action::guess(line), Some(line)),
        _ => (Action::solve(line), Some(line)),
    };
    "s x X 7 ? str strasse next 999 75 8 1 8848 8849 next a ! next".split(' ').map(typed).collect()
}

#[test]
fn the_engine_line_mode_json_and_http_agree() {
    let mut session =
        Session::new(Game::Mixed, Pack::from_yaml(PACK).unwrap().entries().to_vec(), &Options::default()).unwrap();
    let replies: Vec<Reply> =
        script().into_iter().map(|(action, _)| Reply::new(session.apply(action), session.view())).collect();
    assert_eq!(session.view().score, 269);
    let expected: Vec<Value> = replies.iter().map(|reply| json!(reply)).collect();

    let sandbox = Sandbox::with("both.yaml", PACK);
    let mut client = sandbox.client("play --pack both.yaml --in-order");
    assert_eq!(script().iter().map(|(action, _)| client.send(json!(action))).collect::<Vec<_>>(), expected);

    let server = Server::start(sandbox.command("serve --pack both.yaml"));
    let actions = format!("{}/actions", server.game(json!({"mode": "mixed", "pack": "both", "in_order": true})));
    assert_eq!(
        script().iter().map(|(action, _)| server.post(&actions, json!(action)).json).collect::<Vec<_>>(),
        expected
    );

    let input: String = script().iter().filter_map(|(_, line)| Some(format!("{}\n", (*line)?))).collect();
    let printed = sandbox.run("play --pack both.yaml --in-order", input).out;
    let mut rest = printed.as_str();
    for Reply { error, view, .. } in &replies {
        let shown = match (view.outcome, &view.mask) {
            (Some(_), _) => format!("Score: {}\n", view.score),
            (None, Some(mask)) => format!(
                "Attempts left: {}\n[ {} ]",
                view.lives,
                mask.chars().map(String::from).collect::<Vec<_>>().join(" ")
            ),
            (None, None) => format!(": {}\n", view.score),
        };
        for text in error.iter().map(|error| &error.message).chain([&shown]) {
            rest = rest.split_once(text.as_str()).unwrap_or_else(|| panic!("{text:?} is not next in:\n{printed}")).1;
        }
    }
}
