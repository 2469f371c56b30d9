//! Manuscripts as they come and go, within the editor's limits.

use axum::http::StatusCode;
use quizzard_import::FileBundle;
use quizzard_messages::message;
use quizzard_questions::{EditablePack, TooLargeToEdit, Written};
use serde::de::DeserializeOwned;

use super::upload::Received;
use crate::failure::{self, Failure};

impl From<TooLargeToEdit> for Failure {
    fn from(limit: TooLargeToEdit) -> Self {
        Self::new(StatusCode::PAYLOAD_TOO_LARGE, "limit", message!("home-too-large-to-edit", cause = limit.to_string()))
    }
}

pub(super) fn too_large() -> Failure {
    Failure::new(StatusCode::PAYLOAD_TOO_LARGE, "limit", message!("home-pack-too-large"))
}

/// A request that holds a manuscript.
pub(super) fn parse<T: DeserializeOwned>(body: Received) -> Result<T, Failure> {
    let json = body.into_bytes()?;
    EditablePack::check_json_size(&json)?;
    failure::parse(&json)
}

/// What is written can be opened again.
pub(super) fn write(manuscript: &EditablePack) -> Result<Written, Failure> {
    EditablePack::check_length(manuscript.entries.len())?;
    let written = Some(manuscript.write()).filter(|written| written.yaml.len() <= FileBundle::MAX_BYTES);
    let written = written.ok_or_else(too_large)?;
    EditablePack::check_file_size(written.yaml.as_bytes())?;
    Ok(written)
}
