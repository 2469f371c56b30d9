//! A reply that may be far too large to hold in memory.

use std::cell::RefCell;
use std::io::{self, BufWriter, Seek, Write};
use std::thread;

use axum::body::{Body, Bytes};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use quizzard_store::Sheet;
use tempfile::SpooledTempFile;
use tokio::sync::{mpsc, oneshot};

use crate::failure::Failure;

const CHUNK: usize = 64 << 10;
const LARGEST_SPOOL_IN_MEMORY: usize = 8 << 20;

#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Json,
    Binary,
    Zip,
    Csv { file_name: &'static str },
}

impl Kind {
    pub(crate) fn reply(self, body: impl IntoResponse) -> Response {
        match self {
            Self::Json => ([(header::CONTENT_TYPE, "application/json")], body).into_response(),
            Self::Binary => ([(header::CONTENT_TYPE, "application/octet-stream")], body).into_response(),
            Self::Zip => ([(header::CONTENT_TYPE, "application/zip")], body).into_response(),
            Self::Csv { file_name } => {
                let name = [(header::CONTENT_DISPOSITION, format!("attachment; filename=\"{file_name}\""))];
                ([(header::CONTENT_TYPE, "text/csv; charset=utf-8")], name, body).into_response()
            }
        }
    }
}

/// Replies with what `write` writes, a chunk at a time as the client takes it. `write` runs twice on
/// a thread of its own, the first time to learn the length.
pub(crate) async fn stream(
    kind: Kind,
    write: impl Fn(&mut dyn Write) -> io::Result<()> + Send + 'static,
) -> Result<Response, Failure> {
    let (measured, length) = oneshot::channel();
    let (chunks, mut body) = mpsc::channel(4);
    let send = move || -> io::Result<()> {
        let mut measure = Measure { length: 0, is_ascii: true };
        write(&mut measure)?;
        let mark = if matches!(kind, Kind::Csv { .. }) { Sheet::opening(measure.is_ascii) } else { b"" };
        let _ = measured.send(mark.len() + measure.length);
        let mut out = BufWriter::with_capacity(CHUNK, Chunks(chunks));
        out.write_all(mark)?;
        write(&mut out)?;
        out.flush()
    };
    thread::Builder::new().spawn(send).map_err(|_| Failure::unavailable())?;

    let length = [(header::CONTENT_LENGTH, length.await.map_err(|_| Failure::unavailable())?)];
    let body = Body::from_stream(futures_util::stream::poll_fn(move |context| body.poll_recv(context)));
    Ok((length, kind.reply(body)).into_response())
}

/// Room for a file on its way in or out. A large one goes to a temporary file that has no name.
pub(crate) fn spool() -> SpooledTempFile {
    SpooledTempFile::new(LARGEST_SPOOL_IN_MEMORY)
}

/// Replies with all that has been written to a [`spool`].
pub(crate) async fn send(kind: Kind, spool: SpooledTempFile) -> Result<Response, Failure> {
    let spool = RefCell::new(spool);
    let write = move |out: &mut dyn Write| {
        let mut spool = spool.borrow_mut();
        spool.rewind()?;
        io::copy(&mut *spool, out).map(drop)
    };
    stream(kind, write).await
}

struct Measure {
    length: usize,
    is_ascii: bool,
}

impl Write for Measure {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.length += bytes.len();
        self.is_ascii &= bytes.is_ascii();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct Chunks(mpsc::Sender<io::Result<Bytes>>);

impl Write for Chunks {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.blocking_send(Ok(Bytes::copy_from_slice(bytes))).map_err(|_| io::ErrorKind::BrokenPipe)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
