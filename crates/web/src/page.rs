//! Serving the pages and their files.

use std::collections::HashMap;
use std::sync::LazyLock;

use axum::http::{HeaderMap, Method, Uri, header};
use axum::response::{IntoResponse, Response};
use quizzard_messages::{Locale, Message, message};
use quizzard_pages::{BASE_STYLES, FILES, SHARED_STYLES, SOLO_STYLES, Shell};

use crate::compressed::Compressed;
use crate::{App, Failure, HttpResult};

const JAVASCRIPT: &str = "text/javascript; charset=utf-8";

const JOIN_STYLES: &[&str] = &["round/picture", "round/round", "round/summary", "join/join"];
const HOME_STYLES: &[&str] = &[
    "shared/picker",
    "round/picture",
    "round/round",
    "round/summary",
    "host/host",
    "home/home",
    "home/preview",
    "editor/editor",
];
const HOST_STYLES: &[&str] = &["shared/picker", "host/host", "host/stage", "host/reveal"];
const CLASSES_STYLES: &[&str] = &["host/host", "classes/classes"];

/// Every file by its address.
static ASSETS: LazyLock<HashMap<&str, Compressed>> =
    LazyLock::new(|| FILES.iter().map(|&(path, text)| (path, Compressed::new(text))).collect());

pub(crate) async fn serve(app: App, method: Method, uri: Uri, headers: HeaderMap) -> HttpResult {
    let found = match uri.path() {
        _ if method != Method::GET && method != Method::HEAD => None,
        "/home" if app.has_home => Some(shell("home", HOME_STYLES, &message!("server-title-solo"))),
        "/" | "/index.html" | "/play" => Some(shell("solo", SOLO_STYLES, &message!("server-title-solo"))),
        "/board" => Some(shell("solo", SOLO_STYLES, &message!("server-title-board"))),
        "/join" | "/join.html" => Some(join().await),
        "/host" | "/host.html" => Some(shell("host", HOST_STYLES, &message!("server-title-host"))),
        "/classes" => Some(shell("classes", CLASSES_STYLES, &message!("server-title-classes"))),
        "/shared/place.js" => Some(place(app.has_home)),
        "/shared/catalogue.js" => Some(json_module(Locale::current().catalogue().pages, &headers)),
        "/home/catalogue.js" => Some(json_module(Locale::current().catalogue().home, &headers)),
        "/authoring/keys.js" => Some(json_module(&quizzard_questions::keys_for_editor(), &headers)),
        path => asset(path, &headers),
    };
    found.ok_or_else(|| Failure::not_found(message!("server-nothing-here")))
}

pub(crate) async fn join() -> Response {
    shell("join", JOIN_STYLES, &message!("server-title-join"))
}

/// Tells the pages whether there is a home page to go back to.
fn place(has_home: bool) -> Response {
    ([(header::CONTENT_TYPE, JAVASCRIPT)], format!("export const hasHome = {has_home};\n")).into_response()
}

fn asset(path: &str, headers: &HeaderMap) -> Option<Response> {
    let kind = match path.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => JAVASCRIPT,
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    };
    Some(ASSETS.get(path)?.reply(kind, headers))
}

/// A JavaScript module whose default export is `json`.
fn json_module(json: &str, headers: &HeaderMap) -> Response {
    Compressed::new(format!("export default {json};\n")).reply(JAVASCRIPT, headers)
}

/// The HTML of the page whose files are in `folder`.
fn shell(folder: &str, styles: &[&str], title: &Message) -> Response {
    let link = |name| format!(r#"<link rel="stylesheet" href="/{name}.css">"#);
    let shell = Shell {
        title: &title.to_string(),
        icon: "/favicon.svg",
        head: &String::from_iter(BASE_STYLES.iter().chain(SHARED_STYLES).chain(styles).map(link)),
        scripts: &format!(r#"<script src="/shared/start.js" data-main="/{folder}/main.js"></script>"#),
    };
    ([(header::CONTENT_TYPE, "text/html; charset=utf-8")], shell.html()).into_response()
}
