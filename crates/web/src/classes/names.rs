//! Merging two spellings of a name, and parting them again. No room changes by either.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use serde::Deserialize;

use super::{changed, read};
use crate::app::{App, Host};
use crate::failure::{Failure, parse};

pub(super) async fn merge(
    State(app): State<Arc<App>>,
    _: Host,
    Path(id): Path<i64>,
    body: Bytes,
) -> Result<StatusCode, Failure> {
    #[derive(Deserialize)]
    struct Merge {
        name: String,
        into: String,
    }
    let Merge { name, into } = parse(&body)?;
    let found = read(&app, id, move |_, class| {
        let (merged, kept) = class.pupil(&name).zip(class.pupil(&into)).ok_or_else(changed)?;
        if merged.name == kept.name {
            Ok(None)
        } else if class.is_one_spelling(&name, &merged.name) {
            Ok(Some((merged.name.clone(), kept.name.clone())))
        } else {
            // It has been merged into a third pupil, whom nobody meant to merge.
            Err(changed())
        }
    });
    if let Some((spelling, pupil)) = found.await? {
        let is_merged = app.write(move |store, _| Ok(store.merge_names(id, &spelling, &pupil)?)).await?;
        if !is_merged {
            return Err(changed());
        }
    }
    Ok(StatusCode::NO_CONTENT)
}

pub(super) async fn unmerge(
    State(app): State<Arc<App>>,
    _: Host,
    Path(id): Path<i64>,
    body: Bytes,
) -> Result<StatusCode, Failure> {
    #[derive(Deserialize)]
    struct Unmerge {
        name: String,
    }
    let Unmerge { name } = parse(&body)?;
    let found = read(&app, id, move |saved, class| {
        class.pupil(&name).ok_or_else(changed)?;
        let meant = saved.merged_spellings().filter(|spelling| class.is_one_spelling(spelling, &name));
        Ok(meant.map(String::from).collect::<Vec<_>>())
    });
    let spellings = found.await?;
    let parted = app.write(move |store, _| {
        for spelling in &spellings {
            store.unmerge_name(id, spelling)?;
        }
        Ok(StatusCode::NO_CONTENT)
    });
    parted.await
}
