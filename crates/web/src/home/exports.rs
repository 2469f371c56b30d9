//! Exporting a pack from the home page.

use std::sync::Arc;

use axum::body::Body;
use axum::extract::State;
use axum::response::Response;
use quizzard_core::Order;
use quizzard_export::{ExportFormat, export};
use quizzard_messages::message;
use serde::Deserialize;

use super::{no_such_pack, upload};
use crate::app::App;
use crate::download::{self, Kind};
use crate::failure::{Failure, parse};

#[derive(Deserialize)]
struct Wanted {
    #[serde(flatten)]
    order: Order,
    #[serde(default, rename = "as")]
    format: ExportFormat,
}

pub(super) async fn create(State(app): State<Arc<App>>, body: Body) -> Result<Response, Failure> {
    let Wanted { order, format } = parse(&upload::receive_small(&app, body).await?)?;
    let library = app.latest_library().await?;
    let exported = app.work_on_files(move || {
        order.pack.as_deref().and_then(|name| library.info(name)).ok_or_else(no_such_pack)?;
        let refusal = |cause: String| Failure::bad_request(message!("export-refused", cause = cause));
        let mut file = download::spool();
        export(&mut file, &library, &order, format).map(|()| file).map_err(|error| refusal(error.to_string()))
    });
    let kind = if format == ExportFormat::Scorm { Kind::Zip } else { Kind::Binary };
    download::send(&app, kind, exported.await??).await
}
