//! The failures that are not the rules' refusals.

use std::io::{self, Write};

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use parking_lot::Mutex;
use quizzard_core::text::printable;
use quizzard_messages::{Audience, Locale, Message, message};
use quizzard_store::{Cause, StoreError};
use serde::de::DeserializeOwned;
use serde::{Serialize, Serializer};
use serde_json::json;

use crate::reply_with;

/// What a handler gives.
pub type HttpResult = Result<Response, Failure>;

/// Reads a request's JSON.
pub fn parse<T: DeserializeOwned>(body: &[u8]) -> Result<T, Failure> {
    serde_json::from_slice(body)
        .map_err(|error| Failure::bad_request(message!("server-bad-body", cause = error.to_string())))
}

/// Why a request failed. As a reply it is `{"error": {"code": ..., "message": ...}}`.
#[derive(Debug, Serialize)]
pub struct Failure {
    /// The reply's HTTP status.
    #[serde(skip)]
    pub status: StatusCode,
    /// The kind of failure, for programs.
    pub code: &'static str,
    /// The explanation, for people.
    #[serde(serialize_with = "in_words")]
    pub message: Message,
}

fn in_words<S: Serializer>(message: &Message, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&printable(&message.to_string()))
}

impl Failure {
    /// A failure that none of the other constructors covers.
    pub fn new(status: StatusCode, code: &'static str, message: Message) -> Self {
        Self { status, code, message }
    }

    /// The request is malformed, or asks for something impossible.
    pub fn bad_request(message: Message) -> Self {
        Self::new(StatusCode::BAD_REQUEST, "bad_request", message)
    }

    /// The request lacks the key or token that it needs.
    pub fn unauthorized(message: Message) -> Self {
        Self::new(StatusCode::UNAUTHORIZED, "unauthorized", message)
    }

    pub(crate) fn forbidden(message: Message) -> Self {
        Self::new(StatusCode::FORBIDDEN, "forbidden", message)
    }

    /// What the request names does not exist.
    pub fn not_found(message: Message) -> Self {
        Self::new(StatusCode::NOT_FOUND, "not_found", message)
    }

    /// The request cannot be done as things stand, and trying again at once would not help.
    pub fn conflict(code: &'static str, message: Message) -> Self {
        Self::new(StatusCode::CONFLICT, code, message)
    }

    pub(crate) fn too_large(message: Message) -> Self {
        Self::new(StatusCode::PAYLOAD_TOO_LARGE, "limit", message)
    }

    /// The client has asked too often, or the server is full.
    pub fn limit(message: Message) -> Self {
        Self::new(StatusCode::TOO_MANY_REQUESTS, "limit", message)
    }

    /// The server cannot do it now. The pages try again by themselves.
    pub fn unavailable() -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, "unavailable", message!("server-unavailable"))
    }
}

/// Tells whoever runs the server, once for each trouble. The path and the cause are not for the players.
pub fn warn_once(error: &StoreError) {
    static WARNED: Mutex<Vec<Cause>> = Mutex::new(Vec::new());
    let mut warned = WARNED.lock();
    if !warned.contains(&error.cause) {
        warned.push(error.cause.clone());
        let warning = || message!("server-warning", cause = printable(&error.to_string())).to_string();
        let _ = writeln!(io::stderr(), "{}", Locale::current().addressing(Audience::Terminal).scope(warning));
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        warn_once(&error);
        match error.cause {
            Cause::RoomClaimed => Self::conflict("elsewhere", message!("server-room-elsewhere")),
            Cause::Damaged => Self::conflict("unreadable", message!("server-damaged")),
            Cause::TooNew => Self::conflict("unreadable", message!("server-too-new")),
            _ => Self::unavailable(),
        }
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        reply_with(self.status, &json!({"error": self}))
    }
}
