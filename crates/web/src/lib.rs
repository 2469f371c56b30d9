//! Quizzard's HTTP routes: the pages, solo games, pictures, the home page and classes.
//!
//! The [`router`] opens no socket, starts no thread and needs no async runtime. Whatever needs one of
//! those goes through a [`Runner`](runner::Runner), which the caller supplies. `quizzard-server` supplies
//! one with threads, and builds its routes for live rooms from this crate's public modules.

pub mod app;
pub mod classes;
mod compressed;
pub mod deletion;
pub mod download;
pub mod failure;
pub mod games;
pub mod guard;
mod headers;
mod home;
pub mod json;
pub mod language;
pub mod order;
mod own_packs;
mod page;
mod pictures;
pub mod recent;
pub mod runner;
pub mod throttle;
pub mod token;

use std::sync::Arc;

use axum::routing::get;
use axum::{Router, middleware};

use crate::app::{App, Host};
pub use crate::own_packs::Packs;

/// This crate's routes and the caller's `more_routes`, all behind the [`guard`].
///
/// Each request must carry its client's [`IpAddr`](std::net::IpAddr) as an extension, because limits
/// are counted by address.
pub fn router(app: Arc<App>, more_routes: Router<Arc<App>>) -> Router {
    let join_page = Router::new().route("/", get(page::join));
    let routes = if app.has_home {
        let host_only = middleware::from_extractor_with_state::<Host, _>(Arc::clone(&app));
        join_page.merge(games::routes().merge(home::routes()).route_layer(host_only))
    } else if app.rooms_only {
        join_page
    } else {
        games::routes()
    };
    routes
        .merge(more_routes)
        .merge(classes::routes())
        .merge(pictures::routes())
        .fallback(page::serve)
        .method_not_allowed_fallback(page::serve)
        .layer(middleware::from_fn_with_state(Arc::clone(&app), guard::guard))
        .with_state(app)
}
