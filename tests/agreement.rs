//! One script gives one result through every front, in every game and with every option.

mod plans;

use quizzard_core::{Action, Game, Input, Options, Reply, Session, Stakes, View};
use quizzard_questions::Pack;
use serde_json::{Value, json};

use crate::support::Sandbox;
use crate::support::http::Server;
use crate::support::wasm::Engine;

const PACK: &str = "title: Both\nlanguage: de\nquestions:
  - {text: Road, answer: Straße, hint: Cars use it}
  - {text: Everest?, answer: '8.849', unit: m, difficulty: medium}
  - {text: Bear, answer: Bär, wrong: [Wolf], points: 30}
  - {text: Half of five?, answer: '2,5'}";

struct Script {
    game: Game,
    flags: &'static str,
    /// The same options, for the routes.
    fields: Value,
    /// What is typed in line mode, but for `next`, which is not. A stake starts with `$`.
    typed: &'static str,
    score: u64,
}

fn scripts() -> [Script; 10] {
    let script = |game, flags, fields, typed, score| Script { game, flags, fields, typed, score };
    [
        script(
            Game::Mixed,
            "--stakes balance",
            json!({"stakes": "balance"}),
            "s x X 7 ? str strasse next $999 $75 8 1 8848 8849 next a ! next ! next",
            269,
        ),
        script(Game::Hangman, "--hide-clue", json!({"hide_clue": true}), "? ? strasse next bar next", 100),
        script(Game::Hangman, "--survival", json!({"survival": true}), "x y strasse next ! next", 40),
        script(Game::Wagers, "", json!({}), "$25 $50 9000 8849 next $50 $10 30 25 next", 120),
        script(Game::Mixed, "--stakes none", json!({"stakes": "none"}), "strasse next 8849 next bar next 25 next", 60),
        script(Game::Estimate, "", json!({}), "lots ? 8.000 next 5 next", 140),
        script(Game::Choice, "", json!({}), "Fuchs bär next", 30),
        script(Game::Typed, "--lives 2", json!({"lives": 2}), "weg weg strasse next 8849 next ! next 2 3 next", 20),
        script(Game::Quiz, "", json!({}), "weg next 8849 next Bär next 2,5 next", 50),
        script(
            Game::Hangman,
            "--players Red,Blue",
            json!({"players": ["Red", "Blue"]}),
            "x strasse next bar next",
            110,
        ),
    ]
}

impl Script {
    fn options(&self) -> Options {
        let mut options = Options::default();
        options.stakes = self.fields["stakes"].as_str().map_or(Stakes::default(), |name| name.parse().unwrap());
        options.nudge = self.fields["nudge"].as_bool();
        options.hide_clue = self.fields["hide_clue"] == true;
        options.survival = self.fields["survival"] == true;
        options.lives = self.fields["lives"].as_u64().map(|lives| lives as u32);
        options.players = serde_json::from_value(self.fields["players"].clone()).unwrap_or_default();
        options
    }

    fn actions(&self) -> Vec<Action> {
        let has_board = self.game.modes()[0].input().has_board();
        let action = |word: &str| match word {
            "next" => Action::Next,
            "?" => Action::Hint,
            "!" => Action::GiveUp,
            _ if let Some(points) = word.strip_prefix('$') => Action::stake(points.parse().unwrap()),
            _ if has_board && word.chars().count() == 1 => Action::guess(word),
            _ => Action::solve(word),
        };
        self.typed.split(' ').map(action).collect()
    }
}

#[test]
fn every_game_that_a_pack_can_be_played_in_has_a_script() {
    // A sitting is dealt from a schedule, and has a test of its own.
    for game in Game::for_packs().filter(|&game| game != Game::Learn) {
        assert!(scripts().iter().any(|script| script.game == game), "{game}");
    }
}

