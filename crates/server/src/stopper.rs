//! Stopping a server.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::routing::post;
use quizzard_web::{App, reply};
use serde_json::json;
use tokio::sync::Notify;

/// How long the server goes on after the home page stops it, so that the reply can be sent.
const STOP_DELAY: Duration = Duration::from_millis(300);

/// Stops a [`Server`](crate::Server) from another thread.
#[derive(Clone, Debug)]
pub struct Stopper(pub(crate) Arc<Notify>);

impl Stopper {
    /// Makes [`Server::run`](crate::Server::run) return. Every acknowledged action is already stored.
    pub fn stop(&self) {
        self.0.notify_one();
    }

    /// The route by which the home page stops the server.
    pub(crate) fn route(&self) -> Router<App> {
        let stopper = self.clone();
        let stop = || async move {
            tokio::spawn(async move {
                tokio::time::sleep(STOP_DELAY).await;
                stopper.stop();
            });
            reply(&json!({}))
        };
        Router::new().route("/api/home/stop", post(stop))
    }
}
