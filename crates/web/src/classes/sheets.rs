//! A class as CSV.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::response::Response;
use quizzard_core::{Class, ClassGame, Marks};
use quizzard_store::Sheet;

use super::read;
use crate::app::{App, Host};
use crate::download::Kind;
use crate::failure::Failure;

pub(super) async fn pupils(State(app): State<Arc<App>>, _: Host, Path(id): Path<i64>) -> Result<Response, Failure> {
    read(&app, id, |_, class| Ok(download("pupils.csv", mark_book(class)))).await
}

pub(super) async fn missed(State(app): State<Arc<App>>, _: Host, Path(id): Path<i64>) -> Result<Response, Failure> {
    read(&app, id, |_, class| Ok(download("missed.csv", missed_entries(&class)))).await
}

/// A row for each pupil and a column for each game, as a teacher keeps marks.
fn mark_book(mut class: Class) -> Sheet {
    let heading = |ClassGame { played, title, room, game, .. }: &ClassGame| format!("{played} {title} ({room}/{game})");
    let games: Vec<_> = class.games.iter().map(heading).collect();
    let headings = ["name", "right", "asked", "percent"].into_iter().chain(games.iter().map(String::as_str));
    let mut sheet = Sheet::new(&headings.collect::<Vec<_>>());
    class.pupils.sort_by_cached_key(|pupil| pupil.name.to_lowercase());
    for pupil in class.pupils.iter().filter(|pupil| pupil.overall.asked > 0) {
        let cell = |share: &Option<Marks>| share.map(|share| share.percent.to_string()).unwrap_or_default();
        let cells: Vec<_> = pupil.shares.iter().map(cell).collect();
        let overall = [pupil.overall.right, pupil.overall.asked, pupil.overall.percent].map(|number| number as i64);
        sheet.row_with_more(&[&pupil.name], &overall, &cells.iter().map(String::as_str).collect::<Vec<_>>());
    }
    sheet
}

fn missed_entries(class: &Class) -> Sheet {
    let mut sheet = Sheet::new(&["text", "answer", "asked", "missed", "still missed by", "wrong answers"]);
    for entry in &class.missed {
        let wrong: Vec<_> = entry.wrong.iter().map(|wrong| format!("{} ({})", wrong.text, wrong.count)).collect();
        let numbers = [entry.asked, entry.missed, entry.still_missed].map(|number| number as i64);
        sheet.row_with_more(&[&entry.text, &entry.answer], &numbers, &[&wrong.join(" | ")]);
    }
    sheet
}

fn download(file_name: &'static str, sheet: Sheet) -> Response {
    Kind::Csv { file_name }.reply(sheet.finish())
}
