//! The pictures of the packs that are being edited.

use std::collections::BTreeSet;

use axum::body::Body;
use axum::extract::Query;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use quizzard_core::Image;
use quizzard_import::FileBundle;
use quizzard_messages::message;
use quizzard_questions::{EditablePack, Written};
use serde::Deserialize;
use serde_json::json;

use super::{in_folder, unwritable, upload};
use crate::own_packs::Folder;
use crate::{App, Failure, HttpResult, reply_with};

#[derive(Deserialize)]
pub(super) struct Picture {
    file: String,
}

pub(super) async fn picture(app: App, Query(Picture { file }): Query<Picture>) -> HttpResult {
    let bytes = in_folder(&app, move |folder| Ok(folder.picture(&file))).await?.unwrap_or_default();
    let kind = Image::media_type(&bytes).ok_or_else(|| Failure::not_found(message!("server-nothing-here")))?;
    Ok(([(header::CONTENT_TYPE, kind)], bytes.to_vec()).into_response())
}

/// Keeps an uploaded picture. The name in the query is used only in the message of a refusal.
pub(super) async fn add_picture(app: App, Query(Picture { file }): Query<Picture>, body: Body) -> HttpResult {
    let body = upload::receive(&app, body, FileBundle::MAX_BYTES).await?;
    in_folder(&app, move |folder| {
        let mut bundle = FileBundle::new("", Vec::new());
        bundle.add_picture(&file, body.into_bytes()?);
        let image = bundle
            .picture(&file)
            .map_err(|error| Failure::bad_request(message!("home-bad-picture", cause = error.to_string())))?;
        Ok(reply_with(StatusCode::CREATED, &json!({"file": folder.keep_picture(&image).map_err(unwritable)?})))
    })
    .await
}

/// Bundles the YAML that was `written` for `manuscript` with the pictures that it names.
pub(super) fn bundle_of(manuscript: &mut EditablePack, written: &Written, folder: &Folder) -> FileBundle {
    let mut bundle = FileBundle::new("pack.yaml", written.yaml.clone().into());
    let files: BTreeSet<_> = manuscript.pictures().map(|file| file.clone()).collect();
    bundle.add_pictures_in(&folder.path, files.into_iter().map(|file| (file.clone(), file)));
    bundle
}