#[test]
fn the_engine_line_mode_json_http_and_webassembly_agree() {
    let sandbox = Sandbox::with("both.yaml", PACK);
    let server = Server::start(sandbox.command("serve --pack both.yaml"));
    let mut exported = Engine::with(Pack::from_yaml(PACK).unwrap().entries());
    for script in scripts() {
        let entries = Pack::from_yaml(PACK).unwrap().entries().to_vec();
        let mut session = Session::new(script.game, entries, &script.options()).unwrap();
        let replies: Vec<Reply> =
            script.actions().into_iter().map(|action| Reply::new(session.apply(action), session.view())).collect();
        assert_eq!((session.view().score, session.view().summary.is_some()), (script.score, true), "{}", script.typed);
        let expected: Vec<Value> = replies.iter().map(|reply| json!(reply)).collect();

        let command = format!("play {} --pack both.yaml --in-order --no-save {}", script.game, script.flags);
        let mut client = sandbox.client(&command);
        assert_eq!(script.actions().iter().map(|action| client.send(json!(action))).collect::<Vec<_>>(), expected);

        let mut order = json!({"mode": script.game, "pack": "both", "in_order": true});
        order.as_object_mut().unwrap().extend(script.fields.as_object().unwrap().clone());
        exported.call(json!({"start": {"order": order, "seed": "0"}}));
        assert_eq!(script.actions().iter().map(|action| exported.act(json!(action))).collect::<Vec<_>>(), expected);

        let path = format!("{}/actions", server.game(order));
        assert_eq!(
            script.actions().iter().map(|action| server.post(&path, json!(action)).json).collect::<Vec<_>>(),
            expected
        );

        let lines = script.typed.split(' ').filter(|&word| word != "next").map(|word| word.replace('$', "") + "\n");
        let printed = sandbox.run(&command, lines.collect::<String>()).out;
        let mut rest = printed.as_str();
        for Reply { error, view, .. } in &replies {
            for text in error.iter().map(|error| error.message.clone()).chain(in_line_mode(view)) {
                rest = rest.split_once(&text).unwrap_or_else(|| panic!("{text:?} is not next in:\n{printed}")).1;
            }
        }
    }
}

/// What line mode must print of `view`, in order.
fn in_line_mode(view: &View) -> Vec<String> {
    let spaced = |mask: &String| mask.chars().map(String::from).collect::<Vec<_>>().join(" ");
    match (view.outcome, &view.mask, &view.chips) {
        (Some(_), ..) => {
            let closeness = view.result.line.map(|line| format!("Closeness: {}\n", line.closeness));
            let score = view
                .players
                .last()
                .map_or(format!("Score: {}\n", view.score), |last| format!("{} {}\n", last.name, last.score));
            closeness.into_iter().chain([score]).collect()
        }
        (None, Some(mask), _) => {
            let nudges =
                view.staking.nudges.iter().map(|nudge| format!("{} than {}\n", &nudge.go.to_string()[1..], nudge.text));
            nudges.chain([format!("Attempts left: {}\n[ {} ]", view.lives, spaced(mask))]).collect()
        }
        (None, None, Some(chips)) => vec![format!("Your chip ({}", chips[0])],
        (None, None, None) if view.summary.is_none() && view.question.input == Input::Number => {
            vec!["Your number:".into()]
        }
        (None, None, None) if view.summary.is_none() && !view.question.input.has_board() => view
            .question
            .choices
            .iter()
            .flatten()
            .map(|choice| format!(") {choice}\n"))
            .chain(["Your answer:".into()])
            .collect(),
        (None, None, None) if !view.players.is_empty() => vec!["Winner: Blue\n".into()],
        (None, None, None) if view.rounds == 1 => Vec::new(),
        (None, None, None) => vec![format!(": {}\n", view.score)],
    }
}

#[test]
fn a_sitting_of_learn_is_the_same_in_json_http_and_webassembly() {
    let pack = "{title: Pets, questions: [{text: dog, answer: chien}, {text: cat, answer: chat}]}";
    let sandbox = Sandbox::with("pets.yaml", pack);
    let server = Server::start(sandbox.command("serve --pack pets.yaml"));
    let typed = "next next chien next chien next chien next next chat next chta next ! next next";
    let actions = Script { game: Game::Learn, flags: "", fields: json!({}), typed, score: 0 }.actions();

    let mut client = sandbox.client("learn pets.yaml");
    let expected = Vec::from_iter(actions.iter().map(|action| client.send(json!(action))));
    let mut modes = Vec::from_iter(expected.iter().map(|reply| reply["view"]["mode"].as_str().unwrap()));
    modes.dedup();
    assert_eq!(modes, ["card", "choice", "typed", "card", "choice", "typed", "hangman", "typed"]);

    let order = json!({"mode": "learn", "pack": "pets", "date": "2026-03-01"});
    let mut exported = Engine::with(Pack::from_yaml(pack).unwrap().entries());
    exported.call(json!({"start": {"order": order, "seed": "0"}}));
    assert_eq!(Vec::from_iter(actions.iter().map(|action| exported.act(json!(action)))), expected);
    let path = format!("{}/actions", server.game(order));
    assert_eq!(Vec::from_iter(actions.iter().map(|action| server.post(&path, json!(action)).json)), expected);
}
