//! A reply that may be far too large to hold in memory.

use std::cell::RefCell;
use std::io::{self, Seek, Write};

use axum::http::header;
use axum::response::{IntoResponse, Response};
use tempfile::SpooledTempFile;

use crate::{App, HttpResult};

const LARGEST_SPOOL_IN_MEMORY: usize = 8 << 20;
const WORKBOOK: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/// The kind of file that a download is.
#[derive(Clone, Copy)]
pub enum Kind {
    /// JSON.
    Json,
    /// Any file that the page names and saves by itself.
    Binary,
    /// A zip file.
    Zip,
    /// A table for a spreadsheet, which the page names and saves.
    Workbook,
    /// A table for a script.
    Csv {
        /// The name that a browser saves it under.
        file_name: &'static str,
    },
}

impl Kind {
    /// A reply of `body`, with the headers of this kind of file.
    pub fn reply(self, body: impl IntoResponse) -> Response {
        match self {
            Self::Json => ([(header::CONTENT_TYPE, "application/json")], body).into_response(),
            Self::Binary => ([(header::CONTENT_TYPE, "application/octet-stream")], body).into_response(),
            Self::Zip => ([(header::CONTENT_TYPE, "application/zip")], body).into_response(),
            Self::Workbook => ([(header::CONTENT_TYPE, WORKBOOK)], body).into_response(),
            Self::Csv { file_name } => {
                let name = [(header::CONTENT_DISPOSITION, format!("attachment; filename=\"{file_name}\""))];
                ([(header::CONTENT_TYPE, "text/csv; charset=utf-8")], name, body).into_response()
            }
        }
    }
}

/// Room for a file on its way in or out. A large one goes to a temporary file that has no name.
pub(crate) fn spool() -> SpooledTempFile {
    SpooledTempFile::new(LARGEST_SPOOL_IN_MEMORY)
}

/// Replies with all that has been written to a [`spool`].
pub(crate) async fn send_spool(app: &App, kind: Kind, spool: SpooledTempFile) -> HttpResult {
    let spool = RefCell::new(spool);
    let write = move |out: &mut dyn Write| {
        let mut spool = spool.borrow_mut();
        spool.rewind()?;
        io::copy(&mut *spool, out).map(drop)
    };
    app.runner.download(kind, Box::new(write)).await
}
