//! The pictures of games and rooms. An id is a digest, so only one who has been shown it can fetch it.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use axum::body::Bytes;
use axum::extract::Path;
use axum::http::header;
use axum::response::IntoResponse;
use axum::routing::get;
use axum::{Extension, Router};
use parking_lot::Mutex;
use quizzard_core::Image;
use quizzard_messages::message;

use crate::{App, Failure, HttpResult};

pub(crate) fn routes() -> Router<App> {
    Router::new().route("/api/pictures/{id}", get(picture).layer(Extension(BeingSent::default())))
}

/// The pictures that are on their way, by id. A whole room asks for one at once, and shares one copy.
#[derive(Clone, Default)]
struct BeingSent(Arc<Mutex<HashMap<String, Weak<Vec<u8>>>>>);

impl BeingSent {
    /// The copy that is being sent, or else what `read` finds.
    fn share(&self, id: &str, read: impl FnOnce() -> Result<Vec<u8>, Failure>) -> Result<Content, Failure> {
        if let Some(content) = self.0.lock().get(id).and_then(Weak::upgrade) {
            return Ok(Content(content));
        }
        let content = Arc::new(read()?);
        let mut by_id = self.0.lock();
        by_id.retain(|_, content| content.strong_count() > 0);
        by_id.insert(id.to_owned(), Arc::downgrade(&content));
        Ok(Content(content))
    }
}

struct Content(Arc<Vec<u8>>);

impl AsRef<[u8]> for Content {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

async fn picture(app: App, Extension(being_sent): Extension<BeingSent>, Path(id): Path<String>) -> HttpResult {
    let nothing = || Failure::not_found(message!("server-nothing-here"));
    let library = app.packs.library();
    let content = app.read_quick(move |store| {
        // The store has a game's own copy. Only a preview, or a game that could not be saved, needs the pack's file.
        being_sent.share(&id, || match store.picture(&id) {
            Ok(Some(content)) => Ok(content),
            stored => match library.picture(&id) {
                Some(content) => Ok(content.to_vec()),
                None => stored?.ok_or_else(nothing),
            },
        })
    });
    let content = content.await?;
    let kind = Image::media_type(content.as_ref()).ok_or_else(nothing)?;
    let headers = [(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, "private, max-age=86400, immutable")];
    Ok((headers, Bytes::from_owner(content)).into_response())
}
