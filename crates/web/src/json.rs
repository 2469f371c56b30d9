//! JSON replies.

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;

/// The JSON of `value`, whose maps must have text keys.
pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("replies have only text keys")
}

/// A reply whose body is the JSON of `value`.
pub fn reply(status: StatusCode, value: &impl Serialize) -> Response {
    (status, [(header::CONTENT_TYPE, "application/json")], to_json(value)).into_response()
}
