//! A room's report and standings. Reading them leaves the room as it is, whichever server has it.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::Ordering;

use axum::extract::Query;
use quizzard_core::{ClosedRound, Outcome, Room};
use quizzard_store::Sheet;
use quizzard_web::{Failure, HttpResult, Kind, to_json};
use serde::Deserialize;

use super::{Hosting, WithHosting};
use crate::live::{Code, no_such_room};
use crate::streaming;

/// Programs read the columns by position, so a new column goes at the end.
const COLUMNS: [&str; 15] = [
    "name",
    "text",
    "answer",
    "outcome",
    "game",
    "round",
    "points",
    "score",
    "misses",
    "seconds",
    "players who lost it",
    "correction",
    "fresh start",
    "accepted by the host",
    "given",
];

#[derive(Deserialize)]
pub(super) struct WhichGame {
    game: Option<usize>,
}

pub(super) async fn json(hosting: WithHosting, code: Code, Query(WhichGame { game }): Query<WhichGame>) -> HttpResult {
    let write = move |room: &Room, out: &mut dyn Write| {
        let (games, played) = room.games_in_report();
        let (standings, teams) = (to_json(&room.standings_in(game)), to_json(&room.teams_in(game)));
        write!(out, r#"{{"games":{games},"played":{played},"standings":{standings},"teams":{teams},"rounds":["#)?;
        for (index, closed) in room.closed_rounds(game).enumerate() {
            write!(out, "{}{}", if index == 0 { "" } else { "," }, to_json(&closed))?;
        }
        write!(out, "]}}")
    };
    send(&hosting, code, Kind::Json, write).await
}

pub(super) async fn csv(hosting: WithHosting, code: Code) -> HttpResult {
    let write = |room: &Room, out: &mut dyn Write| {
        let mut sheet = Sheet::new(&COLUMNS);
        for closed in room.closed_rounds(None) {
            add_rows(&mut sheet, &closed);
            out.write_all(&sheet.take_rows())?;
        }
        out.write_all(&sheet.take_rows())
    };
    send(&hosting, code, Kind::Csv { file_name: "report.csv" }, write).await
}

fn add_rows(sheet: &mut Sheet, closed: &ClosedRound) {
    for result in &closed.results {
        let outcome = match result.outcome {
            _ if closed.void => "void",
            Outcome::Won => "won",
            Outcome::Lost => "lost",
        };
        let numbers = [
            closed.game as i64,
            closed.round as i64,
            result.points,
            result.score as i64,
            result.misses as i64,
            result.seconds as i64,
            closed.lost as i64,
            result.correction,
            result.fresh_start as i64,
            i64::from(result.accepted) - i64::from(result.rejected),
        ];
        let given = result.given.as_deref().unwrap_or_default();
        sheet.row_with_more(&[&result.name, &closed.text, &closed.answer, outcome], &numbers, &[given]);
    }
}

pub(super) async fn standings(
    hosting: WithHosting,
    code: Code,
    Query(WhichGame { game }): Query<WhichGame>,
) -> HttpResult {
    let write = move |room: &Room, out: &mut dyn Write| {
        let teams = room.teams_in(game);
        let team_columns = if teams.is_empty() { &[][..] } else { &["team", "team place", "team score"] };
        let mut sheet = Sheet::new(&[&["place", "name", "score", "total"], team_columns].concat());
        let written = |place: Option<usize>| place.map(|place| place.to_string()).unwrap_or_default();
        for standing in room.standings_in(game) {
            let team = teams.iter().find(|team| Some(team.name.as_str()) == standing.team);
            let cells = team.map(|team| [team.name.clone(), written(team.place), team.score.to_string()]);
            let cells = cells.unwrap_or_default();
            sheet.row_with_more(
                &[&written(standing.place), standing.name],
                &[standing.score as i64, standing.total as i64],
                &cells.each_ref().map(String::as_str)[..team_columns.len()],
            );
        }
        out.write_all(&sheet.take_rows())
    };
    send(&hosting, code, Kind::Csv { file_name: "standings.csv" }, write).await
}

async fn send(
    hosting: &Hosting,
    code: Code,
    kind: Kind,
    write: impl Fn(&Room, &mut dyn Write) -> io::Result<()> + Send + 'static,
) -> HttpResult {
    let turn = Arc::clone(&hosting.reports).acquire_owned().await.map_err(|_| Failure::unavailable())?;
    let room = snapshot(hosting, code).await?;
    streaming::stream(kind, move |out| {
        let _held_to_the_end = &turn;
        write(&room, out)
    })
    .await
}

/// The room as the store has it, unless this server knows that the store is behind.
async fn snapshot(hosting: &Hosting, code: Code) -> Result<Room, Failure> {
    if hosting.any_room_unsaved.load(Ordering::SeqCst) {
        let code = code.clone();
        let live = hosting.clerk.ask(move |in_play| Some(in_play.rooms.by_code.get(&code)?.room().clone()));
        if let Some(room) = live.await? {
            return Ok(room);
        }
    }
    hosting.app.read_slow(move |store| Ok(store.load_room(&code.0)?.ok_or_else(no_such_room)?.room)).await
}
