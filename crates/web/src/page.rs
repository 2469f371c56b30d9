//! The page's files, embedded in the program.

use axum::http::{Method, Uri, header};
use axum::response::{IntoResponse, Response};

use crate::failure::Failure;

const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/page.rs"));

pub(crate) async fn serve(method: Method, uri: Uri) -> Result<Response, Failure> {
    let name = match uri.path() {
        _ if method != Method::GET && method != Method::HEAD => "",
        "/" => "index.html",
        "/join" => "join.html",
        "/host" => "host.html",
        path => path.trim_start_matches('/'),
    };
    let (_, bytes) = FILES
        .iter()
        .find(|(known, _)| *known == name)
        .ok_or_else(|| Failure::not_found("There is nothing at this address."))?;
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    };
    Ok(([(header::CONTENT_TYPE, kind)], *bytes).into_response())
}
