//! A class as CSV.

use axum::extract::Path;
use quizzard_core::{Class, ClassGame, Marks};
use quizzard_store::Sheet;

use super::read;
use crate::{App, HttpResult, Kind};

pub(super) async fn pupils(app: App, Path(id): Path<i64>) -> HttpResult {
    read(&app, id, |class, _| Ok(Kind::Csv { file_name: "pupils.csv" }.reply(mark_book(class).finish()))).await
}

pub(super) async fn missed(app: App, Path(id): Path<i64>) -> HttpResult {
    read(&app, id, |class, _| Ok(Kind::Csv { file_name: "missed.csv" }.reply(missed_entries(&class).finish()))).await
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
