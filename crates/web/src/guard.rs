//! What every request must pass, and what every reply carries.

use std::net::IpAddr;
use std::time::Duration;

use axum::body::{Body, to_bytes};
use axum::extract::Request;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use quizzard_core::MAX_REQUEST_BYTES;
use quizzard_messages::message;

use crate::headers::text;
use crate::{App, Failure, HttpResult, language};

/// How long a client may take over a request's head, and again over its body.
pub const PATIENCE: Duration = Duration::from_secs(10);

/// Requests under this path may be large, so their own routes read and limit their bodies.
const HOME_ROUTES: &str = "/api/home/";

const POLICY: &str = "default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'none'; \
                      frame-ancestors 'none'; object-src 'none'";
const HEADERS: [(&str, &str); 4] = [
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub(crate) async fn guard(app: App, request: Request, next: Next) -> Response {
    language::speaking(language::of(request.headers()), answer(&app, request, next)).await
}

pub(crate) async fn require_host_key(app: App, request: Request, next: Next) -> HttpResult {
    match text(request.headers(), "authorization").and_then(|value| value.split_once(' ')) {
        Some((scheme, key)) if scheme.eq_ignore_ascii_case("bearer") && app.is_host(key) => Ok(next.run(request).await),
        _ => Err(Failure::unauthorized(message!("server-needs-key"))),
    }
}

async fn answer(app: &App, request: Request, next: Next) -> Response {
    let policy = policy(request.headers());
    let mut response = match admit(app, request).await {
        Ok(request) => next.run(request).await,
        Err(failure) => failure.into_response(),
    };
    // axum's own refusals, such as of a malformed path, come as plain text.
    if response.status().is_client_error() && text(response.headers(), "content-type") != Some("application/json") {
        response = Failure::bad_request(message!("server-bad-request")).into_response();
    }
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response.headers_mut().insert(header::CONTENT_SECURITY_POLICY, policy);
    response
}

/// Safari before 15.4 does not count a WebSocket to the page's own server as `'self'`.
fn policy(headers: &HeaderMap) -> HeaderValue {
    let is_plain = |host: &&str| host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-:".contains(&byte));
    let host = text(headers, "host").filter(is_plain);
    let with_sockets =
        host.and_then(|host| format!("{POLICY}; connect-src 'self' ws://{host} wss://{host}").try_into().ok());
    with_sockets.unwrap_or(HeaderValue::from_static(POLICY))
}

async fn admit(app: &App, request: Request) -> Result<Request, Failure> {
    let (head, body) = request.into_parts();
    let host = text(&head.headers, header::HOST.as_str()).unwrap_or_default();
    // Another site can point its own name at 127.0.0.1, and then counts as the same origin.
    if app.loopback_only && !is_loopback(host) {
        return Err(Failure::forbidden(message!("server-only-localhost")));
    }
    let foreign_origin = head.headers.contains_key(header::ORIGIN)
        && !text(&head.headers, "origin")
            .and_then(|origin| origin.split_once("://"))
            .is_some_and(|(_, site)| site.eq_ignore_ascii_case(host));
    let foreign_site = matches!(text(&head.headers, "sec-fetch-site"), Some("cross-site" | "same-site"));
    // A link to the page is welcome from anywhere.
    if foreign_origin || foreign_site && head.uri.path().starts_with("/api/") {
        return Err(Failure::forbidden(message!("server-other-site")));
    }

    if head.uri.path().starts_with(HOME_ROUTES) {
        return Ok(Request::from_parts(head, body));
    }
    let too_large = || Failure::too_large(message!("refusal-request-too-large"));
    let length = text(&head.headers, "content-length").and_then(|length| length.parse::<u64>().ok());
    if length > Some(MAX_REQUEST_BYTES as u64) {
        return Err(too_large());
    }
    match app.timeout(PATIENCE, to_bytes(body, MAX_REQUEST_BYTES)).await {
        Some(Ok(body)) => Ok(Request::from_parts(head, Body::from(body))),
        Some(Err(_)) => Err(too_large()),
        None => Err(Failure::new(StatusCode::REQUEST_TIMEOUT, "limit", message!("server-limit-time"))),
    }
}

fn is_loopback(host: &str) -> bool {
    host.parse::<Authority>().is_ok_and(|authority| {
        let name = authority.host().trim_matches(['[', ']']);
        name.eq_ignore_ascii_case("localhost") || name.parse::<IpAddr>().is_ok_and(|address| address.is_loopback())
    })
}
