//! Reading a pack from a request, and writing it as YAML, within the sizes that the editor can handle.

use quizzard_import::FileBundle;
use quizzard_messages::message;
use quizzard_questions::{EditablePack, TooLargeToEdit, Written};
use serde::de::DeserializeOwned;

use super::upload::Received;
use crate::{Failure, parse};

impl From<TooLargeToEdit> for Failure {
    fn from(limit: TooLargeToEdit) -> Self {
        Self::too_large(message!("home-too-large-to-edit", cause = limit.to_string()))
    }
}

pub(super) fn too_large() -> Failure {
    Failure::too_large(message!("home-pack-too-large"))
}

/// Reads the JSON of a request that holds a pack.
pub(super) fn parse_pack<T: DeserializeOwned>(body: Received) -> Result<T, Failure> {
    let json = body.into_bytes()?;
    EditablePack::check_json_size(&json)?;
    parse(&json)
}

/// Writes `pack` as YAML, unless the file would be too large to be opened again.
pub(super) fn write(pack: &EditablePack) -> Result<Written, Failure> {
    EditablePack::check_length(pack.entries.len())?;
    let written = Some(pack.write()).filter(|written| written.yaml.len() <= FileBundle::MAX_BYTES);
    let written = written.ok_or_else(too_large)?;
    EditablePack::check_file_size(written.yaml.as_bytes())?;
    Ok(written)
}
