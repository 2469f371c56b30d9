//! Compressing the replies that a whole class fetches at once, over one Wi-Fi.

use std::io::Read;

use axum::body::Bytes;
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::read::GzEncoder;

use crate::headers;

/// A body as it is, and with gzip.
pub(crate) struct Compressed {
    plain: Bytes,
    gzip: Bytes,
}

impl Compressed {
    pub(crate) fn new(plain: impl Into<Bytes>) -> Self {
        let plain: Bytes = plain.into();
        let mut gzip = Vec::new();
        GzEncoder::new(&*plain, Compression::default()).read_to_end(&mut gzip).expect("memory can be read");
        Self { plain, gzip: gzip.into() }
    }

    /// Replies with gzip if the request with these `headers` accepts it, and otherwise with the plain body.
    pub(crate) fn reply(&self, media_type: &'static str, headers: &HeaderMap) -> Response {
        let mut accepted = headers::text(headers, "accept-encoding").unwrap_or_default().split(',');
        let kind = [(header::CONTENT_TYPE, media_type)];
        if accepted.any(|encoding| encoding.trim() == "gzip") {
            (kind, [(header::CONTENT_ENCODING, "gzip")], self.gzip.clone()).into_response()
        } else {
            (kind, self.plain.clone()).into_response()
        }
    }
}
