//! Receiving a large request.

use std::io::{Read, Seek, Write};
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::http::StatusCode;
use futures_util::StreamExt;
use quizzard_import::FileBundle;
use quizzard_messages::message;
use tempfile::SpooledTempFile;

use super::unwritable;
use crate::app::App;
use crate::download::spool;
use crate::failure::Failure;

/// How long an upload may stand still.
const PATIENCE: Duration = Duration::from_secs(30);

/// A request that holds no file.
const SMALL_BYTES: usize = 1 << 20;

/// A body that is waiting for its turn, on a disk if it is large, so that many at once take little memory.
pub(super) struct Received(SpooledTempFile);

impl Received {
    pub(super) fn into_bytes(mut self) -> Result<Vec<u8>, Failure> {
        let mut content = Vec::with_capacity(self.0.stream_position().map_err(unwritable)? as usize);
        self.0.rewind().and_then(|()| self.0.read_to_end(&mut content)).map_err(unwritable)?;
        Ok(content)
    }

    /// The list called `name`, or the one in a zip file with its pictures.
    pub(super) fn into_parcel(self, name: &str) -> Result<FileBundle, Failure> {
        let parcel = FileBundle::open(name, self.0).map_err(unwritable)?;
        if parcel.content().len() > FileBundle::MAX_BYTES { Err(too_large(FileBundle::MAX_BYTES)) } else { Ok(parcel) }
    }
}

/// A body that is within the limit of any file.
pub(super) async fn receive(app: &App, body: Body) -> Result<Received, Failure> {
    receive_up_to(app, body, FileBundle::MAX_BYTES).await
}

/// A body that may be a zip file with pictures.
pub(super) async fn receive_parcel(app: &App, body: Body) -> Result<Received, Failure> {
    receive_up_to(app, body, FileBundle::MAX_ZIP_BYTES).await
}

pub(super) async fn receive_small(app: &App, body: Body) -> Result<Vec<u8>, Failure> {
    receive_up_to(app, body, SMALL_BYTES).await?.into_bytes()
}

async fn receive_up_to(app: &App, body: Body, limit: usize) -> Result<Received, Failure> {
    let mut file = spool();
    receive_with(app, body, limit, |chunk| std::future::ready(file.write_all(&chunk).map_err(unwritable))).await?;
    Ok(Received(file))
}

/// Gives each part of `body` to `take`, up to `limit` bytes in all.
pub(super) async fn receive_with<Taken: Future<Output = Result<(), Failure>>>(
    app: &App,
    body: Body,
    limit: usize,
    mut take: impl FnMut(Bytes) -> Taken,
) -> Result<(), Failure> {
    let cut_off = || Failure::bad_request(message!("home-upload-cut-off"));
    let (mut chunks, mut length) = (body.into_data_stream(), 0_usize);
    while let Some(chunk) = app.timeout(PATIENCE, chunks.next()).await.ok_or_else(cut_off)? {
        let chunk = chunk.map_err(|_| cut_off())?;
        length = length.saturating_add(chunk.len());
        // The rest is read and dropped, because a browser that is still sending would miss the refusal.
        if length <= limit {
            take(chunk).await?;
        }
    }
    if length > limit {
        return Err(too_large(limit));
    }
    Ok(())
}

fn too_large(limit: usize) -> Failure {
    Failure::new(StatusCode::PAYLOAD_TOO_LARGE, "limit", message!("home-upload-too-large", mebibytes = limit >> 20))
}

/// More would not be read, and would slow the page.
pub(super) const MOST_PROBLEMS: usize = 5_000;
