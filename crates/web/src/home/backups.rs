//! Backups, to and from the browser, and the copies that restores have kept.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use axum::Router;
use axum::body::Body;
use axum::extract::{self, RawQuery};
use axum::routing::{get, post};
use quizzard_messages::message;
use quizzard_store::{BackupError, KeptCopy, Restored, Scratch};
use serde_json::json;

use super::{in_folder, unwritable, upload};
use crate::{App, Failure, HttpResult, Kind, reply};

const LARGEST_BACKUP: usize = 2 << 30;
const FILE: &str = "backup.db";

pub(super) fn routes() -> Router<App> {
    Router::new()
        .route("/api/home/backup", get(download).post(restore_upload))
        .route("/api/home/copies", get(list_copies))
        .route("/api/home/copies/{number}", post(restore_copy).delete(delete_copy))
}

/// Runs `work` on the data folder, while nothing else works on its packs.
async fn in_data_folder<T: Send + 'static>(
    app: &App,
    work: impl FnOnce(&Path) -> Result<T, Failure> + Send + 'static,
) -> Result<T, Failure> {
    in_folder(app, |packs| work(&packs.path.with_file_name(""))).await
}

fn failed(error: BackupError) -> Failure {
    let code = match error {
        BackupError::NotABackup(_) => return Failure::bad_request(message!("home-not-a-backup")),
        BackupError::InPlay => "in_play",
        _ => "unwritable",
    };
    Failure::conflict(code, message!("home-backup-failed", cause = error.to_string()))
}

async fn download(app: App) -> HttpResult {
    let made = in_data_folder(&app, |data| {
        let scratch = Scratch::new(data).map_err(unwritable)?;
        quizzard_store::back_up(data, &scratch.file(FILE)).map_err(failed).map(|()| scratch)
    });
    let scratch = made.await?;
    let write = move |out: &mut dyn Write| io::copy(&mut File::open(scratch.file(FILE))?, out).map(drop);
    app.runner.download(Kind::Binary, Box::new(write)).await
}

async fn restore_upload(app: App, query: RawQuery, body: Body) -> HttpResult {
    let scratch = in_data_folder(&app, |data| Scratch::new(data).map_err(unwritable)).await?;
    let file = Arc::new(File::create(scratch.file(FILE)).map_err(unwritable)?);
    upload::receive_with(&app, body, LARGEST_BACKUP, |chunk| {
        let (app, file) = (app.clone(), Arc::clone(&file));
        async move { app.work_on_files(move || (&*file).write_all(&chunk).map_err(unwritable)).await? }
    })
    .await?;
    drop(file);
    in_data_folder(&app, move |data| restore(data, &scratch.file(FILE), &query)).await
}

/// With any query, such as `?preview`, nothing is restored, and the reply only says what would change.
fn restore(data: &Path, backup: &Path, RawQuery(query): &RawQuery) -> HttpResult {
    let Restored { changes, copies, .. } =
        quizzard_store::restore(data, backup, |_| query.is_none()).map_err(failed)?;
    let shown = |path: &PathBuf| path.display().to_string();
    let outcome = json!({
        "changes": Vec::from_iter(changes.sentences().iter().map(ToString::to_string)),
        "replaces": changes.replaces_anything(),
        "set_aside": copies.unwrap_or_default().last().map(shown),
    });
    Ok(reply(&outcome))
}

async fn list_copies(app: App) -> HttpResult {
    let listed = |copy: &KeptCopy| {
        let file = copy.path.file_name().unwrap_or_default().to_string_lossy();
        json!({"number": copy.number, "file": file, "made": copy.made()})
    };
    let copies = in_data_folder(&app, move |data| Ok(Vec::from_iter(KeptCopy::all_in(data).iter().map(listed))));
    Ok(reply(&json!({"copies": copies.await?})))
}

fn find_copy(data: &Path, number: u32) -> Option<KeptCopy> {
    KeptCopy::all_in(data).into_iter().find(|copy| copy.number == number)
}

async fn restore_copy(app: App, extract::Path(number): extract::Path<u32>, query: RawQuery) -> HttpResult {
    let gone = || Failure::not_found(message!("home-not-a-backup"));
    in_data_folder(&app, move |data| restore(data, &find_copy(data, number).ok_or_else(gone)?.path, &query)).await
}

/// Does nothing if the copy has gone already.
async fn delete_copy(app: App, extract::Path(number): extract::Path<u32>) -> HttpResult {
    let delete = move |data: &Path| find_copy(data, number).map_or(Ok(()), |copy| copy.delete()).map_err(unwritable);
    in_data_folder(&app, delete).await?;
    Ok(reply(&json!({})))
}
