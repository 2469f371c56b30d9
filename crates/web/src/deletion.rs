//! Seeing a deletion through, so that no file in the data folder keeps a trace.

use std::sync::Arc;

use axum::http::StatusCode;
use quizzard_messages::{Locale, message};
use quizzard_store::Deletion;

use crate::app::{from_output, to_output};
use crate::{App, Failure, language, warn_once};

/// Records `deletion`, runs the `work` that deletes from the store, and then clears the kept copies and
/// the traces. It goes on even if the page is closed, so that no pupil is left partly deleted.
pub async fn delete_for_good(
    app: App,
    deletion: Deletion,
    work: impl Future<Output = Result<(), Failure>> + Send + 'static,
) -> Result<StatusCode, Failure> {
    let runner = Arc::clone(&app.runner);
    let whole = async move {
        let _turn = app.deleting.lock().await;
        let deleting = app.read_slow(move |store| Ok(store.begin_deletion(deletion)?)).await?;
        let worked = work.await;
        let finished = app.read_slow(move |store| {
            if let Err(refusal) = worked {
                store.abandon_deletion(deleting);
                return Err(refusal);
            }
            let traces = match store.finish_deletion(deleting).inspect_err(warn_once).as_deref() {
                Ok([]) => return Ok(StatusCode::NO_CONTENT),
                Ok([copy, ..]) => message!("backup-copy-unreadable", file = copy.display().to_string()),
                Err(_) => message!("server-traces-left"),
            };
            // A page would retry a 503, and then be told that there is nothing to delete.
            Err(Failure::conflict("traces_left", traces))
        });
        finished.await.map(to_output)
    };
    runner.finish(Box::pin(language::speaking(Locale::current(), whole))).await.map(from_output)
}
