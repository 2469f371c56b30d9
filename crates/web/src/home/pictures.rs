//! The pictures of the packs that are being edited.

use std::collections::BTreeSet;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Query, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use quizzard_core::Image;
use quizzard_import::FileBundle;
use quizzard_messages::message;
use quizzard_questions::{EditablePack, Written};
use serde::Deserialize;
use serde_json::json;

use super::{in_folder, unwritable, upload};
use crate::app::App;
use crate::failure::Failure;
use crate::json::reply;
use crate::own_packs::Folder;

/// Adds each of the `pictures`, which are names with their paths in the `folder`.
pub(super) fn add_pictures(
    parcel: &mut FileBundle,
    pictures: impl IntoIterator<Item = (String, String)>,
    folder: &Folder,
) {
    parcel.add_pictures_in(folder.path(), pictures);
}

#[derive(Deserialize)]
pub(super) struct Picture {
    file: String,
}

pub(super) async fn picture(
    State(app): State<Arc<App>>,
    Query(Picture { file }): Query<Picture>,
) -> Result<Response, Failure> {
    let bytes = in_folder(&app, move |folder| Ok(folder.picture(&file))).await?.unwrap_or_default();
    let kind = Image::media_type(&bytes).ok_or_else(|| Failure::not_found(message!("server-nothing-here")))?;
    Ok(([(header::CONTENT_TYPE, kind)], bytes.to_vec()).into_response())
}

/// `file` is only what a refusal calls it.
pub(super) async fn add_picture(
    State(app): State<Arc<App>>,
    Query(Picture { file }): Query<Picture>,
    body: Body,
) -> Result<Response, Failure> {
    let body = upload::receive(&app, body).await?;
    in_folder(&app, move |folder| {
        let mut parcel = FileBundle::new("", Vec::new());
        parcel.add_picture(&file, body.into_bytes()?);
        let image = parcel
            .picture(&file)
            .map_err(|error| Failure::bad_request(message!("home-bad-picture", cause = error.to_string())))?;
        Ok(reply(StatusCode::CREATED, &json!({"file": folder.keep_picture(&image).map_err(unwritable)?})))
    })
    .await
}

/// What has been `written` of `manuscript`, with its pictures.
pub(super) fn parcel(manuscript: &mut EditablePack, written: &Written, folder: &Folder) -> FileBundle {
    let mut parcel = FileBundle::new("pack.yaml", written.yaml.clone().into());
    let files: BTreeSet<_> = manuscript.pictures().map(|file| file.clone()).collect();
    add_pictures(&mut parcel, files.into_iter().map(|file| (file.clone(), file)), folder);
    parcel
}
