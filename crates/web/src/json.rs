//! JSON replies.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use crate::Kind;

/// The JSON of `value`, whose maps must have text keys.
pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("replies have only text keys")
}

/// A successful reply whose body is the JSON of `value`.
pub fn reply(value: &impl Serialize) -> Response {
    reply_with(StatusCode::OK, value)
}

/// A reply with this `status`, whose body is the JSON of `value`.
pub fn reply_with(status: StatusCode, value: &impl Serialize) -> Response {
    (status, Kind::Json.reply(to_json(value))).into_response()
}
