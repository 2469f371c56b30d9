//! What the library shows of text that a release saved.

use quizzard_core::{Action, Entry, Game, Options, Room, Session, Stakes};
use serde_json::{Value, json};

/// `saved` is an `entry`, a `session`'s deal and steps, or a `room`'s events.
pub(super) fn shown(kind: &str, saved: &[&str]) -> Vec<Value> {
    match kind {
        "entry" => entry(Entry::restore(saved[0]).unwrap()),
        "session" => session_after_each_step(saved[0], &saved[1..]),
        "room" => room(&Room::restore(saved).unwrap()),
        _ => panic!("cannot restore a {kind}"),
    }
}

/// Its parts, and the view of a round that gives it up.
fn entry(entry: Entry) -> Vec<Value> {
    let details = entry.details();
    let parts = json!({
        "identity": entry.identity(),
        "cut": entry.cells().collect::<Vec<_>>(),
        "hint": details.hint,
        "accept": details.accept,
        "difficulty": details.difficulty,
        "pack": details.pack,
    });
    let mut options = Options::default();
    options.stakes = Stakes::Balance;
    let mut session = Session::new(Game::Mixed, [entry], &options).unwrap();
    session.apply(Action::GiveUp).unwrap();
    vec![parts, json!(session.view())]
}

fn session_after_each_step(deal: &str, steps: &[&str]) -> Vec<Value> {
    (0..=steps.len()).map(|taken| json!(Session::restore(deal, &steps[..taken]).unwrap().view())).collect()
}

fn room(room: &Room) -> Vec<Value> {
    let (joined, _) = room.counts();
    let seat =
        |player| json!({"room": room.overview(Some(player)), "view": room.view(player), "step": room.moves(player)});
    [json!(room.report()), json!(room.overview(None))].into_iter().chain((0..joined).map(seat)).collect()
}
